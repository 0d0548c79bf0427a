from fractions import Fraction

import oracle
import pytest
from editing import edited, fails, fixture, verifies
from writing import S3, lossless, text

POTTS = fixture("survey-potts.yaml")
CLOSING = POTTS[POTTS.index("  rule:") : POTTS.index("symmetry:")]


def test_the_theorem():
    theorem = verifies(edited(POTTS, "bound: 11/100", "bound: 1/9"))
    assert theorem.sentence == (
        "Non-reconstruction holds for the 3-state Potts model with lambda = 1/4 on the 2-ary tree,"
        " and for every lambda in [0, 1/4]. At every depth n >= 2,"
        " chi-square <= 0.111112 * C^(n - 2), where C = 1/4."
    )
    assert [line.split(":")[0] for line in theorem.account] == ["Identities", "Mass", "Contraction"]
    assert theorem.lower is theorem.upper is None
    assert len(list(theorem.explanation)) == 6


@pytest.mark.parametrize(
    ("model", "others"),
    [
        ({"family": "potts", "q": 3, "lambda": "-1/2"}, "and for every lambda in [-1/2, 0]."),
        ({"family": "colouring", "q": 3}, "and for every lambda in [-1/2, 0]."),
        (
            {"family": "matrix", "matrix": oracle.potts(3, Fraction(-1, 2))},
            "and with each channel M replaced by t M + (1 - t) 1 pi^T, for every t in [0, 1].",
        ),
    ],
)
def test_the_range_of_models_that_follow(model, others):
    survey = lossless([([(1, 1, oracle.potts(3, Fraction(-1, 2)))], {1: 1})] * 2, S3)
    survey["phases"][-1]["bound"] = "1/7"
    opening = {"format": 1, "model": model | {"degree": 1}, "claim": "non-reconstruction"}
    closing = {"rule": "channel", "s^2": "1/4", "basin": "1/7", "C": "1/4"}
    theorem = verifies(text(opening | {"method": "survey", "closing": closing} | survey))
    assert others in theorem.sentence


@pytest.mark.parametrize(
    ("old", "new", "status", "reason"),
    [
        ("bound: 11/100", "bound: 1/10", "rejected", "at depth 2 chi-square"),
        ("bound: 11/100", "bound: 31/100", "rejected", "the survey does not reach x*"),
        ("closing:\n" + CLOSING, "", "malformed", "the key 'closing' is missing"),
        ("closing:", "depth: 2\nclosing:", "malformed", "unknown key 'depth'"),
        ("family: potts", "family: field", "malformed", "unknown key 'q'"),
    ],
)
def test_the_survey_and_the_closing_rule_must_meet(old, new, status, reason):
    fails(edited(POTTS, old, new), status, reason)
