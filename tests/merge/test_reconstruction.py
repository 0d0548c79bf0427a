"""The searches for reconstruction: what they must prove, and what they must never."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from checker.verdict import check
from verified import BadInput, NoProof, Search, load_model
from verified.core.certificate import render
from verified.core.errors import OutOfTime
from verified.methods.merge import (
    above_kesten_stigum,
    prove_by_merge,
    prove_by_moments,
    prove_kesten_stigum,
    prove_reconstruction,
)
from verified.methods.merge.plan import addition_chain


def potts(q, lam, degree):
    return {"family": "potts", "q": q, "lambda": lam, "degree": degree}


def f81(pi, lam, degree):
    return {"family": "f81", "pi": pi, "lambda": lam, "degree": degree}


def matrix(rows, degree):
    return {"family": "matrix", "matrix": rows, "degree": degree}


def colouring(q, degree):
    return {"family": "colouring", "q": q, "degree": degree}


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


@pytest.mark.parametrize(
    "given",
    [
        f81([0.1, 0.9], 0.703, 2),
        f81([0.05, 0.95], 0.088, 100),
        f81([0.02, 0.38, 0.6], 0.09, 100),  # remembers only whether the root is the rare state
        f81([0.05, 0.95], 0.49, {"poisson": 4}),
        f81([0.05, 0.95], 0.57, {0: 0.1, 1: 0.1, 3: 0.3, 4: 0.5}),
        slow(colouring(5, 13)),
        slow(potts(4, -0.312, 10)),
        slow(colouring(4, 8)),
    ],
    ids=str,
)
def test_merges_go_below_kesten_stigum(given):
    model = load_model(given)
    assert not above_kesten_stigum(model)
    certificate = prove_reconstruction(model, Search())
    assert certificate.verdict.method == "merge" and certificate.lower > 0.04


@pytest.mark.parametrize(
    "given",
    [
        matrix([[0.9, 0.05, 0.05], [0.05, 0.6, 0.35], [0.05, 0.6, 0.35]], 3),
        matrix(
            [
                [0.5, 0.5, 0, 0],
                [0.475] * 2 + [0.025] * 2,
                [0, 0, 0.5, 0.5],
                [0.025] * 2 + [0.475] * 2,
            ],
            2,
        ),
        matrix([[0, 1, 0], [0, 0, 1], [1, 0, 0]], {0: 0.3, 2: 0.7}),
        matrix([[0.1, 0.9, 0], [0, 0.1, 0.9], [0.9, 0, 0.1]], 2),
        {"family": "hard-core", "w": 3, "degree": 2},
        {"family": "spin-glass", "lambda": 0.6, "ferromagnetic": 0.5, "degree": 3},
    ],
    ids=["equal rows", "rank 2", "periodic", "cyclic", "hard-core", "spin glass"],
)
def test_both_methods_take_awkward_channels(given):
    model = load_model(given)
    assert prove_by_merge(model, Search()).lower > 0
    assert "cited" in prove_kesten_stigum(model, Search()).theorem


def test_moments_reach_the_weak_jump_of_five_states():
    model = load_model(potts(5, "0.7066", 2))
    assert not above_kesten_stigum(model)
    assert prove_reconstruction(model, Search()).verdict.method == "moments"


@pytest.mark.parametrize(
    "given",
    [
        colouring(4, 7),
        colouring(3, 1),
        potts(2, 0.49, 4),
        potts(3, 0.69, 2),
        potts(3, 0, 5),
        potts(3, 0.9, 0),
        f81([0.1, 0.9], 0.69, 2),
        slow(potts(2, 0.5, 4)),
        slow(potts(2, 0.5, {"poisson": 4})),
        slow(potts(3, 0.5, 4)),
    ],
    ids=str,
)
@pytest.mark.parametrize("method", [prove_by_merge, prove_by_moments, prove_kesten_stigum])
def test_a_model_that_forgets_is_never_proved(given, method):
    with pytest.raises(NoProof):
        method(load_model(given), Search(time_limit=8))


@pytest.mark.parametrize(
    ("method", "proved", "false"),
    [
        (prove_by_merge, potts(2, 0.52, 4), potts(2, 0.5, 4)),
        (prove_by_merge, potts(3, 0.55, 4), potts(3, 0.5, 4)),
        (prove_by_merge, colouring(4, 10), colouring(4, 7)),
        (prove_by_moments, potts(2, 0.501, 4), potts(2, 0.5, 4)),
        (prove_by_moments, potts(3, 0.501, 4), potts(3, 0.5, 4)),
    ],
)
def test_a_proof_does_not_carry_over_to_a_model_that_forgets(method, proved, false):
    data = method(load_model(proved), Search()).data
    opening = render(load_model(false).mapping, "", "", {}).partition(b"claim:")[0]
    assert check(opening + data[data.index(b"claim:") :]).status == "rejected"


def test_the_same_model_gives_the_same_bytes():
    first, second = (prove_by_merge(load_model(colouring(3, 6)), Search()) for _ in range(2))
    assert first.data == second.data


def test_the_time_limit_stops_the_search():
    with pytest.raises(OutOfTime):
        prove_reconstruction(load_model(colouring(4, 8)), Search(time_limit=0.05))


@given(st.integers(2, 4), st.integers(1, 30), st.randoms(use_true_random=False))
def test_kesten_stigum_agrees_with_the_eigenvalues(q, degree, random):
    rows = [[random.choice([0, 1, 2, 9]) for _ in range(q)] for _ in range(q)]
    assume(all(map(sum, rows)))
    rows = [[Fraction(x, sum(row)) for x in row] for row in rows]
    try:
        model = load_model(matrix(rows, degree))
    except BadInput:
        assume(False)
    strength = degree * np.sort(np.abs(np.linalg.eigvals(np.array(rows, float))))[-2] ** 2
    assume(abs(strength - 1) > 1e-4)
    assert above_kesten_stigum(model) == (strength > 1)


@pytest.mark.parametrize(("mean", "above"), [(4, False), (4 + Fraction(1, 10**50), True)])
def test_kesten_stigum_is_exact_at_the_bound(mean, above):
    cyclic = matrix([[0.5, 0.5, 0], [0, 0.5, 0.5], [0.5, 0, 0.5]], {"poisson": mean})
    for model in (cyclic, potts(3, -0.5, {"poisson": mean})):
        assert above_kesten_stigum(load_model(model)) == above


@given(st.sets(st.integers(1, 1000), max_size=30))
def test_an_addition_chain_makes_each_degree_once(degrees):
    made = {1}
    for i, j in addition_chain(sorted(degrees)):
        assert {i, j} <= made and i + j not in made
        made.add(i + j)
    assert degrees <= made
