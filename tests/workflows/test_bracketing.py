import re
from fractions import Fraction

import pytest

from checker.verdict import check
from verified import BadInput, Search, prove, threshold
from verified.__main__ import main
from verified.core.certificate import checked
from verified.workflows.bracketing import bracket_of
from verified.workflows.library import gather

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
    assert widths == sorted(set(widths), reverse=True) and len(widths) > 1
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
        ({"family": "potts", "q": 2, "degree": 4}, "lambda", (-0.2, 0.8), 1, False),
        ({"family": "hard-core", "degree": 2}, "w", (0.5, 4), 1, False),
        ({"family": "potts", "q": 2, "lambda": 0.5}, "poisson", (1, 6), 5, True),
    ],
)
def test_one_threshold_is_claimed_only_where_it_is_proved(model, key, between, width, monotone):
    bracket = threshold(model, key, between, width)
    assert bracket.reached
    assert ("The threshold" in bracket.conclusion) == monotone
    assert ("two points" in bracket.conclusion) != monotone


@pytest.mark.parametrize(
    ("model", "key", "between", "truth"),
    [
        ({"family": "ising", "degree": 4}, "lambda", (0, 1), 0.5),
        ({"family": "ising", "degree": 4}, "p", (0, 0.5), 0.25),
        ({"family": "ising", "lambda": 0.5}, "poisson", (0, 10), 4),
        ({"family": "ising", "lambda": 0.45}, "degree", (0, 1000), 4.5),
        ({"family": "ising", "degree": 2}, "beta", (0, 5), 0.8813736),
    ],
)
def test_the_natural_ends_are_taken(model, key, between, truth):
    bracket = threshold(model, key, between)
    low, high = sorted(side.value for side in bracket.sides.values())
    assert bracket.reached and bracket.monotone and low <= truth <= high


def test_the_prior_of_two_states_can_vary():
    bracket = threshold({"family": "f81", "lambda": 0.68, "degree": 2}, "pi", (0.01, 0.5), 0.15)
    assert bracket.reached and bracket.reconstruction.value < bracket.non_reconstruction.value
    assert bracket_of(*(side.certificate for side in bracket.sides.values())).key == "pi"


def test_nothing_is_claimed_of_a_model_that_was_only_approximated():
    bracket = threshold({"family": "k80", "kappa": 2, "degree": 2}, "length", (0.01, 2), 0.5)
    assert bracket.reached and not bracket.monotone and "only approximate" in bracket.conclusion


@pytest.mark.parametrize(
    ("key", "fixed"), [("lambda", {"degree": 2}), ("poisson", {"lambda": 0.99})]
)
def test_a_prior_that_was_scaled_still_has_one_threshold(key, fixed):
    model = {"family": "f81", "pi": [0.3, 0.3, 0.4000001], **fixed}
    bracket = threshold(model, key, (0, 1 if key == "lambda" else 2), 0.2)
    assert bracket.monotone and "near" not in bracket.points
    assert re.search("lies in .*, for a rational model that approximates", bracket.conclusion)


@pytest.mark.parametrize(
    ("between", "claim"), [((0.75, 0.9), "reconstruction"), ((0.1, 0.3), "non-reconstruction")]
)
def test_an_interval_on_one_side_gives_no_bracket(between, claim):
    bracket = threshold(BINARY, "lambda", between)
    assert bracket.stopped == f"{claim} holds at both ends of the interval"
    assert not bracket.reached and "no bracket" in bracket.conclusion


def test_running_out_of_time_keeps_the_best_pair(tmp_path):
    search = Search()

    def watch(bracket):
        if bracket.width:
            search.time_limit = 0

    bracket = threshold(BINARY, "lambda", (0.4, 0.8), 1e-6, tmp_path, search, watch)
    assert "time limit" in bracket.stopped and bracket.width
    assert proved(tmp_path) == {claim: side.value for claim, side in bracket.sides.items()}


