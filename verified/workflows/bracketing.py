"""Narrows the gap, in one parameter, between proofs of non-reconstruction and of reconstruction."""

import math
import os
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from pathlib import Path
from typing import Any

from verified.core.certificate import Certificate
from verified.core.errors import BadInput, NoProof, OutOfTime
from verified.core.search import Search
from verified.methods.estimation import seems_reconstructible
from verified.models import Model, Source, load_model, read_mapping, values, with_value
from verified.models.coupling import COUPLINGS
from verified.models.document import scalar, shown
from verified.workflows.proving import prove

FORGETS, REMEMBERS = "non-reconstruction", "reconstruction"
NARROWEST = Fraction(1, 10**9)
STAGE = 5  # each stage aims at a bracket this many times narrower than the last
RETREATS = 3


@dataclass(frozen=True)
class Side:
    value: Fraction
    certificate: Certificate


@dataclass(frozen=True)
class Bracket:
    """The best pair so far. A side that has not been proved yet is None."""

    key: str
    monotone: bool  # whether one threshold is proved to lie between the two values
    goal: Fraction
    non_reconstruction: Side | None = None
    reconstruction: Side | None = None
    stopped: str | None = None  # why the goal was not reached

    @property
    def width(self) -> Fraction | None:
        if self.non_reconstruction is None or self.reconstruction is None:
            return None
        return abs(self.reconstruction.value - self.non_reconstruction.value)

    @property
    def reached(self) -> bool:
        return self.width is not None and self.width <= self.goal

    @property
    def points(self) -> str:
        sides = ((FORGETS, self.non_reconstruction), (REMEMBERS, self.reconstruction))
        proved = [f"{claim} at {self.key} = {shown(side.value)}" for claim, side in sides if side]
        return ", ".join(proved) or "neither side is proved"

    @property
    def conclusion(self) -> str:
        if self.non_reconstruction is None or self.reconstruction is None:
            return f"There is no bracket: {self.points}."
        if not self.monotone:
            return (
                f"Proved at two points: {self.points}. Monotonicity in {self.key} is not proved, "
                "so nothing is claimed of other values."
            )
        low, high = sorted((self.non_reconstruction.value, self.reconstruction.value))
        if self.key == "degree" and self.width == 1:
            return f"Reconstruction holds exactly when the degree is at least {high}."
        return f"The threshold in {self.key} lies in [{shown(low)}, {shown(high)}]."


def threshold(
    model: Source,
    vary: str,
    between: tuple[Any, Any],
    width: Any = None,
    directory: str | os.PathLike[str] | None = None,
    search: Search | None = None,
    watch: Callable[[Bracket], None] | None = None,
) -> Bracket:
    """The narrowest bracket found; `reached` says whether it is as narrow as asked.

    Each better certificate is saved at once in `directory`, and then `watch` sees the bracket.
    The width is by default 1 for the degree, and otherwise a hundredth of the interval.
    """
    narrowing = _Narrowing(model, vary, between, width, search or Search(), watch)
    if directory is not None:
        narrowing.directory = Path(directory)
        try:
            narrowing.directory.mkdir(parents=True, exist_ok=True)
        except OSError as error:
            raise BadInput(f"cannot make the folder {directory}: {error.strerror}") from None
    try:
        narrowing.run()
    except OutOfTime as error:
        narrowing.failure = str(error)
    bracket = narrowing.bracket
    return bracket if bracket.reached else replace(bracket, stopped=narrowing.failure)


def _monotone(key: str, one: Model, other: Model) -> bool:
    """Whether, all along the interval, the weaker model is a merge of the stronger."""
    if key in COUPLINGS and one.lam is not None and other.lam is not None:
        return one.lam * other.lam >= 0
    return key == "degree"


def _shortest(low: Fraction, high: Fraction) -> Fraction:
    """The shortest decimal in an interval; of several, the most central."""
    low, high, unit = min(low, high), max(low, high), Fraction(1)
    while math.ceil(low / unit) > math.floor(high / unit):
        unit /= 10
    return round((low + high) / 2 / unit) * unit


