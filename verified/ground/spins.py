"""Ising models and cuts: the multipliers are a maximum flow."""

from collections.abc import Iterator
from fractions import Fraction
from math import inf

import numpy as np

from verified.core.errors import BadInput
from verified.core.search import Search

from .duals import Dual, goes_on
from .exact import Array, floats, gathered, magnitude, narrow, plus, times
from .flows import minimise
from .models import Ising, MinCut

ANNEALING_WORK = 300_000_000
QUENCHES = 5  # sweeps at temperature 0, which leave a local minimum


def to_min_cut(model: Ising) -> tuple[MinCut, Fraction]:
    """A network, and the offset such that energy = capacity + offset for every state.

    The spins keep their numbers, +1 is the source's side, and the source and sink come last.
    """
    if not isinstance(model, Ising) or not model.ferromagnetic:
        raise BadInput("only an Ising model with no negative coupling reduces to a minimum cut")
    n, sites = len(model.fields), np.flatnonzero(model.fields)
    up, strength = model.fields[sites] > 0, abs(model.fields[sites])
    tails = np.concatenate([model.tails, model.heads, np.where(up, n, sites)])
    heads = np.concatenate([model.heads, model.tails, np.where(up, sites, n + 1)])
    capacities = narrow(np.concatenate([model.couplings, model.couplings, 2 * strength]))
    offset = -(Fraction(int(model.couplings.sum()), 2) + int(strength.sum())) / model.denominator
    return MinCut(n + 2, n, n + 1, tails, heads, capacities, model.denominator), offset


def solve_cut(model: MinCut, costs: Array, factor: int, search: Search) -> Dual:
    """With these costs on the nodes, and the capacities multiplied by `factor`."""
    capacities, ends = times(model.capacities, factor), [model.source, model.sink]
    # A pull that is stronger than all else on a terminal stands for the constraint on it.
    hold = 1 + int(abs(costs).sum()) + int(capacities[model.tails == model.source].sum())
    pulls = narrow(np.array([-hold, hold], dtype=object))
    costs = costs.astype(np.result_type(costs, pulls))
    costs[ends] += pulls
    x, flow = minimise(costs, model.tails, model.heads, capacities, None, search)
    return Dual(x, np.concatenate([flow, pulls]))


def solve_ising(model: Ising, costs: Array, factor: int, search: Search) -> Dual:
    """With these costs in place of -2 h, and the couplings multiplied by `factor`."""
    weights = times(abs(model.couplings), factor)
    if model.ferromagnetic:
        return Dual(*minimise(costs, model.tails, model.heads, weights, weights, search))
    # The double cover is a ferromagnet: node n + i stands for 1 - x_i.
    n, m, against = len(costs), len(weights), model.couplings < 0
    tails = np.concatenate([model.tails, model.tails + n])
    heads = np.concatenate([model.heads + n * against, model.heads + n * ~against])
    both = np.concatenate([weights, weights])
    flow = minimise(np.concatenate([costs, -costs]), tails, heads, both, both, search).flow
    y = narrow(flow[:m] - flow[m:])
    pushes = plus(gathered(n, model.tails, y), gathered(n, model.heads, np.where(against, y, -y)))
    r = plus(times(costs, 2), pushes)
    x, undecided = _satisfy(r, tails, heads, y, times(weights, 2))
    if undecided.any():
        x = _anneal(x, undecided, model, costs, weights, search)
    broken = (x[model.tails] == x[model.heads]) == against
    energy = int(costs[x].sum()) + int(weights[broken].sum())
    bound = Fraction(int(r[r < 0].sum()) - int(y[against].sum()), 2)
    return Dual(x, y, 2, energy - bound)


def _satisfy(r: Array, tails: Array, heads: Array, y: Array, room: Array) -> tuple[Array, Array]:
    """A state that attains the bound if one does, and the spins at which that is impossible.

    To attain it is an instance of 2-SAT: a link with room left, or a slope r_i, is an implication.
    """
    from scipy.sparse import coo_array
    from scipy.sparse.csgraph import connected_components

    n, forced = len(r), np.flatnonzero(r)
    along, back = np.concatenate([y < room, -y < room]), np.concatenate([-y < room, y < room])
    true = forced + n * (r[forced] > 0)
    starts = np.concatenate([tails[along], heads[back], (true + n) % (2 * n)])
    ends = np.concatenate([heads[along], tails[back], true])
    graph = coo_array((np.ones(len(starts)), (starts, ends)), shape=(2 * n, 2 * n))
    # scipy numbers the components so that an implication never leads to a higher number.
    _, component = connected_components(graph, connection="strong")
    return component[:n] < component[n:], component[:n] == component[n:]


def _anneal(
    x: Array, free: Array, model: Ising, costs: Array, weights: Array, search: Search
) -> Array:
    """A low state for the upper end of an enclosure. Only the free spins move."""
    from scipy.sparse import coo_array

    n, unit = len(x), max(magnitude(costs), magnitude(weights))
    signed = floats(weights, unit) * np.where(model.couplings < 0, -0.5, 0.5)
    half = coo_array((signed, (model.tails, model.heads)), shape=(n, n))
    matrix, field = (half + half.T).tocsr(), -floats(costs, unit) / 2
    random, spins = np.random.default_rng(0), np.where(x, 1.0, -1.0)
    # The spins of a class have no edge between them, so they can flip together.
    classes, left, rank = [], free.copy(), random.permutation(n)
    while left.any():
        live = left[model.tails] & left[model.heads]
        tails, heads, chosen = model.tails[live], model.heads[live], left.copy()
        chosen[np.where(rank[tails] < rank[heads], tails, heads)] = False
        sites = np.flatnonzero(chosen)
        classes.append((sites, matrix[sites], field[sites]))
        left &= ~chosen
    hot = np.sqrt((matrix[np.flatnonzero(free)].data ** 2).sum() / free.sum())
    sweeps = max(30, min(100 + 10 * n, ANNEALING_WORK // (matrix.nnz + 20_000 * len(classes))))
    best, lowest = x, np.inf
    for temperature in _cooling(hot, sweeps, search):
        for sites, rows, own in classes:
            noise = random.logistic(0, temperature / 2, len(sites))
            spins[sites] = np.where(rows @ spins + own + noise > 0, 1.0, -1.0)
        if (energy := -spins @ (matrix @ spins / 2 + field)) < lowest:
            best, lowest = spins > 0, energy
    return best


def _cooling(hot: float, sweeps: int, search: Search) -> Iterator[float]:
    """The temperature of each sweep. It falls faster if that is needed to end in time."""
    allowed = search.seconds_left
    for sweep in range(sweeps):
        if not goes_on(
            search, f"the relaxation is not tight; annealing, sweep {sweep} of {sweeps}"
        ):
            break
        left = max(search.seconds_left, 0) / allowed if 0 < allowed < inf else 1
        yield hot * min(1 - sweep / sweeps, left)
    yield from [0] * QUENCHES
