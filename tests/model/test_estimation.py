"""An estimate lies within its stated error of the truth, and its guess at a side is not wrong."""

import json
import random
from fractions import Fraction as F

import numpy as np
import pytest

from verified import BadInput, Search, estimate, load_model, prove
from verified.__main__ import main
from verified.methods.estimation import outlook

POTTS = {"family": "potts", "q": 3, "lambda": 0.69, "degree": 2}
FORGETS, REMEMBERS = "non-reconstruction", "reconstruction"


def brute_force(source, depth):
    """Chi-square from every outcome of a small tree."""
    model = load_model(source)
    runs = model.levels(depth)
    atoms = np.array(model.leaves or np.eye(runs[0][0].child_states), float)
    for level in (level for level, repeats in runs for _ in range(repeats)):
        branches = []
        for factor in level.factors:
            joint = np.ones((1, 1))
            for _ in range(factor.children):
                joint = np.kron(joint, atoms)
            branches.append(float(factor.probability) * np.array(factor.matrix, float) @ joint)
        parts = []
        for degree, chance in level.degree.law:
            part = float(chance) * np.array(model.side or [[1]] * level.q, float)
            for _ in range(degree):
                part = (part[:, :, None] * np.hstack(branches)[:, None]).reshape(level.q, -1)
            parts.append(part)
        atoms = np.hstack(parts)
        atoms = atoms[:, atoms.any(axis=0)]
    pi = np.array(level.pi, float)
    return (pi @ atoms**2 / (pi @ atoms)).sum() - 1


NOISY = [[0.7, 0.2, 0.1], [0.2, 0.3, 0.5]]
SKEWED = {"family": "f81", "pi": [0.1, 0.9], "lambda": 0.7, "degree": 2}
ONE_WAY = [np.roll([0.5, 0.3, 0.2, 0, 0], shift) for shift in range(5)]
UNEVEN = [
    {"degree": 2, "potential": [[2, 1, 1], [1, 0, 2]]},
    {"degree": 2, "children": 2, "potential": [[3, 1, 0, 1], [1, 3, 1, 0], [0, 1, 1, 3]]},
]


@pytest.mark.parametrize(
    ("model", "depth"),
    [
        ({**POTTS, "lambda": 0.6, "degree": {0: 0.25, 1: 0.25, 3: 0.5}}, 2),
        (POTTS, 3),
        ({**POTTS, "q": 2, "lambda": 0.1, "degree": 17}, 1),
        ({"family": "hard-core", "w": 1, "degree": 4}, 2),
        ({"family": "spin-glass", "lambda": 0.6, "ferromagnetic": 0.9, "degree": 2}, 2),
        ({"family": "hypergraph-colouring", "k": 3, "degree": 2}, 2),
        ({"family": "nae-sat", "k": 7, "degree": 3}, 1),
        ({"family": "hypergraph-sbm", "k": 3, "q": 3, "lambda": 0.5, "degree": 2}, 1),
        ({"family": "field", "levels": UNEVEN}, 2),
        ({**POTTS, "q": 7}, 2),
        ({"family": "matrix", "matrix": ONE_WAY, "side": ONE_WAY, "degree": 2}, 2),
        ({"family": "hypergraph-sbm", "k": 3, "q": 5, "lambda": 0.7, "degree": 1}, 2),
        ({**SKEWED, "side": NOISY}, 2),
        ({**SKEWED, "leaves": NOISY}, 3),
        ({**SKEWED, "side": NOISY, "leaves": "hidden"}, 3),
    ],
)
def test_the_error_covers_the_exact_value(model, depth):
    result, exact = estimate(model, depth), brute_force(model, depth)
    assert result.depths == tuple(range(1, depth + 1))
    assert abs(result.chi_square[-1] - exact) <= result.error[-1] < exact / 25


def test_xorsat_follows_its_exact_recursion():
    result = estimate({"family": "xorsat", "k": 3, "degree": {"poisson": 2.2}}, 12)
    known = 1.0
    for value, error in zip(result.chi_square, result.error, strict=True):
        known = -np.expm1(-2.2 * known**2)
        assert abs(value - known) <= error


