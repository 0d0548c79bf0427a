"""Runs merged levels up from the leaves, with more and more atoms, until the information stays."""

import math
from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction
from typing import Any

import numpy as np

from verified.core.certificate import Certificate, certify
from verified.core.errors import NoProof
from verified.core.search import Search
from verified.methods.kesten_stigum import above_kesten_stigum
from verified.methods.measures import TINY, measure
from verified.models.types import Model, generators

from .fixed_point import close
from .merger import THRIFT, Merger
from .plan import Plan

FIRST_ORBITS = 4
GROWTH = 1.5  # of the number of atoms, from one run to the next
# Under a group this large a full run takes seconds, and far from a threshold a sketch will do.
SKETCHED_ORDER, SKETCH_ORBITS, SKETCH_WIDTH = 100, 5, 2
MAX_PAIRS = 10_000_000  # in one level; the check then takes up to a minute
MAX_ROWS = 850_000  # about 10 MB, once the tables are shortened
STEPWISE = 4  # from this many states, it pays to make every degree, one branch at a time
IGNORED, MOST_IGNORED = 0.1, 0.01  # branches ignored: as a share of the loss, and at most
# Below Kesten-Stigum information survives only by a jump, and a smaller one is out of reach.
LEAST_JUMP, LEAST_ABOVE = 5e-4, 1e-6
WARMING = 2  # levels that are thrown away, since the cells are still those of the last run
WINDOW = 6  # levels; it grows with the run, so that slow changes stand out from the jitter
SLOWER = 0.8  # a decay this much below the last mark shows that a bottleneck still lies ahead
JITTER = 0.05  # how much the decay varies between windows, as a share of the loss
CHEAP = 20_000  # sources in a level
SMALL = 100_000  # rows, below which time counts for more than the certificate's size
NEAR = 0.25  # the next run should lose less than this one by this share at least
STILL, NO_DECAY = 1 / 8, 1e-5  # a run has settled if it decays by this share of the loss, or this
LATELY, SETTLES = 3, 0.35  # a run is settling if so many last levels have this share of the decay
CLOSINGS = 4  # tries at an exact fixed point in one run
LESS_THRIFT = 4  # after each that fails
UNEXPLAINED = 4  # finer merges cannot make up for a decay of this many times their loss
COARSE = 0.02  # merges that lose more than this may have dropped a whole direction

FixedPoint = tuple[dict[str, Any], np.ndarray]


def short_below(value: float) -> Fraction:
    """Six digits, with room for the error of the floats."""
    return Fraction(f"{value * (1 - 6e-6):.5e}")


def _decay(before: float, after: float, levels: int) -> float:
    return math.log(max(before, TINY) / max(after, TINY)) / levels


@dataclass(frozen=True, eq=False)
class Window:
    """A few levels of a run."""

    decay: float  # the share of chi-square lost a level
    loss: float  # the share that the merges lost
    start: np.ndarray


