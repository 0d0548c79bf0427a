"""Proves non-reconstruction: surveys on ever finer lattices, until chi-square is in the basin."""

from dataclasses import dataclass
from math import exp, log

from verified.core.certificate import Certificate, certify
from verified.core.errors import NoProof
from verified.core.search import Search
from verified.methods.hypertree.descent import ChainDescent
from verified.methods.kesten_stigum import ratio
from verified.models.types import Model

from .budget import Budget, TooCostly
from .closing import closing_rule
from .phase import Phase, Reading
from .plan import has_nets
from .record import Record
from .rounding import stated
from .scales import FROZEN_DOUBT, Scales, doubt, require_few_states, step_and_slack

# A phase's `error` is about what each of its levels adds to chi-square.
FIRST_ERROR = 0.005  # times chi-square, and 2 for each state, up to 5: more states cost more
FINEST_ERROR = 1e-11
AIM = 0.75  # the last phase is planned to stall at this share of the goal
LEAST_REFINEMENT = 1.15  # of the error: a phase that differs less is not worth its tables
MOST_COARSENING = 2.0  # of the error, from one phase to the next
THAW_COARSENING, AMPLE = 1.3, 0.7  # of the error then, if a level gains this share of what it adds
LAST_LEVELS = 25  # a phase that is this near the goal goes on, though it has stalled
THAW, LEAST_LEVELS = 0.17, 15  # a frozen phase ends after this rise in doubt, if it was long
SETTLED = 0.004  # two refinements that together take off less than this share have found a limit


@dataclass(frozen=True)
class Pace:
    """A phase has stalled once a level gains less than `patience` / q of what it adds.

    The next then has about `growth` times the points.
    """

    patience: float
    growth: float


# Well below the Kesten-Stigum bound, phases are short and their tables are most of the cost.
# Near it, or under a large group, the levels are.
DEAR_TABLES, DEAR_LEVELS, FAST_RATE = Pace(0.7, 4.0), Pace(0.8, 2.4), 0.85
# With nets on so many states, the checker's terms grow much faster than the points.
DEAR_TERMS, MANY_STATES = Pace(0.8, 1.8), 5


def cost(model: Model) -> float:
    require_few_states(model.level)
    return 0.02 * 4 ** (model.level.q - 2)


def prove_forgetting(model: Model, search: Search) -> Certificate:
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
    """Runs phases, each with an error in proportion to what a level truly gains."""

    def __init__(self, model: Model, goal: float, budget: Budget) -> None:
        self.level, self.goal, self.budget = model.level, goal, budget
        self.record = Record(self.level, tuple(self.level.group))
        # About how much chi-square the next phase begins with.
        self.size = max(Scales(self.level).above(self.record.reading.chi_square), goal)
        self.error = self.last_error = FIRST_ERROR * 2 ** min(self.level.q, 5) * self.size
        if has_nets(self.level, len(self.record.group)):
            self.pace = DEAR_TERMS if self.level.q >= MANY_STATES else DEAR_LEVELS
        else:
            self.pace = DEAR_TABLES if ratio(model) < FAST_RATE else DEAR_LEVELS
        self.stalls: list[float] = []

    def stalled(self, bounds: list[float], last: Reading) -> bool:
        if len(bounds) < 3:
            return False
        before, fall = bounds[-3] - bounds[-2], bounds[-2] - bounds[-1]
        added = doubt(self.level, bounds[-1]) * last.added
        shrink = min(max(fall / before, 0), 1) if before > 0 else 1
        ahead = fall * sum(shrink**k for k in range(1, LAST_LEVELS + 1))
        return fall <= self.pace.patience / self.level.q * added and bounds[-1] - ahead > self.goal

    def thawed(self, bounds: list[float]) -> bool:
        """Past the narrow pass near the corners, other points are needed, and fewer."""
        first, now = (doubt(self.level, bounds[k]) for k in (0, -1))
        return len(bounds) > LEAST_LEVELS and first < FROZEN_DOUBT and now > first + THAW

    def stop(self, bounds: list[float], last: Reading) -> bool:
        self.budget.search.report(
            f"at depth {self.record.depth + len(bounds) - 1}, chi-square is at most"
            f" {bounds[-1]:.5g}; the proof needs {self.goal:.5g}"
        )
        return stated(bounds[-1]) <= self.goal or self.stalled(bounds, last) or self.thawed(bounds)

    def advance(self) -> None:
        start, group = self.record.reading, self.record.group
        step, slack = step_and_slack(self.level, len(group), self.error)
        phase = Phase(self.level, group, step, self.budget, slack)
        try:
            outcome = phase.run(start, self.stop)
        except TooCostly:
            if not self.record.runs and self.error < self.size:
                self.error *= MOST_COARSENING
            elif self.record.runs and self.error * LEAST_REFINEMENT**2 < self.last_error:
                self.error = (self.error * self.last_error) ** 0.5
            else:
                raise
            return
        bounds = [start.chi_square, *outcome.bounds]
        if bounds[-1] > 1.5 * bounds[0]:  # so fine a lattice no longer reaches the corners' images
            raise NoProof(f"no finer lattice can be recorded; {self.budget.search.status}")
        self.record.add(phase, outcome)
        self.last_error, self.size, fall = self.error, bounds[-1], bounds[-2] - bounds[-1]
        if self.stalled(bounds, outcome.last) or fall <= 0:
            self._refine()
        elif self.thawed(bounds):
            ample = fall > AMPLE * doubt(self.level, self.size) * outcome.last.added
            self.error *= THAW_COARSENING if ample else 1
        else:
            self.error = min(max(self.error, fall), MOST_COARSENING * self.error)

    def _refine(self) -> None:
        """A phase stalls in proportion to its error, so equal refinements can end at the goal."""
        usual, left = (
            2 * log(self.pace.growth) / max(self.level.q - 1, 2),
            log(self.size / (AIM * self.goal)),
        )
        self.error /= max(exp(left / max(round(left / usual), 1)), LEAST_REFINEMENT)
        self.stalls.append(self.size)
        settled = self.stalls[3:] and abs(self.stalls[-3] - self.size) < SETTLED * self.size
        if settled or self.error < FINEST_ERROR:
            status = self.budget.search.status
            raise NoProof(f"finer lattices no longer help, as when reconstruction holds; {status}")
