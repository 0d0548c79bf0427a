"""The closing rule for any channel or factor: a quadratic form B contracts near 0."""

from functools import reduce

from flint import fmpq, fmpq_mat

from . import Data, require
from .degree import exp_bounds
from .matrices import deviations, kronecker, positive
from .model import Level, identity


def trace(matrix: fmpq_mat) -> fmpq:
    return sum(matrix[a, a] for a in range(matrix.nrows()))


def channel(data: Data, level: Level, bound: fmpq, rate: fmpq) -> fmpq:
    """A bound on B at the survey's depth. From there each level multiplies it by at most `rate`."""
    square, x, kappa, epsilon = (fmpq(data[key]) for key in ("s^2", "basin", "kappa", "epsilon"))
    require(kappa * bound <= x and x > 0, "the survey does not reach the basin")
    pi, q = level.pi, len(level.pi)
    diagonal = fmpq_mat([[pi[a] * (a == b) for b in range(q)] for a in range(q)])
    centre = identity(q) - fmpq_mat([pi] * q)  # it takes away a vector's mean
    norm, form = (centre.transpose() * m * centre for m in (diagonal, fmpq_mat(data["form"])))
    above, below = positive(form - norm, False), positive(kappa * norm - form, False)
    require(above and below, "the form is not between the norm and kappa times the norm")
    kept = sum((p * m.transpose() * form * m for p, m in deviations(level)), 0 * form)
    require(positive(square * form - kept, False), "an edge can keep more of the form than s^2")

    # What sets of two or more children add to one branch. With one child both terms are 0.
    moment = x * diagonal.inv() + (1 - x) * fmpq_mat([[1] * q] * q)
    tail, spread = -x * trace(kept * diagonal.inv()), fmpq(-1)
    for chance, children, matrix in level.factors:
        joint = matrix * reduce(kronecker, [moment] * children) * matrix.transpose()
        tail += chance * trace(form * joint)
        spread += chance * trace(fmpq_mat([pi] * q) * joint * diagonal)
    require(epsilon > 0 or epsilon == spread == 0, "epsilon must be positive")
    first, second = sorted(pi)[:2]
    branch = (1 + epsilon) * (square * x + tail)
    branch += kappa * (1 / first - 1) * spread / (4 * epsilon) if spread else 0

    # 1 + c B is submultiplicative. The bound is convex and 0 at 0, so the basin's edge decides.
    c = kappa * (1 / first + 1 / second) + (-2 if kappa == 1 else 2)
    y, degree = c * branch, level.degree
    grown = exp_bounds(degree.mean * y)[1] if degree.finite is None else degree.finite(1 + y)
    require((grown - 1) / c <= rate * x, "the bound does not contract by C at the basin's edge")
    return kappa * bound
