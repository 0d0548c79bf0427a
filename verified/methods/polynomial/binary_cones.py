"""Finds cones on two states, for one prior or along an interval of priors.

In SPEC.md's notation the odds of the rarer state are r, and a posterior is a number u in [-r, 1].
A cone is fitted in floating point on a grid, rounded, and then confirmed by exact subdivision.
"""

from collections.abc import Sequence
from contextlib import suppress
from fractions import Fraction
from math import ceil, floor
from typing import Any, NamedTuple

import numpy as np
from flint import fmpq_mpoly_ctx
from scipy import optimize

from verified.core.certificate import Certificate, certify, table
from verified.core.errors import NoProof
from verified.core.search import Search
from verified.models.types import Model

from . import scope
from .subdivision import Stuck, at, homogeneous, rational, subdivide

# Of h, f and g. Cubics suffice at every prior; their least margin is 0.005, at the critical one.
DEGREE = 3
# Far below any margin, as its size plays no part in the theorem.
EPSILON = Fraction(1, 1000)
# Rounding to this grain moves each slack by much less than that margin.
GRAIN = Fraction(1, 10**4)
# Up to this, h(0) / gap leaves the information inequality some of the gap at u = v = 0.
LARGEST_SHARE_OF_GAP = 1 / 4
# The weight of the coefficients' size against the margin: small ones swing less between samples.
SMOOTHING = 1e-5
# Signed fractions of the way from u = 0 to an end, for one posterior and for each of a pair.
# They avoid the centre and the ends, where some slacks are 0 / 0.
FINE, COARSE = (np.outer([-1, 1], np.linspace(0.01, 0.9999, count)).ravel() for count in (80, 20))
# Past these odds the grid is too coarse for the corners, and the unknowns fitted here serve.
NEARLY_UNIFORM = Fraction(99, 100)
# Just below the critical prior (3 - sqrt 3) / 6, from which on the theorem holds.
LOWEST_PRIOR = Fraction(2113, 10**4)
# A prior with a longer denominator is enclosed between two short ones.
LONGEST_PRIOR = 10**18
# Fractions of the way from one prior to the next.
SHARES = np.array([0.25, 0.5, 0.75, 0.95, 1])
# Along an interval: the first step in the prior, and the one at which to give up.
FIRST_STEP, LEAST_STEP = Fraction(1, 1000), Fraction(1, 10**5)
SAMPLE_SECONDS = 5e-7  # the work of a fit for each pair that it evaluates

RING = fmpq_mpoly_ctx.get(("x", 5), "lex")


def prove_binary_cone(model: Model, search: Search | None = None) -> Certificate:
    """Non-reconstruction on two states with d lambda^2 <= 1, whatever the law of the degree."""
    scope.binary_cone(model)
    body = around(min(model.level.pi), search or Search())
    return certify(model.mapping, "non-reconstruction", "binary-cone", body)


def prove_family(model: Model, search: Search) -> Certificate:
    """The sharp threshold for the pi of `model`, or for every prior in reach if it states none."""
    scope.binary_cone(model)
    if "pi" in model.mapping:
        stated, body = {"pi": model.mapping["pi"]}, around(min(model.level.pi), search)
    else:
        stated, body = {"q": 2}, cones(LOWEST_PRIOR, Fraction(1, 2), search)
    return certify({"family": "f81", **stated}, "sharp-threshold", "binary-cone", body)


def around(prior: Fraction, search: Search) -> dict[str, Any]:
    if prior.denominator <= LONGEST_PRIOR:
        return cones(prior, prior, search)
    return cones(floor(prior / GRAIN) * GRAIN, ceil(prior / GRAIN) * GRAIN, search)


