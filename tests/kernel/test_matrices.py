"""Definiteness against minors, and the channel to each child against its marginal."""

from fractions import Fraction
from itertools import combinations, product

import samples
from hypothesis import given
from plain import (
    hypertree,
    level_of,
    matrix,
)
from samples import HALF, RANDOM
from writing import (
    CYCLIC,
    exact,
)

from checker.kernel.matrices import deviations, kronecker, positive


def determinant(rows):
    minors = ([row[:k] + row[k + 1 :] for row in rows[1:]] for k in range(len(rows)))
    return sum((-1) ** k * rows[0][k] * determinant(m) for k, m in enumerate(minors)) if rows else 1


def test_a_symmetric_matrix_is_positive_when_its_principal_minors_are():
    subsets = [chosen for size in (1, 2, 3) for chosen in combinations(range(3), size)]
    for a, b, c, x, y, z in product((0, 1, 2), (-1, 1), (0, 2), *[(-1, 0, 1)] * 3):
        rows = [[a, x, y], [x, b, z], [y, z, c]]
        least = min(determinant([[rows[i][j] for j in s] for i in s]) for s in subsets)
        assert positive(matrix(rows), strictly=True) == (least > 0)
        assert positive(matrix(rows), strictly=False) == (least >= 0)


def test_a_matrix_that_is_not_symmetric_is_not_positive():
    assert not positive(matrix([[1, 9], [0, 1]]), strictly=False)


def test_the_left_index_varies_slowest():
    assert exact(kronecker(matrix([[1, 2]]), matrix([[1], [10]]))) == [[1, 2], [10, 20]]
    assert exact(kronecker(matrix([[1], [2]]), matrix([[1], [10]]))) == [[1], [10], [2], [20]]


@given(RANDOM)
def test_each_child_has_its_own_channel(random):
    rows, tuples = samples.channel(random, *[CYCLIC] * 3), list(product(range(3), repeat=2))
    found = deviations(level_of(hypertree([(HALF, 2, rows)] * 2, 1)))
    for child, (chance, deviation) in zip((0, 1, 0, 1), found, strict=True):
        marginals = [
            [sum(x for x, s in zip(row, tuples, strict=True) if s[child] == b) for b in range(3)]
            for row in rows
        ]
        assert exact(chance) == HALF
        assert exact(deviation) == [[x - Fraction(1, 3) for x in row] for row in marginals]
