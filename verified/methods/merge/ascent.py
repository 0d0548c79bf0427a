"""Merges each level in turn from the bottom up, for a lower bound at a finite depth."""

import math
from dataclasses import dataclass, field
from decimal import localcontext
from fractions import Fraction
from itertools import groupby, pairwise
from typing import Any

import numpy as np

from verified.core.search import Search
from verified.models import Field, Model
from verified.models.types import Level, generators

from .merger import Merger
from .plan import Plan
from .tables import Merges

MAX_PAIRS = 3_000_000  # in one level
MAX_COST = 300_000  # about the rows of the whole section, which this keeps near 4 MB
IGNORED = 0.1  # the share of the branches that all the levels may ignore, times the atoms kept
VANISHED = 1e-18  # below this, floats cannot hold chi-square to six digits
SPARE_BITS = 56  # so that what rounding loses in all the tables is nothing to six digits
NUDGE = 1e-14  # well above the rounding error of a level
DRIFT = 1e-6  # the error that nudges may cause, as a share of the information


def _spread(levels: list[Level]) -> float:
    """In bits, the most by which the levels can multiply an error: the number of leaves."""
    children = (float(v.degree.mean) * max(f.children for f in v.factors) for v in levels)
    return sum(math.log2(max(1.0, count)) for count in children)


class Replay:
    """Keeps the floats on the path that the checker's exact arithmetic will take.

    Once its merges are fixed a level can be unstable: at degree d it may multiply an error by
    sqrt(d). So a nudged copy of the atoms goes through the same merges. Whenever it strays, the
    levels so far are done again with many digits, and the search goes on from what they give.
    """

    def __init__(self, start: np.ndarray, levels: list[Level]) -> None:
        self._precise, self._nudged = start, start.astype(float)
        self._digits = math.ceil((_spread(levels) + 2 * SPARE_BITS) * math.log10(2))
        self._behind: list[Merges] = []
        self._rng = np.random.default_rng(0)

    def corrected(self, atoms: np.ndarray, merges: Merges) -> np.ndarray:
        self._behind.append(merges)
        nudged = merges.apply(self._nudged)
        self._nudged = nudged * (1 + NUDGE * self._rng.standard_normal(nudged.shape))
        pi = merges.plan.pi
        strayed = ((nudged - atoms) ** 2 @ pi / (atoms @ pi + VANISHED**2)).sum()
        if strayed < DRIFT**2 * merges.plan.chi_square(atoms):
            return atoms
        with localcontext(prec=self._digits):
            for plan, run in groupby(self._behind, key=lambda merges: merges.plan):
                precise = plan.in_decimals()
                if isinstance(self._precise.flat[0], Fraction):
                    self._precise = precise.array(self._precise)
                for behind in run:
                    self._precise = precise.run(self._precise, behind.merge)
        self._behind, self._nudged = [], self._precise.astype(float)
        return self._nudged


@dataclass
class Ascent:
    """Starts from the leaves, or, if they are `hidden`, from no information at any height."""

    model: Model | Field
    levels: list[Level]  # from the bottom
    hidden: bool
    merges: list[Merges] = field(default_factory=list)
    loss: float = 0.0  # the shares of information that the levels lost, added up
    cost: int = 0

    def climb(self, orbits: int, search: Search) -> np.ndarray | None:
        """The atoms at the root, unless they say next to nothing or cost too much."""
        model, levels = self.model, self.levels
        start = np.array(model.leaves or np.eye(levels[0].child_states, dtype=int).tolist()).T
        start = np.array([start.sum(axis=0)] if self.hidden else start, object) * Fraction(1)
        atoms, replay, values = start.astype(float), Replay(start, levels), []
        self.group, held, settled = model.symmetry(len(levels)), None, False
        for level, above in pairwise([*levels, None]):
            assert level is not None
            above = None if settled else above
            if held != (level, above):
                held = level, above
                plan = Plan(level, self.group, model.side, IGNORED / orbits / len(levels))
                merger = Merger(plan, above, search, once=True)
                merger.afford(orbits, MAX_PAIRS)
            atoms, merges = merger.ascend(atoms)
            atoms = replay.corrected(atoms, merges)
            self.merges.append(merges)
            self.loss += merger.loss
            self.cost += max(merges.rows, merges.sources // 4)
            values.append(plan.chi_square(atoms))
            search.report(f"lower bound, {orbits} atoms, level {len(values)}: {values[-1]:.5g}")
            if values[-1] < VANISHED or self.cost > MAX_COST:
                return None
            if above is None:
                break
            # From hidden leaves information only grows, so a level may be the last once it stalls.
            rise = values[-1] / values[len(values) * 3 // 4 - 1] - 1
            settled = self.hidden and len(values) > 4 and rise < merger.loss + DRIFT
        return atoms

    def stated(self, value: float) -> dict[str, Any]:
        """The keys of `lower` that prove a measure of about this value."""
        levels = self.levels[: len(self.merges)]
        rarest = min(levels[-1].pi)
        return {
            "from": "hidden" if self.hidden else "levels",
            "symmetry": generators(self.group),
            "bits": SPARE_BITS + math.ceil(_spread(levels) - math.log2(value) - math.log2(rarest)),
            "levels": [merges.stated() for merges in self.merges],
        }