class Cone(NamedTuple):
    """H = u^2 h, F = u^2 f and G = r + c u + u^2 g, with coefficients from the constant up."""

    r: Any
    c: Any
    h: Sequence[Any]
    f: Sequence[Any]
    g: Sequence[Any]

    def numbers(self) -> list[Any]:
        return [self.r, self.c, *self.h, *self.f, *self.g]

    def section(self) -> dict[str, Any]:
        return {"pi": self.r / (1 + self.r), "h": self.h, "f": self.f, "g": self.g, "c": self.c}


def odds(prior: Fraction) -> Fraction:
    return prior / (1 - prior)


def gap(r: Any) -> Any:
    """The slack of the information inequality at u = v = 0. It is 0 at the critical prior."""
    return 4 * r - 1 - r * r


def between(start: Cone, end: Cone, share: Any, number: Any) -> Cone:
    """The cone this share of the way from one to the other, in the arithmetic of `number`."""
    pairs = zip(start.numbers(), end.numbers(), strict=True)
    r, c, *rest = (number(a) * (1 - share) + number(b) * share for a, b in pairs)
    return Cone(r, c, *(rest[k : k + DEGREE + 1] for k in range(0, len(rest), DEGREE + 1)))


def single_slacks(cone: Cone, u: Any) -> dict[str, Any]:
    """What must not be negative at any posterior. Takes arrays and polynomials alike."""
    r, c, h, f, g = cone
    return {
        "leaves": at(h, 1) + r * at(h, -r) + 0 * u,
        "edge": at([(1 - k) * a for k, a in enumerate(h)], u),
        "F": at(f, u),
        "G": r + c * u + u * u * at(g, u),
    }


def pair_slacks(cone: Cone, u: Any, v: Any, allowance: Any, epsilon: Any) -> dict[str, Any]:
    """The same for a pair of posteriors, cleared of denominators."""
    r, _, h, f, g = cone
    m, t = r + u * v, r * (u + v) + (1 - r) * u * v

    def excess(p: Sequence[Any], bound: Any) -> Any:
        """What a product adds to the mean of u^2 p(u), over (u v)^2, less the bound."""
        slope = [(k + 2) * a for k, a in enumerate(p)]
        parts = -2 * r * p[0] * u * v
        for x, y in ((u, v), (v, u)):
            parts = parts + x * (m * x * at(p, x) + y * (1 - x) * (r + x) * at(slope, x))
        scale = m ** len(p)
        return (t * t * at(p, t, m) - parts * scale) / (u * v) ** 2 - bound * scale

    hu, hv = at(h, u), at(h, v)
    strict = epsilon * (u * v) ** 2 * (1 - u) * (r + u) * (1 - v) * (r + v)
    return {
        "information": -excess([r], -hu * at(f, v) - at(f, u) * hv - allowance - strict),
        "product": excess(h, hu * at(g, v) + at(g, u) * hv),
    }


def allowance(start: Cone | None, r: Any) -> Any:
    """A piece that starts below the critical prior must do without its gap."""
    return gap(r) * int(gap(start.r if start else r) < 0)


def shaped(r: Fraction, start: Cone | None, unknowns: Sequence[Any]) -> Cone:
    """The cone with these unknowns, in the form that the zeros of the slacks force.

    The u^3 of H fixes its scale. At the critical prior H has no u^2, and f(0) must cancel the
    information inequality's linear terms. At the uniform prior f must vanish.
    """
    c, h0, *rest = unknowns
    h, f, g = rest[: DEGREE - 1], rest[DEGREE - 1 : 2 * DEGREE - 1], rest[2 * DEGREE - 1 :]
    room = Fraction(f"{float(gap(r) - allowance(start, r)):.2g}")
    return Cone(r, c, [room * h0, 1, *h], [(1 - r) * a for a in (2, *f)], g)


