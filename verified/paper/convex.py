"""Theorem 8, and the convex functions of a posterior that the certificates bound."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any, NamedTuple

import numpy as np

from verified.core.errors import BadInput
from verified.methods.measures import MEASURES
from verified.models import values
from verified.models.types import Vector

from .distribution import Distribution
from .surveys import Survey
from .vectors import number, text, vector

Function = Callable[[Vector], Any]


class ConvexBound(NamedTuple):
    exact: Fraction  # E g(source)
    upper: Fraction  # E g(survey)
    gaps: dict[Vector, Fraction]  # in Jensen's inequality, at each point of the source


def convex_bound(survey: Survey, g: Function) -> ConvexBound:
    """Theorem 8. Convexity is verified where the proof uses it: each gap is at least 0."""
    if not isinstance(survey, Survey):
        raise BadInput("a convex bound needs a Survey and then a function")
    gaps = {
        point: Distribution(survey.skeleton.split(point)).expectation(g)
        - number(g(point), "a value")
        for point in survey.source
    }
    for point, gap in gaps.items():
        if gap < 0:
            raise BadInput(f"the function is not convex: it is above its chord at {text(point)}")
    return ConvexBound(survey.source.expectation(g), survey.expectation(g), gaps)


def _prior(pi: Any) -> Vector:
    prior = vector(pi, "pi")
    values.require_unit_sum(prior, "the entries of pi")
    if min(prior) <= 0:
        raise BadInput("the entries of pi must be positive")
    return prior


def chi_square(pi: Any) -> Function:
    """For a uniform pi its mean is q times the paper's x_n."""
    prior = _prior(pi)
    return lambda eta: sum((x - p) ** 2 / p for x, p in zip(eta, prior, strict=True))


def total_variation(pi: Any, a: int, b: int) -> Function:
    """Its mean is the distance between the laws of the leaves given the roots a and b."""
    prior = _prior(pi)
    if a not in range(len(prior)) or b not in range(len(prior)):
        raise BadInput(f"the states are 0 to {len(prior) - 1}")
    return lambda eta: abs(eta[a] / prior[a] - eta[b] / prior[b]) / 2


def guess(eta: Vector) -> Fraction:
    """Its mean is the probability of guessing the root."""
    return max(eta)


def measured(name: str, posteriors: Distribution, pi: Vector) -> Fraction:
    """A measure, by the name that it has in a certificate."""
    if name not in MEASURES:
        raise values.unknown("measure", name, MEASURES)
    prior = np.array(pi)
    atoms = np.array([mass * np.array(eta) / prior for eta, mass in posteriors.items()])
    value = MEASURES[name].value(atoms, prior, [range(len(pi))])
    # A logarithm is a float, so leave room for its error.
    return value if isinstance(value, Fraction) else Fraction(value * (1 + 1e-12))
