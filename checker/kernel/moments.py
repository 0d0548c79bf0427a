"""Reconstruction, from an unbiased estimator of the root whose variance stays bounded.

An estimator is a vector whose entry 0 is 1. Column 0 of its second moment is then its mean.
"""

from operator import mul
from typing import NamedTuple

from flint import fmpq_mat

from . import Data, Theorem, require
from .matrices import positive
from .model import model_of
from .reconstruction import remembers


class Estimator(NamedTuple):
    """A function of this many branches, and for each root a bound on its second moment."""

    branches: int
    moments: list[fmpq_mat]


def definite(matrix: fmpq_mat) -> bool:
    """Past row and column 0."""
    return positive(fmpq_mat([row[1:] for row in matrix.tolist()[1:]]), strictly=True)


def combine(left: Estimator, right: Estimator, rows: Data) -> Estimator:
    """A bilinear map B of two estimators, independent given the root, has B (S x S') B^T."""
    m, n = left.moments[0].nrows(), right.moments[0].nrows()
    weights = fmpq_mat([[1] + [0] * (m * n - 1), *rows])
    forms = [fmpq_mat(m, n, row) for row in weights.tolist()]
    pairs = zip(left.moments, right.moments, strict=True)
    halves = (fmpq_mat([(ours * b * theirs).entries() for b in forms]) for ours, theirs in pairs)
    return Estimator(left.branches + right.branches, [x * weights.transpose() for x in halves])


def conclude(data: Data) -> Theorem:
    model = model_of(data["model"])
    require(model.edges, "this method needs edges with one child")
    degree, factors, pi, q = model.levels[0]
    # Entry b > 0 of the estimator has mean 1 if the root is b, and 0 otherwise.
    means = [fmpq_mat(q, 1, [int(b in (0, a)) for b in range(q)]) for a in range(q)]
    variances = [fmpq_mat([[0] * q, *([0, *row] for row in v)]) for v in data["variances"]]
    require(all(map(definite, variances)), "a variance is not positive definite")
    held = [v + m * m.transpose() for v, m in zip(variances, means, strict=True)]
    zero, known = fmpq_mat(q, q), [Estimator(0, [means[0] * means[0].transpose()] * q)]
    channel = sum((f.probability * f.matrix for f in factors), zero).tolist()
    known.append(Estimator(1, [sum(map(mul, row, held), zero) for row in channel]))
    for i, j, rows in data["products"]:
        known.append(combine(known[i], known[j], rows))
    # With k children the observer uses estimator uses[k]. What chance is left goes to estimator 0.
    used, chances = [known[i] for i in data["uses"]], degree.below(len(data["uses"]))
    require(all(e.branches <= k for k, e in enumerate(used)), "a degree has too few branches")
    mixed = [*zip(chances, used, strict=True), (1 - sum(chances), known[0])]
    above = [sum((p * e.moments[a] for p, e in mixed if p), zero) for a in range(q)]
    reached = fmpq_mat([[m[b, 0] for m in above] for b in range(q)])
    require(reached.det() != 0, "the means of the combined estimator are dependent")
    unbias = fmpq_mat([[m[b, 0] for m in means] for b in range(q)]) * reached.inv()
    slacks = (h - unbias * m * unbias.transpose() for h, m in zip(held, above, strict=True))
    require(all(map(definite, slacks)), "one level makes a variance larger than the stated one")
    # Cauchy-Schwarz bounds the variance of the posterior probability of each state b > 0.
    square = sum(map(mul, pi, held), zero)
    parts = (pi[b] * (1 - pi[b]) ** 2 / (square[b, b] - pi[b] ** 2) for b in range(1, q))
    return remembers(model, sum(parts))
