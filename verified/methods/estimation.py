"""Population dynamics: a Monte Carlo estimate of chi-square by depth. It proves nothing."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import chain, repeat, takewhile

import numpy as np

from verified.core.errors import BadInput
from verified.core.search import Search
from verified.methods.merge import above_kesten_stigum, weak_jump
from verified.models import Model, Source, load_model
from verified.models.types import Degree, Level

REPLICAS = 8
MAX_DEPTH = 100_000
MIN_POPULATION = 800
MAX_POPULATION = 10_000_000
MAX_ENTRIES = 200_000_000
VANISHED = 1e-20  # below this, rounding errors are all that a population holds


@dataclass(frozen=True)
class Estimate:
    """Entry i is for depth i + 1; in a field, for the vertices at that height above the leaves."""

    depths: tuple[int, ...]
    chi_square: tuple[float, ...]
    error: tuple[float, ...]  # one standard error, from independent replicas

    @property
    def outlook(self) -> str:
        """What the second half of the run suggests."""
        last, middle = self.chi_square[-1], self.chi_square[len(self.depths) // 2]
        noise = 3 * max(self.error[-1], self.error[len(self.depths) // 2])
        if last < 1e-6 or last < middle / 4:
            return "non-reconstruction"
        settled = len(self.depths) >= 20 and last > max(10 * noise, middle - noise - last / 100)
        return "reconstruction" if settled else "unclear"


def _whole(value: int, name: str, least: int, most: int) -> None:
    if not isinstance(value, int | np.integer) or not least <= value <= most:
        raise BadInput(f"{name} must be a whole number from {least:,} to {most:,}")


def estimate(
    model: Source,
    depth: int = 100,
    population: int = 40_000,
    seed: int = 0,
    search: Search | None = None,
) -> Estimate:
    """The population is shared among independent replicas, whose spread gives the error."""
    _whole(depth, "the depth", 1, MAX_DEPTH)
    _whole(population, "the population", MIN_POPULATION, MAX_POPULATION)
    _whole(seed, "the seed", 0, 2**64)
    runs = load_model(model).levels(depth)
    widest = max(max(level.q, len(f.matrix[0])) for level, _ in runs for f in level.factors)
    if population * widest > MAX_ENTRIES:
        raise BadInput(f"the population of this model must be at most {MAX_ENTRIES // widest:,}")
    replicas = [
        _evolve(runs, population // REPLICAS, rng)
        for rng in np.random.default_rng(seed).spawn(REPLICAS)
    ]
    values = np.zeros((depth, REPLICAS))
    for n, row in enumerate(zip(*replicas, strict=True)):
        values[n] = row
        if search:
            search.report(f"depth {n + 1} of {depth}: chi-square is about {np.mean(row):.4g}")
    errors = values.std(axis=1, ddof=1) / REPLICAS**0.5
    return Estimate(
        tuple(range(1, depth + 1)), tuple(values.mean(axis=1).tolist()), tuple(errors.tolist())
    )


def seems_reconstructible(model: Source) -> bool:
    """A guess in a fraction of a second, which is often wrong within 1% of a threshold."""
    model = load_model(model)
    if isinstance(model, Model) and (above_kesten_stigum(model) or weak_jump(model, Search())):
        return True
    runs = model.levels(240)
    values = _evolve(runs, 3000, np.random.default_rng(0))
    seen = list(takewhile(lambda value: value > 2e-3, values))
    return len(seen) == 240 and sum(seen[180:]) > 0.7 * sum(seen[60:120]) > 0.5


def _evolve(runs: list[tuple[Level, int]], size: int, rng: np.random.Generator) -> Iterator[float]:
    """Chi-square at each height. The population is an experiment: a column for each atom."""
    atoms, vanished = np.eye(runs[0][0].child_states), False
    for level in chain.from_iterable(repeat(*run) for run in runs):
        # A level that differs from the last cannot bring back what has been lost.
        if vanished:
            yield 0.0
            continue
        pi = np.array(level.pi, float)
        atoms = _level(level, pi, atoms, size, rng)
        chance = pi @ atoms
        value = float((pi @ (atoms - chance) ** 2 / chance).sum())
        vanished = value < VANISHED
        yield 0.0 if vanished else value


def _degrees(degree: Degree, size: int, rng: np.random.Generator) -> np.ndarray:
    if degree.poisson:
        return rng.poisson(float(degree.poisson), size)
    children, chances = zip(*degree.law, strict=True)
    return np.array(children)[_draw(np.array(chances, float), size, rng)]


def _draw(weights: np.ndarray, size: int, rng: np.random.Generator) -> np.ndarray:
    """Indices in random order, each as often as its weight says, give or take one."""
    ends = np.cumsum(weights)
    counts = np.diff((ends / ends[-1] * size + rng.random() * 0.999).astype(int), prepend=0)
    return rng.permutation(np.repeat(np.arange(len(weights)), counts))


def _branches(
    level: Level, root: int, atoms: np.ndarray, size: int, rng: np.random.Generator
) -> np.ndarray:
    """The log-likelihoods of branches drawn given the state of their parent."""
    q = level.child_states
    columns = []
    chosen = _draw(np.array([f.probability for f in level.factors], float), size, rng)
    for index, count in zip(*np.unique(chosen, return_counts=True), strict=True):
        factor = level.factors[index]
        matrix = np.array(factor.matrix, float)
        joint = np.ones((1, count))
        states = _draw(matrix[root], count, rng)
        for child in np.unravel_index(states, (q,) * factor.children):
            picks = np.empty(count, int)
            for state in range(q):
                where = np.flatnonzero(child == state)
                picks[where] = _draw(atoms[state], len(where), rng)
            seen = atoms[:, picks]
            joint = (joint[:, None] * (seen / seen.sum(axis=0))).reshape(-1, count)
        columns.append(matrix @ joint)
    with np.errstate(divide="ignore"):
        return np.log(np.hstack(columns))


def _level(
    level: Level, pi: np.ndarray, atoms: np.ndarray, size: int, rng: np.random.Generator
) -> np.ndarray:
    # Rare states are sampled more often than they occur, and the weights below make up for it.
    counts = np.maximum(1, (size * (pi + 1 / level.q) / 2).astype(int))
    columns = []
    for root, count in enumerate(counts):
        branches = _branches(level, root, atoms, count, rng)
        degrees = np.sort(_degrees(level.degree, count, rng))
        logs = np.zeros((level.q, count))
        for first in np.searchsorted(degrees, np.arange(degrees[-1]), side="right"):
            logs[:, first:] += branches.take(rng.permutation(count)[first:], axis=1)
        columns.append(np.exp(logs - logs.max(axis=0)))
    likelihoods = np.hstack(columns)
    atoms = likelihoods / (counts @ likelihoods)
    # Each state's weights must sum to 1. Left alone, their drift would grow like (d lambda)^n.
    return atoms / atoms.sum(axis=1, keepdims=True)
