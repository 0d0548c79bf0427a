from fractions import Fraction

import oracle
import pytest
import samples
from flint import fmpq, fmpz
from hypothesis import given
from plain import (
    TINY,
    experiment,
    proved,
    rejected,
    trivial,
)
from samples import EVEN, HALF, RANDOM
from writing import (
    CYCLIC,
    S3,
    bound,
    exact,
    field_of,
    flint,
    fractions,
    lossless,
    moved,
    unmerged,
)

from checker.kernel.bound import measure
from checker.kernel.merge import shorten, spare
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


ALL = oracle.MEASURES | {"mutual-information": oracle.mutual_information}
PATH = [([(1, 1, oracle.potts(2, HALF))], {1: 1})] * 2
ISING = {"family": "potts", "q": 2, "lambda": HALF, "degree": 1}
CLOSING = {"rule": "channel", "s^2": "1/4", "basin": 1, "C": "1/4", "kappa": 3}


@pytest.mark.parametrize("name", ALL)
@given(random=RANDOM)
def test_the_allowance_covers_rounding_and_chi_square_covers_the_measure(name, random):
    pi = samples.normalised([random.choice([1, 2, 30]) for _ in range(random.randint(2, 3))])
    atoms = samples.atoms(random, len(pi), random.choice([1, 1, HALF]))
    held, truth = shorten(experiment(atoms), random.choice([1, 4, 9])), flint(ALL[name](atoms, pi))
    _, value, allowance, enough = measure(name, flint(pi), truth - flint(TINY))
    assert value(held, flint(pi), False) - allowance(spare(held), flint(pi)) <= truth
    assert enough < flint(oracle.chi_square(atoms, pi))


def test_the_allowance_goes_by_the_rarest_state():
    """Rounding turns the first atom into the rare state's corner."""
    pi, atoms = fractions("1/100 99/100")[0], [(1, HALF**12), (0, 1 - HALF**12)]
    held, truth = shorten(experiment(atoms), 11), oracle.chi_square(atoms, pi)
    _, value, allowance, _ = measure("chi-square", flint(pi), fmpq(1))
    gain = exact(value(held, flint(pi), False)) - truth
    assert 2 * HALF**11 / max(pi) < gain <= exact(allowance(spare(held), flint(pi)))


def test_a_measure_has_no_default():
    with pytest.raises(KeyError):
        measure("entropy", flint(EVEN), fmpq(1))


@pytest.mark.parametrize("name", ALL)
def test_neither_end_passes_the_truth(name):
    skew = fractions("2/3 1/3; 1 0")
    levels, model = [([(1, 1, skew)], {2: 1})], {"family": "matrix", "matrix": skew, "degree": 2}
    true = ALL[name](oracle.experiment([(1, skew)], {2: 1}, 1), fractions("3/4 1/4")[0])
    ends = true + HALF**40, true - HALF**40
    text = bound(model, lossless(levels, []), 1, name, *ends, unmerged(levels, [], 2))
    assert proved(text).facts == {
        "depth": 1,
        "measure": name,
        "lower": flint(ends[1]),
        "upper": flint(ends[0]),
    }
    with rejected("the stated upper bound"):
        proved(text, upper=flint(true - HALF**200))
    with rejected("the stated lower bound"):
        proved(text, lower=flint(true + HALF**200))


@pytest.mark.parametrize("name", ["chi-square", "mutual-information"])
def test_a_deep_bound_starts_from_kappa_times_the_surveys(name):
    survey = lossless(PATH, []) | {"closing": CLOSING}
    survey["phases"][-1]["bound"] = "1/15"
    text = bound(ISING, survey, 4, name, "1/80")
    assert proved(text).facts["upper"] == fmpq(1, 80)
    with rejected("the stated upper bound"):
        proved(text, upper=fmpq(1, 80) - flint(TINY))


def test_the_survey_and_the_merges_end_where_they_must():
    text = bound(ISING, lossless(PATH, []), 2, "guess", 1, 0, unmerged(PATH, [], 2))
    nothing = {"from": "nothing", "symmetry": []}
    assert "at depth 3," in proved(text, depth=3, merges=nothing).sentence
    with rejected("the survey must end at the root"):
        proved(text, depth=1, merges=nothing)
    with rejected("one merge for each level"):
        proved(text, depth=3)


def test_nothing_stops_short_in_a_field():
    text = bound(field_of(*PATH[0], listed=2), lossless(PATH, []), 2, "guess", 1)
    for changes in ({"depth": 3}, {"closing": {}}):
        with rejected("the survey must end at the root"):
            proved(text, **changes)
    with rejected("a fixed point needs the same level"):
        proved(text, merges={"from": "fixed-point", "symmetry": []})
