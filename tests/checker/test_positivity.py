import pytest
from checker.positivity import interval, nonnegative, on_orthant, short, split
from flint import fmpq, fmpq_mpoly_ctx

from checker.errors import Malformed, Rejected, Unchecked
from checker.reader import Node

RING = fmpq_mpoly_ctx.get(("x", 4), "lex")
X, X_REST, Y, Y_REST = RING.gens()
SQUARE = [(0, 1), (2, 3)]


def steps(*rows, **more):
    data = "".join(row + "\n" for row in rows)
    return Node({"rows": Node(str(len(rows)), 1), "data": Node(data, 2), **more}, 1)


def refused(error, reason, polynomial, *rows):
    with pytest.raises(error, match=reason):
        nonnegative(polynomial, SQUARE, "the bound", steps(*rows) if rows else None)


@pytest.mark.parametrize("polynomial", [0 * X, 1 - X * Y, X - X**3, 1 - X_REST, X**2 - X + 1])
def test_signs_alone_once_homogenised(polynomial):
    assert nonnegative(polynomial, SQUARE, "the bound") is None


@pytest.mark.parametrize("polynomial", [0 * X - 1, X - Y, 1 - 2 * X, 1 - 2 * Y, X**3 - X, X - 1])
def test_a_negative_polynomial_is_rejected_by_name(polynomial):
    refused(Rejected, "the bound: step 1 meets a negative coefficient", polynomial)


def test_the_orthant_is_not_bounded():
    with pytest.raises(Rejected, match="negative coefficient"):
        on_orthant(1 - X, "the bound")


def test_a_zero_inside_needs_a_cut_at_it():
    square = (3 * X - 1) ** 2
    refused(Rejected, "negative coefficient", square)
    refused(Rejected, "negative coefficient", square, "split 0 1 2/3", "signs", "signs")
    nonnegative(square, SQUARE, "the bound", steps("split 0 1 1/3", "signs", "signs"))


@pytest.mark.parametrize("cut", ["1/3", "1/2", "333333/999998"])
def test_a_thin_negative_sliver_is_rejected(cut):
    sliver = (3 * X - 1) ** 2 - fmpq(1, 10**60)
    refused(Rejected, "negative coefficient", sliver, f"split 0 1 {cut}", "signs", "signs")


def test_the_two_parts_share_the_cut_and_keep_one_end_each():
    first, second = split(5 * X + 11 * X_REST + Y, 0, 1, fmpq(1, 3))
    assert first == 9 * X + 11 * X_REST + Y
    assert second == 5 * X + 9 * X_REST + Y


def test_both_parts_are_checked_and_the_one_at_the_first_variable_comes_first():
    refused(Rejected, "step 2 meets", 1 - 2 * X, "split 0 1 1/2", "signs", "signs")
    refused(Rejected, "step 3 meets", 2 * X - 1, "split 0 1 1/2", "signs", "signs")


def test_a_gap_is_rejected():
    refused(
        Rejected, "the bound: the subdivision leaves a gap", 2 * X - 1, "split 0 1 1/2", "signs"
    )
    with pytest.raises(Rejected, match="leaves a gap"):
        nonnegative(X, SQUARE, "the bound", steps())


def test_a_step_too_many_is_rejected():
    refused(Rejected, "step 2 has no piece left", X, "signs", "signs")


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
    refused(error, reason, X, step, "signs", "signs")


def test_a_subdivision_has_no_other_keys():
    with pytest.raises(Malformed, match="unknown key"):
        nonnegative(X, SQUARE, "the bound", steps("signs", note=Node("fine", 3)))


def test_limits():
    refused(Unchecked, "step 61: the length in bits of the nested", X, *["split 0 1 1/2"] * 61)
    refused(Unchecked, "the number", X, *["signs"] * 10_001)
    with pytest.raises(Unchecked, match="the size of a split"):
        on_orthant(X**500_000, "the bound", steps("split 0 1 1/2"))
    with pytest.raises(Unchecked, match="the work"):
        on_orthant(X**5000, "the bound", steps("split 2 3 1/2", *["signs"] * 9999))
    assert short(fmpq(1, 2**128 - 1)) == fmpq(1, 2**128 - 1)
    with pytest.raises(Unchecked, match="length in bits"):
        short(fmpq(1, 2**128))


def test_intervals():
    def read(*ends):
        return interval(Node([Node(end, 1) for end in ends], 1), fmpq(0), fmpq(1))

    assert read("0", "1") == (0, 1)
    assert read("1/2", "1/2") == (fmpq(1, 2), fmpq(1, 2))
    for ends in (("-1", "1"), ("0", "2"), ("1", "0")):
        with pytest.raises(Rejected, match="is no interval in"):
            read(*ends)
    with pytest.raises(Malformed, match="two ends"):
        read("0")
    with pytest.raises(Unchecked, match="length in bits"):
        read("0", f"1/{2**128}")


def test_a_piece_that_waits_is_not_forgotten():
    refused(Rejected, "leaves a gap", 2 * X - 1, "split 0 1 1/2", "split 0 1 1/2", "signs", "signs")


def test_one_simplex_at_its_own_degree():
    assert nonnegative(1 - X, [(0, 1)], "the bound") is None
    refused(Rejected, "negative coefficient", X**2 - X + fmpq(2, 5))
