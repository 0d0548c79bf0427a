"""Reads a model from a file, whose name gives the format unless the user does."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from checker.limits import MAX_BYTES
from verified.core.errors import BadInput

from .options import Options

if TYPE_CHECKING:
    from verified.ground.models import GraphModel

SUFFIXES = {
    "dimacs": (".max", ".asn", ".dimacs"),
    "csv": (".csv", ".tsv", ".txt"),
    "yaml": (".yaml", ".yml", ".json"),
}


def load(
    path: str | os.PathLike[str],
    maximise: bool = False,
    match: str | None = None,
    labels: str | None = None,
    decimal: str | None = None,
    format: str | None = None,
) -> "GraphModel":
    """The keywords are the options of the `solve` command."""
    return read(path, Options(maximise, match, labels, decimal, format))


def read(path: str | os.PathLike[str], options: Options) -> "GraphModel":
    from . import dimacs, orlib, spreadsheet, typed

    try:
        if os.path.getsize(path) > MAX_BYTES:
            raise BadInput(f"{path} is past the limit of {MAX_BYTES} bytes")
        kind = options.format or _format_of(path)
        text = Path(path).read_text("utf-8-sig", errors="replace")
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None
    try:
        if "\0" in text:
            line = text.count("\n", 0, text.index("\0")) + 1
            raise BadInput(f"line {line}: a NUL byte, so this is not plain text; save it as UTF-8")
        if kind != "csv" and (options.labels or options.decimal):
            raise BadInput("--labels and --decimal apply only to a CSV file")
        return {"csv": spreadsheet, "yaml": typed, "orlib": orlib}.get(kind, dimacs).read(
            text, options
        )
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


def _format_of(path: str | os.PathLike[str]) -> str:
    for kind, suffixes in SUFFIXES.items():
        if Path(path).suffix.lower() in suffixes:
            return kind
    raise BadInput(
        f"cannot tell the format of {path} from its name; "
        "give it with --format max, asn, csv, yaml or orlib"
    )
