"""A survey from the leaves up: where it starts, and its phases so far."""

from typing import Any

import numpy as np

from verified.methods.measures import chi_squares
from verified.models.types import Level, Matrix, Permutation

from .grid import DENSITIES, Grid
from .lattice import Lattice, Survey
from .phase import EDGE, MAX_BITS, Outcome, Phase, Reading
from .scales import reach
from .splitter import Splitter
from .writer import SurveyWriter

START = "start"
START_STEPS = 500  # a lattice's steps across the columns of `leaves`; they are few, so it is fine


class Record:
    """Phases are kept as they are until `body`, since most searches that fail need no text.

    `reading` is the survey reached. It begins from the corners, unless `leaves` is given.
    """

    def __init__(
        self, level: Level, group: tuple[Permutation, ...], leaves: Matrix | None = None
    ) -> None:
        self.group = group if len(group) > 1 else (tuple(range(level.child_states)),)
        self.runs: list[tuple[Phase, Outcome]] = []
        self.depth = 0
        self.start = _split_leaves(np.array(leaves, float), self.group) if leaves else None
        if self.start:
            held = self.start.split(np.ones(len(self.start.images)))
        else:
            held = Survey(Lattice.with_step(self.group, 1), np.zeros(0, np.int64), np.zeros(0))
        self.leaves = held.on(np.union1d(held.keys, held.lattice.corners))
        uniform = np.full(level.child_states, 1 / level.child_states)
        self.reading = Reading(self.leaves, float(chi_squares(self.leaves.atoms, uniform).sum()))

    def add(self, phase: Phase, outcome: Outcome) -> None:
        if len(outcome.bounds) == 1:
            phase.tables = {k: t for k, t in phase.tables.items() if not k.startswith(EDGE)}
        phase.budget.written += phase.size()
        self.runs.append((phase, outcome))
        self.depth, self.reading = self.depth + len(outcome.bounds), outcome.last

    def body(self) -> dict[str, Any]:
        writer = SurveyWriter(self.group)
        below = START, self.leaves.keys
        writer.lattice_skeleton(START, self.leaves.lattice, self.leaves.keys)
        if self.start:
            rows = self.start.text(range(len(self.start.images)), self.leaves.keys)
            writer.table(START, "leaves", START, self.start.bits, rows)
        for number, (phase, outcome) in enumerate(self.runs, 1):
            below = phase.write(writer, f"-{number}", below, outcome)
        return ({"start": START} if self.start else {}) | writer.body()


def _split_leaves(leaves: np.ndarray, group: tuple[Permutation, ...]) -> Splitter:
    least = reach(leaves)
    lattice = Lattice.with_step(group, -np.log(least) / START_STEPS)
    grid = Grid(lattice, np.full(len(leaves), 1 / len(leaves)), least)
    grid.density = DENSITIES[-1]
    return Splitter(leaves.T, grid, MAX_BITS)
