"""Runs merged levels up from the leaves, with more and more atoms, until the information stays."""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

import numpy as np

from verified.core.certificate import Certificate, certify
from verified.core.errors import NoProof
from verified.core.search import Search
from verified.methods.kesten_stigum import above_kesten_stigum
from verified.models.types import Model, generators

from .merger import Merger
from .plan import Plan

FIRST_ORBITS = 8
GROWTH = 1.5
MAX_ORBITS = 700
MAX_PAIRS = 1_200_000
MAX_WORK = 150_000_000  # sources merged in all; about a minute
LEVEL_WORK = 2_000
COARSE = 0.02  # merges that lose more than this may have dropped a whole direction
# Below Kesten-Stigum information survives only by a jump, and a smaller one is out of reach.
LEAST_JUMP = 5e-4
LEAST_ABOVE = 1e-6


def short_below(value: float) -> Fraction:
    """Six digits, with room for the error of the floats."""
    return Fraction(f"{value * (1 - 6e-6):.5e}")


class Descent:
    """The search for a fixed point of one level."""

    def __init__(self, model: Model, search: Search, work: int = MAX_WORK) -> None:
        self.level, self.search, self.work = model.level, search, work
        self.least = LEAST_ABOVE if above_kesten_stigum(model) else LEAST_JUMP
        self.atoms = np.eye(model.level.q)
        self.hopeless = False
        self.decay = math.inf  # the least share of chi-square lost a level, with the last merger
        self.loss = math.inf  # the share that its merges lost
        self.orbits = 0

    def fixed_points(self) -> Iterator[tuple[dict[str, Any], np.ndarray]]:
        """Each `fixed-point` section with its atoms, with more atoms each time."""
        orbits, merger = FIRST_ORBITS, None
        while self.work > 0:
            plan = Plan(self.level, self.level.group, min(0.01, self.loss / 10))
            most = min(MAX_ORBITS, plan.most_orbits(MAX_PAIRS))
            if self.orbits >= most:
                return
            if merger is None or merger.plan.chain != plan.chain:
                merger = Merger(plan, orbits, edges=True)
            self.orbits = merger.orbits = merger.last_orbits = min(orbits, most)
            if found := self._run(merger):
                yield found
            elif self.hopeless and self.orbits * len(plan.group) >= 3**self.level.q:
                return
            orbits = math.ceil(GROWTH * orbits)

    def _run(self, merger: Merger) -> tuple[dict[str, Any], np.ndarray] | None:
        from .closing import close

        plan, atoms = merger.plan, self.atoms
        value = mark = plan.chi_square(atoms)
        history: list[tuple[float, float, np.ndarray]] = []
        self.decay = marked = math.inf
        failures = levels = wait = 0
        while self.work > 0 and failures < 4 and value >= self.least:
            # Slow changes need long windows, to stand out from the jitter of the merges.
            window, before, start = 6 + levels // 6, value, atoms
            for _ in range(window):
                atoms, merges = merger.ascend(atoms)
                value = plan.chi_square(atoms)
                self.work -= merges.size + LEVEL_WORK
                self.search.report(f"merging onto {merger.orbits} atoms: chi-square {value:.5g}")
            levels += window
            decay, loss = math.log(before / max(value, 1e-300)) / window, merger.loss + plan.ignored
            if levels == window and value >= self.least:
                continue  # the change of merger distorts the first window
            history.append((decay, loss, start))
            if decay < self.decay:
                self.decay, self.loss = decay, loss
            if decay < 0.8 * marked:
                marked, mark = decay, value
            elif value < mark / 2 or decay > 2 * abs(self.decay) + loss:
                break
            if decay < loss / 6 + 1e-5 and levels >= wait:
                self.work -= 20 * (merges.size + LEVEL_WORK)
                if found := close(self.level, merger, atoms):
                    self.atoms = atoms
                    return found
                failures, wait = failures + 1, levels * 4 // 3
        # Finer merges cannot make up for a decay far above their loss, or one with no bottleneck.
        faded = value < self.least == LEAST_JUMP and self.loss < 3 * LEAST_JUMP
        self.hopeless = all(decay > 4 * loss for decay, loss, _ in history) or (
            faded and mark < 4 * LEAST_JUMP
        )
        # The next run may skip the levels at which even exact merges would have lost ground.
        for decay, loss, start in history:
            if decay < self.decay + max(loss, self.loss) or loss > COARSE:
                break
            self.atoms = start
        return None


def prove_by_merge(model: Model, search: Search) -> Certificate:
    descent = Descent(model, search)
    for section, atoms in descent.fixed_points():
        value = Plan(model.level, model.level.group, 1.0).chi_square(atoms)
        search.report(f"checking a fixed point with chi-square {value:.5g}")
        body = {
            "bound": short_below(value),
            "symmetry": generators(model.level.group),
            "fixed-point": section,
        }
        return certify(model.mapping, "reconstruction", "merge", body)
    if descent.decay < 1e-5:
        raise NoProof("chi-square settles, but no exact fixed point was found near it")
    if descent.hopeless:
        outlook = "the model seems not to be reconstructible"
    else:
        outlook = "the merges that can be afforded lose too much to decide the model"
    share = -math.expm1(-descent.decay)
    raise NoProof(
        f"with {descent.orbits} atoms, chi-square still falls by {100 * share:.3g}% a level, "
        f"of which merging explains about {100 * descent.loss:.3g}%: {outlook}"
    )
