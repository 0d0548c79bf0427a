"""Quadratic forms B on vectors of mean 0, with |u|^2 <= B(u) <= kappa |u|^2, that a branch shrinks.

In the norm of chi-square a branch keeps the second singular value of its channel, squared. If the
channel is not reversible a skewed norm does better, down to the second eigenvalue. But the more
skewed it is, the smaller the basin.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from itertools import product

import numpy as np

from verified.methods.linearisation import apply, centred_channels, mean_zero_basis, radius, solve
from verified.models.types import Model

from ..rounding import round_up

# Where to aim s^2, between the least that any form allows and the most that is of use.
AIMS = (0.003, 0.02, 0.08, 0.2, 0.35, 0.5, 0.7)
RAISINGS = 30
MOST_KAPPA = 1e7  # past this no survey reaches the basin, and floats cannot vouch for the form
MOST_STATES = 16  # a Lyapunov equation on more takes too long, for a survey that cannot run


@dataclass(frozen=True)
class Form:
    """`square` is s^2, the most of B that a branch keeps. With no `matrix`, B(u) is |u|^2."""

    square: Fraction
    kappa: Fraction = Fraction(1)
    matrix: tuple[tuple[Fraction, ...], ...] | None = None


def forms(model: Model) -> Iterator[Form]:
    """The norm of chi-square, and then forms that trade a smaller s^2 for a larger kappa."""
    if model.lam is not None:
        square = model.lam**2
        short = square.denominator < 10**18
        yield Form(square if short else round_up(square + Fraction(1, 10**15), 12))
        return
    level = model.level
    basis = mean_zero_basis(level.pi)
    coordinates = basis.T * np.array(level.pi, float)
    adjoints = (coordinates @ centred_channels(level) @ basis).transpose(0, 2, 1)
    plain = _kept(adjoints, np.eye(level.q - 1))
    yield Form(round_up(plain + 1e-12, 11))
    if level.q > MOST_STATES:
        return
    least, most = radius(adjoints), min(plain, 1 / max(float(level.degree.mean), 1e-9))
    if least > most - 1e-11:
        return
    for aim, find in product(AIMS, (_lyapunov, _least_skewed)):
        form = find(adjoints, least + aim * (most - least))
        low, high = np.linalg.eigvalsh(form)[[0, -1]]
        if not 0 < high < MOST_KAPPA * low:
            continue
        # The margins cover the floats' error, and that of the decimals.
        form, kappa = form / low * (1 + 1e-5), high / low * (1 + 2e-5)
        stated = coordinates.T @ form @ coordinates
        matrix = tuple(tuple(Fraction(f"{x:.14e}") for x in row) for row in (stated + stated.T) / 2)
        square = _kept(adjoints, form) * (1 + 1e-12 * kappa) + 1e-12 * kappa
        yield Form(round_up(square, 11), round_up(kappa, 6), matrix)


def _lyapunov(adjoints: np.ndarray, square: float) -> np.ndarray:
    """This always keeps less than `square`, but is more skewed than it need be."""
    return -solve(adjoints, square)


def _least_skewed(adjoints: np.ndarray, square: float) -> np.ndarray:
    """Raises the form only in the directions where it must be raised. This need not settle."""
    form = np.eye(adjoints.shape[1])
    for _ in range(RAISINGS):
        values, vectors = np.linalg.eigh(apply(adjoints, form) / square)
        form = vectors * values.clip(1, MOST_KAPPA) @ vectors.T
    return form


def _kept(adjoints: np.ndarray, form: np.ndarray) -> float:
    """The largest ratio of E sum B(A u) to B(u)."""
    whiten = np.linalg.inv(np.linalg.cholesky(form))
    return max(float(np.linalg.eigvalsh(whiten @ apply(adjoints, form) @ whiten.T)[-1]), 0)
