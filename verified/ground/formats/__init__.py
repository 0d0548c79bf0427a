"""Reads a model from a file, whose name gives the format."""

import os
from pathlib import Path
from typing import TYPE_CHECKING

from checker.reader import MAX_BYTES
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
) -> "GraphModel":
    """The keywords are the options of the `solve` command."""
    return read(path, Options(maximise, match, labels, decimal))


def read(path: str | os.PathLike[str], options: Options) -> "GraphModel":
    from . import dimacs, spreadsheet, typed

    try:
        with open(path, "rb") as file:
            if os.path.getsize(path) > MAX_BYTES:
                raise BadInput(f"{path} is past the limit of {MAX_BYTES} bytes")
            suffix = Path(path).suffix.lower()
            kind = next((kind for kind, known in SUFFIXES.items() if suffix in known), None)
            if kind is None:
                known = ", ".join(suffix for group in SUFFIXES.values() for suffix in group)
                raise BadInput(f"cannot tell the format of {path}: its name must end in {known}")
            text = file.read().decode("utf-8-sig", errors="replace")
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None
    try:
        if "\0" in text:
            line = text.count("\n", 0, text.index("\0")) + 1
            raise BadInput(f"line {line}: a NUL byte, so this is not plain text; save it as UTF-8")
        if kind != "csv" and (options.labels or options.decimal):
            raise BadInput("--labels and --decimal apply only to a CSV file")
        reader = {"dimacs": dimacs, "csv": spreadsheet, "yaml": typed}[kind]
        return reader.read(text.replace("\r\n", "\n").replace("\r", "\n"), options)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None