class Descent:
    """The search for a fixed point of one level."""

    def __init__(self, model: Model, search: Search) -> None:
        self.model, self.search, self.group = model, search, model.symmetry(1)
        self.least = LEAST_ABOVE if model.side or above_kesten_stigum(model) else LEAST_JUMP
        self.atoms = np.eye(model.level.q)
        self.slowest = Window(math.inf, math.inf, self.atoms)  # in the last run
        self.hopeless = False
        self.orbits = self.rows = 0

    def sketch(self) -> FixedPoint | None:
        """One rough run, with few products and none of them wide, if full runs would be dear."""
        if len(self.group) < SKETCHED_ORDER:
            return None
        level = self.model.level
        merger = Merger(Plan(level, self.group, self.model.side, MOST_IGNORED), level, self.search)
        merger.wide, merger.thrift = SKETCH_WIDTH, 0.0
        merger.afford(SKETCH_ORBITS, MAX_PAIRS)
        return self._run(merger, closings=1)

    def runs(self) -> Iterator[FixedPoint | None]:
        """For more and more atoms, the `fixed-point` section with its atoms, if there is one."""
        level, orbits, merger = self.model.level, FIRST_ORBITS, None
        while True:
            tolerance = min(MOST_IGNORED, IGNORED * self.slowest.loss)
            plan = Plan(level, self.group, self.model.side, tolerance, level.q >= STEPWISE)
            if merger is None or merger.plan.products != plan.products:
                merger = Merger(plan, level, self.search)
            merger.afford(orbits, MAX_PAIRS)
            merger.thrift = THRIFT
            if merger.orbits <= self.orbits:
                return
            self.orbits = merger.orbits
            coarser, found = self.slowest, self._run(merger)
            if not found and self.slowest.decay > coarser.decay + coarser.loss:
                # It did worse with more atoms, so it began too late and slid past the bottleneck.
                self.atoms = np.eye(level.q)
                found = self._run(merger)
            yield found
            # Too few cells may miss a direction, and so seem hopeless without cause.
            if not found and self.hopeless and self.orbits * len(self.group) >= 3**level.q:
                return
            orbits = int(self.orbits * min(GROWTH, math.sqrt(MAX_ROWS / self.rows)))

    def _run(self, merger: Merger, closings: int = CLOSINGS) -> FixedPoint | None:
        plan, atoms = merger.plan, self.atoms
        value = mark = plan.chi_square(atoms)
        windows: list[Window] = []
        values: list[float] = []
        self.slowest, marked = Window(math.inf, merger.loss, atoms), math.inf
        failures = levels = wait = 0
        for _ in range(WARMING):
            merger.ascend(atoms)
        while failures < closings and value >= self.least:
            length, before, start = WINDOW + levels // WINDOW, value, atoms
            for _ in range(length):
                atoms, merges = merger.ascend(atoms)
                value, self.rows = plan.chi_square(atoms), merges.rows
                values.append(value)
                self.search.report(f"merging onto {merger.orbits} atoms: chi-square {value:.5g}")
            levels += length
            if levels == length and value >= self.least:
                continue  # the change of merger distorts the first window
            decay = _decay(before, value, length)
            windows.append(Window(decay, merger.loss, start))
            self.slowest = min(windows, key=lambda window: window.decay)
            # A cheap run may look further, for a second bottleneck.
            jitter = merger.loss * (1 if merges.sources < CHEAP else JITTER)
            if decay < SLOWER * marked:
                marked, mark = decay, value
            elif value < mark / 2 or decay > abs(self.slowest.decay) / SLOWER + jitter:
                break  # the bottleneck is behind
            # Far from a threshold a run settles within one window, as only its end shows.
            lately = _decay(values[-1 - LATELY], value, LATELY)
            left = lately if value >= self.least and lately < SETTLES * decay else decay
            if left < STILL * merger.loss + NO_DECAY and levels >= wait:
                if found := close(merger, atoms):
                    self.atoms = atoms
                    return found
                failures, wait = failures + 1, levels + levels // 3
                if self.rows < MAX_ROWS:
                    merger.thrift /= LESS_THRIFT  # short tables may have lost the fixed point
            if merges.sources > CHEAP and self.rows < SMALL and decay < NEAR * merger.loss:
                break  # finer merges will soon rise from here, which is quicker than waiting
        self._review(windows, faded=value < self.least and mark < UNEXPLAINED * LEAST_JUMP)
        return None

    def _review(self, windows: list[Window], faded: bool) -> None:
        """What a failed run says of the next. It `faded` if it met no bottleneck."""
        slowest = self.slowest
        self.hopeless = all(w.decay > UNEXPLAINED * w.loss for w in windows) or (
            faded and self.least == LEAST_JUMP and slowest.loss < UNEXPLAINED * LEAST_JUMP
        )
        # The next run starts just before the bottleneck, where it will soon rise if it can.
        for w in windows[: windows.index(slowest)] if windows else ():
            if w.loss > COARSE:
                break
            self.atoms = w.start


def prove_by_merge(model: Model, search: Search) -> Certificate:
    """A certificate that holds an experiment onto which one level of the tree merges back."""
    descent = Descent(model, search)
    if found := Descent(model, search).sketch() or next(filter(None, descent.runs()), None):
        section, atoms = found
        value = measure("chi-square", atoms, np.array(model.level.pi, float), descent.group)
        body = {
            "bound": short_below(value),
            "symmetry": generators(descent.group),
            "fixed-point": section,
        }
        return certify(model.mapping, "reconstruction", "merge", body)
    decay, loss = descent.slowest.decay, descent.slowest.loss
    if decay < NO_DECAY:
        raise NoProof("chi-square settles, but no exact fixed point was found near it")
    if descent.hopeless:
        outlook = "the model seems not to be reconstructible"
    else:
        outlook = "the merges that a certificate can hold lose too much to decide the model"
    raise NoProof(
        f"with {descent.orbits} atoms, chi-square still falls by {-100 * math.expm1(-decay):.3g}% "
        f"a level, of which merging explains about {100 * loss:.3g}%: {outlook}"
    )
