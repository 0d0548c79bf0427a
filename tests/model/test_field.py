"""A field's broadcast has the field's law, and is the one that the checker derives."""

from fractions import Fraction as F
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

from checker.errors import Failure
from checker.formats.model import read_model
from checker.kernel import Rejected
from checker.reader import read
from verified import BadInput, load_model
from verified.core.certificate import render

HARD_CORE = [[1, 2], [1, 0]]


def field(*levels):
    return load_model({"family": "field", "levels": list(levels)})


def rows(matrix):
    return matrix if isinstance(matrix, tuple) else matrix.tolist()


def unrolled(runs):
    return [
        (
            list(map(str, level.pi)),
            level.child_states,
            [
                (str(f.probability), f.children, [list(map(str, row)) for row in rows(f.matrix)])
                for f in level.factors
            ],
        )
        for level, repeats in runs
        for _ in range(repeats)
    ]


def by_the_checker(model, depth):
    _, theirs = read_model(read(render(model.mapping, "bound", "survey", {}))["model"], depth)
    return [(level, depth if theirs.steady else 1) for level in theirs.levels]


@st.composite
def fields(draw):
    states = draw(st.lists(st.integers(1, 3), min_size=2, max_size=4))
    levels = []
    for above, below in zip(states, states[1:], strict=False):
        children = draw(st.integers(1, 2))
        row = st.lists(st.integers(0, 3), min_size=below**children, max_size=below**children)
        potential = draw(st.lists(row, min_size=above, max_size=above))
        degree = draw(st.sampled_from([1, 2, 2, 3, {1: 0.5, 2: 0.5}, {"poisson": 2}]))
        levels.append({"degree": degree, "children": children, "potential": potential})
    return field(*levels), len(levels) + draw(st.integers(0, 2))


@given(fields())
def test_the_checker_derives_the_same_levels_or_also_refuses(drawn):
    model, depth = drawn
    try:
        expected = unrolled(by_the_checker(model, depth))
    except (Failure, Rejected):
        with pytest.raises(BadInput):
            model.levels(depth)
    else:
        assert unrolled(model.levels(depth)) == expected


@pytest.mark.parametrize("family", ["nae-sat", "hypergraph-colouring"])
def test_named_fields(family):
    model = load_model({"family": family, "k": 3, "degree": {"poisson": 2}})
    assert unrolled(model.levels(9)) == unrolled(by_the_checker(model, 9))
    factors = model.levels(1)[0][0].factors
    third = F(1, 3)
    assert factors[0].matrix == ((0, third, third, third), (third, third, third, 0))
    assert len(factors) == 1 and model.level.group == [(0, 1), (1, 0)]


@pytest.mark.parametrize(("k", "order"), [(3, 1), (4, 2)])
def test_xorsat_hides_the_parent_from_each_child(k, order):
    level = load_model({"family": "xorsat", "k": k, "degree": 2}, "reconstruction").level
    assert level.channels == ((1, ((F(1, 2),) * 2,) * 2),) * (k - 1) and not level.edges
    allowed = [bits for bits, p in enumerate(level.factors[0].matrix[1]) if p]
    assert allowed == [bits for bits in range(2 ** (k - 1)) if bits.bit_count() % 2]
    assert len(level.group) == order


def test_each_child_has_its_own_channel():
    copy_the_first = field({"degree": 2, "children": 2, "potential": [[1, 1, 0, 0], [0, 0, 1, 1]]})
    assert [matrix[0] for _, matrix in copy_the_first.level.channels] == [(1, 0), (0.5, 0.5)]


CLAUSES = [[[0, 1, 1, 1], [1, 1, 1, 1]], [[1, 1, 1, 1], [0, 1, 1, 1]]]
THREE_SAT = [{"probability": 0.5, "children": 2, "potential": rows} for rows in CLAUSES]


@pytest.mark.parametrize(
    ("levels", "cause"),
    [
        ([{"degree": {"poisson": 4}, "factors": THREE_SAT}], "depends on the random tree"),
        ([{"degree": 2, "potential": HARD_CORE}], "changes with depth"),
        ([{"degree": 2, "potential": [[1, 2], [1, 2]]}], "changes with depth"),
        ([{"degree": 2, "potential": [[2, 1], [1, 2]]}] * 2, "differs from level to level"),
    ],
)
def test_only_a_hypertree_has_a_side(levels, cause):
    with pytest.raises(BadInput, match=cause):
        load_model(field(*levels), "non-reconstruction")


def test_the_root_marginal_is_that_of_the_gibbs_measure():
    weights = [0, 0]
    for spins in product((0, 1), repeat=7):
        weight = 1
        for child in range(1, 7):
            weight *= HARD_CORE[spins[(child - 1) // 2]][spins[child]]
        weights[spins[0]] += weight
    root = field({"degree": 2, "potential": HARD_CORE}).levels(2)[-1][0]
    assert root.pi == tuple(F(weight, sum(weights)) for weight in weights)


def test_a_marginal_that_depends_on_the_tree_is_refused():
    with pytest.raises(BadInput, match="depends on the random tree, through how many branches"):
        field({"degree": {"poisson": 2}, "potential": HARD_CORE}).levels(2)
    tilted = [{"probability": 0.5, "potential": [[a, 0], [0, b]]} for a, b in [(9, 1), (1, 9)]]
    with pytest.raises(BadInput, match="depends on the random tree, through which factors"):
        field({"degree": 2, "factors": tilted}).levels(1)


@pytest.mark.parametrize(
    ("levels", "depth", "cause"),
    [
        ([{"degree": 2, "potential": [[0, 0], [0, 0]]}], 1, "no configuration of positive weight"),
        ([{"degree": 0, "potential": HARD_CORE}], 1, "no vertex at level 1 has a child"),
        ([{"degree": 2, "potential": [[1, -1]]}], 1, "entry 2 of row 1 of the potential"),
        ([{"degree": 2, "potential": [[1, 1, 1]], "children": 2}], 1, "3 columns"),
        ([{"degree": 2, "potential": [[1, 1, 1]] * 2}] * 2, 2, "give a child 3 states"),
        ([{"degree": 2, "potential": [[1, 1, 1]] * 2}], 2, "its last level cannot repeat"),
        ([{"degree": 2, "potential": HARD_CORE}] * 2, 1, "must be from 2 to 1000"),
        ([{"degree": 3, "potential": HARD_CORE}], 100, "ask for a smaller depth"),
    ],
)
def test_a_bad_field_is_refused_by_name(levels, depth, cause):
    with pytest.raises(BadInput, match=cause):
        field(*levels).levels(depth)
