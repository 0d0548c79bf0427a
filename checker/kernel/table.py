"""Tables: the explicit weights with which the image of each atom is split onto a skeleton."""

from collections import defaultdict
from collections.abc import Callable
from operator import index, mul

from flint import fmpq_mat, fmpz, fmpz_poly

from . import Data, Rejected, require
from .skeleton import BITS, Skeleton, Weights


def sparse(rows: list[list[tuple]], bits: int) -> Callable:
    """The map v -> A v / 2^bits, rounded down. A row of A lists (column, entry).

    FLINT adds polynomials far faster than Python adds numbers. So the rows are put in order of
    length, and the k-th terms of all the rows are the coefficients of one polynomial.
    """
    order, layers = sorted(range(len(rows)), key=lambda j: -len(rows[j])), defaultdict(list)
    for j in order:
        for k, pair in enumerate(rows[j]):
            layers[k].append(pair)
    parts = [tuple(zip(*layer, strict=True)) for layer in reversed(layers.values())]
    places, zeros = sorted(range(len(rows)), key=order.__getitem__), [fmpz(0)] * len(rows)

    def apply(v: Weights) -> Weights:
        terms = (list(map(mul, entries, map(v.__getitem__, columns))) for columns, entries in parts)
        result = (sum(map(fmpz_poly, terms), fmpz_poly()) // (1 << bits)).coeffs() + zeros
        return [result[k] for k in places]

    return apply


def identities(data: Data, matrix: fmpq_mat, ends: list[Skeleton], children: int) -> Callable:
    """A row names an atom s and terms (w, j, g). Check that M s >= the sum of w g t_j / 2^bits.

    The difference splits into corners, which makes the row an exact convex combination. The atom is
    a listed point of the source, times (as a tensor) an image of a point for each further child.
    The result takes the source's and the child's weights to the target's. Other atoms are lost.
    """
    source, child, target = ends
    name, bits, rows = data["name"], index(data["bits"]), list(map(tuple, data["sources"]))
    require(len(set(rows)) == len(rows), f"table {name} has two rows for one point")
    first, *others = columns = list(zip(*rows, strict=True))
    require(min(map(min, columns)) >= 0, f"table {name} has a negative index")
    whole, scale = matrix.numer_denom()
    fits = len(others) == children and whole.ncols() == source.q * child.q**children
    require(fits, f"table {name} does not fit the domains of its map")
    # Clear the denominators of both sides, less their common factor.
    right, order = scale * source.denominator * child.denominator**children, len(child.group)
    common = right.gcd(left := target.denominator << bits)
    lines, right = (whole * (left // common)).tolist(), right // common
    entries: list[list] = [[] for _ in target.points]
    for number, (row, terms) in enumerate(zip(rows, data["terms"], strict=True)):
        atom, weights = source.vectors[row[0]], [fmpz(w) for w, _, _ in terms]
        for k in row[1:]:
            atom = [x * y for x in atom for y in child.movers[k % order](child.vectors[k // order])]
        require(min(weights) >= 0, "a table has a negative weight")
        parts = [target.movers[g](target.vectors[j]) for _, j, g in terms]
        for line, column in zip(lines, zip(*parts, strict=True), strict=True):
            if sum(map(mul, line, atom)) < right * sum(map(mul, weights, column)):
                raise Rejected(f"table {name}, row {number}: the weights overdraw the point")
        for w, j, _ in terms:
            entries[j].append((number, fmpz(w)))
    gather = sparse(entries, bits)

    def apply(weights: Weights, below: Weights) -> Weights:
        masses = [weights[i] for i in first]
        for column in others:
            pairs = zip(masses, column, strict=True)
            masses = [mass * below[k // order] // order >> BITS for mass, k in pairs]
        return gather(masses)

    return apply
