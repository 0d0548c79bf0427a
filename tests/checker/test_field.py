from itertools import groupby

import oracle
import pytest
from writing import (
    exact,
    fractions,
    node,
)

from checker.errors import Malformed, Unchecked
from checker.formats import field as module
from checker.formats.model import read_model
from checker.kernel import Rejected

SKEW, ISING = [[2, 1], [1, 1]], [[2, 1], [1, 2]]


def level(degree, *potentials, children=1):
    share = f"1/{len(potentials)}"
    factors = [{"probability": share, "children": children, "potential": p} for p in potentials]
    return {"degree": degree, "factors": factors}


def runs(depth, *levels, **keys):
    """From the leaves up, each level and how often it stands."""
    _, model = read_model(node({"family": "field", "levels": levels, **keys}), depth)
    groups = [list(run) for _, run in groupby(model.levels * depth**model.steady, id)]
    return [(run[0], len(run)) for run in groups]


@pytest.mark.parametrize(
    "levels",
    [
        [(2, SKEW), (2, SKEW)],
        [(1, [[1, 2, 3], [0, 1, 5]]), (2, [[1, 0], [1, 1], [2, 7]])],
        [(2, [[1, 2, 3], [0, 1, 5]]), (1, [[1, 4], [0, 0], [2, 7]])],
        [(1, [[1, 2], [0, 0], [3, 1]]), (3, [[1, 1], [1, 0]])],
    ],
    ids=["skew", "domains differ", "a child's state is impossible", "a root's state is impossible"],
)
def test_the_broadcast_has_the_law_of_the_field(levels):
    (lower, _), (upper, _) = runs(2, *(level(*pair) for pair in levels))
    field = broadcast = oracle.LEAF
    for (degree, potential), found in zip(levels[::-1], (lower, upper), strict=True):
        field = [(potential, field)] * degree
        broadcast = [(exact(found.factors[0].matrix), broadcast)] * degree
        assert found.degree.mean == degree
    weights = oracle.partition_vectors(field, len(levels[0][1]))
    alive = [a for a, column in enumerate(zip(*weights, strict=True)) if any(column)]
    truth = oracle.posteriors([[w[a] for a in alive] for w in weights], [1] * len(alive))
    pi = exact(upper.pi)
    assert oracle.posteriors(oracle.partition_vectors(broadcast, len(pi)), pi) == truth
    assert sum(pi) == 1 and (lower.child_states, upper.child_states) == (2, len(lower.pi))


def test_the_first_child_of_a_factor_varies_slowest():
    joint = level(1, [[0, 1, 2, 0], [1, 0, 0, 1]], children=2)
    _, (upper, _) = runs(2, joint, level(1, [[1], [2]]))
    assert exact(upper.factors) == [[1, 2, fractions("0 1/3 2/3 0; 1/5 0 0 4/5")]]
    assert [exact(upper.pi)] == fractions("6/11 5/11") and upper.child_states == 2


@pytest.mark.parametrize(("children", "states"), [(1, 16), (2, 16), (2, 3), (8, 2)])
def test_the_leaves_take_their_domain_from_the_potential(children, states):
    ((found, _),) = runs(1, level(1, [[1] * states**children] * 2, children=children))
    assert found.child_states == states


def test_levels_that_agree_form_one_run():
    assert [count for _, count in runs(1000, level(2, ISING))] == [1000]
    assert [count for _, count in runs(6, level(3, ISING), level(2, ISING))] == [5, 1]
    assert [count for _, count in runs(4, level(2, SKEW))] == [1] * 4


@pytest.mark.parametrize("degree", ["{poisson: 2}", "{0: 1/2, 3: 1/2}", "{1: 1/2, 2: 1/2}"])
def test_a_random_tree_is_allowed_only_if_the_marginal_ignores_it(degree):
    ((found, _),) = runs(1, level(degree, ISING, [[0, 5], [4, 1]]))
    assert exact(found.factors[1]) == [0.5, 1, fractions("0 1; 4/5 1/5")]
    with pytest.raises(Rejected, match="depends on the random tree"):
        runs(1, level(degree, SKEW))


def test_an_impossible_state_is_possible_with_no_children():
    potential = [[1, 1], [0, 0], [2, 0]]
    assert len(runs(1, level("{1: 1/2, 2: 1/2}", potential))[0][0].pi) == 2
    for degree in ("{poisson: 2}", "{0: 1/2, 1: 1/4, 2: 1/4}"):
        with pytest.raises(Rejected, match="depends on the random tree"):
            runs(1, level(degree, potential))


@pytest.mark.parametrize(
    ("depth", "levels", "error", "reason"),
    [
        (1, [], Malformed, "at least one level"),
        (1, [level(2, SKEW)] * 2, Malformed, "line 12: this level lies below the leaves"),
        (1, [level(2, SKEW) | {"note": 1}], Malformed, "unknown key 'note'"),
        (1, [level(2, SKEW, children=0)], Malformed, "at least 1"),
        (1, [level(2, SKEW, children=2)], Malformed, "does not fit the domains"),
        (1, [level(2, [[1] * 65] * 2)], Malformed, "does not fit the domains"),
        (1, [level(2, SKEW, [[1, 1]] * 3)], Malformed, "does not fit the domains"),
        (2, [level(2, [[1, 1]] * 3)], Malformed, "does not fit the domains"),
        (1, [level(2, [[], []])], Malformed, "a matrix needs rows"),
        (1, [level(2, [[1, 1], [2, "-1/2"]])], Malformed, "none negative"),
        (1, [level(2, [[0, 0], [0, 0]])], Rejected, "no configuration of positive weight"),
        (1, [level(2, ISING, SKEW)], Rejected, "depends on the random tree"),
        (1, [level(0, ISING)], Rejected, "depends on the random tree"),
        (1001, [level(2, ISING)], Unchecked, "the depth of a field is past the limit of 1000"),
        (1, [level(2, SKEW, children=9)], Unchecked, "past the limit of 8"),
        (2, [level(1, SKEW, children=6), level(1, [[1]] * 3)], Unchecked, "joint states"),
        (2, [level(1000, SKEW)], Unchecked, "the length of a marginal in bits"),
    ],
)
def test_what_is_no_broadcast(depth, levels, error, reason):
    with pytest.raises(error, match=reason):
        runs(depth, *levels)


def test_a_field_has_no_other_keys():
    with pytest.raises(Malformed, match="unknown key 'degree'"):
        runs(1, level(2, SKEW), degree=3)


def test_a_run_begins_once_the_marginal_settles():
    found = runs(6, level(1, [[1, 0, 0], [2, 0, 0], [0, 1, 0]]))
    assert [count for _, count in found] == [1, 1, 4]
    assert found[2][0] is not found[1][0] and [exact(found[2][0].pi)] == fractions("1/5 2/5 2/5")


def test_the_length_of_a_marginal_counts_every_state():
    assert runs(1, level(1000, [[1], [2**49]]))
    with pytest.raises(Unchecked, match="the length of a marginal in bits"):
        runs(1, level(1000, [[1], [2**50]]))


def test_the_work_of_a_marginal_that_never_settles_adds_up(monkeypatch):
    monkeypatch.setattr(module, "MAX_FIELD_WORK", 10_000)
    assert len(runs(12, level(1, SKEW))) == 12
    with pytest.raises(Unchecked, match="the work of a field's marginals"):
        runs(20, level(1, SKEW))
