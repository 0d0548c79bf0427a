from itertools import permutations

import pytest
from flint import fmpq
from plain import (
    rejected,
)
from writing import (
    exact,
    fractions,
    node,
)

from checker.errors import Malformed, Unchecked
from checker.formats.model import read_degree, read_law, read_model, read_symmetry

HALVES = "[[1/2, 1/2], [1/2, 1/2]]"


def model(keys):
    return read_model(node(f"{{family: {keys}, degree: 2}}"))[1]


def channels(*pairs):
    items = ", ".join(f"{{probability: {p}, matrix: {matrix}}}" for p, matrix in pairs)
    return f"random-channel, channels: [{items}]"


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
            "proper 3-colourings (the 3-state Potts model with lambda = -1/2)",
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
            "the hard-core channel with w = 1/2 (fugacity w (1 + w)^d, about 1.125)",
        ),
        (
            "matrix, matrix: [[0, 1, 0], [0, 1/2, 1/2], [1, 0, 0]]",
            "0 1 0; 0 1/2 1/2; 1 0 0",
            "1/4 1/2 1/4",
            None,
            "the channel M = ((0, 1, 0), (0, 1/2, 1/2), (1, 0, 0)) with pi = (1/4, 1/2, 1/4)",
        ),
    ],
)
def test_each_family(keys, matrix, pi, lam, words):
    found = model(keys)
    assert exact(found.levels[0].factors) == [[1, 1, fractions(matrix)]]
    assert [exact(found.levels[0].pi)] == fractions(pi)
    assert found.lam == lam
    assert found.levels[0].child_states == len(pi.split())
    assert found.words == f"{words} on the 2-ary tree"
    assert found.steady and found.edges and len(found.levels) == 1


def test_random_channels_share_one_stationary_law():
    found = model(channels(("1/3", "[[1, 0], [0, 1]]"), ("2/3", "[[0, 1], [1/2, 1/2]]")))
    assert found.levels[0].pi == [fmpq(1, 3), fmpq(2, 3)] and found.lam is None
    assert [factor.probability for factor in found.levels[0].factors] == [fmpq(1, 3), fmpq(2, 3)]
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
        (lambda n: f"colouring, q: {n}", 64, "the number"),
        (lambda n: f"f81, lambda: 0, pi: [{f'1/{n}, ' * n}]", 64, "the number of states"),
        (lambda n: f"matrix, matrix: [{('[' + f'1/{n}, ' * n + '], ') * n}]", 64, "of states"),
        (lambda n: channels(*[(f"1/{n}", HALVES)] * n), 100, "the number of matrices in a law"),
        (lambda n: f"hard-core, w: {'1' * n}", 200, "line 1: the length of a number"),
    ],
    ids=range(5),
)
def test_limits(keys, most, reason):
    assert model(keys(most)).levels[0].pi
    with pytest.raises(Unchecked, match=f"{reason} is past the limit of {most}$"):
        model(keys(most + 1))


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
        read_degree(node(text))


def test_a_law_may_have_one_matrix_and_further_keys():
    law = node([{"probability": 1, "children": 2, "potential": [[3]]}])
    assert read_law(law, "potential", "children") == [(1, [[3]])]


def symmetry(generators, q):
    return read_symmetry(node(generators), model(f"potts, q: {q}, lambda: 1/2"))


@pytest.mark.parametrize("g", [[], [1, 0], [0, 1, 1], [1, 2, 3], [0, 1, 2, 3]])
def test_a_generator_is_a_permutation_of_the_states(g):
    with rejected(rf"^\[{str(g)[1:-1]}\] is not a permutation of the states"):
        symmetry([[0, 1, 2], g], 3)


def test_a_negative_state_does_not_wrap_round():
    with pytest.raises(Malformed, match="at least 0"):
        symmetry([[0, 1, -1]], 3)


def test_the_limits_on_a_group():
    many = list(permutations(range(4)))
    assert symmetry(many[:16], 4) == (many[:16], 24)
    for generators in (many[:17], many[:1] * 721):
        with pytest.raises(Unchecked, match="the number of generators is past the limit"):
            symmetry(generators, 4)
    with pytest.raises(Unchecked, match="the order of the symmetry group is past the limit of 720"):
        symmetry([[1, 0, *range(2, 7)], [*range(1, 7), 0]], 7)
