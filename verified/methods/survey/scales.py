"""Rough sizes, known before any survey is run, that set the lattices."""

from math import log

import numpy as np

from verified.core.errors import NoProof
from verified.methods.measures import TINY, chi_squares
from verified.models.types import Level, Matrix

MAX_STATES = 7
COARSEST_STEP = 0.55
# A lattice fine enough for less chi-square than this has too few powers to span a strong channel.
RESOLUTION = 1e-6
FLOAT_RESOLUTION = 1e-13  # a float's error in the deficit is not far below this


def lattice_error(level: Level) -> float:
    """About how much chi-square a level gains from a lattice, over the square of its step."""
    spread = 1 - float(sum(p * p for p in level.pi))
    return max(float(level.degree.mean), 0.5) * max(spread, 1e-6) * (1 - 1 / (level.q + 1)) / 6


def step_for(level: Level, error: float) -> float:
    return float(min(COARSEST_STEP, (error / lattice_error(level)) ** 0.5))


def require_few_states(level: Level) -> None:
    if (q := max(level.q, level.child_states)) > MAX_STATES:
        raise NoProof(
            f"too costly: a survey on {q} states needs about 10^{q - 1} base points, and the"
            f" square of that in a product; the limit is {MAX_STATES} states"
        )


def reach(columns: np.ndarray) -> float:
    """The least positive coordinate of any column, once its largest is 1."""
    return float((columns / np.maximum(columns.max(axis=0), TINY))[columns > 0].min())


class Scales:
    """A level, as a map of one number: chi-square below to a rough chi-square above."""

    def __init__(self, level: Level, side: Matrix | None = None) -> None:
        pi, self.most = np.array(level.pi, float), max(level.q - 1, 1)
        matrices = [np.array(factor.matrix, float) for factor in level.factors]
        kept = sum(
            float(factor.probability) * chi_squares(matrix.T, pi).sum()
            for factor, matrix in zip(level.factors, matrices, strict=True)
        )
        self.slope = float(level.degree.mean) * float(kept) / max(level.child_states - 1, 1)
        self.side = float(chi_squares(np.array(side, float).T, pi).sum()) if side else 0.0
        columns = np.hstack(matrices)
        span = min(1, -log(reach(columns))) if columns.all() else 1
        self.resolution = max(RESOLUTION * span**2, FLOAT_RESOLUTION)

    def above(self, below: float) -> float:
        total = self.slope * below + self.side
        return total / (1 + total / self.most)

    def elasticity(self, below: float) -> float:
        """The share of a relative error below that is left above."""
        total = self.slope * below + self.side
        return (1 - self.side / max(total, TINY)) / (1 + total / self.most)
