"""The rule `potts`, whose basin is wider than that of the rule for any channel."""

from fractions import Fraction
from functools import cached_property
from math import comb, exp, factorial
from typing import Any

import numpy as np

from checker.kernel.potts import TAYLOR_TERMS
from checker.limits import MAX_POTTS_BITS, MAX_POTTS_DEGREE
from verified.models.types import Level, Model

from ..rounding import round_up
from .rule import Closing

# Theorem 12's values of x*, by lambda and the degree law. On these models a survey goes as far.
PUBLISHED: dict[tuple, float] = {
    (Fraction(69, 100), ((2, 1),)): 0.02939,
    (Fraction(111, 200), ((3, 1),)): 0.04457,
    (Fraction(61, 100), ((2, 0.5), (3, 0.5))): 0.04057,
    (Fraction(-1, 2), ((3, 1),)): 0.00038,
}


class PottsClosing(Closing):
    """Theorem 10 of Bhatnagar and Maneva, in x = chi-square / q."""

    def __init__(self, level: Level, lam: Fraction) -> None:
        super().__init__(level, lam**2)
        self.lam, self.q, self.law = lam, self.level.q, self.level.degree.law
        self.corollary = self._corollary_11()

    def _corollary_11(self) -> list[Fraction] | None:
        """Its polynomials, which are linear in the degree law, on the models of Theorem 12."""
        lam, law = self.lam, self.law
        if self.q != 3 or (lam, law) not in PUBLISHED:
            return None
        second, third = Fraction(21, 2), Fraction(-351, 4)
        if lam > 0:
            second = Fraction(3, 2) * (2 * lam**2 + 4 * lam + 1)
            third = Fraction(-9, 2) * (1 + lam) ** 3
        terms = [
            sum(p * comb(k, j) for k, p in law) * lam ** (2 * j) * bracket
            for j, bracket in enumerate([Fraction(0), Fraction(1), second, third])
        ]
        return terms if terms[3] else terms[:3]

    @cached_property
    def _brackets(self) -> tuple[np.ndarray, np.ndarray]:
        """At z = 0 and z = x: the three arguments of G over x, and their weights."""
        q, lam, t = self.q, float(self.lam), np.array([0.0, 1.0])
        pair = (q * (q - 3 + lam) - q * q * lam * t) / (q - 1)
        triple = (2 * q * q * lam * t - q * (3 * q - 6 + 2 * lam)) / ((q - 1) * (q - 2))
        weights = np.array([2, q - 2, -2 * q]) * (q - 1) / q**2
        return lam**2 * np.array([pair, triple, -q / (q - 1) + 0 * t]), weights

    def _terms(self, x: float) -> list[float]:
        """For j >= 1, a bound on the term in x^j over all z, divided by x."""
        if self.corollary:
            return [float(c) * x**j for j, c in enumerate(self.corollary[1:])]
        ends, weights = self._brackets
        ends, mean = ends * x, float(self.level.degree.mean)
        terms = [self.linear_rate]
        for j, moment in enumerate(self._moments[2:], 2):
            if not self.law and j == TAYLOR_TERMS:
                size = np.abs(ends[:2, 0]) + np.abs(ends[:2, 1] - ends[:2, 0])
                weights = weights * [*(exp(min(mean * y, 99)) + 1 for y in size), 0]
            k = np.arange(j + 1)
            terms.append(moment * (weights @ (ends[:, :1] ** k * ends[:, 1:] ** (j - k))).max() / x)
        return terms

    @cached_property
    def _moments(self) -> list[float]:
        if not self.law:
            mean = float(self.level.degree.mean)
            return [mean**j / factorial(j) for j in range(TAYLOR_TERMS + 1)]
        top = self.law[-1][0]
        return [sum(float(p) * comb(k, j) for k, p in self.law) for j in range(top + 1)]

    def rate(self, chi_square: float) -> float:
        """The largest Bernstein coefficient of the bound over x, as the checker finds it."""
        terms = self._terms(chi_square / self.q)
        n, values = len(terms) - 1, []
        row = np.array([term / comb(n, j) for j, term in enumerate(terms)])
        for _ in terms:
            values.append(row[0])
            row = row[:-1] + row[1:]
        return float(np.max(values))

    def section(self, reached: Fraction) -> dict[str, Any]:
        basin = round_up(reached / self.q, 7)
        rate = self._stated_rate(self.q * basin)
        return {"rule": "potts", "x*": basin, "polynomial": self.corollary or [0, rate], "C": rate}

    @property
    def goal(self) -> float:
        published = PUBLISHED[self.lam, self.law] if self.corollary else 1
        return min(self.basin, self.q * published * (1 - 1e-4))


def theorem_10_applies(model: Model) -> bool:
    """Whether the model is Potts, with numbers short enough for the checker's limits."""
    if model.mapping["family"] not in ("potts", "colouring") or model.level.q < 3 or not model.lam:
        return False
    degree = model.level.degree
    numbers = [model.lam, degree.mean, *(p for _, p in degree.law)]
    short = all(abs(x.numerator) + x.denominator < 10**30 for x in numbers)
    # A coefficient of Theorem 10 has three factors of lambda and one of x* for each child.
    top, bits = max(dict(degree.law), default=0), 3 * model.lam.denominator.bit_length() + 70
    return short and top <= min(MAX_POTTS_DEGREE, MAX_POTTS_BITS // bits)
