"""Theorem 10, as the checker builds it, against brute force; and Corollary 11 derived from it."""

from fractions import Fraction
from functools import cache, reduce
from itertools import product
from math import comb, factorial

import oracle
import pytest
import sympy
from flint import fmpq, fmpq_mpoly_ctx
from hypothesis import given
from hypothesis import strategies as st
from sympy import Rational

from checker.formats.model import read_degree
from checker.kernel.model import Degree
from checker.kernel.potts import theorem_10
from checker.reader import read
from verified import load_model
from verified.methods.survey.closing import PUBLISHED, closing_rule

RING = fmpq_mpoly_ctx.get(("s", "t"), "lex")
POTTS = [(q, lam) for q in (3, 4, 5) for lam in (Fraction(3, 5), Fraction(-1, q - 1))]


def flint(number):
    return fmpq(number.numerator, number.denominator)


def checker_bound(q, lam, degree, x, z):
    """As in the checker, x and z are multiples of variables that lie in [0, 1]."""
    s, t = RING.gens()
    law = Degree(read_degree(read(f"degree: {degree}\n...\n".encode())["degree"]))
    value = theorem_10(q, flint(lam), law, flint(x) * s, flint(z) * s * t)(fmpq(1), fmpq(1))
    return Fraction(int(value.p), int(value.q))


def stated(law):
    return "{" + ", ".join(f"{k}: {p}" for k, p in law.items()) + "}"


@pytest.mark.parametrize("q, lam", POTTS, ids=str)
@pytest.mark.parametrize(
    "law, depth",
    [
        ({2: 1}, 0),
        ({0: Fraction(1, 4), 1: Fraction(1, 4), 3: Fraction(1, 2)}, 0),
        ({2: 1}, 1),
        ({1: Fraction(9, 10), 2: Fraction(1, 10)}, 1),
    ],
)
def test_theorem_10(q, lam, law, depth):
    channels = [(1, oracle.potts(q, lam))]
    x, z = oracle.moments(oracle.experiment(channels, law, depth))
    following, _ = oracle.moments(oracle.experiment(channels, law, depth + 1))
    assert 0 < following <= checker_bound(q, lam, stated(law), x, z)


@cache
def child_and_branch(q, lam, noise):
    """A child that is seen through one more channel, and the same child seen from its parent."""
    child = [(oracle.potts(q, noise), oracle.LEAF)]
    branch = [(oracle.potts(q, lam), child)]
    return oracle.partition_vectors(child, q), oracle.partition_vectors(branch, q)


@pytest.mark.parametrize("q, lam", POTTS, ids=str)
@pytest.mark.parametrize("degree", [1, 2, 3])
@pytest.mark.parametrize("noise", [Fraction(1, 2), Fraction(-1, 5)], ids=str)
def test_theorem_10_is_exactly_the_expansion_in_its_proof(q, lam, degree, noise):
    """Z/S = Z/q - Z (S - q)/q^2 + (Z/S) (S - q)^2/q^2, and the last Z/S is replaced by 1."""
    child, branch = child_and_branch(q, lam, noise)
    atoms, expansion = reduce(oracle.both, [branch] * degree), Fraction(-1, q)
    for w in atoms:
        # Each observation of one child has chance 1/q.
        own, total = w[0] * q**degree, sum(w) * q**degree
        expansion += w[0] * (own / q - own * (total - q) / q**2 + (total - q) ** 2 / q**2)
    bound = checker_bound(q, lam, degree, *oracle.moments(child))
    assert oracle.moments(atoms)[0] <= expansion == bound


@pytest.mark.parametrize("q, lam", POTTS, ids=str)
def test_theorem_10_for_poisson_degrees(q, lam):
    """Brute force to 4 children; with more, x is at most 1. The bound is within 3% here."""
    mean = Fraction(1, 50)
    child, branch = child_and_branch(q, lam, Fraction(1, 2))
    atoms, weighted = [(Fraction(1),) * q], Fraction(0)
    for k in range(1, 5):
        atoms = oracle.both(atoms, branch)
        weighted += mean**k / factorial(k) * oracle.moments(atoms)[0]
    most = weighted * (1 - mean + mean**2 / 2) + mean**5 / factorial(5)
    bound = checker_bound(q, lam, f"{{poisson: {mean}}}", *oracle.moments(child))
    assert most <= bound <= most * Fraction(103, 100)


def arguments(q, lam, x, z):
    """The three terms of Theorem 10 as the paper prints them: a weight and what is raised to j."""
    return [
        (Rational(2 * (q - 1), q**2), (q * (q - 3 + lam) * x - q**2 * lam * z) / (q - 1)),
        (
            Rational((q - 1) * (q - 2), q**2),
            (-q * (3 * q - 6 + 2 * lam) * x + 2 * q**2 * lam * z) / ((q - 1) * (q - 2)),
        ),
        (Rational(-2 * (q - 1), q), -q * x / (q - 1)),
    ]


shares = st.integers(0, 20).map(lambda k: Fraction(k, 20))


