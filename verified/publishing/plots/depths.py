"""What is proved of the information at each depth, beside a simulation of it."""

from collections.abc import Sequence
from itertools import islice
from typing import Any

import numpy as np

from verified.core.certificate import Certificate
from verified.models import Field, Model
from verified.publishing.typesetting.descriptions import certified
from verified.publishing.typesetting.notation import rounded, unicode
from verified.publishing.typesetting.prose import QUANTITIES, facts_of

from .figure import BLUE, GREEN, GREY, ORANGE, powers_of_ten
from .snapshots import Snapshots

LEVELS = 40  # of a picture whose theorem names no depth
FALL, LEAST_GAP, TAIL_POINTS = 5, 1e-12, 200
FLOOR = 1e-200  # of a logarithmic axis; an upper end below it is drawn as an arrow
WIDE = 20  # values or depths that differ by more than this factor get a logarithmic axis
STRAY = 100  # a simulation leaves the picture this far below the bounds, lest it flatten them
# A simulation must not take much longer than the check, which for a survey grows with its size.
SECONDS, SECONDS_A_BYTE = 0.1, 5e-7
SECONDS_A_SAMPLE, SECONDS_AN_ENTRY = 1e-4, 5e-8
ATOMS = (1000, 20_000)  # fewer are too noisy, and more look no smoother


def has_depths(certificate: Certificate) -> bool:
    bounded = "rate" in facts_of(certificate) or certificate.lower is not None
    return bounded and certificate.verdict.method != "duality"


def draw(
    axes: Any, certificates: Sequence[Certificate], estimated: bool, at: Sequence[str]
) -> None:
    """`at` ends the labels of each certificate, if there are several to tell apart."""
    name = facts_of(certificates[0]).get("measure", "chi-square")
    last, stretched, shown, simulated = LEVELS, False, [], []
    for certificate, suffix in zip(certificates, at, strict=True):
        model = certified(certificate)
        if certificate.claim == "reconstruction":
            shown += _floor(axes, certificate, suffix)
        else:
            snapshots = Snapshots(certificate)
            values = _surveys(axes, snapshots, name, suffix)
            last = max(snapshots.depths, default=LEVELS)
            if certificate.claim == "bound":
                shown += values + _both_ends(axes, certificate)
            else:
                further = max(last // 3, 4) if values else _levels_to_fall(certificate)
                last = facts_of(certificate)["depth"] + further
                stretched = further > WIDE / 4 * LEVELS and not values
                shown += values + _contraction(axes, certificate, values, last, suffix)
        if estimated and name == "chi-square":
            size = len(certificate.data) if certificate.verdict.method == "survey" else 0
            simulated += _simulation(axes, model, last, size, certificate is certificates[-1])
    visible = [value for value in shown if value > 0] or [1]
    visible += [max(value, min(visible) / STRAY) for value in simulated]
    least, most = max(min(visible), FLOOR), max(*visible, FLOOR)
    if certificates[0].claim == "non-reconstruction" or (most > WIDE * least and name != "guess"):
        margin = max(2, (most / least) ** 0.03)
        axes.set_ylim(least / margin, most * margin)
        axes.set_yscale("log")
        powers_of_ten(axes.yaxis)
    elif certificates[0].claim == "reconstruction":
        axes.set_ylim(bottom=0)
    if stretched or facts_of(certificates[0]).get("depth", 0) > WIDE / 4 * last:
        axes.set_xscale("log", nonpositive="mask")
        powers_of_ten(axes.xaxis)
    else:
        axes.xaxis.get_major_locator().set_params(integer=True, min_n_ticks=1)
    axes.set_xlabel("height above the leaves" if isinstance(model, Field) else "depth")
    axes.set_ylabel(QUANTITIES[name].label)


def _surveys(axes: Any, snapshots: Snapshots, name: str, suffix: str) -> list[float]:
    values = [snapshots.at(depth).value(name) for depth in snapshots.depths]
    marker = "." if len(values) <= LEVELS else None
    if values:
        label = f"upper bound, by surveys{suffix}"
        axes.plot(snapshots.depths, values, color=BLUE, marker=marker, label=label)
    return values


def _levels_to_fall(certificate: Certificate) -> int:
    """Enough to see a geometric bound fall by e^FALL, however near to 1 its rate is."""
    return max(LEVELS, round(FALL / max(float(1 - facts_of(certificate)["rate"]), LEAST_GAP)))


def _contraction(
    axes: Any, certificate: Certificate, values: list[float], last: int, suffix: str
) -> list[float]:
    facts = facts_of(certificate)
    further = np.unique(np.geomspace(1, last - facts["depth"] + 1, TAIL_POINTS).round() - 1)
    tail = float(facts["bound"]) * float(facts["rate"]) ** further
    label = "upper bound, by the contraction" if values else f"upper bound{suffix}"
    axes.plot(facts["depth"] + further, tail, color=BLUE, ls="-.", label=label)
    if values and not suffix:
        axes.axhspan(0, values[-1], color=GREEN, alpha=0.15, lw=0, label="basin of the contraction")
    return tail.tolist()


def _both_ends(axes: Any, certificate: Certificate) -> list[float]:
    depth, lower, upper = facts_of(certificate)["depth"], certificate.lower, certificate.upper
    ends = [float(lower or 0), max(float(upper or 0), FLOOR)]
    low, high = unicode(rounded(lower, False, upper)), unicode(rounded(upper, True, lower))
    label = f"proved at depth {depth}: from {low} to {high}"
    style = {"marker": "v"} if 0 < (upper or 0) < FLOOR else {"marker": "_", "ms": 12, "mew": 1.5}
    axes.plot([depth] * 2, ends, color="black", label=label, zorder=4, **style)
    return ends


def _floor(axes: Any, certificate: Certificate, suffix: str) -> list[float]:
    lower = certificate.lower or 0
    label = f"lower bound{suffix}: {unicode(rounded(lower, False))}"
    axes.axhline(float(lower), color=ORANGE, label=label)
    return [float(lower)]


def _simulation(axes: Any, model: Model | Field, depth: int, size: int, named: bool) -> list[float]:
    from verified.methods.population import Dynamics

    level = model.levels(depth)[0][0]
    samples = 2 + np.log2(1 + float(level.degree.mean)) + len(level.channels) // 2  # a level
    seconds, an_atom = (SECONDS + SECONDS_A_BYTE * size) / samples, SECONDS_AN_ENTRY * level.q
    atoms = int(np.clip((seconds / depth - SECONDS_A_SAMPLE) / an_atom, *ATOMS))
    affordable = round(seconds / (SECONDS_A_SAMPLE + an_atom * atoms))
    levels = min(depth, max(LEVELS // 2, affordable))
    run = Dynamics(model, depth, atoms).chi_squares(np.random.default_rng(0))
    values = [value for value in islice(run, levels) if value > 0]
    label = "one noisy simulation (no proof)" if named else None
    marker = "x" if len(values) == 1 else None
    axes.plot(range(1, len(values) + 1), values, "--", color=GREY, lw=1, marker=marker, label=label)
    return values
