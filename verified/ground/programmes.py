"""Binary variables under any linear constraints, from HiGHS, made exact by refinement.

HiGHS sees only the reduced costs that the multipliers so far leave, magnified until what is still
wrong with them is visible in doubles. Every candidate is judged in exact arithmetic.
"""

from collections.abc import Iterator
from fractions import Fraction
from math import lcm
from typing import Any

import numpy as np
from flint import fmpz_mat
from scipy.optimize import LinearConstraint, linprog, milp
from scipy.sparse import csr_array

from verified.core.errors import NoProof
from verified.core.search import Search

from .duals import Dual, goes_on
from .exact import Array, floats, gathered, lowest_terms, magnitude, narrow, plus, times
from .models import Constraints, Linear

TOLERANCE = 1e-7
VISIBLE = 1 << 12  # what is wrong with the reduced costs is magnified to this size
CEILING = 1 << 10  # and reduced costs this many times larger are cut down to that
FINE_BITS = 24
MAX_DENOMINATOR = 10_000
MAX_DENSE = 1_000_000
WIDE = 10_000  # with larger entries, HiGHS's tolerances can hide a difference
MAX_RATIONAL = 500
MAX_BRANCHES = 2_000
MAX_EXCLUSIONS = 30
GRACE = 0.1  # seconds that HiGHS may run past the deadline, to hand over what it has