@given(st.sampled_from(POTTS), st.integers(1, 40), shares, shares, st.sampled_from([1, 10, 1000]))
def test_the_poisson_polynomial_is_above_the_exponentials(potts, mean, share, t, smallness):
    (q, lam), x = potts, share / smallness
    terms = arguments(q, Rational(lam), Rational(x), Rational(t * x))
    exact = sum(c * sympy.exp(mean * Rational(lam) ** 2 * y) for c, y in terms) + Rational(q - 1, q)
    bound = checker_bound(q, lam, f"{{poisson: {mean}}}", x, t * x)
    assert (Rational(bound) - exact).evalf(20, maxn=300) >= 0


LAM, X, T = sympy.symbols("lambda x t")
SQUARE, CUBE = 2 * LAM**2 + 4 * LAM + 1, (1 + LAM) ** 3
HALF = Rational(1, 2)
# Corollary 11 as printed, with lambda, the degree law and x* from Theorem 12.
COROLLARY_11 = [
    (2 * LAM**2 * X + 3 * HALF * LAM**4 * X**2 * SQUARE, "0.69", {2: 1}, "0.02939"),
    (
        3 * LAM**2 * X + 9 * HALF * LAM**4 * X**2 * SQUARE - 9 * HALF * LAM**6 * X**3 * CUBE,
        "0.555",
        {3: 1},
        "0.04457",
    ),
    (
        5 * HALF * LAM**2 * X + 3 * LAM**4 * X**2 * SQUARE - 9 * LAM**6 * X**3 * CUBE / 4,
        "0.61",
        {2: HALF, 3: HALF},
        "0.04057",
    ),
    (3 * X / 4 + 63 * X**2 / 32 - 351 * X**3 / 256, "-1/2", {3: 1}, "0.00038"),
]
each_case = pytest.mark.parametrize(
    "printed, lam, law, reached", COROLLARY_11, ids=[case[1] for case in COROLLARY_11]
)


def bracket(j):
    """The j-th bracket of Theorem 10 for q = 3, over x^j, with z = t x."""
    return sympy.expand(sum(c * y**j for c, y in arguments(3, LAM, Rational(1), T)))


def series(law, brackets):
    terms = product(law.items(), enumerate(brackets, 1))
    return sympy.expand(sum(p * comb(k, j) * (LAM**2 * X) ** j * b for (k, p), (j, b) in terms))


def nonnegative_on_the_unit_box(expression):
    """True if no Bernstein coefficient is negative. A higher degree in t makes them tighter."""
    polynomial = sympy.Poly(expression, LAM, X, T)
    for v, extra in ((LAM, 0), (X, 0), (T, 9)):
        # v / (1 + v) takes the positive numbers onto the unit interval.
        top, ring = polynomial.degree(v) + extra, polynomial.gens
        parts = sympy.Poly(polynomial, v).all_coeffs()[::-1]
        polynomial = sum(
            sympy.Poly(c * v**e, *ring) * sympy.Poly(1 + v, *ring) ** (top - e)
            for e, c in enumerate(parts)
        )
    return min(polynomial.coeffs()) >= 0


@each_case
def test_corollary_11_follows_from_theorem_10(printed, lam, law, reached):
    """On all of 0 <= z <= x <= 2/3, and in the ferromagnetic cases for every lambda in [0, 1]."""
    gap = printed - series(law, [bracket(1), bracket(2), bracket(3)])
    gap = gap.subs(LAM, Rational(lam)) if Rational(lam) < 0 else gap
    assert nonnegative_on_the_unit_box(gap.subs(X, 2 * X / 3))
    assert not nonnegative_on_the_unit_box(gap.subs(X, 2 * X / 3) - X**2 / 1000)


def test_corollary_11_has_the_largest_quadratic_terms_but_not_the_largest_cubic():
    assert bracket(1) == 1
    assert bracket(2).coeff(T, 2) == 27 * LAM**2  # convex in t, so largest at an end
    assert bracket(2).subs(T, 0) == sympy.expand(3 * SQUARE / 2)
    assert bracket(2).subs(T, 0) - bracket(2).subs(T, 1) == 18 * LAM - 9 * LAM**2
    colouring = series({3: 1}, [bracket(j).subs(T, 1) for j in (1, 2, 3)]).subs(LAM, -HALF)
    assert colouring == COROLLARY_11[3][0]
    assert bracket(3).subs({T: 1, LAM: Rational("0.555")}) > 2
    assert bracket(3).subs({T: 0, LAM: -HALF}) > bracket(3).subs({T: 1, LAM: -HALF})


@each_case
def test_certificates_record_corollary_11(printed, lam, law, reached):
    degree = {k: str(p) for k, p in law.items()}
    model = load_model({"family": "potts", "q": 3, "lambda": lam, "degree": degree})
    section = closing_rule(model).section(3 * Fraction(reached))
    coefficients = sympy.Poly(printed.subs(LAM, Rational(lam)), X).all_coeffs()[::-1]
    assert list(map(Rational, section["polynomial"])) == coefficients
    assert section["x*"] == Fraction(reached) and section["C"] < 1
    assert PUBLISHED[model.lam, model.level.degree.law] == float(reached)
