"""Non-reconstruction by surveys: what must be proved, and what never may be."""

from fractions import Fraction

import pytest
import yaml
from editing import ROOT

from verified import BadInput, NoProof, Search, load_model, prove
from verified.core.errors import OutOfTime
from verified.methods.survey import closing, forgetting


def potts(lam, degree, q=3):
    return {"family": "potts", "q": q, "lambda": lam, "degree": degree}


def colouring(q, degree):
    return {"family": "colouring", "q": q, "degree": degree}


def f81(pi, lam, degree):
    return {"family": "f81", "pi": pi, "lambda": lam, "degree": degree}


def slow(*values):
    return pytest.param(*values, marks=pytest.mark.slow)


@pytest.mark.parametrize(
    ("name", "published"),
    [
        ("potts_d2", "0.02939"),
        ("potts_d3", "0.04457"),
        ("potts_d2_d3", "0.04057"),
        ("colouring_q3_d3", "0.00038"),
    ],
)
def test_theorem_12(name, published):
    path = ROOT / "certificates" / f"{name}.yaml"
    for data in (path.read_bytes(), prove(path, method="survey").data):
        rule = yaml.load(data, yaml.CBaseLoader)["closing"]
        assert Fraction(rule["x*"]) <= Fraction(published)
        assert len(rule["polynomial"]) == (3 if name == "potts_d2" else 4)
        assert name != "potts_d3" or len(data) < 50_000


@pytest.mark.parametrize(
    "model",
    [
        potts("-0.3", {0: "1/4", 1: "1/4", 9: "1/2"}),
        potts("0.45", {"poisson": 4}),
        potts("0.07", {"poisson": 100}),
        potts("0.9", 1),
        potts("0.5", 0),
        potts(0, 3),
        potts("0.65", 2, q=4),
        {"family": "hard-core", "w": "49/50", "degree": 4},
        {"family": "spin-glass", "lambda": "0.68", "ferromagnetic": "0.3", "degree": 2},
        {"family": "matrix", "matrix": [[0.6, 0.4, 0], [0, 0.7, 0.3], [0.5, 0, 0.5]], "degree": 2},
        f81([0.2, 0.22, 0.28, 0.3], "0.6", 2),
        f81([0.05, 0.95], "0.07", 100),
        slow(colouring(4, 7)),
        slow(f81([0.1, 0.2, 0.3, 0.4], "0.67", 2)),
    ],
    ids=str,
)
def test_a_survey_proves(model):
    assert prove(model, method="survey").theorem.startswith("Non-reconstruction holds")


RECONSTRUCTIBLE = [
    colouring(4, 8),
    colouring(5, 13),
    potts("-0.312", 10, q=4),
    f81([0.1, 0.9], "0.703", 2),
]


@pytest.mark.parametrize("model", RECONSTRUCTIBLE, ids=str)
def test_a_model_that_reconstructs_is_never_proved(model):
    with pytest.raises(NoProof, match="chi-square is at most .* the proof needs"):
        forgetting.prove_forgetting(load_model(model), Search(effort=0.3))


@pytest.mark.slow
@pytest.mark.parametrize("model", RECONSTRUCTIBLE, ids=str)
def test_nor_by_any_method(model):
    with pytest.raises(NoProof):
        prove(model, "non-reconstruction")


def test_a_producer_that_overstates_the_basin_is_caught(monkeypatch):
    monkeypatch.setattr(closing.Closing, "goal", 3.0)
    with pytest.raises(NoProof, match="the checker found the certificate rejected"):
        prove(f81([0.1, 0.9], "0.703", 2), method="survey")


@pytest.mark.parametrize("method", [None, "survey", "cone"])
def test_nothing_above_kesten_stigum_is_proved(method):
    with pytest.raises(NoProof, match="above the Kesten-Stigum bound"):
        prove(potts("0.7072", 2), "non-reconstruction", method=method)


def test_a_rule_that_cannot_close_says_so_at_once():
    """At the Kesten-Stigum bound no level contracts."""
    with pytest.raises(NoProof, match="no survey can close"):
        prove(potts("0.5", 4), method="survey")


def test_the_same_model_gives_the_same_bytes():
    first, second = (prove(potts("0.55", 3), method="survey") for _ in range(2))
    assert first.data == second.data


def test_the_time_limit_says_how_far_the_search_got():
    with pytest.raises(OutOfTime, match="time limit"):
        prove(potts("0.7071", 2), method="survey", time_limit=0.2)


@pytest.mark.parametrize(
    ("model", "claim", "method"),
    [
        (colouring(4, 7), "non-reconstruction", "survey"),
        (potts("0.7071", 2), "non-reconstruction", "cone"),
        ({"family": "hard-core", "w": 1, "degree": 4}, "non-reconstruction", "potentials"),
        (potts("0.7072", 2), "reconstruction", "kesten-stigum"),
        slow(f81([0.1, 0.9], "0.703", 2), "reconstruction", "moments"),
        slow(colouring(5, 14), "reconstruction", "merge"),
    ],
    ids=str,
)
def test_prove_chooses_the_side_and_the_method(model, claim, method):
    verdict = prove(model).verdict
    assert (verdict.claim, verdict.method) == (claim, method)


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ({"claim": "bound"}, "needs a depth"),
        ({"depth": 0}, "needs a depth"),
        ({"claim": "reconstruction", "depth": 3}, "with the claim 'bound' only"),
        ({"claim": "reconstruction", "method": "survey"}, "does not prove reconstruction"),
        ({"claim": "true"}, "unknown claim"),
        ({"depth": 1, "measure": "entropy"}, "unknown measure"),
    ],
)
def test_options_that_disagree_are_named(options, cause):
    with pytest.raises(BadInput, match=cause):
        prove(potts("0.5", 2), **options)
