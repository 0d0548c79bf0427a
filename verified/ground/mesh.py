"""A ferromagnet's Bethe free energy is submodular, so its minimum on a mesh is a minimum cut.

docs/ground-states.md derives the bound on the mesh's error.
"""

import numpy as np

from verified.core.search import Search

from .exact import Array
from .factors import Edges, edge_free_energy, entropy
from .flows import minimise

MAX_STEPS = 400
MAX_ARCS = 1_000_000
BITS = 50


def minimise_on_mesh(
    graph: Edges, low: Array, high: Array, tolerance: float
) -> tuple[Array, float] | None:
    """Good beliefs between `low` and `high`, and a bound below every free energy there."""
    n, temperature = len(low), graph.temperature
    first, last = np.arcsin(np.sqrt(low)), np.arcsin(np.sqrt(high))
    stiffness = np.bincount(graph.variables, np.sinh(np.minimum(graph.reach, 600) / 2) ** 2, n)
    enough = np.sqrt(2 * temperature * (1 + stiffness) @ (last - first) ** 2 / tolerance) + 4
    steps = int(min(enough, MAX_STEPS, np.sqrt(MAX_ARCS / (n + len(graph.strength)))))
    if steps < 4:
        return None
    points = np.sin(np.linspace(first, last, steps + 1).T) ** 2
    # What rounding a belief at random to the ends of its cell can cost, charged to both ends.
    turn, pull = ((last - first) / steps) ** 2, np.bincount(graph.variables, graph.reach, n)
    widths = np.pad(abs(np.diff(points)), ((0, 0), (1, 1)))
    kink = pull[:, None] * np.maximum(widths[:, :-1], widths[:, 1:]) / 2
    charge = turn[:, None] + np.minimum((turn * stiffness)[:, None], kink)
    sites = (graph.degrees - 1)[:, None] * entropy(points) - graph.bias[:, None] * points
    pairs = edge_free_energy(
        points[graph.tails, :, None], points[graph.heads, None, :], graph.strength[:, None, None]
    )
    chosen = np.arange(n), _least_labels(sites - charge, pairs, graph.tails, graph.heads)
    return points[chosen], graph.free_energy(points[chosen]) - temperature * charge[chosen].sum()


def _least_labels(sites: Array, pairs: Array, tails: Array, heads: Array) -> Array:
    """Node (i, k) is 1 if label i is above k. The mixed differences are the capacities."""
    costs, mixed = np.diff(sites), np.maximum(-np.diff(np.diff(pairs, axis=1), axis=2), 0)
    np.add.at(costs, tails, np.diff(pairs[:, :, -1]))
    np.add.at(costs, heads, np.diff(pairs[:, 0, :]))
    node = np.arange(costs.size).reshape(costs.shape)
    starts, ends = np.broadcast_arrays(node[tails, :, None], node[heads, None, :])
    unit = (abs(costs).sum() + mixed.sum() + 1) / 2**BITS
    capacities = np.append(np.rint(mixed / unit), np.full(node[:, 1:].size, 2.0 ** (BITS + 1)))
    x, _ = minimise(
        np.rint(costs / unit).astype(np.int64).ravel(),
        np.append(starts, node[:, 1:]),
        np.append(ends, node[:, :-1]),
        capacities.astype(np.int64),
        None,
        Search(),
    )
    return x.reshape(costs.shape).sum(axis=1)
