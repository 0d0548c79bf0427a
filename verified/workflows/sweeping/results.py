"""results.csv: a row for each point of this sweep, and of the earlier ones in its folder."""

import csv
import io
import time
from pathlib import Path

from verified.core.errors import BadInput
from verified.core.files import write_whole
from verified.core.sentences import abridged
from verified.workflows.request import Request

from .grid import Point, point_at, values_in

RESULTS = "results.csv"
COLUMNS = ("status", "claim", "upper", "family", "kesten_stigum", "certificate", "sha256", "detail")
WRITING_SHARE = 1 / 20  # of a sweep's time, at most, goes on keeping the file up to date

Row = dict[str, str]


class Ledger:
    def __init__(self, path: Path) -> None:
        self.path, self._due = path, 0.0
        self.keys: list[str] = []
        self.earlier: dict[tuple[float, ...], Row] = {}
        if path.exists():
            try:
                self._read()
            except (ValueError, LookupError, csv.Error):
                raise BadInput(
                    f"{path} was not written by a sweep; move it, or sweep into another folder"
                ) from None

    def _read(self) -> None:
        with open(self.path, encoding="utf-8-sig", newline="") as file:
            rows = csv.DictReader(file, restval="")
            header = list(rows.fieldnames or ())
            self.keys = header[: header.index(COLUMNS[0])]
            if header != [*self.keys, *COLUMNS]:
                raise ValueError
            self.earlier = {self._place(row): row for row in rows if any(row.values())}

    def _place(self, row: Row) -> tuple[float, ...]:
        return tuple(float(row[key]) for key in self.keys)

    def require_same(self, request: Request) -> None:
        """Rows that will stay must be about this model. One of their certificates tells."""
        for row in self.earlier.values():
            try:
                chosen = values_in(row["certificate"], self.keys)
            except (ValueError, LookupError):
                continue
            if point_at(request, chosen, self.path.parent).has_certificate():
                return

    def write_if_due(self, points: list[Point]) -> None:
        if time.monotonic() > self._due:
            self.write(points)

    def write(self, points: list[Point]) -> None:
        started, text = time.monotonic(), io.StringIO()
        self.keys = list(points[0].values)
        rows = {self._place(row): row for row in map(_row, points)}
        for place, row in self.earlier.items():
            lost = row["certificate"] and not (self.path.parent / row["certificate"]).is_file()
            if not lost and (place not in rows or rows[place]["status"] == "pending"):
                rows[place] = row
        writer = csv.DictWriter(
            text, [*self.keys, *COLUMNS], extrasaction="ignore", lineterminator="\n"
        )
        writer.writeheader()
        writer.writerows(
            rows[place] for place in (sorted(rows) if len(rows) > len(points) else rows)
        )
        write_whole(self.path, text.getvalue().encode())
        self._due = started + (time.monotonic() - started) / WRITING_SHARE


def _row(point: Point) -> Row:
    outcome, ratio, proved = point.outcome, point.kesten_stigum, point.outcome.status == "proved"
    detail = " ".join(" ".join([abridged(outcome.detail), *point.notes * proved]).split())
    return {
        **{key: f"{float(value):.15g}" for key, value in point.values.items()},
        "status": outcome.status,
        "claim": outcome.claim,
        "upper": outcome.upper,
        "family": point.request.model["family"],
        "kesten_stigum": "" if ratio is None else f"{ratio:.9g}",
        "certificate": point.path.name if proved else "",
        "sha256": outcome.sha256,
        "detail": "'" * detail.startswith(tuple("=+-@")) + detail,  # or a spreadsheet would run it
    }