def fit(
    r: Fraction, start: Cone | None, guess: np.ndarray, search: Search
) -> tuple[np.ndarray, float]:
    """The unknowns that leave most margin at r and all the way from `start`, and that margin."""
    shares = (SHARES if start else SHARES[-1:])[:, None]
    i, j = np.tril_indices(len(COARSE))

    def margins(x: np.ndarray) -> np.ndarray:
        search.spend(SAMPLE_SECONDS * len(shares) * len(i))
        end = shaped(r, start, x[:-1].tolist())
        cone = between(start or end, end, shares, float)
        room, skew = gap(cone.r) - allowance(start or end, cone.r), 1 - cone.r
        z, u, v = (np.where(side < 0, cone.r, 1) * side for side in (FINE, COARSE[i], COARSE[j]))
        found = single_slacks(cone, z)
        found |= pair_slacks(cone, u, v, gap(cone.r) - room, float(EPSILON))
        # Each slack is measured against a weight that vanishes where the slack must.
        m = cone.r + u * v
        found["information"] /= m * (room + u * u + v * v) * (skew + 1 - u * v) / 2
        found["product"] /= m ** (DEGREE + 1)
        found["edge"] /= room + z * z
        found["F"] /= skew
        return np.hstack(list(found.values())).ravel() - x[-1]

    last = np.eye(len(guess) + 1)[-1]
    best = optimize.minimize(
        lambda x: (SMOOTHING * x @ x - x[-1], 2 * SMOOTHING * x - last),
        np.r_[guess, 0],
        jac=True,
        method="SLSQP",
        bounds=[(None, None), (0, LARGEST_SHARE_OF_GAP), *[(None, None)] * (len(guess) - 1)],
        constraints={"type": "ineq", "fun": margins},
        # The slacks are affine in each unknown alone, so a long step gives exact derivatives.
        options={"eps": 1, "ftol": 1e-5},
    ).x
    return best[:-1], margins(np.r_[best[:-1], 0]).min()


def cuts(start: Cone, end: Cone, search: Search) -> dict[str, Any]:
    """Subdivisions for each inequality that needs any, on its two triangles. Raises Stuck."""
    _, x, y, _, share = RING.gens()
    cone = between(start, end, share, rational)
    spared = allowance(start, cone.r)
    found: dict[str, list[list[str]]] = {}
    ends = [(1, 1.0), (-cone.r, -float(end.r))]
    for (near, a), (far, b) in (ends, ends[::-1]):
        triangle = np.array([(0, 0), (a, a), (a, b)])
        pairs = pair_slacks(cone, near * (x + y), near * x + far * y, spared, rational(EPSILON))
        for slacks, corners in ((single_slacks(cone, near * x), triangle[:2]), (pairs, triangle)):
            for name, slack in slacks.items():
                form = homogeneous(slack, range(len(corners)), (3, 4))
                steps = subdivide(form, corners, search)
                found.setdefault(name, []).append(steps)
    return {name: list(map(table, both)) for name, both in found.items() if both != [["signs"]] * 2}


def cones(low: Fraction, high: Fraction, search: Search) -> dict[str, Any]:
    """Cones at priors from `low` to `high`, so close that their blends serve the priors between."""
    sections: list[dict[str, Any]] = []
    start, guess = None, np.zeros(3 * DEGREE + 2)
    reached, step = low, Fraction(0)
    while start is None or reached < high:
        prior = min(reached + step, high)
        search.report(f"fitting a cone for the prior {float(prior):g}")
        unknowns, margin = fit(min(odds(prior), NEARLY_UNIFORM), start, guess, search)
        end = shaped(odds(prior), start, [round(x / GRAIN) * GRAIN for x in unknowns])
        found = None
        if margin > 0:
            with suppress(Stuck):
                # The first of several cones is confirmed with the piece that it starts.
                found = cuts(start or end, end, search) if start or low == high else {}
        if found is not None:
            sections.append(end.section() | ({"subdivisions": found} if found else {}))
            start, guess, reached, step = end, unknowns, prior, 2 * step or FIRST_STEP
        elif (step := step / 2) < LEAST_STEP:
            raise NoProof(f"no cone was found for the prior {float(prior):g}")
    return {"epsilon": EPSILON, "priors": sections}
