"""The rule `channel`, which closes on any channel and on any hypertree."""

from fractions import Fraction
from functools import reduce
from math import expm1, log1p, sqrt
from typing import Any

import numpy as np
from numpy.polynomial.polynomial import polyval

from verified.methods.linearisation import mean_zero_basis
from verified.models.types import Factor, Level, Vector

from ..rounding import round_up
from .forms import Form
from .rule import Closing

LARGEST_EXPONENT = 700  # of a float
LEAST_EPSILON, MOST_EPSILON = 1e-9, 1e6


class ChannelClosing(Closing):
    """If x is the mean of B, a branch has at most p(x), and 1 + c x is submultiplicative."""

    def __init__(self, level: Level, form: Form) -> None:
        super().__init__(level, form.square, form.kappa)
        self.form = form
        first, second = sorted(level.pi)[:2]
        spread = 1 / first + 1 / second
        self.c = float(spread - 2 if form.kappa == 1 else form.kappa * spread + 2)
        self.signal, tilt = _polynomials(level, form)
        self.tilt = float(form.kappa * (1 / first - 1)) / 4 * tilt
        self.dependent = not all(_independent(factor, level.pi) for factor in level.factors)

    def _epsilon(self, x: float) -> Fraction:
        """The one that makes p(x) least."""
        best = sqrt(max(polyval(x, self.tilt), 0) / max(polyval(x, self.signal), 1e-300))
        return round_up(min(max(best, LEAST_EPSILON), MOST_EPSILON), 4)

    def rate(self, chi_square: float) -> float:
        x, degree = float(self.kappa) * chi_square, self.level.degree
        branch = float(polyval(x, self.signal))
        if self.dependent:
            epsilon = float(self._epsilon(x))
            branch = (1 + epsilon) * branch + float(polyval(x, self.tilt)) / epsilon
        y = self.c * branch
        if degree.poisson:
            grown = expm1(min(float(degree.poisson) * y, LARGEST_EXPONENT))
        else:
            grown = sum(
                float(p) * expm1(min(k * log1p(y), LARGEST_EXPONENT)) for k, p in degree.law
            )
        return grown / (self.c * x)

    def section(self, reached: Fraction) -> dict[str, Any]:
        basin = round_up(self.kappa * reached, 7)
        chi_square = basin / self.kappa
        section = {"rule": "channel", "s^2": self.square, "basin": basin}
        if self.form.matrix:
            section |= {"form": self.form.matrix, "kappa": self.kappa}
        if self.dependent:
            section["epsilon"] = self._epsilon(float(self.kappa) * float(chi_square))
        return section | {"C": self._stated_rate(chi_square)}


def _independent(factor: Factor, pi: Vector) -> bool:
    """Whether the children are, when the parent is not known. Then m is 1, and epsilon can be 0."""
    law = np.array(pi)
    return bool((law @ np.array(factor.matrix) == reduce(np.kron, [law] * factor.children)).all())


def _polynomials(level: Level, form: Form) -> tuple[np.ndarray, np.ndarray]:
    """Coefficients, in x, of bounds on the means of B(W - m) and (m - 1)^2 over a branch.

    W is the branch's atom and m its chance. Both are sums of multilinear maps of the children's
    deviations, and a map that takes j of them adds its squared norm to the coefficient of x^j.
    """
    most = max(factor.children for factor in level.factors)
    signal, tilt = np.zeros(most + 1), np.zeros(most + 1)
    if not level.edges:
        pi = np.array(level.pi, float)
        matrix = np.array(form.matrix, float) if form.matrix else np.diag(pi)
        basis = np.column_stack([np.ones(level.q), mean_zero_basis(level.pi)])
        for factor in level.factors:
            maps = np.array(factor.matrix, float) @ reduce(np.kron, [basis] * factor.children)
            taken = np.ravel(reduce(np.add.outer, [np.sign(range(level.q))] * factor.children))
            chances, share = pi @ maps, float(factor.probability)
            norms = ((maps - chances) * (matrix @ (maps - chances))).sum(axis=0)
            signal += share * np.bincount(taken, norms, most + 1)
            tilt += share * np.bincount(taken, chances**2, most + 1)
    signal[:2], tilt[:2] = (0, float(form.square)), 0
    return signal, tilt
