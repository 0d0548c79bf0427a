"""Distributions of finite support on a vector space, and their mixtures."""

from collections.abc import Callable, Iterator, Mapping
from fractions import Fraction
from typing import Any

from verified.core.errors import BadInput
from verified.models.types import Vector
from verified.models.values import require_unit_sum

from .vectors import combination, common_dimension, number, pairs, text, vector


class Distribution(Mapping[Vector, Fraction]):
    """Maps each point of the support to its mass. Repeated points add up."""

    def __init__(self, masses: Any) -> None:
        self._masses: dict[Vector, Fraction] = {}
        for given, weight in pairs(masses, "point, mass"):
            point, mass = vector(given, "a point"), number(weight, "a mass")
            if mass < 0:
                raise BadInput(f"the mass of {text(point)} is negative")
            if mass:
                self._masses[point] = self._masses.get(point, 0) + mass
        require_unit_sum(self._masses.values(), "the masses")
        self.dimension = common_dimension(self._masses, "a distribution")

    def __getitem__(self, point: Any) -> Fraction:
        return self._masses[vector(point, "a point")]

    def __iter__(self) -> Iterator[Vector]:
        return iter(self._masses)

    def __len__(self) -> int:
        return len(self._masses)

    def __repr__(self) -> str:
        entries = ", ".join(f"{text(point)}: {mass}" for point, mass in self.items())
        return f"{type(self).__name__}({{{entries}}})"

    def items(self) -> Any:
        return self._masses.items()

    @property
    def mean(self) -> Vector:
        return combination(self.items())

    def expectation(self, function: Callable[[Vector], Any]) -> Fraction:
        terms = (mass * number(function(point), "a value") for point, mass in self.items())
        return sum(terms, Fraction(0))


def parts_of(mixed: Any, kind: type) -> list[tuple[Fraction, Any]]:
    """The pairs (probability, part) of a mixture, without those of probability 0."""
    parts = [(number(p, "a probability"), part) for p, part in pairs(mixed, "probability, part")]
    if any(p < 0 or not isinstance(part, kind) for p, part in parts):
        raise BadInput(
            f"each part of a mixture needs a probability, at least 0, and a {kind.__name__}"
        )
    require_unit_sum((p for p, _ in parts), "the probabilities of a mixture")
    return [(p, part) for p, part in parts if p]


def mixture(parts: Any) -> Distribution:
    """From pairs (probability, distribution)."""
    return Distribution(
        (point, p * mass)
        for p, part in parts_of(parts, Distribution)
        for point, mass in part.items()
    )
