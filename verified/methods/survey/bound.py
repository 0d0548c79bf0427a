"""Upper bounds at a given depth: surveys on finer and finer lattices, until two agree."""

from dataclasses import dataclass
from fractions import Fraction
from math import log
from typing import Any

import numpy as np

from checker.bound import MAX_DECAY
from verified.core.errors import NoProof
from verified.core.search import Search
from verified.methods.measures import MEASURES, measure
from verified.models import Field, Model
from verified.models.types import Level, Permutation

from .budget import Budget, TooCostly
from .closing import Closing, closing_rule
from .phase import Phase, Reading, leaves
from .record import Record
from .rounding import round_up, stated
from .scales import lattice_error, next_chi_square, require_few_states, step_for

# The share of chi-square that the lattices may add, quartered on each try. So is the error.
FIRST_TOLERANCE, LAST_TOLERANCE = 0.256, 0.00005
AIM = 0.004
MEMORY = 12  # errors of more levels than this are first assumed not to add up
MAX_LEVELS = 3000
SMALLEST = 1e-6  # below this, chi-square is left to the closing rule where there is one
MAX_SECONDS = 15.0
MAX_BYTES = 4_500_000  # the lower bound may take as much again


@dataclass
class Attempt:
    record: Record
    upper: Fraction
    closing: dict[str, Any] | None


def upper_sections(
    model: Model | Field, depth: int, name: str, search: Search
) -> tuple[dict[str, Any], Fraction]:
    """The keys of a certificate that prove an upper bound on the measure, and that bound."""
    runs = model.levels(depth)
    for level, _ in runs:
        require_few_states(level)
    try:
        closing = closing_rule(model) if isinstance(model, Model) else None
    except NoProof:
        closing = None
    best: Attempt | None = None
    tolerance = FIRST_TOLERANCE
    while tolerance > LAST_TOLERANCE:
        budget = Budget(search, MAX_SECONDS, MAX_BYTES)
        try:
            found = _attempt(model, runs, name, tolerance / min(depth, MEMORY), closing, budget)
        except TooCostly as reason:
            if best is not None:
                break
            if tolerance > 100 * FIRST_TOLERANCE:
                raise TooCostly(f"too costly: {reason}; {budget.status}") from None
            tolerance *= 4
            continue
        # A quarter of the error is left, so a third of the last change.
        close = best is not None and abs(best.upper - found.upper) <= 3 * AIM * found.upper
        best = found if best is None or found.upper < best.upper else best
        growth = 2 ** max(runs[-1][0].q - 1, 1)
        costly = tolerance > FIRST_TOLERANCE or budget.spent * growth > MAX_SECONDS
        if costly or (close and tolerance < 5 * AIM):
            break
        tolerance /= 4
    assert best is not None
    closed = {"closing": best.closing} if best.closing else {}
    return {"upper": best.upper, **closed, **best.record.body()}, best.upper


def _attempt(
    model: Model | Field,
    runs: list[tuple[Level, int]],
    name: str,
    tolerance: float,
    closing: Closing | None,
    budget: Budget,
) -> Attempt:
    depth = sum(count for _, count in runs)
    shared = [g for g in runs[0][0].group if all(g in level.group for level, _ in runs)]
    # A factor has a row for every tuple of its children's points, so those must be few.
    joined = any(factor.children > 1 for level, _ in runs for factor in level.factors)

    def group(level: Level) -> tuple[Permutation, ...]:
        return tuple(shared if len(shared) > 1 else level.group[:1])

    reading = leaves(runs[0][0], group(runs[0][0]))
    record, end, size, settled = Record(group(runs[0][0]), reading.root), 0, 0.0, False

    def enough(bounds: list[float], reached: int) -> bool:
        """Whether the levels above this one can be left to the closing rule or to monotony."""
        if isinstance(model, Field):
            return False
        if closing and stated(bounds[-1]) < closing.basin:
            excess = closing.rate(bounds[-1] + 1e-12) - closing.linear_rate
            # Going on is of no use once a level of the survey loses as much as the rule does.
            lost = excess > max(tolerance, AIM / 4 / (depth - reached + 1e-9)) * closing.linear_rate
            return bounds[-1] < SMALLEST or not lost or reached >= MAX_LEVELS
        fall = bounds[-2] - bounds[-1]
        return reached >= MAX_LEVELS or (len(bounds) > 8 and fall < 0.002 * tolerance * bounds[-1])

    def stop(bounds: list[float], last: Reading) -> bool:
        reached = record.depth + len(bounds) - 1
        budget.status = f"at depth {reached} of {depth}, chi-square is at most {bounds[-1]:.5g}"
        # The root itself is not shortened, so it is a phase of its own.
        ends = reached == end or (joined and reached == depth - 1)
        shrunk = max(next_chi_square(level, bounds[-1]), SMALLEST / 4) < size / 2
        return ends or shrunk or enough(bounds, reached)

    for level, count in runs:
        end += count
        while record.depth < end and not settled:
            size = max(next_chi_square(level, reading.chi_square), SMALLEST / 4)
            shorten = joined and record.depth < depth - 1
            step = step_for(level, tolerance * size)
            slack = max(1, tolerance * size / (lattice_error(level) * step**2) / 2)
            phase = Phase(level, group(level), step, budget, shorten, min(slack, 10))
            outcome = phase.run(reading, stop)
            record.add(phase, outcome)
            settled = enough([reading.chi_square, *outcome.bounds], record.depth)
            reading = outcome.last
    pi = np.array(runs[-1][0].pi, float)
    direct = Attempt(
        record, stated(measure(name, reading.root.atoms, pi, reading.root.lattice.group)), None
    )
    reached = stated(reading.chi_square)
    if closing is None or record.depth == depth or reached >= closing.basin:
        return direct
    section = closing.section(reached)
    decay = min(depth - record.depth, MAX_DECAY) * log(section["C"])
    upper = _from_chi_square(name, max(log(reached) + decay, log(1e-300)), runs[-1][0])
    return Attempt(record, upper, section) if upper < direct.upper else direct


def _from_chi_square(name: str, logarithm: float, level: Level) -> Fraction:
    chi_square = float(np.exp(logarithm)) * (1 + 1e-8)
    rule = MEASURES[name]
    excess = round_up(rule.excess(chi_square, np.array(level.pi, float)), 7)
    return round_up(rule.trivial(level.pi) + excess, 15)
