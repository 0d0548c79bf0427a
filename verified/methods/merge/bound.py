"""The lower end of a bound at a finite depth: the ways to reach one, and which to press on with."""

import math
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import partial
from typing import Any

import numpy as np

from verified.core.search import Search
from verified.methods.measures import MEASURES, measure
from verified.models import Field, Model
from verified.models.types import Level, generators

from . import MAX_STATES
from .ascent import MAX_COST, Ascent
from .descent import Descent, short_below

MAX_LEVELS = 1000
DEEP = 30  # past this depth, a bound for every depth may be as good as one for this depth
FIRST_ORBITS = 6
CLOSE = 2e-4  # a try that gains less than this share over the one before is the last

Bound = tuple[dict[str, Any], Fraction]


@dataclass(frozen=True)
class Try:
    value: float
    section: Callable[[], dict[str, Any]] = dict
    exact: bool = False  # it lost next to nothing, so no other way can do better


def lower_bounds(model: Model | Field, depth: int, name: str, search: Search) -> Iterator[Bound]:
    """The `lower` section of a bound and its value: first the trivial one, then better ones."""
    runs = model.levels(depth)
    best = Fraction(MEASURES[name].trivial(runs[-1][0].pi))
    yield {"bound": best, "from": "nothing"}, best
    for found in _tries(model, depth, name, search):
        if (value := short_below(found.value)) > best:
            best = value
            yield {"bound": best, **found.section()}, best
        if found.exact:
            return


def _tries(model: Model | Field, depth: int, name: str, search: Search) -> Iterator[Try]:
    runs = model.levels(min(depth, MAX_LEVELS) if isinstance(model, Model) else depth)
    levels, ways = [level for level, count in runs for _ in range(count)], []
    if isinstance(model, Model) and name == "chi-square" and 2 < depth <= MAX_LEVELS:
        yield from _by_moments(model, depth, search)
    if max(level.q for level in levels) > MAX_STATES:
        return
    blind = model.leaves is not None and len(set(model.leaves)) == 1
    if isinstance(model, Model) and model.side and (depth > DEEP or blind):
        ways.append(_by_levels(model, levels, True, name, search))
    if isinstance(model, Model) and not model.leaves and depth > DEEP:
        ways.append(_by_fixed_points(model, name, search))
    if depth <= MAX_LEVELS and not (blind and ways):
        ways.append(_by_levels(model, levels, False, name, search))
    yield from _most_hopeful(ways)


def _most_hopeful(ways: list[Iterator[Try]]) -> Iterator[Try]:
    """Presses on with the way that would lead if it gained as much again as it last did."""
    hope, best = dict.fromkeys(ways, math.inf), 0.0
    last: dict[Iterator[Try], float] = {}
    while hope and hope[way := max(hope, key=hope.__getitem__)] >= best:
        found = next(way, None)
        if found is None:
            del hope[way]
            continue
        yield found
        best = max(best, found.value)
        if way in last:
            gain = found.value / last[way] if last[way] else math.inf
            hope[way] = max(last[way], found.value * max(1, gain)) if found.value else best
        last[way] = found.value


def _by_moments(model: Model, depth: int, search: Search) -> Iterator[Try]:
    if model.side or model.leaves or not model.level.edges or len(model.level.factors) > 1:
        return
    from verified.methods.moments.bound import ascents

    last = 0.0
    for value, section in ascents(model.level, depth, search):
        yield Try(value, section.copy, abs(value - last) < 10 * CLOSE * value)
        last = value


def _by_fixed_points(model: Model, name: str, search: Search) -> Iterator[Try]:
    """Bounds that hold at every depth, if the model remembers."""
    descent, pi, last = Descent(model, search), np.array(model.level.pi, float), 0.0
    keys = {"from": "fixed-point", "symmetry": generators(descent.group)}
    for found in descent.runs():
        value = measure(name, found[1], pi, descent.group) if found else 0.0
        yield Try(value, partial(dict, keys | {"fixed-point": found and found[0]}))
        if abs(value - last) < CLOSE * value or 2 * descent.rows > MAX_COST:
            return
        last = value


def _by_levels(
    model: Model | Field, levels: list[Level], hidden: bool, name: str, search: Search
) -> Iterator[Try]:
    """More and more atoms, until the bound stops rising or costs too much."""
    orbits, last, spent = FIRST_ORBITS, 0.0, 0
    while True:
        ascent = Ascent(model, levels, hidden)
        atoms = ascent.climb(orbits, search)
        if atoms is None:
            return
        root = ascent.merges[-1].plan
        value = measure(name, atoms, root.pi, root.group)
        settled = ascent.loss < 100 * CLOSE and abs(value - last) < CLOSE * value
        yield Try(value, partial(ascent.stated, value), settled and not hidden)
        # The cost grows no faster than the square of the number of atoms.
        growth = math.log2(ascent.cost / spent) if spent else 2.0
        factor = min(2.0, (0.8 * MAX_COST / ascent.cost) ** (1 / min(2.0, max(1.0, growth))))
        if settled or factor < 1.2 or ascent.cost == spent:
            return
        orbits, last, spent = int(orbits * factor), value, ascent.cost
