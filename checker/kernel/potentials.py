"""Two states on a d-ary tree: a bounded potential falls at every level while information lasts.

An atom w with <pi, w> = 1 is the number u = w_1 - w_0. It has mean zero, and an edge scales it.
"""

from typing import NamedTuple

from flint import fmpq, fmpq_mpoly, fmpq_mpoly_ctx

from . import Data, Theorem, listed, require
from .model import Degree, forgets, is_law, model_of
from .positivity import interval, nonnegative

X = fmpq_mpoly_ctx.get(("x", 4), "lex").gens()


class Potential(NamedTuple):
    """For this many branches joined, u lies in the domain and E psi <= branches * E psi_0."""

    branches: int
    domain: tuple[fmpq, fmpq]
    psi: list


def at(coefficients: Data, top: fmpq_mpoly, bottom: fmpq_mpoly = 1) -> fmpq_mpoly:
    """The value at top / bottom, times bottom^n for a list of n + 1 coefficients."""
    n = len(coefficients) - 1
    return sum((fmpq(c) * top**k * bottom ** (n - k) for k, c in enumerate(coefficients)), 0 * top)


def joined(u: fmpq_mpoly, v: fmpq_mpoly, pi: list[fmpq]) -> tuple[fmpq_mpoly, fmpq_mpoly]:
    """The product of the atoms u and v has weight m and lies at top / m. Returns top and m."""
    return u + v + (pi[0] - pi[1]) * u * v, 1 + pi[0] * pi[1] * u * v


def pair(data: Data, known: list[Potential], pi: list[fmpq]) -> Potential:
    """The potential of a product of two groups of branches whose potentials are known."""
    name, (left, right) = f"product {len(known)}", (known[k] for k in data["factors"])
    low, high = interval(data["domain"], -1 / pi[0], 1 / pi[1])
    psi, (a, b), (c, e) = [*data["psi"], *[0] * (2 - len(data["psi"]))], left.domain, right.domain
    ring = [(a, c), (b, c), (b, e), (a, e)]
    # Both sides are linear in u and in v, so the corners of the rectangle decide.
    for top, m in (joined(u, v, pi) for u, v in ring):
        require(low * m <= top <= high * m, f"{name} leaves its domain")
    # Four triangles, each from the centre to a side, cover the rectangle.
    for side, cuts in zip(range(4), data["subdivisions"], strict=True):
        u, v = (X[1] * ring[side - 1][i] + X[2] * ring[side][i] for i in (0, 1))
        top, m = joined(u, v, pi)
        bound = at(left.psi, u) + at(right.psi, v) + u * at(data["g"], v) + v * at(data["h"], u)
        slack = bound * m ** (len(psi) - 2) - at(psi, top, m)
        nonnegative(slack, [(0, 1, 2)], f"the inequality of {name}", cuts)
    return Potential(left.branches + right.branches, (low, high), psi)


def descent(data: Data, pi: list[fmpq], degree: Degree, edges: list, allowance: Data) -> None:
    """`edges` lists (chance, lambda). Each lambda is a polynomial of degree at most 1 in x3."""
    require(len(pi) == 2 and is_law(pi) and all(pi), "potentials need a positive law on 2 states")
    corners, edge = (-1 / pi[0], 1 / pi[1]), data["edge"]
    low, high = interval(edge["domain"], *corners)
    images = [lam(0, 0, 0, end) * u for _, lam in edges for end in (0, 1) for u in corners]
    require(all(low <= u <= high for u in images), "an edge leaves its domain")
    known, epsilon = [Potential(1, (low, high), edge["psi"])], fmpq(edge["epsilon"])
    for product in data["products"]:
        known.append(pair(product, known, pi))
    d, domain, psi = known[-1]
    whole = degree.regular and d == degree.mean
    require(whole, f"the last potential joins {d} branches, not the degree of every vertex")
    require(epsilon > 0, "epsilon must be positive")
    for end, cuts in zip(domain, edge["subdivisions"], strict=True):
        u = end * X[1]
        after = sum(chance * at(known[0].psi, lam * u) for chance, lam in edges)
        slack = at(psi, u) - d * after - allowance * u**2 - epsilon * u**4
        nonnegative(slack, [(0, 1), (2, 3)], "the edge inequality", cuts)


def conclude(data: Data) -> Theorem:
    if data["model"] is not None:
        model = model_of(data["model"])
        degree, factors, pi, _ = model.levels[0]
        require(model.edges, "potentials need edges with one child")
        descent(data, pi, degree, [(p, 0 * X[3] + m[0, 0] - m[1, 0]) for p, _, m in factors], 0)
        return Theorem("non-reconstruction", forgets(model), {})
    pi, degree = list(map(fmpq, data["pi"])), Degree(data["degree"])
    low, high = interval(data["lambda"], fmpq(0), fmpq(1))
    d, lam = degree.mean, low + (high - low) * X[3]
    require(d * low**2 <= 1 <= d * high**2, "the interval of lambda misses d lambda^2 = 1")
    # The allowance is zero at the one lambda that the proof uses, rational or not.
    descent(data, pi, degree, [(1, lam)], 1 - d * lam**2)
    words = f"the F81 channel with pi = {listed(pi)} and 0 <= lambda <= 1 on {degree.words}"
    sentence = f"For {words}, there is reconstruction exactly when {d} lambda^2 > 1."
    return Theorem("sharp-threshold", sentence, {"lambda": (fmpq(0), fmpq(1))})
