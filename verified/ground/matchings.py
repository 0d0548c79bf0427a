"""Bipartite matchings with integer costs of any size, from scipy and OR-Tools.

Neither library gives multipliers, so they are recovered as shortest distances. A cost too long for
a library is solved by its leading bits; what the multipliers leave of it is then solved again.
"""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

import numpy as np

from verified.core.errors import NoProof, import_extra
from verified.core.search import Search

from .duals import Dual, goes_on
from .exact import Array, magnitude, narrow
from .flows import minimise
from .models import Matching

MAX_PADDING = 4  # a matrix this many times as long as it is wide is no longer made square


class Network(NamedTuple):
    """The pairs come first. The last node is a hub, which takes up each vertex's unused degree."""

    tails: Array
    heads: Array
    capacities: Array
    supplies: Array


def solve_matching(model: Matching, costs: Array, factor: int, search: Search) -> Dual:
    """With these costs in place of the model's; no other term depends on `factor`."""
    dual = _solve_dense(model, costs, search) or _solve_sparse(model, costs, search)
    if dual.x is None or search.seconds_left > 0:
        return dual
    rows = model.constraints  # the multipliers may be unfinished, but they still give a bound
    y = rows.admissible(dual.y)
    return Dual(dual.x, y, 1, int(costs[dual.x].sum()) - rows.bound(costs, y))


def smaller_side_fits(model: Matching) -> bool:
    """Whether this is a perfect assignment whose smaller side, at least, can all be matched."""
    from scipy.sparse import csr_array
    from scipy.sparse.csgraph import maximum_bipartite_matching

    if model.at_most.any() or (model.degrees != 1).any():
        return False
    pairs = model.left.astype(np.int32), model.right.astype(np.int32)
    graph = csr_array((np.ones(len(model.left)), pairs), shape=model.shape)
    return bool((maximum_bipartite_matching(graph) >= 0).sum() == min(model.shape))


def _by_leading_bits(
    costs: Array,
    bits: int,
    solver: Callable[[Array], tuple[Array, Array]],
    reduced: Callable[[Array], Array],
    capacities: Array | int,
    search: Search,
) -> tuple[Array, Array]:
    """A flow and its potentials. `solver` finds them for costs of at most `bits` bits."""
    if magnitude(costs).bit_length() <= bits:
        return solver(costs.astype(np.int64, copy=False))
    costs = costs.astype(object)
    rest, potentials, previous = costs, 0, None
    while True:
        shift = max(0, magnitude(rest).bit_length() - bits)
        flow, step = solver((rest >> shift).astype(np.int64))
        potentials = potentials + (step.astype(object) << shift)
        rest = costs + reduced(potentials)
        gap = int((np.where(rest < 0, flow - capacities, flow) * rest).sum())
        status = f"the matching is within 2^{gap.bit_length()} units of the optimum"
        if not gap or not goes_on(search, status):
            return flow, potentials
        if previous is not None and gap >= previous:
            raise NoProof("the matching is too large for costs of this many digits")
        # No optimal flow moves against a reduced cost above the gap, however far above it is.
        bound, previous = np.array(2 * gap, dtype=object), gap
        rest = np.maximum(np.minimum(rest, bound), -bound)


def _solve_dense(model: Matching, costs: Array, search: Search) -> Dual | None:
    """A full matrix whose smaller side is matched: zeros make it square. None for anything else."""
    height, width = model.shape
    n = max(height, width)
    loose = np.repeat([height > width, width > height], model.shape)
    if not (
        len(costs) == height * width > 0
        and n <= MAX_PADDING * min(height, width)
        and (model.degrees == 1).all()
        and (model.at_most == loose).all()
        and (model.left.reshape(height, width) == np.arange(height)[:, None]).all()
        and (model.right.reshape(height, width) == np.arange(width)).all()
    ):
        return None
    square = costs.reshape(height, width)
    if height != width:
        square = np.zeros((n, n), costs.dtype)
        square[:height, :width] = costs.reshape(height, width)
    bits = 50 - n.bit_length()  # so that every sum in scipy's doubles is exact
    # The rows imply x <= 1, and the multipliers leave no reduced cost negative.
    x, y = _by_leading_bits(square, bits, _assign, lambda y: y[:n, None] + y[n:], 2, search)
    rows, columns = y[:n], y[n:]
    level = columns.min() if height < width else -rows.min()  # the loose side's y must be >= 0
    y = np.concatenate([rows[:height] + level, columns[:width] - level])
    return Dual(x[:height, :width].ravel().astype(bool, copy=False), narrow(y))


