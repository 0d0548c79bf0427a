"""Population dynamics: the recursion on a tree, with each experiment replaced by a random sample.

An experiment is an array with a row for each state, summing to 1, and a column for each atom.
Two things keep a sample true over many levels and at high degree. Informative atoms are drawn
more often than they occur, so that they do not die out. And the sample is then reweighted to
match totals that are known exactly, since the recursion would amplify any error in those.

If a model is `cyclic`, that is, unchanged when each state is renamed as the next, then an atom
stands for all its q rotations in equal shares. One sample then serves every state.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace
from itertools import count

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from verified.methods.chains import chain
from verified.methods.levels import degree_chances
from verified.models import Field, Model
from verified.models.types import Factor, Level, Matrix

BASE = 10  # many branches are joined in tens, hundreds and so on
USUAL_DRAWS, MOST_DRAWS = 16, 40  # of one experiment in a product; more could underflow
RIDGE = 1e-6  # totals that depend on others so nearly as this are not matched apart
NOISE = 1e-28  # a chi-square below this is the floats' own error
FEW_STATES = 4  # on so few, rotating atoms costs more than it gains
LINEAR = 1e-9  # at this share of the rarest state's chance, branches' chi-squares just add


class Pool:
    """An experiment, ready to be drawn from for a vertex that takes about `draws` of its atoms."""

    def __init__(self, atoms: np.ndarray, draws: float, cyclic: bool = False) -> None:
        self.cyclic = cyclic
        mass = atoms.sum(axis=0)
        if not mass.all():
            atoms, mass = atoms[:, mass > 0], mass[mass > 0]
        self.atoms, self.likelihoods = atoms, atoms / mass
        self.signals = self.likelihoods - 1 / len(atoms)
        self.strengths = np.einsum("ai,ai->i", self.signals, self.signals)
        favour = 1 + self.strengths / (draws * (mass @ self.strengths) / len(atoms) + NOISE)
        self.log_favour = np.log(favour)
        weights = atoms * favour
        self.ends = np.cumsum(weights.reshape(1, -1) / len(atoms) if cyclic else weights, axis=1)
        self.log_totals = np.log(self.ends[:, -1]) + np.zeros(len(atoms))

    def draw(self, states: np.ndarray, rng: np.random.Generator) -> np.ndarray:
        """For each entry of `states`, an atom drawn given that state, and its rotation."""
        if not self.cyclic:
            return _draw(self.ends, states, rng)[None]
        places, atoms = np.divmod(_draw(self.ends, 0 * states, rng), self.atoms.shape[1])
        return np.array([atoms, (places - states) % len(self.atoms)])

    def picker(self, table: np.ndarray) -> Callable[[np.ndarray], np.ndarray]:
        """Given draws, it returns their columns of a table that has one for each atom."""
        if not self.cyclic:
            return lambda picks: table.take(picks[0], axis=1)
        rotations = sliding_window_view(np.hstack([table.T, table.T]).copy(), len(table), axis=1)
        return lambda picks: rotations[picks[0], picks[1]].T

    def means(self, table: np.ndarray) -> np.ndarray:
        """Row a is the mean of the table's columns, given state a."""
        means = self.atoms @ table.T
        if not self.cyclic:
            return means
        a, b = np.indices(means.shape)
        return means[a, (a + b) % len(means)].mean(axis=0)[b - a]


def _draw(ends: np.ndarray, rows: np.ndarray, rng: np.random.Generator) -> np.ndarray:
    """A column for each entry of `rows`; each comes as often as its weight says, give or take one.

    `ends` holds the running totals of the weights along each row.
    """
    wanted = np.bincount(rows, minlength=len(ends))
    offsets = rng.uniform(1e-6, 1 - 1e-6, len(ends))
    reached = (ends * (wanted / ends[:, -1])[:, None] + offsets[:, None]).astype(np.int32)
    reached[:, 1:] -= reached[:, :-1].copy()
    drawn = np.repeat(np.tile(np.arange(ends.shape[1]), len(ends)), reached.ravel())
    for part in np.split(drawn, np.cumsum(wanted)[:-1]):
        rng.shuffle(part)
    columns = np.empty_like(drawn)
    columns[np.argsort(rows, kind="stable")] = drawn
    return columns


