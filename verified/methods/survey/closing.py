"""Chooses the rule that closes a proof, and finds its basin and its rate."""

from fractions import Fraction
from functools import cached_property
from math import comb, exp, expm1, factorial, log1p
from typing import Any

import numpy as np

from checker.closing import MAX_POTTS_BITS, MAX_POTTS_DEGREE, TAYLOR_TERMS
from verified.core.errors import NoProof
from verified.models.types import Model

from .rounding import round_up

# Theorem 12's values of x*, by lambda and the degree law. On these models a survey goes as far.
PUBLISHED: dict[tuple, float] = {
    (Fraction(69, 100), ((2, 1),)): 0.02939,
    (Fraction(111, 200), ((3, 1),)): 0.04457,
    (Fraction(61, 100), ((2, 0.5), (3, 0.5))): 0.04057,
    (Fraction(-1, 2), ((3, 1),)): 0.00038,
}


class Closing:
    """Below `basin`, a level multiplies chi-square by at most `rate`."""

    def __init__(self, model: Model) -> None:
        self.level = model.level
        self.square = contraction(model)
        self.linear_rate = float(self.level.degree.mean * self.square)

    def rate(self, chi_square: float) -> float:
        """Of the rule for any channel."""
        first, second = sorted(self.level.pi)[:2]
        c, degree = float(1 / first + 1 / second - 2), self.level.degree
        y = c * float(self.square) * chi_square
        if degree.poisson:
            grown = expm1(min(float(degree.poisson) * y, 700))
        else:
            grown = sum(float(p) * expm1(min(k * log1p(y), 700)) for k, p in degree.law)
        return grown / (c * chi_square)

    def section(self, reached: Fraction) -> dict[str, Any]:
        """The certificate's `closing`, for a chi-square inside the basin."""
        rate = self._stated_rate(reached)
        return {"rule": "channel", "s^2": self.square, "basin": reached, "C": rate}

    def _stated_rate(self, reached: Fraction) -> Fraction:
        return round_up(self.rate(float(reached)) * (1 + 1e-10) + 1e-15, 9)

    @cached_property
    def basin(self) -> float:
        """A little inside the true one, so that the rate stays clear of 1."""
        most = 1 - max(0.002 * (1 - self.linear_rate), 1e-8)
        low, high = 1e-15, float(self.level.q)
        for _ in range(40):
            middle = (low * high) ** 0.5
            low, high = (middle, high) if self.rate(middle) <= most else (low, middle)
        return low * (1 - 1e-4)

    @property
    def goal(self) -> float:
        return self.basin


class PottsClosing(Closing):
    """Theorem 10 of Bhatnagar and Maneva, in x = chi-square / q."""

    def __init__(self, model: Model, lam: Fraction) -> None:
        super().__init__(model)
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


def contraction(model: Model) -> Fraction:
    """A rational at least s^2, the most of chi-square that an edge can keep."""
    if model.lam is not None:
        square = model.lam**2
        return square if square.denominator < 10**18 else round_up(square + Fraction(1, 10**15), 12)
    root = np.sqrt(np.array(model.level.pi, float))
    form = -np.outer(root, root)
    for factor in model.level.factors:
        matrix = root[:, None] * np.array(factor.matrix, float) / root
        form += float(factor.probability) * matrix.T @ matrix
    return round_up(max(np.linalg.eigvalsh(form)[-1], 0) + 1e-12, 11)


def closing_rule(model: Model) -> Closing:
    """Raises NoProof, at once, where no survey can close."""
    rule, degree = Closing(model), model.level.degree
    if rule.linear_rate >= 1 - 1e-7:
        raise NoProof(
            f"no survey can close: d s^2 = {rule.linear_rate:.8g} must be below 1 - 1e-7, where d"
            " is the mean degree and s the second singular value of the channel"
        )
    potts = model.mapping["family"] in ("potts", "colouring") and model.level.q >= 3
    numbers = [model.lam or Fraction(0), degree.mean, *(p for _, p in degree.law)]
    short = all(abs(x.numerator) + x.denominator < 10**30 for x in numbers)
    # A coefficient of Theorem 10 has three factors of lambda and one of x* for each child.
    top, bits = max(dict(degree.law), default=0), 3 * numbers[0].denominator.bit_length() + 70
    if potts and short and model.lam and top <= min(MAX_POTTS_DEGREE, MAX_POTTS_BITS // bits):
        return PottsClosing(model, model.lam)
    return rule
