"""Picks a few features out of all the products of the features of two estimators.

An estimator is a vector of features, the first of which is the constant 1. All that is kept of it
is its second moment given each root, an array of shape (q, n, n); row 0 of each is the mean.

The best estimate of the root is the posterior x. But one level up x is multiplied by what the
siblings say and then normalised, which brings in the products x_a x_b, x_a x_b^2 and so on. The
nearest that the features come to these follows from the second moments alone, because
E[F F^T x_b] is pi_b times the second moment given b. Their principal components are kept.
"""

from itertools import count
from math import comb

import numpy as np
from scipy.linalg import cholesky, solve_triangular

GRAIN = 2**24  # the entries of a map are whole multiples of 1 / GRAIN
RIDGE = 1e-8  # keeps products that are nearly dependent from being scaled up without bound
IDLE = 1e-8  # a component that weighs less than this share of the posterior is dropped
TIED = 0.98  # components nearer in weight than this may be images under a symmetry


def combined(left: np.ndarray, right: np.ndarray, weights: np.ndarray) -> np.ndarray:
    """The moments of the features F^T weights[i] G, for F and G independent given the root."""
    applied = (left[:, None] @ weights @ right[:, None]).reshape(len(left), len(weights), -1)
    return applied @ weights.reshape(len(weights), -1).T


class Products:
    """The products of two estimators' features, in coordinates that are orthonormal under pi."""

    def __init__(self, left: np.ndarray, right: np.ndarray, pi: np.ndarray) -> None:
        self.left, self.right, self.pi = left, right, pi
        self.shape = m, n = left.shape[1], right.shape[1]
        gram = np.tensordot(left * pi[:, None, None], right, (0, 0)).transpose(0, 2, 1, 3)
        gram = gram.reshape(m * n, m * n)
        gram[range(1, m * n), range(1, m * n)] += RIDGE
        self._root = cholesky(gram, lower=True, overwrite_a=True, check_finite=False)

    def _weights(self, points: np.ndarray) -> np.ndarray:
        rows = points.reshape(-1, len(self._root))
        solved = solve_triangular(self._root, rows.T, lower=True, trans="T", check_finite=False)
        return solved.T.reshape(*points.shape[:-1], *self.shape)

    def _nearest(self, covariances: np.ndarray) -> np.ndarray:
        """The points nearest to functions, given the mean of each times every product."""
        rows = covariances.reshape(-1, len(self._root))
        solved = solve_triangular(self._root, rows.T, lower=True, check_finite=False)
        return solved.T.reshape(*covariances.shape[:-2], -1)

    def best(
        self, most: int, lens: np.ndarray, earlier: np.ndarray | None
    ) -> tuple[np.ndarray, np.ndarray]:
        """The weights of up to `most` orthonormal features, and how they load on the targets.

        The posterior that matters is that of a state at the far end of the channel `lens`.
        Given the loadings of the level before, the features are turned to resemble its own.
        """
        pi, left, right, q = self.pi, self.left, self.right, len(self.pi)
        means = left[:, 0, :, None] * right[:, 0, None, :]
        linear = self._nearest(means - np.tensordot(pi, means, 1))
        constant = np.eye(1, linear.shape[1])
        basis = np.linalg.qr(np.vstack([constant, linear[1:]]).T)[0].T[1:]
        targets = np.sqrt(pi)[:, None] * lens @ linear
        if most > q:
            higher, least = self._powers(targets, lens, most), IDLE * (targets**2).sum()
            targets = np.vstack([targets, higher])
            higher = higher - higher[:, :1] * constant - higher @ basis.T @ basis
            basis = np.vstack([basis, _principal(higher, most - q, least)])
        loadings = targets @ basis.T
        if earlier is not None and earlier.shape == loadings.shape:
            u, _, v = np.linalg.svd(earlier.T @ loadings)
            basis, loadings = u @ v @ basis, loadings @ (u @ v).T
        weights = np.rint(self._weights(basis) * GRAIN) / GRAIN
        return np.vstack([constant.reshape(1, *self.shape), weights]), loadings

    def _powers(self, linear: np.ndarray, lens: np.ndarray, most: int) -> np.ndarray:
        """x_a (x_b - pi_b)^k for each a and b, to one power more than `most` features can hold."""
        q = len(self.pi)
        rounds = next(k for k in count(1) if comb(q - 1 + k, k) >= most)
        powers = [np.tile(linear, (q, 1, 1))]
        for _ in range(rounds):
            weights = self._weights(powers[-1])
            given = np.zeros_like(weights)
            for c, column in enumerate(lens.T):
                b = np.flatnonzero(column)
                given[b] += column[b, None, None, None] * (
                    self.left[c] @ weights[b] @ self.right[c]
                )
            powers.append(self.pi[:, None, None] * (self._nearest(given) - powers[-1]))
        return np.concatenate(powers[1:]).reshape(rounds * q * q, -1)


def _principal(targets: np.ndarray, most: int, least: float) -> np.ndarray:
    """Up to `most` principal directions, never parting two that a symmetry may exchange."""
    weights, vectors = np.linalg.eigh(targets @ targets.T)
    weights, vectors = np.append(weights[::-1], 0), vectors[:, ::-1]
    kept = min(most, int((weights > least).sum()))
    while kept and weights[kept] > TIED * weights[kept - 1]:
        kept -= 1
    return (vectors[:, :kept] / np.sqrt(weights[:kept])).T @ targets
