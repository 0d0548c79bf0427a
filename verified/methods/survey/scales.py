"""Rough sizes, known before any survey is run, that set the lattices."""

from verified.core.errors import NoProof
from verified.models.types import Level

MAX_STATES = 7
COARSEST_STEP = 0.55


def lattice_error(level: Level) -> float:
    """About how much chi-square a level gains from a lattice, over the square of its step."""
    spread = 1 - float(sum(p * p for p in level.pi))
    return max(float(level.degree.mean), 0.5) * max(spread, 1e-6) * (1 - 1 / (level.q + 1)) / 6


def step_for(level: Level, error: float) -> float:
    return float(min(COARSEST_STEP, (error / lattice_error(level)) ** 0.5))


def require_few_states(level: Level) -> None:
    if (q := max(level.q, level.child_states)) > MAX_STATES:
        raise NoProof(
            f"too costly: a survey on {q} states needs about 10^{q - 1} base points, and the"
            f" square of that in a product; the limit is {MAX_STATES} states"
        )


def next_chi_square(level: Level, below: float) -> float:
    """A rough size for chi-square one level up, given its size below."""
    kept = 0.0
    for factor in level.factors:
        columns = list(zip(*factor.matrix, strict=True))
        for column in columns:
            if chance := sum(p * x for p, x in zip(level.pi, column, strict=True)):
                second = sum(p * x * x for p, x in zip(level.pi, column, strict=True))
                kept += float(factor.probability * (second / chance - chance))
    total = float(level.degree.mean) * kept * below / max(level.child_states - 1, 1)
    return total / (1 + total / max(level.q - 1, 1))
