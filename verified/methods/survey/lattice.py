"""Surveys whose points have coordinates that are powers of one ratio, and their products."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import factorial, log1p, prod

import numpy as np

from verified.models.types import Permutation

FINEST_STEP = 1e-8
SMALLEST_COORDINATE = 1e-7  # a smaller one is split between this and 0
CHUNK = 1 << 17  # pairs at a time, to stay in the processor's cache


@dataclass(frozen=True)
class Lattice:
    """Points are rows of exponents, or `keys`: the rows packed into integers in the same order."""

    group: tuple[Permutation, ...]
    fineness: int  # the ratio is 1 - 2 / fineness

    @classmethod
    def with_step(cls, group: tuple[Permutation, ...], step: float) -> "Lattice":
        return cls(group, max(3, round(1 + 2 / max(step, FINEST_STEP))))

    @property
    def ratio(self) -> Fraction:
        return Fraction(self.fineness - 2, self.fineness)

    @cached_property
    def step(self) -> float:
        return -log1p(-2 / self.fineness)

    @cached_property
    def q(self) -> int:
        return len(self.group[0])

    @cached_property
    def symmetric(self) -> bool:
        """Whether the group has every permutation. On a chain's domains it may repeat some."""
        return len(set(self.group)) == factorial(self.q)

    @cached_property
    def zero(self) -> int:
        """The exponent that stands for a coordinate of 0."""
        return (1 << min(63 // self.q, 13)) - 1

    @cached_property
    def top(self) -> int:
        """The largest exponent of a split's target. The sum of two must still be short."""
        short = 20_000 // self.fineness.bit_length()
        return min(self.zero // 2, short, int(-np.log(SMALLEST_COORDINATE) / self.step))

    @cached_property
    def places(self) -> np.ndarray:
        return (self.zero + 1) ** np.arange(self.q - 1, -1, -1)

    @cached_property
    def powers(self) -> np.ndarray:
        return np.append(np.exp(-self.step * np.arange(self.zero)), 0)

    @cached_property
    def corners(self) -> np.ndarray:
        """The key of the corner of each state."""
        return self.keys(self.zero * (1 - np.eye(self.q, dtype=np.int64)))

    @cached_property
    def average(self) -> np.ndarray:
        """The matrix that averages a vector over the group."""
        return np.eye(self.q)[list(self.group)].mean(axis=0)

    def exponents(self, keys: np.ndarray) -> np.ndarray:
        return keys[..., None] >> self.zero.bit_length() * np.arange(self.q)[::-1] & self.zero

    def highest(self, keys: np.ndarray) -> int:
        exponents = self.exponents(keys)
        return int(exponents[exponents < self.zero].max(initial=0))

    def vectors(self, keys: np.ndarray) -> np.ndarray:
        return self.powers[self.exponents(keys)]

    def keys(self, exponents: np.ndarray) -> np.ndarray:
        """The key of each point's orbit: the least among its images."""
        if self.symmetric:
            return np.sort(exponents, axis=-1) @ self.places
        return np.minimum.reduce([exponents[..., g] @ self.places for g in self.group])

    def images(self, keys: np.ndarray) -> np.ndarray:
        """For each point, the keys of its images in the order of the group."""
        return self.exponents(keys) @ self.places[np.argsort(self.group, axis=1)].T


@dataclass(frozen=True)
class Survey:
    """The weight of a point is shared equally among its images. Keys increase."""

    lattice: Lattice
    keys: np.ndarray
    weights: np.ndarray

    @classmethod
    def gathered(cls, lattice: Lattice, keys: np.ndarray, weights: np.ndarray) -> "Survey":
        distinct, where = np.unique(keys, return_inverse=True)
        return cls(lattice, distinct, np.bincount(where.ravel(), weights.ravel(), len(distinct)))

    def on(self, keys: np.ndarray) -> "Survey":
        """The weights at these points."""
        if not len(self.keys):
            return Survey(self.lattice, keys, np.zeros(len(keys)))
        where = np.minimum(np.searchsorted(self.keys, keys), len(self.keys) - 1)
        return Survey(self.lattice, keys, self.weights[where] * (self.keys[where] == keys))

    def held(self) -> "Survey":
        return Survey(self.lattice, self.keys[self.weights > 0], self.weights[self.weights > 0])

    def spread(self) -> "Survey":
        """Every image as a point of its own."""
        order = len(self.lattice.group)
        weights = np.repeat(self.weights / order, order)
        return Survey.gathered(self.lattice, self.lattice.images(self.keys), weights)

    @cached_property
    def vectors(self) -> np.ndarray:
        return self.lattice.vectors(self.keys)

    @cached_property
    def deficit(self) -> np.ndarray:
        return np.maximum(0, 1 - self.weights @ self.vectors @ self.lattice.average)

    @property
    def atoms(self) -> np.ndarray:
        """The whole experiment: what is held, and the deficit on the corners."""
        return np.vstack([self.vectors * self.weights[:, None], np.diag(self.deficit)])

    def refilled(self, leak: float) -> "Survey":
        """With the deficit, and a share `leak` of the rest, on the corners, which must be keys."""
        weights, lack = self.weights * (1 - leak), self.deficit * (1 - leak) + leak
        np.add.at(weights, np.searchsorted(self.keys, self.lattice.corners), lack)
        return Survey(self.lattice, self.keys, weights)


def multiply(left: Survey, right: Survey) -> Survey:
    """One point of each orbit of `left`, times every point of `right`, which must be spread."""
    lattice = left.lattice
    by_support: dict[int, list[tuple[np.ndarray, ...]]] = {}
    strata = _strata(right)
    for a, first in _strata(left).items():
        for b, second in strata.items():
            if (a & b).bit_count() > 1:  # a corner is left to the deficit
                by_support.setdefault(a & b, []).append(first + second)
    keys, weights = [np.zeros(0, np.int64)], [np.zeros(0)]
    for support, pairs in by_support.items():
        states = [a for a in range(lattice.q) if support >> a & 1]
        relative, sums = _convolve(pairs, states, lattice)
        least = np.minimum(relative.min(axis=0), 0)
        exponents = np.full((len(sums), lattice.q), lattice.zero)
        exponents[:, states[0]] = -least
        exponents[:, states[1:]] = (relative - least).T
        keys.append(lattice.keys(exponents))
        weights.append(sums * np.exp(-lattice.step * least))
    return Survey.gathered(lattice, np.concatenate(keys), np.concatenate(weights))


def _strata(survey: Survey) -> dict[int, tuple[np.ndarray, np.ndarray]]:
    exponents = survey.lattice.exponents(survey.keys)
    supports = (exponents != survey.lattice.zero) @ (1 << np.arange(survey.lattice.q))
    return {
        int(support): (exponents[supports == support], survey.weights[supports == support])
        for support in np.flatnonzero(np.bincount(supports))
    }


def _convolve(
    pairs: list[tuple[np.ndarray, ...]], states: list[int], lattice: Lattice
) -> tuple[np.ndarray, np.ndarray]:
    """Exponents relative to the first state's, a column a point, and their summed weights."""
    anchor, rest = states[0], states[1:]
    sides = [
        [(e[:, rest] - e[:, [anchor]], w * lattice.powers[e[:, anchor]]) for e, w in side]
        for side in ([pair[:2] for pair in pairs], [pair[2:] for pair in pairs])
    ]
    lows = [np.min([e.min(axis=0) for e, _ in side], axis=0) for side in sides]
    highs = [np.max([e.max(axis=0) for e, _ in side], axis=0) for side in sides]
    shape = (highs[0] + highs[1] - lows[0] - lows[1] + 1).tolist()
    strides = np.array([prod(shape[k + 1 :]) for k in range(len(shape))])
    count = sum(len(pair[1]) * len(pair[3]) for pair in pairs)
    dense = prod(shape) <= min(20 * count, 1 << 26)
    box, found = np.zeros(prod(shape) if dense else 0), []
    for (first, u), (second, v) in zip(*sides, strict=True):
        i, j = (first - lows[0]) @ strides, (second - lows[1]) @ strides
        rows = max(1, CHUNK // len(j))
        for start in range(0, len(i), rows):
            part = slice(start, start + rows)
            cells, terms = (i[part, None] + j).ravel(), (u[part, None] * v).ravel()
            if dense:
                np.add.at(box, cells, terms)
            else:
                found.append(Survey.gathered(lattice, cells, terms))
    if dense:
        cells = np.flatnonzero(box != 0)
        sums = box[cells]
    else:
        cells, terms = (np.concatenate([getattr(s, x) for s in found]) for x in ("keys", "weights"))
        total = Survey.gathered(lattice, cells, terms)
        cells, sums = total.keys, total.weights
    return np.array(np.unravel_index(cells, shape)) + (lows[0] + lows[1])[:, None], sums
