"""Minimum cuts with integers of any size, from OR-Tools' 64-bit maximum flow."""

from typing import NamedTuple

import numpy as np

from verified.core.errors import NoProof, import_extra
from verified.core.search import Search

from .exact import Array, narrow

BITS = 62


class Cut(NamedTuple):
    x: Array  # the least minimiser
    flow: Array  # along each link, from its tail to its head


def minimise(
    costs: Array, tails: Array, heads: Array, forward: Array, backward: Array | None, search: Search
) -> Cut:
    """Minimise costs . x + sum of forward max(0, x_t - x_h) + backward max(0, x_h - x_t)."""
    n, m = len(costs), len(tails)
    sites = np.flatnonzero(costs)
    pulled = costs[sites] < 0
    starts, ends = [np.where(pulled, n, sites), tails], [np.where(pulled, sites, n + 1), heads]
    room = [abs(costs[sites]), forward]
    if backward is not None:
        starts, ends, room = [*starts, heads], [*ends, tails], [*room, backward]
    arcs = (np.concatenate(part, dtype=np.int32, casting="unsafe") for part in (starts, ends))
    x, flow = maximum_flow(n + 2, next(arcs), next(arcs), np.concatenate(room), n, n + 1, search)
    flow = flow[len(sites) :]
    return Cut(x[:n], flow if backward is None else flow[:m] - flow[m:])


def maximum_flow(
    n: int, tails: Array, heads: Array, capacities: Array, source: int, sink: int, search: Search
) -> Cut:
    """Each round sends the leading bits of what can still flow, until the last bit has gone."""
    capacities = narrow(capacities)
    if capacities.dtype != object:
        return _library_flow(n, tails, heads, capacities, source, sink)
    m = len(tails)
    flow, rest = np.zeros(m, object), int(capacities[tails == source].sum())
    tails, heads = np.concatenate([tails, heads]), np.concatenate([heads, tails])
    while True:
        search.report(f"the flow is within 2^{rest.bit_length()} units of the maximum")
        # No more than `rest` can flow, so an arc with more room is in no minimum cut.
        room = np.minimum(np.concatenate([capacities - flow, flow]), _boxed(rest + 1))
        shift = max(0, int(room.sum()).bit_length() - BITS)
        x, sent = _library_flow(n, tails, heads, (room >> shift).astype(np.int64), source, sink)
        flow += (sent[:m] - sent[m:]).astype(object) << shift
        if not shift:
            return Cut(x, narrow(flow))
        rest = int((room[x[tails] & ~x[heads]] % (1 << shift)).sum())


def _boxed(value: int) -> Array:
    return np.array(value, dtype=object)


def _library_flow(
    n: int, tails: Array, heads: Array, capacities: Array, source: int, sink: int
) -> Cut:
    network = import_extra("ortools.graph.python.max_flow", "solvers").SimpleMaxFlow()
    arcs = network.add_arcs_with_capacity(tails, heads, capacities)
    network.add_arc_with_capacity(source, sink, 0)  # the library knows only nodes that have arcs
    if (status := network.solve(source, sink)) != network.OPTIMAL:
        raise NoProof(f"OR-Tools' maximum flow stopped with {status}")
    x = np.zeros(n, bool)
    x[network.get_source_side_min_cut()] = True
    return Cut(x, network.flows(arcs))
