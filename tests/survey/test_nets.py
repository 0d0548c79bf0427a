"""Nets, on the points that are hardest for them: many ties, zeros and tiny coordinates."""

from itertools import combinations_with_replacement, permutations

import numpy as np
import pytest

from verified import Search
from verified.methods.measures import informations
from verified.methods.survey.budget import Budget
from verified.methods.survey.lattice import Lattice
from verified.methods.survey.net import Net

BITS = 50


@pytest.mark.parametrize("q", [4, 5])
def test_a_net_keeps_to_its_allowance_with_true_splits(q):
    lattice, pi = Lattice(tuple(permutations(range(q))), 5), np.full(q, 1 / q)
    tails = combinations_with_replacement([0, 1, 2, 3, 5, 8, 12, 20, lattice.zero], q - 1)
    vectors = lattice.powers[np.array([(0, *tail) for tail in tails])]
    weights, allowed = np.full(len(vectors), 1 / len(vectors)), 0.01
    net = Net(lattice, pi, Budget(Search()))
    assert net.fit(vectors, weights, allowed, 1)
    assert len(np.unique(net.points, axis=0)) == len(net.points) < len(vectors) / 2
    assert not net.fit(vectors, weights, allowed, 1)

    rows = net.rows(vectors, BITS)
    parts = lattice.powers[rows.exponents] * rows.weights[..., None] / 2**BITS
    left = vectors - parts.sum(axis=1)
    assert left.min() >= 0
    split = informations(parts, pi).sum(axis=1) + left @ informations(np.eye(q), pi)
    assert 0 < 2 * weights @ (split - informations(vectors, pi)) <= allowed
