"""Surveys in whole numbers, one point for each orbit, with every weight rounded down.

A point is a vector of likelihoods, held as coprime integers. A weight c on it stands for the atoms
c g(point) / (max(point) |G| 2^BITS), one for each g in the group G. What they lack of the all-ones
vector belongs on the corners, as in remark 4 of the paper's section 3.3.
"""

from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from fractions import Fraction
from math import gcd, lcm
from operator import itemgetter, mul

from verified.models.types import Permutation, Vector

from .distribution import Distribution
from .vectors import normalised

BITS = 64
ROW_BITS = 40

Point = tuple[int, ...]
Weights = dict[Point, int]
# A whole multiple of 2^-ROW_BITS, a point, and the place in the group of the image that is meant.
Term = tuple[int, Point, int]


def coprime(entries: Sequence[Fraction]) -> Point:
    scale = lcm(*(x.denominator for x in entries))
    return _reduced([x.numerator * (scale // x.denominator) for x in entries])


def _reduced(entries: list[int]) -> Point:
    common = gcd(*entries)
    return tuple([x // common for x in entries])


class Atoms:
    def __init__(self, pi: Vector, group: list[Permutation]) -> None:
        self.pi, self.group, self.states = pi, group, range(len(pi))
        self._prior = coprime(pi)
        self._moves = [itemgetter(*g) for g in group]
        self._products: dict[tuple[Point, Point], Weights] = {}
        self.corners = [self.orbit(tuple(int(a == b) for b in self.states)) for a in self.states]

    def images(self, point: Point) -> list[Point]:
        return [move(point) for move in self._moves]

    def orbit(self, point: Point) -> Point:
        return max(self.images(point))

    def posterior(self, point: Point) -> Vector:
        return normalised(map(mul, self._prior, point))

    def term(self, likelihoods: Vector) -> Term:
        """An atom as a multiple of an image of a point."""
        image = coprime(likelihoods)
        point = self.orbit(image)
        return int(max(likelihoods) * 2**ROW_BITS), point, self.images(point).index(image)

    def product(self, factors: list[Weights]) -> Weights:
        result, *others = factors or [{(1,) * len(self.pi): 1 << BITS}]
        for other in others:
            total: Weights = defaultdict(int)
            for u, left in result.items():
                for v, right in other.items():
                    weight = left * right
                    for point, share in self._product(u, v).items():
                        total[point] += weight * share
            result = {point: weight >> 2 * BITS for point, weight in total.items()}
        return result

    def _product(self, u: Point, v: Point) -> Weights:
        key = (u, v) if u < v else (v, u)
        if key not in self._products:
            tops: Weights = defaultdict(int)
            for image in self.images(v):
                if top := max(joint := list(map(mul, u, image))):
                    tops[self.orbit(_reduced(joint))] += top
            whole = max(u) * max(v) * len(self.group)
            self._products[key] = {point: (top << BITS) // whole for point, top in tops.items()}
        return self._products[key]

    def deficit(self, weights: Weights) -> list[Fraction]:
        held = [sum(Fraction(c * p[a], max(p)) for p, c in weights.items()) for a in self.states]
        whole = len(self.group) << BITS
        return [1 - Fraction(sum(held[g[a]] for g in self.group), whole) for a in self.states]

    def refilled(self, weights: Weights, deficit: list[Fraction]) -> Weights:
        result = defaultdict(int, weights)
        for corner, lack in zip(self.corners, deficit, strict=True):
            result[corner] += int(lack * 2**BITS)
        return result

    def distribution(self, weights: Weights) -> Distribution:
        """The law of the posterior, with the deficit on the corners."""
        masses = []
        for point, weight in weights.items():
            chance = sum(map(mul, self.pi, point)) / (max(point) * len(self.group) << BITS)
            masses += [(self.posterior(image), weight * chance) for image in self.images(point)]
        for a, lack in enumerate(self.deficit(weights)):
            masses.append((tuple(Fraction(a == b) for b in self.states), self.pi[a] * lack))
        return Distribution(masses)


def mixed(parts: Iterable[tuple[Fraction, Weights]]) -> Weights:
    total: Weights = defaultdict(int)
    for p, weights in parts:
        for point, weight in weights.items():
            total[point] += weight * p.numerator // p.denominator
    return total


class Splits:
    """Splits each point by a rule, which it asks once. `rows` keeps the answers."""

    def __init__(self, rule: Callable[[Point], list[Term]]) -> None:
        self.rule = rule
        self.rows: dict[Point, list[Term]] = {}

    def split(self, weights: Weights) -> Weights:
        total: Weights = defaultdict(int)
        for point, weight in weights.items():
            if point not in self.rows:
                self.rows[point] = self.rule(point)
            for share, end, _ in self.rows[point]:
                total[end] += weight * share
        return {point: weight >> ROW_BITS for point, weight in total.items()}
