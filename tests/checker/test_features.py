"""Estimators with stated means: on the Ising census, and against brute force on random maps."""

from fractions import Fraction

import pytest
from editing import edited, fails, verifies
from flint import fmpq
from hypothesis import given
from hypothesis import strategies as st
from oracle import chi_square, experiment, potts
from plain import data_of, proved, rejected
from writing import SWAP, bound, field_of, lossless

# The mean of the spins, whose variance v goes to (v + 0.36) / 1.28, and beside it a fair coin.
SPINS = """format: 1
model: {family: potts, q: 2, lambda: 4/5, degree: 2}
claim: reconstruction
method: moments
means: [[1, 0], [-1, 0]]
variances: [[[2, 0], [0, 1]], [[2, 0], [0, 1]]]
products:
  - factors: [1, 1]
    map:
      denominator: 8
      rows: 2
      data: |
        0 5 0 5 0 0 0 0 0
        0 0 4 0 0 0 4 0 0
uses: [0, 0, 2]
...
"""


def test_the_bound_is_the_share_of_signal():
    assert verifies(SPINS).lower == fmpq(1, 3)


def test_means_that_are_missed_are_restored():
    verifies(edited(SPINS, "0 5 0 5", "3 7 0 7"))


@pytest.mark.parametrize(
    ("old", "new", "status", "reason"),
    [
        ("[[2, 0], [0, 1]]]", "[[9/7, 0], [0, 1]]]", "rejected", "makes a variance larger"),
        ("0 0 4 0 0 0 4", "0 0 6 0 0 0 6", "rejected", "makes a variance larger"),
        ("4/5", "7/10", "rejected", "makes a variance larger"),
        ("[-1, 0]]", "[1, 0]]", "rejected", "stated means are dependent"),
        ("[[1, 0], [-1, 0]]", "[[1, 0]]", "malformed", "2 rows"),
        ("0 0 4 0 0 0 4 0 0", "0 0 4", "malformed", "shape"),
        ("0 5 0 5", "0 5 -0 5", "malformed", "expected form"),
        ("denominator: 8", "denominator: 0", "malformed", "line"),
    ],
)
def test_edits_fail_for_their_reason(old, new, status, reason):
    fails(edited(SPINS, old, new), status, reason)


def stage(variance, **keys):
    return {"means": [[1], [-1]], "variances": [[[Fraction(variance)]]] * 2, **keys}


CENSUS = {"products": [{"factors": [1, 1], "map": [[0, 1, 1, 0]]}], "uses": [0, 0, 2]}
STAGES = [stage("1/100"), stage("3/10", **CENSUS), stage("13/25", **CENSUS)]
ISING = {"family": "potts", "q": 2, "lambda": Fraction(4, 5), "degree": 2}


LEVEL = ([(1, 1, potts(2, Fraction(4, 5)))], {2: 1})


def staged(lower, model=ISING, depth=2, measure="chi-square", **keys):
    merges = {"from": "moments", "levels": STAGES, **keys}
    return bound(model, lossless([LEVEL] * 2, SWAP), depth, measure, 1, lower, merges)


def test_stages_bound_chi_square_at_their_depth():
    assert verifies(staged(Fraction(25, 38))).lower == fmpq(25, 38)
    fails(staged(Fraction(251, 380)), "rejected", "does not reach")


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"depth": 3}, "one stage for each height"),
        ({"measure": "mutual-information"}, "chi-square only"),
        ({"model": ISING | {"leaves": potts(2, Fraction(1, 5))}}, "exact leaves"),
        ({"model": field_of(*LEVEL, listed=2)}, "same level"),
        ({"signal": Fraction(9, 10)}, "makes a variance larger"),
        ({"levels": [STAGES[0], stage("1/4", **CENSUS), STAGES[2]]}, "makes a variance larger"),
        ({"levels": [*STAGES[:2], stage("1/2", **CENSUS)]}, "makes a variance larger"),
        ({"levels": [stage(-1), *STAGES[1:]]}, "not positive definite"),
    ],
)
def test_stages_prove_nothing_else(keys, reason):
    fails(staged(Fraction(1, 100), **keys), "rejected", reason)


@pytest.mark.parametrize("counts", [(1, 1, 1), (3, 3, 3), (1, 2, 2), (2, 2, 1)])
def test_each_stage_has_a_moment_for_every_root(counts):
    text = staged(0)
    merges = data_of(text)["merges"]
    for given_stage, count in zip(merges["levels"], counts, strict=True):
        for key in ("means", "variances"):
            given_stage[key] = (given_stage[key] * 2)[:count]
    with rejected("every root"):
        proved(text, merges=merges)


@given(st.integers(2, 3), st.integers(-4, 9).filter(bool), st.integers(1, 2))
def test_nothing_above_brute_force_is_accepted(q, tenths, depth):
    pytest.importorskip("numpy", reason="the producer finds the stages")
    from verified import Search, load_model
    from verified.core.certificate import render
    from verified.methods.moments.bound import ascents
    from verified.methods.survey.bound import upper_bounds

    lam, law = Fraction(tenths, 10), {1: Fraction(1, 3), 2: Fraction(2, 3)}
    model = load_model({"family": "potts", "q": q, "lambda": lam, "degree": law}, "bound")
    truth = chi_square(experiment([(1, potts(q, lam))], law, depth), [Fraction(1, q)] * q)
    upper = next(upper_bounds(model, depth, "chi-square", Search()))[0]
    tries = ascents(model.level, depth, Search())
    _, (_, keys) = next(tries), next(tries)

    def written(lower):
        section = {"bound": lower, "from": "moments", **keys}
        body = {"depth": depth, "measure": "chi-square", **upper, "lower": section}
        return render(model.mapping, "bound", "survey", body).decode()

    verifies(written(truth * Fraction(97, 100)))
    fails(written(truth), "rejected", "does not reach")
