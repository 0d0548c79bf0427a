"""The paper's two linear programmes, in doubles. `solve` finds their common value exactly."""

from itertools import product
from typing import Any, NamedTuple

import numpy as np
from scipy.optimize import linprog
from scipy.sparse import block_array, block_diag, coo_array, eye_array, kron

from verified.core.errors import BadInput, NoProof

from .exact import Array, floats
from .models import GraphModel, Ising, Linear, Matching, MinCut
from .spins import to_min_cut

MAX_CONFIGURATIONS = 200_000


class Relaxed(NamedTuple):
    value: float
    beliefs: Array  # for each variable, the weight of x_i = 1


def lp_a(model: GraphModel) -> Relaxed:
    """The integer programme with x in [0, 1]; for a ferromagnet, that of its minimum cut."""
    if isinstance(model, Ising):
        network, offset = to_min_cut(model)
        value, sides = lp_a(network)
        return Relaxed(value + float(offset), sides[:-2])
    if isinstance(model, MinCut):
        n, m = model.nodes, len(model.tails)
        costs = np.concatenate([np.zeros(n), floats(model.capacities, model.denominator)])
        bounds = np.tile([0.0, 1.0], (n + m, 1))
        bounds[model.source], bounds[model.sink] = 1, 0
        cut = block_array([[_picks(model.tails, n) - _picks(model.heads, n), -eye_array(m)]])
        return _minimise(costs, n, A_ub=cut, b_ub=np.zeros(m), bounds=bounds)
    rows, n = model.constraints, len(model.costs)
    entries = floats(rows.entries, 1), (rows.rows, rows.columns)
    matrix, totals = coo_array(entries, shape=(len(rows.totals), n)).tocsr(), floats(rows.totals, 1)
    loose, exact = np.flatnonzero(rows.at_most), np.flatnonzero(~rows.at_most)
    value, x = _minimise(
        floats(model.costs, model.denominator),
        n,
        A_ub=matrix[loose],
        b_ub=totals[loose],
        A_eq=matrix[exact],
        b_eq=totals[exact],
    )
    return Relaxed(model.sign * value, x)


def lp_b(model: Ising | Linear | Matching) -> Relaxed:
    """The Bethe free energy at T = 0: beliefs on the variables and factors, locally consistent."""
    if isinstance(model, MinCut):
        raise BadInput(
            "LP-B is defined for Ising models and for binary variables under constraints"
        )
    n, costs = len(model.costs), floats(model.costs, model.denominator)
    if isinstance(model, Ising):
        states = np.array(list(product((0, 1), repeat=2)))
        variables = np.column_stack([model.tails, model.heads]).ravel()
        each = eye_array(len(model.tails))
        marginals, sums = kron(each, states.T), kron(each, np.ones((1, 4)))
        energies = np.kron(floats(model.couplings, model.denominator), [-0.5, 0.5, 0.5, -0.5])
        sign, constant = 1, -costs.sum() / 2
    else:
        scopes, tables = _configurations(model)
        variables = np.concatenate([np.zeros(0, int), *scopes])
        marginals = block_diag([np.zeros((0, 0)), *(table.T for table in tables)])
        sums = block_diag([np.zeros((0, 0)), *(np.ones((1, len(table))) for table in tables)])
        energies, sign, constant = np.zeros(sums.shape[1]), model.sign, 0
    value, x = _minimise(
        np.concatenate([costs, energies]),
        n,
        A_eq=block_array([[-_picks(variables, n), marginals], [None, sums]]),
        b_eq=np.repeat([0, 1], [len(variables), sums.shape[0]]),
    )
    return Relaxed(sign * value + float(constant), x)


def _configurations(model: Linear | Matching) -> tuple[list[Array], list[Array]]:
    """For each constraint, its variables and every way to satisfy it."""
    scopes, tables, count = [], [], 0
    for scope, entries, total, at_most in model.constraints.each():
        low, high = sum(min(a, 0) for a in entries), sum(max(a, 0) for a in entries)
        partial: list[tuple[tuple[int, ...], int]] = [((), 0)]
        for a in entries:
            low, high = low - min(a, 0), high - max(a, 0)  # what the later variables can add
            partial = [
                ((*x, bit), value)
                for x, so_far in partial
                for bit, value in ((0, so_far), (1, so_far + a))
                if value + low <= total and (at_most or value + high >= total)
            ]
            if count + len(partial) > MAX_CONFIGURATIONS:
                raise BadInput(f"LP-B is past the limit of {MAX_CONFIGURATIONS} configurations")
        states = [x for x, value in partial if value == total or (at_most and value < total)]
        count += len(states)
        scopes.append(scope)
        tables.append(np.array(states, float).reshape(len(states), len(scope)))
    return scopes, tables


def _picks(indices: Array, n: int) -> coo_array:
    m = len(indices)
    return coo_array((np.ones(m), (np.arange(m), indices)), shape=(m, n))


def _minimise(costs: Array, n: int, bounds: Any = (0, 1), **rows: Any) -> Relaxed:
    if not len(costs):
        raise BadInput("the model has no variables")
    unit = abs(costs).max() or 1.0  # HiGHS's tolerances are absolute
    result = linprog(costs / unit, bounds=bounds, method="highs-ds", **rows)
    if result.status:
        cause = "it has no feasible point" if result.status == 2 else result.message
        raise NoProof(f"the linear programme was not solved: {cause}")
    return Relaxed(float(result.fun * unit), np.clip(result.x[:n], 0, 1) + 0.0)
