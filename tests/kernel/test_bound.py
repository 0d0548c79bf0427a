from fractions import Fraction

import oracle
import pytest
from flint import fmpq, fmpz
from plain import (
    experiment,
    trivial,
)
from writing import (
    CYCLIC,
    S3,
    exact,
    flint,
    fractions,
    moved,
)

from checker.kernel.bound import measure
from checker.kernel.skeleton import Experiment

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
@pytest.mark.parametrize("name", oracle.MEASURES)
def test_each_measure_is_that_of_all_the_images(name, atoms, pi, group):
    atoms, (pi,) = fractions(atoms), fractions(pi)
    images = [[x / len(group) for x in moved(g, w)] for w in atoms for g in group] or atoms
    truth = oracle.MEASURES[name](images, pi)
    _, value, _, _ = measure(name, flint(pi), fmpq(1))
    low, high = (exact(value(experiment(atoms, group), flint(pi), up)) for up in (False, True))
    assert low <= truth <= high <= low + Fraction(len(atoms), 2**256)
    assert low == high or name == "chi-square"


@pytest.mark.parametrize("name", oracle.MEASURES)
def test_no_atoms_measure_nothing(name):
    pi = flint(["1/2", "1/2"])
    assert measure(name, pi, fmpq(1))[1](Experiment([], fmpz(1), trivial(2)), pi, True) == 0


@pytest.mark.parametrize(
    ("name", "upper", "chi_square"),
    [("chi-square", "1/7", "1/7"), ("total-variation", "1/2", "1/9"), ("guess", "3/5", "1/25")],
)
def test_what_follows_from_chi_square(name, upper, chi_square):
    def enough(upper):
        return measure(name, flint(["1/2", "1/6", "1/3"]), upper)[3]

    assert enough(fmpq(upper)) == fmpq(chi_square)
    assert enough(fmpq(-9)) < enough(fmpq(name == "guess", 2)) == 0
