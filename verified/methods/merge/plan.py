"""One level as the format of merges lays it out: which merges it has, and what each is fed."""

from collections.abc import Callable, Sequence
from decimal import Context, Decimal
from fractions import Fraction
from typing import Any, Protocol

import numpy as np

from verified.methods.chains import chain
from verified.methods.levels import addition_chain, degree_chances
from verified.methods.measures import chi_squares
from verified.models.types import Degree, Level, Matrix, Permutation

MAX_DEGREES = 48  # each costs a product
STEPWISE = range(5, 37)  # the largest degrees that may be reached one branch at a time
LAST_DEGREE = 1499  # the format ignores larger degrees,
CHANCE_GRAIN = 2**64  # and rounds the chance of each to this

# A merge is named by the degree that it makes, by (factor, link), or "mixture" or "side".
Key = int | tuple[int, int] | str


class Merge(Protocol):
    """Merges the atoms `left`, or their products with `right`, perhaps through a link's map."""

    def __call__(
        self,
        key: Key,
        left: np.ndarray,
        right: np.ndarray | None = None,
        link: np.ndarray | None = None,
    ) -> np.ndarray: ...


def images(atoms: np.ndarray, group: np.ndarray) -> np.ndarray:
    return atoms[:, group].reshape(-1, atoms.shape[1]) / len(group)


def chosen_degrees(degree: Degree, tolerance: float) -> list[int]:
    """Few degrees, such that falling back on them ignores a share `tolerance` of the branches."""
    law = degree_chances(degree)
    degrees, chances = np.array(list(law)), np.array(list(law.values()), float)
    used = np.minimum(degrees, 1)
    chosen: list[int] = []
    while len(chosen) < MAX_DEGREES and chances @ (degrees - used) > tolerance * chances @ degrees:
        gains = np.maximum(0, degrees[:, None] - used) * (degrees[:, None] <= degrees) @ chances
        chosen.append(int(degrees[gains.argmax()]))
        used = np.where(degrees >= chosen[-1], np.maximum(used, chosen[-1]), used)
    # A degree above twice the largest falls back on none, so the tail may need one more.
    while chances @ (degrees * (degrees > 2 * max(chosen, default=1))) > tolerance / 100:
        chosen.append(2 * max(chosen, default=1))
    return sorted(chosen)


def fallback_chances(degree: Degree, made: list[int]) -> dict[int, Fraction]:
    """The chance that each degree made is the largest to fit, to the last bit of the format."""
    law, last = dict(degree.law), min(2 * max(made), LAST_DEGREE)
    if degree.poisson:
        digits, mean = Context(prec=60), degree.poisson
        chance = digits.exp(digits.divide(-mean.numerator, mean.denominator))
        for k in range(last + 1):
            law[k] = Fraction(chance)
            chance = digits.multiply(chance, digits.divide(*(mean / (k + 1)).as_integer_ratio()))
    chances = dict.fromkeys(made, Fraction(0))
    for k, p in law.items():
        if k <= last:
            chances[max(i for i in made if i <= k)] += Fraction(int(p * CHANCE_GRAIN), CHANCE_GRAIN)
    chances[0] += 1 - sum(chances.values())
    return chances


def _products(degrees: list[int], stepwise: bool) -> list[tuple[int, int]]:
    """By halves, or `stepwise`, as also when most degrees are needed anyway.

    One branch needs few atoms, so the other side of each such product can afford many.
    """
    halves, most = addition_chain(degrees), max(degrees, default=1)
    if most in STEPWISE and (stepwise or most <= 2 * len(halves)):
        return [(k, 1) for k in range(1, most)]
    return halves


def decimal(x: Fraction) -> Decimal:
    return Decimal(x.numerator) / x.denominator


class Plan:
    """Atoms are the rows of an array. Each stands for its images under the group.

    The degrees made ignore about a share `tolerance` of the branches. `number` sets the arithmetic.
    """

    def __init__(
        self,
        level: Level,
        group: Sequence[Permutation],
        side: Matrix | None,
        tolerance: float,
        stepwise: bool = False,
        number: Callable[[Fraction], Any] = float,
    ) -> None:
        self.level, self.exact_side = level, side
        self._given = level, group, side, tolerance, stepwise
        self.array = lambda exact: np.array(np.frompyfunc(number, 1, 1)(exact).tolist())
        # With no symmetry, a field's levels may have different states.
        self.group = np.array(group if len(group) > 1 else [range(level.q)])
        self._below = np.array(group if len(group) > 1 else [range(level.child_states)])
        self.pi = self.array(level.pi)
        self.side = self.array(side).T if side else None
        self.chains = [
            chain(f, self.group.tolist()) if f.children > 1 else [] for f in level.factors
        ]
        self.factors = [
            (number(f.probability), self.array(f.matrix), [self.array(k.matrix) for k in links])
            for f, links in zip(level.factors, self.chains, strict=True)
        ]
        self.products = _products(chosen_degrees(level.degree, tolerance), stepwise)
        chances = fallback_chances(level.degree, [0, 1, *map(sum, self.products)])
        self.chances = {k: number(p) for k, p in chances.items()}
        used = sum(k * p for k, p in chances.items())
        self.ignored = float(1 - used / level.degree.mean) if used else 0.0
        # The share of the branches that passes through each degree, and the chance that any do.
        self.importance = {k: float(p) for k, p in chances.items()}
        needed = self.importance.copy()
        for i, j in reversed(self.products):
            for k in (i, j):
                self.importance[k] += self.importance[i + j] * k / (i + j)
                needed[k] += needed[i + j]
        # Some degrees meet one branch at most, so that many atoms cost them few pairs.
        dear = {0, 1, level.degree.fixed, *(k for i, j in self.products if j > 1 for k in (i, j))}
        self.needed: dict[Key, float] = {k: p for k, p in needed.items() if k not in dear}
        # The merges whose atoms go on to the next level, with no further product.
        ends = set(chances) - {k for pair in self.products for k in pair}
        self.last: set[Key] = {"side"} if side else {"mixture", *ends}

    def in_decimals(self) -> "Plan":
        """The same plan, in the precision of the current decimal context."""
        return Plan(*self._given, number=decimal)

    def run(self, atoms: np.ndarray, merge: Merge) -> np.ndarray:
        """The atoms one level up."""
        seen = []
        for f, (probability, matrix, links) in enumerate(self.factors):
            so_far = atoms if links else atoms @ matrix.T
            for place, link in enumerate(links):
                so_far = merge((f, place), so_far, images(atoms, self._below), link)
            seen.append(probability * so_far)
        powers = {0: self.pi[None] / self.pi, 1: merge(1, np.vstack(seen))}
        for i, j in self.products:
            powers[i + j] = merge(i + j, powers[i], images(powers[j], self.group))
        atoms = merge("mixture", np.vstack([p * powers[k] for k, p in self.chances.items()]))
        if self.side is not None:
            atoms = merge("side", atoms, images(self.side, self.group))
        # Left alone, an error in a state's total would grow by the degree at every level.
        return self.normalised(atoms)

    def normalised(self, atoms: np.ndarray) -> np.ndarray:
        return atoms / atoms.sum(axis=0)[self.group].mean(axis=0)

    def chi_square(self, atoms: np.ndarray) -> float:
        return float(chi_squares(atoms, self.pi).sum())
