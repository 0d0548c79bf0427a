"""What the kernel asks of a field, and the sentence that states it."""

from itertools import product

import pytest
from plain import (
    field,
    hypertree,
    rejected,
)
from samples import HALF, NOT_EQUAL

from checker.kernel.model import forgets, model_of

SKEW, ISING = [[2, 1], [1, 1]], [[2, 1], [1, 2]]


def words(potential, children, states=2):
    return model_of(field(states, (3, [(1, children, potential)])), 1).words


def agreeing(q, a, b):
    return [[b if len({s, *t}) > 1 else a for t in product(range(q), repeat=2)] for s in range(q)]


@pytest.mark.parametrize(
    ("potential", "q", "name"),
    [
        (
            agreeing(2, 0, 1),
            2,
            "with 2 states, of weight 0 if all agree and 1 if not"
            " (hypergraph colouring, or NAE-SAT)",
        ),
        (
            agreeing(3, 0, 2),
            3,
            "with 3 states, of weight 0 if all agree and 2 if not (hypergraph colouring)",
        ),
        (
            agreeing(2, 5, 2),
            2,
            "with 2 states, of weight 5 if all agree and 2 if not (block model)",
        ),
        ([[1, 0, 0, 1], [0, 1, 1, 0]], 2, "that makes their sum even (XORSAT)"),
        ([[0, 1, 1, 0], [1, 0, 0, 1]], 2, "with potential ((0, 1, 1, 0), (1, 0, 0, 1))"),
        ([[0, 1, 1, 1], [1, 1, 1, 1]], 2, "with potential ((0, 1, 1, 1), (1, 1, 1, 1))"),
        ([[1, 1, 1, 1]], 2, "with potential ((1, 1, 1, 1))"),
    ],
)
def test_a_factor_is_named_only_if_it_is_the_named_one(potential, q, name):
    assert words(potential, 2, q) == (
        "the random field, free at its last generation, on the 3-ary tree, each branch being a"
        f" factor on 3 variables {name}"
    )


def test_a_potential_between_different_domains_is_printed():
    assert words([[1, 2, 2, 2], [2, 2, 2, 1]], 1, 4).endswith("((1, 2, 2, 2), (2, 2, 2, 1))")
    parity = [[1 - (a + b) % 2 for b in range(3)] for a in range(3)]
    assert words(parity, 1, 3).endswith("((1, 0, 1), (0, 1, 0), (1, 0, 1))")


def test_the_words_state_every_level_and_every_factor():
    top = ({"poisson": 2}, [("1/3", 1, [[1, 0], [1, 0]]), ("2/3", 1, [[0, 3], [0, 3]])])
    assert model_of(field(2, top, (2, [(1, 1, SKEW)])), 2).words == (
        "the random field, free at its last generation, on the Poisson(2) Galton-Watson tree, each"
        " branch being with chance 1/3 a factor on 2 variables with potential ((1, 0), (1, 0)) or"
        " with chance 2/3 a factor on 2 variables with potential ((0, 3), (0, 3)); below it, on the"
        " 2-ary tree, each branch being a factor on 2 variables with potential ((2, 1), (1, 1));"
        " and so on, as on that last tree"
    )


def test_a_hypertree_claims_smaller_means_but_no_range_of_noise():
    model = model_of(hypertree([(1, 2, NOT_EQUAL)], {"poisson": 4}))
    assert model.steady and not model.edges and model.lam is None
    assert (
        forgets(model) == f"Non-reconstruction holds for {model.words}, and for every smaller mean."
    )


@pytest.mark.parametrize(
    "data",
    [
        field(2, (2, [(1, 1, SKEW)])),
        field(2, (2, [(1, 1, ISING)]), (3, [(1, 1, ISING)])),
        field(1, (2, [(1, 1, [[1]])])),
        field(2, (1, [(1, 1, [[0, 2], [1, 0]])])),
    ],
    ids=["the marginal changes", "two levels", "one state", "the marginal alternates"],
)
def test_only_a_bound_takes_a_field_that_is_not_steady(data):
    assert not model_of(data, 3).steady and len(model_of(data, 3).levels) == 3
    with rejected("the marginal of the field is not the same at every level"):
        model_of(data)


@pytest.mark.parametrize(
    ("factors", "reason"),
    [
        ([(HALF, 1, ISING)], "the factors' chances must be a law"),
        ([(2, 1, ISING), (-1, 1, ISING)], "the factors' chances must be a law"),
        ([(1, 0, [[1], [1]])], "a factor needs a child"),
        ([(1, 1, [[2, -1], [-1, 2]])], "no negative entry"),
        ([(HALF, 1, ISING), (HALF, 1, [[2, -1], [-1, 2]])], "no negative entry"),
    ],
)
def test_what_is_no_level(factors, reason):
    with rejected(reason):
        model_of(field(2, (2, factors)), 1)
