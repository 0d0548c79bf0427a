"""Keeps the phases of a search on lattices, and hands them to the writer."""

from typing import Any

from verified.models.types import Permutation

from .lattice import Survey
from .phase import EDGE, Outcome, Phase
from .writer import SurveyWriter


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
        below = "leaves", self.leaves.keys
        writer.lattice_skeleton("leaves", self.leaves.lattice, self.leaves.keys)
        for number, (phase, outcome) in enumerate(self.runs, 1):
            below = phase.write(writer, f"-{number}", below, outcome)
        return writer.body()
