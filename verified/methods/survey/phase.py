"""Levels that share their skeletons and tables. A trial run finds which points are needed."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import ceil, log2

import numpy as np

from verified.models.types import Level, Permutation

from .budget import Budget
from .grid import Grid
from .lattice import Lattice, Survey, multiply
from .measures import chi_squares, measure
from .plan import BRANCH, Plan, Step, chances
from .scales import lattice_error
from .table import Table

# What coarse grids and dropped points may add, as a share of what the lattice itself adds.
GRID_SHARE = 0.35
DROP_SHARE = 0.2
LEAK_SHARE = 0.1
QUIET_LEVELS = 3  # a trial ends once this many levels in a row needed no new point


@dataclass
class Reading:
    """The survey of the root after a level, and how much the level's own errors added to it."""

    root: Survey
    chi_square: float
    added: float = 0.0
    unfit: bool = False  # the survey has left the region that the skeletons were chosen for


Stop = Callable[[list[float], Reading], bool]


@dataclass
class Outcome:
    """A phase, run with its final tables, as the checker will run it."""

    last: Reading
    bounds: list[float] = field(default_factory=list)
    deficits: list[float] = field(default_factory=list)


class Phase:
    def __init__(
        self,
        level: Level,
        group: tuple[Permutation, ...],
        step: float,
        budget: Budget,
        shorten_root: bool = False,
        slack: float = 1.0,
    ) -> None:
        """`slack` scales what the grids and the dropped points may add."""
        self.level, self.budget = level, budget
        self.pi = np.array(level.pi, float)
        self.matrices = [np.array(factor.matrix, float) for factor in level.factors]
        self.lattice = Lattice.with_step(group, step)
        error = slack * lattice_error(level) * self.lattice.step**2
        self.error = error / min(slack, 1)
        corner = max(level.q - 1, 1)  # chi-square of the corners
        self.plan = Plan(chances(level.degree, 0.03 * error / corner), level.q, shorten_root)
        rules = [step.rule for step in self.plan.steps.values()]
        self.may_add = GRID_SHARE * error / (1 + rules.count("split"))
        self.may_drop = DROP_SHARE * error / rules.count("product")
        self.leak = LEAK_SHARE * error / corner
        uses = sum(self.plan.importance.values())
        self.bits = min(44, 4 * ceil(log2(100 * level.q * corner * uses / error) / 4))

        def tier(t: int) -> Lattice:
            return Lattice.with_step(group, self.lattice.step * 2**t)

        stages = self.plan.stages
        self.lattices = {name: tier(source) for name, (source, _) in stages.items()}
        # Unless the grids reach the corners' images, the deficit feeds itself from level to level.
        columns = np.hstack(self.matrices)
        reach = (columns / np.maximum(columns.max(axis=0), 1e-300))[columns > 0].min()
        self.grids = {name: Grid(tier(t), self.pi, reach) for name, (_, t) in stages.items()}
        self.grids[BRANCH] = Grid(self.lattice, self.pi, reach)
        self.trial = self.grew = self.regridded = False
        self._forget_points()

    def _forget_points(self) -> None:
        self.kept = {name: np.zeros(1, np.int64) for name in self.lattices}
        self.kept["root"] = np.union1d(self.kept["root"], self.lattices["root"].corners)
        self.tables: dict[str, Table] = {}

    def run(self, start: Reading, stop: Stop) -> Outcome:
        """Levels from `start`, until `stop` says so or the skeletons no longer fit."""
        self.trial = True
        while not self._try(start, stop):
            self._forget_points()
        self.trial = False
        outcome = Outcome(start)
        while True:
            outcome.last = self._level(outcome.last, len(outcome.bounds))
            outcome.bounds.append(outcome.last.chi_square)
            outcome.deficits.append(float(outcome.last.root.deficit.max()))
            if stop([start.chi_square, *outcome.bounds], outcome.last) or outcome.last.unfit:
                return outcome

    def _try(self, reading: Reading, stop: Stop) -> bool:
        """Gather the points. False if a grid changed, since the products then land elsewhere."""
        bounds, quiet = [reading.chi_square], 0
        while quiet < QUIET_LEVELS:
            self.grew = self.regridded = False
            reading = self._level(reading, len(bounds) - 1)
            if self.regridded:
                return False
            bounds.append(reading.chi_square)
            quiet = 0 if self.grew else quiet + 1
            if stop(bounds, reading):
                break
        return True

    def _level(self, below: Reading, done: int) -> Reading:
        self._added = self._dropped = 0.0
        # A trial bears the largest deficit to be expected, so that its images get points too.
        source, parts = below.root.refilled(self.leak * self.trial), []
        for k, factor in enumerate(self.level.factors):
            name = f"{'edge' if done else 'entry'}{k + 1}"
            weight = float(factor.probability) * self.plan.importance[BRANCH]
            parts.append(
                self._split(name, source, self.matrices[k], factor.children, BRANCH, weight)
            )
        surveys = {BRANCH: _mix([float(f.probability) for f in self.level.factors], parts)}
        for name, step in self.plan.steps.items():
            inputs = [surveys[key] for key in step.inputs]
            surveys[name] = self._step(step, inputs, self.plan.importance[name])
        root = surveys[self.plan.root]
        if root.keys is not self.kept["root"]:
            root = root.on(np.union1d(root.keys, root.lattice.corners))
        self.budget.level(self.size(), self.trial)
        unfit = self._dropped > 4 * self.may_drop or self._added > 3 * self.error
        return Reading(root, measure("chi-square", root, self.pi), self._added, unfit)

    def size(self) -> int:
        """About how many bytes of the certificate this phase takes."""
        terms = sum(len(table.row) for table in self.tables.values())
        rows = sum((len(t.images) - len(t.unused)) * t.children for t in self.tables.values())
        points = sum(map(len, self.kept.values()))
        return int(terms * (6.5 + 0.3 * self.bits) + rows * 9 + points * (14 + 3 * self.level.q))

    def _step(self, step: Step, inputs: list[Survey], importance: float) -> Survey:
        if step.rule == "mix":
            return _mix([float(p) for p in step.shares], inputs)
        if step.rule == "split":
            source = inputs[0].on(self.kept[step.stage])
            identity = np.eye(self.level.q)
            return self._split(step.stage, source, identity, 1, step.stage, importance)
        factors = sorted((survey.held() for survey in inputs), key=lambda s: -len(s.keys))
        if len(factors) == 2:
            spread = factors[1].spread()
            lattice, pairs = spread.lattice, len(factors[0].keys) * len(spread.keys)
            span = 2 * sum(lattice.highest(survey.keys) for survey in inputs) + 1
            self.budget.product(pairs, len(lattice.group), span ** (lattice.q - 1))
            whole = multiply(factors[0], spread)
            self.budget.points(len(whole.keys))
        else:
            nothing = Survey(self.lattices[step.stage], np.zeros(1, np.int64), np.ones(1))
            whole = factors[0] if factors else nothing
        return self._keep(whole, step.stage, importance)

    def _keep(self, whole: Survey, stage: str, importance: float) -> Survey:
        """Drop to the deficit the points outside the skeleton. A trial adds those that matter."""
        keys, corners = self.kept[stage], whole.lattice.corners
        outside = keys[np.searchsorted(keys, whole.keys).clip(max=len(keys) - 1)] != whole.keys
        outside &= ~np.isin(whole.keys, corners)
        vectors = whole.lattice.vectors(whole.keys[outside])
        gains = vectors @ (1 - self.pi) - chi_squares(vectors, self.pi)
        costs = importance * whole.weights[outside] * gains
        lost = float(costs.sum())
        if self.trial and lost > self.may_drop:
            order = np.argsort(costs, kind="stable")
            needed = order[np.cumsum(costs[order]) > 0.7 * self.may_drop]
            keys = self.kept[stage] = np.union1d(keys, whole.keys[outside][needed])
            bits = whole.lattice.highest(keys) * whole.lattice.fineness.bit_length()
            self.budget.skeleton(len(keys) * self.level.q * bits)
            self.grew, lost = True, lost - float(costs[needed].sum())
        self._added += lost
        self._dropped = max(self._dropped, lost)
        survey = whole.on(keys)
        survey.weights[np.isin(keys, corners)] = 0  # as the checker leaves them to the deficit
        return survey

    def _split(
        self, name: str, source: Survey, matrix: np.ndarray, children: int, grid: str, weight: float
    ) -> Survey:
        table = self.tables.get(name)
        if table is None or not np.array_equal(table.keys, source.keys):
            self.budget.table(len(source.keys) ** children * len(matrix))
            table = self.tables[name] = Table(source, matrix, children, self.grids[grid], self.bits)
            if name.startswith("entry"):
                table.prune(source, self.leak / 2 / self.plan.importance[BRANCH] if weight else 0)
        masses = table.masses(source)
        if self.trial and table.grid.fit(table.images, masses * weight, self.may_add):
            self.regridded = True
            table.place()
        self._added += weight * float(masses @ table.gain)
        return table.split(masses)


def _mix(shares: list[float], surveys: list[Survey]) -> Survey:
    if shares == [1]:
        return surveys[0]
    keys = np.concatenate([survey.keys for survey in surveys])
    weights = np.concatenate([p * s.weights for p, s in zip(shares, surveys, strict=True)])
    return Survey.gathered(surveys[0].lattice, keys, weights)


def leaves(level: Level, group: tuple[Permutation, ...]) -> Reading:
    """The survey of a leaf: nothing is held, so all is on the corners."""
    if len(group[0]) != level.child_states:
        group = (tuple(range(level.child_states)),)
    lattice = Lattice.with_step(group, 1)
    keys = np.unique(lattice.corners)
    return Reading(Survey(lattice, keys, np.zeros(len(keys))), level.child_states - 1)
