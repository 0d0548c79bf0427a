"""A phase diagram from the results of a sweep."""

import csv
import os
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

import numpy as np

from verified.core.errors import BadInput
from verified.methods import FORGETS
from verified.models import COUPLINGS, given_of, load_model
from verified.publishing.typesetting.descriptions import describe, shared_title
from verified.workflows.bracketing import path_in
from verified.workflows.bracketing.bracket import WHOLE
from verified.workflows.request import read_certificate, recorded
from verified.workflows.sweeping import COLUMNS, RESULTS

from .figure import BLUE, GAP, GREY, ORANGE, axis_name, blank, legend_below

STYLES = {
    "non-reconstruction": {"color": BLUE, "marker": "o", "label": "non-reconstruction, proved"},
    "reconstruction": {"color": ORANGE, "marker": "s", "label": "reconstruction, proved"},
    "": {"color": GREY, "marker": "x", "label": "not proved"},
}
# In these, a coupling nearer to lambda = 0 only adds noise, so a proof covers an interval.
MONOTONE = ("potts", "ising", "f81", "jukes-cantor", "spin-glass")


class Dot(NamedTuple):
    x: float
    y: float
    claim: str
    kesten_stigum: float


def holds_one_result(place: str | os.PathLike[str]) -> bool:
    """Whether this is a certificate or a threshold's folder, and so no sweep."""
    return Path(place).suffix == ".yaml" or path_in(place, FORGETS).is_file()


def draw(sweep: str | os.PathLike[str]) -> Any:
    path = Path(sweep, RESULTS) if os.path.isdir(sweep) else Path(sweep)
    keys, dots, rows = _read(path)
    figure, axes = blank(_title(path.parent, keys, rows), height=4)
    xs = sorted({dot.x for dot in dots})
    width = 0.9 * min((b - a for a, b in pairwise(xs)), default=1)
    if keys[-1] in COUPLINGS and rows[0]["family"] in MONOTONE:
        _shade(axes, dots, width, (0.5, 1) if keys[-1] == "p" else (0, 0))
    elif keys[-1] == "poisson":
        _shade(axes, dots, width, (0, 0))
    size = min(14, 5000 / len(dots))
    for claim, style in STYLES.items():
        if chosen := [(dot.x, dot.y) for dot in dots if dot.claim == claim]:
            axes.scatter(*zip(*chosen, strict=True), s=size, lw=0.8, zorder=3, **style)
    _kesten_stigum(axes, dots, width if len(xs) == 1 else width / 4)
    names = list(map(axis_name, keys))
    axes.set_ylabel(names[-1], parse_math=False)
    axes.set_xlabel(names[0] if len(keys) == 2 else "", parse_math=False)
    if len(xs) <= 12:
        axes.set_xticks(xs if len(keys) == 2 else [])
    axes.yaxis.get_major_locator().set_params(integer=keys[-1] in WHOLE)
    axes.use_sticky_edges = False
    axes.margins(0.03)
    legend_below(figure)
    return figure


def _read(path: Path) -> tuple[list[str], list[Dot], list[dict[str, str]]]:
    """The keys that vary, with the likeliest to be monotone last, and a dot for each row."""
    try:
        with open(path, encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file, restval=""))
        keys = [key for key in rows[0] if key not in COLUMNS]
        keys = [key for key in keys if len({row[key] for row in rows}) > 1] or keys[:1]
        keys.sort(key=lambda key: (key in COUPLINGS, key == "poisson", key not in WHOLE))
        dots = [
            Dot(
                float(row[keys[0]]) if len(keys) > 1 else 0,
                float(row[keys[-1]]),
                row["claim"],
                float(row["kesten_stigum"] or "nan"),
            )
            for row in rows
        ]
        if not set(COLUMNS) <= set(rows[0]):
            raise KeyError
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None
    except (ValueError, LookupError, TypeError, csv.Error):
        raise BadInput(
            f"{path} is not as a sweep writes it; run the sweep again to write its {RESULTS}"
        ) from None
    if len(keys) > 2:
        raise BadInput(f"a phase diagram has at most 2 axes, but {len(keys)} keys vary in {path}")
    if any(dot.claim not in STYLES for dot in dots):
        raise BadInput(f"{path} holds bounds at a finite depth, which have no phases")
    return keys, sorted(dots), rows


def _title(folder: Path, keys: list[str], rows: list[dict[str, str]]) -> str:
    """The model, with the values that do not vary: those that the extreme certificates share."""
    proved = [row for row in rows if (folder / row["certificate"]).is_file()]
    if not proved:
        return ""
    ends = set()
    for key in keys:
        ordered = sorted((float(row[key]), row["certificate"]) for row in proved)
        ends |= {ordered[0][1], ordered[-1][1]}
    described = []
    for path in (folder / name for name in sorted(ends)):
        request = recorded(data := read_certificate(path), str(path))
        described.append(describe(load_model(given_of(data) or request.model, request.claim)))
    return shared_title(described, set(map(axis_name, keys)))


def _shade(axes: Any, dots: list[Dot], width: float, free: tuple[float, float]) -> None:
    """Between neighbouring proofs of one claim, all is proved; between unlike ones lies a gap.

    The exception is reconstruction on both sides of lambda = 0, which lies somewhere in `free`.
    """
    gaps = 0
    for low, high in pairwise(dot for dot in dots if dot.claim):
        if low.x != high.x:
            continue
        style: dict[str, Any] = {"color": STYLES[low.claim]["color"], "alpha": 0.25, "lw": 0}
        straddles = low.claim == "reconstruction" and low.y < free[1] and high.y > free[0]
        if low.claim != high.claim or straddles:
            label = None if gaps else "the gap"
            style = {**GAP, "label": label}
            gaps += 1
        axes.bar(low.x, high.y - low.y, width, low.y, **style)


def _kesten_stigum(axes: Any, dots: list[Dot], width: float) -> None:
    """Where d s^2 crosses 1. Its square root is linear in lambda, so that is interpolated."""
    crossings: dict[bool, list[tuple[float, float]]] = {True: [], False: []}
    for low, high in pairwise(dots):
        a, b = np.sqrt([low.kesten_stigum, high.kesten_stigum])
        if low.x == high.x and min(a, b) <= 1 < max(a, b):
            crossings[bool(a < b)].append((low.x, low.y + (high.y - low.y) * (1 - a) / (b - a)))
    label: str | None = "Kesten–Stigum"
    for curve in filter(None, crossings.values()):
        if len(curve) == 1:
            curve = [(curve[0][0] + side * width / 2, curve[0][1]) for side in (-1, 1)]
        axes.plot(*zip(*curve, strict=True), color="black", lw=1.2, label=label, zorder=4)
        label = None
