"""What a level does to weak information, in floats: the map behind the Kesten-Stigum bound.

To first order an atom 1 + u at one child becomes 1 + A u at the parent, where A is the channel to
that child less 1 pi^T. So a level takes the second moment X of u to Phi(X) = d E sum A X A^T.
"""

from collections.abc import Sequence
from fractions import Fraction

import numpy as np

from verified.models.types import Level

DENSE_STATES = 12  # up to here the eigenvalues of Phi take milliseconds
POWER_STEPS = 400  # past that size, the most steps of the power method


def centred_channels(level: Level) -> np.ndarray:
    """The distinct A, each times the root of how many of them a branch has on average."""
    counts: dict[tuple, Fraction] = {}
    for probability, matrix in level.channels:
        counts[matrix] = counts.get(matrix, 0) + probability
    pi = np.array(level.pi, float)
    return np.array([float(p) ** 0.5 * (np.array(m, float) - pi) for m, p in counts.items()])


def mean_zero_basis(pi: Sequence[Fraction]) -> np.ndarray:
    """Columns of mean 0 under pi, orthonormal in its inner product."""
    root = np.sqrt(np.array(pi, float))
    return np.linalg.qr(root[:, None], "complete")[0][:, 1:] / root[:, None]


def apply(maps: np.ndarray, matrix: np.ndarray) -> np.ndarray:
    """The sum of A X A^T over the maps A."""
    return (maps @ matrix @ maps.transpose(0, 2, 1)).sum(axis=0)


def radius(maps: np.ndarray) -> float:
    """The spectral radius of `apply`."""
    if len(maps) == 1:
        return float(np.abs(np.linalg.eigvals(maps[0])).max() ** 2)
    if maps.shape[1] <= DENSE_STATES:
        return float(np.abs(np.linalg.eigvals(_operator(maps))).max())
    moment, growth = np.eye(maps.shape[1]) / maps.shape[1], 0.0
    for _ in range(POWER_STEPS):
        image = apply(maps, moment)
        before, growth = growth, float(np.trace(image))
        if abs(growth - before) <= 1e-13 * growth:
            break
        moment = (moment + image / growth) / 2  # the mean damps the eigenvalues that rotate
    return growth


def solve(maps: np.ndarray, shift: float) -> np.ndarray:
    """The symmetric X with apply(maps, X) - shift X = I: a discrete Lyapunov equation."""
    size = maps.shape[1]
    rows, columns = np.triu_indices(size)
    operator = _operator(maps)
    operator[np.diag_indices(len(rows))] -= shift
    solution = np.zeros((size, size))
    solution[rows, columns] = solution[columns, rows] = np.linalg.solve(operator, rows == columns)
    return solution


def _operator(maps: np.ndarray) -> np.ndarray:
    """The matrix of `apply`, on the upper triangles of symmetric matrices."""
    rows, columns = np.triu_indices(maps.shape[1])
    operator = np.empty((len(rows), len(rows)))
    for place, (a, b) in enumerate(zip(rows, columns, strict=True)):
        terms = maps[:, a].T @ maps[:, b]
        operator[place] = (terms + terms.T)[rows, columns]
    operator[:, rows == columns] /= 2
    return operator
