"""Thins a survey to a few of its own points, for models that have every symmetry.

There a product costs a factor's points times the group's order, so fewer points pay well. A point
is split in the way that reveals least, which is a small linear programme; the simplex method
solves those of all the points together.
"""

import numpy as np

from verified.methods.measures import informations

from .budget import Budget
from .grid import Rows, whole_weights
from .lattice import Lattice

GROWTH = 0.15  # a round adds this share to the net's points
WORTHWHILE = 0.2  # of the worst error, that a point must have to be taken in the same round
HEADROOM = 0.8  # of its allowance, that a net is fitted to
NEGLIGIBLE = 1e-11  # in a price or in a pivot, where the points have chance 1
FORBIDDEN = 1e13  # the price of a state that a vector rules out; it spares ill-conditioned pivots
MOST_PIVOTS = 60  # every basis is a true split, so stopping early is only wasteful
CHUNK = 1 << 18  # prices at a time


class Net:
    """As a Grid does, it offers `fit` and `rows`. Its `points` have their largest entries first."""

    def __init__(self, lattice: Lattice, pi: np.ndarray, budget: Budget) -> None:
        self.lattice, self.pi, self.budget = lattice, pi, budget
        self.points = np.zeros((0, lattice.q))
        self._solved: _Splits | None = None

    def _splits(self, vectors: np.ndarray) -> "_Splits":
        if self._solved is None or self._solved.vectors is not vectors:
            self._solved = _Splits(vectors, self.pi, self.budget)
            self._solved.improve(self.points)
        return self._solved

    def fit(self, vectors: np.ndarray, weights: np.ndarray, allowed: float, leeway: float) -> bool:
        """Take in points until the information added is at most `allowed`, as a Grid does."""
        splits, masses = self._splits(vectors), weights * (vectors @ self.pi)
        if masses @ splits.added() <= leeway * allowed:
            return False
        while (errors := masses * splits.added()).sum() > HEADROOM * allowed:
            # Of the points that lean most on the same neighbour, one will help them all.
            worst = np.argsort(-errors, kind="stable")
            _, first = np.unique(splits.nearest()[worst], return_index=True)
            chosen = worst[np.sort(first)[: 1 + int(GROWTH * len(self.points))]]
            chosen = chosen[errors[chosen] >= WORTHWHILE * errors[chosen[0]]]
            self.points = np.vstack([self.points, splits.units[chosen]])
            splits.improve(self.points)
            masses[chosen] = 0  # what is left there is the floats' error
        return True

    def rows(self, vectors: np.ndarray, bits: int) -> Rows:
        splits, lattice = self._splits(vectors), self.lattice
        largest = splits.basis.max(axis=2)
        with np.errstate(divide="ignore"):
            steps = -np.log(splits.basis / largest[..., None]) / lattice.step
        exponents = np.minimum(steps, lattice.zero).round().astype(np.int64)
        parts, shares = lattice.powers[exponents], splits.weights * largest
        shares *= (vectors @ self.pi)[:, None] * (splits.chosen >= 0)
        # The pivots' errors may have left a trace where the vector is 0, or overdrawn it a little.
        shares[((parts > 0) & (vectors == 0)[:, None]).any(axis=2)] = 0
        drawn = np.einsum("nk,nka->na", shares, parts)
        room = np.divide(vectors, drawn, out=np.ones_like(drawn), where=drawn > vectors)
        return Rows(exponents, whole_weights(shares * room.min(axis=1, keepdims=True), bits))


class _Splits:
    """Each vector, scaled to chance 1, as `weights` on a `basis`, which begins as the corners."""

    def __init__(self, vectors: np.ndarray, pi: np.ndarray, budget: Budget) -> None:
        self.vectors, self.pi, self.budget = vectors, pi, budget
        self.units = vectors / (vectors @ pi)[:, None]
        count, q = vectors.shape
        self.weights, self.own = self.units.copy(), self._revealed(self.units)
        self.basis, self.inverse = np.tile(np.eye(q), (2, count, 1, 1))
        self.costs = np.tile(self._revealed(np.eye(q)), (count, 1))
        self.chosen = np.full((count, q), -1)  # which of the net's points; -1 is a corner

    def _revealed(self, vectors: np.ndarray) -> np.ndarray:
        """Twice the information, which for a weak atom is its chi-square."""
        return 2 * informations(vectors, self.pi)

    def added(self) -> np.ndarray:
        return (self.weights * self.costs).sum(axis=1) - self.own

    def nearest(self) -> np.ndarray:
        """The net's point that each vector leans on most. Most lean on a corner too."""
        heaviest = (self.weights * (self.chosen >= 0)).argmax(axis=1)
        return self.chosen[np.arange(len(self.chosen)), heaviest]

    def improve(self, points: np.ndarray) -> None:
        """Pivot until no image of any of these points would reveal less."""
        rows, costs = np.arange(len(self.units) if len(points) else 0), self._revealed(points)
        for _ in range(MOST_PIVOTS):
            if not len(rows):
                return
            self.budget.pivots(len(rows), len(points))
            prices = np.einsum("nk,nka->na", self.costs[rows], self.inverse[rows])
            prices[self.units[rows] == 0] = -FORBIDDEN
            # An orbit's best image has its entries in the same order as the prices.
            order = np.argsort(-prices, axis=1)
            prices = np.take_along_axis(prices, order, axis=1)
            blocks = np.array_split(prices, 1 + len(rows) * len(points) // CHUNK)
            best = np.concatenate([(block @ points.T - costs).argmax(axis=1) for block in blocks])
            gains = (prices * points[best]).sum(axis=1) - costs[best] > NEGLIGIBLE
            rows, best = rows[gains], best[gains]
            entering = np.take_along_axis(points[best], np.argsort(order[gains], axis=1), axis=1)
            leaving = self._pivot(rows, entering)
            self.costs[rows, leaving], self.chosen[rows, leaving] = costs[best], best

    def _pivot(self, rows: np.ndarray, entering: np.ndarray) -> np.ndarray:
        inverse, weights, each = self.inverse[rows], self.weights[rows], np.arange(len(rows))
        along = np.einsum("nka,na->nk", inverse, entering)
        # Of the many ties, this takes the largest pivot. One that is only noise ruins the inverse.
        leaving = (along / (weights + NEGLIGIBLE)).argmax(axis=1)
        pivot = along[each, leaving]
        amount, line = weights[each, leaving] / pivot, inverse[each, leaving] / pivot[:, None]
        weights = np.maximum(weights - amount[:, None] * along, 0)
        inverse -= along[:, :, None] * line[:, None, :]
        weights[each, leaving], inverse[each, leaving] = amount, line
        self.weights[rows], self.inverse[rows] = weights, inverse
        self.basis[rows, leaving] = entering
        return leaving
