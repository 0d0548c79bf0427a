from fractions import Fraction

import oracle
import pytest
from plain import (
    data_of,
    every_atom,
)
from writing import (
    CYCLIC,
    S3,
    bound,
    exact,
    fractions,
    lossless,
)

from checker.kernel.model import model_of
from checker.kernel.survey import Program

HALF = Fraction(1, 2)
DRIFT = fractions("1/2 1/3 1/6; 1/6 1/2 1/3; 1/3 1/6 1/2")
FOUR = fractions("1/2 1/4 1/8 1/8; 1/5 2/5 1/5 1/5; 1/7 1/7 4/7 1/7; 1/9 2/9 1/9 5/9")

ZEROS = fractions("0 1/2 1/2; 1/3 0 2/3; 0 1/4 3/4")


def agrees(model, survey, depth, atoms):
    data = data_of(bound(model, survey, depth, "guess", 1))
    model = model_of(data["model"], depth)
    found, pi = every_atom(Program(data, model).run()[0].experiment()), exact(model.levels[-1].pi)
    assert [sum(column) for column in zip(*found, strict=True)] == [1] * len(pi)
    for measure in oracle.MEASURES.values():
        assert 0 <= measure(found, pi) - measure(atoms, pi) < Fraction(1, 2**45)


@pytest.mark.parametrize(
    ("channels", "law", "depth", "group"),
    [
        ([(1, FOUR)], {2: 1}, 1, []),
        ([(1, FOUR)], {1: 1}, 3, []),
        ([(1, ZEROS)], {2: 1}, 2, []),
        ([(1, DRIFT)], {2: 1}, 2, CYCLIC),
        ([(1, oracle.potts(3, -HALF))], {0: HALF / 2, 1: HALF / 2, 3: HALF}, 1, S3),
        ([(HALF / 2, DRIFT), (3 * HALF / 2, oracle.potts(3, HALF))], {2: 1}, 1, CYCLIC),
    ],
    ids=["four states", "a path", "zeros", "cyclic", "random degree", "random channel"],
)
def test_a_survey_that_lists_every_atom_gives_the_truth(channels, law, depth, group):
    listed = [{"probability": p, "matrix": matrix} for p, matrix in channels]
    model = {"family": "random-channel", "channels": listed, "degree": law}
    survey = lossless([([(p, 1, matrix) for p, matrix in channels], law)] * depth, group)
    agrees(model, survey, depth, oracle.experiment(channels, law, depth))


def test_a_factor_with_two_children_gives_the_truth():
    """For brute force, the factor is a hidden vertex that holds the states of both children."""
    potential, channel = [[0, 1, 2, 4], [3, 1, 1, 0], [1, 0, 1, 1]], fractions("2/3 1/3; 1/4 3/4")
    levels = [
        {"degree": 2, "factors": [{"probability": 1, "children": 2, "potential": potential}]},
        {"degree": 1, "factors": [{"probability": 1, "children": 1, "potential": channel}]},
    ]
    joint = [[Fraction(x, sum(row)) for x in row] for row in potential]
    survey = lossless([([(1, 1, channel)], {1: 1}), ([(1, 2, joint)], {2: 1})], [])
    child = [(channel, oracle.LEAF)]
    first, second = [[1, 0], [1, 0], [0, 1], [0, 1]], [[1, 0], [0, 1], [1, 0], [0, 1]]
    atoms = oracle.partition_vectors([(joint, [(first, child), (second, child)])] * 2, 3)
    agrees({"family": "field", "levels": levels}, survey, 2, atoms)
