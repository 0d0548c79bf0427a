import random
from fractions import Fraction
from itertools import permutations, product

import pytest

from verified.methods.chains import chain
from verified.models.types import Factor


def factor(potential, q, children, parents=None):
    tuples = list(product(range(q), repeat=children))
    rows = [[Fraction(potential(a, *b)) for b in tuples] for a in range(parents or q)]
    return Factor(Fraction(1), children, tuple(tuple(x / sum(row) for x in row) for row in rows))


def arbitrary(seed, canonical=tuple):
    """A potential with some zeros, which depends only on `canonical` of the states."""
    return lambda *states: random.Random(f"{seed}{canonical(states)}").choice([0, 1, 2, 3, 5, 7])


def up_to_flip(states):
    return tuple(b ^ states[0] for b in states)


def everything(q):
    return list(permutations(range(q)))


CASES = {
    "not all equal": (factor(lambda *s: len(set(s)) > 1, 2, 5), everything(2), [3, 3, 3, 2]),
    "three colours": (factor(lambda *s: len(set(s)) > 1, 3, 3), everything(3), [4, 3]),
    "all equal or not": (factor(lambda *s: 1 + (len(set(s)) == 1), 2, 4), everything(2), [3, 3, 2]),
    "parity": (factor(lambda *s: 1 - sum(s) % 2, 2, 5), everything(2), [2, 2, 2, 2]),
    "arbitrary": (factor(arbitrary(1), 2, 8), [(0, 1)], [4, 8, 16, 16, 8, 4, 2]),
    "arbitrary up to a flip": (factor(arbitrary(2, up_to_flip), 2, 6), everything(2), None),
    "more states above": (factor(arbitrary(3), 2, 4, parents=3), [(0, 1, 2)], None),
}


@pytest.mark.parametrize("name", CASES)
def test_the_links_are_channels_that_compose_to_the_factor(name):
    whole, group, sizes = CASES[name]
    links = chain(whole, group)
    assert sizes in (None, [link.states for link in links])
    assert all(min(row) >= 0 and sum(row) == 1 for link in links for row in link.matrix)
    q = round(len(whole.matrix[0]) ** (1 / whole.children))
    for column, (first, *others) in enumerate(product(range(q), repeat=whole.children)):
        atom = [int(a == first) for a in range(q)]
        for link, b in zip(links, others, strict=True):
            atom = [sum(row[s * q + b] * w for s, w in enumerate(atom) if w) for row in link.matrix]
        assert atom == [row[column] for row in whole.matrix]


@pytest.mark.parametrize("name", [name for name in CASES if len(CASES[name][1]) > 1])
def test_each_link_commutes_with_the_group(name):
    whole, group, _ = CASES[name]
    q, before = len(group[0]), group
    for link in chain(whole, group):
        for g, source, target in zip(group, before, link.action, strict=True):
            for c, s, b in product(range(link.states), range(len(source)), range(q)):
                assert link.matrix[target[c]][source[s] * q + g[b]] == link.matrix[c][s * q + b]
        before = link.action
