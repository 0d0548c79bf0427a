"""Surveys whose points have coordinates that are powers of one ratio, and their products."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from math import factorial, log1p

import numpy as np

from verified.models.types import Permutation

FINEST_STEP = 1e-8
SMALLEST_COORDINATE = 1e-7  # a smaller one is split between this and 0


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

    def on(self, keys: np.ndarray) -> "Survey":
        """The weights at these points."""
        if keys is self.keys:
            return self
        if not len(self.keys):
            return Survey(self.lattice, keys, np.zeros(len(keys)))
        where = np.minimum(np.searchsorted(self.keys, keys), len(self.keys) - 1)
        return Survey(self.lattice, keys, self.weights[where] * (self.keys[where] == keys))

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

    def refilled(self) -> "Survey":
        """With the deficit on the corners, which must be among the keys."""
        weights = self.weights.copy()
        np.add.at(weights, np.searchsorted(self.keys, self.lattice.corners), self.deficit)
        return Survey(self.lattice, self.keys, weights)


def mixed(shares: list[float], surveys: list[Survey]) -> Survey:
    first, scaled = surveys[0], [p * s.weights for p, s in zip(shares, surveys, strict=True)]
    if all(survey.keys is first.keys for survey in surveys):
        return Survey(first.lattice, first.keys, np.sum(scaled, axis=0))
    keys, where = np.unique(np.concatenate([s.keys for s in surveys]), return_inverse=True)
    return Survey(first.lattice, keys, np.bincount(where, np.concatenate(scaled), len(keys)))
