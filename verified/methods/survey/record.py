"""Keeps the phases of a search on lattices, and hands them to the writer."""

from collections.abc import Iterator
from itertools import product
from typing import Any

import numpy as np

from verified.models.types import Permutation

from .branch import BELOW
from .lattice import Lattice, Survey
from .phase import EDGE, ENTRY, Outcome, Phase
from .splitter import Splitter
from .writer import SurveyWriter, image_name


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
            phase.tables = {k: t for k, t in phase.tables.items() if not k.startswith(EDGE)}
        phase.budget.written += phase.size()
        self.runs.append((phase, outcome))

    def body(self) -> dict[str, Any]:
        writer = SurveyWriter(self.group)
        skeletons = {"leaves": (self.leaves.lattice, self.leaves.keys)}
        below = "leaves"
        for number, (phase, outcome) in enumerate(self.runs, 1):
            tag = f"-{number}"
            skeletons |= {name + tag: held for name, held in _skeletons(phase, outcome).items()}
            for name, made in phase.tables.items():
                under = below if name.startswith(ENTRY) else phase.end + tag
                source, target = made.source + tag, made.target + tag
                source = under if made.source == BELOW else source
                keys = [skeletons[key][1] for key in (source, under, target)]
                writer.table(name + tag, source, target, made.bits, _rows(made, *keys))
            for kind, part in ((ENTRY, slice(1)), (EDGE, slice(1, None))):
                if bounds := outcome.bounds[part]:
                    edges = [edge.stated(kind + key, tag) for key, edge in phase.edges.items()]
                    writer.phase(edges, phase.recipe, tag, outcome.deficits[part], bounds[-1])
            below = phase.end + tag
        for name, (lattice, points) in skeletons.items():
            words = np.array([*map(str, range(lattice.zero)), "-"], object)
            rows = words[lattice.exponents(points)].tolist()
            writer.skeleton(name, rows, lattice.ratio, lattice.group)
        return writer.body()


def _skeletons(phase: Phase, outcome: Outcome) -> dict[str, tuple[Lattice, np.ndarray]]:
    skeletons = {stage: (phase.lattices[stage], keys) for stage, keys in phase.kept.items()}
    skeletons[phase.end] = outcome.last.root.lattice, outcome.last.root.keys
    for made in phase.tables.values():
        _, keys = skeletons.get(made.target, (None, np.zeros(1, np.int64)))
        skeletons[made.target] = made.grid.lattice, np.union1d(keys, made.targets)
    return skeletons


def _rows(
    made: Splitter, source: np.ndarray, below: np.ndarray, target: np.ndarray
) -> Iterator[tuple[str, list[str]]]:
    lattice = made.grid.lattice
    wanted, where = np.unique(made.rows.exponents[made.live] @ lattice.places, return_inverse=True)
    orbits = lattice.keys(lattice.exponents(wanted))
    images = (lattice.images(orbits) == wanted[:, None]).argmax(axis=1).tolist()
    names = list(map(image_name, np.searchsorted(target, orbits).tolist(), images))
    weights = made.rows.weights[made.live].astype(np.int64).tolist()
    terms = [f"{w}*{names[k]}" for w, k in zip(weights, where.tolist(), strict=True)]
    ends = np.cumsum(made.live.sum(axis=1)).tolist()
    moves = range(len(lattice.group))
    later = [
        [image_name(j, h) for j in np.searchsorted(below, keys).tolist() for h in moves]
        for keys in made.keys[1:]
    ]
    sources = product(map(str, np.searchsorted(source, made.keys[0]).tolist()), *later)
    for points, start, end in zip(sources, [0, *ends], ends, strict=False):
        if end > start:
            yield ",".join(points), terms[start:end]
    if not terms:  # a table must have a row
        yield ",".join("0" * len(made.keys)), ["0*0"]
