"""Prints lines for a person to read. They may hold a user's text."""

import sys
from typing import TextIO


def say(line: str, file: TextIO | None = None) -> None:
    """A file's name must not be able to forge a line or steer the terminal."""
    stream = file or sys.stdout
    text = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in line)
    encoding = stream.encoding or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding), file=stream, flush=True)
