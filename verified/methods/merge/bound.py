"""The lower side of a bound at a finite depth."""

import math
from fractions import Fraction
from itertools import chain, combinations, repeat
from typing import Any

import numpy as np

from verified.core.search import Search
from verified.models import Field, Model
from verified.models.types import Level, Permutation, generators

from .descent import MAX_WORK, Descent, short_below
from .merger import Merger
from .plan import Plan
from .tables import Merges, images

AIM = 0.005  # half of the 1% that the two bounds may be apart
MAX_LEVELS = 1000
MAX_ORBITS = 1500
MAX_PAIRS = 1_000_000  # in one level
MAX_COST = 200_000  # about the rows of the whole section, which this keeps near 4 MB
CHEAP = 10_000
MAX_JOINT = 200_000
VANISHED = 1e-18  # below this, floats no longer follow the exact chi-square

Bound = tuple[dict[str, Any], Fraction]


def lower_section(
    model: Model | Field, depth: int, measure: str, search: Search, target: float | None
) -> Bound:
    runs = model.levels(depth)
    trivial = max(runs[-1][0].pi) if measure == "guess" else Fraction(0)
    best: Bound = {"bound": trivial, "from": "nothing"}, trivial
    if target is not None and target <= float(trivial) * (1 + AIM) + VANISHED:
        return best
    found = _by_levels(runs, measure, search, target) if depth <= MAX_LEVELS else None
    if isinstance(model, Model) and depth > 30 and not (found and _near(found[1], target)):
        best = max(best, _by_fixed_point(model, measure, search, target) or best, key=_value)
    return max(best, found or best, key=_value)


def _value(bound: Bound) -> Fraction:
    return bound[1]


def _near(value: float | Fraction, target: float | None) -> bool:
    return target is not None and value >= target * (1 - 1.8 * AIM)


def _cost(merges: Merges) -> int:
    return max(merges.rows, merges.size // 4)


def _measure(name: str, plan: Plan, atoms: np.ndarray) -> float:
    if name == "chi-square":
        return plan.chi_square(atoms)
    if name == "guess":
        return float((atoms * plan.pi).max(axis=1).sum())
    pairs = combinations(images(atoms, plan.group).T, 2)
    return max((float(np.abs(u - v).sum()) / 2 for u, v in pairs), default=0.0)


def _by_fixed_point(
    model: Model, measure: str, search: Search, target: float | None
) -> Bound | None:
    """A bound that holds at every depth, if the model is reconstructible."""
    level = model.level
    descent, plan = Descent(model, search, MAX_WORK // 15), Plan(level, level.group, 1.0)
    best: Bound | None = None
    for section, atoms in descent.fixed_points():
        bound = short_below(_measure(measure, plan, atoms))
        last = best[1] if best else 0
        if bound > last:
            stated = {"from": "fixed-point", "symmetry": generators(level.group)}
            best = {"bound": bound, **stated, "fixed-point": section}, bound
        if _near(bound, target) or bound < last * (1 + AIM / 2):
            break
    return best


def _by_levels(
    runs: list[tuple[Level, int]], measure: str, search: Search, target: float | None
) -> Bound | None:
    """More and more atoms, until the bound is near the target, stops rising, or costs too much."""
    levels = list(chain.from_iterable(repeat(*run) for run in runs))
    group = [g for g in levels[0].group if all(g in level.group for level, _ in runs)]
    best, orbits, last, spent = None, 6, 0.0, 0
    while True:
        climbed = _climb(runs, group if len(group) > 1 else None, orbits, search)
        if climbed is None:
            break
        merges, atoms, loss = climbed
        value, size = _measure(measure, merges[-1].plan, atoms), sum(map(_cost, merges))
        if best is None or value > best[1]:
            best = merges, value
        settled = loss < AIM / 20 or (loss < AIM and 0 <= value - last < value * AIM / 2)
        if settled or (_near(value, target) and size > CHEAP) or size < 1.05 * spent:
            break
        # The size grows no faster than the square of the number of atoms.
        growth = math.log2(size / spent) if spent else 2.0
        factor = min(2.0, (MAX_COST / size) ** (1 / min(2.0, max(1.0, growth))))
        if factor < 1.2:
            break
        orbits, last, spent = int(orbits * factor), value, size
    if best is None or best[1] < VANISHED:
        return None
    # What rounding loses is multiplied at each level by the number of children.
    spread = sum(
        math.log2(2 + float(level.degree.mean) * max(f.children for f in level.factors))
        for level in levels
    )
    bound = short_below(best[1])
    return {
        "bound": bound,
        "from": "levels",
        "symmetry": generators(group) if group else [],
        "bits": 128 + math.ceil(spread - math.log2(min(levels[-1].pi))),
        "levels": [merges.stated() for merges in best[0]],
    }, bound


def _climb(
    runs: list[tuple[Level, int]], group: list[Permutation] | None, orbits: int, search: Search
) -> tuple[list[Merges], np.ndarray, float] | None:
    """The merges of each level, the atoms at the root, and the share of information lost."""
    depth = sum(count for _, count in runs)
    atoms, loss, size = np.eye(runs[0][0].child_states), 0.0, 0
    chosen: list[Merges] = []
    widest = max(f.children for level, _ in runs for f in level.factors)
    factors = max(len(level.factors) for level, _ in runs)
    states = max(level.child_states for level, _ in runs)
    joint = max(2, int(min(MAX_JOINT / factors, 2e6 / factors / states**widest) ** (1 / widest)))
    for level, count in runs:
        plan = Plan(level, group or [tuple(range(level.q))], 0.1 / orbits / depth)
        kept = min(orbits, MAX_ORBITS, plan.most_orbits(MAX_PAIRS))
        merger = Merger(plan, kept, edges=len(runs) == 1 and widest == 1 and states == level.q)
        merger.last_orbits, merger.passes = min(kept, joint), 3
        for _ in range(count):
            if len(chosen) == depth - 1:
                merger = Merger(plan, kept, edges=False, root=True)
                merger.last_orbits, merger.passes = min(4 * kept, MAX_ORBITS), 3
            atoms, merges = merger.ascend(atoms)
            chosen.append(merges)
            loss, size = loss + merger.loss + plan.ignored, size + _cost(merges)
            value = plan.chi_square(atoms)
            search.report(f"lower bound, {kept} atoms, level {len(chosen)}: {value:.5g}")
            if value < VANISHED or size > 1.25 * MAX_COST:
                return None
    return chosen, atoms, loss
