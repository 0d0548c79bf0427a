"""Looks for an estimator of the root, bilinear in those of the subtrees, of bounded variance.

It rounds nothing into cells, so it reaches weak jumps close to Kesten-Stigum, which merges cannot.
"""

from fractions import Fraction

import numpy as np

from verified.core.certificate import Certificate, Comment, certify
from verified.core.errors import NoProof
from verified.core.search import Search
from verified.models.types import Model

SIZES = 2.0 ** np.arange(-2, 15)  # the traces of the variances that are tried
LEVELS = 40
GRAIN = 2**44


class Estimator:
    """Entry 0 is 1, and entry b > 0 is an unbiased estimate of whether the root is b."""

    def __init__(self, model: Model, degree: int) -> None:
        level = model.level
        self.pi = np.array(level.pi, float)
        self.channel = sum(float(f.probability) * np.array(f.matrix, float) for f in level.factors)
        self.means = np.eye(level.q)
        self.means[:, 0] = 1
        self.degree = degree

    def ascend(self, variances: np.ndarray) -> tuple[np.ndarray, list[np.ndarray]]:
        """The variances one level up, and the weights of each combination on the way."""
        held = np.einsum("ai,aj->aij", self.means, self.means)
        held[:, 1:, 1:] += variances
        above = branch = np.tensordot(self.channel, held, 1)
        combinations = []
        for digit in f"{self.degree:b}"[1:]:
            for doubling in (True, False)[: 1 + int(digit)]:
                above, weights = self._combine(above, above if doubling else branch)
                combinations.append(weights)
        centred = above - np.einsum("ai,aj->aij", above[:, 0], above[:, 0])
        return (centred + centred.transpose(0, 2, 1))[:, 1:, 1:] / 2, combinations

    def _combine(self, left: np.ndarray, right: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The unbiased combination of least variance, by generalised least squares."""
        q = len(left)
        pairs = np.einsum("aij,akl->aikjl", left, right).reshape(q, q * q, q * q)
        means = pairs[:, 0]
        whitened = np.linalg.solve(np.tensordot(self.pi, pairs, 1), means.T)
        weights = self.means.T @ np.linalg.solve(means @ whitened, whitened.T)
        weights[0] = np.eye(q * q)[0]
        return weights @ pairs @ weights.T, weights[1:]

    def shaped(self, variances: np.ndarray, size: float, levels: int) -> tuple[np.ndarray, float]:
        """Variances of this size that a level nearly just scales, and the most that it does."""
        floor = 1e-9 * np.eye(len(self.pi) - 1)
        for _ in range(levels):
            variances = size * (variances / np.trace(variances.mean(axis=0)) + floor)
            above = self.ascend(variances)[0]
            held, variances = variances, above
        return held, float(np.linalg.eigvals(np.linalg.solve(held, above)).real.max())


def _exact(matrix: np.ndarray) -> list[list[Fraction]]:
    return [[Fraction(round(x * GRAIN), GRAIN) for x in row] for row in matrix.tolist()]


def _stable(estimator: Estimator, search: Search) -> np.ndarray:
    """Variances that one level makes smaller."""
    q = len(estimator.pi)
    variances = np.tile(np.eye(q - 1), (q, 1, 1))
    tried = []
    for size in SIZES:
        variances, growth = estimator.shaped(variances, size, LEVELS // 2)
        tried.append((growth, size))
        search.report(f"the variance of an estimator grows by {min(tried)[0] - 1:.3%} a level")
        if growth < 1 - 1e-6:
            return variances
    growth, size = min(tried)
    for factor in 2.0 ** np.linspace(-1, 1, 17) if growth < 1.01 else ():
        variances, finer = estimator.shaped(variances, size * factor, 2 * LEVELS)
        growth = min(growth, finer)
        if growth < 1 - 1e-8:
            return variances
    raise NoProof(f"the variance of a bilinear estimator grows by {growth - 1:.3%} a level")


def prove_by_moments(model: Model, search: Search) -> Certificate:
    degree = model.level.degree.fixed
    if degree is None or degree < 2:
        raise NoProof("the method of moments needs a regular tree of degree at least 2")
    estimator = Estimator(model, degree)
    try:
        with np.errstate(all="raise", under="ignore"):
            variances = _stable(estimator, search)
    except (np.linalg.LinAlgError, FloatingPointError):
        raise NoProof("the channel is too near singular for an unbiased estimator") from None
    body = {
        "note": Comment("For each root, a bound on the covariance of the estimator."),
        "variances": [_exact(variance) for variance in variances],
        "combinations": [_exact(weights) for weights in estimator.ascend(variances)[1]],
    }
    return certify(model.mapping, "reconstruction", "moments", body)
