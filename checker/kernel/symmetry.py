"""Permutations of the states that leave a model as it is. They act by (g w)_a = w_(g a)."""

from operator import index

from flint import fmpq_mat

from . import Data, require
from .model import Level

Group = list[tuple[int, ...]]  # also a list of generators


def generated(generators: Group, size: int) -> Group:
    """The elements of the group, in the order in which they are numbered from 0."""
    for g in generators:
        require(sorted(g) == list(range(size)), f"{list(g)} is not a permutation of the states")
    group = [tuple(range(size))]
    for h in group:
        group += {tuple(h[a] for a in g) for g in generators}.difference(group)
    return sorted(group)


def commutes(matrix: fmpq_mat, g: tuple[int, ...], operands: Group) -> bool:
    """Whether M[g a, (h_1 b_1, h_2 b_2, ...)] = M[a, (b_1, b_2, ...)] for all states."""
    rows, columns = matrix.tolist(), [0]
    for h in operands:
        columns = [c * len(h) + b for c in columns for b in h]
    return rows == [[rows[a][c] for c in columns] for a in g]


def symmetry(data: Data, levels: list[Level]) -> Group:
    """The generators. An experiment that they preserve is still preserved one level up."""
    generators = [tuple(map(index, g)) for g in data]
    for g in generators:
        for _, factors, pi, _ in levels:
            kept = all(commutes(matrix, g, [g] * children) for _, children, matrix in factors)
            require(kept and [pi[a] for a in g] == pi, f"{list(g)} is not a symmetry of the model")
    return generators
