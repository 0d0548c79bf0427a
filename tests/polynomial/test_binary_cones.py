"""The search for cones on two states."""

from fractions import Fraction

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import verified
from verified import BadInput, NoProof, Search, load_model
from verified.core.errors import OutOfEffort
from verified.methods.polynomial.binary_cones import cones, prove_binary_cone
from verified.polynomial import prove_sharp_threshold

EVERY_TREE = "on every Galton-Watson tree with a finite mean number d of children"


def binary(prior, **more):
    return {"family": "f81", "pi": [Fraction(prior), 1 - Fraction(prior)], **more}


def f81(prior, lam, degree):
    return binary(prior, degree=degree, **{"lambda": lam})


@pytest.mark.parametrize("prior", ["0.2113248654052", "0.215", "2/3", "0.49999999999", "1/2"])
def test_one_prior(prior):
    theorem = prove_sharp_threshold(binary(prior)).theorem
    assert f"p = {min(binary(prior)['pi'])} and" in theorem
    assert EVERY_TREE in theorem


@pytest.mark.slow
@settings(max_examples=60)
@given(st.integers(211325, 500000))
def test_any_prior_in_range(millionths):
    assert EVERY_TREE in prove_sharp_threshold(binary(Fraction(millionths, 10**6))).theorem


def test_a_long_prior_is_enclosed():
    theorem = prove_sharp_threshold(binary(Fraction(1, 3) + Fraction(1, 7**90))).theorem
    assert "3333/10000 <= p <= 1667/5000" in theorem


@pytest.mark.slow
def test_every_prior_at_once():
    certificate = verified.prove({"family": "f81", "q": 2}, "sharp-threshold")
    assert "(3 - sqrt 3)/6 <= p <= 1/2" in certificate.theorem


@pytest.mark.parametrize(
    "model",
    [
        f81("0.22", "1/2", {"poisson": 4}),
        f81("0.7", "1/2", {0: "1/2", 8: "1/2"}),
        f81("0.215", "1/30", {"poisson": 900}),
    ],
)
def test_a_model_exactly_at_the_bound(model):
    certificate = verified.prove(model, "non-reconstruction", time_limit=60)
    assert certificate.verdict.method == "binary-cone"


@pytest.mark.parametrize(
    ("model", "reason"),
    [
        (f81("0.211", "1/2", 4), "chance at least"),
        (f81("0.3", "-0.1", 4), "lambda >= 0"),
        (f81("0.3", "0.5001", 4), "above 1"),
        ({"family": "potts", "q": 3, "lambda": "0.1", "degree": 2}, "2 states"),
        ({"family": "xorsat", "k": 3, "degree": 3}, "one child"),
    ],
)
def test_models_out_of_reach(model, reason):
    with pytest.raises(NoProof, match=reason):
        prove_binary_cone(load_model(model))


def test_a_random_degree_falls_back_on_the_cone():
    assert EVERY_TREE in prove_sharp_threshold(binary("0.3", degree={"poisson": 2})).theorem


@pytest.mark.parametrize(
    ("family", "method", "error", "reason"),
    [
        (binary("0.211"), None, NoProof, "chance at least"),
        ({"family": "f81", "q": 3}, None, NoProof, "2 states"),
        (binary("0.3"), "potentials", BadInput, "needs the method 'binary-cone'"),
        (binary("0.3", **{"lambda": "1/2"}), None, BadInput, "covers every lambda"),
    ],
)
def test_families_out_of_reach(family, method, error, reason):
    with pytest.raises(error, match=reason):
        prove_sharp_threshold(family, method=method)


def test_a_search_that_cannot_succeed_ends():
    with pytest.raises(NoProof, match="no cone was found for the prior 0.02"):
        cones(Fraction(1, 50), Fraction(1, 50), Search())


def test_the_work_is_counted():
    with pytest.raises(OutOfEffort):
        prove_sharp_threshold({"family": "f81", "q": 2}, Search(effort=0.05))
