"""Exact numbers and vectors, from whatever a user types."""

from collections.abc import Iterable, Mapping, Set
from fractions import Fraction
from typing import Any

from verified.core.errors import BadInput
from verified.models import values
from verified.models.document import scalar, shown
from verified.models.types import Vector


def number(value: Any, what: str) -> Fraction:
    """As in a model, a float means the decimal that it prints as."""
    return value if type(value) is Fraction else values.number(scalar(value), what)


def vector(entries: Any, what: str) -> Vector:
    if isinstance(entries, str | Mapping | Set) or not isinstance(entries, Iterable):
        raise BadInput(f"{what} must be a list of numbers, but is {shown(repr(entries))}")
    if not (exact := tuple([number(entry, f"an entry of {what}") for entry in entries])):
        raise BadInput(f"{what} has no entries")
    return exact


def pairs(items: Any, what: str) -> list[tuple[Any, Any]]:
    """The items of a mapping, or of a list of pairs."""
    try:
        return [(a, b) for a, b in (items.items() if isinstance(items, Mapping) else items)]
    except BadInput:
        raise
    except (TypeError, ValueError):
        raise BadInput(f"expected pairs ({what})") from None


def common_dimension(points: Iterable[Vector], what: str) -> int:
    if len(sizes := set(map(len, points))) != 1:
        raise BadInput(f"{what} must have at least one point, and all of one dimension")
    return sizes.pop()


def combination(terms: Iterable[tuple[Vector, Fraction | int]]) -> Vector:
    """The sum of weight * point."""
    columns = zip(*([weight * x for x in point] for point, weight in terms), strict=True)
    return tuple([sum(rest, first) for first, *rest in columns])


def normalised(weights: Iterable[Fraction | int]) -> Vector:
    listed = list(weights)
    total = sum(listed)
    return tuple([Fraction(weight, total) for weight in listed])


def text(point: Vector) -> str:
    return "(" + ", ".join(shown(x) for x in point) + ")"
