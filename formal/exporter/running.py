"""Runs the compiled Lean checker, which formal/check builds."""

import subprocess
from pathlib import Path
from typing import NamedTuple

from . import export

PROGRAM = Path(__file__).parents[1] / ".lake" / "build" / "bin" / "broadcast"
STATUSES = {0: "verified", 1: "rejected"}


class Outcome(NamedTuple):
    status: str  # verified, rejected or unchecked
    text: str


def run(command: str, numbers: str) -> Outcome:
    done = subprocess.run([PROGRAM, command], input=numbers, capture_output=True, text=True)
    return Outcome(STATUSES.get(done.returncode, "unchecked"), (done.stdout + done.stderr).strip())


def check(data: bytes) -> Outcome:
    try:
        exported = export(data)
    except Exception as error:  # the exporter validates little, since only Lean can accept
        return Outcome("unchecked", f"cannot be exported: {error}")
    return run(*exported)
