"""Turns a rounded fit into an exact proof: restores the leading parts, and finds the cuts."""

from collections.abc import Callable, Sequence
from fractions import Fraction
from itertools import pairwise
from math import floor, log10
from typing import Any

import numpy as np
from flint import fmpq, fmpq_mpoly, fmpq_mpoly_ctx, fmpz_mpoly, fmpz_mpoly_ctx

from verified.core.certificate import table

from .sampling import Fit, Interval, Problem
from .subdivision import subdivide

RING = fmpq_mpoly_ctx.get(("x", 4), "lex")
INTEGERS = fmpz_mpoly_ctx.get(("x", 4), "lex")
X = RING.gens()


def rational(number: Fraction) -> fmpq:
    return fmpq(number.numerator, number.denominator)


def form(coefficients: list[Fraction], top: fmpq_mpoly, bottom: fmpq_mpoly) -> fmpq_mpoly:
    """The polynomial at top / bottom, cleared of its denominator."""
    n = len(coefficients) - 1
    terms = {(k, n - k, 0, 0): rational(c) for k, c in enumerate(coefficients)}
    return RING.from_dict(terms).compose(top, bottom, top, top)


def lowest(polynomial: fmpq_mpoly, *ones: fmpq_mpoly) -> fmpz_mpoly:
    """With integer coefficients, and of the least degree, as the checker will take it."""
    for one in ones:
        while not polynomial.is_zero() and (division := divmod(polynomial, one))[1].is_zero():
            polynomial = division[0]
    scale = fmpq(1)
    for coefficient in polynomial.coeffs():
        scale *= (coefficient * scale).q
    return INTEGERS.from_dict({powers: (c * scale).p for powers, c in polynomial.terms()})


def exact(problem: Problem, fit: Fit, tick: Callable[[], None]) -> dict[str, Any]:
    """The body of a certificate. The leading parts are exact, so the zero at the centre is too."""
    skew = problem.pi[0] - problem.pi[1]
    leading: list[list[Fraction | int]] = [[0, 0, 1], [0, 2, 2 * skew], [0, 0, 2 * skew]]
    psi, g, h = (
        [plus(f, part) for f in fs] for fs, part in zip(fit.functions, leading, strict=True)
    )
    reach = float(max(map(abs, problem.domains[-1])))
    epsilon = Fraction(10) ** floor(log10(fit.margin / (1 + reach**2) / 10))
    sides = []
    for tip in problem.domains[-1]:
        slack = edge_slack(problem, psi, epsilon, tip)
        sides.append(table(subdivide(slack, np.array([[0], [float(tip)]]), tick)))
    products = []
    for k, (i, j) in enumerate(problem.chain):
        (a, b), (c, e) = problem.domains[i], problem.domains[j]
        ring = [(a, e), (a, c), (b, c), (b, e), (a, e)]
        cuts = []
        for start, end in pairwise(ring):
            slack = product_slack(problem, [psi[i], psi[j], psi[k + 1], g[k], h[k]], start, end)
            triangle = np.array([(0, 0), start, end], dtype=float)
            cuts.append(table(subdivide(slack, triangle, tick)))
        potential = {"domain": problem.domains[k + 1], "psi": psi[k + 1]}
        products.append(
            {"factors": (i, j), **potential, "g": g[k], "h": h[k], "subdivisions": cuts}
        )
    edge = {"domain": problem.domains[0], "psi": psi[0], "epsilon": epsilon, "subdivisions": sides}
    return {"edge": edge, "products": products}


def plus(coefficients: list[Fraction], leading: Sequence[Fraction | int]) -> list[Fraction]:
    return [c + (leading[k] if k < len(leading) else 0) for k, c in enumerate(coefficients)]


def edge_slack(
    problem: Problem, psi: list[list[Fraction]], epsilon: Fraction, end: Fraction
) -> fmpz_mpoly:
    """On the segment from the centre to `end`, with lambda between the first law and the last."""
    n, d = len(psi[0]) - 1, problem.d
    u, one, whole = rational(end) * X[1], X[0] + X[1], X[2] + X[3]
    slack = form(plus(psi[-1], [0, 0, 0, 0, -epsilon]), u, one) * whole**n
    for (chance, low), (_, high) in zip(problem.laws[0], problem.laws[-1], strict=True):
        lam = rational(low) * X[2] + rational(high) * X[3]
        slack -= d * rational(chance) * form(psi[0], lam * u, one * whole)
        if low != high:
            slack -= (whole**2 - d * lam**2) * u**2 * (one * whole) ** (n - 2)
    return lowest(slack, one, whole)


def product_slack(
    problem: Problem, functions: list[list[Fraction]], start: Interval, end: Interval
) -> fmpz_mpoly:
    """On the triangle whose vertices are the centre and the points `start` and `end`."""
    left, right, after, g, h = functions
    pi0, pi1 = map(rational, problem.pi)
    u, v = (rational(a) * X[1] + rational(b) * X[2] for a, b in zip(start, end, strict=True))
    one, n = X[0] + X[1] + X[2], len(after) - 1
    w0, w1 = (one - pi1 * u) * (one - pi1 * v), (one + pi0 * u) * (one + pi0 * v)
    m = pi0 * w0 + pi1 * w1
    bound = one * (form(left, u, one) + form(right, v, one))
    bound += u * form(g, v, one) + v * form(h, u, one)
    return lowest(bound * m ** (n - 1) - form(after, w1 - w0, m) * one ** (n - 1), one)
