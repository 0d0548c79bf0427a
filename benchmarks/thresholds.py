"""Brackets against release 1.0.0: the time to reach a width, and the width reached in a time."""

import argparse
import tempfile
from collections.abc import Callable
from pathlib import Path

from verified.models import read_mapping
from verified.workflows.bracketing.axis import numbers

from .harness import Timing, heading, python, release, report

# The model, the key, the interval, and a width that the release can reach.
TO_A_WIDTH = (
    ("f81 --pi 0.1,0.9 --degree 2", "lambda", "0.5 0.8", "0.005"),
    ("potts --q 3 --degree 2", "lambda", "0.1 0.9", "0.001"),
    ("hard-core --degree 3", "w", "0.5 3", "0.1"),
    ("colouring --q 3", "poisson", "1 8", "0.3"),
)
IN_A_TIME = (
    ("potts --q 5 --degree 2", "lambda", "0.4 0.95"),
    ("colouring --q 4", "poisson", "2 12"),
)
SECONDS, LARGE_SECONDS = (3,), (3, 30, 120)


def bracket(
    run: Callable[..., Timing], model: str, key: str, between: str, options: str, expect: int = 0
) -> tuple[Timing, str]:
    """The time taken, and the values that the folder's certificates are about."""
    line = f"-m verified threshold {model} --vary {key} --between {between} {options}"
    with tempfile.TemporaryDirectory() as folder:
        timing = run(*line.split(), "-o", folder, expect=expect)
        values = [dict(numbers(read_mapping(path)))[key] for path in Path(folder).iterdir()]
    return timing, f"[{', '.join(f'{float(value):g}' for value in sorted(values))}]"


def compare(what: str, *job: str, expect: int = 0) -> None:
    (timing, found), (against, earlier) = (bracket(run, *job, expect) for run in (python, release))
    report(f"{job[0]}, {job[1]}: {what}", timing, against, f"{found}; the release has {earlier}")


def run(options: argparse.Namespace) -> None:
    heading("Thresholds")
    for *job, width in TO_A_WIDTH:
        compare(f"to a width of {width}", *job, f"--width {width}")
    for job in IN_A_TIME:
        for seconds in LARGE_SECONDS if options.large else SECONDS:
            compare(f"within {seconds} s", *job, f"--width 1e-4 --time-limit {seconds}", expect=1)
