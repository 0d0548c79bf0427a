import re

import pytest
from editing import edited, fails, fixture, verifies

POTTS, ISING = fixture("cone-potts.yaml"), fixture("cone-ising.yaml")
LONG = f"1/{2**128}"


def with_keys(text, **keys):
    for key, value in keys.items():
        text, count = re.subn(
            rf"(?m)^  {key.rstrip('_')}: .*", f"  {key.rstrip('_')}: {value}", text
        )
        assert count == 1
    return text


def one_model(text, model):
    cone = text[text.index("method:") :]
    return f"format: 1\nmodel: {{{model}}}\nclaim: non-reconstruction\n{cone}"


def ising(lam, degree, text=ISING):
    return one_model(text, f"family: potts, q: 2, lambda: {lam}, degree: {degree}")


def test_the_three_state_theorem():
    assert verifies(POTTS).sentence == (
        "For the 3-state Potts model with 0 <= lambda < 1, on every Galton-Watson tree whose "
        "number of children has finite mean d, there is reconstruction exactly when d lambda^2 > 1."
    )


def test_the_theorem_states_the_checked_range():
    assert "2-state Potts model with -1 < lambda < 1," in verifies(ISING).sentence
    narrow = with_keys(ISING, lambda_="[-1/2, 1/3]")
    assert "with -1/2 <= lambda <= 1/3," in verifies(narrow).sentence


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"H": "[]"}, "the information inequality"),
        ({"F": "[[2, 1, 0], [-1, 0, 1]]"}, "the information inequality"),
        ({"epsilon": "1/2"}, "the information inequality"),
        ({"G": "[[11/10, 0, 0], [-1, 1, 0]]"}, "the product inequality"),
        ({"H": "[[1, 0, 1], [1/2, 2, 0]]"}, "the edge inequality"),
        ({"lambda_": "[-1/100, 1]"}, "lambda^power is negative"),
        ({"lambda_": "[-1/2, 1]", "power": 4}, "the edge inequality"),
        ({"lambda_": "[-2/3, 1]"}, "is no interval in [-1/2, 1]"),
    ],
)
def test_a_broken_three_state_cone(keys, reason):
    fails(with_keys(POTTS, **keys), "rejected", reason)


def test_the_three_state_cone_does_not_serve_negative_lambda():
    model = "family: potts, q: 3, lambda: -1/4, degree: 16"
    fails(one_model(POTTS, model), "rejected", "does not cover lambda = -1/4")


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ({"epsilon": 0}, "epsilon must be positive"),
        ({"epsilon": "1001/1000"}, "the information inequality"),
        ({"H": "[[1, 0], [-2, 1]]"}, "H is negative at the corners"),
        ({"H": "[[-1, 0], [2, 1]]"}, "H is negative at the centre"),
        ({"F": "[[1, 0], [-2, 1]]"}, "F >= 0"),
        ({"G": "[[-1, 0], [2, 1]]"}, "G >= 0"),
        ({"H": "[[1, 1]]", "power": 0}, "the edge inequality"),
        ({"H": "[[1, 1]]", "power": 1, "lambda_": "[1/2, 1]"}, "the edge inequality"),
        ({"H": "[[1, 1]]", "power": 3}, "lambda^power is negative"),
        ({"H": "[[1, 1]]", "power": 2, "F": "[[1/100, 1]]"}, "the information inequality"),
        ({"H": "[[1, 1]]", "power": 2, "G": "[[1, 0]]"}, "the product inequality"),
        ({"lambda_": "[0, 2]"}, "is no interval in [-1, 1]"),
    ],
)
def test_each_condition_on_a_cone(keys, reason):
    fails(with_keys(ISING, **keys), "rejected", reason)


@pytest.mark.parametrize(
    "keys",
    [
        {"H": "[[1, 1]]", "power": 2, "G": "[[1, 0], [-1, 1]]"},
        {"H": "[[1, 1]]", "power": 2, "F": "[[1/4, 1]]", "epsilon": "1/2"},
        {"H": "[[1, 1]]", "power": 3, "lambda_": "[0, 1]"},
        {"H": "[[1, 1]]", "power": 0, "lambda_": "[1, 1]"},
    ],
)
def test_other_cones_are_data_like_the_known_ones(keys):
    assert "exactly when" in verifies(with_keys(ISING, **keys)).sentence


def subdivided(text, name, *rows):
    data = "".join(f"        {row}\n" for row in rows)
    table = f"  subdivisions:\n    {name}:\n      rows: {len(rows)}\n      data: |\n{data}"
    return edited(text, "...\n", table + "...\n")


