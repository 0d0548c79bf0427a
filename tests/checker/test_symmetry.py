from itertools import permutations

import pytest
from checker.model import Factor, read_model
from checker.symmetry import symmetry
from writing import CYCLIC, S3, flint, fractions, node

from checker.errors import Malformed, Rejected, Unchecked


def potts(q):
    return read_model(node({"family": "potts", "q": q, "lambda": "1/2", "degree": 2})).level


POTTS = potts(3)
DRIFT = Factor(1, 1, flint(fractions("1/2 1/3 1/6; 1/6 1/2 1/3; 1/3 1/6 1/2")))
ROTATING = POTTS._replace(factors=[DRIFT])


def test_the_group_is_generated_and_sorted():
    assert symmetry(node([]), [POTTS]) == []
    assert symmetry(node([[1, 0, 2]]), [POTTS]) == [(0, 1, 2), (1, 0, 2)]
    assert symmetry(node([[2, 1, 0], [1, 0, 2]]), [POTTS]) == S3
    assert symmetry(node([[2, 0, 1]]), [ROTATING, POTTS]) == CYCLIC


@pytest.mark.parametrize("g", [[], [1, 0], [0, 1, 1], [1, 2, 3], [0, 1, 2, 3]])
def test_a_generator_is_a_permutation_of_the_states(g):
    with pytest.raises(Rejected, match=rf"^\[{str(g)[1:-1]}\] is not a permutation of the states"):
        symmetry(node([[0, 1, 2], g]), [POTTS])


def test_a_negative_state_does_not_wrap_round():
    with pytest.raises(Malformed, match="at least 0"):
        symmetry(node([[0, 1, -1]]), [POTTS])


@pytest.mark.parametrize(
    "change",
    [
        {"factors": [DRIFT]},
        {"factors": [*POTTS.factors, DRIFT]},
        {"factors": [POTTS.factors[0]._replace(children=2)]},
        {"pi": flint(["1/4", "1/4", "1/2"])},
        {"child_states": 4},
    ],
)
def test_a_generator_preserves_every_part_of_every_level(change):
    with pytest.raises(Rejected, match=r"^\[0, 2, 1\] is not a symmetry of the channel"):
        symmetry(node([[0, 2, 1]]), [POTTS, POTTS._replace(**change)])


def test_limits():
    many = list(permutations(range(4)))
    assert symmetry(node(many[:16]), [potts(4)]) == many
    with pytest.raises(Unchecked, match="the number of generators is past the limit of 16"):
        symmetry(node(many[:17]), [potts(4)])
    with pytest.raises(Unchecked, match="the order of the symmetry group is past the limit of 720"):
        symmetry(node([[1, 0, *range(2, 7)], [*range(1, 7), 0]]), [potts(7)])
