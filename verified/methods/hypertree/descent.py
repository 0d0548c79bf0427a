"""Steers a survey of a hypertree into the closing rule's basin.

Here a level costs little and a phase's tables cost much, the reverse of a survey of edges. So a
phase runs until it has all but stopped, and the next is coarser again whenever it can be.
"""

from functools import partial
from math import sqrt

from verified.core.errors import NoProof
from verified.methods.survey.budget import Budget
from verified.methods.survey.phase import Reading
from verified.methods.survey.record import Record
from verified.methods.survey.rounding import stated
from verified.methods.survey.scales import doubt, lattice_error
from verified.models.types import Model

from .phase import ChainPhase

STEP_BY_STATE, FINEST_STEP = 0.125, 2e-4  # the coarsest step is larger where states are more
# Of the step after a stall. Tables grow slowest on two states, so there fewer phases pay.
REFINEMENT, REFINEMENT_ON_TWO = 1.6, 2.0
PATIENCE = 0.1  # a phase has stalled once a level gains less than this share of what it adds
LEAST_FALL = 1e-7  # or less than this share of chi-square, as where nothing at all is added
OUTGROWN = 3.0  # meshes that add this many times their allowance were made for another survey
ERROR_SHARE = 0.5  # of the last level's gain, that the next phase may add
# Stalls have settled if these many refinements in a row took off less than this share in all.
SETTLING, SETTLED = 2, 0.002


class ChainDescent:
    def __init__(self, model: Model, goal: float, budget: Budget) -> None:
        self.level, self.goal, self.budget = model.level, goal, budget
        self.record = Record(self.level, tuple(self.level.group))
        self.step = self.coarsest = STEP_BY_STATE * self.level.q
        self.stalls: list[float] = []  # the chi-square of those since the last free fall

    def stalled(self, bounds: list[float], last: Reading) -> bool:
        # Found by experiment: what the meshes add shows in chi-square in about this proportion.
        added = last.added * doubt(self.level, bounds[-1]) ** 1.5
        least = max(PATIENCE * added, LEAST_FALL * bounds[-1])
        return len(bounds) > 2 and bounds[-2] - bounds[-1] < least

    def stop(self, phase: ChainPhase, bounds: list[float], last: Reading) -> bool:
        self.budget.search.report(
            f"at depth {self.record.depth + len(bounds) - 1}, with step {self.step:.3g},"
            f" chi-square is at most {bounds[-1]:.5g}; the proof needs {self.goal:.5g}"
        )
        outgrown = last.added > OUTGROWN * phase.error
        return stated(bounds[-1]) <= self.goal or self.stalled(bounds, last) or outgrown

    def advance(self) -> None:
        start = self.record.reading
        phase = ChainPhase(self.level, self.record.group, self.step, self.budget)
        outcome = phase.run(start, partial(self.stop, phase))
        self.record.add(phase, outcome)
        bounds = [start.chi_square, *outcome.bounds]
        if stated(bounds[-1]) <= self.goal:
            return
        if not self.stalled(bounds, outcome.last) and bounds[-1] < bounds[-2]:
            enough = sqrt(ERROR_SHARE * (bounds[-2] - bounds[-1]) / lattice_error(self.level))
            self.step, self.stalls = min(max(self.step, enough), self.coarsest), []
            return
        self.step /= REFINEMENT_ON_TWO if self.level.q == 2 else REFINEMENT
        self.stalls.append(bounds[-1])
        if self.step < FINEST_STEP or self._settled():
            status = self.budget.search.status
            raise NoProof(f"finer meshes no longer help, as when reconstruction holds; {status}")

    def _settled(self) -> bool:
        """Whether the stalls converge, as they do to a fixed point and not at a narrow pass."""
        earlier, last = self.stalls[:-SETTLING], self.stalls[-1]
        return len(earlier) > 2 and earlier[-1] - last < SETTLED * last
