"""The product of two surveys on one lattice, where multiplying points adds their exponents."""

from dataclasses import dataclass
from math import prod

import numpy as np

from .budget import Budget
from .lattice import Lattice, Survey

TILE, TILE_WIDTH = 1 << 15, 1 << 10  # pairs at a time, whose cells stay in the processor's cache
# Sums fall in a box of exponents. It is held whole if it has few cells for each pair, and fits.
CELLS_PER_PAIR, MOST_CELLS = 8, 1 << 26


@dataclass(frozen=True)
class Stratum:
    """Vectors with the same zeros. Each has a share of the weight of one of a survey's points."""

    exponents: np.ndarray
    points: np.ndarray
    shares: np.ndarray


class Multiplier:
    """One point of each orbit on the left, times every image of the points on the right.

    It serves any weights on these two skeletons, and gives weights on `keys`.
    """

    def __init__(self, left: Survey, right: Survey, budget: Budget) -> None:
        lattice = self.lattice = left.lattice
        self.factors, self.budget = (left.keys, right.keys), budget
        order = len(lattice.group)
        images, first, counts = np.unique(
            lattice.images(right.keys), return_index=True, return_counts=True
        )
        self.pairs = len(left.keys) * len(images)
        span = 2 * (lattice.highest(left.keys) + lattice.highest(right.keys)) + 1
        budget.new_product(self.pairs, span ** (lattice.q - 1))
        listed = _strata(lattice, left.keys, np.arange(len(left.keys)), np.ones(len(left.keys)))
        spread = _strata(lattice, images, first // order, counts / order)
        by_support: dict[int, list[tuple[Stratum, Stratum]]] = {}
        for a, one in listed.items():
            for b, other in spread.items():
                if (a & b).bit_count() > 1:  # a corner is left to the deficit
                    by_support.setdefault(a & b, []).append((one, other))
        self.boxes = [_Box(lattice, *item, budget) for item in by_support.items()]
        keys = np.concatenate([np.zeros(0, np.int64), *(box.keys for box in self.boxes)])
        self.keys, self.orbit = np.unique(keys, return_inverse=True)

    def serves(self, left: Survey, right: Survey) -> bool:
        same = all(map(np.array_equal, self.factors, (left.keys, right.keys)))
        return same and left.lattice == self.lattice

    def __call__(self, left: Survey, right: Survey) -> Survey:
        self.budget.product(self.pairs, len(self.orbit))
        terms = [np.zeros(0), *(box(left.weights, right.weights) for box in self.boxes)]
        weights = np.bincount(self.orbit, np.concatenate(terms), len(self.keys))
        return Survey(self.lattice, self.keys, weights)


def _strata(
    lattice: Lattice, keys: np.ndarray, points: np.ndarray, shares: np.ndarray
) -> dict[int, Stratum]:
    exponents = lattice.exponents(keys)
    supports = (exponents != lattice.zero) @ (1 << np.arange(lattice.q))
    return {
        support: Stratum(exponents[chosen], points[chosen], shares[chosen])
        for support in np.flatnonzero(np.bincount(supports)).tolist()
        for chosen in [supports == support]
    }


class _Box:
    """The products with one support. Once its first coordinate is scaled to 1, each is a cell."""

    def __init__(
        self, lattice: Lattice, support: int, pairs: list[tuple[Stratum, Stratum]], budget: Budget
    ) -> None:
        anchor, *rest = (a for a in range(lattice.q) if support >> a & 1)
        sides = [
            [s.exponents[:, rest] - s.exponents[:, [anchor]] for s in side]
            for side in zip(*pairs, strict=True)
        ]
        lows = [np.vstack(side).min(axis=0) for side in sides]
        shape = (np.sum([np.ptp(np.vstack(side), axis=0) for side in sides], axis=0) + 1).tolist()
        strides = np.array([prod(shape[k + 1 :]) for k in range(len(shape))])
        # For each pair of strata, their points, and the share of each one's weight at the anchor.
        self.parts = [
            [(s.points, s.shares * lattice.powers[s.exponents[:, anchor]]) for s in pair]
            for pair in pairs
        ]
        # A tile is some of the points of one stratum, and some of the other's, with their cells.
        self.tiles = [
            (k, rows, columns, i[rows, None], j[columns])
            for k, (one, other) in enumerate(zip(*sides, strict=True))
            for i, j in [((one - lows[0]) @ strides, (other - lows[1]) @ strides)]
            for columns in _slices(len(j), TILE_WIDTH)
            for rows in _slices(len(i), TILE // min(len(j), TILE_WIDTH))
        ]
        count = sum(len(i) * len(j) for *_, i, j in self.tiles)
        self.size, self.places = prod(shape), None
        if self.size <= min(CELLS_PER_PAIR * count, MOST_CELLS):
            reached = np.zeros(self.size, bool)
            for *_, i, j in self.tiles:
                reached[i + j] = True
            cells = self.cells = np.flatnonzero(reached)
        else:
            budget.sorting(count)
            sums = np.concatenate([(i + j).ravel() for *_, i, j in self.tiles])
            cells, self.places = np.unique(sums, return_inverse=True)
            self.size = len(cells)
        budget.points(len(cells))
        relative = np.array(np.unravel_index(cells, shape)).T + sum(lows)
        least = np.minimum(relative.min(axis=1), 0)
        exponents = np.full((len(cells), lattice.q), lattice.zero)
        exponents[:, anchor], exponents[:, rest] = -least, relative - least[:, None]
        self.keys, self.scales = lattice.keys(exponents), np.exp(-lattice.step * least)

    def __call__(self, left: np.ndarray, right: np.ndarray) -> np.ndarray:
        sums, done = np.zeros(self.size), 0
        scaled = [(left[first] * x, right[second] * y) for (first, x), (second, y) in self.parts]
        for k, rows, columns, i, j in self.tiles:
            terms = (scaled[k][0][rows, None] * scaled[k][1][columns]).ravel()
            if self.places is None:
                np.add.at(sums, (i + j).ravel(), terms)
            else:
                np.add.at(sums, self.places[done : (done := done + len(terms))], terms)
        return (sums[self.cells] if self.places is None else sums) * self.scales


def _slices(count: int, size: int) -> list[slice]:
    return [slice(start, start + size) for start in range(0, count, size)]
