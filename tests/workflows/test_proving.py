"""prove, from a model to a verdict or a bound, with the method left to it."""

import math
from fractions import Fraction

import numpy as np
import pytest

from verified import BadInput, NoProof, Search, prove
from verified.core.errors import OutOfTime
from verified.methods import FORGETS, REMEMBERS
from verified.models import given_of

ISING = {"family": "ising", "degree": 2}
SIDE = [[0.6, 0.4], [0.4, 0.6]]


def matrix(rows, degree):
    return {"family": "matrix", "matrix": [row.split() for row in rows], "degree": degree}


@pytest.mark.parametrize(
    "model",
    [
        matrix(["1/2 1/2 0", "1/6 1/6 2/3", "1/3 1/3 1/3"], 4),  # nilpotent
        matrix(["0.6 0 0.4", "0.3 0.7 0", "0.3 0.7 0"], 2),  # two rows are equal
        matrix(["0.616 0.162 0.222", "0.21 0.4 0.39", "0.294 0.018 0.688"], {4: 0.5, 6: 0.5}),
        pytest.param({"family": "nae-sat", "k": 4, "degree": "poisson:15"}, marks=pytest.mark.slow),
    ],
)
def test_models_that_are_not_reversible_or_not_trees_get_a_verdict(model):
    assert prove(model).claim == FORGETS


@pytest.mark.parametrize(
    "model",
    [
        {"family": "potts", "q": 10, "lambda": 0.1, "degree": 2},
        {"family": "potts", "q": 64, "lambda": 0.6, "degree": 2},
        {"family": "colouring", "q": 8, "degree": 2},
        {"family": "f81", "pi": [0.1, 0.2, 0.3, 0.4], "lambda": 0.02, "degree": 1000},
    ],
)
def test_a_weak_channel_takes_no_search(model):
    assert prove(model, search=Search(effort=0.1)).claim == FORGETS


@pytest.mark.parametrize("claim", [FORGETS, None])
def test_a_beta_just_below_critical_forgets(claim):
    assert prove(ISING | {"beta": 0.881373}, claim).claim == FORGETS  # critical: 0.88137359


def test_a_beta_just_above_critical_remembers():
    assert prove(ISING | {"beta": 0.881374}).claim == REMEMBERS


@pytest.mark.parametrize("beta", [0.0000011, 0.4, -0.4, 6])
def test_both_ends_of_a_bound_hold_at_the_beta_given(beta):
    bound = prove(ISING | {"beta": beta}, depth=np.int64(1))
    square = math.tanh(beta) ** 2
    assert 0.98 * bound.upper <= bound.lower <= 2 * square / (1 + square) <= bound.upper
    assert given_of(bound.data) == ISING | {"beta": Fraction(str(beta))}


@pytest.mark.parametrize(
    ("lam", "depth", "measure"),
    [
        (0.00001, 1, "total-variation"),
        (0.00001, 1, "chi-square"),
        (0.5, 3, "mutual-information"),
        pytest.param(0.5, 9, "total-variation", marks=pytest.mark.slow),
    ],
)
def test_a_bound_is_within_one_per_cent(lam, depth, measure):
    bound = prove(ISING | {"lambda": lam}, depth=depth, measure=measure)
    assert 0.99 * bound.upper <= bound.lower <= bound.upper


def test_a_bound_that_runs_out_of_time_is_the_best_so_far():
    model, search = {"family": "potts", "q": 4, "lambda": 0.7, "degree": 2}, Search(60)
    search.watch = lambda _: setattr(search, "time_limit", 0)
    bound = prove(model, depth=6, search=search)
    assert bound.data == search.best and 0 < bound.lower < bound.upper
    with pytest.raises(OutOfTime, match="time limit"):
        prove(model, depth=6, time_limit=0)


@pytest.mark.slow
def test_the_side_that_the_estimate_contradicts_is_not_searched_at_length():
    search = Search()
    with pytest.raises(NoProof, match="estimate suggests reconstruction"):
        prove({"family": "colouring", "q": 4, "degree": {"poisson": 8.8}}, FORGETS, search=search)
    assert search.spent < 5


@pytest.mark.parametrize("key", ["side", "leaves"])
@pytest.mark.parametrize("claim", [None, FORGETS, REMEMBERS, "sharp-threshold"])
def test_observations_go_with_a_bound_only(key, claim):
    model = {"family": "ising"} if claim == "sharp-threshold" else ISING | {"lambda": 0.9}
    with pytest.raises(BadInput, match="bounds only"):
        prove(model | {key: SIDE}, claim)


def test_a_certificate_serves_as_its_model_and_shows_as_mathematics():
    certificate = prove(ISING | {"lambda": 0.9})
    assert prove(certificate).verdict.model == certificate.verdict.model
    assert "\\lambda" in certificate._repr_markdown_()


def test_a_chance_of_guessing_is_not_tightened_far_past_three_decimals():
    search = Search(effort=20)
    model = {"family": "potts", "q": 3, "lambda": 0.555, "degree": 3}
    bound = prove(model, depth=5, measure="guess", search=search)
    assert bound.upper - bound.lower < 0.001 and search.spent < 2


@pytest.mark.slow
def test_a_computed_matrix_on_64_states_is_proved_above_the_kesten_stigum_bound():
    matrix = 0.8 * np.eye(64) + 0.2 * np.random.default_rng(5).dirichlet(np.ones(64), 64)
    assert prove({"family": "matrix", "matrix": matrix, "degree": 2}).claim == REMEMBERS
