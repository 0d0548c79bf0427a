import pytest
from flint import fmpq, fmpq_mpoly_ctx
from plain import (
    TINY,
    rejected,
)
from writing import (
    flint,
)

from checker.kernel.positivity import interval, nonnegative

X, X_REST, Y, Y_REST = fmpq_mpoly_ctx.get(("x", 4), "lex").gens()
SQUARE = [(0, 1), (2, 3)]
HALVES = (0, 1, fmpq(1, 2))


def refused(reason, polynomial, cuts=None):
    with rejected(reason):
        nonnegative(polynomial, SQUARE, "the bound", cuts)


@pytest.mark.parametrize("polynomial", [0 * X, 1 - X * Y, X - X**3, 1 - X_REST, X**2 - X + 1])
def test_signs_alone_once_homogenised(polynomial):
    assert nonnegative(polynomial, SQUARE, "the bound") is None


@pytest.mark.parametrize("polynomial", [0 * X - 1, X - Y, 1 - 2 * X, 1 - 2 * Y, X**3 - X, X - 1])
def test_a_negative_polynomial_is_rejected_by_name(polynomial):
    refused("the bound meets a negative coefficient", polynomial)


def test_the_orthant_is_not_bounded():
    with rejected("negative coefficient"):
        nonnegative(1 - X, [], "the bound")


def test_one_simplex_at_its_own_degree():
    assert nonnegative(1 - X, [(0, 1)], "the bound") is None
    refused("negative coefficient", X**2 - X + fmpq(2, 5))


def test_a_zero_inside_needs_a_cut_at_it():
    square = (3 * X - 1) ** 2
    refused("negative coefficient", square)
    refused("negative coefficient", square, [(0, 1, fmpq(2, 3)), None, None])
    nonnegative(square, SQUARE, "the bound", [(0, 1, fmpq(1, 3)), None, None])


@pytest.mark.parametrize("cut", ["1/3", "1/2", "333333/999998"])
def test_a_thin_negative_sliver_is_rejected(cut):
    sliver = (3 * X - 1) ** 2 - fmpq(1, 10**60)
    refused("negative coefficient", sliver, [(0, 1, fmpq(cut)), None, None])


@pytest.mark.parametrize(("slope", "first"), [(-1, "negative coefficient"), (1, "leaves a gap")])
def test_the_parts_meet_at_the_cut_and_the_one_at_the_first_variable_comes_first(slope, first):
    third = (0, 1, fmpq(1, 3))
    refused(first, slope * (3 * X - 1), [third, None])
    refused("negative coefficient", slope * (3 * X - 1), [third, None, None])
    refused("negative coefficient", slope * (3 * X - 1) - flint(TINY), [third, None])


@pytest.mark.parametrize("cuts", [[], [HALVES, None], [HALVES, HALVES, None, None]])
def test_a_piece_that_waits_is_not_forgotten(cuts):
    refused("the bound: the subdivision leaves a gap", 2 * X - 1, cuts)


@pytest.mark.parametrize("step", ["0 0 1/2", "1 0 1/2", "-1 1 1/2", "0 1 0", "0 1 1", "0 1 3/2"])
def test_a_step_cuts_an_edge(step):
    i, j, t = step.split()
    refused("does not cut an edge", X, [(int(i), int(j), fmpq(t)), None, None])


def test_intervals():
    assert interval([0, 1], fmpq(0), fmpq(1)) == (0, 1)
    assert interval([1, 1], fmpq(0), fmpq(2)) == (1, 1)
    for ends in ([-1, 1], [0, 2], [1, 0]):
        with rejected("is no interval in"):
            interval(ends, fmpq(0), fmpq(1))