def test_a_function_with_a_zero_inside_needs_its_subdivision():
    square = with_keys(ISING, F="[[1, 0], [-8, 1], [16, 2]]")
    fails(square, "rejected", "F >= 0")
    verifies(subdivided(square, "F", "split 0 1 2/3", "signs", "signs"))


@pytest.mark.parametrize("name", ["F", "G", "edge", "information", "product"])
def test_each_inequality_follows_its_own_subdivision(name):
    fails(subdivided(ISING, name, "split 0 1 1/2", "signs"), "rejected", name)


@pytest.mark.parametrize("degree", ["4", "{poisson: 4}", "{0: 1/2, 8: 1/2}", "0"])
@pytest.mark.parametrize("lam", ["1/2", "-1/2"])
def test_one_model_at_the_threshold(lam, degree):
    sentence = verifies(ising(lam, degree)).sentence
    assert sentence.startswith("Non-reconstruction holds for the 2-state Potts model with")


def test_one_model_out_of_reach():
    fails(ising("500001/1000000", 4), "rejected", "is above 1")
    fails(ising("1/2", "{poisson: 4001/1000}"), "rejected", "d lambda^2 = 4001/4000 is above 1")
    # A noiseless path remembers.
    fails(ising(-1, 1), "rejected", "does not cover lambda = -1")
    narrow = with_keys(ISING, lambda_="[1/4, 1/2]")
    verifies(ising("1/4", 2, narrow))
    verifies(ising("1/2", 2, narrow))
    fails(ising("2/3", 2, narrow), "rejected", "does not cover")
    fails(one_model(ISING, "family: hard-core, w: 1, degree: 2"), "rejected", "a Potts channel")


def test_random_channels_count_by_their_mean_square():
    def model(second, degree):
        channels = (
            "[{probability: 1/4, matrix: [[9/10, 1/10], [1/10, 9/10]]}, "
            f"{{probability: 3/4, matrix: {second}}}]"
        )
        return one_model(ISING, f"family: random-channel, channels: {channels}, degree: {degree}")

    noise = "[[2/5, 3/5], [3/5, 2/5]]"
    assert "model: d lambda^2 <= 1" in verifies(model(noise, 5)).account
    fails(model(noise, 6), "rejected", "57/50 is above 1")
    fails(model("[[1, 0], [0, 1]]", 1), "rejected", "does not cover lambda = 1")


@pytest.mark.parametrize(
    ("old", "new", "status", "reason"),
    [
        ("q: 2", "q: 4", "unchecked", "the number of states"),
        ("q: 2", "q: 1", "malformed", "at least 2"),
        ("q: 2", "q: 2\n  degree: 3", "malformed", "unknown key"),
        ("family: potts", "family: colouring", "malformed", "expected one of: potts"),
        ("cone:", "note: x\ncone:", "malformed", "unknown key"),
        ("  power: 0", "  power: 0\n  note: x", "malformed", "unknown key"),
        ("  power: 0", "  power: 0\n  subdivisions: {note: x}", "malformed", "unknown key"),
        ("power: 0", "power: 1000000000", "unchecked", "past the limit"),
        ("power: 0", "power: -2", "malformed", "at least 0"),
        ("epsilon: 1", f"epsilon: {LONG}", "unchecked", "length in bits"),
        ("H: []", f"H: [[{LONG}, 1]]", "unchecked", "length in bits"),
        ("H: []", "H: [[1, 3]]", "unchecked", "the degree of a function"),
        ("H: []", "H: [[1, -1]]", "malformed", "at least 0"),
        ("H: []", "H: [[1, 1, 1]]", "malformed", "1 powers"),
        ("H: []", "H: [[]]", "malformed", "1 powers"),
        ("H: []", "H: [[1, 1], [2, 1]]", "malformed", "not listed before"),
    ],
)
def test_form_and_limits(old, new, status, reason):
    fails(edited(ISING, old, new), status, reason)


def test_any_function_may_have_the_highest_degree():
    assert len(verifies(with_keys(ISING, G="[[1, 2]]")).account) == 3


def test_the_interval_of_lambda_can_be_cut():
    """The gain is lambda^2 (1 - lambda^2) H, which has a zero in the middle."""
    text = with_keys(ISING, H="[[1, 1]]", power=4, G="[[1, 0], [-1, 1]]")
    fails(text, "rejected", "the edge inequality")
    verifies(subdivided(text, "edge", "split 2 3 1/2", "signs", "signs"))
