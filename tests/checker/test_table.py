from fractions import Fraction
from math import floor
from operator import mul

import pytest
from checker.table import Table
from flint import fmpz
from hypothesis import given
from hypothesis import strategies as st
from writing import CYCLIC, UNIT, coordinates, flint, fractions, moved, node, skeleton, table

from checker.errors import Malformed, Rejected, Unchecked

DRIFT = fractions("1/2 1/3 1/6; 1/6 1/2 1/3; 1/3 1/6 1/2")
SOURCE, TARGET = ["1 0 0", "1 1/5 2/5", "1 1 1"], ["0 1 2", "0 2 1", "0 0 0"]
JOINT = fractions("1/8 1/2 1/8 1/4; 1/2 0 1/4 1/4; 0 0 1/2 1/2")


def read(*rows, bits=4, source=SOURCE, group=CYCLIC, **keys):
    skeletons = {
        "s": skeleton(*source, group=group),
        "t": skeleton(*TARGET, group=group, ratio="2/3"),
    }
    return Table("edge", node(table("s", "t", bits, *rows) | keys), skeletons)


def holds_up_to(most, verify, row):
    verify(most)
    with pytest.raises(Rejected, match=f"^table edge, row {row}: the weights overdraw the point$"):
        verify(most + 1)


@given(st.integers(0, 2), st.integers(0, 2), st.integers(0, 2), st.sampled_from([4, 20, 60]))
def test_a_row_holds_exactly_while_no_coordinate_is_overdrawn(i, j, g, bits):
    """Beside the term under test, 1/8 goes to the point (1, 1, 1)."""
    image = [sum(map(mul, line, coordinates(SOURCE[i]))) - Fraction(1, 8) for line in DRIFT]
    point = moved(CYCLIC[g], coordinates(TARGET[j], "2/3"))
    most = floor(min(x / y for x, y in zip(image, point, strict=True)) * 2**bits)

    def verify(w):
        rows = f"{(i + 1) % 3} = 0*0", f"{i} = {2**bits // 8}*2 + {w}*{j}.{g}"
        read(*rows, bits=bits).identities(flint(DRIFT), 1)

    holds_up_to(most, verify, i)


def test_an_equation_holds_and_an_image_left_out_is_the_point_itself():
    identity = flint(fractions("1 0 0; 0 1 0; 0 0 1"))

    def verify(w):
        read(f"0 = {w}*0", bits=0, source=["1 2/3 4/9"]).identities(identity, 1)

    holds_up_to(1, verify, 0)


@pytest.mark.parametrize("row", ["0,1", "1,0", "1,1"])
def test_a_row_for_two_children_takes_their_tensor_product(row):
    first, second = (coordinates(["1 1", "1 1/3"][int(i)]) for i in row.split(","))
    joint = [x * y for x in first for y in second]
    most = min(sum(map(mul, line, joint)) for line in JOINT)

    def verify(w):
        found = read(f"{row} = {w}*2", bits=20, source=["1 1", "1 1/3"], group=[])
        found.identities(flint(JOINT), 2)

    holds_up_to(floor(most * 2**20), verify, row)


def test_split_adds_the_shares_and_rounds_down():
    found = read("2 = 3*0 + 5*0.1 + 1*1", "0 = 7*1.2")
    assert found.split([fmpz(101), fmpz(1000), fmpz(11)]) == [8 * 11 // 16, (11 + 707) // 16, 0]


def test_split_multiplies_the_weights_of_the_children():
    found = read("0,1,1 = 8*0", "1,0,2 = 16*2")
    weights = [fmpz(UNIT // 2), fmpz(UNIT // 4), fmpz(15)]
    assert found.split(weights) == [UNIT // 64, 0, 1]


@pytest.mark.parametrize(
    ("rows", "keys", "error", "reason"),
    [
        ([], {}, Malformed, "a table has rows"),
        (["0 = 1*0", "0,1 = 1*0"], {}, Malformed, "each for the same number of points"),
        (["0 = 010*0"], {}, Malformed, "not in the expected form"),
        (["0 = -1*0"], {}, Malformed, "not in the expected form"),
        (["0 = 1*-1"], {}, Malformed, "not in the expected form"),
        (["-1 = 1*0"], {}, Malformed, "not in the expected form"),
        (["0 = 1*0" + " + 1*0" * 32], {}, Malformed, "not in the expected form"),
        (["0 = 1*0"], {"note": 1}, Malformed, "unknown key 'note'"),
        (["0 = 1*0"], {"to": "u"}, Malformed, "expected one of: s, t"),
        (["0 = 1*0"], {"bits": -1}, Malformed, "at least 0"),
        (["0 = 1*0"], {"bits": 61}, Unchecked, "past the limit of 60"),
        (["1 = 1*0", "1 = 1*1"], {}, Rejected, "table edge has two rows for one point"),
        (["0 = 1*0", "3 = 1*0"], {}, Rejected, "edge names a point or an image that does not"),
        (["0,3 = 1*0"], {}, Rejected, "does not exist"),
        (["0 = 1*0 + 1*3"], {}, Rejected, "does not exist"),
        (["0 = 1*0 + 1*0.3"], {}, Rejected, "does not exist"),
    ],
)
def test_what_is_no_table(rows, keys, error, reason):
    with pytest.raises(error, match=reason):
        read(*rows, **keys)


@pytest.mark.parametrize(
    ("row", "matrix", "children"),
    [("0,0", DRIFT, 1), ("0", DRIFT[:2], 1), ("0", JOINT, 1), ("0", [[1] * 9] * 3, 2)],
)
def test_a_table_fits_its_map(row, matrix, children):
    with pytest.raises(Rejected, match="table edge does not fit the domains of its map"):
        read(f"{row} = 0*0").identities(flint(matrix), children)


def test_a_table_serves_one_map():
    found = read("0 = 1*0")
    found.identities(flint(DRIFT), 1)
    found.identities(flint(DRIFT), 1)
    with pytest.raises(Rejected, match="table edge is used for two different maps"):
        found.identities(flint(DRIFT[::-1]), 1)


def test_the_work_is_bounded_before_any_row_is_read():
    found = read("0 = 99*0")
    found.rows = range(10**10)
    with pytest.raises(Unchecked, match="the work of table edge"):
        found.identities(flint(DRIFT), 1)


def test_split_adds_nothing_to_a_point_that_gets_no_share():
    assert read("0 = 2*1", bits=0).split([fmpz(5)] * 3) == [0, 10, 0]


def test_two_children_of_three_states_have_nine():
    found, matrix = read("0,0 = 16*2"), flint([[1] + [0] * 8] * 3)
    found.identities(matrix, 2)
    assert found.matrix == matrix
