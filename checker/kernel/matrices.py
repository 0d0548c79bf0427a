"""Matrices: their signs, their tensor products, and a factor's channel to each of its children."""

from functools import reduce

from flint import fmpq, fmpq_mat

from . import require
from .model import Level, identity


def positive(matrix: fmpq_mat, strictly: bool) -> bool:
    """Whether it is positive definite, or semidefinite. The roots of det(x + matrix) are real."""
    least = min((-matrix).charpoly().coeffs())
    return matrix == matrix.transpose() and (least > 0 if strictly else least >= 0)


def kronecker(left: fmpq_mat, right: fmpq_mat) -> fmpq_mat:
    """The index of `left` varies slowest."""
    rows = right.tolist()
    return fmpq_mat([[x * y for x in u for y in v] for u in left.tolist() for v in rows])


def deviations(level: Level) -> list[tuple[fmpq, fmpq_mat]]:
    """For each child of each factor: the factor's chance, and the child's channel less 1 pi^T."""
    q, result = len(level.pi), []
    prior, ones = fmpq_mat([level.pi]), fmpq_mat([[1]] * q)
    for chance, children, matrix in level.factors:
        for i in range(children):
            others = reduce(kronecker, [identity(q) if k == i else ones for k in range(children)])
            require(prior * matrix * others == prior, "a child's state does not have the law pi")
            result.append((chance, matrix * others - ones * prior))
    return result
