"""The search for a closing rule, on channels that are not reversible and on hypertrees."""

from fractions import Fraction
from functools import reduce

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from benchmarks.generality import random_channel
from verified import NoProof, prove
from verified.core.search import Search
from verified.methods.kesten_stigum import ratio
from verified.methods.survey.closing import closing_rule
from verified.methods.survey.forgetting import prove_forgetting
from verified.models import load_model


def matrix(rows, degree):
    return {"family": "matrix", "matrix": [row.split() for row in rows], "degree": degree}


NILPOTENT = matrix(["1/2 1/2 0", "1/6 1/6 2/3", "1/3 1/3 1/3"], 4)
EQUAL_ROWS = matrix(["0.6 0 0.4", "0.3 0.7 0", "0.3 0.7 0"], 2)
NOT_REVERSIBLE = matrix(
    ["0.616 0.162 0.222", "0.21 0.4 0.39", "0.294 0.018 0.688"], {4: "1/2", 6: "1/2"}
)


@pytest.mark.parametrize("model", [NILPOTENT, EQUAL_ROWS, NOT_REVERSIBLE])
def test_a_channel_forgets_although_its_singular_value_is_too_large(model):
    certificate = prove_forgetting(load_model(model), Search(effort=10))
    assert certificate.claim == "non-reconstruction"
    assert b"kappa" in certificate.data


def test_a_weak_channel_forgets_at_a_high_degree():
    model = {"family": "f81", "pi": [0.1, 0.2, 0.3, 0.4], "lambda": 0.02, "degree": 1000}
    assert prove(model).claim == "non-reconstruction"


@given(st.integers(2, 7), st.integers(0, 10**6), st.sampled_from([0.1, 0.9, 0.999]))
def test_every_channel_below_kesten_stigum_has_a_basin(q, seed, wanted):
    model = random_channel(q, seed)
    mean = min(wanted / ratio(load_model(model | {"degree": 1})), 1000)
    rule = closing_rule(load_model(model | {"degree": {"poisson": f"{mean:.6f}"}}))
    assert rule.basin > 1e-14
    assert rule.section(Fraction(rule.basin))["C"] < 1


def test_no_rule_closes_at_the_bound():
    with pytest.raises(NoProof, match="no survey can close"):
        closing_rule(load_model({"family": "nae-sat", "k": 4, "degree": {"poisson": "49/3"}}))


def test_a_deep_bound_prefers_a_fast_rate_to_a_wide_basin():
    model = load_model(EQUAL_ROWS)
    wide, fast = closing_rule(model), closing_rule(model, depth=1000)
    assert ratio(model) < fast.linear_rate < 1.1 * ratio(model) < wide.linear_rate
    assert fast.basin < wide.basin


@pytest.mark.parametrize(
    "given",
    [
        EQUAL_ROWS,
        {"family": "nae-sat", "k": 4, "degree": 3},
        {"family": "xorsat", "k": 3, "degree": 2},
        {"family": "hypergraph-colouring", "k": 3, "q": 3, "degree": 2},
    ],
)
def test_the_rate_bounds_a_level_worked_out_atom_by_atom(given):
    model = load_model(given)
    level, rule, random = model.level, closing_rule(model), np.random.default_rng(0)
    pi, (factor,) = np.array(level.pi, float), level.factors
    form = np.array(rule.section(Fraction(rule.basin)).get("form", np.diag(pi)), float)

    def mean_of_form(atoms):
        chances = atoms @ pi
        deviations = atoms - chances[:, None]
        return ((deviations @ form * deviations).sum(axis=1) / chances).sum()

    for weakness in np.geomspace(0.3, 1000, 20):
        atoms = random.dirichlet([weakness] * 2, level.q).T
        branch = reduce(np.kron, [atoms] * factor.children) @ np.array(factor.matrix, float).T
        root = np.ones((1, level.q))
        for _ in range(level.degree.fixed):
            root = (root[:, None] * branch).reshape(-1, level.q)
        x = mean_of_form(atoms)
        assert mean_of_form(root) <= x * rule.rate(x / float(rule.kappa)) * (1 + 1e-6)
