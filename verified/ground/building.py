"""Builds models from numpy arrays, scipy sparse matrices and lists, and says what is wrong."""

from fractions import Fraction
from math import inf, lcm, prod
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from checker.limits import MAX_NODES
from verified.core.errors import BadInput

from .exact import Array, as_array, narrow, plus, scaled, times
from .formats.options import CHOICES
from .models import Constraints, Ising, Linear, Matching, MinCut


def grid_edges(shape: tuple[int, ...], periodic: bool = False) -> Array:
    """The pairs of neighbours in a box, whose sites are numbered as `ravel` numbers them."""
    if periodic and min(shape) < 3:
        raise BadInput("a periodic grid needs at least 3 sites along each axis")
    sites = np.arange(prod(shape)).reshape(shape)
    ends = np.stack([sites, sites])
    parts = []
    for axis in range(len(shape)):
        ends[1] = np.roll(sites, -1, axis)
        parts.append((ends.copy() if periodic else np.delete(ends, -1, axis + 1)).reshape(2, -1))
    return np.concatenate(parts, axis=1).T


def ising(couplings: Any, fields: ArrayLike, edges: ArrayLike | None = None) -> Ising:
    """The model E(s) = -(1/2) sum J_ij s_i s_j - sum h_i s_i, each edge once.

    `couplings` is a symmetric or triangular matrix, dense or sparse. With `edges`, a list of
    pairs, it is one number for each edge, or one for all. `fields` may have the shape of a grid.
    """
    h = as_array(fields, "fields", None).ravel()
    if edges is None:
        shape, tails, heads, values = _entries(couplings, "couplings")
        if shape != (len(h), len(h)):
            raise BadInput(f"couplings is {shape[0]} by {shape[1]}, but there are {len(h)} fields")
    else:
        tails, heads = _pairs(edges, "edges", len(h), len(h))
        values = _each(couplings, "couplings", len(tails))
    if (tails == heads).any():
        raise BadInput("a spin is coupled to itself")
    if edges is None:
        tails, heads, values = _upper_triangle(tails, heads, values, len(h))
    elif _repeats(np.minimum(tails, heads) * len(h) + np.maximum(tails, heads)):
        raise BadInput("an edge is listed twice; list each once, in either direction")
    (h, values), denominator = scaled(fields=h, couplings=values)
    return Ising(h.copy(), tails, heads, _spread(values, len(tails)), denominator)


def _upper_triangle(tails: Array, heads: Array, values: Array, n: int) -> tuple[Array, ...]:
    above = tails < heads
    upper, lower = np.flatnonzero(above), np.flatnonzero(~above)
    if not len(upper) or not len(lower):
        return tails, heads, values
    lower = lower[np.argsort(heads[lower] * n + tails[lower], kind="stable")]
    half = tails[upper], heads[upper], values[upper]
    if not all(map(np.array_equal, half, (heads[lower], tails[lower], values[lower]))):
        scaled(couplings=values)  # NaN also differs from itself, and has a message of its own
        raise BadInput("couplings must be a symmetric or a triangular matrix")
    return half


def min_cut(
    capacities: Any, source: int, sink: int, arcs: ArrayLike | None = None, nodes: int | None = None
) -> MinCut:
    """`capacities` is a square matrix, dense or sparse; or, with `arcs`, one number for each.

    An infinite capacity is recorded as one above the sum of the others, which no least cut uses.
    """
    if arcs is None:
        (nodes, columns), tails, heads, values = _entries(capacities, "capacities")
        if nodes != columns:
            raise BadInput(f"capacities is {nodes} by {columns}, but must be square")
    if nodes is not None and nodes > MAX_NODES:
        raise BadInput(f"the number of nodes is past the limit of {MAX_NODES}")
    bound = MAX_NODES if nodes is None else nodes
    (source,), (sink,) = _pairs([[source, sink]], "source and sink", bound, bound)
    if arcs is not None:
        tails, heads = _pairs(arcs, "arcs", bound, bound)
        values = _each(capacities, "capacities", len(tails))
    if source == sink:
        raise BadInput("the source and the sink are the same node")
    unbounded = _spread(values == inf, len(tails)).astype(bool)
    if unbounded.any():
        values = np.where(values == inf, 0, values)
    (values,), denominator = scaled(capacities=values)
    if (values < 0).any():
        raise BadInput("a capacity is negative")
    nodes = nodes or 1 + max(source, sink, tails.max(initial=0), heads.max(initial=0))
    values = _spread(values, len(tails))
    if unbounded.any():
        if _joined(tails[unbounded], heads[unbounded], source, sink, nodes):
            raise BadInput("unbounded arcs lead from the source to the sink, so no cut is finite")
        values = plus(values, times(unbounded.astype(np.int64), int(values.sum()) + denominator))
    return MinCut(int(nodes), int(source), int(sink), tails, heads, values, denominator)


