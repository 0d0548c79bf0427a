"""Chooses the merges of one level so that they lose as little information as they can."""

from collections import defaultdict

import numpy as np

from .cells import Cells, best_row
from .plan import Plan
from .tables import Labels, Merges, Product, Table, images, pair_totals

LATTICE = 1.5  # the step of the labels, in units of the size of a cell
NEGLECT = 0.02  # what light sources may lose, as a share of what the cells lose
MAX_EDGES = 3


class Merger:
    """Called again, it starts from its last choices. Merges are keyed by the degree that they make.

    Distances are Hellinger's, and the last merge of a level takes them after the `edges` that
    come next. At the `root` they are those of chi-square.
    """

    def __init__(self, plan: Plan, orbits: int, edges: bool, root: bool = False) -> None:
        self.plan, self.root = plan, root
        self.orbits = self.last_orbits = orbits
        self.passes = 1
        self.settle = False  # keep the labels and the centres, so that the choices converge
        self._cells: dict[int, Cells] = defaultdict(Cells)
        self._labels: dict[int, Labels] = {}
        self._grain: dict[int, float] = defaultdict(float)  # the squared size of a cell
        self._losses: dict[int, float] = defaultdict(float)
        self._chambers = (np.arange(len(plan.pi), 0, -1) ** 1.1)[plan.group]
        strongest = sorted(plan.factors, key=lambda f: -f[0] * f[2].var(axis=0).sum())
        self._edges = [(p, matrix) for p, _, matrix in strongest[:MAX_EDGES]] if edges else []

    @property
    def loss(self) -> float:
        """Roughly the share of the information that the last call lost."""
        lost = {0: 0.0, 1: self._losses[1]}
        for i, j in self.plan.chain:
            lost[i + j] = (i * lost[i] + j * lost[j]) / (i + j) + self._losses[i + j]
        mean = sum(chance * lost[k] for k, chance in self.plan.chances.items())
        return mean + self._losses[0]

    def ascend(self, atoms: np.ndarray) -> tuple[np.ndarray, Merges]:
        plan = self.plan
        seen = plan.branch(atoms)
        branch = self._table(1, seen, self.orbits + 1)
        powers = {0: np.ones((1, len(plan.pi))), 1: branch.apply(seen)}
        products = []
        for i, j in plan.chain:
            right = images(powers[j], plan.group)
            labels = self._label(i + j, powers[i], right)
            gathered = pair_totals(labels.index, powers[i], right)
            last = plan.chances[i + j] == 1
            table = self._table(i + j, gathered, self.last_orbits if last else self.orbits, last)
            products.append(Product((i, j), labels, table))
            powers[i + j] = table.apply(gathered)
        mixed = plan.mixture(powers)
        mixture = self._table(0, mixed, self.last_orbits, True)
        return plan.normalised(mixture.apply(mixed)), Merges(plan, branch, products, mixture)

    def _label(self, key: int, left: np.ndarray, right: np.ndarray) -> Labels:
        """Log-likelihoods on a lattice, each packed into one integer, so that labels add."""
        held = self._labels.get(key)
        if self.settle and held and (len(held.left), len(held.right)) == (len(left), len(right)):
            return held
        pi, grain = self.plan.pi, self._grain[key]
        ours, theirs = np.arange(len(left)) * len(right), np.arange(len(right))
        if not grain:
            spread = min(1 - pi @ pi, self.plan.chi_square(left) + self.plan.chi_square(right))
            grain = spread / 20 * (self.orbits * len(self.plan.group)) ** (-2 / max(1, len(pi) - 1))
        if len(left) * len(right) > 8 * self.orbits and grain > 0:
            both = np.vstack([left, right]) + 1e-300
            ratios = np.maximum(both / both.max(axis=1, keepdims=True), grain * pi.min() / 10)
            grid = np.rint(np.log(ratios) / LATTICE / np.sqrt(grain / (1 - pi @ pi)))
            grid = grid[:, 1:] - grid[:, :1]
            grid -= grid.min(axis=0)
            sizes = 2 * grid.max(axis=0) + 1
            if np.log2(sizes).sum() < 59:
                packed = grid.astype(int) @ np.cumprod([1, *sizes[:-1].astype(int)])
                ours, theirs = packed[: len(left)], packed[len(left) :]
        self._labels[key] = Labels.of(ours - ours.min(), theirs - theirs.min())
        return self._labels[key]

    def _points(self, ratios: np.ndarray) -> np.ndarray:
        return (ratios - 1 if self.root else 2 * np.sqrt(ratios) - 2) * np.sqrt(self.plan.pi)

    def _table(self, key: int, sources: np.ndarray, count: int, last: bool = False) -> Table:
        mass = sources @ self.plan.pi
        live = np.flatnonzero(mass > 1e-200)
        target, image = np.arange(len(live)), np.zeros(len(live), int)
        if len(live) > count:
            ratios = sources[live] / mass[live, None]
            heavy, target, image = self._cluster(key, ratios, mass[live], count, last)
            live = live[heavy]
        else:
            self._losses[key] = 0.0
            self._grain[key] /= 4  # if it was the lattice that left so few, it is too coarse
        # A source of no account goes where the one before it went, which costs the table no row.
        leader = np.zeros(len(sources), int)
        leader[live] = np.arange(len(live))
        leader = np.maximum.accumulate(leader)
        return Table(target[leader], image[leader], self.plan.group)

    def _cluster(
        self, key: int, ratios: np.ndarray, mass: np.ndarray, count: int, last: bool
    ) -> tuple[np.ndarray, np.ndarray, np.ndarray]:
        """The sources that matter, the cell of each, and the permutation that takes it there."""
        points, group = self._points(ratios), self.plan.group
        size = np.einsum("ij,ij->i", points, points)
        information = mass @ size
        hellinger = 4 * mass @ (np.sqrt(ratios) - 1) ** 2 @ self.plan.pi
        harm = mass * (size + information)
        cuts = np.sort(harm)
        light = int(np.searchsorted(np.cumsum(cuts), NEGLECT * self._losses[key] * information))
        heavy = np.flatnonzero(harm >= cuts[min(light, len(cuts) - count)])
        ratios, mass, image = ratios[heavy], mass[heavy], np.zeros(len(heavy), int)
        if len(group) > 1:
            image = best_row(points[heavy], self._chambers)
            ratios = np.take_along_axis(ratios, np.argsort(group)[image], axis=1)
        if last and self._edges:
            points = np.hstack([p**0.5 * self._points(ratios @ m.T) for p, m in self._edges])
        else:
            points = self._points(ratios)
        target, loss = self._cells[key].fit(points, mass, count, self.passes, self.settle)
        self._losses[key] = loss / max(1e-300, float(mass @ (points**2).sum(axis=1)))
        self._grain[key] = self._losses[key] * hellinger
        return heavy, target, image