def _calibrated(
    likelihoods: np.ndarray,
    densities: np.ndarray,
    signals: np.ndarray,
    expected: float,
    cyclic: bool,
) -> np.ndarray:
    """The experiment of a sample, in which the squares of `signals` have their known total.

    `densities` says how often each atom is expected in the sample, on the scale of its likelihoods.
    The weights that follow are changed as little as they can be, by least squares.
    """
    atoms = likelihoods / densities
    q, mass = len(atoms), atoms.sum(axis=0)
    totals = [mass, mass * np.einsum("ai,ai->i", signals, signals)]
    terms = np.vstack(totals if cyclic else [*totals, atoms - mass / q])
    gaps = -terms.sum(axis=1)
    gaps[:2] += q, expected
    gram = terms @ terms.T
    scales = gram.diagonal().copy()
    scales[2:] = scales[2:].max(initial=0)
    gram += np.diag(np.where(scales > 0, RIDGE * scales, 1))
    units = gram.diagonal() ** -0.5
    change = units * np.linalg.solve(gram * units * units[:, None], gaps * units) @ terms
    atoms *= 1 + change / max(1, 2 * np.abs(change).max())
    return atoms / (atoms.sum() / q if cyclic else atoms.sum(axis=1, keepdims=True))


class Product:
    """Independent observations of one vertex: with chances[j], counts[p, j] of experiment p."""

    def __init__(self, counts: np.ndarray, chances: np.ndarray, roots: np.ndarray) -> None:
        self.counts, self.chances, self.roots = counts.astype(np.int8), chances, roots
        totals = counts.sum(axis=0)
        self.draws = max(1.0, chances @ totals**2 / max(chances @ totals, NOISE))
        self.sampled = chances * (1 + totals / max(chances @ totals, NOISE))
        self.sampled /= self.sampled.sum()
        self.means, self.pairs = counts @ chances, counts * chances @ counts.T

    def sample(
        self, experiments: list[np.ndarray], cyclic: bool, rng: np.random.Generator
    ) -> np.ndarray:
        if self.counts.shape[1] == 1 and self.counts.sum() == 1:
            return experiments[self.counts.argmax()]
        q, size = len(experiments[0]), len(self.roots)
        law = np.broadcast_to(np.cumsum(self.sampled), (q, len(self.sampled)))
        kinds = _draw(law, self.roots, rng)
        likelihoods, signals = np.ones((q, size)), np.zeros((q + 1, size))
        log_totals = np.zeros((q, len(self.chances)))
        means, expected = np.zeros((len(experiments), q * q)), 0.0
        for p in np.flatnonzero(self.means):
            pool = Pool(experiments[p], self.draws, cyclic)
            factor, term = self._joined(pool, self.counts[p, kinds], rng)
            likelihoods *= factor
            signals += term
            log_totals += np.outer(pool.log_totals, self.counts[p])
            means[p] = pool.means(pool.signals).ravel()
            spread = pool.atoms.sum(axis=0) @ pool.strengths - means[p] @ means[p]
            expected += self.means[p] * spread
        expected += (self.pairs * (means @ means.T)).sum()
        likelihoods /= likelihoods.max(axis=0)
        scales = (
            np.exp(-log_totals) * np.bincount(self.roots)[:, None] * self.sampled / self.chances
        )
        densities = np.einsum("ai,ai->i", scales[:, kinds], likelihoods) * np.exp(signals[q])
        return _calibrated(likelihoods, densities, signals[:q], expected, cyclic)

    def _joined(
        self, pool: Pool, counts: np.ndarray, rng: np.random.Generator
    ) -> tuple[np.ndarray, np.ndarray]:
        """For counts[i] atoms: their likelihoods' product; their signals' and favours' sums."""
        q, size = len(pool.atoms), len(counts)
        order = np.argsort(counts, kind="stable")
        starts = np.searchsorted(counts[order], np.arange(counts.max()), side="right")
        roots = self.roots[order]
        picks = pool.draw(np.concatenate([roots[:0], *(roots[start:] for start in starts)]), rng)
        product, sums = np.ones((q, size)), np.zeros((q + 1, size))
        pick, rounds = pool.picker(pool.likelihoods), np.split(picks, np.cumsum(size - starts), 1)
        for start, chosen in zip(starts, rounds, strict=False):
            drawn = pick(chosen)
            product[:, start:] *= drawn
            sums[:q, start:] += drawn
            sums[q, start:] += pool.log_favour[chosen[0]]
        back = np.empty_like(order)
        back[order] = np.arange(size)
        sums = sums.take(back, axis=1)
        sums[:q] -= counts / q
        return product.take(back, axis=1), sums


