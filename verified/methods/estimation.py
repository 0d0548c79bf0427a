"""A Monte Carlo estimate of chi-square by depth, and a guess at the side. Neither is a proof."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

import numpy as np

from checker.limits import MAX_STATES
from verified.core.errors import BadInput
from verified.core.search import Search
from verified.methods import FORGETS, REMEMBERS, kesten_stigum
from verified.methods.population import LINEAR, NOISE, Dynamics, is_cyclic
from verified.models import Field, Model, Source, load_model

MAX_DEPTH = 100_000
MIN_POPULATION = 800
MAX_POPULATION = 10_000_000
MAX_ENTRIES = 200_000_000
REPLICAS = 8
STANDARD_ERRORS = 3.5  # Student's law for 8 replicas stays within this 99 times in 100
UNSEEN = 5  # 99 times in 100, a sample of n misses no event of chance above 5 / n
BIAS = 2  # a sample runs low by up to about this many times its own relative variance
VANISHED = NOISE

LEVELS, ATOMS, ATOMS_A_STATE = 80, 1000, 100  # of an outlook at size 1
HANDICAP = 0.02  # an outlook must survive this change of the mean degree, at size 1
SETTLED = 0.95  # over half a run, a limit keeps this share of its value; a slow decay keeps less
GENERATIONS = 4  # the tree must have grown by e^4 before a level curve means anything
SECONDS_A_LEVEL, SECONDS_AN_ENTRY = 3e-4, 1e-7  # for each product or factor that is sampled


@dataclass(frozen=True)
class Estimate:
    """Entry i is for depth i + 1; in a field, for the vertices at that height above the leaves."""

    depths: tuple[int, ...]
    chi_square: tuple[float, ...]
    error: tuple[float, ...]  # the truth is within this of the estimate about 99 times in 100
    outlook: str  # the side that the run suggests, or "unclear"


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
    model = load_model(model, "bound")
    runs = model.levels(depth)
    widest = max(max(level.q, len(f.matrix[0])) for level, _ in runs for f in level.factors)
    if population * widest > MAX_ENTRIES:
        raise BadInput(f"the population of this model must be at most {MAX_ENTRIES // widest:,}")
    return (search or Search()).run(_estimate, model, depth, population, seed)


def _estimate(
    model: Model | Field, depth: int, population: int, seed: int, search: Search
) -> Estimate:
    dynamics = Dynamics(model, depth, population // REPLICAS)
    replicas = map(dynamics.chi_squares, np.random.default_rng(seed).spawn(REPLICAS))
    values = np.zeros((depth, REPLICAS))
    for n, row in enumerate(zip(*replicas, strict=True)):
        values[n] = row
        search.report(f"depth {n + 1} of {depth}: chi-square is about {fmean(row):.4g}")
        if dynamics.falls and not any(row):
            break
    means = values.mean(axis=1)
    # Dividing by the mean first keeps the squares of tiny values from underflowing.
    spread = (values / np.where(means > 0, means, 1)[:, None]).std(axis=1, ddof=1)
    # Errors multiply from level to level, so the margin is one on the logarithm.
    margin = STANDARD_ERRORS * spread / REPLICAS**0.5 + UNSEEN / population
    margin += BIAS * _samples(model, depth) * spread**2
    # Chi-square is below the number of states, however wild the runs are.
    errors = np.minimum(means * np.expm1(np.minimum(margin, -math.log(NOISE))), MAX_STATES)
    # A tiny value goes on without its square, and one that the floats cannot see as 0.
    errors[1:] += (1 + dynamics.degree) * (means[:-1] * (means[:-1] < LINEAR)) ** 2
    errors[means == 0] += NOISE
    side = _suggested(model, means.tolist(), float(errors[-1]))
    return Estimate(
        tuple(range(1, depth + 1)), tuple(means.tolist()), tuple(errors.tolist()), side or "unclear"
    )


def _suggested(model: Model | Field, values: list[float], error: float) -> str | None:
    if model.side or model.leaves:
        return None
    if isinstance(model, Field):
        return FORGETS if values[-1] < LINEAR else REMEMBERS if _settled(model, values) else None
    growth = kesten_stigum.ratio(model)
    if growth > 1 + LINEAR:
        return REMEMBERS
    if _branching(model) <= 1:
        return FORGETS if growth < 1 - LINEAR else None
    if _fading(model, values, growth):
        return FORGETS
    return REMEMBERS if _settled(model, values) and error < values[-1] / 4 else None


def outlook(model: Model, search: Search, size: int = 1) -> str | None:
    """The side that the model is on, or None if it is too near a threshold to tell at this size.

    A side is named only if a slightly thinner tree still remembers, or a thicker one still forgets.
    """
    growth = kesten_stigum.ratio(model)
    if growth > 1 + LINEAR or _branching(model) <= 1:
        return _suggested(model, [], 0)
    scale = math.sqrt(size)
    depth = int(LEVELS * scale)
    atoms = int(max(ATOMS, ATOMS_A_STATE * _samples(model, depth)) * scale)

    def run(thickness: float) -> str | None:
        dynamics = Dynamics(model, depth, atoms, thickness)
        steps = 1 + dynamics.runs[0][0].powers + len(model.level.channels) // 2
        values: list[float] = []
        for value in dynamics.chi_squares(np.random.default_rng(size)):
            values.append(value)
            search.spend(steps * (SECONDS_A_LEVEL + SECONDS_AN_ENTRY * atoms * model.level.q))
            if _fading(model, values, growth * thickness):
                return FORGETS
        return REMEMBERS if _settled(model, values) else None

    thinner = run(1 - HANDICAP / scale)
    if thinner != FORGETS:
        return thinner
    # The thicker tree must stay below the Kesten-Stigum bound.
    return FORGETS if run(1 + min(HANDICAP / scale, (1 - growth) / 3)) == FORGETS else None


def _samples(model: Model | Field, depth: int) -> int:
    """Among how many states a population is divided, each with errors of its own."""
    return 1 if is_cyclic(model, depth) else max(level.q for level, _ in model.levels(depth))


def _branching(model: Model | Field) -> float:
    """The mean number of children of a vertex, deep in the tree."""
    level = model.level if isinstance(model, Model) else model.layers[-1]
    return float(level.degree.mean * sum(f.probability * f.children for f in level.factors))


def _fading(model: Model, values: Sequence[float], growth: float) -> bool:
    """Whether chi-square falls steadily, and is too small for its higher terms to hold it up.

    A level multiplies a small value x by about growth + a x - b x^2, with b at most about 1/pi^2
    for the rarest state. If that is well below 1 here, it stays below 1 all the way to 0.
    """
    gap, span = max(0.0, 1 - growth), max(1, len(values) // 8)
    if len(values) <= span or values[-1] > min(model.level.pi) * math.sqrt(gap):
        return False
    return values[-1] <= values[-1 - span] * (1 - gap / 2) ** span


def _settled(model: Model | Field, values: Sequence[float]) -> bool:
    """Whether the last quarter of the run is level with the second."""
    quarter = len(values) // 4
    if quarter < 5 or _branching(model) < math.exp(GENERATIONS / len(values)):
        return False
    return fmean(values[-quarter:]) > SETTLED * fmean(values[quarter : 2 * quarter]) > 0
