"""Lower bounds and reconstruction by merging atoms. numpy loads on first use."""

from verified.core.errors import NoProof
from verified.models import Model

MAX_STATES = 16  # with more, even two atoms for each state cost too much


def cost(model: Model) -> float:
    if model.level.q > MAX_STATES:
        raise NoProof(f"merges take at most {MAX_STATES} states")
    return 0.1 * min(model.level.q, 7) ** 2
