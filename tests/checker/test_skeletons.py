import pytest
from plain import (
    rejected,
)
from writing import (
    CYCLIC,
    S3,
    block,
    node,
    points,
    table,
)

from checker.errors import Malformed, Unchecked
from checker.formats import skeletons as module
from checker.formats.skeletons import Points, Rows
from checker.kernel import Rejected

SOURCE, TARGET = ["1 0 0", "1 1/5 2/5", "1 1 1"], ["0 1 2", "0 2 1", "0 0 0"]


def skeleton(*rows, group=(), **keys):
    return Points("s", node(points(*rows, **keys)), list(group))


def read(*rows, bits=4, shape=None, **keys):
    """A table, put to use for a map of this shape."""
    ends = {"s": skeleton(*SOURCE, group=CYCLIC), "t": skeleton(*TARGET, group=CYCLIC, ratio="2/3")}
    found = Rows("edge", node(table("s", "t", bits, *rows) | keys), ends, [], 3)
    found.use(shape or (3, 3 * 3**found.children), 1, ends["s"])
    return found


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
        (points("1 " * 64 + "1"), [], Unchecked, "the number of states is past the limit of 64"),
        (points("0 9999", ratio="1/32"), [], Unchecked, "bits of a coordinate of skeleton s"),
        (points("1 0") | {"rows": 10**6 + 1}, [], Unchecked, "past the limit of 1000000"),
    ],
)
def test_what_is_no_skeleton(value, group, error, reason):
    with pytest.raises(error, match=reason):
        Points("s", node(value), group)


@pytest.mark.parametrize(
    ("name", "amount", "reason"),
    [
        ("MAX_IMAGES", 12, "the number of images of a skeleton"),
        ("MAX_COORDINATE_BITS", 6, "the length in bits of a coordinate of skeleton s"),
        ("MAX_SKELETON_BITS", 36, "the size in bits of skeleton s"),
    ],
)
@pytest.mark.parametrize(
    ("rows", "keys"), [(["1 1/5 1/7", "1 1 1"], {}), (["0 1 3", "0 0 0"], {"ratio": "2/3"})]
)
def test_the_limits_on_size(monkeypatch, rows, keys, name, amount, reason):
    monkeypatch.setattr(module, name, amount)
    assert skeleton(*rows, group=S3, **keys).images == 7
    monkeypatch.setattr(module, name, amount - 1)
    with pytest.raises(Unchecked, match=reason):
        skeleton(*rows, group=S3, **keys)


def test_a_long_common_denominator_is_seen_past_one_that_meets_the_limit(monkeypatch):
    monkeypatch.setattr(module, "MAX_COORDINATE_BITS", 3)
    with pytest.raises(Unchecked, match="the length in bits of a coordinate"):
        skeleton("1 1/5 1/7")


def test_a_field_may_leave_one_state():
    found = skeleton("1", group=[(0,)])
    assert (found.images, found.orbit((5,))) == (1, (5,))


def test_an_exponent_has_one_spelling():
    with pytest.raises(Malformed, match="not in the expected form"):
        skeleton("0 010", ratio="1/2")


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
        (["0,0.3 = 1*0"], {}, Rejected, "does not exist"),
        (["0 = 1*0", "3 = 1*0"], {}, Rejected, "edge names a point or an image that does not"),
        (["0,3 = 1*0"], {}, Rejected, "does not exist"),
        (["0 = 1*0 + 1*3"], {}, Rejected, "does not exist"),
        (["0 = 1*0 + 1*0.3"], {}, Rejected, "does not exist"),
    ],
)
def test_what_is_no_table(rows, keys, error, reason):
    with pytest.raises(error, match=reason):
        read(*rows, **keys)


@pytest.mark.parametrize(("row", "shape"), [("0,0", (3, 3)), ("0", (2, 3)), ("0", (3, 4))])
def test_a_table_fits_its_map(row, shape):
    with rejected("table edge does not fit the domains of its map"):
        read(f"{row} = 0*0", shape=shape)


def test_the_work_is_bounded_before_any_row_is_verified(monkeypatch):
    monkeypatch.setattr(module, "MAX_TABLE_WORK", 100)
    assert read("0 = 99*0").used
    with pytest.raises(Unchecked, match="the work of table edge"):
        read("0 = 99*0", "1 = 99*0", "2 = 99*0")


def test_a_row_is_read_into_indices():
    found = read("2,1.2,0 = 5*1 + 7*2.1").data()
    assert (found["sources"], found["terms"]) == ([(2, 5, 0)], [[(5, 1, 0), (7, 2, 1)]])
