from fractions import Fraction
from itertools import product

import pytest
from flint import fmpz
from plain import (
    every_atom,
    experiment,
    listing,
    rejected,
    skeleton,
    trivial,
)
from writing import (
    CYCLIC,
    S3,
    SWAP,
    UNIT,
    coordinates,
    moved,
)

from checker.kernel.skeleton import Skeleton
from checker.kernel.survey import Root

PARTIAL = [(0, 1, 2), (1, 0, 2)]


@pytest.mark.parametrize(
    ("rows", "keys", "group", "corners"),
    [
        (["0 1 3", "- 0 -", "0 0 0", "0 - 2"], {"ratio": "2/3"}, S3, {0: 1, 1: 1, 2: 1}),
        (["0 1 3", "0 3 1", "- - 0"], {"ratio": "1/2"}, CYCLIC, {0: 2, 1: 2, 2: 2}),
        (["1 1/2 2/3", "0 0 1", "1 0 0"], {}, PARTIAL, {0: 2, 1: 2, 2: 1}),
        (["1 1/2", "0 1", "1 1"], {}, [(0, 1), (1, 0)], {0: 1, 1: 1}),
        (["1 1/4 0 1/6", "1/4 1 0 1/6", "0 0 0 1"], {}, [], {3: 2}),
    ],
)
def test_the_atoms_and_the_deficit_sum_to_one(rows, keys, group, corners):
    found = skeleton(*rows, group=group, **keys)
    assert found.corners == corners
    weights = [fmpz(UNIT // k) for k in (3, 5, 7)] + [fmpz(0)] * (len(rows) - 3)
    held = [
        [x * int(c) / UNIT for x in coordinates(row, **keys)]
        for c, row in zip(weights, rows, strict=True)
        if c
    ]
    states = range(len(held[0]))
    images = [moved(g, w) for w in held for g in group] or held
    lack = [1 - sum(w[a] for w in images) / max(1, len(group)) for a in states]
    root = Root(1, found, weights)
    assert [Fraction(int(x), int(root.unit)) for x in root.deficit] == lack
    whole = held + [[lack[a] * (a == b) for b in states] for a in states]
    assert every_atom(root.experiment()) == every_atom(experiment(whole, group))


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (listing("0 2", ratio=0), "the ratio of a skeleton must be positive"),
        (listing("0 2", ratio="-1/2"), "the ratio of a skeleton must be positive"),
        (listing("1 1 1"), "does not fit its states"),
        (listing("1 1", "1 -1/2"), "has a negative coordinate"),
    ],
)
def test_what_is_no_skeleton(data, reason):
    with rejected(reason):
        Skeleton(data, SWAP)


@pytest.mark.parametrize("group", [trivial(3), PARTIAL, CYCLIC, CYCLIC * 2, S3], ids=len)
def test_an_orbit_is_shared_by_images_alone(group):
    found = skeleton("1 1 1", group=group)
    for first, second in product(product(range(3), repeat=3), repeat=2):
        alike = second in [moved(g, first) for g in group]
        assert (found.orbit(first) == found.orbit(second)) == alike


def test_a_corner_has_one_coordinate_and_that_is_1():
    assert skeleton("1/2 0", "2 0", "1/2 1/2", "1 1", "0 0").corners == {}


def test_a_point_on_one_state_is_its_own_image():
    found = skeleton("1")
    assert [move(found.vectors[0]) for move in found.movers] == [(1,)]
