"""Looks for an estimator of the root whose variance one level of the tree does not raise.

It rounds nothing into cells, so it reaches weak jumps close to Kesten-Stigum, which merges cannot.

Near a threshold the levels would take very long to pass the bottleneck of the information. So the
noise is scaled after each level to hold the ratio of signal to noise at a chosen size. The shape
then settles in a few levels, and the search is for a size at which a level raises the ratio.
"""

import numpy as np

from verified.core.certificate import Certificate, Comment, certify
from verified.core.errors import NoProof
from verified.core.search import Search
from verified.models import Model

from . import cost
from .estimator import (
    FINE,
    Estimator,
    Maps,
    feature_counts,
    indicators,
    joined,
    odds,
    split,
    stated_moments,
)

FIRST_SIZE = 0.5  # times the number of states: above the bottleneck of most models
LEAST_SIZE, MOST_SIZE = 1e-5, 1e4
STRIDE = 1.6  # between the sizes that are tried
FIRST_TOLERANCE = 2e-3  # the share of branches ignored; it falls as the features grow
SETTLING = 40  # the most levels at one size
SETTLED = 0.01  # they end once the growth changes by this share of its distance from 1
CLOSING = 300  # the most levels with the maps fixed
TRIES = 3  # at those, between which the shape settles further
MAX_SECONDS = 120.0  # of checking
REACH = 2.5  # more features are not tried if this many times the last gain would fall short


class Steady:
    """An estimator that is held at one size after another."""

    def __init__(self, estimator: Estimator, means: np.ndarray, variances: np.ndarray) -> None:
        self.estimator, self.means, self.variances = estimator, means, variances

    def growth(self, size: float) -> float:
        """The factor by which a level multiplies the ratio of signal to noise, at this size."""
        pi, growth = self.estimator.pi, 0.0
        for level in range(SETTLING):
            scaled = self.variances * odds(self.means, self.variances, pi).sum() / size
            above, self.maps = self.estimator.ascend(joined(self.means, scaled))
            self.held = self.means, scaled
            self.means, self.variances = split(above)
            last, growth = growth, odds(self.means, self.variances, pi).sum() / size
            if level > 2 and abs(growth - last) < SETTLED * abs(growth - 1):
                break
        self.estimator.search.report(
            f"with {self.means.shape[1]} features, a level multiplies the signal by {growth:.5f}"
        )
        return growth

    def peak(self, size: float) -> tuple[float, float]:
        """The greatest growth near this size, or the first above 1, and the size that has it."""
        tried = {0: self.growth(size)}
        while max(tried.values()) <= 1:
            best = max(tried, key=tried.__getitem__)
            untried = [k for k in (best - 1, best + 1) if k not in tried]
            if not untried:
                low, middle, high = (tried[best + k] for k in (-1, 0, 1))
                size *= STRIDE ** (best + (high - low) / (4 * middle - 2 * low - 2 * high))
                return self.growth(size), size
            if not LEAST_SIZE < size * STRIDE ** untried[0] < MOST_SIZE:
                break
            tried[untried[0]] = self.growth(size * STRIDE ** untried[0])
        best = max(tried, key=tried.__getitem__)
        return tried[best], size * STRIDE**best

    def closed(self) -> tuple[np.ndarray, np.ndarray, Maps] | None:
        """Means, and variances that one level with the last maps makes smaller."""
        means, variances = self.held
        if means.shape != self.means.shape:
            return None
        means, margin = np.rint(means * FINE) / FINE, self.estimator.margin(variances)
        if np.linalg.matrix_rank(means, 1 / FINE) < len(means):
            raise np.linalg.LinAlgError("the means are dependent")
        for _ in range(CLOSING):
            self.estimator.search.spend(1e-9 * len(means) * means.shape[1] * self.maps.entries)
            reached, above = split(self.maps.apply(self.estimator.branch(joined(means, variances))))
            # The rule's last step undoes the least linear change that explains the new means.
            unbias = np.linalg.inv(np.eye(len(means.T)) + np.linalg.pinv(means) @ (reached - means))
            above = unbias[1:, 1:].T @ above @ unbias[1:, 1:]
            if np.linalg.eigvalsh(variances - above - margin / 2).min() > 0:
                return means, variances, self.maps
            variances = above + margin
        return None


def _search(model: Model, search: Search) -> tuple[np.ndarray, np.ndarray, Maps]:
    q = model.level.q
    (means, variances), size, last = indicators(q, 1), FIRST_SIZE * q, 0.0
    for features in feature_counts(q):
        tolerance = FIRST_TOLERANCE * (q / features) ** 3
        steady = Steady(Estimator(model.level, features, tolerance, search), means, variances)
        growth, size = steady.peak(size)
        if growth > 1 and steady.maps.checking(model.level, FINE.bit_length()) > MAX_SECONDS:
            raise NoProof("an estimator keeps its signal, but its moments are too long to check")
        for _ in range(TRIES * (growth > 1)):
            if found := steady.closed():
                return found
            steady.growth(size)
        if growth + REACH * (growth - last) < 1:
            break
        means, variances, last = steady.means, steady.variances, growth
        size = max(size, FIRST_SIZE)
    if growth > 1:
        raise NoProof("an estimator keeps its signal, but no exact bound on its variance was found")
    raise NoProof(f"the best estimator found loses {1 - growth:.3%} of its signal at each level")


def prove_by_moments(model: Model, search: Search) -> Certificate:
    cost(model)
    try:
        with np.errstate(all="raise", under="ignore"):
            means, variances, maps = _search(model, search)
    except (np.linalg.LinAlgError, FloatingPointError):
        raise NoProof("the channel is too near singular for an unbiased estimator") from None
    body = {
        "note": Comment("For each root, the estimator's mean and a bound on its covariance."),
        **stated_moments(means, FINE, variances),
        **maps.stated(),
    }
    return certify(model.mapping, "reconstruction", "moments", body)
