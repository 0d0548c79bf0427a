"""Chooses the merges of one level so that they lose as little information as they can."""

from bisect import bisect
from collections import defaultdict

import numpy as np

from verified.core.search import Search
from verified.models.types import Level

from .cells import Cells, best_row
from .lenses import DEAD, lenses
from .plan import Key, Plan
from .runs import shortened
from .tables import Grouping, Labels, Merges

LATTICE = 1.5  # the step of the labels, in units of the size of a cell
LABEL_BITS = 59  # the sum of two labels must fit a machine word
FEW = 8  # with fewer pairs than this for each cell, every pair has a label of its own
NEGLECT = 0.02  # what light sources may lose, as a share of what the cells lose
PASSES = 2  # of k-means, for a level that is not repeated
LONG = 2000  # a table with more rows is shortened,
THRIFT = 1.0  # where dropping a row loses under this many times the mean loss of a row
ROOT = 4  # no product follows the root's last merge, so it may keep this many times the atoms
WIDE = 12  # so may a degree that is multiplied by one branch at most;
RARE = 0.6  # it keeps fewer by this power of the chance that it is needed
MAX_ORBITS = 3000  # in one merge
SECONDS_A_MERGE, SECONDS_AN_ENTRY = 3e-4, 8e-8


class Merger:
    """Merges onto about `orbits` atoms. Called again, it starts from its last choices."""

    def __init__(self, plan: Plan, above: Level | None, search: Search, once: bool = False) -> None:
        """If each level's merges are used only `once`, they are all chosen with more care."""
        self.plan, self.search, self.root = plan, search, above is None
        self.once, self.passes = once, PASSES if once else 1
        self.orbits, self.wide, self.thrift = 2, WIDE, THRIFT
        self.settle = False  # keep the labels and the centres, so that the choices converge
        self._lenses = lenses(plan, above)
        self._chosen: dict[Key, Grouping] = {}
        self._cells: dict[Key, Cells] = defaultdict(Cells)
        self._grain: dict[Key, float] = defaultdict(float)  # the squared size of a cell
        self._losses: dict[Key, float] = defaultdict(float)

    @property
    def loss(self) -> float:
        """Roughly the share of the information that the last call lost."""
        plan, losses = self.plan, self._losses
        links = sum(plan.factors[key[0]][0] * losses[key] for key in self._links)
        products = sum(share * losses[k] for k, share in plan.importance.items())
        return links + products + losses["mixture"] + losses["side"] + plan.ignored

    @property
    def _links(self) -> list[tuple[int, int]]:
        return [key for key in self._lenses if isinstance(key, tuple)]

    def _count(self, key: Key, orbits: int) -> int:
        """How many atoms a merge keeps. A link's domain may have more dimensions to fill."""
        plan, count = self.plan, float(orbits + (key == 1))
        if len(self._lenses[key].prior) > len(plan.pi):
            count = orbits**1.5
        elif self.root and key in plan.last:
            count = ROOT * orbits
        elif key in plan.needed:
            count = max(orbits / 2, self.wide * orbits * plan.needed[key] ** RARE)
        return min(MAX_ORBITS, int(count))

    def afford(self, orbits: int, pairs: int) -> None:
        """Use this many atoms, or fewer if a level's products would have more pairs than these."""

        def needed(n: int) -> int:
            firsts = sum(self._count(key, n) for key in self._links) + sum(
                self._count(i, n) for i, _ in self.plan.products
            )
            return firsts * n * len(self.plan.group)

        self.orbits = max(2, bisect(range(1, min(orbits, MAX_ORBITS) + 1), pairs, key=needed))

    def ascend(self, atoms: np.ndarray) -> tuple[np.ndarray, Merges]:
        return self.plan.run(atoms, self._merge), Merges(self.plan, dict(self._chosen))

    def _merge(
        self,
        key: Key,
        left: np.ndarray,
        right: np.ndarray | None = None,
        link: np.ndarray | None = None,
    ) -> np.ndarray:
        sources, labels, action = left, None, self.plan.group
        if isinstance(key, tuple):
            action = np.array(self.plan.chains[key[0]][key[1]].action)
        if right is not None:
            labels = self._label(key, left, right)
            sources = labels.gathered(left, right, link)
        self.search.spend(SECONDS_A_MERGE + SECONDS_AN_ENTRY * sources.size * self.passes)
        lens, lost = self._lenses[key], 0.0
        mass = sources @ lens.prior
        live = np.flatnonzero(mass > DEAD)
        target, image = np.arange(len(live)), np.zeros(len(live), int)
        if len(live) > self._count(key, self.orbits):
            ratios = sources[live] / mass[live, None]
            heavy, target, image, lost = self._cluster(key, ratios, mass[live], action)
            live = live[heavy]
        else:
            self._losses[key] = 0.0
            self._grain[key] /= 4  # if it was the lattice that left so few, it is too coarse
        # A source of no account goes where the one before it went, which costs the table no row.
        leader = np.zeros(len(sources), int)
        leader[live] = np.arange(len(live))
        leader = np.maximum.accumulate(leader)
        grouping = Grouping(target[leader], image[leader], action, labels)
        if self.thrift and (self.once or self.settle) and (rows := len(grouping.starts)) > LONG:
            grouping = shortened(grouping, sources, lens, self.thrift * lost / rows)
        self._chosen[key] = grouping
        return grouping.apply(sources)

    def _label(self, key: Key, left: np.ndarray, right: np.ndarray) -> Labels:
        """Log-likelihoods on a lattice, each packed into one integer, so that labels add."""
        held = self._chosen[key].labels if self.settle else None
        if held and (len(held.left), len(held.right)) == (len(left), len(right)):
            return held
        plan, grain = self.plan, self._grain[key]
        most, link = 1 - plan.pi @ plan.pi, isinstance(key, tuple)
        if most > 0 and not link and len(left) * len(right) > FEW * self.orbits:
            if not grain:  # a first guess, from the spread of the products and the number of cells
                spread = min(most, plan.chi_square(left) + plan.chi_square(right))
                cells = self.orbits * len(plan.group)
                grain = max(DEAD, spread / 20 * cells ** (-2 / (len(plan.pi) - 1)))
            both = np.vstack([left, right]) + DEAD
            ratios = np.maximum(both / both.max(axis=1, keepdims=True), grain * plan.pi.min())
            grid = np.rint(np.log(ratios) / LATTICE / np.sqrt(grain / most))
            grid = grid[:, :0:-1] - grid[:, :1]  # the left's least entries count least
            grid -= grid.min(axis=0)
            sizes = 2 * grid.max(axis=0) + 1
            if np.log2(sizes).sum() < LABEL_BITS:
                packed = grid.astype(int) @ np.cumprod([1, *sizes[:-1].astype(int)])
                return Labels(*(side - side.min() for side in np.split(packed, [len(left)])))
        # In order, neighbours tend to share a cell, and so a row of the table.
        order = np.lexsort(right.T / (right.sum(axis=1) + DEAD))
        return Labels(np.arange(len(left)) * len(right), np.argsort(order))

    def _cluster(
        self, key: Key, ratios: np.ndarray, mass: np.ndarray, action: np.ndarray
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray, float]:
        """The sources that matter, the cell and the permutation of each, and what they lose."""
        lens, count = self._lenses[key], self._count(key, self.orbits)
        size = 4 * (np.sqrt(ratios) - 1) ** 2 @ lens.prior
        hellinger = mass @ size
        harm = mass * (size + hellinger)
        cuts = np.sort(harm)
        light = int(np.searchsorted(np.cumsum(cuts), NEGLECT * self._losses[key] * hellinger))
        heavy = np.flatnonzero(harm >= cuts[min(light, len(cuts) - count)])
        ratios, mass = ratios[heavy], mass[heavy]
        image = _upright(ratios, action)
        points = lens.points(np.take_along_axis(ratios, np.argsort(action)[image], axis=1))
        target, loss = self._cells[key].fit(points, mass, count, self.passes, self.settle)
        self._losses[key] = loss / max(DEAD, (mass @ points**2).sum())
        self._grain[key] = self._losses[key] * hellinger
        return heavy, target, image, loss


def _upright(ratios: np.ndarray, action: np.ndarray) -> np.ndarray:
    """For each atom, the permutation that comes nearest to sorting it, largest entry first."""
    q = ratios.shape[1]
    slopes = (np.arange(q, 0, -1) ** 1.1)[action]  # uneven, so that no two tie
    if len(action) <= q * q * 2:
        return best_row(ratios, slopes)
    # In a large group, it is quicker to decide once for each order of the entries.
    orders = np.argsort(ratios, axis=1)
    _, first, which = np.unique(orders @ q ** np.arange(q), return_index=True, return_inverse=True)
    return best_row(np.argsort(orders[first], axis=1).astype(float), slopes)[which]
