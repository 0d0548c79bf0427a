"""Proves a grid of models into a folder. The folder is the only state, so a sweep resumes."""

import os
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing
from pathlib import Path
from typing import Any

from verified.core.files import make_folder
from verified.models import Source
from verified.workflows.pool import run_locally
from verified.workflows.request import requested

from .cluster import run_on_cluster
from .grid import Point, grid_points
from .outcomes import PointOutcome, attempt, recheck, vetted
from .results import COLUMNS, RESULTS, Ledger

__all__ = ["COLUMNS", "RESULTS", "Point", "sweep"]


def sweep(
    model: Source,
    grid: Mapping[str, Iterable[Any]],
    folder: str | os.PathLike[str],
    *,
    claim: str | None = None,
    depth: int | None = None,
    measure: str = "chi-square",
    method: str | None = None,
    time_limit: float | None = None,
    workers: int = 1,
    scheduler: str | None = None,
    progress: Callable[[Point, int, int], None] | None = None,
) -> list[Point]:
    """Prove the model at every combination of the grid's values, and write results.csv.

    `time_limit` is for each point. `progress` gets each point, the number done and the total.
    """
    request = requested(model, claim, depth, measure, method, time_limit)
    ledger = Ledger(Path(folder, RESULTS))
    points = grid_points(request, grid, Path(folder), ledger.keys)
    kept = [point for point in points if point.has_certificate()]
    ledger.require_same(request)
    make_folder(folder)
    ledger.write(points)
    done = 0

    def enter(point: Point, outcome: PointOutcome) -> None:
        nonlocal done
        point.outcome, done = outcome.without_data(), done + 1
        ledger.write_if_due(points)
        if progress:
            progress(point, done, len(points))

    try:
        with closing(run_locally(recheck, [point.path for point in kept], workers)) as outcomes:
            for index, outcome in outcomes:
                if outcome:
                    enter(kept[index], outcome)
        for point in points:
            if point.outcome.status == "pending" and (reason := point.remembered()):
                enter(point, PointOutcome("unproved", reason))
        left = [point for point in points if point.outcome.status == "pending"]
        requests = [point.request for point in left]
        with closing(
            run_on_cluster(attempt, requests, scheduler)
            if scheduler and left
            else run_locally(attempt, requests, workers)
        ) as outcomes:
            for index, outcome in outcomes:
                outcome = vetted(left[index].request, outcome, remote=bool(scheduler))
                left[index].keep(outcome)
                enter(left[index], outcome)
    finally:
        ledger.write(points)
    return points
