"""Proves a grid of models into a folder. The folder is the only state, so a sweep resumes."""

import csv
import hashlib
import io
import os
import time
from collections.abc import Callable, Iterable, Mapping
from contextlib import closing
from dataclasses import dataclass, field, replace
from fractions import Fraction
from itertools import product
from math import prod
from pathlib import Path
from typing import Any

from checker.theorem import decimal
from verified.core.certificate import Certificate, checked
from verified.core.errors import BadInput, NoProof
from verified.core.files import write_whole
from verified.models import Field, Model, Source, load_model, read_mapping, values, with_value
from verified.models.coupling import COUPLINGS
from verified.models.document import scalar, shown
from verified.workflows.pool import DIED, run_locally, run_on_cluster
from verified.workflows.request import Request, read_certificate, recorded

MAX_POINTS = 10_000
RESULTS = "results.csv"
COLUMNS = ("status", "claim", "upper", "family", "kesten_stigum", "certificate", "sha256", "detail")


@dataclass(frozen=True)
class Outcome:
    status: str  # proved; unproved, when the search gave up; failed, when a worker did; or pending
    detail: str = ""  # the theorem, or why there is none
    claim: str = ""
    upper: str = ""
    sha256: str = ""
    data: bytes = field(default=b"", repr=False)


@dataclass
class Point:
    values: dict[str, Fraction]
    request: Request = field(repr=False)
    path: Path
    kesten_stigum: float | None
    outcome: Outcome = Outcome("pending")

    @property
    def label(self) -> str:
        return _label(self.values)

    @property
    def note(self) -> Path:
        """Where a search that gave up is remembered, so that it is not run again unchanged."""
        return self.path.parent / "unproved" / f"{self.path.stem}.txt"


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

    `time_limit` is for each point. With several `workers`, a calling script needs the usual
    `if __name__ == "__main__":` guard. `progress` gets each point, the number done and the total.
    """
    request = Request(read_mapping(model), claim, depth, measure, method, time_limit)
    points = _points(request, grid, Path(folder))
    kept = [point for point in points if _has_certificate(point)]
    try:
        os.makedirs(folder, exist_ok=True)
    except OSError as error:
        raise BadInput(f"cannot make the folder {folder}: {error.strerror}") from None
    ledger = _Ledger(Path(folder) / RESULTS, points, progress)
    try:
        with closing(run_locally(_recheck, [point.path for point in kept], workers)) as results:
            for index, outcome in results:
                if outcome:
                    ledger.enter(kept[index], outcome)
        for point in points:
            if point.outcome.status == "pending" and (reason := _remembered(point)):
                ledger.enter(point, Outcome("unproved", reason))
        left = [point for point in points if point.outcome.status == "pending"]
        requests = [point.request for point in left]
        with closing(
            run_on_cluster(attempt, requests, scheduler)
            if scheduler and left
            else run_locally(attempt, requests, workers)
        ) as results:
            for index, outcome in results:
                outcome = _vetted(left[index].request, outcome, remote=bool(scheduler))
                _keep(left[index], outcome)
                ledger.enter(left[index], outcome)
    finally:
        ledger.write()
    return points


def attempt(request: Request) -> Outcome:
    """A worker's job."""
    try:
        return _proved(request.prove())
    except NoProof as error:
        return Outcome("unproved", f"no proof: {error}".replace("\n", "; "))
    except MemoryError:
        return Outcome("failed", "out of memory")


def _proved(certificate: Certificate) -> Outcome:
    theorem = certificate.verdict.theorem
    upper = decimal(theorem.upper, up=True) if theorem and theorem.upper is not None else ""
    digest = hashlib.sha256(certificate.data).hexdigest()
    return Outcome(
        "proved", certificate.theorem, certificate.claim, upper, digest, certificate.data
    )


def _vetted(request: Request, outcome: Outcome | None, remote: bool) -> Outcome:
    """A local worker has run this machine's checker. Of a remote one's proof, only bytes count."""
    if outcome is None:
        return Outcome("failed", DIED)
    if outcome.status != "proved":
        return Outcome("unproved" if outcome.status == "unproved" else "failed", outcome.detail)
    try:
        outcome = _proved(checked(outcome.data)) if remote else outcome
    except NoProof as error:
        return Outcome("failed", f"a worker returned a bad proof: {error}")
    if not request.is_met_by(recorded(outcome.data)):
        return Outcome("failed", "a worker returned a proof of something else")
    return outcome


def _recheck(path: Path) -> Outcome | None:
    try:
        return replace(_proved(checked(read_certificate(path))), data=b"")
    except NoProof:
        return None


def _has_certificate(point: Point) -> bool:
    """A damaged file is proved again, but the result of another sweep is never replaced."""
    try:
        record = recorded(read_certificate(point.path))
    except BadInput:
        return False
    if not point.request.is_met_by(record):
        raise BadInput(f"{point.path} is about another model or claim; sweep into another folder")
    return True


