"""A lower bound on chi-square at a finite depth, from the moments of an estimator at each level.

Merges lose a share of the information at every level, however little is left. An estimator with
a few features loses almost none, so it stays tight through hundreds of levels.
"""

from collections.abc import Iterator
from typing import Any

import numpy as np
from flint import fmpq, fmpq_mat

from verified.core.search import Search
from verified.models.types import Level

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
from .features import GRAIN

IGNORED = 0.02  # the share of the branches that all the levels may ignore, with fewest features
SPARE_BITS = 30  # a mean is stated this much more finely than the faintest direction needs
SECONDS_AN_ENTRY = 4e-6  # to follow the means exactly, and to write it out and read it
MAX_BITS = 500  # of a mean; floats could not square a much smaller one
MAX_SECONDS = 10.0  # of checking
MAX_ENTRIES = 400_000  # of all the maps; about 4 MB


def _rational(matrix: np.ndarray) -> fmpq_mat:
    return fmpq_mat([[fmpq(*x.as_integer_ratio()) for x in row] for row in matrix.tolist()])


def _product(left: fmpq_mat, right: fmpq_mat, weights: np.ndarray) -> fmpq_mat:
    rows = zip(left.tolist(), right.tolist(), strict=True)
    pairs = fmpq_mat([[x * y for x in u for y in v] for u, v in rows])
    whole = (weights.reshape(len(weights), -1).T * GRAIN).astype(int)
    return pairs * fmpq_mat(whole.tolist()) / GRAIN


def _means_above(means: fmpq_mat, estimator: Estimator, maps: Maps) -> tuple[fmpq_mat, int]:
    """Short, centred means, so near the exact ones that restoring them adds no noise to speak of.

    Floats would not do: one direction of the means may be far fainter than another.
    """
    q = means.nrows()
    ones = fmpq_mat([[1]] * q)
    made = maps.run(ones, _rational(estimator.exact_channel) * means, _product)
    first, *others = (fmpq(*p.as_integer_ratio()) * made[e] for e, p in maps.chances.items())
    exact = sum(others, first)
    faint = (exact * exact.transpose()).inv()
    scale = 2 ** (SPARE_BITS + max(abs(x).ceil().bit_length() for x in faint.entries()) // 2)
    centred = (exact - ones * _rational(np.array([estimator.level.pi])) * exact) * scale
    rows = [[scale, *(x.floor() for x in row[1:])] for row in centred.tolist()]
    return fmpq_mat(rows) / scale, scale


def _ascend(estimator: Estimator, depth: int) -> tuple[float, list[dict[str, Any]]] | None:
    entries, seconds = 0, 0.0
    means, variances = indicators(len(estimator.pi), 1 / FINE)
    exact, stages = _rational(means), [stated_moments(means, 1, variances)]
    for height in range(1, depth + 1):
        above, maps = estimator.ascend(joined(means, variances))
        variances = split(above)[1]
        variances += estimator.margin(variances)
        exact, scale = _means_above(exact, estimator, maps)
        means, entries = np.array(exact.tolist(), float), entries + maps.entries
        seconds += (checking := maps.checking(estimator.level, scale.bit_length()))
        # The first levels are the dearest, so they may take twice their share.
        used = max(entries / MAX_ENTRIES, seconds / MAX_SECONDS)
        if scale.bit_length() > MAX_BITS or used > min(1, 2 * height / depth):
            return None
        stages.append(stated_moments(np.array(exact.tolist()), scale, variances) | maps.stated())
        estimator.search.spend(SECONDS_AN_ENTRY * maps.entries + checking)
        estimator.search.report(f"lower bound, {len(means.T)} features, level {height}")
    ratios = odds(means, variances, estimator.pi)
    return float((ratios / (1 + ratios)).sum()), stages


def ascents(level: Level, depth: int, search: Search) -> Iterator[tuple[float, dict[str, Any]]]:
    """For more and more features, the bound and its keys of `lower`."""
    for features in feature_counts(level.q):
        tolerance = IGNORED / depth * (level.q / features) ** 3
        try:
            found = _ascend(Estimator(level, features, tolerance, search), depth)
        except (np.linalg.LinAlgError, ZeroDivisionError):
            return  # some states cannot be told apart, and no estimator is unbiased
        if found is None:
            return
        yield found[0], {"from": "moments", "levels": found[1]}
