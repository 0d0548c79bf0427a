"""The searches for reconstruction: what they must prove, and what they must never."""

from fractions import Fraction
from functools import partial

import numpy as np
import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from checker.verdict import check
from verified import BadInput, NoProof, Search, load_model, prove
from verified.core.certificate import render
from verified.core.errors import OutOfEffort
from verified.methods.kesten_stigum import above_kesten_stigum, prove_kesten_stigum
from verified.methods.merge.descent import prove_by_merge
from verified.methods.moments.steady import prove_by_moments


def potts(q, lam, degree):
    return {"family": "potts", "q": q, "lambda": lam, "degree": degree}


def f81(pi, lam, degree):
    return {"family": "f81", "pi": pi, "lambda": lam, "degree": degree}


def matrix(rows, degree):
    return {"family": "matrix", "matrix": rows, "degree": degree}


def colouring(q, degree):
    return {"family": "colouring", "q": q, "degree": degree}


def hypertree(family, k, degree):
    return {"family": family, "k": k, "degree": degree}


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
        hypertree("xorsat", 3, {"poisson": 2.46}),
        hypertree("hypergraph-colouring", 5, 47),
        slow(hypertree("hypergraph-colouring", 6, 108)),
        slow(hypertree("nae-sat", 5, {"poisson": 47.8})),
        slow(colouring(5, 13)),
        slow(potts(4, -0.312, 10)),
        slow(colouring(4, 8)),
    ],
    ids=str,
)
def test_merges_go_below_kesten_stigum(given):
    model = load_model(given)
    assert not above_kesten_stigum(model)
    certificate = prove_by_merge(model, Search())
    assert certificate.lower > 0.04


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
    assert "Kesten-Stigum" in prove_kesten_stigum(model, Search()).theorem


@pytest.mark.parametrize(
    "given",
    [
        potts(5, "0.7066", 2),
        potts(7, 0.499, {"poisson": 4}),
        potts(10, 0.7, 2),  # needs more features than states
        f81([0.1, 0.9], "0.70065", 2),
        f81([0.05, 0.95], 0.57, {0: 0.1, 1: 0.1, 3: 0.3, 4: 0.5}),
        f81([0.05, 0.95], 0.098, {"poisson": 100}),
    ],
    ids=str,
)
def test_moments_reach_weak_jumps_on_any_tree(given):
    model = load_model(given)
    assert not above_kesten_stigum(model)
    assert prove_by_moments(model, Search()).lower > 0


def test_moments_refuse_states_that_no_leaves_tell_apart():
    twin = ["7/16", "1/8", "7/16"]
    with pytest.raises(NoProof, match="singular"):
        prove_by_moments(load_model(matrix([[0, 0, 1], twin, twin], 8)), Search())


@pytest.mark.parametrize(
    "given",
    [
        hypertree("xorsat", 3, {"poisson": 2.45}),
        hypertree("hypergraph-colouring", 5, 46),
        slow(hypertree("hypergraph-colouring", 6, 107)),
        slow(hypertree("nae-sat", 5, {"poisson": 46.8})),
        slow(hypertree("nae-sat", 4, {"poisson": 16.1})),
    ],
    ids=str,
)
def test_a_hypertree_that_forgets_is_never_proved(given):
    with pytest.raises(NoProof, match="still falls|effort"):
        prove_by_merge(load_model(given), Search(effort=1))
    assert not above_kesten_stigum(load_model(given))


@pytest.mark.parametrize(
    "given",
    [
        slow(colouring(4, 7)),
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
        method(load_model(given), Search(effort=2))


@pytest.mark.parametrize(
    ("method", "proved", "false"),
    [
        (prove_by_merge, potts(2, 0.52, 4), potts(2, 0.5, 4)),
        (prove_by_merge, potts(3, 0.55, 4), potts(3, 0.5, 4)),
        (prove_by_merge, colouring(4, 10), colouring(4, 7)),
        (
            prove_by_merge,
            hypertree("xorsat", 3, {"poisson": 2.46}),
            hypertree("xorsat", 3, {"poisson": 2.45}),
        ),
        (prove_by_moments, potts(3, 0.501, {"poisson": 4}), potts(3, 0.5, {"poisson": 4})),
        (prove_by_moments, potts(2, 0.501, 4), potts(2, 0.5, 4)),
        (prove_by_moments, potts(3, 0.501, 4), potts(3, 0.5, 4)),
    ],
)
def test_a_proof_does_not_carry_over_to_a_model_that_forgets(method, proved, false):
    data = method(load_model(proved), Search()).data
    opening = render(load_model(false).mapping, "", "", {}).partition(b"claim:")[0]
    assert check(opening + data[data.index(b"claim:") :]).status == "rejected"


def test_ten_states_that_remember_are_never_proved_to_forget():
    with pytest.raises(NoProof):
        prove(potts(10, 0.7, 2), "non-reconstruction", search=Search(effort=2))


def test_the_same_model_gives_the_same_bytes():
    first, second = (prove_by_merge(load_model(colouring(3, 6)), Search()) for _ in range(2))
    assert first.data == second.data


@pytest.mark.parametrize("method", [prove_by_merge, prove_by_moments])
@pytest.mark.parametrize("given", [colouring(16, 50), colouring(6, {"poisson": 17})], ids=str)
def test_work_is_counted_in_small_steps(given, method):
    search = Search(effort=0.05)
    with pytest.raises(OutOfEffort):
        method(load_model(given), search)
    assert search.spent < 0.25


@pytest.mark.slow
@given(st.integers(2, 3), st.sampled_from([2, 3, 5, 8, {"poisson": 4}]), st.data())
def test_the_two_claims_are_never_both_proved(q, degree, data):
    """The searches are run even where Kesten-Stigum would settle the model, to test them."""
    row = st.lists(st.sampled_from([0, 1, 2, 7, 20]), min_size=q, max_size=q).filter(any)
    rows = [
        [Fraction(x, sum(r)) for x in r] for r in data.draw(st.lists(row, min_size=q, max_size=q))
    ]
    try:
        model = load_model(matrix(rows, degree))
    except BadInput:
        assume(False)
    claims = set()
    for attempt in (prove_by_merge, prove_by_moments, partial(prove, claim="non-reconstruction")):
        try:
            claims.add(attempt(model, search=Search(effort=1)).claim)
        except NoProof as failure:
            assert "checker found" not in str(failure)
    assert len(claims) < 2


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
