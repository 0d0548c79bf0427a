"""Pictures of a survey certificate. They come from a replay in floats, and prove nothing."""

import os
from pathlib import Path
from typing import Any

import numpy as np

from verified.core.errors import BadInput
from verified.methods.estimation import VANISHED, estimate
from verified.models import Field, load_model
from verified.workflows.library import examine
from verified.workflows.request import read_certificate, recorded, summary

from .figure import BLUE, GREEN, GREY, ORANGE, blank

CORNERS = np.array([[0, 0], [1, 0], [0.5, 0.75**0.5]])
ESTIMATED_LEVELS = 1000


class Drawing:
    """One replay, for all the pictures of a certificate."""

    def __init__(self, path: str | os.PathLike[str]) -> None:
        record = recorded(read_certificate(path), str(path))
        if record.method != "survey":
            raise BadInput(f"{path} holds no survey to draw: its method is {record.method!r}")
        from verified.methods.survey.replay import Replay

        self.model, self.title = load_model(record.model), summary(record.model)
        self.replay = Replay(path)
        self.depth = len(self.replay.bounds)

    def bound(self, estimated: bool = True) -> Any:
        figure, axes = blank(self.title)
        depths, bounds = np.arange(1, self.depth + 1), np.array(self.replay.bounds)
        field = isinstance(self.model, Field)
        marker = "." if self.depth <= 40 else None
        axes.plot(depths, bounds, color=BLUE, marker=marker, label="upper bound, by surveys")
        shown = list(bounds)
        if estimated and (self.depth <= ESTIMATED_LEVELS or not field):
            guess = estimate(self.model, min(self.depth, ESTIMATED_LEVELS))
            mean, error = np.array(guess.chi_square), np.array(guess.error)
            mean[mean < VANISHED] = np.nan
            label = "population dynamics, ±2 s.e. (no proof)"
            axes.plot(guess.depths, mean, "--", color=ORANGE, marker=marker, label=label)
            axes.fill_between(
                guess.depths, mean - 2 * error, mean + 2 * error, color=ORANGE, alpha=0.2, lw=0
            )
            shown += list(mean)
        basin = self.replay.basin
        visible = [value for value in [*shown, basin or 0] if value > 0] or [1]
        axes.set_ylim(min(visible) / 2, max(visible) * 1.5)
        axes.set_yscale("log")
        if basin:
            label = "basin: the closing rule contracts"
            axes.axhspan(min(visible) / 2, basin, color=GREEN, alpha=0.2, lw=0, label=label)
        axes.set_xlabel("height above the leaves" if field else "depth")
        axes.set_ylabel(r"$\chi^2$ information on the root")
        axes.xaxis.get_major_locator().set_params(integer=True, min_n_ticks=1)
        axes.legend(frameon=False, fontsize=9)
        return figure

    def states(self, depth: int) -> int:
        return self.replay.survey(depth)[0].shape[1]

    def survey(self, depth: int | None = None) -> Any:
        depth = self.depth if depth is None else depth
        if not 1 <= depth <= self.depth:
            raise BadInput(f"this certificate has surveys at depths 1 to {self.depth}")
        posteriors, chances = self.replay.survey(depth)
        if (states := posteriors.shape[1]) != 3:
            raise BadInput(f"only a survey on 3 states has a triangle; this one is on {states}")
        order = [i for i in np.argsort(chances) if chances[i] > 0]
        points, chances = posteriors[order] @ CORNERS, chances[order]
        figure, axes = blank(self.title)
        axes.text(0, 0.95, f"the survey\nat depth {depth}", va="top", transform=axes.transAxes)
        axes.fill(*CORNERS.T, facecolor="none", edgecolor=GREY, lw=0.8)
        largest = min(120, 18_000 / len(points))
        dots = axes.scatter(
            *points.T,
            s=1 + largest * np.sqrt(chances / chances.max()),
            c=chances,
            norm="log",
            vmin=max(chances.min() / 2, chances.max() * 1e-8),
            cmap="viridis_r",
            lw=0,
            zorder=2,
            rasterized=len(points) > 5000,
        )
        for state, shift in enumerate([(0, -16), (0, -16), (0, 8)]):
            text = f"root = {state + 1}"
            axes.annotate(text, CORNERS[state], shift, textcoords="offset points", ha="center")
        axes.set(aspect="equal", xlim=(-0.12, 1.12), ylim=(-0.1, 0.98))
        axes.set_axis_off()
        figure.colorbar(dots, shrink=0.75, label="probability of the posterior")
        return figure


def _checked(certificate: str | os.PathLike[str]) -> Drawing:
    """The replay trusts its file, and a picture must not show a bound that does not hold."""
    examine(Path(certificate)).require_verified()
    drawing = Drawing(certificate)
    if not drawing.depth:
        raise BadInput(f"{certificate} needs no level of surveys, so there is nothing to draw")
    return drawing


def plot_bound(certificate: str | os.PathLike[str], estimated: bool = True) -> Any:
    """The bound by depth, the basin of contraction and an estimate, as a matplotlib Figure."""
    return _checked(certificate).bound(estimated)


def plot_survey(certificate: str | os.PathLike[str], depth: int | None = None) -> Any:
    """A 3-state survey on its triangle, by default the last, as a matplotlib Figure."""
    return _checked(certificate).survey(depth)


def certificate_figures(certificate: str | os.PathLike[str]) -> dict[str, Any]:
    """Every picture that a verified survey certificate has, by kind."""
    drawing = Drawing(certificate)
    if not drawing.depth:
        return {}
    figures = {"bound": drawing.bound()}
    if drawing.states(drawing.depth) == 3:
        figures["survey"] = drawing.survey()
    return figures
