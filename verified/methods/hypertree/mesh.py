"""Skeletons that have points only where they pay, found by halving the edges of simplices.

A vector is first split into the indicators of its largest coordinates: (1, .6, .2) into (1, 0, 0),
(1, 1, 0) and (1, 1, 1). Equal weights on two points can then move to their midpoint, which reveals
less. A mesh is the set of midpoints that may be used so. Its points have largest coordinate 1 and
short binary fractions for the others, in any dimension, and no mass is lost on the way.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import groupby, product
from operator import itemgetter

import numpy as np

from verified.methods.survey.writer import image_name
from verified.models.types import Permutation

ONE = 1 << 26  # coordinates are whole multiples of 1 / ONE
BATCH = 0.4  # midpoints are taken together if they save at least this share of what the best does
HEADROOM = 0.7  # a mesh is refined to this share of its allowance, so that it lasts some levels
FLOAT_MARGIN = 1e-12  # each coordinate of a sum of pieces is right to a far smaller share than this


# What each of some vectors reveals: a convex function of degree 1.
Potential = Callable[[np.ndarray], np.ndarray]


@dataclass(frozen=True)
class Points:
    """One point of each orbit, times ONE, in the order of their keys."""

    keys: np.ndarray
    coordinates: np.ndarray

    @property
    def vectors(self) -> np.ndarray:
        return self.coordinates / ONE

    def text(self) -> list[list[str]]:
        return [[str(Fraction(x, ONE)) for x in point] for point in self.coordinates.tolist()]


class Mesh:
    def __init__(self, action: Sequence[Permutation]) -> None:
        """`action` is how each element of the group permutes the coordinates."""
        self.action = np.array(action)
        self.states = self.action.shape[1]
        undoing = np.argsort(self.action, axis=1)
        self._inverse = np.array([action.index(tuple(g)) for g in undoing.tolist()])
        # A point's hash is a fixed random sum of its coordinates; its key, the least over images.
        self._salts = np.random.default_rng(0).integers(1 << 62, size=[self.states])[undoing].T
        self.midpoints = self.orbits(np.zeros((0, self.states), np.int64))

    def hashes(self, coordinates: np.ndarray) -> np.ndarray:
        return coordinates @ self._salts

    def keys(self, coordinates: np.ndarray) -> np.ndarray:
        return self.hashes(coordinates).min(axis=-1)

    def moves(self, coordinates: np.ndarray) -> np.ndarray:
        """Which image of its orbit's listed point each of these is."""
        return self._inverse[self.hashes(coordinates).argmin(axis=-1)]

    def orbits(self, coordinates: np.ndarray) -> Points:
        keys, first = np.unique(self.keys(coordinates), return_index=True)
        points = coordinates[first]
        least = self.action[self.hashes(points).argmin(axis=-1)]
        return Points(keys, np.take_along_axis(points, least, axis=1))

    def corners(self) -> Points:
        return self.orbits(ONE * np.eye(self.states, dtype=np.int64))

    def every_point(self) -> Points:
        """All that a split of any vector can use."""
        indicators = ONE * np.array(list(product((0, 1), repeat=self.states))[1:])
        return self.orbits(np.vstack([indicators, self.midpoints.coordinates]))

    def split(self, vectors: np.ndarray, potential: Potential) -> "Pieces":
        pieces = Pieces(self, vectors, potential)
        pieces.halve(self.midpoints.keys)
        return pieces

    def refine(self, pieces: "Pieces", masses: np.ndarray, allowed: float) -> None:
        """Take in the midpoints that save most, until the pieces add well under `allowed`."""
        while masses @ pieces.added() > HEADROOM * allowed:
            keys, savings = pieces.best_midpoints()
            candidates, which = np.unique(keys, return_inverse=True)
            totals = np.bincount(which, masses * savings)
            if totals.max() <= 0:
                return
            chosen = candidates[totals >= BATCH * totals.max()]
            used = pieces.halve(np.union1d(self.midpoints.keys, chosen))
            self.midpoints = self.orbits(np.vstack([self.midpoints.coordinates, *used]))


