"""Each family gives the channel that defines it, in a form that the checker reads the same way."""

from fractions import Fraction as F

import pytest

from checker.formats.model import read_model
from checker.reader import read
from verified import BadInput, load_model
from verified.core.certificate import render

FLIP = [[0.9, 0.1], [0.1, 0.9]]
MODELS = [
    {"family": "potts", "q": 3, "lambda": -0.44, "degree": {2: 0.5, 0: 0.25, 7: 0.25, 9: 0}},
    {"family": "potts", "q": 4, "p": 0.3, "degree": {"poisson": 2.5}},
    {"family": "potts", "q": 3, "beta": -50, "degree": 0},
    {"family": "ising", "beta": 0.4, "degree": 3},
    {"family": "colouring", "q": 5, "degree": 11},
    {"family": "hard-core", "w": "7/3", "degree": 2},
    {"family": "f81", "pi": [0.1, 0.9], "lambda": "-1/9", "degree": 2},
    {"family": "k80", "transition": 0.16, "transversion": 0.09, "degree": 2},
    {"family": "hky", "pi": [0.1, 0.2, 0.3, 0.4], "kappa": 2, "lambda": 0.6, "degree": 2},
    {"family": "matrix", "matrix": [[0, 1, 0], [0, 0.5, 0.5], [1, 0, 0]], "degree": 2},
    {"family": "spin-glass", "lambda": 0.5, "ferromagnetic": 0.7, "degree": 3},
    {"family": "spin-glass", "lambda": 0.5, "ferromagnetic": 1, "degree": 3},
    {"family": "random-channel", "channels": [{"matrix": FLIP}], "degree": 3},
    {"family": "colouring", "q": 64, "degree": 11},
    {"family": "gtr", "pi": [0.05] * 20, "rates": list(range(190)), "length": 0.5, "degree": 2},
    {"family": "sbm", "pi": [0.2, 0.8], "affinities": [[12, 2], [2, 4.5]]},
    {"family": "hypergraph-sbm", "k": 3, "q": 3, "a": 9, "b": 2},
    {"family": "xorsat", "k": 4, "degree": {"poisson": 3}},
]


def channel(**keys):
    return load_model({"degree": 2, **keys}).level.factors[0].matrix


@pytest.mark.parametrize("mapping", MODELS, ids=lambda mapping: mapping["family"])
def test_the_checker_reads_the_same_model(mapping):
    model = load_model(mapping)
    _, theirs = read_model(read(render(model.mapping, "bound", "survey", {}))["model"])
    assert list(map(str, theirs.levels[0].pi)) == list(map(str, model.level.pi))
    assert (str(theirs.lam), str(theirs.levels[0].degree.mean)) == (
        str(model.lam),
        str(model.level.degree.mean),
    )
    for a, b in zip(theirs.levels[0].factors, model.level.factors, strict=True):
        assert str(a.probability) == str(b.probability)
        assert [list(map(str, row)) for row in a.matrix.tolist()] == [
            list(map(str, r)) for r in b.matrix
        ]
    assert load_model(model.mapping).level == model.level


def test_p_is_the_chance_of_a_change():
    assert channel(family="potts", q=3, p=0.3)[0] == (F(7, 10), F(3, 20), F(3, 20))


def test_k80_has_one_transition_and_two_transversions():
    rows = channel(family="k80", transition=0.16, transversion=0.09)
    assert [[x * 100 for x in row] for row in rows[:2]] == [[66, 9, 16, 9], [9, 66, 9, 16]]


def test_hky_keeps_pi_and_extends_f81():
    keys = {"pi": {"T": 0.4, "G": 0.3, "C": 0.2, "A": 0.1}, "lambda": 0.6}
    assert channel(family="hky", kappa=1, **keys) == channel(family="f81", **keys)
    level = load_model({"family": "hky", "kappa": 3, "degree": 2, **keys}).level
    assert level.pi == (F(1, 10), F(2, 10), F(3, 10), F(4, 10))
    assert level.factors[0].matrix[0][1:] == (F(8, 100), F(36, 100), F(16, 100))


POTTS = {"family": "potts", "q": 3, "lambda": 0.5, "degree": 2}


