from fractions import Fraction

import pytest
from flint import fmpz
from plain import (
    every_atom,
    experiment,
    skeleton,
)
from writing import (
    CYCLIC,
    S3,
    UNIT,
    coordinates,
    moved,
)

from checker.kernel.survey import Root

SWAP = [(0, 1, 2), (1, 0, 2)]


@pytest.mark.parametrize(
    ("rows", "keys", "group", "corners"),
    [
        (["0 1 3", "- 0 -", "0 0 0", "0 - 2"], {"ratio": "2/3"}, S3, {0: 1, 1: 1, 2: 1}),
        (["0 1 3", "0 3 1", "- - 0"], {"ratio": "1/2"}, CYCLIC, {0: 2, 1: 2, 2: 2}),
        (["1 1/2 2/3", "0 0 1", "1 0 0"], {}, SWAP, {0: 2, 1: 2, 2: 1}),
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
