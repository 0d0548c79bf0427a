"""The closing rule for any channel or factor: a quadratic form B contracts near 0."""

from flint import fmpq, fmpq_mat

from . import Data, require
from .matrices import deviations, positive
from .model import Level, exp_bounds, identity


def channel(data: Data, level: Level, bound: fmpq, rate: fmpq) -> fmpq:
    """A bound on B at the survey's depth. From there each level multiplies it by at most `rate`."""
    square, x, kappa = (fmpq(data[key]) for key in ("s^2", "basin", "kappa"))
    require(kappa * bound <= x and x > 0, "the survey does not reach the basin")
    pi, q = level.pi, len(level.pi)
    diagonal = fmpq_mat([[pi[a] * (a == b) for b in range(q)] for a in range(q)])
    centre = identity(q) - fmpq_mat([pi] * q)  # it takes away a vector's mean
    norm, form = (centre.transpose() * m * centre for m in (diagonal, fmpq_mat(data["form"])))
    above, below = positive(form - norm, False), positive(kappa * norm - form, False)
    require(above and below, "the form is not between the norm and kappa times the norm")
    kept = sum((p * m.transpose() * form * m for p, m in deviations(level)), 0 * form)
    require(positive(square * form - kept, False), "an edge can keep more of the form than s^2")

    branch = square * x  # a bound on B for one branch
    if any(f.children > 1 for f in level.factors):
        from .hypertree import several

        branch = several(level, form, kept, data)

    # 1 + c B is submultiplicative. The bound is convex and 0 at 0, so the basin's edge decides.
    c = kappa * sum(1 / p for p in sorted(pi)[:2]) + (-2 if kappa == 1 else 2)
    y, degree = c * branch, level.degree
    grown = exp_bounds(degree.mean * y)[1] if degree.finite is None else degree.finite(1 + y)
    require((grown - 1) / c <= rate * x, "the bound does not contract by C at the basin's edge")
    return kappa * bound
