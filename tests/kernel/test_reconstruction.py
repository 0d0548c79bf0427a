"""The witness for the Kesten-Stigum bound, against models whose growth is known."""

from fractions import Fraction

import oracle
import pytest
from flint import fmpq
from hypothesis import given
from hypothesis import strategies as st
from plain import (
    TINY,
    edges,
    f81,
    hypertree,
    level_of,
    potts_model,
    rejected,
)
from samples import HALF, NOT_EQUAL, NOT_EQUAL_CHAIN, RANDOM
from writing import (
    exact,
    flint,
    fractions,
)

from checker.kernel import prove
from checker.kernel.model import model_of
from checker.kernel.reconstruction import remembers

DRIFT = fractions("1/2 1/2 0; 0 1/2 1/2; 1/2 0 1/2")
# Each model with the mean degree at which it is exactly at the bound.
CRITICAL = {
    "Ising": (lambda d: potts_model(2, HALF, d), 4),
    "colouring": (lambda d: potts_model(3, -HALF, d), 4),
    "complex eigenvalues": (lambda d: edges([(1, DRIFT)], d), 4),
    "a skew prior": (lambda d: f81(["1/6", "1/3", "1/2"], "1/3", d), 9),
    "two channels": (lambda d: edges([(HALF, oracle.potts(2, x)) for x in (HALF, 0)], d), 8),
    "not-all-equal": (lambda d: hypertree([(1, 2, NOT_EQUAL)], d), Fraction(9, 2)),
    "on three children": (lambda d: hypertree([NOT_EQUAL_CHAIN], d), Fraction(49, 3)),
}


def witnessed(model, witness, growth=1):
    return prove(
        "reconstruction", {"model": model, "witness": flint(witness), "growth": flint(growth)}
    )


def natural(model):
    """The inverse of the norm on vectors of mean 0, less the square of the ones."""
    pi = exact(level_of(model).pi)
    return [[(a == b) / p - 2 for b in range(len(pi))] for a, p in enumerate(pi)]


@pytest.mark.parametrize("name", CRITICAL)
def test_the_bound_is_strict_and_exact(name):
    model, mean = CRITICAL[name]
    above, at = (model({"poisson": d}) for d in (mean + TINY, mean))
    assert witnessed(above, natural(above)).claim == "reconstruction"
    assert witnessed(model({"poisson": 2 * mean}), natural(at), 2 - TINY).facts == {"lower": None}
    for given_model, growth in ((at, 1), (model({"poisson": 2 * mean}), 2), (at, HALF)):
        with rejected("the witness does not show any growth"):
            witnessed(given_model, natural(at), growth)


@given(RANDOM, st.sampled_from(sorted(CRITICAL)))
def test_no_witness_passes_at_or_below_the_bound(random, name):
    model, mean = CRITICAL[name]
    model = model({"poisson": mean * random.choice([1, HALF, TINY])})
    q = len(natural(model))
    for scale in (-3, 0, 3):
        noise = [[random.randint(-1, 1) for _ in range(q)] for _ in range(q)]
        witness = [
            [scale * x + noise[a][b] + noise[b][a] for b, x in enumerate(row)]
            for a, row in enumerate(natural(model))
        ]
        with rejected("the witness does not show any growth"):
            witnessed(model, witness)


def test_a_witness_that_is_nowhere_positive_shows_nothing():
    for witness in ("-1 0; 0 -1", "0 0; 0 0"):
        with rejected("the witness does not show any growth"):
            witnessed(potts_model(2, HALF, 1), fractions(witness))


def test_each_child_must_have_the_prior():
    rows = fractions("1 0 0 0; 0 0 1 0")  # the second child is always 0
    with rejected("a child's state does not have the law pi"):
        witnessed(hypertree([(1, 2, rows)], 9), fractions("0 -2; -2 0"))


def test_the_sentence():
    poisson, regular = (model_of(potts_model(2, HALF, d)) for d in ({"poisson": 5}, 5))
    assert remembers(poisson, fmpq(1, 3)).sentence == (
        "Reconstruction holds for the 2-state Potts model with lambda = 1/2 on the Poisson(5)"
        " Galton-Watson tree, and for every larger mean: at every depth the chi-square information"
        " is at least 0.333333."
    )
    assert "on the 5-ary tree. This rests on the Kesten-Stigum" in remembers(regular, None).sentence
    with rejected("the bound must be positive"):
        remembers(regular, fmpq(0))
