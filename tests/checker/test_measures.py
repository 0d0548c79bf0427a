from fractions import Fraction

import oracle
import pytest
from checker.measures import MEASURES, measure
from writing import CYCLIC, S3, exact, flint, fractions, moved

SQUARE = [(0, 1, 2, 3), (1, 2, 3, 0), (2, 3, 0, 1), (3, 0, 1, 2)]
CASES = [
    ("1/2 1/7 0; 0 0 0; 1/3 2/7 1/5; 1/6 4/7 4/5", "1/6 1/3 1/2", []),
    ("1 2/3 0; 1/3 1/7 6/7", "1/3 1/3 1/3", CYCLIC),
    ("1 2/3 0; 1/3 1/7 6/7", "1/3 1/3 1/3", S3),
    ("1 1/3 1/5; 1/2 1/6 4/5", "1/5 1/5 3/5", [(0, 1, 2), (1, 0, 2)]),
    ("2 1 0 1", "1/4 1/4 1/4 1/4", SQUARE),
    ("1/3; 2/3", "1", []),
]


@pytest.mark.parametrize(("atoms", "pi", "group"), CASES)
@pytest.mark.parametrize("name", MEASURES)
def test_each_measure_is_that_of_all_the_images(name, atoms, pi, group):
    atoms, (pi,) = fractions(atoms), fractions(pi)
    images = [[x / len(group) for x in moved(g, w)] for w in atoms for g in group] or atoms
    truth = oracle.MEASURES[name](images, pi)
    low, high = (exact(measure(name, flint(atoms), flint(pi), group, up)) for up in (False, True))
    assert low <= truth <= high <= low + Fraction(len(atoms), 2**256)
    assert low == high or name == "chi-square"


@pytest.mark.parametrize("name", MEASURES)
def test_no_atoms_measure_nothing(name):
    assert measure(name, [], flint(["1/2", "1/2"]), [], True) == 0