class Branch:
    """What one factor shows of its parent, given the experiment on each child."""

    def __init__(self, factor: Factor, child_states: int, roots: np.ndarray) -> None:
        self.matrix, self.roots = np.array(factor.matrix, float), roots
        self.joint = np.indices((child_states,) * factor.children, np.int8)
        self.joint = self.joint.reshape(factor.children, -1)
        channels = np.array(factor.to_each_child(child_states), float)
        self.marginals = channels.sum(axis=1)
        self.centred = channels - channels.mean(axis=1, keepdims=True)
        self.favoured, self.links = self.matrix, []
        if factor.children > 1:
            # Few states of a long clause say anything, so those are favoured. One chain gives
            # both an atom's likelihoods and the chance of drawing it.
            favours = np.ones(self.matrix.shape[1], int)
            favours[self.matrix.any(axis=0)] = np.exp(Pool(self.matrix, 1).log_favour).round()
            rows = np.array(factor.matrix, object)
            both = (*factor.matrix, *map(tuple, rows * favours.astype(object)))
            links = chain(replace(factor, matrix=both), [tuple(range(len(both)))])
            self.favoured = self.matrix * favours
            self.links = [np.array(link.matrix, float) for link in links]

    def sample(self, pool: Pool, rng: np.random.Generator) -> np.ndarray:
        totals = np.exp(pool.log_totals[self.joint].sum(axis=0))
        ends = np.cumsum(self.favoured * totals, axis=1)
        states = self.joint[:, _draw(ends, self.roots, rng)]
        picks = pool.draw(states.ravel(), rng).reshape(-1, *states.shape).swapaxes(0, 1)
        likelihoods, *others = map(pool.picker(pool.likelihoods), picks)
        for link, child in zip(self.links, others, strict=True):
            likelihoods = link @ (likelihoods[:, None] * child).reshape(-1, len(self.roots))
        likelihoods, chances = (
            np.split(likelihoods, 2) if others else [self.matrix @ likelihoods] * 2
        )
        densities = np.bincount(self.roots) / ends[:, -1] @ chances
        densities *= np.exp(pool.log_favour[picks[:, 0]].sum(axis=0))

        signals, means, expected = np.zeros(likelihoods.shape), 0, 0.0
        for i, centred in enumerate(self.centred):
            passed = centred @ pool.signals
            signals += pool.picker(passed)(picks[i])
            mean = pool.means(passed)
            second = pool.atoms @ np.einsum("ai,ai->i", passed, passed)
            expected += self.marginals[i] @ (second - (mean**2).sum(axis=1))
            means = means + mean[self.joint[i]]
        expected += self.matrix.sum(axis=0) @ np.square(means).sum(axis=1)
        return _calibrated(likelihoods, densities, signals, expected, pool.cyclic)


