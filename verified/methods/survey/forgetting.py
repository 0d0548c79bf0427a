"""Proves non-reconstruction: surveys on ever finer lattices, until chi-square is in the basin."""

from itertools import pairwise

from verified.core.certificate import Certificate, certify
from verified.core.errors import NoProof
from verified.core.search import Search
from verified.methods.hypertree.descent import ChainDescent
from verified.models.types import Model

from .budget import Budget, TooCostly
from .closing import closing_rule
from .phase import Phase, Reading
from .record import Record
from .rounding import stated
from .scales import Scales, require_few_states, step_for

FINEST_STEP = 1e-4
LEAST_PATIENCE = 0.05
LEAST_SLACK, MOST_SLACK = 0.12, 8.0


def cost(model: Model) -> float:
    require_few_states(model.level)
    return 0.02 * 4 ** (model.level.q - 2)


def prove_forgetting(model: Model, search: Search, seconds: float = 0) -> Certificate:
    if seconds:
        search = Search(effort=seconds)
    closing = closing_rule(model)
    require_few_states(model.level)
    descent = (Descent if model.level.edges else ChainDescent)(model, closing.goal, Budget(search))
    try:
        while not descent.record.runs or stated(descent.record.reading.chi_square) > closing.goal:
            descent.advance()
    except TooCostly as reason:
        raise TooCostly(f"too costly: {reason}; {search.status}") from None
    search.report(f"checking the certificate: {descent.record.depth} levels")
    body = {
        "closing": closing.section(stated(descent.record.reading.chi_square)),
        **descent.record.body(),
    }
    return certify(model.mapping, "non-reconstruction", "survey", body)


class Descent:
    """Runs phases. When one stalls, the next has a finer lattice or less slack in its grids."""

    def __init__(self, model: Model, goal: float, budget: Budget) -> None:
        self.level, self.goal, self.budget = model.level, goal, budget
        self.q, self.group = self.level.q, tuple(self.level.group)
        self.record = Record(self.level, self.group)
        # A fine lattice costs more the more states there are: start coarser, wait, refine less.
        size = max(Scales(self.level).above(self.record.reading.chi_square), goal)
        self.step = step_for(self.level, 0.004 * 2 ** min(self.q, 5) * size)
        self.patience, self.refinement = 1.2 / self.q, 2 ** (1.2 / self.q)
        self.slack = 1.0

    @property
    def least_finer(self) -> int:
        """The fineness that follows that of the last phase."""
        return self.record.runs[-1][0].lattice.fineness + 1

    def frozen(self, chi_square: float) -> bool:
        """Near the corners the small coordinates decide, and they are the grids' business."""
        return self.q > 3 and chi_square > 0.6 * (self.q - 1)

    def stalled(self, bounds: list[float], last: Reading) -> bool:
        fall = bounds[-2] - bounds[-1]
        patience = self.patience / (4 if self.frozen(bounds[-1]) else 1)
        return (
            len(bounds) > 2 and fall < patience * last.added and bounds[-1] - self.goal > 25 * fall
        )

    def thawed(self, bounds: list[float], last: Reading) -> bool:
        """Past the narrowest place the survey spreads, and fine grids cost too much to keep."""
        falls = [a - b for a, b in pairwise(bounds)]
        quick = falls[-1] > 2 * max(min(falls), self.patience * last.added / 2)
        return self.slack < 1 and (quick or not self.frozen(bounds[-1]))

    def stop(self, bounds: list[float], last: Reading) -> bool:
        self.budget.search.report(
            f"at depth {self.record.depth + len(bounds) - 1}, with lattice step {self.step:.3g},"
            f" chi-square is at most {bounds[-1]:.5g}; the proof needs {self.goal:.5g}"
        )
        done = stated(bounds[-1]) <= self.goal
        return done or self.thawed(bounds, last) or self.stalled(bounds, last)

    def advance(self) -> None:
        before, status = self.record.reading.chi_square, self.budget.search.status
        phase = Phase(self.level, self.group, self.step, self.budget, slack=self.slack)
        try:
            outcome = phase.run(self.record.reading, self.stop)
        except TooCostly:
            if not self.record.runs and self.slack < MOST_SLACK:
                self.step, self.slack = 1.2 * self.step, 2 * self.slack
            elif self.record.runs and phase.lattice.fineness > self.least_finer:
                self.step = 2 / (self.least_finer - 1)
            elif self.record.runs and self.patience > LEAST_PATIENCE:
                # No finer lattice is affordable, so stay longer on the last one.
                self.step, self.patience = 2 / (self.least_finer - 2), self.patience / 3
            else:
                raise
            return
        reached = outcome.last.chi_square
        if reached > 1.5 * before:  # so fine a lattice no longer reaches the corners' images
            raise NoProof(f"no finer lattice can be recorded; {status}")
        self.record.add(phase, outcome)
        if self.thawed([before, *outcome.bounds], outcome.last):
            self.slack = min(3 * self.slack, 1)
        elif not self.stalled([before, *outcome.bounds], outcome.last):
            return
        elif self.slack > (LEAST_SLACK if self.frozen(reached) else 1):
            self.slack /= 3 if self.slack <= 1 else 2
        elif self.step < FINEST_STEP or 0 <= before - reached < 0.002 * before:
            status = self.budget.search.status
            raise NoProof(f"finer lattices no longer help, as when reconstruction holds; {status}")
        else:
            self.step = min(phase.lattice.step / self.refinement, 2 / (self.least_finer - 1))
