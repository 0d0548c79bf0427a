"""Finds cuts of a simplex after which a polynomial has no negative coefficient."""

from collections.abc import Sequence
from fractions import Fraction
from functools import reduce
from itertools import combinations
from typing import Any

import numpy as np
from flint import fmpq, fmpq_mpoly, fmpz, fmpz_mpoly, fmpz_mpoly_ctx

from verified.core.search import Search

# Both are within the checker's limits for potentials of the highest degree.
MAX_DEPTH = 50
MAX_STEPS = 300
TERM_SECONDS = 1e-5  # a step's work for each term of its form


class Stuck(Exception):
    """No subdivision was found. `point` is where the search stopped."""

    def __init__(self, point: np.ndarray) -> None:
        self.point = point


def rational(number: Fraction | int) -> fmpq:
    return fmpq(number.numerator, number.denominator)


def at(coefficients: Sequence[Any], top: Any, bottom: Any = 1) -> Any:
    """A polynomial of degree n at top / bottom, times bottom^n."""
    value, scale = 0 * top, 1
    for coefficient in reversed(coefficients):
        value, scale = value * top + coefficient * scale, scale * bottom
    return value


def homogeneous(polynomial: fmpq_mpoly, *simplices: Sequence[int]) -> fmpz_mpoly:
    """A positive multiple, on these simplices, of a polynomial free of each one's first variable.

    It has integer coefficients, and is homogeneous of the least degree in each simplex.
    """
    ring = fmpz_mpoly_ctx.get(polynomial.context().names(), "lex")
    powers = np.array(polynomial.monoms(), dtype=int).reshape(-1, ring.nvars())
    images = list(ring.gens())
    for simplex in simplices:
        degrees = powers[:, simplex].sum(axis=1)
        powers[:, simplex[0]] = degrees.max(initial=0) - degrees
        images[simplex[0]] = sum(map(ring.gen, simplex))
    scale = reduce(fmpz.lcm, (c.q for c in polynomial.coeffs()), fmpz(1))
    whole = (c.p for c in (polynomial * scale).coeffs())
    return ring.from_dict(dict(zip(map(tuple, powers.tolist()), whole, strict=True))).compose(
        *images
    )


def subdivide(form: fmpz_mpoly, vertices: np.ndarray, search: Search) -> list[str]:
    """Steps for a form that is homogeneous in its first len(vertices) variables.

    The rows of `vertices` place the simplex in space, where the longest edge is the one to cut.
    """
    steps: list[str] = []
    pieces = [(form, vertices, 0)]
    while pieces:
        piece, corners, depth = pieces.pop()
        search.spend(TERM_SECONDS * len(piece))
        negative = np.array([c < 0 for c in piece.coeffs()])
        if not negative.any():
            steps.append("signs")
            continue
        if depth == MAX_DEPTH or len(steps) > MAX_STEPS:
            raise Stuck(corners.mean(axis=0))
        powers = np.array(piece.monoms(), dtype=int)[:, : len(corners)]
        i, j = edge_to_cut(powers, negative, corners)
        steps.append(f"split {i} {j} 1/2")
        for moved, kept in ((i, j), (j, i)):
            part = corners.copy()
            part[moved] = (corners[i] + corners[j]) / 2
            pieces.append((halved(piece, moved, kept), part, depth + 1))
    return steps


def edge_to_cut(powers: np.ndarray, negative: np.ndarray, corners: np.ndarray) -> tuple[int, int]:
    edges = list(combinations(range(len(corners)), 2))
    for vertex, column in enumerate(powers.T):
        leading = negative & (column == column.max())
        for term in powers[leading]:
            if np.count_nonzero(term) - (column.max() > 0) <= 1:
                # The form is negative at this vertex, or as it leaves the vertex along an edge.
                raise Stuck(corners[vertex] + 1e-3 * (corners[term > 0] - corners[vertex]).sum(0))
        if leading.any():
            # Shrinking towards a zero leaves its leading form as it is; narrowing the angle helps.
            edges = [edge for edge in edges if vertex not in edge] or edges
    return max(edges, key=lambda edge: float(np.linalg.norm(corners[edge[0]] - corners[edge[1]])))


def halved(form: fmpz_mpoly, moved: int, kept: int) -> fmpz_mpoly:
    """A positive multiple of the form, on the half where vertex `moved` is the edge's midpoint."""
    gens = form.context().gens()
    images = [2 * x for x in gens]
    images[moved] = gens[moved]
    images[kept] += gens[moved]
    return form.compose(*images)
