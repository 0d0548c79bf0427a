"""Where a threshold lies: a bracket on its parameter's axis, or the regions of a sharp theorem."""

from fractions import Fraction
from typing import Any

import numpy as np

from verified.core.certificate import Certificate
from verified.core.errors import BadInput
from verified.methods import FORGETS, REMEMBERS, kesten_stigum
from verified.models import load_broadcast, with_value
from verified.publishing.typesetting.descriptions import certified
from verified.publishing.typesetting.notation import end, unicode
from verified.publishing.typesetting.prose import facts_of
from verified.workflows.bracketing import Bracket

from . import depths
from .figure import COLOURS, GAP, axis_name, blank, legend_below

MARGIN = 2  # widths of the bracket that are shown on each side of it
HALVINGS = 12  # place the Kesten-Stigum bound to within a pixel
MOST_DEGREE = 10


def draw_bracket(bracket: Bracket, title: str, estimated: bool) -> Any:
    """The axis of the parameter; and below it, the bounds by depth of each side that has any."""
    sides = [side for side in bracket.sides.values() if depths.has_depths(side.certificate)]
    figure, line = blank(title, 4.6 if sides else 2, rows=(1, 5) if sides else (1,))
    _parameter_axis(line, bracket)
    if sides:
        name = axis_name(bracket.key)
        at = [f", at {name} {'≈' if bracket.blurred else '='} {_shown(s.value)}" for s in sides]
        depths.draw(figure.axes[1], [side.certificate for side in sides], estimated, at)
    legend_below(figure)
    return figure


def _shown(value: Fraction) -> str:
    return unicode(end(value, False))


def _parameter_axis(axes: Any, bracket: Bracket) -> None:
    forgets, remembers = (bracket.sides[claim].value for claim in (FORGETS, REMEMBERS))
    given = certified(bracket.sides[FORGETS].certificate).given

    def ratio(value: Fraction) -> float | None:
        """None beyond the values that the bracket speaks of."""
        try:
            model = load_broadcast(with_value(given, bracket.key, value))
        except BadInput:
            return None
        near = load_broadcast(with_value(given, bracket.key, remembers))
        return None if (model.lam or 0) * (near.lam or 0) < 0 else kesten_stigum.ratio(model)

    reach = {}
    for claim, start, other in ((FORGETS, forgets, remembers), (REMEMBERS, remembers, forgets)):
        outwards = (start + (start - other) * Fraction(MARGIN, 2**k) for k in range(HALVINGS))
        reach[claim] = next((value for value in outwards if ratio(value) is not None), start)
        axes.plot(float(start), 0.5, "o", color=COLOURS[claim], zorder=3, label=claim)
        if bracket.monotone:
            axes.axvspan(float(start), float(reach[claim]), color=COLOURS[claim], alpha=0.25, lw=0)
    if bracket.monotone:
        axes.axvspan(float(forgets), float(remembers), label="the gap", **GAP)
    below, above = reach[FORGETS], reach[REMEMBERS]
    if (ratio(below) or 0) <= 1 < (growth := ratio(above) or 0):
        if bracket.key == "degree":
            below = above / Fraction(growth)
        else:
            for _ in range(HALVINGS):
                middle = (below + above) / 2
                below, above = (middle, above) if (ratio(middle) or 0) <= 1 else (below, middle)
        axes.axvline(float(below), color="black", lw=1.2, label="Kesten–Stigum bound")
    ticks = sorted({forgets, remembers})
    axes.set_xticks(list(map(float, ticks)), list(map(_shown, ticks)))
    axes.set(xlim=sorted(map(float, reach.values())), ylim=(0, 1), yticks=[])
    axes.set_xlabel(axis_name(bracket.key), parse_math=False)
    axes.spines["left"].set_visible(False)


def draw_sharp(certificate: Certificate, title: str) -> Any:
    """The two regions on either side of d lambda^2 = 1, as far as the theorem covers them."""
    low, high = map(float, facts_of(certificate)["lambda"])
    stated: Any = certificate.verdict.model
    if "degree" in stated:
        mean = float(
            load_broadcast(
                {"family": "ising", "lambda": 0, "degree": stated["degree"]}
            ).level.degree.mean
        )
        degrees = np.array([mean - 0.5, mean + 0.5])
        critical = np.full(2, max(mean, 1) ** -0.5)
    else:
        degrees = np.linspace(0, MOST_DEGREE, 301)
        critical = np.maximum(degrees, 1) ** -0.5
    figure, axes = blank(title)
    inner, outer = np.clip(-critical, low, high), np.clip(critical, low, high)
    regions = ((REMEMBERS, outer, high), (FORGETS, inner, outer), (REMEMBERS, low, inner))
    for index, (claim, bottom, top) in enumerate(regions):
        label = f"{claim}, proved" if index < 2 else None
        axes.fill_between(degrees, bottom, top, color=COLOURS[claim], alpha=0.25, lw=0, label=label)
    for sign, label in ((1, "dλ² = 1"), (-1, None)):
        axes.plot(degrees, sign * critical, color="black", lw=1.2, label=label)
    axes.set(xlabel="mean degree d", ylabel="λ", xlim=degrees[[0, -1]], ylim=(low, high))
    if "degree" in stated:
        axes.set_xticks([mean])
    legend_below(figure)
    return figure
