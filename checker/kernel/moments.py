"""Reconstruction, from an unbiased estimator of the root whose variance stays bounded.

An estimator is a vector whose entry 0 is 1. Column 0 of its second moment is then its mean.
"""

from operator import mul

from flint import fmpq_mat

from . import Data, Theorem, require
from .matrices import positive
from .model import Model, identity, model_of
from .reconstruction import remembers

Moments = list[fmpq_mat]  # for each root, a bound on the second moment


def definite(matrix: fmpq_mat) -> bool:
    """Past row and column 0."""
    return positive(fmpq_mat([row[1:] for row in matrix.tolist()[1:]]), strictly=True)


def combine(left: Moments, right: Moments, rows: Data) -> Moments:
    """A bilinear map B of two estimators, independent given the root, has B (S x S') B^T."""
    m, n = left[0].nrows(), right[0].nrows()
    weights = fmpq_mat([[1] + [0] * (m * n - 1), *rows])
    forms, pairs = [fmpq_mat(m, n, row) for row in weights.tolist()], zip(left, right, strict=True)
    halves = (fmpq_mat([(ours * b * theirs).entries() for b in forms]) for ours, theirs in pairs)
    return [x * weights.transpose() for x in halves]


def stated(means: Data, variances: Data) -> Moments:
    """For each root, the second moment that has this mean and this variance past entry 0."""
    padded = [fmpq_mat([[0] * (len(v) + 1), *([0, *row] for row in v)]) for v in variances]
    require(all(map(definite, padded)), "a variance is not positive definite")
    rows = [fmpq_mat([[1, *mean]]) for mean in means]
    return [v + m.transpose() * m for v, m in zip(padded, rows, strict=True)]


def ascend(held: Moments, goal: Moments, model: Model, data: Data) -> None:
    """If an estimator at the children obeys `held`, then one at their parent obeys `goal`."""
    (degree, factors, _, q), one = model.levels[0], identity(goal[0].nrows())
    require(model.edges and len(held) == len(goal) == q, "this needs edges, and every root")
    channel = sum((f.probability * f.matrix for f in factors), fmpq_mat(q, q)).tolist()
    known = [[identity(1)] * q, [sum(map(mul, row, held), 0 * held[0]) for row in channel]]
    branches, uses, first = [0, 1], data["uses"], fmpq_mat(one.tolist()[:1])
    for i, j, rows in data["products"]:
        known.append(combine(known[i], known[j], rows))
        branches.append(branches[i] + branches[j])
    # With k children the observer uses estimator uses[k]. Otherwise the answer is (1, 0, ..., 0).
    require(all(branches[e] <= k for k, e in enumerate(uses)), "a degree has too few branches")
    used = [(p, known[e]) for p, e in zip(degree.below(len(uses)), uses, strict=True) if e]
    silent = (1 - sum(p for p, _ in used)) * first.transpose() * first
    above = [sum((p * moments[a] for p, moments in used), silent) for a in range(q)]
    # The means are rows. `bias` takes the goal's to those reached, and the observer undoes it.
    reached, wanted = (fmpq_mat([m.tolist()[0] for m in side]) for side in (above, goal))
    bias = one + wanted.transpose() * (wanted * wanted.transpose()).solve(reached - wanted)
    slacks = (bias.transpose() * h * bias - m for h, m in zip(goal, above, strict=True))
    require(all(map(definite, slacks)), "one level makes a variance larger than the stated one")


def conclude(data: Data) -> Theorem:
    """Here entry b > 0 of the estimator has mean 1 if the root is b, and 0 otherwise."""
    _, _, pi, q = (model := model_of(data["model"])).levels[0]
    held = stated([row[1:] for row in identity(q).tolist()], data["variances"])
    ascend(held, held, model, data)
    # Cauchy-Schwarz bounds the variance of the posterior probability of each state b > 0.
    square = sum(map(mul, pi, held), fmpq_mat(q, q))
    parts = (pi[b] * (1 - pi[b]) ** 2 / (square[b, b] - pi[b] ** 2) for b in range(1, q))
    return remembers(model, sum(parts))
