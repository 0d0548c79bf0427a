from fractions import Fraction

import pytest
from flint import fmpq, fmpq_mpoly_ctx, fmpz
from plain import (
    degree_of,
    skeleton,
)
from writing import (
    UNIT,
    exact,
    flint,
    node,
)

from checker.errors import Malformed, Unchecked
from checker.formats.closing import read_closing
from checker.formats.model import read_model
from checker.kernel import Rejected
from checker.kernel.potts import theorem_10
from checker.kernel.survey import Root, closing

TINY, LONG = Fraction(1, 10**20), Fraction(1, 2**128)
POTTS = "potts, q: 3, lambda: 1/2, degree: 2"
COROLLARY = {"rule": "potts", "x*": "1/2", "polynomial": [0, "1/2", "21/64"], "C": "85/128"}
CHANNEL = {"rule": "channel", "s^2": "1/4", "basin": 1, "C": "5/8"}
ISING = "potts, q: 2, lambda: 1/2, degree: 2"


def close(rule, model, reached=0):
    """The rate and the account. The survey shows nothing, so it is within any stated bound."""
    _, model = read_model(node(f"{{family: {model}}}"))
    data, account = read_closing(node(rule), model, flint(reached))
    blank = Root(1, skeleton("1 " * len(model.levels[0].pi)), [fmpz(UNIT)])
    return closing(data, model, blank)[1], account


def test_corollary_11_with_nothing_to_spare():
    """For this model F is largest at z = 0, where it is x/2 + 21 x^2/64."""
    assert close(COROLLARY, POTTS, "3/2") == (
        fmpq(85, 128),
        "Contraction: with x = chi-square/3, Theorem 10 gives x' <= (1/2) x^1 + (21/64) x^2"
        " <= 0.6640625 x on all of [0, 0.5] (Corollary 11).",
    )


def test_the_account_rounds_against_the_claim():
    rule = {"x*": "1/3", "polynomial": [], "C": "1/3"}
    account = close(COROLLARY | rule, POTTS.replace("1/2", "0"))[1]
    assert "x' <= 0 <= 0.333334 x on all of [0, 0.333333]" in account
    account = close(CHANNEL | {"s^2": "1/3", "basin": "1/3", "C": "7/9"}, ISING)[1]
    assert account == (
        "Contraction: to first order a branch keeps at most 0.333334 of chi-square, and a level"
        " at most 0.777778 of it on all of [0, 0.333333]."
    )


def test_the_ends_of_the_ranges_are_allowed():
    noise = "potts, q: 3, lambda: 0, degree: 120"
    assert close(COROLLARY | {"x*": 1, "polynomial": [0] * 121, "C": 0}, noise, 3)[0] == 0
    colouring = COROLLARY | {"x*": "1/9", "polynomial": [0, "9/10"], "C": "9/10"}
    assert close(colouring, "colouring, q: 3, degree: 2")[0] == fmpq(9, 10)


@pytest.mark.parametrize(
    ("keys", "model", "reached", "reason"),
    [
        ({"C": 1}, POTTS, 0, r"the rate C is not in \[0, 1\)"),
        ({"C": -TINY}, POTTS, 0, "the rate C is not in"),
        ({"C": Fraction(85, 128) - TINY}, POTTS, 0, r"^p\(x\) <= C x meets"),
        ({"polynomial": [0, "1/2", Fraction(21, 64) - TINY]}, POTTS, 0, "^F <= p meets"),
        ({"polynomial": [0, Fraction(1, 2) - TINY, "1/2"]}, POTTS, 0, "^F <= p meets"),
        ({"polynomial": [TINY, "1/2", "21/64"], "C": "9/10"}, POTTS, 0, r"^p\(x\) <= C x meets"),
        ({"polynomial": []}, POTTS, 0, "^F <= p meets"),
        ({}, POTTS, Fraction(3, 2) + TINY, r"the survey does not reach x\*"),
        ({"x*": 1 + TINY}, POTTS, 0, r"x\* is above 1"),
        ({}, ISING, 0, "Theorem 10 needs Potts with q >= 3"),
        ({}, "f81, pi: [1/4, 1/4, 1/2], lambda: 0, degree: 2", 0, "Theorem 10 needs Potts"),
        ({}, POTTS.replace("degree: 2", "degree: 3"), 0, "^F <= p meets"),
    ],
)
def test_each_condition_of_corollary_11(keys, model, reached, reason):
    with pytest.raises(Rejected, match=reason):
        close(COROLLARY | keys, model, reached)


def test_the_whole_range_of_z_is_checked():
    """For 3-colourings F is largest at z = x."""
    model = "colouring, q: 3, degree: 2"
    bound = theorem_10(3, fmpq(-1, 2), degree_of(2), *fmpq_mpoly_ctx.get(("x", 2)).gens())
    top = exact(bound(1, 1)) - Fraction(1, 2)
    assert bound(1, 0) < bound(1, 1)
    for linear, square in (("1/2", top), ("51/100", top - Fraction(1, 50))):
        assert close(COROLLARY | {"polynomial": [0, linear, square], "C": "9/10"}, model)
        with pytest.raises(Rejected, match="F <= p"):
            close(COROLLARY | {"polynomial": [0, linear, square - TINY], "C": "9/10"}, model)


