import decimal
from fractions import Fraction
from math import factorial

import pytest
from plain import (
    degree_of,
    edges,
    f81,
    level_of,
    matrix,
    potts_model,
    rejected,
)
from samples import EVEN, HALF
from writing import (
    CYCLIC,
    S3,
    exact,
    flint,
    fractions,
)

from checker.kernel.model import Factor, exp_bounds, forgets, generated, model_of, symmetry


def exp(x):
    with decimal.localcontext(prec=100):
        return Fraction((decimal.Decimal(x.numerator) / x.denominator).exp())


@pytest.mark.parametrize(
    ("chosen", "mean", "chances", "words"),
    [
        (0, 0, "1 0 0 0", "the 0-ary tree"),
        (2, 2, "0 0 1 0", "the 2-ary tree"),
        (1000, 1000, "0 0 0 0", "the 1000-ary tree"),
        (
            {3: "2/3", 0: "1/3"},
            2,
            "1/3 0 0 2/3",
            "children is 0 with chance 1/3, 3 with chance 2/3",
        ),
    ],
)
def test_a_finite_law(chosen, mean, chances, words):
    degree = degree_of(chosen)
    assert degree.mean == mean and degree.words.endswith(words)
    assert [exact(degree.below(4))] == fractions(chances)


@pytest.mark.parametrize("mean", [Fraction(1, 3), Fraction(7, 2)])
def test_poisson_chances_are_bounded_from_below(mean):
    degree = degree_of({"poisson": mean})
    assert degree.finite is None and degree.words == f"the Poisson({mean}) Galton-Watson tree"
    assert [len(degree.below(count)) for count in (0, 1, 5)] == [0, 1, 5]
    for k, chance in enumerate(exact(degree.below(5))):
        assert 0 < exp(-mean) * mean**k / factorial(k) - chance < Fraction(1, 10**30)


@pytest.mark.parametrize("x", fractions("0 1/1000 1/2 1 3/2 3 7 255 4000 -1/2 -1 -255")[0], ids=str)
def test_exp_bounds(x):
    low, high = exact(exp_bounds(flint(x)))
    assert low <= exp(x) <= high <= low * (1 + Fraction(1, 10**32))


@pytest.mark.parametrize("side", [-1, 1])
def test_exp_bounds_does_not_lean_on_its_rounding(side):
    """e^x is within a hair of 2, which rounding leaves alone."""
    with decimal.localcontext(prec=100):
        x = Fraction(decimal.Decimal(2).ln()) + Fraction(side, 10**80)
    low, high = exact(exp_bounds(flint(x)))
    assert low <= exp(x) <= high


POTTS = level_of(potts_model(3, "1/2", 2))
DRIFT = Factor(1, 1, matrix(fractions("1/2 1/3 1/6; 1/6 1/2 1/3; 1/3 1/6 1/2")))


def test_the_group_is_generated_and_sorted():
    assert generated([], 3) == [(0, 1, 2)]
    assert generated([(1, 0, 2)], 3) == [(0, 1, 2), (1, 0, 2)]
    assert generated([(2, 1, 0), (1, 0, 2)], 3) == S3
    assert generated(symmetry([[2, 0, 1]], [POTTS._replace(factors=[DRIFT]), POTTS]), 3) == CYCLIC


@pytest.mark.parametrize("g", [[], [1, 0], [0, 1, 1], [1, 2, 3], [0, 1, 2, 3], [0, 1, -1]])
def test_a_generator_is_a_permutation_of_the_states(g):
    with rejected("is not a permutation of the states"):
        generated([[0, 1, 2], g], 3)


@pytest.mark.parametrize(
    "change",
    [
        {"factors": [DRIFT]},
        {"factors": [*POTTS.factors, DRIFT]},
        # This factor copies to its second child the state after its parent's.
        {
            "factors": [
                Factor(
                    1,
                    2,
                    matrix([[int(b == 3 * a + (a + 1) % 3) for b in range(9)] for a in range(3)]),
                )
            ]
        },
        {"pi": flint(["1/4", "1/4", "1/2"])},
    ],
)
def test_a_generator_preserves_every_part_of_every_level(change):
    with rejected(r"^\[0, 2, 1\] is not a symmetry of the model"):
        symmetry([[0, 1, 2], [0, 2, 1]], [POTTS, POTTS._replace(**change)])


