"""Timing and reporting that every benchmark shares."""

import shlex
import subprocess
import sys
import tarfile
import tempfile
import time
from collections.abc import Callable
from functools import cache
from io import BytesIO
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
RELEASE = "f85fcad"  # 1.0.0, the baseline for trees
# A child's peak memory starts at its parent's, so a small process stands between.
LAUNCHER = """
import resource, subprocess, sys, time
start = time.perf_counter()
code = subprocess.call(sys.argv[1:], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
print(code, time.perf_counter() - start, resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


class Timing(float):
    """Seconds of wall time, with the peak memory in MB of a command."""

    megabytes = 0.0


def call(function: Callable[[], object], repeats: int = 1) -> Timing:
    """The best of a few calls."""
    times = []
    for _ in range(repeats):
        start = time.perf_counter()
        function()
        times.append(time.perf_counter() - start)
    return Timing(min(times))


def command(words: list[str], repeats: int = 1, expect: int = 0, folder: Path = ROOT) -> Timing:
    """The best of a few runs, from this folder."""
    runs = []
    for _ in range(repeats):
        launched = [sys.executable, "-S", "-c", LAUNCHER, *words]
        code, seconds, kilobytes = subprocess.check_output(launched, cwd=folder).split()
        if int(code) != expect:
            sys.exit(f"exit {int(code)} from {shlex.join(words)}")
        runs.append(Timing(seconds))
        runs[-1].megabytes = int(kilobytes) / 1024
    return min(runs)


def python(*words: object, repeats: int = 1, expect: int = 0) -> Timing:
    return command([sys.executable, *map(str, words)], repeats, expect)


@cache
def _unpacked() -> tempfile.TemporaryDirectory:
    folder = tempfile.TemporaryDirectory()
    archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
    with tarfile.open(fileobj=BytesIO(archive)) as files:
        files.extractall(folder.name, filter="data")
    return folder


def release_folder() -> Path:
    """Release 1.0.0, taken from git's history."""
    return Path(_unpacked().name)


def release(*words: object, repeats: int = 1, expect: int = 0) -> Timing:
    """As `python`, but the release's code runs."""
    return command([sys.executable, *map(str, words)], repeats, expect, release_folder())


def report(what: str, timing: Timing, against: Timing | None = None, note: str = "") -> None:
    """One row of a Markdown table: what, seconds, MB, the comparison's seconds, their ratio."""
    memory = f"{timing.megabytes:.0f}" if timing.megabytes else ""
    ratio = f"{against:.3g} | {timing / against:.3g}" if against else " | "
    print(f"| {what} | {timing:.3g} | {memory} | {ratio} | {note} |", flush=True)


def heading(title: str) -> None:
    print(f"\n### {title}\n\n| job | s | MB | comparison, s | ratio | note |\n" + "|---" * 6 + "|")
