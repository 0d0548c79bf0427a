"""Writes phases down as the skeletons, tables and steps of a certificate."""

from itertools import product
from typing import Any

import numpy as np

from verified.core.certificate import Comment, table
from verified.models.types import Permutation, generators

from .lattice import Lattice, Survey
from .phase import Outcome, Phase
from .plan import BRANCH, Step
from .rounding import round_up
from .table import Table

SKELETONS = Comment(
    "Base points, one for each orbit. The row 'i: a b c' is the vector of likelihoods\n"
    "(ratio^a, ratio^b, ratio^c); '-' stands for 0."
)
TABLES = Comment(
    "The row 'i = w*j + ...' splits the image of point i: weight w / 2^bits goes to point j\n"
    "(j.g is its g-th image), and what is left goes to the corners."
)
PHASES = Comment(
    "A level: 'edges' turns the root's survey into that of a branch, and the last step is the\n"
    "new root. 'deficit' holds at each level, and 'bound' is on chi-square at the last."
)


class Record:
    """Phases are kept as they are until `body`, since most searches that fail need no text."""

    def __init__(self, group: tuple[Permutation, ...], leaves: Survey) -> None:
        self.group, self.leaves = group, leaves
        self.runs: list[tuple[Phase, Outcome]] = []

    @property
    def depth(self) -> int:
        return sum(len(outcome.bounds) for _, outcome in self.runs)

    def add(self, phase: Phase, outcome: Outcome) -> None:
        if len(outcome.bounds) == 1:
            phase.tables = {k: t for k, t in phase.tables.items() if not k.startswith("edge")}
        phase.budget.written += phase.size()
        self.runs.append((phase, outcome))

    def body(self) -> dict[str, Any]:
        skeletons = {"leaves": _skeleton(self.leaves.lattice, self.leaves.keys)}
        tables: dict[str, Any] = {}
        phases = []
        below = "leaves"
        for number, (phase, outcome) in enumerate(self.runs, 1):
            tag = f"-{number}"
            steps = {name: _step(step, tag) for name, step in phase.plan.steps.items()}
            for stage, keys in phase.kept.items():
                skeletons[stage + tag] = _skeleton(phase.lattices[stage], keys)
            root = "short-root" if "root" in phase.tables else "root"
            ends = {name: _ends(name, below, root + tag, tag) for name in phase.tables}
            targets = {root + tag: [outcome.last.root.keys]}
            for name, (_, target) in ends.items():
                targets.setdefault(target, [np.zeros(1, np.int64)] * (target == BRANCH + tag))
                targets[target].append(phase.tables[name].targets)
            for name, (source, target) in ends.items():
                made, keys = phase.tables[name], np.unique(np.concatenate(targets[target]))
                keys = keys if len(keys) else np.zeros(1, np.int64)
                skeletons[target] = _skeleton(made.grid.lattice, keys)
                rows = table(_rows(made, keys))
                tables[name + tag] = {"from": source, "to": target, "bits": made.bits, **rows}
            for kind, part in (("entry", slice(1)), ("edge", slice(1, None))):
                if outcome.bounds[part]:
                    count = len(phase.level.factors)
                    phases.append(
                        {
                            "repeat": len(outcome.bounds[part]),
                            "edges": [f"{kind}{k + 1}{tag}" for k in range(count)],
                            "steps": steps,
                            "deficit": round_up(max(outcome.deficits[part]) * 1.001 + 1e-10, 3),
                            "bound": stated(outcome.bounds[part][-1]),
                        }
                    )
            below = root + tag
        return {
            "symmetry": generators(list(self.group)),
            "#phases": PHASES,
            "phases": phases,
            "#skeletons": SKELETONS,
            "skeletons": skeletons,
            "#tables": TABLES,
            "tables": tables,
        }


def stated(value: float) -> Any:
    """A bound that leaves room for the floats' error and for the checker's rounding."""
    return round_up(value * (1 + 1e-5) + 1e-10, 6)


def _ends(name: str, below: str, root: str, tag: str) -> tuple[str, str]:
    if name.startswith(("entry", "edge")):
        return below if name.startswith("entry") else root, BRANCH + tag
    return name + tag, f"short-{name}{tag}"


def _step(step: Step, tag: str) -> dict[str, Any]:
    if step.rule == "product":
        return {"product": list(step.inputs), "onto": step.stage + tag}
    if step.rule == "split":
        return {"split": step.inputs[0], "table": step.stage + tag}
    return {"mix": dict(zip(step.inputs, step.shares, strict=True))}


def _skeleton(lattice: Lattice, keys: np.ndarray) -> dict[str, Any]:
    words = [*map(str, range(lattice.zero)), "-"].__getitem__
    points = enumerate(lattice.exponents(keys).tolist())
    rows = [f"{i}: {' '.join(map(words, point))}" for i, point in points]
    return {"ratio": lattice.ratio, **table(rows)}


def _rows(made: Table, keys: np.ndarray) -> list[str]:
    lattice = made.grid.lattice
    wanted, where = np.unique(made.rows.exponents[made.live] @ lattice.places, return_inverse=True)
    orbits = lattice.keys(lattice.exponents(wanted))
    images = (lattice.images(orbits) == wanted[:, None]).argmax(axis=1).tolist()
    points = np.searchsorted(keys, orbits).tolist()
    names = [f"{j}.{g}" if g else str(j) for j, g in zip(points, images, strict=True)]
    weights = made.rows.weights[made.live].astype(np.int64).tolist()
    terms = [f"{w}*{names[k]}" for w, k in zip(weights, where.tolist(), strict=True)]
    ends = np.cumsum(made.live.sum(axis=1)).tolist()
    sources = product(map(str, range(len(made.keys))), repeat=made.children)
    rows = [
        f"{','.join(source)} = {' + '.join(terms[start:end])}"
        for source, start, end in zip(sources, [0, *ends], ends, strict=False)
        if end > start
    ]
    return rows or [f"{','.join('0' * made.children)} = 0*0"]