def test_a_symmetry_needs_parent_and_child_on_one_domain():
    with rejected("is not a symmetry of the model"):
        symmetry([[0, 1, 2]], [POTTS._replace(factors=[Factor(1, 1, matrix([["1/4"] * 4] * 3))])])


NOISE, FLIP = fractions("3/4 1/4; 1/4 3/4"), fractions("0 1; 1 0")
HARD_CORE = [(1, fractions("2/3 1/3; 1 0"))]
DAMPED = "with each channel M replaced by t M + (1 - t) 1 pi^T, for every t in [0, 1]"


@pytest.mark.parametrize(
    ("data", "reason"),
    [
        (potts_model(2, HALF, {"poisson": 0}), "the mean of a Poisson law must be positive"),
        (potts_model(2, HALF, {2: HALF}), "the chances of the degrees"),
        (potts_model(2, HALF, {1: -1, 2: 2}), "the chances of the degrees"),
        (edges([(1, [[1]])], 2), "pi must be a positive law"),
        (edges([(1, NOISE)], 2, [1, 1]), "pi must be a positive law"),
        (edges([(1, [[1, 0], [0, 1]])], 2, [1, 0]), "pi must be a positive law"),
        (edges([(HALF, NOISE)], 2), "the channels' chances must be a law"),
        (edges([(2, NOISE), (-1, FLIP)], 2), "the channels' chances must be a law"),
        (potts_model(2, 2, 2), "each row of a channel must be a law"),
        (edges([(1, fractions("1 1/2; 0 1/2"))], 2), "each row of a channel must be a law"),
        (f81(["1/4", "3/4"], -HALF, 2), "each row of a channel must be a law"),  # one row is
        (edges([(HALF, NOISE), (HALF, HARD_CORE[0][1])], 2), "a channel does not preserve pi"),
    ],
)
def test_what_is_no_model(data, reason):
    with rejected(reason):
        model_of(data)


@pytest.mark.parametrize(
    ("data", "words"),
    [
        (
            potts_model(3, "-1/4", {"poisson": 2}),
            "the 3-state Potts model with lambda = -1/4 on the Poisson(2) Galton-Watson tree, and"
            " for every lambda in [-1/4, 0], and for every smaller mean",
        ),
        (
            f81(["1/4", "3/4"], HALF, 2, family="colouring"),
            "the F81 channel with pi = (1/4, 3/4) and lambda = 1/2 on the 2-ary tree, and for every"
            " lambda in [0, 1/2]",
        ),
        (
            f81(EVEN, HALF, 2),
            "the F81 channel with pi = (1/2, 1/2) and lambda = 1/2 on the 2-ary tree, and for every"
            " lambda in [0, 1/2]",
        ),
        (
            edges([(1, exact(DRIFT.matrix))], 2, family="potts"),
            "the channel M = ((1/2, 1/3, 1/6), (1/6, 1/2, 1/3), (1/3, 1/6, 1/2)) with pi = (1/3,"
            f" 1/3, 1/3) on the 2-ary tree, and {DAMPED}",
        ),
        (
            edges([("1/3", NOISE), ("2/3", FLIP)], 2, family="potts"),
            "edges that carry, in the observer's sight, M = ((3/4, 1/4), (1/4, 3/4)) with chance"
            " 1/3 or M = ((0, 1), (1, 0)) with chance 2/3, with pi = (1/2, 1/2), on the 2-ary tree,"
            f" and {DAMPED}",
        ),
        (
            edges([(1, fractions("3/4 1/4; 1 0"))], 3, ["4/5", "1/5"], "hard-core"),
            "the hard-core channel with w = 1/3 (fugacity w (1 + w)^d, about 0.790123) on the 3-ary"
            f" tree, and {DAMPED}",
        ),
    ],
)
def test_the_sentence_states_the_model_whatever_family_is_named(data, words):
    assert forgets(model_of(data)) == f"Non-reconstruction holds for {words}."


@pytest.mark.parametrize(
    "data",
    [
        edges(HARD_CORE, {1: HALF, 3: HALF}, ["3/4", "1/4"], "hard-core"),
        edges(HARD_CORE, {"poisson": 2}, ["3/4", "1/4"], "hard-core"),
        edges(HARD_CORE, 2, ["3/4", "1/4"], "matrix"),
        edges([(1, NOISE)], 2, family="hard-core"),
        edges([(1, FLIP)], 2, family="hard-core"),
    ],
)
def test_hard_core_is_named_only_on_request_and_where_it_has_a_fugacity(data):
    assert model_of(data).words.startswith("the channel M = ")