class _Narrowing:
    def __init__(
        self,
        source: Source,
        vary: str,
        between: tuple[Any, Any],
        width: Any,
        search: Search,
        watch: Callable[[Bracket], None] | None,
    ) -> None:
        self.given, self.key = read_mapping(source), str(scalar(vary))
        self.search, self.watch = search, watch
        self.directory: Path | None = None
        self.failure = "no proof was tried"
        if len(between) != 2:
            raise BadInput("the interval needs two ends")
        self.ends = sorted(values.number(scalar(end), "an end of the interval") for end in between)
        self.whole = self.key == "degree"
        if self.key in ("q", "k", "family"):
            raise BadInput(f"{self.key} cannot vary: choose a rational parameter or the degree")
        if self.whole and isinstance(self.given.get("degree"), dict | str):
            raise BadInput(
                "varying the degree would replace this degree law by a regular tree: "
                "leave the degree out, or vary 'poisson' for the mean of a Poisson law"
            )
        if self.ends[0] == self.ends[1]:
            raise BadInput("the two ends of the interval must differ")
        if width is None:
            width = 1 if self.whole else (self.ends[1] - self.ends[0]) / 100
        goal = values.number(scalar(width), "the width")
        if goal < (1 if self.whole else NARROWEST):
            raise BadInput(f"the width must be at least {1 if self.whole else '1e-9'}")
        goal = Fraction(math.floor(goal)) if self.whole else goal
        self.bracket = Bracket(self.key, _monotone(self.key, *map(self.model, self.ends)), goal)

    def model(self, value: Fraction) -> Model:
        model = load_model(with_value(self.given, self.key, value))
        if not isinstance(model, Model):
            raise BadInput("a random field has only bounds at a finite depth, so no threshold")
        return model

    def proves(self, claim: str, value: Fraction) -> bool:
        self.search.report(self.bracket.points)
        try:
            certificate = prove(with_value(self.given, self.key, value), claim, search=self.search)
        except NoProof as error:
            self.failure = f"at {self.key} = {shown(value)}, {error}"
            if isinstance(error, OutOfTime):
                raise OutOfTime(self.failure) from None
            return False
        if self.directory is not None:
            certificate.save(self.directory / f"{claim}.yaml")
        side: dict[str, Any] = {claim.replace("-", "_"): Side(value, certificate)}
        self.bracket = replace(self.bracket, **side)
        if self.watch:
            self.watch(self.bracket)
        return True

    def middle(self, one: Fraction, other: Fraction) -> Fraction:
        if self.whole:
            return Fraction((one + other) // 2)
        return _shortest(one + (other - one) * 2 / 5, one + (other - one) * 3 / 5)

    def run(self) -> None:
        """Reconstruction is the cheaper side to fail on, so it leads and the other follows."""
        far, near = sorted(self.ends, key=self.strength)
        if not self.proves(REMEMBERS, near):
            return
        if seems_reconstructible(self.model(far)) and self.proves(REMEMBERS, far):
            self.failure = "reconstruction holds at both ends of the interval"
            return
        if not self.proves(FORGETS, far):
            return
        # `far` forgets and `near` remembers. At `doubt`, reconstruction is not proved.
        goal, doubt, toward = self.bracket.goal, far, 1 if far > near else -1
        stages = [goal * STAGE**k for k in range(20) if goal * STAGE**k * 2 < abs(near - far)]
        aims = [(aim, aim / 4) for aim in reversed(stages or [goal])] + [(goal, goal / 20)]
        failed = None
        for aim, resolution in aims:
            while abs(near - doubt) > max(resolution, self.whole) and not self.bracket.reached:
                value = self.middle(near, doubt)
                near, doubt = (value, doubt) if self.proves(REMEMBERS, value) else (near, value)
            if abs(near - far) <= aim:
                continue
            slack = 0 if self.whole else aim / 50
            value = _shortest(near + toward * aim, near + toward * (aim - slack))
            if failed is not None and (value - failed) * toward <= 0:
                continue  # it is no easier than a value that has failed
            if self.proves(FORGETS, value):
                far = value
            else:
                failed = value
                if aim > goal:
                    break
        for _ in range(RETREATS):
            if self.bracket.reached or failed is None or abs(far - failed) <= self.whole:
                return
            value = self.middle(far, failed)
            far, failed = (value, failed) if self.proves(FORGETS, value) else (far, value)

    def strength(self, value: Fraction) -> tuple[bool, Fraction]:
        """Orders the two ends: by the estimate where need be, then by one edge's chi-square."""
        model = self.model(value)
        level, pi = model.level, model.level.pi
        edge = sum(
            f.probability * pi[a] * (x - pi[b]) ** 2 / pi[b]
            for f in level.factors
            for a, row in enumerate(f.matrix)
            for b, x in enumerate(row)
        )
        return not self.bracket.monotone and seems_reconstructible(model), level.degree.mean * edge
