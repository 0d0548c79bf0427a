"""Narrows the gap, in one parameter, between proofs of non-reconstruction and of reconstruction."""

import math
import os
from collections.abc import Callable
from contextlib import closing
from dataclasses import replace
from fractions import Fraction
from typing import Any

from verified.core.errors import BadInput, NoProof
from verified.core.files import make_folder
from verified.core.search import Search
from verified.models import Source, read_mapping, values
from verified.models.document import scalar

from .axis import Axis
from .bracket import Bracket, Side
from .folder import bracket_of, path_in, stored_sides
from .narrowing import narrow

__all__ = ["Bracket", "Side", "bracket_of", "path_in", "threshold"]

NARROWEST = Fraction(1, 10**9)
DEFAULT_SHARE = Fraction(1, 100)  # of the interval
INSET = Fraction(1, 10**4)  # of the interval, for an end at which there is no model


def threshold(
    model: Source,
    vary: str,
    between: tuple[Any, Any],
    width: Any = None,
    directory: str | os.PathLike[str] | None = None,
    search: Search | None = None,
    watch: Callable[[Bracket], None] | None = None,
    time_limit: float | None = None,
) -> Bracket:
    """The narrowest bracket found; `reached` says whether it is as narrow as asked.

    It resumes from `directory`. Each better certificate is saved there at once, and then `watch`
    sees the bracket. The width is by default 1 for a whole number, else 1/100 of the interval.
    """
    axis = _axis(model, vary)
    ends, goal = _interval(axis, between, width)
    with closing(search or Search(time_limit)) as search:
        stored = [] if directory is None else stored_sides(directory, axis, ends, search)
        if directory is not None:
            make_folder(directory)
        bracket = axis.bracket(goal, stored)

        def accept(side: Side) -> None:
            nonlocal bracket
            if directory is not None:
                side.certificate.save(path_in(directory, side.certificate.claim))
            bracket = axis.bracket(goal, bracket.with_side(side).sides.values())
            if watch:
                watch(bracket)

        if stored and watch:
            watch(bracket)
        search.watch = accept
        try:
            if not bracket.reached:
                search.run(narrow, axis, ends, goal, {c: s.value for c, s in bracket.sides.items()})
        except NoProof as error:
            return bracket if bracket.reached else replace(bracket, stopped=str(error))
        finally:
            search.watch = None
    return bracket


def _axis(model: Source, vary: str) -> Axis:
    axis = Axis(read_mapping(model), str(scalar(vary)).replace("degree.poisson", "poisson"))
    if axis.key == "family":
        raise BadInput("the family cannot vary: choose one of the model's numbers")
    if axis.key == "degree" and isinstance(axis.given.get("degree"), dict | str):
        raise BadInput(
            "varying the degree would replace this degree law by a regular tree: "
            "leave the degree out, or vary 'poisson' for the mean of a Poisson law"
        )
    return axis


def _interval(axis: Axis, between: tuple[Any, Any], width: Any) -> tuple[list[Fraction], Fraction]:
    """The two ends in order, and the width to reach."""
    if len(between) != 2:
        raise BadInput("the interval needs two ends")
    low, high = sorted(values.number(scalar(end), "an end of the interval") for end in between)
    if low == high:
        raise BadInput("the two ends of the interval must differ")
    if width is None:
        width = 1 if axis.whole else max((high - low) * DEFAULT_SHARE, NARROWEST)
    goal = values.number(scalar(width), "the width")
    if goal < (1 if axis.whole else NARROWEST):
        raise BadInput(f"the width must be at least {1 if axis.whole else '1e-9'}")
    inset = Fraction(1) if axis.whole else (high - low) * INSET
    ends = [_usable(axis, low, inset), _usable(axis, high, -inset)]
    return ends, Fraction(math.floor(goal)) if axis.whole else goal


def _usable(axis: Axis, end: Fraction, inset: Fraction) -> Fraction:
    """An end such as a chance of 0 may be only a limit of models. A value just inside serves."""
    try:
        axis.model(end)
        return end
    except BadInput as error:
        try:
            axis.model(end + inset)
        except BadInput:
            raise error from None
    return end + inset