class Sampler:
    """One level of the tree. Its mean degree is scaled by `thickness`."""

    def __init__(
        self, level: Level, side: Matrix | None, size: int, thickness: float, cyclic: bool
    ) -> None:
        self.cyclic = cyclic
        self.pi = np.array(level.pi, float)
        self.shares = [float(factor.probability) for factor in level.factors]
        self.branches = [
            Branch(factor, level.child_states, self._roots(size * (p + 1 / len(self.shares)) / 2))
            for factor, p in zip(level.factors, self.shares, strict=True)
        ]
        self.side = [np.array(side, float)] if side else []
        degrees, chances = _degrees(level, thickness)
        usual = chances @ degrees**2 / max(chances @ degrees, NOISE)
        self.powers = next(
            n
            for n in count()
            if usual <= USUAL_DRAWS * BASE**n and degrees[-1] <= MOST_DRAWS * BASE**n
        )
        digits = [degrees // BASE**n % BASE for n in range(self.powers)]
        digits += [degrees // BASE**self.powers] + [np.ones_like(degrees)] * len(self.side)
        self.power = Product(np.array([[BASE]]), np.ones(1), self._roots(size))
        self.product = Product(np.array(digits), chances, self._roots(size))

    def _roots(self, size: float) -> np.ndarray:
        """The state given which each atom is drawn. Rare states get more than their share."""
        counts = np.maximum(4, size * (self.pi + 1 / len(self.pi)) / 2).astype(int)
        return np.repeat(np.arange(len(self.pi), dtype=np.int8), counts)

    def step(self, atoms: np.ndarray, rng: np.random.Generator) -> np.ndarray:
        if len(self.branches) == 1 and not self.branches[0].links:
            powers = [self.branches[0].matrix @ atoms]
        else:
            pool = Pool(atoms, max(len(branch.joint) for branch in self.branches), self.cyclic)
            pairs = zip(self.shares, self.branches, strict=True)
            powers = [np.hstack([p * branch.sample(pool, rng) for p, branch in pairs])]
        for _ in range(self.powers):
            powers.append(self.power.sample(powers[-1:], self.cyclic, rng))
        return self.product.sample(powers + self.side, self.cyclic, rng)

    def second_moments(self, atoms: np.ndarray) -> np.ndarray:
        """E[u u^T], where an atom is m (1 + u). Its trace under pi is chi-square."""
        mass = self.pi @ atoms
        deviations = (atoms - mass) / np.sqrt(np.where(mass > 0, mass, 1))
        return deviations @ deviations.T

    def linear_step(self, moments: np.ndarray, degree: float) -> np.ndarray:
        total = np.zeros_like(moments)
        for p, branch in zip(self.shares, self.branches, strict=True):
            centred = branch.centred - (self.pi @ branch.centred)[:, None]
            total += degree * p * (centred @ moments @ centred.transpose(0, 2, 1)).sum(axis=0)
        return total


def _degrees(level: Level, thickness: float) -> tuple[np.ndarray, np.ndarray]:
    """The degrees in order, and their chances. A scaled degree is rounded up or down at random."""
    law = degree_chances(level.degree)
    scaled, chances = np.array(list(law)) * thickness, np.array(list(law.values()), float)
    low, part = scaled.astype(int), scaled % 1
    chances = np.bincount(np.append(low, low + 1), np.append(chances * (1 - part), chances * part))
    degrees = np.flatnonzero(chances)
    return degrees, chances[degrees] / chances.sum()


def is_cyclic(model: Model | Field, depth: int) -> bool:
    levels = [level for level, _ in model.levels(depth)]
    return (q := levels[0].q) > FEW_STATES and model.keeps((*range(1, q), 0), levels)


class Dynamics:
    def __init__(self, model: Model | Field, depth: int, size: int, thickness: float = 1) -> None:
        runs = model.levels(depth)
        cyclic = is_cyclic(model, depth)
        self.runs = [(Sampler(level, model.side, size, thickness, cyclic), n) for level, n in runs]
        self.leaves = np.array(model.leaves or np.eye(runs[0][0].child_states), float)
        # Only then does chi-square never rise again, once it is small.
        self.falls = isinstance(model, Model) and not model.side and not model.leaves
        self.degree = float(runs[0][0].degree.mean) * thickness

    def chi_squares(self, rng: np.random.Generator) -> Iterator[float]:
        """One independent run: chi-square at each height above the leaves."""
        atoms, linear, moments = self.leaves, False, np.empty(0)
        for sampler, repeats in self.runs:
            for _ in range(repeats):
                if linear:
                    moments = sampler.linear_step(moments, self.degree)
                else:
                    atoms = sampler.step(atoms, rng)
                    moments = sampler.second_moments(atoms)
                value = max(0.0, float(sampler.pi @ moments.diagonal()))
                if not linear and value < NOISE:
                    atoms, moments, value = np.ones((len(atoms), 1)), 0 * moments, 0.0
                linear = self.falls and (linear or value < LINEAR * sampler.pi.min())
                yield value