def _assign(costs: Array) -> tuple[Array, Array]:
    from scipy.optimize import linear_sum_assignment

    rows, columns = linear_sum_assignment(costs)
    own = costs[rows, columns]
    # The greatest v <= 0 with v_j <= v_k + costs[i, j] - costs[i, k], where row i has column k.
    v, stale = np.zeros(len(rows), np.int64), rows
    while len(stale):
        before = v.copy()
        stale = stale[np.argsort(v[columns[stale]], kind="stable")]
        for start in range(0, len(stale), 32):  # a block fits the cache, and serves the next ones
            block = stale[start : start + 32]
            offers = costs[block]
            offers += (v[columns[block]] - own[block])[:, None]
            before[columns[block]] = v[columns[block]]
            np.minimum(v, offers.min(axis=0), out=v)
        stale = np.flatnonzero((v < before)[columns])
    x = np.zeros(costs.shape, bool)
    x[rows, columns] = True
    return x, np.concatenate([v[columns] - own, -v])


def _solve_sparse(model: Matching, costs: Array, search: Search) -> Dual:
    hub, m = sum(model.shape), len(costs)
    side = np.repeat([1, -1], model.shape)
    heads = model.right + model.shape[0]
    available = np.bincount(np.concatenate([model.left, heads]), minlength=hub)
    if (starved := (model.degrees > available) & ~model.at_most).any():
        return Dual(None, -starved.astype(np.int64))
    # A bound above the number of pairs never binds, so its multiplier is 0 whatever its size.
    degrees = np.minimum(model.degrees, available + 1).astype(np.int64)
    loose = np.flatnonzero(model.at_most)
    network = Network(
        np.concatenate([model.left, np.where(side[loose] > 0, loose, hub)]),
        np.concatenate([heads, np.where(side[loose] > 0, hub, loose)]),
        np.concatenate([np.ones(m, np.int64), degrees[loose] + 1]),
        np.append(side * degrees, -side @ degrees),
    )
    room = np.where(np.arange(m + len(loose)) < m, 1, degrees.sum() + 1)
    crowded, _ = minimise(-network.supplies, network.tails, network.heads, room, None, search)
    leaving = crowded[network.tails] & ~crowded[network.heads]
    if network.supplies[crowded].sum() > room[leaving].sum():  # Hall's condition fails there
        return Dual(None, side * (int(crowded[hub]) - crowded[:hub]))
    # OR-Tools multiplies costs by the number of nodes, and at worst its prices do so again.
    for bits in (57 - hub.bit_length(), 57 - 2 * hub.bit_length()):
        with suppress(OverflowError):
            flow, potentials = _by_leading_bits(
                np.concatenate([costs, np.zeros(len(loose), np.int64)]),
                bits,
                lambda rounded: _cheapest_flow(network, rounded, search),
                lambda p: p[network.tails] - p[network.heads],
                network.capacities,
                search,
            )
            return Dual(flow[:m] > 0, narrow(side * (potentials[:hub] - potentials[hub])))
    raise NoProof("the matching is too large for OR-Tools' 64-bit prices")


def _cheapest_flow(network: Network, costs: Array, search: Search) -> tuple[Array, Array]:
    tails, heads, capacities, supplies = network
    solver = import_extra("ortools.graph.python.min_cost_flow", "solvers").SimpleMinCostFlow()
    arcs = solver.add_arcs_with_capacity_and_unit_cost(tails, heads, capacities, costs)
    solver.set_nodes_supplies(np.arange(len(supplies)), supplies)
    if (status := solver.solve()) == solver.BAD_COST_RANGE:
        raise OverflowError
    if status != solver.OPTIMAL:
        raise NoProof(f"OR-Tools' minimum-cost flow stopped with {status}")
    flow = solver.flows(arcs)
    along, back = flow < capacities, flow > 0
    starts = np.concatenate([tails[along], heads[back]])
    ends = np.concatenate([heads[along], tails[back]])
    lengths = np.concatenate([costs[along], -costs[back]])
    return flow, _distances(len(supplies), starts, ends, lengths, search)


def _distances(n: int, starts: Array, ends: Array, lengths: Array, search: Search) -> Array:
    """The shortest walk that ends at each node. scipy's Bellman-Ford always takes n full passes."""
    order = np.argsort(starts, kind="stable")
    starts, ends, lengths = starts[order], ends[order], lengths[order]
    first = np.searchsorted(starts, np.arange(n + 1))
    distance, stale, last = np.zeros(n, np.int64), np.arange(n), np.arange(n)
    while len(stale) and goes_on(search, f"{len(stale)} multipliers are still moving"):
        counts = first[stale + 1] - first[stale]
        arcs = np.repeat(first[stale + 1] - np.cumsum(counts), counts) + np.arange(counts.sum())
        offers = distance[starts[arcs]] + lengths[arcs]
        better = offers < distance[ends[arcs]]
        reached = ends[arcs[better]]
        np.minimum.at(distance, reached, offers[better])
        last[reached] = np.arange(len(reached))  # to list each node once, without sorting
        stale = reached[last[reached] == np.arange(len(reached))]
    return distance
