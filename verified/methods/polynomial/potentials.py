"""Finds potentials: chooses the products and their domains, then tries ever higher degrees."""

from collections.abc import Sequence
from fractions import Fraction
from math import ceil, floor, isqrt, log10
from typing import Any

import numpy as np

from verified.core.certificate import Certificate, certify
from verified.core.errors import NoProof
from verified.core.search import Search
from verified.models.types import Model

from . import scope
from .repair import exact
from .sampling import Interval, Law, Problem, Programme
from .subdivision import Stuck

DEGREES = (6, 8, 12, 16)
REPAIRS = 3
LAMBDA_GRAIN = 10**6


def prove_potentials(model: Model, search: Search | None = None) -> Certificate:
    """Non-reconstruction for a channel on two states and a tree of fixed degree."""
    scope.potentials(model)
    body = find(model, [scope.edges(model)], 1 - scope.growth(model), search or Search())
    return certify(model.mapping, "non-reconstruction", "potentials", body)


def prove_family(model: Model, search: Search) -> Certificate:
    """The sharp threshold for the pi and the degree of `model`, whose lambda plays no part."""
    scope.potentials(model)
    d = int(model.level.degree.mean)
    if d == 1:
        raise NoProof("a path has no threshold: it forgets its root whenever lambda < 1")
    low = Fraction(isqrt(LAMBDA_GRAIN**2 // d), LAMBDA_GRAIN)
    ends = [low, low + Fraction(1, LAMBDA_GRAIN)]
    body = find(model, [[(Fraction(1), lam)] for lam in ends], Fraction(0), search)
    mapping = {key: model.mapping[key] for key in ("family", "pi", "degree")}
    return certify(mapping, "sharp-threshold", "potentials", {"lambda": ends, **body})


def find(model: Model, laws: list[Law], gap: Fraction, search: Search) -> dict[str, Any]:
    pi, d = model.level.pi, int(model.level.degree.mean)
    chain = doubling(d)
    problem = Problem(pi, d, chain, domains(pi, laws, chain), laws, gap)
    best, reached = -np.inf, "no potentials were fitted"

    for degree in DEGREES:
        search.report(reached)
        extra: list[float] = []
        for _ in range(REPAIRS):
            fit = Programme(problem, degree, extra).solve(search)
            if not fit.functions:
                break
            try:
                return exact(problem, fit, search)
            except Stuck as stuck:
                extra += list(stuck.point)
        if fit.margin > best:
            best = fit.margin
            reached = (
                f"the best margin of potentials on samples is {best:.2g}, at degree {degree}, "
                f"limited by {fit.worst}" + (", but no exact proof followed" * bool(fit.functions))
            )
    raise NoProof(reached)


def doubling(d: int) -> list[tuple[int, int]]:
    """Reach d branches by its binary digits: double, and add one."""
    chain: list[tuple[int, int]] = []
    for digit in f"{d:b}"[1:]:
        chain.append((len(chain), len(chain)))
        if digit == "1":
            chain.append((len(chain), 0))
    return chain


def domains(
    pi: Sequence[Fraction], laws: list[Law], chain: list[tuple[int, int]]
) -> list[Interval]:
    """Intervals with short ends that hold u after an edge, and after each product of the chain."""
    corners = -1 / pi[0], 1 / pi[1]

    def widened(values: list[Fraction]) -> Interval:
        ends = []
        for reach, corner in zip((min(values), max(values)), corners, strict=True):
            size = max(abs(reach), Fraction(1, 100))
            grain = Fraction(10) ** (floor(log10(size)) - 2)
            size = min(ceil(size / grain) * grain, abs(corner))
            ends.append(size if corner > 0 else -size)
        return ends[0], ends[1]

    def product(u: Fraction, v: Fraction) -> Fraction:
        zero, one = (1 - pi[1] * u) * (1 - pi[1] * v), (1 + pi[0] * u) * (1 + pi[0] * v)
        return (one - zero) / (pi[0] * zero + pi[1] * one)

    found = [widened([lam * u for law in laws for _, lam in law for u in corners])]
    for i, j in chain:
        found.append(widened(list(map(product, found[i], found[j]))))
    return found
