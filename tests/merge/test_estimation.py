import json

import pytest

from verified import BadInput, estimate
from verified.__main__ import main
from verified.methods.estimation import seems_reconstructible

POTTS = {"family": "potts", "q": 3, "lambda": 0.69, "degree": 2}


@pytest.mark.parametrize(
    ("model", "depth", "exact"),
    [
        (POTTS, 3, 0.777870948959),
        ({**POTTS, "lambda": 0.6, "degree": {0: 0.25, 1: 0.25, 3: 0.5}}, 2, 0.445498616226),
        ({"family": "hard-core", "w": 1, "degree": 4}, 2, 0.629679747161),
        ({"family": "colouring", "q": 3, "degree": 3}, 3, 1.099485116409),
        ({"family": "hypergraph-colouring", "k": 3, "degree": 1}, 1, 1 / 3),
    ],
)
def test_the_error_bars_cover_the_exact_value(model, depth, exact):
    result = estimate(model, depth)
    assert result.depths == tuple(range(1, depth + 1))
    assert abs(result.chi_square[-1] - exact) < 5 * result.error[-1] + 1e-3 < 0.04


def test_the_seed_fixes_the_numbers():
    first, again, other = (estimate(POTTS, 3, 800, seed) for seed in (1, 1, 2))
    assert first == again != other


def test_a_skewed_model_does_not_drift():
    """Merges put the limit of this model near 0.087."""
    result = estimate({"family": "f81", "pi": [0.1, 0.9], "lambda": 0.703, "degree": 2}, 200, 16000)
    assert result.chi_square[-1] == pytest.approx(0.085, abs=0.02)


def test_an_uninformative_channel_gives_zeros():
    result = estimate({**POTTS, "lambda": 0}, 50, 800)
    assert set(result.chi_square) == {0} and result.outlook == "non-reconstruction"


@pytest.mark.parametrize(
    ("model", "expected"),
    [
        ({"family": "colouring", "q": 4, "degree": 7}, False),
        ({"family": "colouring", "q": 4, "degree": 8}, True),
        ({**POTTS, "lambda": 0.705}, False),
        ({**POTTS, "lambda": 0.7072}, True),
        ({**POTTS, "q": 5, "lambda": 0.7066}, True),
    ],
)
def test_the_quick_guess(model, expected):
    assert seems_reconstructible(model) == expected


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
