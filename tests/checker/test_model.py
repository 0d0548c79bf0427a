import decimal
from fractions import Fraction
from math import factorial

import pytest
from checker.model import Degree, exp_bounds, read_law, read_model
from flint import fmpq
from writing import exact, flint, fractions, node

from checker.errors import Malformed, Unchecked

HALVES = "[[1/2, 1/2], [1/2, 1/2]]"


def model(keys):
    return read_model(node(f"{{family: {keys}, degree: 2}}"))


def channels(*pairs):
    items = ", ".join(f"{{probability: {p}, matrix: {matrix}}}" for p, matrix in pairs)
    return f"random-channel, channels: [{items}]"


def exp(x):
    with decimal.localcontext(prec=100):
        return Fraction((decimal.Decimal(x.numerator) / x.denominator).exp())


@pytest.mark.parametrize(
    ("keys", "matrix", "pi", "lam", "words"),
    [
        (
            "potts, q: 2, lambda: -1/2",
            "1/4 3/4; 3/4 1/4",
            "1/2 1/2",
            fmpq(-1, 2),
            "the 2-state Potts model with lambda = -1/2",
        ),
        (
            "colouring, q: 3",
            "0 1/2 1/2; 1/2 0 1/2; 1/2 1/2 0",
            "1/3 1/3 1/3",
            fmpq(-1, 2),
            "proper 3-colourings",
        ),
        (
            "f81, pi: [1/4, 3/4], lambda: 1/3",
            "1/2 1/2; 1/6 5/6",
            "1/4 3/4",
            fmpq(1, 3),
            "the F81 channel with pi = (1/4, 3/4) and lambda = 1/3",
        ),
        (
            "hard-core, w: 1/2",
            "2/3 1/3; 1 0",
            "3/4 1/4",
            None,
            "the hard-core channel with w = 1/2",
        ),
        (
            "matrix, matrix: [[0, 1, 0], [0, 1/2, 1/2], [1, 0, 0]]",
            "0 1 0; 0 1/2 1/2; 1 0 0",
            "1/4 1/2 1/4",
            None,
            "the channel M = ((0, 1, 0), (0, 1/2, 1/2), (1, 0, 0))",
        ),
    ],
)
def test_each_family(keys, matrix, pi, lam, words):
    found = model(keys)
    assert exact(found.level.factors) == [[1, 1, fractions(matrix)]]
    assert [exact(found.level.pi)] == fractions(pi)
    assert (found.family, found.lam) == (keys.split(",")[0], lam)
    assert found.level.child_states == len(pi.split())
    assert found.words == f"{words} on the 2-ary tree"
    assert found.levels(7) == [(found.level, 7)]


def test_random_channels_share_one_stationary_law():
    found = model(channels(("1/3", "[[1, 0], [0, 1]]"), ("2/3", "[[0, 1], [1/2, 1/2]]")))
    assert found.level.pi == [fmpq(1, 3), fmpq(2, 3)] and found.lam is None
    assert [factor.probability for factor in found.level.factors] == [fmpq(1, 3), fmpq(2, 3)]
    assert "((1, 0), (0, 1)) with chance 1/3 or M = ((0, 1), (1/2, 1/2)) with" in found.words


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        ("ising", "expected one of: potts"),
        ("colouring, q: 3, lambda: 0", "unknown key 'lambda'"),
        ("colouring, q: 1", "at least 2"),
        ("potts, q: 3, lambda: -501/1000", "each row of the channel must be non-negative"),
        ("potts, q: 3, lambda: 1001/1000", "each row of the channel must be non-negative"),
        ("potts, q: 3, lambda: 1", "no unique positive stationary law"),
        ("f81, pi: [1/2, 1/3], lambda: 0", "the entries of pi must be"),
        ("f81, pi: [], lambda: 0", "the entries of pi must be"),
        ("f81, pi: [3/2, -1/2], lambda: 0", "the entries of pi must be"),
        ("f81, pi: [1, 0], lambda: 0", "no unique positive stationary law"),
        ("f81, pi: [1], lambda: 0", "on at least 2 states"),
        ("hard-core, w: 0", "w must be positive"),
        ("hard-core, w: -1", "w must be positive"),
        ("matrix, matrix: []", "a matrix needs rows, all of one length"),
        ("matrix, matrix: [[1, 0], [1]]", "a matrix needs rows, all of one length"),
        ("matrix, matrix: [[1], [1]]", "must be square"),
        ("matrix, matrix: [[1/2, 1/2], [1/2, 1/3]]", "each row of the channel must be"),
        ("matrix, matrix: [[0, 1], [0, 1]]", "no unique positive stationary law"),
        ("matrix, matrix: [[1, 0, 0], [0, 0, 1], [0, 1, 0]]", "no unique positive"),
        (channels(), "the probabilities of the matrices must be"),
        (channels(("1/2", HALVES)), "the probabilities of the matrices must be"),
        (channels((1, HALVES), (0, HALVES)), "a matrix of probability 0 must be left out"),
        (channels(("1, note: x", HALVES)), "unknown key 'note'"),
        (channels(("1/2", HALVES), ("1/2", [[1, 0]] * 3)), "square, of one size"),
        (channels(("1/2", HALVES), ("1/2", "[[0, 1], [1/2, 1/2]]")), "no unique positive"),
    ],
)
def test_what_is_no_model_is_malformed(keys, reason):
    with pytest.raises(Malformed, match=reason):
        model(keys)


