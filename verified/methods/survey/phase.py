"""Levels that share their skeletons and tables. A trial run finds which points are needed."""

from collections.abc import Callable
from dataclasses import dataclass, field
from math import ceil, log2
from typing import Any

import numpy as np

from verified.methods.levels import BRANCH, Step, degree_chances
from verified.methods.measures import chi_squares
from verified.models.types import Level, Matrix, Permutation

from .budget import Budget
from .grid import Grid
from .lattice import Lattice, Survey, multiply
from .plan import SurveyRecipe
from .scales import lattice_error, reach
from .splitter import Splitter
from .writer import SurveyWriter

# A phase's first level starts on the skeleton of the phase before, so it has tables of its own.
ENTRY, EDGE = "entry", "edge"
SIDE, SEEN, OBSERVED = "side", "seen", "observed"  # its table, its skeleton, and the root with it
MAX_BITS = 52  # of a weight, which a float must hold exactly
# What coarse grids and dropped points may add, as a share of what the lattice itself adds.
GRID_SHARE = 0.35
DROP_SHARE = 0.2
LEAK_SHARE = 0.1
BITS_SHARE = 0.03  # at the very most, and so a fraction of this on average
QUIET_LEVELS = 3  # a trial ends once this many levels in a row needed no new point


@dataclass
class Reading:
    """The survey of the root after a level, and how much the level's own errors added to it."""

    root: Survey
    chi_square: float
    added: float = 0.0
    unfit: bool = False  # the survey has left the region that the skeletons were chosen for


