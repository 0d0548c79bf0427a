"""What the kernel asks of merges, where no file could get past the reader."""

from fractions import Fraction

import oracle
import pytest
from editing import fixture
from flint import fmpz
from plain import (
    TINY,
    data_of,
    every_atom,
    experiment,
    level_of,
    potts_model,
    proved,
    rejected,
)
from samples import EVEN, HALF
from writing import (
    CYCLIC,
    SWAP,
    exact,
    flint,
    fractions,
)

from checker.kernel.merge import ascend, gather, labelled, shorten, spare

MAJORITY = fixture("merge-majority.yaml")


def test_a_label_is_not_negative():
    """FLINT would drop its sign."""
    with rejected("a label is negative"):
        labelled(experiment([[1, 0], [0, 1]]), [1, -1])


def test_each_source_goes_whole_to_the_row_that_has_its_label():
    columns = [[((0,), 1), ((2,), 10), ((3,), 100)], [((1,), 2), ((2,), 20)], [((3,), 300)]]
    found = gather(columns, [(2, 1, 0), (1, 0, 1), (1, 1, 2)], fmpz(1), CYCLIC)
    assert found.rows == [[0, 10, 20], [1, 302, 100]]
    with rejected("a table stops short of the last label"):
        gather(columns, [(3, 0, 0)], fmpz(1), CYCLIC)


def test_rounding_is_downwards_and_shows_in_the_spare():
    held = shorten(experiment(fractions("4/3 2/3"), SWAP), 2)
    assert (held.rows, held.denominator, exact(spare(held))) == ([[5, 2]], 4, [HALF**3] * 2)


def test_the_level_ends_with_one_atom_for_each_listed():
    level = data_of(MAJORITY)["level"] | {"mixture": [(4, 0, 0), (1, 1, 0)]}
    with rejected("the level must end with one atom for each listed"):
        proved(MAJORITY, level=level)


@pytest.mark.parametrize(
    ("changes", "reason"),
    [
        ({"atoms": [[1773, -1]]}, "an atom is negative"),
        ({"denominator": -1000}, "an atom is negative"),
        ({"kept": -flint(TINY)}, "a weight of the merge is negative"),
        ({"bound": -1}, "the bound must be positive"),
    ],
)
def test_nothing_is_negative(changes, reason):
    with rejected(reason):
        proved(MAJORITY, **changes)


def test_the_bound_may_not_pass_the_truth_by_a_rounding():
    truth = oracle.chi_square(every_atom(proved(MAJORITY).working), EVEN)
    assert proved(MAJORITY, bound=flint(truth - TINY)).claim == "reconstruction"
    with rejected("less informative than the stated bound"):
        proved(MAJORITY, bound=flint(truth + HALF**999))


def test_the_chance_of_a_degree_is_rounded_down():
    """Only a vertex with a child shows anything, and it shows all."""
    third, apart = Fraction(1, 3), [(1, k, 0) for k in range(3)]
    level = level_of(potts_model(2, 1, {0: 1 - third, 1: third}))
    data = {"chains": [None], "branch": apart[:2], "products": [], "mixture": apart}
    above = ascend(experiment([[1, 0], [0, 1]]), level, data, [], None)
    assert 0 < third - oracle.chi_square(every_atom(above), EVEN) < HALF**60