def _remembered(point: Point) -> str | None:
    if not point.note.is_file():
        return None
    asked, _, reason = point.note.read_text("utf-8", "replace").partition("\n")
    return reason.strip() if asked == _fingerprint(point.request) else None


def _fingerprint(request: Request) -> str:
    stated = replace(request, model=load_model(request.model, request.claim).mapping)
    return f"request {hashlib.sha256(repr(stated).encode()).hexdigest()}"


def _keep(point: Point, outcome: Outcome) -> None:
    if outcome.status == "proved":
        write_whole(point.path, outcome.data)
        point.note.unlink(missing_ok=True)
    elif outcome.status == "unproved":
        point.note.parent.mkdir(exist_ok=True)
        write_whole(point.note, f"{_fingerprint(point.request)}\n{outcome.detail}\n".encode())


def _points(request: Request, grid: Mapping[str, Iterable[Any]], folder: Path) -> list[Point]:
    for key, listed in grid.items():
        if isinstance(listed, str) or not isinstance(listed, Iterable):
            raise BadInput(f"the grid must give a list of values for {key}")
    axes = {
        str(scalar(key)): list(dict.fromkeys(values.number(scalar(x), key) for x in listed))
        for key, listed in grid.items()
    }
    if len(axes) < len(grid) or any(
        len(axes.keys() & rivals) > 1 for rivals in (COUPLINGS, ("degree", "poisson"))
    ):
        raise BadInput(f"{' and '.join(grid)} vary one thing twice")
    if not axes or not 0 < prod(map(len, axes.values())) <= MAX_POINTS:
        raise BadInput(f"a grid must have from 1 to {MAX_POINTS} points")
    points = []
    for combination in product(*axes.values()):
        mapping, chosen = request.model, dict(zip(axes, combination, strict=True))
        for key, value in chosen.items():
            mapping = with_value(mapping, key, value)
        try:
            model = load_model(mapping)
        except BadInput as error:
            raise BadInput(f"at {_label(chosen)}: {error}") from None
        name = "_".join(f"{key}={_exact(value)}" for key, value in chosen.items())
        path = folder / f"{name.replace('/', 'over')}.yaml"
        ratio = None if isinstance(model, Field) else _kesten_stigum(model)
        points.append(Point(chosen, replace(request, model=mapping), path, ratio))
    return points


def _kesten_stigum(model: Model) -> float:
    """d s^2 in floats, for the table; for a law over channels, its second-moment form."""
    level = model.level
    if model.lam is not None:
        return float(level.degree.mean * model.lam**2)
    import numpy as np

    centred = [np.array(f.matrix, float) - np.array(level.pi, float) for f in level.factors]
    chances = [float(f.probability) for f in level.factors]
    moment = sum(p * np.kron(m, m) for p, m in zip(chances, centred, strict=True))
    return float(level.degree.mean) * float(max(abs(np.linalg.eigvals(moment))))


def _exact(value: Fraction) -> str:
    return shown(value) if len(str(value)) <= 60 else str(value)


def _label(chosen: dict[str, Fraction]) -> str:
    return ", ".join(f"{key} = {shown(value)}" for key, value in chosen.items())


class _Ledger:
    """Keeps results.csv up to date, spending at most a twentieth of the time on it."""

    def __init__(
        self, path: Path, points: list[Point], progress: Callable[[Point, int, int], None] | None
    ) -> None:
        self.path, self.points, self.progress = path, points, progress
        self.done, self.due = 0, 0.0
        if not path.exists():
            self.write()
        elif b",kesten_stigum," not in read_certificate(path).partition(b"\n")[0]:
            raise BadInput(f"{path} was not written by a sweep; sweep into another folder")

    def enter(self, point: Point, outcome: Outcome) -> None:
        point.outcome = replace(outcome, data=b"")
        self.done += 1
        if time.monotonic() > self.due:
            self.write()
        if self.progress:
            self.progress(point, self.done, len(self.points))

    def write(self) -> None:
        started, text = time.monotonic(), io.StringIO()
        writer = csv.writer(text, lineterminator="\n")
        writer.writerow([*self.points[0].values, *COLUMNS])
        writer.writerows(map(_row, self.points))
        write_whole(self.path, text.getvalue().encode())
        self.due = started + 20 * (time.monotonic() - started)


def _row(point: Point) -> list[str]:
    outcome, ratio = point.outcome, point.kesten_stigum
    detail = " ".join(outcome.detail.split())
    return [
        *(f"{float(value):.15g}" for value in point.values.values()),
        outcome.status,
        outcome.claim,
        outcome.upper,
        point.request.model["family"],
        "" if ratio is None else f"{ratio:.9g}",
        point.path.name if outcome.status == "proved" else "",
        outcome.sha256,
        "'" * detail.startswith(tuple("=+-@")) + detail,  # or a spreadsheet would run it
    ]
