"""Tables: the explicit weights with which the image of each atom is split onto a skeleton."""

from bisect import bisect_left
from collections.abc import Callable
from itertools import accumulate
from operator import index, itemgetter, mul, sub

from flint import fmpq_mat, fmpz

from . import Data, Rejected, require
from .skeleton import BITS, Skeleton, Weights


def sparse(entries: list[tuple[int, int, fmpz]], size: int) -> Callable[[Weights], Weights]:
    """The matrix with rows 0 to size - 1 and these entries (row, column, value), as a function."""
    entries.sort(key=itemgetter(0))
    rows, columns, values = ([entry[k] for entry in entries] for k in range(3))
    starts = [bisect_left(rows, row) for row in range(size + 1)]

    def apply(vector: Weights) -> Weights:
        # A row's sum is the difference of two running totals, which keeps Python out of the loop.
        terms = map(mul, values, map(vector.__getitem__, columns))
        totals = list(accumulate(terms, initial=fmpz(0)))
        ends = [totals[k] for k in starts]
        return list(map(sub, ends[1:], ends))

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
    lines, right, entries = (whole * (left // common)).tolist(), right // common, []
    for number, (row, terms) in enumerate(zip(rows, data["terms"], strict=True)):
        atom, weights = source.vectors[row[0]], [fmpz(w) for w, _, _ in terms]
        for k in row[1:]:
            atom = [x * y for x in atom for y in child.movers[k % order](child.vectors[k // order])]
        require(min(weights) >= 0, "a table has a negative weight")
        parts = [target.movers[g](target.vectors[j]) for _, j, g in terms]
        for line, column in zip(lines, zip(*parts, strict=True), strict=True):
            if sum(map(mul, line, atom)) < right * sum(map(mul, weights, column)):
                raise Rejected(f"table {name}, row {number}: the weights overdraw the point")
        entries += [(j, number, w) for (_, j, _), w in zip(terms, weights, strict=True)]
    gather = sparse(entries, len(target.points))

    def apply(weights: Weights, below: Weights) -> Weights:
        masses = [weights[i] for i in first]
        for column in others:
            pairs = zip(masses, column, strict=True)
            masses = [mass * below[k // order] // order >> BITS for mass, k in pairs]
        return [x >> bits for x in gather(masses)]

    return apply
