"""A bound at a finite depth: tightens whichever of its two ends pays better."""

import math
from collections.abc import Callable, Iterator
from contextlib import closing
from fractions import Fraction
from functools import partial
from typing import Any

from verified.core.certificate import Certificate, checked, render
from verified.core.errors import NoProof, OutOfEffort, OutOfTime
from verified.core.search import Search
from verified.core.tasks import Task
from verified.models import Model, load_model
from verified.workflows.request import Request, annotated

GAP = 0.01  # the gap that is aimed at, as a share of the upper end
GUESS_GAP = 0.001  # and as it stands for a chance of guessing right, which is never small
FINER = 0.1  # this share of that gap is aimed at, while the work is cheap
FUTILE = 0.01  # an end rests once two steps running have each closed less of the gap than this
# In seconds of counted work.
LEAST_TURN, CHEAP = 0.05, 0.3
EFFORT = 40.0  # unless a time limit says how long the user will wait

Steps = Callable[[Search], Iterator[tuple[dict[str, Any], Fraction]]]


class End(Task):
    """Follows a method's ever tighter bounds, and pauses after each."""

    def __init__(self, title: str, steps: Steps, search: Search) -> None:
        super().__init__(title, partial(self._follow, steps), search)
        self.section: dict[str, Any] = {}
        self.value = Fraction(0)
        self.gains = [math.inf, math.inf]

    def _follow(self, steps: Steps, search: Search) -> None:
        for section, value in steps(search):
            if self.section:
                self.gains.append(float(abs(value - self.value)))
            self.section, self.value, self.effort = section, value, self.spent
            self.pause()

    def promise(self, gap: float) -> float:
        """What it may gain for each second. The next step costs about as much as all before it."""
        return min(gap, max(self.gains[-1], self.gains[-2] / 4)) / (self.effort + LEAST_TURN)


def prove_bound(request: Request, search: Search) -> Certificate:
    """When the time or the effort runs out, the best bound so far."""
    search.best = None
    try:
        return search.run(_tighten, request)
    except (OutOfTime, OutOfEffort):
        if search.best is None:
            raise
        return search.run_here(lambda _: checked(search.best))


def _tighten(request: Request, search: Search) -> Certificate:
    from verified.methods.merge.bound import lower_bounds
    from verified.methods.survey.bound import upper_bounds

    model, depth, measure = load_model(request.model, "bound"), request.depth, request.measure
    assert depth is not None
    weakest = model.damped() if isinstance(model, Model) else model
    upper = End("upper bound by survey", partial(upper_bounds, model, depth, measure), search)
    lower = End("lower bound by merge", partial(lower_bounds, weakest, depth, measure), search)

    def written() -> bytes:
        signal = {"signal": model.signal} if model.signal < 1 else {}
        body = {"depth": depth, "measure": measure, **upper.section}
        body["lower"] = signal | lower.section
        return render(annotated(model).mapping, "bound", "survey", body)

    with closing(upper), closing(lower):
        for end in (upper, lower):
            end.advance(math.inf, [])
            if end.failed:
                raise NoProof(f"{end.title}: {end.status}")
        limited, offered = min(search.seconds_left, search.effort) < math.inf, None
        while turn := _next_turn(upper, lower, measure, math.inf if limited else EFFORT):
            if limited and offered != (offered := (upper.value, lower.value)):
                search.offer(written())
            turn[0].advance(turn[1], [])
    search.title = ""  # the check is of both ends
    return checked(written())


def _next_turn(upper: End, lower: End, measure: str, most: float) -> tuple[End, float] | None:
    """The end to work on and its new effort, unless the bound is as good as it need or can be."""
    gap = float(upper.value - lower.value)
    aim = GUESS_GAP if measure == "guess" else GAP * float(upper.value)
    left = (CHEAP if gap <= aim else most) - upper.effort - lower.effort
    ends = [end for end in (upper, lower) if not end.ended and max(end.gains[-2:]) > FUTILE * gap]
    if gap <= FINER * aim or left < LEAST_TURN or not ends:
        return None
    end = max(ends, key=lambda end: end.promise(gap))
    return end, end.effort + min(left, max(end.effort, LEAST_TURN))
