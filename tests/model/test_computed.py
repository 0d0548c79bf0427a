"""Numbers that were rounded or computed load as the model that was meant, and slips do not."""

from fractions import Fraction as F

import numpy as np
import pandas as pd
import pytest
from scipy.linalg import expm
from scipy.stats import binom

from verified import BadInput, load_model, prove


def matrix(rows):
    return {"family": "matrix", "matrix": rows, "degree": 2}


def loaded(rows):
    return np.array(load_model(matrix(rows)).level.factors[0].matrix)


@pytest.mark.parametrize(("kind", "tolerance"), [(np.float64, 1e-14), (np.float32, 1e-6)])
def test_matrices_normalised_by_numpy_load(kind, tolerance):
    rng = np.random.default_rng(0)
    for q in rng.integers(2, 6, 200):
        rows = rng.random((q, q)).astype(kind)
        rows /= rows.sum(axis=1, keepdims=True)
        exact = loaded(rows)
        assert (exact.sum(axis=1) == 1).all() and abs(exact - rows).max() < tolerance


@pytest.mark.parametrize("style", ["%.3f", "%.4g", "%.6f", "%.10e"])
def test_printed_matrices_load(style):
    for rows in np.random.default_rng(1).dirichlet([2] * 4, (20, 4)):
        assert abs(loaded(np.char.mod(style, rows)) - rows).max() < 2e-3


@pytest.mark.parametrize("time", [1e-12, 0.01, 0.3, 500])
def test_an_exponential_loads_with_its_symmetry(time):
    k80 = np.array([[-6, 1, 4, 1], [1, -6, 1, 4], [4, 1, -6, 1], [1, 4, 1, -6]])
    assert len(load_model(matrix(expm(k80 * time))).level.group) >= 8
    path = np.eye(12, k=1) + 2 * np.eye(12, k=-1)
    rows = expm((path - np.diag(path.sum(axis=1))) * time)
    assert abs(loaded(rows) - rows).max() < 1e-12


def test_exponentials_of_one_generator_share_a_law():
    generator = np.array([[-3, 1, 2], [0.5, -0.7, 0.2], [1, 1, -2]])
    channels = [{"probability": 1 / 3, "matrix": expm(generator * t)} for t in (0.1, 0.2, 0.7)]
    model = load_model({"family": "random-channel", "channels": channels, "degree": 2})
    for factor, given in zip(model.level.factors, channels, strict=True):
        assert abs(np.array(factor.matrix, float) - given["matrix"]).max() < 1e-13
    assert model.approximate and "share a stationary law" in model.notes[-1]


def test_a_large_computed_matrix_gets_a_short_stationary_law():
    rows = 0.8 * np.eye(24) + 0.2 * np.random.default_rng(5).dirichlet(np.ones(24), 24)
    model = load_model(matrix(rows))
    exact, pi = np.array(model.level.factors[0].matrix), np.array(model.level.pi)
    assert all(10**15 % p.denominator == 0 for p in pi) and (pi @ exact == pi).all()
    assert (exact.sum(axis=1) == 1).all() and abs(exact - rows).max() < 2e-13
    assert "moved by at most" in model.notes[-1]
    assert load_model(prove(model)).level == model.level


def test_a_large_exact_matrix_is_not_moved():
    weights = np.random.default_rng(5).integers(1, 10**6, (24, 24)).tolist()
    rows = [[F(x, sum(row)) for x in row] for row in weights]
    assert loaded(rows).tolist() == rows


def test_computed_laws_load():
    degree = {k: binom.pmf(k, 9, 0.3) for k in range(10)}
    model = load_model({"family": "f81", "pi": np.ones(3) / 3, "lambda": 0.5, "degree": degree})
    assert model.level.pi == (F(1, 3),) * 3 and sum(p for _, p in model.level.degree.law) == 1


def test_rounded_rows_are_scaled_and_said_to_be():
    source = matrix([[0.7142857, 0.2857142], [0.4444444, 0.5555556]])
    model = load_model(source)
    assert model.mapping["matrix"][0] == [F(7142857, 9999999), F(2857142, 9999999)]
    assert model.approximate and "miss a sum of 1 by up to 1e-7" in model.notes[0]
    assert prove(source).claim == "non-reconstruction"
    assert (loaded([[0.33] * 3] * 3) == F(1, 3)).all()
    assert not load_model(matrix([[0.9, 0.1], [0.5, 0.5]])).notes


@pytest.mark.parametrize(
    ("rows", "cause"),
    [
        ([[0.9, 0.9], [0.5, 0.5]], "the sum is 1.8$"),
        ([[0.5, 0.4], [0.5, 0.5]], "the sum is 0.9$"),
        ([[0.3] * 3, [0.3] * 3, [0.2, 0.4, 0.4]], "the sum is 0.9$"),
        ([[0.5, 0.485], [0.5, 0.5]], "rounding at the digits given does not explain"),
        ([["1/3", "33/49"], [0.5, 0.5]], "rounding at the digits given does not explain"),
        ([[0.8, 0.35], [0.2, 0.65]], "its columns sum to 1"),
        ([[0.333, 0.25, 1], [0.333, 0.25, 0], [0.333, 0.5, 0]], "its columns sum to 1"),
        ([[0.009, 0.001], [0.001, 0.009]], "a block model's affinities"),
    ],
)
def test_a_sum_that_rounding_does_not_explain_is_an_error(rows, cause):
    with pytest.raises(BadInput, match=cause):
        load_model(matrix(rows))


def test_numpy_numbers_mean_what_they_print_as():
    model = {"family": "potts", "q": np.int8(3), "lambda": np.float32(0.555), "degree": np.int64(2)}
    assert load_model(model).lam == F(111, 200)
    rows = np.array([[0.9, 0.1], [0.5, 0.5]], np.float32)
    for form in (rows, list(rows), pd.DataFrame(rows), np.ma.array(rows)):
        assert load_model(matrix(form)).level.pi == (F(5, 6), F(1, 6))


def test_pandas_labels_say_which_state_is_which():
    frame = pd.DataFrame({"wet": [0.1, 0.5], "dry": [0.9, 0.5]}, index=["dry", "wet"])
    assert load_model(matrix(frame)).level.pi == (F(5, 6), F(1, 6))
    pi = pd.Series({"T": 0.4, "C": 0.2, "A": 0.1, "G": 0.3})
    model = load_model({"family": "hky", "pi": pi, "kappa": 2, "lambda": 0.6, "degree": 2})
    assert [p * 10 for p in model.level.pi] == [1, 2, 3, 4]