def random_model(rng):
    """Two or three states, with a mean degree from 1 to 1,000 and d lambda^2 from 0.5 to 1.3."""
    mean = round(1000 ** rng.random())
    degree = rng.choice([mean, {"poisson": mean}, {mean // 2: 0.5, mean: 0.5}])
    lam = round(min(0.95, (rng.uniform(0.5, 1.3) / mean) ** 0.5), 3)
    pi = rng.choice([[0.5, 0.5], [0.2, 0.8], [F(1, 3)] * 3])
    return {"family": "f81", "pi": pi, "lambda": lam, "degree": degree}


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(12))
def test_the_error_reaches_the_certified_bounds(seed):
    rng = random.Random(seed)
    model, depth = random_model(rng), rng.choice([2, 5, 12])
    bound, result = prove(model, depth=depth), estimate(model, depth)
    value, error = result.chi_square[-1], result.error[-1]
    assert bound.lower - error <= value <= bound.upper + error
    assert error < value / 10


def test_a_high_degree_does_not_amplify_the_noise():
    """The certified bounds at this depth are 1.8e-6 and 3.4e-6."""
    result = estimate({"family": "ising", "lambda": 0.0548, "degree": 300}, 100, 2400)
    assert 1.8e-6 < result.chi_square[-1] < 3.4e-6 and result.outlook == FORGETS


def test_many_states_do_not_starve_the_sample():
    """A population of 40,000 gives 6.18, with an error of 0.25."""
    result = estimate({**POTTS, "q": 64, "lambda": 0.65}, 20, 8000)
    assert abs(result.chi_square[-1] - 6.18) < result.error[-1] < 1


def test_tiny_values_are_followed_all_the_way():
    result = estimate({"family": "ising", "lambda": 0.1, "degree": 2}, 100, 800)
    assert result.chi_square[-1] / result.chi_square[49] == pytest.approx(0.02**50, rel=1e-6, abs=0)


def test_the_seed_fixes_the_numbers():
    first, again, other = (estimate(POTTS, 3, 800, seed) for seed in (1, 1, 2))
    assert first == again != other


def test_a_skewed_model_does_not_drift():
    """Merges put the limit of this model near 0.087."""
    result = estimate({**SKEWED, "lambda": 0.703}, 200, 8000)
    assert result.chi_square[-1] == pytest.approx(0.085, abs=0.02)


def test_an_uninformative_channel_gives_zeros():
    result = estimate({**POTTS, "lambda": 0}, 50, 800)
    assert set(result.chi_square) == {0} and result.outlook == FORGETS


@pytest.mark.parametrize(
    ("degree", "expected"),
    [(1, FORGETS), ({0: 1e-9, 1: 1 - 2e-9, 2: 1e-9}, FORGETS), ({1: 0.999999, 2: 1e-6}, "unclear")],
)
def test_a_slow_decay_on_a_path_is_not_taken_for_a_limit(degree, expected):
    model = {"family": "ising", "lambda": 0.999998, "degree": degree}
    assert estimate(model, 30, 800).outlook == expected


def xorsat(mean):
    return {"family": "xorsat", "k": 3, "degree": {"poisson": mean}}


@pytest.mark.parametrize(
    ("model", "allowed"),
    [
        ({"family": "colouring", "q": 4, "degree": 7}, [FORGETS]),
        ({"family": "colouring", "q": 5, "degree": 13}, [REMEMBERS]),
        ({**POTTS, "lambda": 0.7072}, [REMEMBERS]),
        ({**POTTS, "lambda": 0.03, "degree": 1000}, [FORGETS]),
        ({**POTTS, "lambda": 0.999998, "degree": 1}, [FORGETS]),
        (xorsat(2.3), [FORGETS]),
        (xorsat(2.6), [REMEMBERS]),
        (xorsat(2.45), [FORGETS, None]),
        (xorsat(2.46), [REMEMBERS, None]),
        ({**POTTS, "q": 5, "lambda": 0.7066}, [REMEMBERS, None]),
        ({**SKEWED, "lambda": 0.7007}, [REMEMBERS, None]),
    ],
)
def test_the_quick_guess_is_right_or_silent(model, allowed):
    assert outlook(load_model(model), Search()) in allowed


@pytest.mark.parametrize(
    "options", [{"depth": 0}, {"depth": 10**6}, {"depth": 2.5}, {"population": 5}, {"seed": -1}]
)
def test_bad_options_are_named(options):
    with pytest.raises(BadInput, match=next(iter(options))):
        estimate(POTTS, **options)


def test_the_command_says_that_it_proves_nothing(capsys):
    words = ["estimate", "colouring", "--q", "3", "--degree", "9", "--depth", "30"]
    assert main([*words, "--population", "800"]) == 0
    printed = capsys.readouterr().out
    assert "not a proof" in printed and "suggests reconstruction" in printed
    assert main([*words, "--population", "800", "--json"]) == 0
    record = json.loads(capsys.readouterr().out)
    assert record["proof"] is False and len(record["error"]) == 30


def test_the_command_takes_observations_and_then_names_no_side(capsys):
    words = ["estimate", "ising", "--lambda", "0.9", "--degree", "2", "--depth", "1"]
    assert main([*words, "--side", "0.8,0.2;0.2,0.8", "--leaves", "hidden"]) == 0
    printed = capsys.readouterr().out
    assert " 0.36 " in printed and "suggests" not in printed
