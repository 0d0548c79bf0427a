"""g-BP: the global minimum of the Bethe free energy, and the grounds for calling it that."""

from dataclasses import dataclass

import numpy as np
from scipy.sparse import coo_array
from scipy.sparse.csgraph import connected_components
from scipy.special import logit

from verified.core.errors import BadInput

from .exact import Array, floats, gathered
from .factors import Edges, Factors, Thermal, factors
from .mesh import minimise_on_mesh
from .models import Ising, Linear, Matching
from .propagation import Propagation, from_beliefs, iterate
from .solving import solve

CLOSED = 1e-8


@dataclass(frozen=True, eq=False)
class Minimum:
    """`status` is global, within-tolerance, stationary or unconverged. All of it is in doubles."""

    beliefs: Array
    free_energy: float
    lower: float  # no beliefs have a free energy below this
    status: str
    reason: str


def global_bp(
    model: Thermal, temperature: float, tolerance: float = 0.01, iterations: int = 5000
) -> Minimum:
    """Where no theorem applies, seek a free energy within `tolerance` of a lower bound."""
    if iterations < 1 or not tolerance > 0:
        raise BadInput("the tolerance and the number of iterations must be positive")
    graph = factors(model, temperature)
    runs: list[Propagation] = []
    if isinstance(model, Ising) and isinstance(graph, Edges) and model.ferromagnetic:
        # Undamped, these two fall and rise monotonically, and every fixed point stays between.
        runs = high, low = [iterate(graph, s * graph.reach, 0, iterations) for s in (1, -1)]
        if high.converged and low.converged and (high.beliefs - low.beliefs <= CLOSED).all():
            return _global(high, "BP from all-plus and from all-minus meet")
        for sign, run in ((1, high), (-1, low)):
            if run.converged and (sign * model.fields >= 0).all():
                return _global(run, "the fields have one sign, and BP started from that sign")
    convex = _convexity(model, graph)
    for damping in (0.5, 0.9) if convex else () if runs else (0.5,):
        runs.append(run := iterate(graph, np.zeros(len(graph.variables)), damping, iterations))
        if run.converged and convex:
            return _global(run, convex)
    state, lower = _ground_bound(model, temperature)
    runs.append(run := iterate(graph, from_beliefs(graph, state), 0.5, iterations))
    if run.converged and convex:
        return _global(run, convex)
    reason = "the multipliers of the ground state bound the free energy"
    if isinstance(model, Ising) and isinstance(graph, Edges) and model.ferromagnetic:
        enough = any(run.free_energy - lower <= tolerance for run in runs)
        if not enough and (mesh := minimise_on_mesh(graph, low.beliefs, high.beliefs, tolerance)):
            runs.append(iterate(graph, _cavity_messages(graph, mesh[0]), 0.5, iterations))
            if mesh[1] > lower:
                lower, reason = mesh[1], "a minimum cut over a mesh bounds the free energy"
    if not (fixed := [run for run in runs if run.converged]):
        cause = f"BP reached no fixed point in {iterations} iterations"
        return Minimum(run.beliefs, np.nan, lower, "unconverged", cause)
    best = min(fixed, key=lambda run: run.free_energy)
    lower = min(lower, best.free_energy)  # they can cross by rounding
    if best.free_energy - lower <= tolerance:
        return Minimum(best.beliefs, best.free_energy, lower, "within-tolerance", reason)
    cause = "only a stationary point: the lowest that BP reached, but not shown to be the minimum"
    return Minimum(best.beliefs, best.free_energy, lower, "stationary", cause)


def _global(run: Propagation, reason: str) -> Minimum:
    return Minimum(run.beliefs, run.free_energy, run.free_energy, "global", reason)


def _convexity(model: Thermal, graph: Factors) -> str | None:
    """Why every stationary point is a global minimum, if that is known."""
    n = len(graph.bias)
    if isinstance(model, Ising):
        tails, heads, nodes = model.tails, model.heads, n
    else:
        rows = model.constraints
        if (rows.entries == 1).all() and graph.degrees.max(initial=0) <= 2:
            return "the free energy of a matching is convex"
        tails, heads, nodes = rows.columns, rows.rows + n, n + len(rows.totals)
    links = coo_array((np.ones(len(tails)), (tails, heads)), shape=(nodes, nodes))
    count, component = connected_components(links, directed=False)
    if (np.bincount(component[tails], minlength=count) <= np.bincount(component)).all():
        return "the free energy is convex, since no component has two cycles"
    return None


def _ground_bound(model: Thermal, temperature: float) -> tuple[Array, float]:
    """A low state, and L - T sum log(1 + exp(-|r_i| / T)), which is below every free energy."""
    solution = solve(model, unique=True)
    x, y, scale, gap = solution.dual
    if x is None:
        raise BadInput("no state is feasible, so there are no beliefs")
    n, unit = len(x), scale * model.denominator
    if isinstance(model, Linear | Matching):
        pushes, energy = model.constraints.transposed(y, n), model.sign * model.value(x)
    else:
        along = np.where(model.couplings < 0, y, -y)
        pushes, energy = (
            gathered(n, model.tails, y) + gathered(n, model.heads, along),
            model.value(x),
        )
    r = floats(model.costs, model.denominator) + floats(pushes, unit)
    freedom = temperature * np.logaddexp(0, -abs(r) / temperature).sum()
    return x.astype(float), float(energy - gap / model.denominator) - float(freedom)


def _cavity_messages(graph: Edges, beliefs: Array) -> Array:
    """Messages that nearly give these beliefs, so that BP stays in their basin."""
    held, messages = (
        np.clip(logit(beliefs), -700, 700)[graph.variables],
        from_beliefs(graph, beliefs),
    )
    for _ in range(50):
        messages = (messages + graph.send(held - messages)) / 2
    return messages
