"""The Bethe free energy, and iterative belief propagation. These work in doubles: no proofs."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike
from scipy.special import expit, logit

from verified.core.errors import BadInput

from .exact import Array
from .factors import Edges, Factors, Thermal, factors
from .models import Ising
from .relaxations import lp_a, lp_b
from .solving import solve

TOLERANCE = 1e-10


@dataclass(frozen=True, eq=False)
class Propagation:
    beliefs: Array  # for each variable, the chance that it is 1, or that the spin is +1
    free_energy: float  # NaN if the iteration did not converge
    converged: bool
    iterations: int
    residual: float  # how far the last step was from leaving the messages at rest


def bethe_free_energy(model: Thermal, beliefs: ArrayLike, temperature: float) -> float:
    """E - T S, with each factor's belief the best that has these marginals.

    For a model that is maximised, E is minus the cost.
    """
    graph = factors(model, temperature)
    return graph.free_energy(_chances(beliefs, len(graph.bias)))


def belief_propagation(
    model: Thermal,
    temperature: float,
    start: ArrayLike | str | None = None,
    damping: float = 0.5,
    iterations: int = 2000,
    tolerance: float = TOLERANCE,
) -> Propagation:
    """Update all messages at once, keeping the share `damping` of the old ones.

    `start` is "lp" for the solution of the linear programme, or beliefs; by default it is uniform.
    """
    if not 0 <= damping < 1 or iterations < 1:
        raise BadInput("damping must be in [0, 1), and there must be at least one iteration")
    graph = factors(model, temperature)
    if isinstance(start, str):
        if start != "lp":
            raise BadInput('start must be "lp", a belief for each variable, or None')
        messages = _from_lp(model, graph)
    elif start is None:
        messages = np.zeros(len(graph.variables))
    else:
        messages = from_beliefs(graph, _chances(start, len(graph.bias)))
    return iterate(graph, messages, damping, iterations, tolerance)


def iterate(
    graph: Factors, messages: Array, damping: float, iterations: int, tolerance: float = TOLERANCE
) -> Propagation:
    step, residual = 0, np.inf
    while step < iterations and residual > tolerance:
        log_odds = graph.log_odds(messages)
        cavities = log_odds[graph.variables] - messages
        change = graph.send(cavities) - messages
        # At low T the messages are so large that rounding alone moves them.
        change[abs(change) < 1e-14 * np.maximum(abs(messages), abs(graph.bias).max(initial=0))] = 0
        step, residual = step + 1, graph.unrest(change, log_odds)
        messages = messages + (1 - damping) * change
    beliefs, converged = expit(log_odds), residual <= tolerance
    free_energy = graph.free_energy(beliefs, cavities) if converged else np.nan
    return Propagation(beliefs, free_energy, converged, step, residual)


def from_beliefs(graph: Factors, beliefs: Array) -> Array:
    """The messages that the factors send when they are told these beliefs."""
    sure = 1e3 + abs(graph.reach).max(initial=0) if isinstance(graph, Edges) else 30
    return graph.send(np.clip(logit(beliefs), -sure, sure)[graph.variables])


def _from_lp(model: Thermal, graph: Factors) -> Array:
    solution = solve(model)
    if (x := solution.dual.x) is None:
        raise BadInput("no state is feasible, so there are no beliefs")
    if solution.claim == "enclosure":
        x = (lp_b if isinstance(model, Ising) else lp_a)(model).beliefs
    return from_beliefs(graph, x.astype(float))


def _chances(beliefs: ArrayLike, count: int) -> Array:
    chances = np.asarray(beliefs, float)
    if chances.shape != (count,) or not ((chances >= 0) & (chances <= 1)).all():
        raise BadInput(f"beliefs must be {count} numbers from 0 to 1, one for each variable")
    return chances
