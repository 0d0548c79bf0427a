"""The layout of a survey in a certificate: its phases, skeletons and tables."""

from collections.abc import Iterable
from fractions import Fraction
from typing import Any

import numpy as np

from verified.core.certificate import Comment, table
from verified.methods.levels import Recipe, Step
from verified.models.types import Permutation, generators

from .lattice import Lattice
from .rounding import round_up, stated

PHASES = Comment(
    "A level: 'edges' turns the root's survey into that of a branch, and the last step is the\n"
    "new root. 'deficit' holds at each level, and 'bound' is on chi-square at the last."
)
SKELETONS = Comment(
    "Base points, one for each orbit, as likelihoods whose largest is 1. With a ratio, the row\n"
    "'i: a b c' is (ratio^a, ratio^b, ratio^c), and '-' stands for 0."
)
TABLES = Comment(
    "The row 'i = w*j + ...' splits the image of point i: weight w / 2^bits goes to point j\n"
    "(j.g is its g-th image), and what is left goes to the corners."
)


def image_name(point: int, image: int) -> str:
    return f"{point}.{image}" if image else str(point)


class SurveyWriter:
    def __init__(self, group: Iterable[Permutation]) -> None:
        self.group = list(group)
        self.generators = generators(self.group)
        self.phases: list[dict[str, Any]] = []
        self.skeletons: dict[str, Any] = {}
        self.tables: dict[str, Any] = {}

    def skeleton(
        self,
        name: str,
        points: Iterable[Iterable[str]],
        ratio: Fraction | None = None,
        action: tuple[Permutation, ...] = (),
    ) -> None:
        """`action` is how each element of the group, in order, permutes this skeleton's domain."""
        keys: dict[str, Any] = {"ratio": ratio} if ratio else {}
        if self.generators and action and list(action) != self.group:
            keys["symmetry"] = [action[self.group.index(g)] for g in self.generators]
        rows = [f"{i}: {' '.join(point)}" for i, point in enumerate(points)]
        self.skeletons[name] = keys | table(rows)

    def lattice_skeleton(self, name: str, lattice: Lattice, keys: np.ndarray) -> None:
        words = np.array([*map(str, range(lattice.zero)), "-"], object)
        self.skeleton(name, words[lattice.exponents(keys)].tolist(), lattice.ratio, lattice.group)

    def table(
        self, name: str, source: str, target: str, bits: int, rows: Iterable[tuple[str, list[str]]]
    ) -> None:
        """A row is its source and its terms, each of the form weight*point.image."""
        lines = [f"{point} = {' + '.join(terms)}" for point, terms in rows]
        self.tables[name] = {"from": source, "to": target, "bits": bits, **table(lines)}

    def phase(
        self, edges: list[Any], recipe: Recipe, tag: str, deficits: list[float], bound: float
    ) -> dict[str, Any]:
        """One level for each deficit. A stage's skeleton and table are named stage + tag."""
        self.phases.append(
            {
                "repeat": len(deficits),
                "edges": edges,
                "steps": {name: _step(step, tag) for name, step in recipe.steps.items()},
                "deficit": round_up(max(deficits) * 1.001 + 1e-10, 3),
                "bound": stated(bound),
            }
        )
        return self.phases[-1]

    def body(self) -> dict[str, Any]:
        return {
            "symmetry": self.generators,
            "#phases": PHASES,
            "phases": self.phases,
            "#skeletons": SKELETONS,
            "skeletons": self.skeletons,
            "#tables": TABLES,
            "tables": self.tables,
        }


def _step(step: Step, tag: str) -> dict[str, Any]:
    if step.rule == "product":
        return {"product": list(step.inputs), "onto": step.stage + tag}
    if step.rule == "split":
        return {"split": step.inputs[0], "table": step.stage + tag}
    return {"mix": dict(zip(step.inputs, step.shares, strict=True))}
