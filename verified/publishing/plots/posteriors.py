"""A survey, or the experiment of a merge, as a law on the root's posteriors."""

from typing import Any

import numpy as np

from .figure import BLUE, GREY, blank, powers_of_ten
from .snapshots import Experiment

CORNERS = np.array([[0, 0], [1, 0], [0.5, 0.75**0.5]])
FAINTEST = 1e-8  # of the largest probability; anything rarer gets the same colour
MOST_VECTOR_DOTS = 1500  # more would make the file large and slow to write
CHANCE = "probability of the posterior"


def draw(experiment: Experiment, title: str, subject: str) -> Any:
    """On a line for two states, on a triangle for three, and else by the two largest entries."""
    figure, axes = blank(f"{title}\n{subject}")
    states = len(experiment.pi)
    posteriors, chances = experiment.posteriors(images=states <= 3)
    least = max(chances.min() / 2, chances.max() * FAINTEST)
    if states == 2:
        axes.vlines(posteriors[:, 0], least, np.maximum(chances, least), color=BLUE, lw=0.8)
        axes.axvline(experiment.pi[0], color=GREY, ls=":", lw=1, label="the prior")
        axes.set(xlabel="posterior probability of state 1", ylabel=CHANCE, yscale="log")
        axes.set(xlim=(-0.02, 1.02), ylim=(least, 2 * chances.max()))
        powers_of_ten(axes.yaxis)
        axes.legend(frameon=False, fontsize=9)
        return figure
    points = _triangle(axes, posteriors) if states == 3 else _two_largest(axes, posteriors)
    dots = axes.scatter(
        *points.T,
        s=1 + min(120, 18_000 / len(points)) * np.sqrt(chances / chances.max()),
        c=chances,
        norm="log",
        vmin=least,
        cmap="viridis_r",
        lw=0,
        zorder=2,
        rasterized=len(points) > MOST_VECTOR_DOTS,
    )
    powers_of_ten(figure.colorbar(dots, shrink=0.75, label=CHANCE).ax.yaxis)
    return figure


def _triangle(axes: Any, posteriors: np.ndarray) -> np.ndarray:
    axes.fill(*CORNERS.T, facecolor="none", edgecolor=GREY, lw=0.8)
    for state, shift in enumerate([(0, -16), (0, -16), (0, 8)]):
        text = f"root = {state + 1}"
        axes.annotate(text, CORNERS[state], shift, textcoords="offset points", ha="center")
    axes.set(aspect="equal", xlim=(-0.12, 1.12), ylim=(-0.1, 0.98))
    axes.set_axis_off()
    return posteriors @ CORNERS


def _two_largest(axes: Any, posteriors: np.ndarray) -> np.ndarray:
    even = 1 / posteriors.shape[1]
    axes.fill([even, 0.5, 1], [even, 0.5, 0], facecolor="none", edgecolor=GREY, lw=0.8)
    axes.set(xlabel="largest posterior probability", ylabel="second largest")
    return np.sort(posteriors)[:, :-3:-1]
