"""Turns a rounded fit into an exact proof: restores the leading parts, and finds the cuts."""

from collections.abc import Sequence
from fractions import Fraction
from itertools import pairwise, zip_longest
from math import floor, log10
from typing import Any

import numpy as np
from flint import fmpq, fmpq_mpoly_ctx, fmpz_mpoly

from verified.core.certificate import table
from verified.core.search import Search

from .sampling import Fit, Interval, Problem
from .subdivision import at, homogeneous, rational, subdivide

X = fmpq_mpoly_ctx.get(("x", 4), "lex").gens()


def exact(problem: Problem, fit: Fit, search: Search) -> dict[str, Any]:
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
        sides.append(table(subdivide(slack, np.array([[0], [float(tip)]]), search)))
    products = []
    for k, (i, j) in enumerate(problem.chain):
        (a, b), (c, e) = problem.domains[i], problem.domains[j]
        ring = [(a, e), (a, c), (b, c), (b, e), (a, e)]
        cuts = []
        for start, end in pairwise(ring):
            slack = product_slack(problem, [psi[i], psi[j], psi[k + 1], g[k], h[k]], start, end)
            triangle = np.array([(0, 0), start, end], dtype=float)
            cuts.append(table(subdivide(slack, triangle, search)))
        potential = {"domain": problem.domains[k + 1], "psi": psi[k + 1]}
        products.append(
            {"factors": (i, j), **potential, "g": g[k], "h": h[k], "subdivisions": cuts}
        )
    edge = {"domain": problem.domains[0], "psi": psi[0], "epsilon": epsilon, "subdivisions": sides}
    return {"edge": edge, "products": products}


def plus(coefficients: list[Fraction], leading: Sequence[Fraction | int]) -> list[fmpq]:
    return [rational(c + lead) for c, lead in zip_longest(coefficients, leading, fillvalue=0)]


def edge_slack(
    problem: Problem, psi: list[list[fmpq]], epsilon: Fraction, end: Fraction
) -> fmpz_mpoly:
    """On the segment from the centre to `end`, with lambda between the first law and the last."""
    u = rational(end) * X[1]
    slack = at(psi[-1], u) - rational(epsilon) * u**4
    for (chance, low), (_, high) in zip(problem.laws[0], problem.laws[-1], strict=True):
        lam = rational(low) + rational(high - low) * X[3]
        slack -= problem.d * rational(chance) * at(psi[0], lam * u)
        if low != high:
            slack -= (1 - problem.d * lam**2) * u**2
    return homogeneous(slack, (0, 1), (2, 3))


def product_slack(
    problem: Problem, functions: list[list[fmpq]], start: Interval, end: Interval
) -> fmpz_mpoly:
    """On the triangle whose vertices are the centre and the points `start` and `end`."""
    left, right, after, g, h = functions
    pi0, pi1 = map(rational, problem.pi)
    u, v = (rational(a) * X[1] + rational(b) * X[2] for a, b in zip(start, end, strict=True))
    w0, w1 = (1 - pi1 * u) * (1 - pi1 * v), (1 + pi0 * u) * (1 + pi0 * v)
    m = pi0 * w0 + pi1 * w1
    bound = at(left, u) + at(right, v) + u * at(g, v) + v * at(h, u)
    return homogeneous(bound * m ** (len(after) - 2) - at(after, w1 - w0, m), (0, 1, 2))