class Pieces:
    """Each vector as a sum, with `weights`, of as many `points` as it has coordinates."""

    def __init__(self, mesh: Mesh, vectors: np.ndarray, potential: Potential) -> None:
        self.mesh, self.potential = mesh, potential
        order = np.argsort(-vectors, axis=1, kind="stable")
        ranks = np.argsort(order, axis=1)
        self.points = ONE * (ranks[:, None, :] <= np.arange(mesh.states)[:, None])
        self.weights = -np.diff(np.take_along_axis(vectors, order, axis=1), axis=1, append=0)
        self._edges = np.triu_indices(mesh.states, 1)
        self._revealed = -potential(vectors)
        self._values = self._value(self.points)
        self._keys, self._savings = self._midpoints(np.arange(len(vectors)))

    def added(self) -> np.ndarray:
        """For each vector, how much more its pieces reveal than it does."""
        return (self.weights * self._values).sum(axis=1) + self._revealed

    def best_midpoints(self) -> tuple[np.ndarray, np.ndarray]:
        """For each vector, the key of the midpoint that would save most, and that saving."""
        rows, best = np.arange(len(self._keys)), self._savings.argmax(axis=1)
        return self._keys[rows, best], self._savings[rows, best]

    def halve(self, offered: np.ndarray) -> list[np.ndarray]:
        """Move to midpoints with these keys for as long as that saves. Returns those moved to."""
        rows = np.arange(len(self.weights))
        used: list[np.ndarray] = []
        while True:
            savings = self._savings[rows] * np.isin(self._keys[rows], offered)
            moving = savings.max(axis=1, initial=0) > 0
            if not moving.any():
                return used
            rows, edge = rows[moving], savings[moving].argmax(axis=1)
            i, j = (ends[edge] for ends in self._edges)
            lighter = np.where(self.weights[rows, i] < self.weights[rows, j], i, j)
            middle = (self.points[rows, i] + self.points[rows, j]) // 2
            self.weights[rows, i + j - lighter] -= self.weights[rows, lighter]
            self.weights[rows, lighter] *= 2
            self.points[rows, lighter] = middle
            self._values[rows, lighter] = self._value(middle)
            self._keys[rows], self._savings[rows] = self._midpoints(rows)
            used.append(middle)

    def _value(self, points: np.ndarray) -> np.ndarray:
        """Most of the points are shared by many vectors."""
        flat = points.reshape(-1, self.mesh.states)
        _, first, which = np.unique(self.mesh.hashes(flat)[:, 0], True, True)
        return self.potential(flat[first] / ONE)[which].reshape(points.shape[:-1])

    def _midpoints(self, rows: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The key of each edge's midpoint, and what moving there saves."""
        (i, j), points, weights = self._edges, self.points[rows], self.weights[rows]
        twice, values = points[:, i] + points[:, j], self._values[rows]
        gaps = values[:, i] + values[:, j] - self._value(twice)
        whole = ~(twice & 1).any(axis=-1)
        return self.mesh.keys(twice // 2), whole * np.minimum(weights[:, i], weights[:, j]) * gaps


class MeshSplitter:
    """The table that the pieces make, with weights rounded down to multiples of 2^-bits."""

    def __init__(self, pieces: Pieces, bits: int, onto: Points | None = None) -> None:
        """Unless told `onto` which points, it takes those that it uses."""
        self.bits, self.gain = bits, pieces.added()
        weights = np.floor(pieces.weights * (1 - FLOAT_MARGIN) * 2.0**bits)
        live = weights > 0
        self.row, self.shares = np.nonzero(live)[0], weights[live] / 2.0**bits
        mesh, points = pieces.mesh, pieces.points[live]
        self.onto = onto or mesh.orbits(points)
        self.column = np.searchsorted(self.onto.keys, mesh.keys(points))
        self.moves = mesh.moves(points)

    def split(self, masses: np.ndarray) -> np.ndarray:
        return np.bincount(self.column, masses[self.row] * self.shares, len(self.onto.keys))

    def text(self, labels: Sequence[str]) -> Iterator[tuple[str, list[str]]]:
        """The rows, given how the certificate names each source."""
        weights = (self.shares * 2.0**self.bits).astype(np.int64).tolist()
        names = map(image_name, self.column.tolist(), self.moves.tolist())
        terms = zip(self.row.tolist(), weights, names, strict=True)
        for row, group in groupby(terms, itemgetter(0)):
            yield labels[row], [f"{weight}*{name}" for _, weight, name in group]
