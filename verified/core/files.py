"""Writes a file whole or not at all."""

import os
from pathlib import Path
from secrets import token_hex

from verified.core.errors import BadInput


def write_whole(path: str | os.PathLike[str], data: bytes) -> None:
    """On any failure, Ctrl-C included, what stood at `path` is left as it was."""
    target = Path(os.path.realpath(path))
    if target.exists() and not target.is_file():
        raise BadInput(f"cannot write {path}: it is not a regular file")
    draft = target.with_name(f".{target.name[:50]}.{token_hex(8)}.part")
    try:
        try:
            with open(draft, "wb") as file:
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            os.replace(draft, target)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise BadInput(f"cannot write {path}: {error.strerror}") from None


def make_folder(path: str | os.PathLike[str]) -> None:
    try:
        os.makedirs(path, exist_ok=True)
    except OSError as error:
        raise BadInput(f"cannot make the folder {path}: {error.strerror}") from None
