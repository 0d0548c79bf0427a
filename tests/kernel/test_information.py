"""Logarithms and mutual information, against decimal arithmetic."""

from fractions import Fraction

import oracle
import pytest
import samples
from flint import fmpq
from hypothesis import given
from plain import (
    TINY,
    experiment,
)
from samples import EVEN, HALF, RANDOM
from writing import (
    exact,
    flint,
    fractions,
)

from checker.kernel.bound import measure
from checker.kernel.information import log_above, mutual_information, one_bit
from checker.kernel.merge import shorten, spare


@pytest.mark.parametrize(
    "x", [*fractions("1 2 1/2 3/2 64 1000001/1000000")[0], 1 - TINY**3, 1 + TINY**3, TINY, 1 / TINY]
)
def test_log_above(x):
    assert 0 <= exact(log_above(flint(x))) - oracle.ln(x) < (1 + oracle.ln(x) ** 2) / 2**48


@pytest.mark.parametrize("bits", [161, 999])
def test_log_above_holds_below_its_own_precision(bits):
    assert exact(log_above(fmpq(1, 2**bits))) >= oracle.ln(HALF**bits)


@given(RANDOM)
def test_mutual_information_is_enclosed(random):
    pi = samples.normalised([random.choice([1, 2, 30]) for _ in range(random.randint(2, 4))])
    atoms = [*samples.atoms(random, len(pi)), [0] * len(pi)]
    low, high = (exact(mutual_information(experiment(atoms), flint(pi), up)) for up in (0, 1))
    truth = oracle.mutual_information(atoms, pi)
    assert low <= truth <= high < low + HALF**40
    assert truth <= oracle.chi_square(atoms, pi)


@pytest.mark.parametrize("chance", [HALF**60, Fraction(1, 100), HALF, Fraction(9, 10)])
def test_the_allowance_is_at_least_the_entropy_of_a_bit(chance):
    entropy = -sum(p * oracle.ln(p) for p in (chance, 1 - chance))
    found = exact(one_bit(flint([0, 4 * chance / 3]), flint(["1/4", "3/4"])))
    assert entropy <= found < entropy + chance**2 + chance / 2**30
    assert one_bit(flint([0, 0]), flint(EVEN)) == 0


def test_rounding_can_gain_more_than_the_allowance_of_the_other_measures():
    flip, pi = Fraction(19, 10 * 2**21), flint(EVEN)
    atoms = [(1 - flip, flip), (flip, 1 - flip)]
    held, truth = shorten(experiment(atoms), 20), flint(oracle.mutual_information(atoms, EVEN))
    value, allowance = measure("mutual-information", pi, fmpq(1))[1:3]
    others = measure("guess", pi, fmpq(1))[2](spare(held), pi)
    assert (
        value(held, pi, False) - allowance(spare(held), pi)
        <= truth
        < value(held, pi, False) - others
    )
