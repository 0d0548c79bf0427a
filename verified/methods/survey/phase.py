"""Levels that share their skeletons and tables. A trial run finds which points are needed."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, field
from math import ceil, log2
from typing import Any

import numpy as np

from verified.methods.levels import BRANCH, Step
from verified.methods.measures import chi_squares
from verified.models.types import Level, Matrix, Permutation

from .budget import Budget
from .grid import Grid
from .lattice import Lattice, Survey, mixed
from .net import Net
from .plan import SurveyRecipe, has_nets, tier_count
from .product import Multiplier
from .scales import LEAST_LEEWAY, lattice_error, leeway, overlap, reach
from .sieve import Sieve
from .splitter import Splitter
from .writer import SurveyWriter

# A phase's first level starts on the skeleton of the phase before, so it has tables of its own.
ENTRY, EDGE = "entry", "edge"
SIDE, SEEN, OBSERVED = "side", "seen", "observed"  # its table, its skeleton, and the root with it
LEAST_OVERLAP = 0.03  # of the root: a surer one says little of the levels to come
MAX_BITS = 52  # of a weight, which a float must hold exactly

# What else may add to chi-square in a level, as a share of what the lattices themselves add.
GRID_SHARE = 0.35  # grids and nets, which leave out points of the lattice
DROP_SHARE = 0.2  # the products that get no row
# From this mean degree, most rows serve what descends from the corners, and dropping more pays.
MANY_BRANCHES, DROP_SHARE_OF_MANY = 3, 0.7
SHARING = 0.75  # n steps share an allowance as if they were this power of n: few use all theirs
LAW_SHARE = 0.03  # the rarest degrees
ENTRY_SHARE = 0.05  # the points of the root below that get no row in the first level
BITS_SHARE = 0.1  # short weights, at the very most; they usually lose a tenth of this

# A trial ends once so many levels in a row needed no new point. Near the corners a survey spreads
# slowly but for long, so there it waits longer.
QUIET_LEVELS, QUIET_LEVELS_FROZEN = 2, 8
LONG_TRIAL = 8  # levels: such a trial is not repeated unless its points turn out not to fit
REFIT = 1.5  # a grid that is in use changes only when it adds this many times its share
# A phase ends when it drops, or adds in all, so many times its share.
MOST_DROPPED, MOST_ADDED = 2.0, 3.0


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
    """`kept` has the points of each stage that products land on, and `grids` where tables land."""

    def __init__(
        self,
        level: Level,
        group: tuple[Permutation, ...],
        step: float,
        budget: Budget,
        slack: float = 1.0,
        side: Matrix | None = None,
    ) -> None:
        """`slack` scales all errors but the lattices' own."""
        self.level, self.budget = level, budget
        self.pi = np.array(level.pi, float)
        self.matrices = [np.array(factor.matrix, float) for factor in level.factors]
        self.side = np.array(side, float) if side else None
        self.end = OBSERVED if side else "root"
        self.lattice = Lattice.with_step(group, step)
        nets = has_nets(level, len(group))
        first = lattice_error(level) * self.lattice.step**2
        self.error, self.tiers = first * max(slack, 1), 1 + tier_count(level.degree, nets)
        error, corner = slack * first * self.tiers, max(level.q - 1, 1)
        # Mass that falls to the corners brings their chi-square.
        self.mass = error / corner
        self.recipe = SurveyRecipe(level.degree, LAW_SHARE * LEAST_LEEWAY * self.mass, nets)
        self.importance = self.recipe.importance()
        uses = sum(self.importance.values())
        self.bits = min(MAX_BITS, ceil(log2(level.q * uses / (BITS_SHARE * self.mass))))
        self._lay_out(group)
        self.may_add = GRID_SHARE * error / len(self.grids)
        many = level.edges and not nets and level.degree.mean > MANY_BRANCHES
        self.may_drop = (DROP_SHARE_OF_MANY if many else DROP_SHARE) * error / len(self.lattices)
        self.uses = Counter(
            step.stage for step in self.recipe.steps.values() if step.rule == "split"
        )
        self.products = Counter([OBSERVED]) + Counter(
            s.stage for s in self.recipe.steps.values() if s.rule == "product" and len(s.inputs) > 1
        )
        self.trial = self.grew = self.regridded = False
        self._forget_points()

    def _lay_out(self, group: tuple[Permutation, ...]) -> None:
        def tier(t: int) -> Lattice:
            return Lattice.with_step(group, self.lattice.step * 2**t)

        recipe = self.recipe
        self.lattices = {s: tier(t) for s, t in recipe.tiers.items() if s not in recipe.thinnings}
        # Unless the grids reach the corners' images, the deficit feeds itself from level to level.
        least = reach(np.hstack(self.matrices))
        self.grids: dict[str, Grid | Net] = {BRANCH: Grid(self.lattice, self.pi, least)}
        for stage, t in recipe.targets.items():
            thins = stage in recipe.thinnings
            grid = Net(tier(t), self.pi, self.budget) if thins else Grid(tier(t), self.pi, least)
            self.grids[_short(stage)] = grid
        if self.side is not None:
            self.lattices[OBSERVED] = self.lattices["root"]
            self.grids[SEEN] = Grid(self.lattices["root"], self.pi, reach(self.side))

    def _forget_points(self) -> None:
        self.kept = dict.fromkeys([*self.lattices, *self.recipe.thinnings], np.zeros(1, np.int64))
        self.kept[self.end] = np.union1d(self.kept[self.end], self.lattices[self.end].corners)
        self.tables: dict[str, Splitter] = {}
        self.sources: dict[str, np.ndarray] = {}  # the keys that each table was made for
        self._multipliers: dict[str, Multiplier] = {}
        self._sieves: dict[str, Sieve] = {}
        self._in_use: set[Grid | Net] = set()

    def run(self, start: Reading, stop: Stop) -> Outcome:
        """Levels from `start`, until `stop` says so or the skeletons no longer fit."""
        self._fits_grids = True
        while True:
            self._forget_points()
            levels, steady = self._try(start, stop)
            self._fits_grids = False
            if steady or (levels >= LONG_TRIAL and self.level.edges):
                outcome = self._follow(start, stop)
                if steady or not outcome.last.unfit or len(outcome.bounds) >= levels:
                    # These are large, and the phase is kept.
                    self._multipliers, self._sieves = {}, {}
                    return outcome

    def _try(self, reading: Reading, stop: Stop) -> tuple[int, bool]:
        """Gather the points. Gives the levels run, and whether no grid in use changed."""
        bounds, quiet, steady = [reading.chi_square], 0, True
        self.trial = True
        while True:
            self.grew = self.regridded = False
            reading = self._level(reading, len(bounds) - 1)
            bounds.append(reading.chi_square)
            steady &= not self.regridded
            quiet = 0 if self.regridded or self.grew else quiet + 1
            frozen = self.level.edges and leeway(self.level, reading.chi_square) < 1
            if stop(bounds, reading) or quiet >= (QUIET_LEVELS_FROZEN if frozen else QUIET_LEVELS):
                return len(bounds) - 1, steady

    def _follow(self, start: Reading, stop: Stop) -> Outcome:
        self.trial, outcome = False, Outcome(start)
        while True:
            outcome.last = self._level(outcome.last, len(outcome.bounds))
            outcome.bounds.append(outcome.last.chi_square)
            outcome.deficits.append(float(outcome.last.root.deficit.max()))
            if stop([start.chi_square, *outcome.bounds], outcome.last) or outcome.last.unfit:
                return outcome

    def _level(self, below: Reading, done: int) -> Reading:
        self._added = self._dropped = 0.0
        self._leeway = (
            leeway(self.level, below.chi_square) if below.added and self.level.edges else 1
        )
        start = below.root.refilled()
        if self.recipe.nets:
            self._weigh(start)
        root = self.recipe.run(self.branch(start, done), self._step)
        if self.side is not None:
            if SIDE not in self.tables:
                self.tables[SIDE] = Splitter(self.side.T, self.grids[SEEN], self.bits)
            seen = self.split(self.tables[SIDE], np.ones(self.side.shape[1]), 1)
            root = self._product(SIDE, [root, seen], OBSERVED, 1)
        root = root.on(self.kept[self.end])
        self.budget.level(self.size(), self.trial)
        unfit = (
            self._dropped > MOST_DROPPED * self._leeway * self.may_drop * len(self.lattices)
            or self._added > MOST_ADDED * self.error * self.tiers
        )
        return Reading(root, float(chi_squares(root.atoms, self.pi).sum()), self._added, unfit)

    def _weigh(self, below: Survey) -> None:
        """An error tells less on a step whose doubt the other branches will mostly remove."""
        pairs = zip(self.level.factors, self.matrices, strict=True)
        branch = sum(float(f.probability) * overlap(below, matrix) for f, matrix in pairs)
        least = LEAST_OVERLAP ** (1 / max(float(self.level.degree.mean), 1))
        self.importance = self.recipe.importance(max(branch, least))

    def branch(self, below: Survey, done: int) -> Survey:
        """The survey of one branch, after `done` levels of this phase."""
        shares = [float(factor.probability) for factor in self.level.factors]
        parts = [
            self._mapped(f"{EDGE if done else ENTRY}{k}", below, matrix, BRANCH, weight)
            for k, (matrix, share) in enumerate(zip(self.matrices, shares, strict=True), 1)
            for weight in [share * self.importance[BRANCH]]
        ]
        return mixed(shares, parts)

    def _step(self, name: str, step: Step, inputs: list[Survey]) -> Survey:
        importance, stage = self.importance[name], step.stage
        if step.rule == "mix":
            return mixed([float(p) for p in step.shares], inputs)
        if step.rule == "product":
            return self._product(name, inputs, stage, importance)
        (source,) = inputs
        if stage in self.recipe.thinnings:
            source = self._keep(name, source, stage, importance, self.may_drop / 10)
        source, identity = source.on(self.kept[stage]), np.eye(self.level.q)
        return self._mapped(stage, source, identity, _short(stage), importance)

    def _product(self, name: str, inputs: list[Survey], stage: str, importance: float) -> Survey:
        if len(inputs) < 2:
            nothing = Survey(self.lattices[stage], np.zeros(1, np.int64), np.ones(1))
            return self._keep(name, (*inputs, nothing)[0], stage, importance, self.may_drop / 10)
        left, right = inputs
        key = next((k for k, m in self._multipliers.items() if m.serves(left, right)), None)
        if key is None:
            key, self._multipliers[name] = name, Multiplier(left, right, self.budget)
        whole = self._multipliers[key](left, right)
        allowed = self.may_drop / self.products[stage] ** SHARING
        return self._keep(name, whole, stage, importance, allowed)

    def _keep(self, name: str, whole: Survey, stage: str, weight: float, allowed: float) -> Survey:
        """Drop to the deficit the points outside the skeleton. A trial adds those that matter."""
        if name not in self._sieves or not np.array_equal(self._sieves[name].keys, whole.keys):
            self._sieves[name] = Sieve(whole, self.pi)
        sieve, allowed = self._sieves[name], allowed * self._leeway
        survey, lost = sieve(whole, self.kept[stage])
        if self.trial and weight * lost > allowed:
            keys = self.kept[stage] = sieve.widened(whole, allowed / weight)
            self.budget.skeleton(whole.lattice, keys)
            (survey, lost), self.grew = sieve(whole, keys), True
        self._added += weight * lost
        self._dropped += weight * lost
        return survey

    def _mapped(
        self, name: str, source: Survey, matrix: np.ndarray, grid: str, weight: float
    ) -> Survey:
        """A map's value on a grid, by the table `name`, which is made when it is needed."""
        uses = self.uses.get(name, 1)
        if name in self.tables and np.array_equal(self.sources[name], source.keys):
            return self.split(self.tables[name], source.weights, weight, uses)
        self.budget.table(len(source.keys) * len(matrix))
        images, unused = source.vectors @ matrix.T, None
        self._fit(self.grids[grid], images, weight * source.weights, uses)
        if weight and name.startswith(ENTRY):
            masses = source.weights * images.max(axis=1) * self.importance[BRANCH]
            order = np.argsort(masses, kind="stable")
            unused = order[np.cumsum(masses[order]) < ENTRY_SHARE * self.mass]
        table = self.tables[name] = Splitter(images, self.grids[grid], self.bits, unused)
        self.sources[name] = source.keys
        self._added += weight * float(source.weights @ table.gain)
        return table.split(source.weights)

    def split(self, table: Splitter, masses: np.ndarray, weight: float, uses: int = 1) -> Survey:
        """`weight` is how much of the root's mass depends on this, one of the table's `uses`."""
        if self._fit(table.grid, table.images, masses * weight, uses):
            table.place()
        self._added += weight * float(masses @ table.gain)
        return table.split(masses)

    def _fit(self, grid: Grid | Net, images: np.ndarray, masses: np.ndarray, uses: int) -> bool:
        if not self._fits_grids:
            return False
        used = grid in self._in_use
        self._in_use.add(grid)
        changed = grid.fit(
            images, masses, self.may_add * self._leeway / uses**SHARING, REFIT if used else 1
        )
        self.regridded |= changed and used
        return changed

    def size(self) -> int:
        """About how many bytes of the certificate this phase takes."""
        terms = sum(len(table.row) for table in self.tables.values())
        rows = sum(table.count for table in self.tables.values())
        points = sum(map(len, self.kept.values()))
        return int(terms * (6.5 + 0.3 * self.bits) + rows * 9 + points * (14 + 3 * self.level.q))

    def stated_edges(self, kind: str, tag: str) -> list[Any]:
        """The certificate's `edges`, for the phase's first level or for the others."""
        return [f"{kind}{k + 1}{tag}" for k in range(len(self.matrices))]

    def write(self, writer: SurveyWriter, tag: str, below: Named, outcome: Outcome) -> Named:
        """Takes the skeleton where the phase before ended, and gives that where this one ends."""
        named = {stage: (stage + tag, self.kept[stage]) for stage in self.lattices}
        for stage, lattice in self.lattices.items():
            writer.lattice_skeleton(stage + tag, lattice, self.kept[stage])
        thinned = {_short(after): stage for stage, after in self.recipe.thinnings.items()}
        for name, grid in self.grids.items():
            if parts := [made.targets for made in self.tables.values() if made.grid is grid]:
                stage = thinned.get(name, name)
                keys = np.union1d(self.kept.get(stage, [0]), np.concatenate(parts))
                named[name] = named[stage] = name + tag, keys
                writer.lattice_skeleton(name + tag, grid.lattice, keys)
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


def _short(stage: str) -> str:
    """The skeleton where a stage's table lands."""
    return stage if stage == BRANCH else f"short-{stage}"
