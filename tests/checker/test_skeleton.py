import pytest
from checker.skeleton import Skeleton
from flint import fmpz
from writing import CYCLIC, S3, UNIT, block, coordinates, exact, moved, node, points, skeleton

from checker import skeleton as module
from checker.errors import Malformed, Rejected, Unchecked

SWAP = [(0, 1, 2), (1, 0, 2)]


@pytest.mark.parametrize(
    ("rows", "keys", "group", "sizes", "corners"),
    [
        (["0 1 3", "- 0 -", "0 0 0", "0 - 2"], {"ratio": "2/3"}, S3, [6, 3, 1, 6], {1: 1}),
        (["0 1 3", "0 3 1", "- - 0"], {"ratio": "1/2"}, CYCLIC, [3, 3, 3], {2: 2}),
        (["1 1/2 2/3", "0 0 1", "1 0 0"], {}, SWAP, [2, 1, 2], {1: 2, 2: 0}),
        (["1 1/2", "0 1", "1 1"], {}, [(0, 1), (1, 0)], [2, 2, 1], {1: 1}),
        (["1 1/4 0 1/6", "1/4 1 0 1/6", "0 0 0 1"], {}, [], [1, 1, 1], {2: 3}),
    ],
)
def test_the_atoms_and_the_deficit_sum_to_one(rows, keys, group, sizes, corners):
    found = skeleton(*rows, group=group, **keys)
    assert (found.sizes, found.corners) == (sizes, corners)
    weights = [fmpz(UNIT // k) for k in (3, 5, 7)] + [fmpz(0)] * (len(rows) - 3)
    held = [
        [x * int(c) / UNIT for x in coordinates(row, **keys)]
        for c, row in zip(weights, rows, strict=True)
        if c
    ]
    states = range(len(held[0]))
    images = [moved(g, w) for w in held for g in group] or held
    lack = [1 - sum(w[a] for w in images) / max(1, len(group)) for a in states]
    assert exact(found.deficit(weights)) == lack
    assert exact(found.atoms(weights)) == held + [
        [lack[a] * (a == b) for b in states] for a in states
    ]


@pytest.mark.parametrize(
    ("value", "group", "error", "reason"),
    [
        (points(), [], Malformed, "points of one size, numbered from 0"),
        (points("1 0", "1 0 0"), [], Malformed, "points of one size, numbered from 0"),
        (block("1: 1 0"), [], Malformed, "points of one size, numbered from 0"),
        (block("0: 1 0", "0: 0 1"), [], Malformed, "points of one size, numbered from 0"),
        (points("1 0", note=1), [], Malformed, "unknown key 'note'"),
        (points("1 -1/2"), [], Malformed, "not in the expected form"),
        (points("1 -"), [], Malformed, "not in the expected form"),
        (points("1 1/0"), [], Malformed, "not in the expected form"),
        (points("0 -1", ratio="1/2"), [], Malformed, "not in the expected form"),
        (points("0 1/2", ratio="1/2"), [], Malformed, "not in the expected form"),
        (points("0 10000", ratio="1/2"), [], Malformed, "not in the expected form"),
        (points("0 1", ratio=1), [], Rejected, "the ratio of skeleton s is not between 0 and 1"),
        (points("0 1", ratio=0), [], Rejected, "the ratio of skeleton s is not between 0 and 1"),
        (points("1 0"), S3, Rejected, "skeleton s does not fit the symmetry"),
        (points("1 1", "1 3/2"), [], Rejected, "largest coordinate is not 1"),
        (points("1 1", "1/2 1/2"), [], Rejected, "largest coordinate is not 1"),
        (points("0 0"), [], Rejected, "largest coordinate is not 1"),
        (points("0 1", "1 2", ratio="1/2"), [], Rejected, "largest coordinate is not 1"),
        (points("- -", ratio="1/2"), [], Rejected, "largest coordinate is not 1"),
        (points("1 1/2", "1 2/4"), [], Rejected, "skeleton s lists one orbit twice"),
        (points("1 1/2 0", "0 1 1/2"), CYCLIC, Rejected, "lists one orbit twice"),
        (points("0 1 2", "0 2 1", ratio="1/2"), S3, Rejected, "lists one orbit twice"),
        (points("1 " * 16 + "1"), [], Unchecked, "the number of states is past the limit of 16"),
        (points("0 9999", ratio="1/32"), [], Unchecked, "bits of a coordinate of skeleton s"),
        (points("1 0") | {"rows": 10**6 + 1}, [], Unchecked, "past the limit of 1000000"),
    ],
)
def test_what_is_no_skeleton(value, group, error, reason):
    with pytest.raises(error, match=reason):
        Skeleton("s", node(value), group)


@pytest.mark.parametrize(
    ("name", "amount", "reason"),
    [
        ("MAX_IMAGES", 12, "the number of images of a skeleton"),
        ("MAX_NUMBER_BITS", 6, "the length in bits of a coordinate of skeleton s"),
        ("MAX_TOTAL_BITS", 36, "the size in bits of skeleton s"),
    ],
)
@pytest.mark.parametrize(
    ("rows", "keys"), [(["1 1/5 1/7", "1 1 1"], {}), (["0 1 3", "0 0 0"], {"ratio": "2/3"})]
)
def test_the_limits_on_size(monkeypatch, rows, keys, name, amount, reason):
    monkeypatch.setattr(module, name, amount)
    assert skeleton(*rows, group=S3, **keys).sizes == [6, 1]
    monkeypatch.setattr(module, name, amount - 1)
    with pytest.raises(Unchecked, match=reason):
        skeleton(*rows, group=S3, **keys)


def test_a_long_common_denominator_is_seen_past_one_that_meets_the_limit(monkeypatch):
    monkeypatch.setattr(module, "MAX_NUMBER_BITS", 3)
    with pytest.raises(Unchecked, match="the length in bits of a coordinate"):
        skeleton("1 1/5 1/7")


def test_a_field_may_leave_one_state():
    found = skeleton("1", group=[(0,)])
    assert (found.name, found.images((5,)), found.layouts) == ("s", {(5,)}, {})


def test_an_exponent_has_one_spelling():
    with pytest.raises(Malformed, match="not in the expected form"):
        skeleton("0 010", ratio="1/2")