def _joined(tails: Array, heads: Array, source: int, sink: int, nodes: int) -> bool:
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import breadth_first_order

    graph = coo_array((np.ones(len(tails)), (tails, heads)), shape=(nodes, nodes))
    return sink in breadth_first_order(graph, source, return_predecessors=False)


def linear(
    costs: ArrayLike, matrix: Any, totals: ArrayLike, at_most: Any = False, maximise: bool = False
) -> Linear:
    """Minimise costs . x over binary x with matrix @ x = totals, or <= in the rows `at_most`."""
    (c,), denominator = scaled(costs=as_array(costs, "costs", 1))
    shape, rows, columns, entries = _entries(matrix, "matrix")
    b = as_array(totals, "totals", 1)
    if shape != (len(b), len(c)):
        raise BadInput(
            f"matrix is {shape[0]} by {shape[1]}, but there are {len(b)} totals and {len(c)} costs"
        )
    sign = -1 if maximise else 1
    return Linear(c * sign, denominator, sign, constraints(rows, columns, entries, b, at_most))


def constraints(
    rows: Array, columns: Array, entries: Array, totals: Array, at_most: Any
) -> Constraints:
    """Each row is multiplied by the least number that makes it whole."""
    (entries, totals), common = scaled(matrix=entries, totals=totals)
    if common > 1:
        units = [Fraction(b, common).denominator for b in totals.tolist()]
        for k, a in zip(rows.tolist(), entries.tolist(), strict=True):
            units[k] = lcm(units[k], Fraction(a, common).denominator)
        divisors = np.array([common // unit for unit in units], dtype=object)
        entries, totals = narrow(entries // divisors[rows]), narrow(totals // divisors)
    kept = entries != 0
    flags = _spread(_each(at_most, "at_most", len(totals)), len(totals)).astype(bool)
    return Constraints(rows[kept], columns[kept], entries[kept], totals.copy(), flags)


def assignment(
    costs: Any, maximise: bool = False, match: str = "perfect", **sparse: Any
) -> Matching:
    """Match rows to columns: all of both, all of the `smaller` side, or `any` number of them.

    `costs`, and the keywords `pairs` and `shape`, are as for `b_matching`.
    """
    if match not in CHOICES["match"]:
        raise BadInput(f"match must be one of: {', '.join(CHOICES['match'])}")
    shape = (
        sparse.get("shape") or getattr(costs, "shape", None) or as_array(costs, "costs", 2).shape
    )
    rows, columns = shape if len(shape) == 2 else (0, 0)
    loose = [
        match == "any" or (match == "smaller" and side > min(rows, columns))
        for side in (rows, columns)
    ]
    return b_matching(costs, 1, 1, maximise, (loose[0], loose[1]), **sparse)


def b_matching(
    costs: Any,
    left: Any,
    right: Any,
    maximise: bool = False,
    at_most: tuple[Any, Any] = (False, False),
    pairs: ArrayLike | None = None,
    shape: tuple[int, int] | None = None,
) -> Matching:
    """Choose pairs so that each row is in `left` of them and each column in `right`.

    A degree is one number, or one for each vertex; `at_most` makes a side's degrees upper bounds.
    In a dense matrix an infinite cost forbids a pair, and a sparse one allows its stored entries.
    With `pairs` and `shape`, `costs` has one number for each allowed pair.
    """
    sign = -1 if maximise else 1
    if pairs is not None:
        if shape is None:
            raise BadInput("with pairs, give the shape: the numbers of rows and of columns")
        rows, columns = _pairs(pairs, "pairs", *shape)
        values = _each(costs, "costs", len(rows))
    else:
        shape, rows, columns, values = _entries(costs, "costs", zeros=True)
    if values.dtype.kind in "fO" and (forbidden := values == sign * inf).any():
        rows, columns, values = rows[~forbidden], columns[~forbidden], values[~forbidden]
    (values,), denominator = scaled(costs=values)
    degrees, loose = [], []
    for count, given, bounded in zip(shape, (left, right), at_most, strict=True):
        (side,), unit = scaled(degrees=_each(given, "degrees", count))
        if unit != 1 or (side < 0).any():
            raise BadInput("a degree must be a whole number, at least 0")
        degrees.append(_spread(side, count))
        loose.append(_spread(_each(bounded, "at_most", count), count).astype(bool))
    values = times(_spread(values, len(rows)), sign)
    degree, flags = narrow(np.concatenate(degrees)), np.concatenate(loose)
    return Matching(values, denominator, sign, shape, rows, columns, degree, flags)


def _entries(
    matrix: Any, what: str, zeros: bool = False
) -> tuple[tuple[int, int], Array, Array, Array]:
    """The shape, rows, columns and values, in reading order."""
    if hasattr(matrix, "tocsr"):
        if matrix.ndim != 2 or max(matrix.shape) > 10 * MAX_NODES:
            raise BadInput(f"{what} must be a matrix of at most {10 * MAX_NODES} rows and columns")
        stored = matrix.tocsr(copy=True)
        stored.sum_duplicates()
        if matrix.format in ("coo", "csr", "csc") and stored.nnz != matrix.nnz:
            raise BadInput(f"{what} stores an entry twice; call sum_duplicates() if they add up")
        if not zeros:
            stored.eliminate_zeros()
        rows = np.repeat(np.arange(stored.shape[0]), np.diff(stored.indptr))
        return stored.shape, rows, stored.indices.astype(np.int64), stored.data
    dense = as_array(matrix, what, 2)
    height, width = dense.shape
    if zeros:
        rows, columns = np.repeat(np.arange(height), width), np.tile(np.arange(width), height)
        return (height, width), rows, columns, dense.ravel()
    listed = dense
    if dense.dtype.kind not in "iubf":  # "0" and Decimal(0) are zeros too
        listed = scaled(**{what: np.where(dense == inf, 1, dense.astype(object))})[0][0]
    rows, columns = np.nonzero(listed.reshape(height, width))
    return (height, width), rows, columns, dense[rows, columns]


def _pairs(pairs: ArrayLike, what: str, *counts: int) -> tuple[Array, Array]:
    try:
        array = np.asarray(pairs)
    except ValueError:
        array = np.array([0])
    if array.size == 0:
        array = np.zeros((0, 2), np.int64)
    if array.ndim != 2 or array.shape[1] != 2 or array.dtype.kind not in "iu":
        raise BadInput(f"{what} must be pairs of whole numbers")
    first, second = (column.astype(np.int64) for column in array.T)
    for column, count in zip((first, second), counts, strict=True):
        if column.size and not 0 <= column.min() <= column.max() < count:
            raise BadInput(f"{what}: an index is outside 0 to {count - 1}")
    return first, second


def _each(values: Any, what: str, count: int) -> Array:
    """`count` numbers, or one that stands for them all."""
    if not isinstance(values, list | tuple) and np.ndim(values) == 0:
        return as_array(values, what, 0).reshape(1)
    array = as_array(values, what, 1)
    if len(array) != count:
        raise BadInput(f"{what} has {len(array)} entries, where {count} are needed")
    return array


def _spread(values: Array, count: int) -> Array:
    """A copy of full length, so that the caller's later edits cannot reach the model."""
    return values.copy() if len(values) == count else narrow(np.repeat(values, count))


def _repeats(keys: Array) -> bool:
    keys.sort()
    return bool((keys[1:] == keys[:-1]).any())
