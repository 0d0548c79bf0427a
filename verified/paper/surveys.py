"""Surveys (section 3.1), and the skeletons that prove Theorems 5 and 6."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from verified.core.errors import BadInput
from verified.models.types import Vector

from .distribution import Distribution, mixture, parts_of
from .skeleton import Skeleton


class Survey(Distribution):
    """The survey of `source` on `skeleton`: base point i has mass E alpha_i(source)."""

    def __init__(self, source: Distribution, skeleton: Skeleton) -> None:
        if not isinstance(source, Distribution) or not isinstance(skeleton, Skeleton):
            raise BadInput("a survey needs a Distribution and then a Skeleton")
        self.source, self.skeleton = source, skeleton
        super().__init__([(end, mass) for _, end, mass in self.coupling()])

    def coupling(self) -> list[tuple[Vector, Vector, Fraction]]:
        """The joint law, as (point of the source, base point, mass)."""
        return [
            (point, end, mass * weight)
            for point, mass in self.source.items()
            for end, weight in self.skeleton.split(point)
        ]


def witness(
    base: Iterable[Vector], coupling: Iterable[tuple[Vector, Vector, Fraction]]
) -> Skeleton:
    """The skeleton whose weights are the law of the base point given the source's point.

    That defines them on the source's support. Elsewhere any decomposition serves.
    """
    places = {point: i for i, point in enumerate(dict.fromkeys(base))}
    rows: dict[Vector, dict[int, Fraction]] = defaultdict(lambda: defaultdict(Fraction))
    for point, end, mass in coupling:
        rows[point][places[end]] += mass
    for row in rows.values():
        total = sum(row.values())
        row.update({i: mass / total for i, mass in row.items()})
    return Skeleton(places, rows)


def survey_of_survey(survey: Survey, skeleton: Skeleton) -> Survey:
    """Theorem 5: `Survey(survey, skeleton)`, as a survey of the first one's source."""
    if not isinstance(survey, Survey) or not isinstance(skeleton, Skeleton):
        raise BadInput("a survey of a survey needs a Survey and then a Skeleton")
    onward = {middle: skeleton.split(middle) for middle in survey}
    coupling = (
        (point, end, mass * weight)
        for point, middle, mass in survey.coupling()
        for end, weight in onward[middle]
    )
    return Survey(survey.source, witness(skeleton.base, coupling))


def mixture_of_surveys(parts: Any) -> Survey:
    """Theorem 6: a mixture of pairs (probability, survey), as a survey of the sources' mixture."""
    listed = parts_of(parts, Survey)
    source = mixture((p, part.source) for p, part in listed)
    base = (point for _, part in listed for point in part.skeleton.base)
    coupling = ((a, b, p * mass) for p, part in listed for a, b, mass in part.coupling())
    return Survey(source, witness(base, coupling))