MIXED = (
    "random-channel, degree: 1, channels: [{probability: 1/4, matrix: [[1, 0], [0, 1]]},"
    " {probability: 3/4, matrix: [[1/4, 3/4], [3/4, 1/4]]}]"
)
DRIFT = "matrix, degree: 1, matrix: [[1/2, 1/2, 0], [0, 1/2, 1/2], [1/2, 0, 1/2]]"
SHIFT = "matrix, degree: 1, matrix: [[1/2, 1/2, 0], [1/4, 1/4, 1/2], [1/4, 1/4, 1/2]]"


@pytest.mark.parametrize(
    ("model", "square"),
    [
        (ISING, "1/4"),
        ("hard-core, w: 1/2, degree: 1", "1/9"),
        ("f81, pi: [1/2, 1/3, 1/6], lambda: 2/3, degree: 1", "4/9"),
        (MIXED, "7/16"),
        (DRIFT, "1/4"),
        (SHIFT, "1/4"),
    ],
)
def test_an_edge_keeps_the_square_of_its_second_singular_value(model, square):
    assert close(CHANNEL | {"s^2": square}, model)[0] == fmpq(5, 8)
    with pytest.raises(Rejected, match=r"an edge can keep more of the form than s\^2"):
        close(CHANNEL | {"s^2": Fraction(square) - TINY}, model)


@pytest.mark.parametrize(
    ("model", "basin", "rate", "gap"),
    [
        (ISING, 1, "5/8", TINY),
        # c = 6 + 3 - 2, and the rate is 2 s^2 + c s^4 basin.
        ("f81, pi: [1/2, 1/6, 1/3], lambda: 1/2, degree: 2", "1/2", "23/32", TINY),
        # The rate is 2 (e^(3/8) - 1).
        ("potts, q: 2, lambda: 1/2, degree: {poisson: 3}", "1/4", "909983/1000000", "1/1000000"),
    ],
)
def test_the_rate_at_the_edge_of_the_basin(model, basin, rate, gap):
    rule = CHANNEL | {"basin": basin, "C": rate}
    assert close(rule, model, basin)[0] == fmpq(rate)
    with pytest.raises(Rejected, match="the bound does not contract by C at the basin's edge"):
        close(rule | {"C": Fraction(rate) - Fraction(gap)}, model)
    with pytest.raises(Rejected, match="the survey does not reach the basin"):
        close(rule, model, Fraction(basin) + TINY)


def test_a_basin_of_one_point_shows_no_contraction():
    with pytest.raises(Rejected, match="does not reach the basin"):
        close(CHANNEL | {"basin": 0, "C": 0}, ISING)


@pytest.mark.parametrize(
    ("rule", "model", "error", "reason"),
    [
        (CHANNEL | {"rule": "trust"}, POTTS, Malformed, "expected one of: potts, channel"),
        (CHANNEL | {"x*": 1}, POTTS, Malformed, "unknown key"),
        (COROLLARY | {"basin": 1}, POTTS, Malformed, "unknown key"),
        (CHANNEL | {"C": LONG}, POTTS, Unchecked, "length in bits of a number"),
        (CHANNEL | {"s^2": LONG}, POTTS, Unchecked, "length in bits of a number"),
        (CHANNEL | {"basin": LONG}, POTTS, Unchecked, "length in bits of a number"),
        (COROLLARY | {"x*": LONG}, POTTS, Unchecked, "length in bits of a number"),
        (COROLLARY, POTTS.replace("1/2", str(LONG)), Unchecked, "length in bits of a number"),
        (COROLLARY, POTTS[:-1] + f"{{poisson: {LONG}}}", Unchecked, "length in bits of a number"),
        (COROLLARY | {"polynomial": [0] * 122}, POTTS, Unchecked, "terms of the polynomial"),
        (COROLLARY, f"potts, q: 3, lambda: 1/{2**100}, degree: 60", Unchecked, "of Theorem 10 is"),
        (
            COROLLARY | {"x*": 1},
            "potts, q: 9, lambda: 9/10, degree: {poisson: 1000}",
            Unchecked,
            "the argument of an exponential",
        ),
        (COROLLARY, POTTS[:-1] + "121", Unchecked, "the degree, for Theorem 10, is past"),
    ],
)
def test_form_and_limits(rule, model, error, reason):
    with pytest.raises(error, match=reason):
        close(rule, model)


def test_the_chances_of_the_degrees_are_short():
    law = {
        k + 2 * n: abs(k - Fraction(1, p**80)) / 5
        for n, p in enumerate((3, 5, 7, 11, 13))
        for k in (0, 1)
    }
    with pytest.raises(Unchecked, match="of a degree's chance is past the limit of 1000"):
        close(COROLLARY, POTTS[:-1] + str({k: str(p) for k, p in law.items()}).replace("'", ""))
