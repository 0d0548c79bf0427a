"""Lower bounds: by merging atoms, by moments, and by Kesten-Stigum. numpy loads on first use."""

from fractions import Fraction
from typing import Any

from verified.core.certificate import Certificate
from verified.core.errors import NoProof, OutOfTime
from verified.core.search import Search
from verified.methods.kesten_stigum import above_kesten_stigum, prove_kesten_stigum
from verified.models import Field, Model

__all__ = [
    "above_kesten_stigum",
    "lower_section",
    "prove_by_merge",
    "prove_by_moments",
    "prove_kesten_stigum",
    "prove_reconstruction",
    "weak_jump",
]


def prove_by_merge(model: Model, search: Search) -> Certificate:
    """A certificate that holds an experiment onto which one level of the tree merges back."""
    from . import descent

    return descent.prove_by_merge(model, search)


def prove_by_moments(model: Model, search: Search) -> Certificate:
    """A certificate that holds an unbiased estimator of the root and bounds on its variance."""
    from . import moments

    return moments.prove_by_moments(model, search)


def weak_jump(model: Model, search: Search) -> Certificate | None:
    """A proof by moments, where it may do better: on 4 states or more, merges lose too much."""
    if model.level.q < 4 or above_kesten_stigum(model):
        return None
    try:
        return prove_by_moments(model, search)
    except OutOfTime:
        raise
    except NoProof:
        return None


def prove_reconstruction(model: Model, search: Search) -> Certificate:
    """A proof that cites no theorem, by whichever method suits the model."""
    return weak_jump(model, search) or prove_by_merge(model, search)


def lower_section(
    model: Model | Field, depth: int, measure: str, search: Search, target: float | None = None
) -> tuple[dict[str, Any], Fraction]:
    """The `lower` section of a bound, and its value. `target` is an upper bound to aim for."""
    from . import bound

    return bound.lower_section(model, depth, measure, search, target)