def matrix(rows):
    return {"family": "matrix", "matrix": rows, "degree": 2}


def channels(*law):
    items = [{"probability": p, "matrix": rows} for p, rows in law]
    return {"family": "random-channel", "channels": items, "degree": 2}


@pytest.mark.parametrize(
    ("mapping", "cause"),
    [
        (matrix([[0.9, 0.1], [0.5, 0.4]]), "row 2 of the matrix must sum to 1, but the sum is 0.9"),
        (matrix([[1.1, -0.1], [0.5, 0.5]]), "entry 2 of row 1 of the matrix is negative: -0.1"),
        (matrix([[1, 0], [0, 1]]), "no unique stationary law"),
        (matrix([[1, 0], [0.5, 0.5]]), "leaves state 2 for good"),
        (matrix([[1, 0], [1]]), "row 2 of the matrix has 1 entries"),
        (matrix([[1, 0, 0], [1, 0, 0]]), "is 2 by 3"),
        (matrix([[1]]), "at least 2 rows"),
        (matrix([]), "must be a list"),
        (matrix([[1]] * 65), "past the limit of 64"),
        (matrix([[0.5, float("nan")]] * 2), "entry 2 of row 1 of the matrix must be a number"),
        (channels((0.5, FLIP), (0.4, FLIP)), "probabilities in channels must sum to 1"),
        (channels((0.5, FLIP), (0.5, [[0.5, 0.5], [1, 0]])), "share no stationary law"),
        (channels((0.5, FLIP), (0.5, [["1/3"] * 3] * 3)), "of one size"),
        (POTTS | {"lambda": -0.6}, "lambda is -0.6, outside its range of -1/2 to 1"),
        (POTTS | {"lambda": 1}, "at lambda = 1"),
        (POTTS | {"lambda": "1/0"}, "lambda must be a number"),
        (POTTS | {"lambda": True}, "lambda must be a number"),
        (POTTS | {"lambda": "1e-999"}, "lambda is past the limit"),
        (POTTS | {"lambda": "1e999999999"}, "lambda must be a number"),
        (POTTS | {"lambda": 10**5000}, "thousands of digits"),
        (POTTS | {"beta": 1}, "has lambda and beta"),
        (POTTS | {"lamda": 1}, "unknown key 'lamda'; did you mean 'lambda'?"),
        (POTTS | {"family": "pots"}, "did you mean 'potts'?"),
        (POTTS | {"family": ["potts"]}, "unknown family a list"),
        (POTTS | {"q": 2.5}, "q must be a whole number"),
        (POTTS | {"q": 10**9}, "q is 1000000000, outside its range of 2 to 64"),
        (POTTS | {"degree": 2.5}, "or {poisson: 4}, but is 2.5"),
        (POTTS | {"degree": -1}, "degree is -1"),
        (POTTS | {"degree": {2: 0.5, 3: 0.6}}, "probabilities in degree must sum to 1"),
        (POTTS | {"degree": {2: 1.5, 3: -0.5}}, "probability of 3 children in degree is negative"),
        (POTTS | {"degree": {}}, "must sum to 1"),
        (POTTS | {"degree": {"poison": 4}}, "did you mean 'poisson'?"),
        (POTTS | {"degree": {"poisson": -1}}, "the Poisson mean in degree is -1"),
        ({"family": "potts", "q": 3, "lambda": 0.5}, "needs the key 'degree'"),
        ({"q": 3}, "needs the key 'family'"),
        ({"family": "hard-core", "w": 0, "degree": 2}, "w must be positive"),
        ({"family": "f81", "pi": [0, 1], "lambda": 0, "degree": 2}, "entry 1 of pi is 0"),
        ({"family": "f81", "pi": [0.1, 0.9], "lambda": -0.2, "degree": 2}, "range of -1/9 to 1"),
        ({"family": "k80", "transition": 0.5, "transversion": 0.3, "degree": 2}, "is 1.1"),
    ],
)
def test_a_bad_model_is_refused_by_name(mapping, cause):
    with pytest.raises(BadInput) as error:
        load_model(mapping)
    assert cause in str(error.value)
