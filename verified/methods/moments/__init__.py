"""Lower bounds from the first two moments of an estimator of the root. numpy loads on first use."""

from verified.core.errors import NoProof
from verified.models import Model

MAX_FEATURES = 48  # a product of two estimators takes about this to the sixth power in work
# A state that is all but ruled out, under this share of its prior, takes many features to follow.
HARD, HARD_SECONDS = 0.1, 15.0


def cost(model: Model) -> float:
    level = model.level
    if not level.edges:
        raise NoProof("the method of moments needs edges with one child each")
    if level.q > MAX_FEATURES:
        raise NoProof(f"the method of moments takes at most {MAX_FEATURES} states")
    if level.degree.mean <= 1:
        raise NoProof("the method of moments needs a mean degree above 1")
    rows = (row for factor in level.factors for row in factor.matrix)
    hard = any(x < HARD * p for row in rows for x, p in zip(row, level.pi, strict=True))
    return 0.2 + (level.q / 10) ** 4 + HARD_SECONDS * hard
