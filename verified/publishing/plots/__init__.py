"""Pictures, as matplotlib figures. matplotlib is the extra `plots`.

A certificate is checked before it is drawn. The curves are floats, and prove nothing themselves.
"""

import os
from pathlib import Path
from typing import Any

from verified.core.certificate import Certificate
from verified.core.errors import BadInput, NoProof
from verified.core.search import Search
from verified.methods import FORGETS
from verified.publishing.results import Result, groups, verified_results
from verified.publishing.typesetting import of_certificate
from verified.publishing.typesetting.descriptions import certified
from verified.workflows.library import Place

from . import depths, posteriors, thresholds
from .figure import blank, legend_below, render, save
from .snapshots import Snapshots, of_merge

__all__ = ["plot_bound", "plot_phases", "plot_survey", "render", "save", "theorem_figure"]

SURVEY_EFFORT = 5.0  # seconds of counted work, on a survey that is wanted only for its picture


def plot_bound(certificate: Place, estimated: bool = True) -> Any:
    """The figure of a theorem: its bounds by depth, or where its threshold lies."""
    result = _only_result(certificate)
    if (figure := theorem_figure(result, estimated)) is None:
        entry = result.entries[0]
        raise BadInput(
            f"{entry.path} has nothing to draw: its method, {entry.method}, gives no bound by depth"
        )
    return figure


def plot_survey(certificate: Place, depth: int | None = None) -> Any:
    """The law of the root's posterior in a survey, by default the last, or in a merge."""
    result = _only_result(certificate)
    proof, entry = result.certificates[0], result.entries[0]
    if entry.claim == FORGETS and entry.method != "survey":
        proof = _by_survey(proof, entry.path)
    title = of_certificate(proof).title
    if entry.method == "merge":
        if depth is not None:
            raise BadInput("a merge has one experiment for every depth, so give no depth")
        return posteriors.draw(of_merge(proof), title, "An experiment that all depths simulate")
    snapshots = Snapshots(proof)
    if not snapshots.depths:
        raise BadInput(f"{entry.path} holds no survey to draw: its method is {entry.method}")
    wanted = snapshots.depths[-1] if depth is None else depth
    if not 1 <= wanted <= snapshots.depths[-1]:
        raise BadInput(f"this certificate has surveys at depths 1 to {snapshots.depths[-1]}")
    # The checker keeps only some depths of a long survey; the picture says which it shows.
    shown = min(snapshots.depths, key=lambda kept: abs(kept - wanted))
    return posteriors.draw(snapshots.at(shown), title, f"The survey at depth {shown}")


def _by_survey(proof: Certificate, path: Path) -> Certificate:
    """Where another method proves non-reconstruction, a survey is often cheap to find too."""
    from verified.workflows.proving import prove

    try:
        found = prove(certified(proof), method="survey", search=Search(effort=SURVEY_EFFORT))
    except NoProof as error:
        raise BadInput(f"{path} holds no survey, and none was found to draw: {error}") from None
    return _only_result(found).certificates[0]


def plot_phases(sweep: Place) -> Any:
    """The proved regions of a sweep, from its folder or its results.csv; or those of a bracket."""
    from . import phases

    if not isinstance(sweep, str | os.PathLike) or phases.holds_one_result(sweep):
        result = _only_result(sweep)
        if result.bracket or result.certificates[0].claim == "sharp-threshold":
            return theorem_figure(result)
        raise BadInput("one certificate has no phases; draw it with plot bound")
    return phases.draw(sweep)


def theorem_figure(result: Result, estimated: bool = True, titled: bool = True) -> Any:
    """None if there is nothing to draw. In a paper, a caption takes the place of the title."""
    proof: Certificate = result.certificates[0]
    if not (result.bracket or proof.claim == "sharp-threshold" or depths.has_depths(proof)):
        return None
    title = result.statement.title if titled else ""
    if result.bracket:
        return thresholds.draw_bracket(result.bracket, title, estimated)
    if proof.claim == "sharp-threshold":
        return thresholds.draw_sharp(proof, title)
    figure, axes = blank(title)
    depths.draw(axes, [proof], estimated, [""])
    legend_below(figure)
    return figure


def _only_result(place: Place) -> Result:
    files, *others = groups(place)
    results = [] if others else verified_results(files, snapshots=True)
    if len(results) != 1:
        raise BadInput(
            f"{place} holds several results; name one certificate, or a threshold's folder"
        )
    return results[0]