class Relaxation:
    """A z = b with 0 <= z <= room. The first columns are x; then each inequality has a slack."""

    def __init__(self, constraints: Constraints, size: int, search: Search, elastic: bool = False):
        """If `elastic`, two more columns for each row let it be broken in either direction."""
        self.constraints, self.size, self.search = constraints, size, search
        height = len(constraints.totals)
        self.units = np.ones(height, object)  # HiGHS sees each row divided by its largest entry
        np.maximum.at(self.units, constraints.rows, abs(constraints.entries).astype(object))
        extra, signs = np.flatnonzero(constraints.at_most), np.ones(constraints.at_most.sum(), int)
        if elastic:
            extra = np.concatenate([extra, np.arange(height), np.arange(height)])
            signs = np.concatenate([signs, np.repeat([1, -1], height)])
        self.width = size + len(extra)
        self.standard = Constraints(
            np.concatenate([constraints.rows, extra]),
            np.concatenate([constraints.columns, np.arange(size, self.width)]),
            narrow(np.concatenate([constraints.entries, signs * self.units[extra]])),
            constraints.totals,
            np.zeros(height, bool),
        )
        rows, columns = self.standard.rows, self.standard.columns
        values = (self.standard.entries / self.units[rows]).astype(float)
        self.matrix = csr_array((values, (rows, columns)), shape=(height, self.width))
        reach = (np.bincount(rows, minlength=height) + 1) * self.units  # more than |A x| can be
        totals = np.maximum(np.minimum(constraints.totals, reach), -reach)
        self.totals = (totals / self.units).astype(float)
        self.room = np.where(np.arange(self.width) < size, 1, np.inf)

    def optimum(self, costs: Array) -> tuple[Array, Array, int] | None:
        """An optimal point in doubles and exact multipliers; None if HiGHS finds no point."""
        y, scale = np.zeros(len(self.totals), object), 1
        r, unit, found = costs, max(1, magnitude(costs)), None
        longest = magnitude(self.units)
        for _ in range(6 + (unit * longest).bit_length() // 8):
            if not goes_on(self.search, "solving the linear relaxation"):
                break
            result = linprog(
                _visible(r, unit),
                A_eq=self.matrix,
                b_eq=self.totals,
                bounds=np.column_stack([np.zeros(self.width), self.room]),
                method="highs-ds",
                options=self._options(),
            )
            if result.status:
                return found
            steps = [
                Fraction(-step) * unit / (VISIBLE * own)
                for step, own in zip(result.eqlin.marginals, self.units, strict=True)
            ]
            # While whole numbers are fine enough, y stays whole: that suits unimodular matrices.
            finer = 1 << max(0, (longest << FINE_BITS).bit_length() - unit.bit_length()) * 2
            start, y = y, y * finer + np.array([round(step * finer) for step in steps], object)
            found = result.x, y, scale * finer
            r = self._reduced(costs, y, scale * finer)
            guesses = self._guesses(start, steps, scale, y, finer, r, unit) if finer > 1 else ()
            for guess in guesses:
                if not self._error(result.x, self._reduced(costs, *guess)):
                    return result.x, *guess
            scale *= finer
            if not (unit := self._error(result.x, r)):
                break
        return found

    def _reduced(self, costs: Array, y: Array, scale: int) -> Array:
        return plus(times(costs, scale), self.standard.transposed(y, self.width))

    def _error(self, z: Array, r: Array) -> int:
        """The largest reduced cost that z could gain from."""
        return magnitude(r[np.where(r > 0, z > TOLERANCE, z < self.room - TOLERANCE)])

    def _guesses(
        self, start: Array, steps: list, scale: int, y: Array, finer: int, r: Array, unit: int
    ) -> Iterator[tuple[Array, int]]:
        """Exact multipliers near y: simple fractions, then a solution of the tight columns."""
        simple = [
            ((old + step) / scale).limit_denominator(MAX_DENOMINATOR)
            for old, step in zip(start, steps, strict=True)
        ]
        if (common := lcm(*{value.denominator for value in simple})) <= MAX_DENOMINATOR**2:
            yield np.array([int(value * common) for value in simple], object), common
        tight = np.flatnonzero(abs(_visible(r, unit * finer)) < 10 * TOLERANCE)
        if 0 < len(tight) * len(y) <= MAX_DENSE:
            system = np.zeros((len(tight), len(y) + 1), object)
            kept = np.isin(self.standard.columns, tight)
            places = np.searchsorted(tight, self.standard.columns[kept]), self.standard.rows[kept]
            system[places], system[:, -1] = self.standard.entries[kept], -r[tight]
            solved, denominator, rank = fmpz_mat(system.tolist()).rref()
            sign = -1 if denominator < 0 else 1
            moved, pivot = y * int(abs(denominator)), 0
            for row in range(rank):
                pivot = next(k for k in range(pivot, len(y) + 1) if solved[row, k])
                if pivot < len(y):
                    moved[pivot] += sign * int(solved[row, len(y)])
            yield moved, scale * finer * int(abs(denominator))

    def state(self, costs: Array, low: Array, high: Array, share: float = 1) -> Array | None:
        """A cheap state between `low` and `high`, by branch and bound in this share of the time."""
        floor = np.where(self.constraints.at_most, -np.inf, self.totals)
        rows = [LinearConstraint(self.matrix[:, : self.size], floor, self.totals)]
        for _ in range(MAX_EXCLUSIONS):
            if not goes_on(self.search, "the relaxation is solved; searching for a state"):
                break
            options = {"node_limit": MAX_BRANCHES, "mip_rel_gap": 0, **self._options(share)}
            result = milp(
                costs, integrality=1, bounds=(low, high), constraints=rows, options=options
            )
            if result.x is None:
                break
            if self.constraints.hold(x := result.x > 0.5):
                return x
            # It was feasible only within HiGHS's tolerance, so rule it out.
            rows.append(LinearConstraint(np.where(x, 1.0, -1.0), ub=x.sum() - 1))
        return None

    def _options(self, share: float = 1) -> dict[str, Any]:
        return {"time_limit": share * max(self.search.seconds_left, 0) + GRACE}


def _visible(r: Array, unit: int) -> Array:
    bound = np.array(unit * CEILING, dtype=object)
    return floats(np.maximum(np.minimum(r, bound), -bound), unit) * VISIBLE


def solve_linear(model: Linear, costs: Array, factor: int, search: Search) -> Dual:
    """With these costs in place of the model's; no other term depends on `factor`."""
    n, constraints = len(costs), model.constraints
    if constraints.hold(x := costs < 0):
        return Dual(x, np.zeros(len(constraints.totals), np.int64))
    lp = Relaxation(constraints, n, search)
    found = lp.optimum(np.concatenate([costs, np.zeros(lp.width - n, np.int64)])) if n else None
    z, y, scale = found or (np.zeros(n), np.zeros(len(constraints.totals), np.int64), 1)
    dual = None if found else _refutation(constraints, n, search)
    dual = dual or _with_state(lp, costs, z, y, scale) or _refutation(constraints, n, search)
    small = n * len(constraints.totals) <= MAX_RATIONAL and n <= MAX_RATIONAL // 10
    doubtful = (dual is None or dual.gap) and small and magnitude(constraints.entries) > WIDE
    if doubtful and goes_on(search, "the entries are too long for doubles; solving in rationals"):
        dual = _in_rationals(lp, costs) or dual
    if dual is None:
        search.report("no state was found")
        raise NoProof(
            f"no state was found within {MAX_BRANCHES} branches, and no multipliers show that "
            "there is none: the constraints seem to have fractional solutions"
        )
    return dual


def _with_state(lp: Relaxation, costs: Array, z: Array, y: Array, scale: int) -> Dual | None:
    y, scale = lowest_terms(lp.constraints.admissible(y), scale)
    bound, n = lp.constraints.bound(costs, y, scale), lp.size
    r = plus(times(costs, scale), lp.constraints.transposed(y, n))
    # On the states, r . x differs from the cost only by a constant and by the slacks.
    slacks = plus(r, -lp.constraints.transposed(np.where(lp.constraints.at_most, y, 0), n))
    rough = _visible(slacks, max(1, magnitude(slacks)))
    best = None
    for find in (
        lambda: z[:n] > 0.5,
        lambda: lp.state(rough * (r == 0), r < 0, r <= 0, share=0.5),  # on the optimal face
        lambda: lp.state(rough, np.zeros(n), np.ones(n)),
        # If the time has run out, a packing can still be rounded down and a covering up.
        lambda: z[:n] > 1 - TOLERANCE,
        lambda: z[:n] > TOLERANCE,
        lambda: np.ones(n, bool),
    ):
        if (x := find()) is not None and lp.constraints.hold(x):
            gap = int(costs[x].sum()) - bound
            if best is None or gap < best.gap:
                best = Dual(x, y, scale, gap)
            if not gap:
                break
    return best


def _refutation(constraints: Constraints, n: int, search: Search) -> Dual | None:
    """Multipliers that prove the relaxation empty: those of the least total violation."""
    height, entries = len(constraints.totals), constraints.entries
    lowest = gathered(height, constraints.rows, np.where(entries < 0, entries, 0))
    highest = gathered(height, constraints.rows, np.where(entries > 0, entries, 0))
    short = (constraints.totals > highest) & ~constraints.at_most
    if (y := (constraints.totals < lowest).astype(np.int64) - short).any():
        return Dual(None, y)
    lp = Relaxation(constraints, n, search, elastic=True)
    found = lp.optimum((np.arange(lp.width) >= lp.width - 2 * height).astype(np.int64))
    if (
        found
        and constraints.bound(np.zeros(n, np.int64), y := constraints.admissible(found[1])) > 0
    ):
        return Dual(None, y)
    return None


def _in_rationals(lp: Relaxation, costs: Array) -> Dual | None:
    """Solve the dual programme with sympy's simplex method, which is exact but slow."""
    from sympy import Matrix
    from sympy.solvers.simplex import linprog as exact_linprog

    rows, n = lp.constraints, lp.size
    height = len(rows.totals)
    matrix = np.zeros((height, n), object)
    matrix[rows.rows, rows.columns] = rows.entries
    # Write 1 - x for each x whose cost is negative, so that y = 0 is a feasible start.
    totals, matrix = (
        rows.totals - matrix[:, costs < 0].sum(axis=1),
        np.where(costs < 0, -matrix, matrix),
    )
    # y is `signs` times non-negative unknowns; n more unknowns stand for max(0, -r_i).
    signs = np.hstack([np.eye(height, dtype=int), -np.eye(height, dtype=int)[:, ~rows.at_most]])
    objective = Matrix([[*(totals @ signs), *[1] * n]])
    limits = np.hstack([-matrix.T @ signs, -np.eye(n, dtype=int)]).tolist()

    def multipliers(limits: list, bounds: list) -> tuple[Any, Array, int]:
        value, unknowns = exact_linprog(objective, Matrix(limits), Matrix(bounds))
        y = signs @ np.array(unknowns[:-n], object)
        scale = lcm(*(int(entry.denominator) for entry in y))
        return value, np.array([int(entry * scale) for entry in y], object), scale

    value, y, _ = multipliers([*limits, [1] * len(objective)], [0] * n + [1])
    if value < 0:
        return Dual(None, narrow(y))
    _, y, scale = multipliers(limits, abs(costs).tolist())
    return _with_state(lp, costs, np.zeros(n), y, scale)