@pytest.mark.parametrize(
    ("keys", "most", "reason"),
    [
        (lambda n: f"colouring, q: {n}", 16, "the number"),
        (lambda n: f"f81, lambda: 0, pi: [{f'1/{n}, ' * n}]", 16, "the number of states"),
        (lambda n: f"matrix, matrix: [{('[' + f'1/{n}, ' * n + '], ') * n}]", 16, "of states"),
        (lambda n: channels(*[(f"1/{n}", HALVES)] * n), 100, "the number of matrices in a law"),
        (lambda n: f"hard-core, w: {'1' * n}", 200, "line 1: the length of a number"),
    ],
    ids=range(5),
)
def test_limits(keys, most, reason):
    assert model(keys(most)).level.pi
    with pytest.raises(Unchecked, match=f"{reason} is past the limit of {most}$"):
        model(keys(most + 1))


@pytest.mark.parametrize(
    ("text", "mean", "chances", "words"),
    [
        ("0", 0, "1 0 0 0", "the 0-ary tree"),
        ("2", 2, "0 0 1 0", "the 2-ary tree"),
        ("1000", 1000, "0 0 0 0", "the 1000-ary tree"),
        ("{3: 2/3, 0: 1/3}", 2, "1/3 0 0 2/3", "children is 3 with chance 2/3, 0 with chance 1/3"),
    ],
)
def test_a_finite_law(text, mean, chances, words):
    degree = Degree(node(text))
    assert degree.mean == mean and degree.words.endswith(words)
    assert [exact(degree.below(4))] == fractions(chances)


@pytest.mark.parametrize("mean", [Fraction(1, 3), Fraction(7, 2)])
def test_poisson_chances_are_bounded_from_below(mean):
    degree = Degree(node({"poisson": mean}))
    assert degree.finite is None and degree.words == f"the Poisson({mean}) Galton-Watson tree"
    assert [len(degree.below(count)) for count in (0, 1, 5)] == [0, 1, 5]
    for k, chance in enumerate(exact(degree.below(5))):
        assert 0 < exp(-mean) * mean**k / factorial(k) - chance < Fraction(1, 10**30)


@pytest.mark.parametrize(
    ("text", "error", "reason"),
    [
        ("-1", Malformed, "at least 0"),
        ("5/2", Malformed, "a whole number"),
        ("[2]", Malformed, "expected a mapping"),
        ("{}", Malformed, "the probabilities of the degrees must be"),
        ("{2: 1/2, 3: 1/3}", Malformed, "the probabilities of the degrees must be"),
        ("{2: 3/2, 3: -1/2}", Malformed, "the probabilities of the degrees must be"),
        ("{-1: 1}", Malformed, "line 1: expected a whole number, at least 0"),
        ("{2: 1/2, 02: 1/2}", Malformed, "'02' is not an integer"),
        ("{poisson: 0}", Malformed, "must be positive"),
        ("{poisson: 1, 2: 1}", Malformed, "unknown key '2'"),
        ("1001", Unchecked, "past the limit of 1000"),
        ("{1001: 1}", Unchecked, "past the limit of 1000"),
        ("{poisson: 2001/2}", Unchecked, "the mean degree is past the limit of 1000"),
    ],
)
def test_what_is_no_law(text, error, reason):
    with pytest.raises(error, match=reason):
        Degree(node(text))


@pytest.mark.parametrize("x", fractions("0 1/1000 1/2 1 3/2 3 7 255 4000 -1/2 -1 -255")[0], ids=str)
def test_exp_bounds(x):
    low, high = exact(exp_bounds(flint(x)))
    assert low <= exp(x) <= high <= low * (1 + Fraction(1, 10**32))


def test_exp_bounds_has_a_limit():
    with pytest.raises(Unchecked, match="the argument of an exponential is past the limit of 4000"):
        exp_bounds(fmpq(-4001))


@pytest.mark.parametrize("side", [-1, 1])
def test_exp_bounds_does_not_lean_on_its_rounding(side):
    """e^x is within a hair of 2, which rounding leaves alone."""
    with decimal.localcontext(prec=100):
        x = Fraction(decimal.Decimal(2).ln()) + Fraction(side, 10**80)
    low, high = exact(exp_bounds(flint(x)))
    assert low <= exp(x) <= high


def test_a_law_may_have_one_matrix_and_further_keys():
    law = node([{"probability": 1, "children": 2, "potential": [[3]]}])
    assert read_law(law, "potential", "children") == [(1, [[3]])]
