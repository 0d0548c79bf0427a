from fractions import Fraction

import pytest

from checker.verdict import check
from verified import BadInput, Search, threshold
from verified.__main__ import main
from verified.workflows import bracketing

BINARY = {"family": "f81", "pi": [0.1, 0.9], "degree": 2}
WORDS = ["threshold", "f81", "--pi", "0.1,0.9", "--degree", "2", "--vary", "lambda"]


def proved(folder):
    """The value of lambda that each file in the folder is verified for, by claim."""
    verdicts = [check(path.read_bytes()) for path in folder.iterdir()]
    return {verdict.claim: Fraction(verdict.model["lambda"]) for verdict in verdicts}


def test_a_bracket_narrows_and_each_side_is_saved(tmp_path):
    seen = []
    bracket = threshold(BINARY, "lambda", (0.8, 0.4), 0.03, tmp_path / "new", watch=seen.append)
    low, high = bracket.non_reconstruction.value, bracket.reconstruction.value
    assert bracket.reached and low < 0.7006 < high <= low + Fraction(3, 100)
    assert proved(tmp_path / "new") == {"non-reconstruction": low, "reconstruction": high}
    widths = [step.width for step in seen if step.width]
    assert widths == sorted(set(widths), reverse=True) and len(widths) > 2
    assert bracket.conclusion.startswith("The threshold in lambda lies in [")


def test_the_degree_of_a_regular_tree_has_one_threshold():
    bracket = threshold({"family": "potts", "q": 2, "lambda": 0.53}, "degree", (1, 9))
    assert bracket.conclusion == "Reconstruction holds exactly when the degree is at least 4."


@pytest.mark.parametrize(
    ("model", "key", "between", "width", "monotone"),
    [
        ({"family": "potts", "q": 2, "degree": 4}, "lambda", (-0.8, 0), 0.1, True),
        ({"family": "potts", "q": 2, "degree": 4}, "p", (0.1, 0.45), 0.05, True),
        ({"family": "potts", "q": 2, "degree": 4}, "beta", (0.1, 3), 0.3, True),
        ({"family": "potts", "q": 2, "degree": 4}, "lambda", (-0.2, 0.8), 0.1, False),
        ({"family": "hard-core", "degree": 2}, "w", (0.5, 4), 1, False),
        ({"family": "potts", "q": 2, "lambda": 0.5}, "poisson", (1, 6), 5, False),
    ],
)
def test_one_threshold_is_claimed_only_where_it_is_proved(model, key, between, width, monotone):
    bracket = threshold(model, key, between, width)
    assert bracket.reached
    assert ("The threshold" in bracket.conclusion) == monotone
    assert ("two points" in bracket.conclusion) != monotone


@pytest.mark.parametrize(
    ("between", "reason"),
    [((0.75, 0.9), "at both ends"), ((0.1, 0.3), "at lambda = 0.3, reconstruction does not hold")],
)
def test_an_interval_on_one_side_gives_no_bracket(between, reason):
    bracket = threshold(BINARY, "lambda", between)
    assert not bracket.reached and reason in bracket.stopped and "no bracket" in bracket.conclusion


def test_running_out_of_time_keeps_the_best_pair(tmp_path):
    search = Search()

    def watch(bracket):
        if bracket.width:
            search.time_limit = 0

    bracket = threshold(BINARY, "lambda", (0.4, 0.8), 1e-6, tmp_path, search, watch)
    assert "time limit" in bracket.stopped and bracket.width == Fraction(2, 5)
    assert sorted(proved(tmp_path).values()) == [Fraction(2, 5), Fraction(4, 5)]


def test_an_interruption_keeps_and_reports_the_best_pair(tmp_path, monkeypatch, capsys):
    calls, prove = iter(range(2)), bracketing.prove

    def interrupted(*arguments, **options):
        if next(calls, None) is None:
            raise KeyboardInterrupt
        return prove(*arguments, **options)

    monkeypatch.setattr(bracketing, "prove", interrupted)
    assert main([*WORDS, "--between", "0.4", "0.8", "-o", str(tmp_path)]) == 130
    assert "lies in [0.4, 0.8]" in capsys.readouterr().out
    assert len(proved(tmp_path)) == 2


def test_the_exit_code_says_whether_the_width_was_reached(tmp_path, capsys):
    assert main([*WORDS, "--between", "0.4", "0.8", "--width", "0.2", "-o", str(tmp_path)]) == 0
    assert main([*WORDS, "--between", "0.75", "0.8", "-o", str(tmp_path)]) == 1
    assert "is from an earlier run" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("model", "key", "between", "width", "reason"),
    [
        (BINARY, "lamda", (0.4, 0.8), None, "did you mean 'lambda'"),
        (BINARY, "lambda", (0.4, 0.4), None, "must differ"),
        (BINARY, "lambda", (0.4, 1.5), None, "outside its range"),
        (BINARY, "lambda", ("a", 0.8), None, "must be a number"),
        (BINARY, "lambda", (0.4, 0.8), 0, "width must be at least"),
        ({"family": "colouring", "degree": 5}, "q", (3, 5), None, "cannot vary"),
        ({"family": "colouring", "q": 3}, "degree", (2, 6.5), None, "whole number"),
        ({"family": "colouring", "q": 3, "degree": {"poisson": 3}}, "degree", (2, 9), 1, "poisson"),
        ({"family": "nae-sat", "k": 3}, "degree", (2, 9), None, "random field"),
    ],
)
def test_bad_input_is_named_and_makes_no_folder(model, key, between, width, reason, tmp_path):
    with pytest.raises(BadInput, match=reason):
        threshold(model, key, between, width, tmp_path / "new")
    assert not (tmp_path / "new").exists()
