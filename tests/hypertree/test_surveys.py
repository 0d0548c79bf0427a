"""Non-reconstruction and upper bounds for factors with several children."""

from fractions import Fraction
from functools import reduce
from itertools import islice

import numpy as np
import pytest

from verified import NoProof, prove
from verified.core.certificate import certify
from verified.core.search import Search
from verified.methods.survey.bound import upper_bounds
from verified.methods.survey.forgetting import prove_forgetting
from verified.models import load_model


def named(family, k, degree, **keys):
    degree = {"poisson": degree} if isinstance(degree, str) else degree
    return {"family": family, "k": k, "degree": degree, **keys}


def field(*levels):
    return {"family": "field", "levels": list(levels)}


def factor(children, potential, probability=1):
    return {"probability": probability, "children": children, "potential": potential}


NOT_ALL_EQUAL = [[0, 1, 1, 1, 1, 1, 1, 1], [1, 1, 1, 1, 1, 1, 1, 0]]
PARITY = [[1, 0, 0, 1], [0, 1, 1, 0]]
EDGE = [[3, 1], [1, 3]]
MIXED = [factor(3, np.multiply(NOT_ALL_EQUAL, 4).tolist(), "1/2"), factor(2, PARITY, "1/4")]
MIXED.append(factor(1, EDGE, "1/4"))
# These have no structure, so their chains pass through large domains.
LOPSIDED = [[5, 1, 2, 3, 1, 4, 2, 0], [1, 3, 0, 2, 4, 1, 5, 2]]
SIX_STATES = np.random.default_rng(0).permuted([[0, 1] * 108] * 6, axis=1).tolist()


def test_the_plain_command_proves_that_nae_sat_forgets():
    assert prove(named("nae-sat", 4, "15")).claim == "non-reconstruction"


@pytest.mark.parametrize(
    "given",
    [
        named("xorsat", 3, "2.45"),
        named("xorsat", 6, "3"),
        named("hypergraph-colouring", 9, 600),
        named("hypergraph-colouring", 3, 12, q=3),
        field({"degree": 3, "factors": MIXED}),
    ],
)
def test_a_hypertree_forgets_by_a_short_survey(given):
    certificate = prove_forgetting(load_model(given), Search(effort=5))
    assert certificate.claim == "non-reconstruction"
    assert len(certificate.data) < 1e6


WRONG_SIDES = [
    named("xorsat", 3, "2.46"),
    named("hypergraph-colouring", 5, 47),
    named("hypergraph-colouring", 6, 108),
    named("nae-sat", 5, "47.8"),
    named("nae-sat", 4, "16.334"),
]


@pytest.mark.parametrize("given", WRONG_SIDES)
@pytest.mark.parametrize("effort", [0.3, pytest.param(8, marks=pytest.mark.slow)])
def test_no_survey_is_found_just_above_a_threshold(given, effort):
    with pytest.raises(NoProof) as failure:
        prove_forgetting(load_model(given), Search(effort=effort))
    assert "checker" not in str(failure.value)


def exact_chi_square(model, depth):
    """By listing every atom."""
    runs = model.levels(depth)
    atoms = np.eye(runs[0][0].child_states)
    for level in [level for level, count in runs for _ in range(count)]:
        branch = np.vstack(
            [
                reduce(np.kron, [atoms] * f.children)
                @ (f.probability * np.array(f.matrix)).T.astype(float)
                for f in level.factors
            ]
        )
        atoms = np.ones((1, level.q))
        for _ in range(level.degree.fixed):
            atoms = (atoms[:, None] * branch).reshape(-1, level.q)
        atoms = atoms[atoms.any(axis=1)]
    pi = np.array(level.pi, float)
    return (atoms**2 @ pi / (atoms @ pi)).sum() - 1


@pytest.mark.parametrize(
    ("given", "depth"),
    [
        (named("nae-sat", 3, 1), 1),
        (named("nae-sat", 3, 2), 2),
        (field({"degree": 1, "factors": [factor(3, SIX_STATES)]}), 1),
        (named("nae-sat", 5, 1), 2),
        (named("hypergraph-colouring", 4, 1, q=3), 2),
        (field({"degree": 1, "factors": MIXED}), 2),
        (field({"degree": 1, "factors": [factor(3, LOPSIDED)]}), 2),
        (
            field(
                {"degree": 1, "factors": [factor(2, [[1, 2, 0, 1], [0, 1, 3, 1], [2, 2, 1, 0]])]},
                {"degree": 2, "factors": [factor(3, LOPSIDED)]},
            ),
            2,
        ),
    ],
)
def test_an_upper_bound_is_true_and_close(given, depth):
    model = load_model(given, "bound")
    truth = exact_chi_square(model, depth)
    *_, (sections, _) = islice(upper_bounds(model, depth, "chi-square", Search()), 3)
    lower = {"bound": Fraction(0), "from": "nothing"}
    body = {"depth": depth, "measure": "chi-square", **sections, "lower": lower}
    assert truth <= certify(model.mapping, "bound", "survey", body).upper < 1.05 * truth