@pytest.mark.parametrize(("key", "between"), [("lambda", (0.4, 0.8)), ("p", (0.05, 0.4))])
def test_a_second_run_resumes_and_loses_nothing(tmp_path, key, between):
    width, model = (between[1] - between[0]) / 10, {"family": "ising", "degree": 2}
    first = threshold(model, key, between, width, tmp_path)
    files = {path: path.read_bytes() for path in tmp_path.iterdir()}
    hurried = threshold(model, key, between, width / 2, tmp_path, Search(time_limit=0))
    assert hurried.points == first.points
    for path, data in files.items():  # as release 1.0.0 wrote them
        path.write_bytes(re.sub(b"# given.*\n", b"", data))
    assert threshold(model, key, between, width, tmp_path, Search(0)).points == first.points
    assert threshold(model, key, between, width / 20, tmp_path).width <= width / 20


def test_a_folder_is_read_back_in_its_own_terms(tmp_path):
    bracket = threshold({"family": "ising", "degree": 2}, "beta", (0, 2), 0.1, tmp_path)
    assert bracket_of(*(checked(data) for _, data in gather(tmp_path))).points == bracket.points
    assert [data for _, data in gather(bracket)] == [data for _, data in gather(tmp_path)]


@pytest.mark.parametrize(
    ("change", "key", "between", "reason"),
    [
        ({"degree": 3}, "lambda", (0, 1), "another model"),
        ({"lambda": 0.3}, "degree", (1, 20), "another model"),
        ({}, "lambda", (-0.9, -0.1), "other sign"),
    ],
)
def test_a_folder_of_another_threshold_is_refused(tmp_path, change, key, between, reason):
    ising = {"family": "ising", "degree": 2}
    threshold(ising, "lambda", (0.1, 0.9), 0.2, tmp_path)
    before = proved(tmp_path)
    with pytest.raises(BadInput, match=reason):
        threshold(ising | change, key, between, None, tmp_path)
    assert proved(tmp_path) == before


def test_a_file_that_does_not_verify_is_neither_believed_nor_replaced(tmp_path):
    false = prove(BINARY | {"lambda": 0.9}).data.replace(b"lambda: 9/10", b"lambda: 1/2")
    for data, reason in [(false, "rejected"), (b"my notes", "not a certificate")]:
        (tmp_path / "reconstruction.yaml").write_bytes(data)
        with pytest.raises(BadInput, match=reason):
            threshold(BINARY, "lambda", (0.4, 0.8), None, tmp_path)
        assert [path.read_bytes() for path in tmp_path.iterdir()] == [data]


def test_an_interruption_keeps_and_reports_the_best_pair(tmp_path, monkeypatch, capsys):
    def offer(search, side):
        search.watch(side)
        if len(proved(tmp_path)) == 2:
            raise KeyboardInterrupt

    monkeypatch.setattr(Search, "offer", offer)
    assert main([*WORDS, "--between", "0.4", "0.8", "-o", str(tmp_path)]) == 130
    low, high = sorted(map(float, proved(tmp_path).values()))
    assert f"lies in [{low}, {high}]" in capsys.readouterr().out


def test_the_exit_code_says_whether_the_width_was_reached(tmp_path):
    assert main([*WORDS, "--between", "0.75", "0.8", "-o", str(tmp_path)]) == 1
    assert main([*WORDS, "--between", "0.4", "0.8", "--width", "0.2", "-o", str(tmp_path)]) == 0


@pytest.mark.parametrize(
    ("model", "key", "between", "width", "reason"),
    [
        (BINARY, "lamda", (0.4, 0.8), None, "did you mean 'lambda'"),
        (BINARY, "lambda", (0.4, 0.4), None, "must differ"),
        (BINARY, "lambda", (0.4, 1.5), None, "outside its range"),
        (BINARY, "lambda", ("a", 0.8), None, "must be a number"),
        (BINARY, "lambda", (0.4, 0.8), 0, "width must be at least"),
        ({"family": "colouring", "degree": 5}, "family", (3, 5), None, "cannot vary"),
        ({"family": "colouring", "q": 3}, "degree", (2, 6.5), None, "whole number"),
        ({"family": "colouring", "q": 3, "degree": {"poisson": 3}}, "degree", (2, 9), 1, "poisson"),
        (BINARY | {"leaves": [[1], [1]]}, "lambda", (0.4, 0.8), None, "bounds only"),
    ],
)
def test_bad_input_is_named_and_makes_no_folder(model, key, between, width, reason, tmp_path):
    with pytest.raises(BadInput, match=reason):
        threshold(model, key, between, width, tmp_path / "new")
    assert not (tmp_path / "new").exists()
