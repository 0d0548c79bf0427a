"""Solves a model exactly, and keeps the multipliers that prove the answer."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from fractions import Fraction

import numpy as np

from verified.core.certificate import Certificate
from verified.core.errors import BadInput, OutOfTime
from verified.core.search import Search

from .duals import Dual
from .exact import Array, plus, times
from .matchings import solve_matching
from .models import GraphModel, Ising, Linear, Matching, MinCut
from .recording import record
from .spins import solve_cut, solve_ising


@dataclass(frozen=True, eq=False)
class Solution:
    """The solver's answer. It is a theorem only once `certify` has returned."""

    model: GraphModel = field(repr=False)
    dual: Dual = field(repr=False)
    claim: str  # ground-state, enclosure or infeasible
    lower: Fraction | None = None
    upper: Fraction | None = None
    unique: bool | None = None  # None if it was not asked for, or could not be decided

    @property
    def state(self) -> Array | None:
        """Spins as +1 and -1; the source's side, or the variables, as 1 and 0; or chosen pairs."""
        model, x = self.model, self.dual.x
        if x is None:
            return None
        if isinstance(model, Matching):
            return np.column_stack([model.left[x], model.right[x]])
        return np.where(x, 1, -1 if isinstance(model, Ising) else 0)

    def certify(self) -> Certificate:
        """Write out the proof and run the checker on it."""
        return record(self.model, self.dual, self.claim, self.lower, self.upper, bool(self.unique))


def solve(model: GraphModel, unique: bool = False, search: Search | None = None) -> Solution:
    """With `unique`, also try to prove that no other state is as good.

    When the time runs out, the result is the best enclosure so far.
    Raises NoProof if it finds neither a state nor a proof that there is none.
    """
    search = search or Search()
    dual = _solver(model)(model, model.costs, 1, search)
    if dual.x is None:
        return Solution(model, dual, "infeasible")
    value = model.value(dual.x)
    if dual.gap:
        bound = value - dual.gap * getattr(model, "sign", 1) / model.denominator
        return Solution(model, dual, "enclosure", min(bound, value), max(bound, value))
    alone = None
    if unique:
        with suppress(OutOfTime):
            dual, alone = _strict(model, dual, search)
    return Solution(model, dual, "ground-state", value, value, alone)


def _solver(model: GraphModel) -> Callable[..., Dual]:
    if isinstance(model, Linear):
        from .programmes import solve_linear  # scipy's optimisers are slow to load

        return solve_linear
    solvers: dict[type, Callable[..., Dual]]
    solvers = {Ising: solve_ising, MinCut: solve_cut, Matching: solve_matching}
    if type(model) not in solvers:
        raise BadInput(
            "expected a model from ising, min_cut, assignment, b_matching, linear or load"
        )
    return solvers[type(model)]


def _strict(model: GraphModel, dual: Dual, search: Search) -> tuple[Dual, bool | None]:
    """Multipliers that leave no reduced cost zero, if there are any, and whether x is unique.

    Tilt each cost slightly against x. If x is still optimal, the multipliers that show it have
    that much to spare for the true costs.
    """
    x = dual.x
    assert x is not None
    value, factor = model.value(x), 2 * len(x) + 2
    # A flow problem's vertices differ by at least 1/2, so one tilt is small enough for it.
    for _ in range(4 if isinstance(model, Linear) else 1):
        tilted = plus(times(model.costs, factor), np.where(x, 1, -1))
        other = _solver(model)(model, tilted, factor, search)
        if other.x is None:
            break
        if not other.gap and (other.x == x).all():
            return Dual(x, other.y, other.scale * factor), True
        if (other.x != x).any() and model.value(other.x) == value:
            return dual, False
        factor = factor**2 << 8
    return dual, None
