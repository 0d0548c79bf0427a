"""Writes a run down as the listed skeletons, tables and phases of a certificate."""

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from verified.core.certificate import Comment, table
from verified.core.errors import BadInput
from verified.methods.survey.plan import Plan, Step
from verified.methods.survey.record import PHASES, TABLES, stated
from verified.methods.survey.rounding import round_up
from verified.models.types import generators

from .atoms import ROW_BITS, Atoms, Point, Table

# What the certificate's format allows in a row.
MAX_TERMS = 32
MAX_DIGITS = 100

SKELETONS = Comment(
    "Base points, one for each orbit, as likelihoods whose largest is 1. Multiply by pi and\n"
    "normalise for the probability vector. 'base' is the user's; the others are its exact images."
)


@dataclass
class Phase:
    """Levels in a row that share their tables. `table` splits products onto the user's skeleton."""

    edges: list[Table]
    table: Table
    deficits: list[Fraction] = field(default_factory=list)


def body(
    atoms: Atoms, plan: Plan, phases: list[Phase], bound: Callable[[str, int], Fraction]
) -> dict[str, Any]:
    places: dict[str, dict[Point, int]] = defaultdict(dict)
    tables: dict[str, Any] = {}

    def place(skeleton: str, point: Point) -> int:
        return places[skeleton].setdefault(point, len(places[skeleton]))

    def record(name: str, made: Table, source: str, target: str) -> str:
        if name not in tables:
            rows = [
                _row(place(source, point), [(w, place(target, end), g) for w, end, g in terms])
                for point, terms in made.rows.items()
            ]
            tables[name] = {"from": source, "to": target, "bits": ROW_BITS, **table(rows)}
        return name

    numbers: dict[Table, int] = {}
    listed, below, depth = [], 0, 0
    for phase in phases:
        k = numbers.setdefault(phase.table, len(numbers) + 1)
        depth += len(phase.deficits)
        edges = [
            record(f"edge{i}-{below}", edge, f"base-{below}", f"branch-{below}")
            for i, edge in enumerate(phase.edges, 1)
        ]
        split = record(f"split-{k}", phase.table, f"products-{k}", f"base-{k}")
        steps = {name: _step(step, f"products-{k}", split) for name, step in plan.steps.items()}
        listed.append(
            {
                "repeat": len(phase.deficits),
                "edges": edges,
                "steps": steps,
                "deficit": round_up(float(max(phase.deficits)) * 1.001 + 1e-10, 3),
                "bound": stated(float(bound("chi-square", depth))),
            }
        )
        below = k
    return {
        "symmetry": generators(atoms.group),
        "#phases": PHASES,
        "phases": listed,
        "#skeletons": SKELETONS,
        "skeletons": {name: _skeleton(points) for name, points in sorted(places.items())},
        "#tables": TABLES,
        "tables": tables,
    }


def _step(step: Step, products: str, split: str) -> dict[str, Any]:
    if step.rule == "product":
        return {"product": list(step.inputs), "onto": products}
    if step.rule == "split":
        return {"split": step.inputs[0], "table": split}
    return {"mix": dict(zip(step.inputs, step.shares, strict=True))}


def _row(source: int, terms: list[tuple[int, int, int]]) -> str:
    if len(terms) > MAX_TERMS:
        raise BadInput(f"a point has {len(terms)} weights; a certificate's limit is {MAX_TERMS}")
    return f"{source} = " + " + ".join(f"{w}*{j}.{g}" if g else f"{w}*{j}" for w, j, g in terms)


def _skeleton(points: Iterable[Point]) -> dict[str, Any]:
    rows = []
    for i, point in enumerate(points):
        if (top := max(point)) >= 10**MAX_DIGITS:
            raise BadInput(
                f"a product of points is past a certificate's limit of {MAX_DIGITS} digits;"
                " use shorter fractions in the base set and the channel"
            )
        rows.append(f"{i}: " + " ".join(str(Fraction(x, top)) for x in point))
    return table(rows)
