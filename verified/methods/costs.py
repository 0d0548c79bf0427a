"""Whether each method applies to a model, and about what it costs."""

from verified.core.errors import NoProof
from verified.models import Model


def _unless(obstacle: str | None, seconds: float) -> float:
    if obstacle:
        raise NoProof(obstacle)
    return seconds


def moments(model: Model) -> float:
    return _unless("merges do better on so few states" if model.level.q < 4 else None, 0.3)


def merge(model: Model) -> float:
    return 0.5
