"""Makes the survey of one branch from that of the root below."""

from typing import TYPE_CHECKING, Any

import numpy as np

from verified.methods.levels import BRANCH
from verified.models.types import Factor

from .lattice import Survey

if TYPE_CHECKING:
    from .phase import Phase

BELOW = "below"  # a table's name for the skeleton of the root below


class Edge:
    """One factor of a phase. `weight` is how much of the root's mass depends on it."""

    def __init__(self, phase: "Phase", factor: Factor, weight: float) -> None:
        self.phase, self.children, self.weight = phase, factor.children, weight
        self.matrix = np.array(factor.matrix, float)

    def __call__(self, name: str, below: Survey) -> Survey:
        """The names of the tables that this makes all begin with `name`."""
        operands = [below] * self.children
        return self.phase.split(name, BELOW, BRANCH, operands, self.matrix, self.weight)

    def stated(self, name: str, tag: str) -> Any:
        """The entry of the phase's `edges`. In the certificate, a table's name ends in `tag`."""
        return name + tag
