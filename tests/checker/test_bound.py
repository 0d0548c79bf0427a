from fractions import Fraction

import oracle
import pytest
from editing import edited, fails, verifies
from flint import fmpq
from writing import (
    CYCLIC,
    bound,
    flint,
    fractions,
    lossless,
    unmerged,
)

from checker.kernel import bound as module

SLACK, TINY = Fraction(1, 2**45), Fraction(1, 2**999)
DRIFT = fractions("1/2 1/3 1/6; 1/6 1/2 1/3; 1/3 1/6 1/2")
MODEL = {"family": "matrix", "matrix": DRIFT, "degree": 1}
SURVEY = lossless([([(1, 1, DRIFT)], {1: 1})] * 2, CYCLIC)
# With two levels listed, it is not taken to be the same at every depth.
FIELD = {
    "family": "field",
    "levels": [{"degree": 1, "factors": [{"probability": 1, "children": 1, "potential": DRIFT}]}]
    * 2,
}


def closed(depth, measure, upper, model=MODEL):
    """Chi-square is at most 1/50 at depth 2, and halves at each later level."""
    phases = [SURVEY["phases"][0], SURVEY["phases"][1] | {"bound": "1/50"}]
    closing = {"rule": "channel", "s^2": "1/2", "basin": "1/50", "C": "1/2"}
    return bound(model, SURVEY | {"phases": phases, "closing": closing}, depth, measure, upper)


@pytest.mark.parametrize("model", [MODEL, FIELD], ids=["model", "field"])
@pytest.mark.parametrize("measure", oracle.MEASURES)
def test_the_upper_bound_is_just_above_the_truth(model, measure):
    atoms = oracle.experiment([(1, DRIFT)], {1: 1}, 2)
    truth = oracle.MEASURES[measure](atoms, [Fraction(1, 3)] * 3)
    assert verifies(bound(model, SURVEY, 2, measure, truth + SLACK)).upper == flint(truth + SLACK)
    fails(bound(model, SURVEY, 2, measure, truth - TINY), "rejected", "below the one proved")


@pytest.mark.parametrize(
    ("matrix", "measure", "upper"),
    [("3/4 1/4; 1/4 3/4", "guess", "3/4"), ("1/2 1/2; 1 0", "chi-square", "1/4")],
)
def test_a_survey_that_needs_no_rounding_is_tight(matrix, measure, upper):
    model = MODEL | {"matrix": fractions(matrix)}
    survey = lossless([([(1, 1, model["matrix"])], {1: 1})], [])
    slack = Fraction(measure == "chi-square", 2**250)
    verifies(bound(model, survey, 1, measure, Fraction(upper) + slack))
    fails(bound(model, survey, 1, measure, Fraction(upper) - TINY), "rejected", "below the one")


def test_the_theorem():
    theorem = verifies(edited(closed(3, "guess", "4/9"), "bound: 0", "bound: 1/3"))
    assert (theorem.lower, theorem.upper) == (fmpq(1, 3), fmpq(4, 9))
    assert theorem.sentence.startswith("For the channel M = ((1/2, 1/3, 1/6), ")
    assert (
        " at depth 3, the probability of guessing the root is at least 0.333333"
        " and at most 0.444445." in theorem.sentence
    )
    heads = [line.split(":")[0] for line in theorem.account]
    assert heads == ["Identities", "Mass", "Contraction", "Lower bound"]
    assert len(list(theorem.explanation)) == 4


def test_the_lower_bound_is_checked():
    fails(edited(closed(3, "guess", 1), "bound: 0", "bound: 2/5"), "rejected", "stated lower bound")


def test_a_survey_may_stop_short_but_not_run_past():
    assert "at depth 1000000000," in verifies(bound(MODEL, SURVEY, 10**9, "guess", 1)).sentence
    fails(bound(MODEL, SURVEY, 1, "guess", 1), "rejected", "the phases run past the root")


def test_the_survey_of_a_field_reaches_the_root_by_itself():
    fails(bound(FIELD, SURVEY, 3, "guess", 1), "rejected", "must reach the root")
    fails(closed(2, "guess", 1, FIELD), "rejected", "with no closing rule")
    assert "the random field" in verifies(bound(FIELD, SURVEY, 2, "guess", 1)).sentence


@pytest.mark.parametrize(("depth", "upper"), [(2, "1/50"), (5, "1/400"), (99, "1/800")])
def test_a_closing_rule_counts_the_levels_that_are_left(monkeypatch, depth, upper):
    monkeypatch.setattr(module, "DECAY", 4)
    verifies(closed(depth, "chi-square", upper))
    fails(closed(depth, "chi-square", Fraction(upper) - TINY), "rejected", "below the one proved")


def test_a_closing_rule_starts_from_a_bound_that_holds():
    text = closed(9, "guess", 1)
    fails(edited(text, "bound: 1/50", "bound: 1/99"), "rejected", "at depth 2 chi-square")
    fails(edited(text, "bound: 1/50", "bound: 1/49"), "rejected", "does not reach the basin")


@pytest.mark.parametrize(
    ("old", "new", "status", "reason"),
    [
        ("depth: 2", "depth: 0", "malformed", "at least 1"),
        ("depth: 2", "depth: 1000000001", "unchecked", "past the limit of 1000000000"),
        ("measure: guess", "measure: entropy", "malformed", "expected one of: chi-square"),
        ("depth: 2", "depth: 2\nnote: x", "malformed", "unknown key 'note'"),
    ],
)
def test_form_and_limits(old, new, status, reason):
    fails(edited(bound(MODEL, SURVEY, 2, "guess", 1), old, new), status, reason)


def test_a_field_has_no_level_for_a_merge_past_its_root():
    merges = unmerged([([(1, 1, DRIFT)], {1: 1})] * 3, [], 3)
    fails(bound(FIELD, SURVEY, 2, "guess", 1, 0, merges), "rejected", "one merge for each level")