Stop = Callable[[list[float], Reading], bool]
Named = tuple[str, np.ndarray]  # a skeleton in the certificate, and its keys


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
        slack: float = 1.0,
        side: Matrix | None = None,
    ) -> None:
        """`slack` scales what the grids and the dropped points may add."""
        self.level, self.budget = level, budget
        self.pi = np.array(level.pi, float)
        self.lattice = Lattice.with_step(group, step)
        error = slack * lattice_error(level) * self.lattice.step**2
        self.error = error / min(slack, 1)
        corner = max(level.q - 1, 1)  # chi-square of the corners
        law = degree_chances(level.degree, 0.03 * error / corner)
        self.recipe = SurveyRecipe(law, level.q)
        self.importance = self.recipe.importance()
        self.end = OBSERVED if side else "root"
        self.side = np.array(side, float) if side else None
        self.matrices = [np.array(factor.matrix, float) for factor in level.factors]
        rules = [step.rule for step in self.recipe.steps.values()]
        self.may_add = GRID_SHARE * error / (1 + rules.count("split"))
        self.may_drop = DROP_SHARE * error / rules.count("product")
        self.leak = LEAK_SHARE * error / corner
        uses = sum(self.importance.values())
        self.bits = min(MAX_BITS, ceil(log2(level.q * corner * uses / (BITS_SHARE * error))))

        def tier(t: int) -> Lattice:
            return Lattice.with_step(group, self.lattice.step * 2**t)

        stages = self.recipe.stages
        self.lattices = {name: tier(source) for name, (source, _) in stages.items()}
        # Unless the grids reach the corners' images, the deficit feeds itself from level to level.
        least = reach(np.hstack(self.matrices))
        self.grids = {
            _short(name): Grid(tier(t), self.pi, least) for name, (_, t) in stages.items()
        }
        self.grids[BRANCH] = Grid(self.lattice, self.pi, least)
        if self.side is not None:
            self.lattices[OBSERVED] = self.lattices["root"]
            self.grids[SEEN] = Grid(self.lattices["root"], self.pi, reach(self.side))
        self.trial = self.grew = self.regridded = False
        self._forget_points()

    def _forget_points(self) -> None:
        self.kept = {name: np.zeros(1, np.int64) for name in self.lattices}
        self.kept[self.end] = np.union1d(self.kept[self.end], self.lattices[self.end].corners)
        self.tables: dict[str, Splitter] = {}
        self.sources: dict[str, np.ndarray] = {}  # the keys that each table was made for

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
        source = below.root.refilled(self.leak * self.trial)
        root = self.recipe.run(self.branch(source, done), self._step)
        if self.side is not None:
            if SIDE not in self.tables:
                self.tables[SIDE] = Splitter(self.side.T, self.grids[SEEN], self.bits)
            seen = self.split(self.tables[SIDE], np.ones(self.side.shape[1]), 1)
            root = self._product([root, seen], OBSERVED, 1)
        root = root.on(self.kept[self.end])
        self.budget.level(self.size(), self.trial)
        unfit = self._dropped > 4 * self.may_drop or self._added > 3 * self.error
        return Reading(root, float(chi_squares(root.atoms, self.pi).sum()), self._added, unfit)

    def branch(self, below: Survey, done: int) -> Survey:
        """The survey of one branch, after `done` levels of this phase."""
        shares = [float(factor.probability) for factor in self.level.factors]
        parts = [
            self._mapped(f"{EDGE if done else ENTRY}{k}", below, matrix, BRANCH, weight)
            for k, (matrix, share) in enumerate(zip(self.matrices, shares, strict=True), 1)
            for weight in [share * self.importance[BRANCH]]
        ]
        return mixed(shares, parts)

    def stated_edges(self, kind: str, tag: str) -> list[Any]:
        """The certificate's `edges`, for the phase's first level or for the others."""
        return [f"{kind}{k + 1}{tag}" for k in range(len(self.matrices))]

    def write(self, writer: SurveyWriter, tag: str, below: Named, outcome: Outcome) -> Named:
        """Takes the skeleton where the phase before ended, and gives that where this one ends."""
        named = {stage: (stage + tag, keys) for stage, keys in self.kept.items()}
        for name, grid in self.grids.items():
            if targets := [made.targets for made in self.tables.values() if made.grid is grid]:
                named[name] = name + tag, np.union1d([0], np.concatenate(targets))
        for name, (_, keys) in named.items():
            lattice = self.lattices[name] if name in self.kept else self.grids[name].lattice
            writer.lattice_skeleton(name + tag, lattice, keys)
        for name, made in self.tables.items():
            target, keys = next(named[k] for k, grid in self.grids.items() if grid is made.grid)
            source, labels = SIDE, list(range(len(made.images)))
            if name != SIDE:
                source, points = below if ENTRY in name else named.get(name, named[self.end])
                labels = np.searchsorted(points, self.sources[name]).tolist()
            writer.table(name + tag, source, target, made.bits, made.text(labels, keys))
        for kind, part in ((ENTRY, slice(1)), (EDGE, slice(1, None))):
            if bounds := outcome.bounds[part]:
                edges = self.stated_edges(kind, tag)
                stated = writer.phase(edges, self.recipe, tag, outcome.deficits[part], bounds[-1])
                if self.side is not None:
                    stated["side"] = {"table": SIDE + tag, "onto": OBSERVED + tag}
        return named[self.end]

    def size(self) -> int:
        """About how many bytes of the certificate this phase takes."""
        terms = sum(len(table.row) for table in self.tables.values())
        rows = sum(len(t.images) - len(t.unused) for t in self.tables.values())
        points = sum(map(len, self.kept.values()))
        return int(terms * (6.5 + 0.3 * self.bits) + rows * 9 + points * (14 + 3 * self.level.q))

    def _step(self, name: str, step: Step, inputs: list[Survey]) -> Survey:
        importance, stage = self.importance[name], step.stage
        if step.rule == "mix":
            return mixed([float(p) for p in step.shares], inputs)
        if step.rule == "split":
            source, identity = inputs[0].on(self.kept[stage]), np.eye(self.level.q)
            return self._mapped(stage, source, identity, _short(stage), importance)
        return self._product(inputs, stage, importance)

    def _product(self, inputs: list[Survey], stage: str, importance: float) -> Survey:
        factors = sorted((survey.held() for survey in inputs), key=lambda s: -len(s.keys))
        if len(factors) == 2:
            spread = factors[1].spread()
            lattice, pairs = spread.lattice, len(factors[0].keys) * len(spread.keys)
            span = 2 * sum(lattice.highest(survey.keys) for survey in inputs) + 1
            self.budget.product(pairs, len(lattice.group), span ** (lattice.q - 1))
            whole = multiply(factors[0], spread)
            self.budget.points(len(whole.keys))
        else:
            nothing = Survey(self.lattices[stage], np.zeros(1, np.int64), np.ones(1))
            whole = factors[0] if factors else nothing
        return self._keep(whole, stage, importance)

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

    def _mapped(
        self, name: str, source: Survey, matrix: np.ndarray, grid: str, weight: float
    ) -> Survey:
        """A map's value on a grid, by the table `name`, which is made when it is needed."""
        if name not in self.tables or not np.array_equal(self.sources[name], source.keys):
            self.budget.table(len(source.keys) * len(matrix))
            self.sources[name] = source.keys
            self.tables[name] = Splitter(source.vectors @ matrix.T, self.grids[grid], self.bits)
            if weight and name.startswith(ENTRY):
                self.tables[name].prune(source.weights, self.leak / 2 / self.importance[BRANCH])
        return self.split(self.tables[name], source.weights, weight)

    def split(self, table: Splitter, masses: np.ndarray, weight: float) -> Survey:
        """`weight` is how much of the root's mass depends on the table. A trial fits its grid."""
        if self.trial and table.grid.fit(table.images, masses * weight, self.may_add):
            self.regridded = True
            table.place()
        self._added += weight * float(masses @ table.gain)
        return table.split(masses)


def mixed(shares: list[float], surveys: list[Survey]) -> Survey:
    if shares == [1]:
        return surveys[0]
    keys = np.concatenate([survey.keys for survey in surveys])
    weights = np.concatenate([p * s.weights for p, s in zip(shares, surveys, strict=True)])
    return Survey.gathered(surveys[0].lattice, keys, weights)


def _short(stage: str) -> str:
    return f"short-{stage}"
