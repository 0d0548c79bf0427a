"""The closing rule for Potts models: Theorem 10 and Corollary 11 of Bhatnagar and Maneva."""

from math import factorial

from flint import fmpq, fmpq_mpoly, fmpq_mpoly_ctx

from . import Data, require
from .model import Degree, Model, exp_bounds
from .positivity import nonnegative

TAYLOR_TERMS = 12  # even, for the signs in `generating`


def generating(degree: Degree, y: fmpq_mpoly, up: bool) -> fmpq_mpoly:
    """G(1 + y), or for Poisson a bound on it that holds while the variables are in [0, 1]."""
    if degree.finite is not None:
        chances, y = degree.finite.coeffs(), 1 + y
    else:
        # Taylor's remainder of even order is e^c y^n / n!, for a c between 0 and y.
        y = degree.mean * y
        most = exp_bounds(sum(map(abs, y.coeffs()), fmpq(0)))[1].ceil() if up else 0
        chances = [fmpq(x, factorial(k)) for k, x in enumerate([1] * TAYLOR_TERMS + [most])]
    total = 0 * y
    for chance in reversed(chances):
        total = total * y + chance
    return total


def theorem_10(q: int, lam: fmpq, degree: Degree, x: fmpq_mpoly, z: fmpq_mpoly) -> fmpq_mpoly:
    """A polynomial that is at least the next level's x."""
    single = -(lam**2) * q * x / (q - 1)
    pair = lam**2 * (q * (q - 3 + lam) * x - q**2 * lam * z) / (q - 1)
    triple = lam**2 * (2 * q**2 * lam * z - q * (3 * q - 6 + 2 * lam) * x) / ((q - 1) * (q - 2))
    above = 2 * generating(degree, pair, up=True) + (q - 2) * generating(degree, triple, up=True)
    return (1 - 2 * generating(degree, single, up=False) + above / q) * (q - 1) / q


def potts(data: Data, model: Model, bound: fmpq, rate: fmpq) -> fmpq:
    """With x = chi-square / q, show F(x, z) <= p(x) <= C x on 0 <= z <= x <= x*."""
    (degree, _, pi, q), basin = model.levels[0], fmpq(data["x*"])
    uniform = model.lam is not None and min(pi) == max(pi)
    require(uniform and q >= 3, "Theorem 10 needs Potts with q >= 3")
    require(bound <= q * basin, "the survey does not reach x*")
    # x = x* s and z = t x, for s and t in [0, 1].
    s, _, t, _ = fmpq_mpoly_ctx.get(("x", 4), "lex").gens()
    x, square = basin * s, [(0, 1), (2, 3)]
    p = sum((fmpq(c) * x**k for k, c in enumerate(data["polynomial"])), 0 * x)
    nonnegative(p - theorem_10(q, model.lam, degree, x, t * x), square, "F <= p")
    nonnegative(rate * x - p, square, "p(x) <= C x")
    return bound
