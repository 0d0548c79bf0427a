"""Theorem 10, against the mean of its pointwise bound."""

from fractions import Fraction
from itertools import permutations, product
from math import exp, factorial, prod

import oracle
import pytest
from flint import fmpq, fmpq_mpoly_ctx
from plain import (
    degree_of,
    edges,
    f81,
    potts_model,
    rejected,
)
from writing import (
    exact,
    flint,
    fractions,
    moved,
)

from checker.kernel.model import model_of
from checker.kernel.potts import generating, potts, theorem_10

RING = fmpq_mpoly_ctx.get(("x", "z"), "lex")


X, Z = RING.gens()


@pytest.mark.parametrize(
    ("atom", "lam", "law"),
    [
        ((5, 1, 0), Fraction(3, 5), {2: 1}),
        ((4, 1, 1), Fraction(-1, 2), {0: Fraction(1, 3), 3: Fraction(2, 3)}),
        ((3, 1, 1, 0), Fraction(-1, 4), {2: 1}),
        ((2, 1, 1, 1, 1), Fraction(2, 3), {1: Fraction(1, 2), 2: Fraction(1, 2)}),
    ],
)
def test_theorem_10_is_the_mean_of_its_pointwise_bound(atom, lam, law):
    q = len(atom)
    images = sorted({moved(g, atom) for g in permutations(range(q))})
    atoms = [[Fraction(x * q, sum(atom) * len(images)) for x in w] for w in images]
    seen = [[lam * x + (1 - lam) * sum(w) / q for x in w] for w in atoms]
    mean = 0
    for degree, chance in law.items():
        for children in product(seen, repeat=degree):
            z = [prod(Fraction(q * w[a], sum(w)) for w in children) for a in range(q)]
            others = Fraction(sum(z) - z[0], q)
            mean += chance * prod(w[0] for w in children) * (1 - (2 - Fraction(sum(z), q)) * others)
    found = theorem_10(q, flint(lam), degree_of(law), X, Z)(*flint(oracle.moments(atoms)))
    assert exact(found) == mean - Fraction(1, q)


def test_for_poisson_the_remainder_takes_the_side_of_the_bound():
    degree, y = degree_of({"poisson": 2}), X / 2 - Z
    series = sum((2 * y) ** k / factorial(k) for k in range(12))
    assert generating(degree, y, up=False) == series
    assert generating(degree, y, up=True) == series + 21 * (2 * y) ** 12 / factorial(12)
    assert 20 < exp(3) < 21
    assert generating(degree, 0 * y, up=True) == 1


def test_for_poisson_theorem_10_is_bounded_term_by_term():
    degree = degree_of({"poisson": 3})
    single, pair, triple = -3 * X / 8, (3 * X - 9 * Z) / 16, 9 * Z / 8 - 3 * X / 2
    assert theorem_10(3, fmpq(1, 2), degree, X, Z) == (
        4 * generating(degree, pair, True) / 9
        + 2 * generating(degree, triple, True) / 9
        - 4 * generating(degree, single, False) / 3
        + fmpq(2, 3)
    )


@pytest.mark.parametrize(
    "data",
    [
        potts_model(2, "1/4", 2),
        f81(["1/4", "1/4", "1/2"], "1/4", 2),
        edges([(1, fractions("1/2 1/2 0; 0 1/2 1/2; 1/2 0 1/2"))], 2, family="potts"),
    ],
    ids=["two states", "a skew prior", "another channel"],
)
def test_the_rule_serves_no_other_model(data):
    with rejected("Theorem 10 needs Potts with q >= 3"):
        potts({"x*": 1, "polynomial": [0, 1]}, model_of(data), fmpq(0), fmpq(0))
