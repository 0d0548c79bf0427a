"""Writes a run down as the listed skeletons, tables and phases of a certificate."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from verified.core.errors import BadInput
from verified.methods.levels import Recipe
from verified.methods.survey.writer import SurveyWriter, image_name

from .atoms import ROW_BITS, Atoms, Point, Splits

# What the certificate's format allows in a row.
MAX_TERMS = 32
MAX_DIGITS = 100


@dataclass
class Stretch:
    """Levels in a row that share their tables. `table` splits products onto the user's skeleton."""

    edges: list[Splits]
    table: Splits
    deficits: list[float] = field(default_factory=list)


def body(
    atoms: Atoms, recipe: Recipe, stretches: list[Stretch], bound: Callable[[str, int], Fraction]
) -> dict[str, Any]:
    """The skeletons named `base` are the user's. The others are their exact images."""
    writer = SurveyWriter(atoms.group)
    places: dict[str, dict[Point, int]] = defaultdict(dict)

    def place(skeleton: str, point: Point) -> int:
        return places[skeleton].setdefault(point, len(places[skeleton]))

    def record(name: str, made: Splits, source: str, target: str) -> str:
        if (most := max(map(len, made.rows.values()))) > MAX_TERMS:
            raise BadInput(f"a point has {most} weights; a certificate's limit is {MAX_TERMS}")
        rows = (
            (
                str(place(source, point)),
                [f"{w}*{image_name(place(target, t), g)}" for w, t, g in terms],
            )
            for point, terms in made.rows.items()
        )
        if name not in writer.tables:
            writer.table(name, source, target, ROW_BITS, rows)
        return name

    numbers: dict[Splits, int] = {}
    below, depth = 0, 0
    for stretch in stretches:
        k = numbers.setdefault(stretch.table, len(numbers) + 1)
        depth += len(stretch.deficits)
        edges = [
            record(f"edge{i}-{below}", edge, f"base-{below}", f"branch-{below}")
            for i, edge in enumerate(stretch.edges, 1)
        ]
        tag = f"products-{k}"
        record(tag, stretch.table, tag, f"base-{k}")
        writer.phase(edges, recipe, tag, stretch.deficits, float(bound("chi-square", depth)))
        below = k
    for name, points in sorted(places.items()):
        writer.skeleton(name, map(_coordinates, points))
    return writer.body()


def _coordinates(point: Point) -> list[str]:
    if (top := max(point)) >= 10**MAX_DIGITS:
        raise BadInput(
            f"a product of points is past a certificate's limit of {MAX_DIGITS} digits;"
            " use shorter fractions in the base set and the channel"
        )
    return [str(Fraction(x, top)) for x in point]
