import pytest
from flint import fmpq
from plain import (
    rejected,
)
from writing import (
    block,
    node,
)

from checker.errors import Malformed, Unchecked
from checker.formats.polynomials import read_cuts, read_interval
from checker.kernel import Rejected


def cuts(*rows, degree=1, **keys):
    groups = [(range(2), degree), (range(2, 4), 1)]
    return read_cuts(node(block(*rows, **keys)), "the bound", 4, groups)


def test_the_steps_are_read_in_order():
    assert cuts("split 2 3 1/3", "signs", "signs") == [(2, 3, fmpq(1, 3)), None, None]


@pytest.mark.parametrize(
    ("rows", "reason"),
    [
        ([], "the bound: the subdivision leaves a gap"),
        (["split 0 1 1/2", "signs"], "leaves a gap"),
        (["signs", "signs"], "step 2 has no piece left"),
    ],
)
def test_each_piece_has_one_step(rows, reason):
    with rejected(reason):
        cuts(*rows)


@pytest.mark.parametrize(
    ("step", "error", "reason"),
    [
        ("split 0 0 1/2", Rejected, "two variables"),
        ("split 1 0 1/2", Rejected, "two variables"),
        ("split 0 4 1/2", Rejected, "two variables"),
        ("split 0 1 1/1", Rejected, "outside the edge"),
        ("split 0 1 3/2", Rejected, "outside the edge"),
        ("split 0 1 0/2", Malformed, "expected form"),
        ("split 0 1 1/0", Malformed, "expected form"),
        ("split 0 -1 1/2", Malformed, "expected form"),
        ("skip", Malformed, "expected form"),
    ],
)
def test_a_bad_step(step, error, reason):
    with pytest.raises(error, match=reason):
        cuts(step, "signs", "signs")


def test_a_subdivision_has_no_other_keys():
    with pytest.raises(Malformed, match="unknown key"):
        cuts("signs", note="fine")


@pytest.mark.parametrize(
    ("rows", "degree", "reason"),
    [
        (["split 0 1 1/2"] * 61, 1, "step 61: the length in bits of the nested"),
        (["signs"] * 10_001, 1, "the number"),
        (["split 0 1 1/2"], 1000, "the size of a split"),
        (["split 0 2 1/2"], 50, "the size of a split"),
        (["split 2 3 1/2", *["signs"] * 9999], 100, "the work"),
    ],
)
def test_limits(rows, degree, reason):
    with pytest.raises(Unchecked, match=reason):
        cuts(*rows, degree=degree)


def test_an_interval_has_two_short_ends():
    assert read_interval(node([0, f"1/{2**128 - 1}"])) == [0, fmpq(1, 2**128 - 1)]
    with pytest.raises(Malformed, match="two ends"):
        read_interval(node([0]))
    with pytest.raises(Unchecked, match="length in bits"):
        read_interval(node([0, f"1/{2**128}"]))
