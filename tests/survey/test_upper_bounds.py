"""Bounds at a depth against exact values. chi-square.csv comes from enumeration with fractions."""

import csv
from fractions import Fraction
from math import comb, exp, factorial
from pathlib import Path

import oracle
import pytest
import yaml
from hypothesis import given
from hypothesis import strategies as st

from verified import BadInput, NoProof, load_model, prove

with open(Path(__file__).with_name("chi-square.csv"), newline="") as file:
    CASES = list(csv.DictReader(file))
ROUNDING = Fraction(1, 10**12)
POTTS = {"family": "potts", "q": 3, "lambda": "0.5", "degree": 2}


@pytest.mark.parametrize("case", CASES, ids=lambda case: f"{case['model'][9:50]}@{case['depth']}")
def test_reference_values_are_enclosed_within_one_percent(case):
    certificate = prove(yaml.load(case["model"], yaml.BaseLoader), depth=int(case["depth"]))
    truth = Fraction(case["chi_square"])
    assert 0.99 * truth <= certificate.lower <= truth + ROUNDING
    assert truth - ROUNDING <= certificate.upper <= 1.01 * truth


def potentials(rows, columns):
    row = st.lists(st.sampled_from([0, 1, 2, 9]), min_size=columns, max_size=columns)
    return st.lists(row.filter(any), min_size=rows, max_size=rows)


@given(st.data(), st.sampled_from(list(oracle.MEASURES)))
def test_random_fields_against_the_gibbs_measure(data, measure):
    """The oracle sums over configurations, and knows nothing of broadcasts."""
    sizes = data.draw(st.lists(st.integers(2, 3), min_size=3, max_size=3))
    degrees = data.draw(st.lists(st.integers(1, 2), min_size=2, max_size=2))
    top, bottom = (data.draw(potentials(sizes[k], sizes[k + 1])) for k in range(2))
    tree = [(top, [(bottom, oracle.LEAF)] * degrees[1])] * degrees[0]
    vectors = oracle.partition_vectors(tree, sizes[0])
    totals = [sum(column) for column in zip(*vectors, strict=True)]
    atoms = [[z / total for z, total in zip(v, totals, strict=True)] for v in vectors]
    truth = oracle.MEASURES[measure](atoms, [total / sum(totals) for total in totals])
    levels = [{"degree": d, "potential": p} for d, p in zip(degrees, (top, bottom), strict=True)]
    certificate = prove({"family": "field", "levels": levels}, depth=2, measure=measure)
    assert certificate.lower <= truth <= certificate.upper


@pytest.mark.parametrize(
    "matrix",
    [
        [[5, 2, 2, 1], [1, 6, 1, 2], [2, 1, 4, 3], [3, 1, 1, 5]],
        [[5, 5, 0, 0], [0, 3, 7, 0], [1, 0, 4, 5], [8, 0, 0, 2]],
    ],
    ids=["no symmetry", "zeros"],
)
def test_four_states(matrix):
    rows = [[Fraction(x, 10) for x in row] for row in matrix]
    model = load_model({"family": "matrix", "matrix": rows, "degree": 2})
    truth = oracle.chi_square(oracle.experiment([(1, rows)], {2: 1}, 2), model.level.pi)
    assert truth <= prove(model, depth=2).upper <= 1.01 * truth


@pytest.mark.parametrize("degree", [9, 30, 100])
def test_a_large_degree_against_the_binomial_law(degree):
    stay = Fraction(21, 40)
    atoms = [
        [comb(degree, k) * p**k * (1 - p) ** (degree - k) for p in (stay, 1 - stay)]
        for k in range(degree + 1)
    ]
    truth = oracle.chi_square(atoms, [Fraction(1, 2)] * 2)
    upper = prove({"family": "ising", "lambda": "1/20", "degree": degree}, depth=1).upper
    assert truth <= upper <= 1.01 * truth


def test_a_poisson_degree_lies_between_its_truncations():
    channel, pi = [(1, oracle.potts(2, Fraction(1, 2)))], [Fraction(1, 2)] * 2
    chances = [exp(-1) / factorial(k) for k in range(8)]
    values = [oracle.chi_square(oracle.experiment(channel, {k: 1}, 1), pi) for k in range(8)]
    least = sum(p * value for p, value in zip(chances, values, strict=True))
    upper = prove({"family": "ising", "lambda": "1/2", "degree": {"poisson": 1}}, depth=1).upper
    assert least <= upper <= 1.01 * least


@pytest.mark.parametrize("measure", ["chi-square", "total-variation"])
def test_a_deep_bound_uses_the_closing_rule(measure):
    certificate = prove({**POTTS, "lambda": "0.2"}, depth=10**6, measure=measure)
    assert 0 < certificate.upper < 1e-100
    assert b"closing:" in certificate.data and len(certificate.data) < 10**6


@pytest.mark.slow
def test_a_survey_goes_on_while_that_improves_the_rate_of_all_the_levels_left():
    certificate = prove({**POTTS, "lambda": "0.4"}, depth=40)
    assert b"closing:" in certificate.data
    assert 0.9 * certificate.upper <= certificate.lower <= certificate.upper


def test_a_deep_guess_is_the_prior():
    upper = prove({**POTTS, "lambda": "0.2"}, depth=2000, measure="guess").upper
    assert Fraction(1, 3) <= upper < Fraction(1, 3) + 1e-12


def test_a_field_whose_marginal_is_random_is_refused():
    level = {"degree": {1: "1/2", 2: "1/2"}, "potential": [[1, 1], [1, 0]]}
    with pytest.raises(BadInput, match="marginal"):
        prove({"family": "field", "levels": [level]}, depth=2)


def test_too_many_states_are_refused_with_the_cost():
    with pytest.raises(NoProof, match=r"too costly.*10\^9 base points"):
        prove({**POTTS, "q": 10}, depth=2)
