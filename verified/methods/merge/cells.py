"""Weighted k-means for a cloud of points that changes a little from one call to the next."""

import numpy as np

from .tables import row_totals

CHUNK = 1 << 16  # inner products held at once; this many stay in the cache
MANY = 400  # with more centres than this, a k-d tree beats trying them all
FULL = 0.9  # the share of the centres wanted from which a pass counts
MAX_GROWING = 40  # passes that may go on reaching that share
EXACT = 1e-13  # a share of the squared size of the points that is not worth a new centre


def best_row(points: np.ndarray, directions: np.ndarray) -> np.ndarray:
    """For each point, the direction with which its inner product is largest."""
    step, across = max(1, CHUNK // len(directions)), np.ascontiguousarray(directions.T)
    return np.concatenate(
        [(points[i : i + step] @ across).argmax(axis=1) for i in range(0, len(points), step)]
    )


def nearest(points: np.ndarray, centres: np.ndarray) -> np.ndarray:
    if len(centres) > MANY:
        from scipy.spatial import KDTree

        return KDTree(centres).query(points)[1]
    lifted = np.c_[points, np.ones(len(points))]
    return best_row(lifted, np.c_[centres, -(centres**2).sum(axis=1) / 2])


class Cells:
    def __init__(self) -> None:
        self.centres = np.empty((0, 0))
        self.rng = np.random.default_rng(0)

    def fit(
        self, points: np.ndarray, mass: np.ndarray, count: int, passes: int, settle: bool
    ) -> tuple[np.ndarray, float]:
        """The cell of each point, with none empty, and the weighted squared distance to centres.

        Only passes with nearly `count` centres are counted. `settle` adds and drops no centre.
        """
        if not 0 < len(self.centres) <= count:
            self.centres, settle = points[:1], False
        floor = EXACT * (mass @ points**2).sum()
        for spent in range(1, passes + MAX_GROWING):
            given = self.centres
            cell = nearest(points, given)
            cell = (np.cumsum(np.bincount(cell) > 0) - 1)[cell]
            weight = np.bincount(cell, mass)
            self.centres = row_totals(cell, points * mass[:, None]) / weight[:, None]
            offsets = points - self.centres[cell]
            errors = mass * np.einsum("ij,ij->i", offsets, offsets)
            if settle or errors.sum() <= floor:
                break
            losses = np.bincount(cell, errors)
            kept = self.centres
            if len(kept) >= max(3, FULL * count):
                kept = np.delete(kept, self._idle(weight, losses), axis=0)
            worst = np.argsort(-losses, kind="stable")[: min(count - len(kept), 1 + len(kept))]
            worst = worst[losses[worst] > floor / count]
            fresh = (points[self._far(cell, errors)[worst]] + self.centres[worst]) / 2
            self.centres = np.vstack([kept, fresh])
            passes -= len(weight) >= FULL * count or (spent > 1 and len(self.centres) <= len(given))
            if passes <= 0:
                break
        return cell, float(errors.sum())

    def _idle(self, weight: np.ndarray, losses: np.ndarray) -> np.ndarray:
        """Centres that lose less by joining a neighbour than others gain by a split."""
        squares = (self.centres**2).sum(axis=1)
        gaps = squares[:, None] - 2 * self.centres @ self.centres.T + squares
        np.fill_diagonal(gaps, np.inf)
        partner = gaps.argmin(axis=1)
        cost = gaps.min(axis=1) * weight * weight[partner] / (weight + weight[partner])
        # Of two that are each other's nearest, the heavier stays.
        cost[(partner[partner] == np.arange(len(cost))) & (weight >= weight[partner])] = np.inf
        idle = np.argsort(cost, kind="stable")[: 1 + len(cost) // 10]
        return idle[cost[idle] < np.sort(losses)[::-1][: len(idle)] / 2]

    def _far(self, cell: np.ndarray, errors: np.ndarray) -> np.ndarray:
        """A point of each cell, drawn in proportion to its error."""
        keys = errors / self.rng.standard_exponential(len(errors))
        top, chosen = np.zeros(cell.max() + 1), np.zeros(cell.max() + 1, int)
        np.maximum.at(top, cell, keys)
        winners = np.flatnonzero(keys == top[cell])
        chosen[cell[winners]] = winners
        return chosen
