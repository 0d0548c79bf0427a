"""Rough sizes, known before any survey is run, that set the lattices."""

from collections.abc import Iterable
from fractions import Fraction
from math import log, log1p

import numpy as np

from verified.core.errors import NoProof
from verified.methods.measures import TINY, chi_squares
from verified.models.types import Level, Matrix

from .lattice import FINEST_STEP, Survey
from .plan import has_nets, tier_count

MAX_STATES = 7
LEAST_FINENESS = 4  # the ratio 1/2
# With less doubt than this a survey is frozen, and its allowances are cut, down to the least share.
FROZEN_DOUBT, LEAST_LEEWAY = 0.45, 0.15
MOST_SLACK = 10.0  # once the lattice is the coarsest, the other errors may grow this many times
# A lattice fine enough for less chi-square than this has too few powers to span a strong channel.
RESOLUTION = 1e-6
FLOAT_RESOLUTION = 1e-14  # a float's error in the deficit is not far below this


def lattice_error(level: Level) -> float:
    """About how much chi-square a level gains from a lattice, over the square of its step."""
    spread = 1 - float(sum(p * p for p in level.pi))
    return max(float(level.degree.mean), 0.5) * max(spread, 1e-6) * (1 - 1 / (level.q + 1)) / 6


def doubt(level: Level, chi_square: float) -> float:
    """From 0, when a survey is certain of the state, to 1, when it says nothing."""
    return max(1 - chi_square / max(level.child_states - 1, 1), 0)


def leeway(level: Level, chi_square: float) -> float:
    """Near the corners the lattice's step matters little, and the small coordinates decide."""
    return min(max((doubt(level, chi_square) / FROZEN_DOUBT) ** 2, LEAST_LEEWAY), 1)


def overlap(survey: Survey, matrix: np.ndarray) -> float:
    """Bhattacharyya's coefficient of two states after an edge, in the mean over all pairs.

    Products multiply it. It is 1 if nothing is known, and 0 on the corners.
    """
    images, q = survey.vectors @ matrix.T, len(matrix)
    return float(survey.weights @ (np.sqrt(images).sum(1) ** 2 - images.sum(1))) / (q * (q - 1))


def step_and_slack(level: Level, order: int, error: float) -> tuple[float, float]:
    """For a phase whose lattices may add `error`, under a group of this order."""
    whole = lattice_error(level) * (1 + tier_count(level.degree, has_nets(level, order)))
    # Coarse lattices are far apart, and the other errors make up for the difference.
    fineness = max(round(1 + 2 / max((error / whole) ** 0.5, FINEST_STEP)), LEAST_FINENESS)
    step = -log1p(-2 / fineness)
    return step, min(error / (whole * step**2), MOST_SLACK)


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
        self.below_most = max(level.child_states - 1, 1)

        def slope(channels: Iterable[tuple[Fraction, Matrix]]) -> float:
            kept = sum(float(p) * chi_squares(np.array(m, float).T, pi).sum() for p, m in channels)
            return float(level.degree.mean) * float(kept) / self.below_most

        self.slope = slope(level.channels)
        # What the children of one factor show only together fades faster than the rest.
        self.joint = max(slope((f.probability, f.matrix) for f in level.factors) - self.slope, 0)
        self.side = float(chi_squares(np.array(side, float).T, pi).sum()) if side else 0.0
        columns = np.hstack(matrices)
        span = min(1, -log(reach(columns))) if columns.all() else 1
        self.resolution = max(RESOLUTION * span**2, FLOAT_RESOLUTION)

    def _total(self, below: float) -> float:
        return (self.slope + self.joint * below / self.below_most) * below + self.side

    def above(self, below: float) -> float:
        total = self._total(below)
        return total / (1 + total / self.most)

    def elasticity(self, below: float) -> float:
        """The share of a relative error below that is left above."""
        total = self._total(below)
        rise = (self.slope + 2 * self.joint * below / self.below_most) * below
        return min(rise / max(total, TINY) / (1 + total / self.most), 1)
