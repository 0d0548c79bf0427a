from fractions import Fraction
from math import floor
from operator import mul

import pytest
from flint import fmpz
from hypothesis import given
from hypothesis import strategies as st
from plain import (
    matrix,
    rejected,
    skeleton,
)
from writing import (
    CYCLIC,
    UNIT,
    coordinates,
    fractions,
    moved,
)

from checker.kernel.table import identities, sparse

DRIFT = fractions("1/2 1/3 1/6; 1/6 1/2 1/3; 1/3 1/6 1/2")
SOURCE, TARGET = ["1 0 0", "1 1/5 2/5", "1 1 1"], ["0 1 2", "0 2 1", "0 0 0"]
JOINT = fractions("1/8 1/2 1/8 1/4; 1/2 0 1/4 1/4; 0 0 1/2 1/2")
ONES = [[99] * 3] * 3  # no row below overdraws this map


def verified(rows, channel, bits=4, source=SOURCE, group=CYCLIC, children=None):
    """From pairs (indices, terms), the map of weights. A term is (weight, point, image)."""
    sources, terms = zip(*rows, strict=True)
    data = {"name": "edge", "bits": bits, "sources": sources, "terms": terms}
    start, end = skeleton(*source, group=group), skeleton(*TARGET, group=group, ratio="2/3")
    children = len(sources[0]) - 1 if children is None else children
    apply = identities(data, matrix(channel), [start, start, end], children)
    return lambda *weights: apply(list(map(fmpz, weights)), list(map(fmpz, weights)))


def holds_up_to(most, verify, row):
    verify(most)
    with rejected(f"^table edge, row {row}: the weights overdraw the point$"):
        verify(most + 1)


@given(st.integers(0, 2), st.integers(0, 2), st.integers(0, 2), st.sampled_from([4, 20, 60]))
def test_a_row_holds_exactly_while_no_coordinate_is_overdrawn(i, j, g, bits):
    """Beside the term under test, 1/8 goes to the point (1, 1, 1)."""
    image = [sum(map(mul, line, coordinates(SOURCE[i]))) - Fraction(1, 8) for line in DRIFT]
    point = moved(CYCLIC[g], coordinates(TARGET[j], "2/3"))
    most = floor(min(x / y for x, y in zip(image, point, strict=True)) * 2**bits)

    def verify(w):
        rows = [([(i + 1) % 3], [(0, 0, 0)]), ([i], [(2**bits // 8, 2, 0), (w, j, g)])]
        verified(rows, DRIFT, bits)

    holds_up_to(most, verify, 1)


def test_an_equation_holds():
    identity = fractions("1 0 0; 0 1 0; 0 0 1")
    holds_up_to(1, lambda w: verified([([0], [(w, 0, 0)])], identity, 0, ["1 2/3 4/9"]), 0)


@pytest.mark.parametrize("row", [(0, 1), (1, 0), (1, 1)])
def test_a_row_for_two_children_takes_their_tensor_product(row):
    source = ["1 1", "1 1/3"]
    first, second = (coordinates(source[i]) for i in row)
    joint = [x * y for x in first for y in second]
    most = floor(min(sum(map(mul, line, joint)) for line in JOINT) * 2**20)
    holds_up_to(most, lambda w: verified([(row, [(w, 2, 0)])], JOINT, 20, source, []), 0)


@pytest.mark.parametrize("image", range(3))
def test_a_later_child_is_an_image_of_its_point(image):
    """The map reads the first child's state 0 and the second child's state 1."""
    most = floor(moved(CYCLIC[image], coordinates(SOURCE[1]))[1] * 16)
    channel = [[0, 1] + [0] * 7] * 3
    holds_up_to(most, lambda w: verified([((0, 3 + image), [(w, 2, 0)])], channel), 0)


def test_split_adds_the_shares_and_rounds_down():
    split = verified([([2], [(3, 0, 0), (5, 0, 1), (1, 1, 0)]), ([0], [(7, 1, 2)])], ONES)
    assert split(101, 1000, 11) == [8 * 11 // 16, (11 + 707) // 16, 0]
    assert verified([([0], [(2, 1, 0)])], ONES, bits=0)(5, 5, 5) == [0, 10, 0]


def test_split_multiplies_the_weights_of_the_children_and_shares_them_among_images():
    channel, weights = [[99] * 27] * 3, (UNIT // 2, UNIT // 4, 15)
    rows = [((0, 1, 1), [(8, 0, 0)]), ((1, 0, 2), [(16, 2, 0)])]
    assert verified(rows, channel, group=[])(*weights) == [UNIT // 64, 0, 1]
    rows = [((0, 4, 5), [(8, 0, 0)])]
    assert verified(rows, channel)(*weights) == [UNIT // (64 * 9), 0, 0]


@pytest.mark.parametrize(
    ("rows", "channel", "children", "reason"),
    [
        ([([1], [(1, 0, 0)]), ([1], [(1, 1, 0)])], DRIFT, 0, "has two rows for one point"),
        ([([2], [(1, 0, 0)]), ([-1], [(1, 0, 0)])], DRIFT, 0, "has a negative index"),
        ([([0, 8], [(1, 0, 0)]), ([0, -1], [(1, 0, 0)])], [[1] * 9] * 3, 1, "negative index"),
        ([([2], [(17, 2, 0), (-1, 2, 0)])], DRIFT, 0, "has a negative weight"),
        ([([0, 0], [(0, 0, 0)])], DRIFT, 0, "does not fit the domains of its map"),
        ([([0], [(0, 0, 0)])], [[1] * 9] * 3, 1, "does not fit the domains of its map"),
        ([([0], [(0, 0, 0)])], JOINT, 0, "does not fit the domains of its map"),
    ],
)
def test_what_is_no_table(rows, channel, children, reason):
    with rejected(reason):
        verified(rows, channel, children=children)


def test_a_map_has_a_row_for_each_state_of_the_target():
    with pytest.raises(ValueError, match="zip"):
        verified([([0], [(0, 0, 0)])], DRIFT[:2])


@given(st.randoms(use_true_random=False))
def test_the_sparse_map_is_the_plain_one(random):
    terms = [(random.randrange(4), random.randrange(9)) for _ in range(4)]
    rows = [[(j, fmpz(x)) for j, x in terms[: random.randrange(5)]] for _ in range(5)] + [
        [(0, fmpz(1))]
    ]
    v = [random.randrange(99) for _ in range(4)]
    found = sparse(rows, 3)(list(map(fmpz, v)))
    assert found == [sum(x * v[j] for j, x in row) // 8 for row in rows]
