"""A bound at a finite depth: tightens whichever of its two ends pays better."""

import math
from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from verified.core.certificate import Certificate, checked, render
from verified.core.errors import NoProof, OutOfTime, Stopped
from verified.core.search import Search
from verified.models import Field, Model, load_model
from verified.workflows.request import Request, annotated

# The gap that is aimed at, as a share of the upper end. A chance of guessing right is never small.
GAP, GUESS_GAP = 0.01, 0.0005
FINER, CHEAP = 0.1, 0.3  # a tenth of that gap, if it takes under this many counted seconds
EFFORT = 40.0  # counted seconds, unless a time limit says how long the user will wait
GROWTH = 3  # a step costs about this many times the last
FUTILE = 0.01  # an end rests once two steps running have each closed less of the gap than this


class End:
    """The best of a method's ever tighter bounds."""

    def __init__(self, title: str, steps: Iterator[tuple[dict[str, Any], Fraction]]) -> None:
        self.title, self.steps = title, steps
        self.section: dict[str, Any] = {}
        self.value: Fraction | None = None
        self.gains = [math.inf, math.inf]
        self.cost = 0.0  # of the last step
        self.finished = False

    def step(self, search: Search, sign: int) -> None:
        """`sign` is 1 if a larger value is better, else -1."""
        search.turn_to(self.title)
        before = search.spent
        try:
            section, value = next(self.steps)
        except (StopIteration, NoProof, MemoryError) as error:
            if self.value is None or isinstance(error, Stopped):
                raise
            self.finished = True
            return
        self.cost = search.spent - before
        if self.value is not None:
            self.gains.append(max(0.0, float(sign * (value - self.value))))
        if self.value is None or sign * value > sign * self.value:
            self.section, self.value = section, value

    @property
    def promise(self) -> float:
        return max(self.gains[-1], self.gains[-2] / 2 / GROWTH) / (self.cost + CHEAP / 10)


def prove_bound(request: Request, search: Search) -> Certificate:
    """When the time runs out, the best bound so far."""
    search.best = None
    try:
        return search.run(_tighten, request)
    except OutOfTime:
        if search.best is None:
            raise
        return search.run_here(lambda _: checked(search.best))


def _tighten(request: Request, search: Search) -> Certificate:
    from verified.methods.merge import bound as merges
    from verified.methods.survey import bound as surveys

    def upper_once(*arguments: Any) -> Iterator[Any]:
        yield surveys.upper_sections(*arguments)

    def lower_once(*arguments: Any) -> Iterator[Any]:
        yield merges.lower_section(*arguments, float(upper.value))

    upper_bounds = getattr(surveys, "upper_bounds", upper_once)
    lower_bounds = getattr(merges, "lower_bounds", lower_once)

    model, depth, measure = load_model(request.model, "bound"), request.depth, request.measure
    assert depth is not None
    weakest: Model | Field = model.damped() if isinstance(model, Model) else model
    upper = End("upper bound by survey", upper_bounds(model, depth, measure, search))
    lower = End("lower bound by merge", lower_bounds(weakest, depth, measure, search))
    signs = {upper: -1, lower: 1}

    def written() -> bytes:
        signal = {"signal": model.signal} if model.signal < 1 else {}
        body = {"depth": depth, "measure": measure, **upper.section}
        body["lower"] = signal | lower.section
        return render(annotated(model).mapping, "bound", "survey", body)

    start, limited = search.spent, search.time_limit is not None
    for end, sign in signs.items():
        end.step(search, sign)
    while True:
        assert upper.value is not None and lower.value is not None
        gap, spent = float(upper.value - lower.value), search.spent - start
        aim = float(upper.value) * (GUESS_GAP if measure == "guess" else GAP)
        effort = CHEAP if gap <= aim else math.inf if limited else EFFORT
        ends = [
            end
            for end in signs
            if not end.finished
            and max(end.gains[-2:]) > FUTILE * gap
            and spent + GROWTH * end.cost < effort
        ]
        if gap <= FINER * aim or not ends:
            return checked(written())
        if limited:
            search.offer(written())
        end = max(ends, key=lambda end: (end.promise, -end.cost))
        end.step(search, signs[end])
