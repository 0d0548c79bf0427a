"""Upper bounds at a given depth: surveys on finer and finer lattices."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from itertools import chain, islice, repeat
from math import exp, inf, log
from typing import Any

import numpy as np

from checker.kernel.bound import DECAY
from verified.core.errors import NoProof
from verified.core.search import Search
from verified.methods.hypertree.phase import ChainPhase
from verified.methods.measures import MEASURES, TINY, measure
from verified.models import Field, Model
from verified.models.types import Level

from .budget import Budget, TooCostly
from .closing import Closing, closing_rule
from .phase import Phase, Reading
from .record import Record
from .rounding import round_up, stated
from .scales import FLOAT_RESOLUTION, Scales, require_few_states, step_and_slack

# A tolerance is about the share of chi-square that all the lattices together add.
FIRST_TOLERANCE = 0.02  # times 2 for each state, as a fine lattice costs more on more states
COARSEST_TOLERANCE, FINEST_TOLERANCE = 100.0, 1e-5
AIM = 0.004  # the error to land on if it is in reach: with the lower bound's, the gap is then 1%
# From this depth the aim is what a quick check allows, but the gap is still to be under 2%.
DEEP, QUICK_BYTES, DEEP_AIM, NEAR = 10, 300_000, 0.011, 1.3
SETTLED = 1e-4  # an error below this is not worth another survey
LEAST_GROWTH, MOST_GROWTH = 1.7, 5.0  # of the points, from one survey to the next
TIGHTEST, LOOSEST = 7, 4  # a phase ends once the error allowed has changed by these factors
MEMORY = 25  # the errors of more levels than this are not expected to add up
# What a level must take off the closing rule's bound, over its share: if its tables exist, or not.
LEAST_GAIN, LEAST_GAIN_ANEW = 0.2, 8.0
HORIZON = 100  # levels of decay; past these a bound is aimed only at the right rate
MAX_LEVELS = 3000
ROOM = 0.9  # of the most bytes, that a survey is planned for
MAX_BYTES = 4_500_000  # the lower bound may take as much again


def upper_bounds(
    model: Model | Field, depth: int, name: str, search: Search
) -> Iterator[tuple[dict[str, Any], Fraction]]:
    """Ever tighter bounds on the measure, each with the keys of a certificate that prove it."""
    best = last = _first_ascent(model, depth, name, search)
    yield best.sections(), best.upper
    # A survey's rows grow as this power of 1 / tolerance. A link has one for each pair of points.
    power = max(best.runs[-1][0].q - 1, 1) / (2 if all(run[0].edges for run in best.runs) else 1)
    error, useless, grew, seen = inf, 0, True, power
    while last.tolerance > FINEST_TOLERANCE and error > SETTLED and useless < 2:
        room = ROOM * MAX_BYTES / last.budget.written
        if room < LEAST_GROWTH:
            return
        aim = AIM
        if depth >= DEEP and error < inf:
            aim = min(
                max(error * (last.budget.written / QUICK_BYTES) ** (1 / power), AIM), DEEP_AIM
            )
        if aim > AIM and error < NEAR * aim:
            return
        wanted = (error / aim) ** power if error > aim else inf
        shrink = min(max(wanted, LEAST_GROWTH), MOST_GROWTH, room) ** (1 / max(power, seen))
        # A survey that did not grow is on the coarsest lattice still, or exact.
        tolerance, size = last.tolerance / (shrink if grew else max(shrink, 3)), last.budget.written
        try:
            last = Ascent(model, depth, name, search, tolerance, best.from_leaves)
        except TooCostly:
            if shrink**power < LEAST_GROWTH:
                return
            seen = 2 * max(power, seen)
            continue
        grew = last.budget.written > 1.1 * size
        # A finer survey also goes deeper and further into the tails, so it may grow faster.
        seen = min(log(last.budget.written / size) / log(shrink), 2 * power)
        if last.upper < best.upper:
            # The error is in proportion to the tolerance, so the change tells how much is left.
            error = log(best.excess / last.excess) / (best.tolerance / tolerance - 1)
            best, useless = last, 0
            yield best.sections(), best.upper
        else:
            useless += grew


def _first_ascent(model: Model | Field, depth: int, name: str, search: Search) -> "Ascent":
    """Noisy leaves say less than the corners, but only a survey from the corners can stop short."""
    runs = model.levels(depth)
    for level, _ in runs:
        require_few_states(level)
    starts = [False, True] if model.leaves and depth <= MAX_LEVELS else [False]
    tolerance = FIRST_TOLERANCE * 2 ** runs[-1][0].q
    while True:
        try:
            ascents = [Ascent(model, depth, name, search, tolerance, start) for start in starts]
        except TooCostly as reason:
            if tolerance > COARSEST_TOLERANCE:
                raise TooCostly(f"too costly: {reason}; {search.status}") from None
            tolerance *= 4
        else:
            return ascents[0] if ascents[0].excess < ascents[-1].excess / 2 else ascents[-1]


class Ascent:
    """One survey, run as far as pays. `upper` is its bound, and `excess` the part that is not sure.

    With `from_leaves` it starts from the model's noisy leaves, and not from the corners.
    """

    def __init__(
        self,
        model: Model | Field,
        depth: int,
        name: str,
        search: Search,
        tolerance: float,
        from_leaves: bool,
    ) -> None:
        self.model, self.depth, self.name = model, depth, name
        self.tolerance, self.from_leaves = tolerance, from_leaves
        self.runs, self.budget = model.levels(depth), Budget(search, MAX_BYTES)
        self.group = tuple(model.symmetry(depth))
        self.record = Record(self.runs[0][0], self.group, model.leaves if from_leaves else None)
        self.may_stop_short = isinstance(model, Model) and not from_leaves
        self.closing: Closing | None = None
        if isinstance(model, Model) and self.may_stop_short and not model.side:
            with suppress(NoProof):
                self.closing = closing_rule(model, depth)
        scales = [Scales(level, model.side) for level, _ in self.runs]
        self._share_out(scales)
        self.finished = False
        for (level, count), sizes in zip(self.runs, scales, strict=True):
            end = self.record.depth + count
            while self.record.depth < end and not self.finished:
                self._advance(level, sizes, end)
        self._conclude()

    def _share_out(self, scales: list[Scales]) -> None:
        """An error that the levels above will mostly forget may be larger, by its `looseness`."""
        levels = chain.from_iterable(map(repeat, scales, [count for _, count in self.runs]))
        size, kept = self.record.reading.chi_square, []
        for sizes in islice(levels, MAX_LEVELS):
            kept.append(sizes.elasticity(size))
            size, below = sizes.above(size), size
            if self.may_stop_short and (size < sizes.resolution or below - size < SETTLED * size):
                break
        left = np.cumprod([1, *kept[:0:-1]])[::-1].clip(min=TINY)
        self.looseness = left ** (-2 / (self.runs[-1][0].q + 1))
        self.share = self.tolerance / min(float(left @ self.looseness), MEMORY)

    def _share(self, depth: int) -> float:
        """The share of chi-square that the level above this depth may add."""
        return self.share * float(self.looseness[min(depth, len(self.looseness) - 1)])

    def _advance(self, level: Level, sizes: Scales, end: int) -> None:
        record = self.record

        def allowed(depth: int, below: float) -> float:
            size = max(sizes.above(below), sizes.resolution / 4)
            return max(min(self._share(depth), 1) * size, FLOAT_RESOLUTION)

        def stop(bounds: list[float], last: Reading) -> bool:
            reached = record.depth + len(bounds) - 1
            self.budget.search.report(
                f"at depth {reached} of {self.depth}, chi-square is at most {bounds[-1]:.5g}"
            )
            suits = error / TIGHTEST < allowed(reached, bounds[-1]) < LOOSEST * error
            least = (LEAST_GAIN if suits else LEAST_GAIN_ANEW) * self.share
            self.finished = self.may_stop_short and self._enough(bounds, reached, sizes, least)
            return reached == end or self.finished or not suits

        error = allowed(record.depth, record.reading.chi_square)
        group = self.group if len(self.group) > 1 else (tuple(range(level.q)),)
        step, slack = step_and_slack(level, len(group), error)
        kind = Phase if level.edges else ChainPhase
        phase = kind(level, group, step, self.budget, slack, self.model.side)
        record.add(phase, phase.run(record.reading, stop))

    def _enough(self, bounds: list[float], reached: int, sizes: Scales, least: float) -> bool:
        """Whether the levels above can be left to the closing rule, or to monotony."""
        last, left, closing = bounds[-1], self.depth - reached, self.closing
        if reached >= MAX_LEVELS:
            return True
        if closing and stated(last) < closing.basin:
            # The rule bounds chi-square, and that only within kappa, if the survey can do without.
            kept = min(last / max(bounds[-2], TINY), 1)
            direct = last * kept**left > sizes.resolution
            if direct and (closing.kappa > 1 or self.name != "chi-square"):
                return False
            if last < sizes.resolution:
                return True
            # One rate serves all the levels left, so each level more improves them all.
            before, now = (log(closing.rate(x) + TINY) for x in (max(bounds[-2], last), last))
            gain = before - log(kept) + min(left, HORIZON) * (before - now)
            return gain < least
        if len(bounds) < 4 or self._share(reached) > 2 * self.share:
            return False
        before, fall = bounds[-3] - bounds[-2], bounds[-2] - last
        ahead = min(left, fall / (before - fall)) if 0 < fall < before else left
        return fall * ahead < self.share * last / 2

    def _conclude(self) -> None:
        root, rule, pi = self.record.reading.root, MEASURES[self.name], self.runs[-1][0].pi
        prior = np.array(pi, float)
        self.upper = stated(measure(self.name, root.atoms, prior, root.lattice.group))
        self.closed: dict[str, Any] = {}
        reached, left = stated(self.record.reading.chi_square), self.depth - self.record.depth
        if self.closing and left and reached < self.closing.basin:
            section = self.closing.section(reached)
            decay = min(left, DECAY) * log(section["C"])
            chi_square = max(exp(log(self.closing.kappa * reached) + decay), TINY) * (1 + 1e-8)
            upper = round_up(rule.trivial(pi) + round_up(rule.excess(chi_square, prior), 7), 15)
            if upper < self.upper:
                self.upper, self.closed = upper, {"closing": section}
        self.excess = max(float(self.upper - rule.trivial(pi)), TINY)

    def sections(self) -> dict[str, Any]:
        return {"upper": self.upper, **self.closed, **self.record.body()}
