"""Non-reconstruction and bounds by surveys, found and checked, against release 1.0.0."""

import argparse
import re
from fractions import Fraction
from pathlib import Path
from statistics import geometric_mean
from tempfile import TemporaryDirectory

from .harness import ROOT, heading, python, release, report

THEOREM_12 = ("potts_d2", "potts_d3", "potts_d2_d3", "colouring_q3_d3")
LONG = 3.0  # seconds; the geometric means are over the jobs that take the release longer
# The search was tuned to none of these. The second list of each pair is for a large run.
FORGETTING = (
    [
        "potts --q 4 --lambda 0.565 --degree 3",
        "potts --q 4 --lambda -0.3 --degree 9",
        "f81 --pi 0.15,0.35,0.5 --lambda 0.565 --degree 3",
        "potts --q 5 --lambda 0.555 --degree 3",  # now by the entropy criterion
        "f81 --pi 0.1,0.25,0.3,0.35 --lambda 0.54 --degree 3",
    ],
    ["colouring --q 5 --degree 11"],
)
BOUNDS = (
    [
        "potts --q 3 --lambda 0.66 --degree 2 --depth 15",
        "potts --q 3 --lambda 0.75 --degree 2 --depth 100",
        "potts --q 3 --lambda -0.45 --degree 5 --depth 25",
        "f81 --pi 0.2,0.3,0.5 --lambda 0.6 --degree 3 --depth 10",
    ],
    ["potts --q 3 --lambda 0.6 --degree 2 --depth 50"],
)


def gap(path: Path) -> str:
    """How far apart the ends of a bound are, as a share of the upper."""
    ends = re.search(r"^upper: (\S+).*?^lower:.*?bound: (\S+)", path.read_text(), re.M | re.S)
    assert ends is not None
    return f"{float(1 - Fraction(ends[2]) / Fraction(ends[1])):.1%}"


def compare(jobs: list[str], folder: Path) -> None:
    ratios, new, old = [], folder / "new.yaml", folder / "old.yaml"
    for job in jobs:
        words = ("-m", "verified", "prove", *job.split(), "-o")
        ours, theirs = python(*words, new), release(*words, old)
        note = f"{new.stat().st_size / 1e6:.2f} MB, against {old.stat().st_size / 1e6:.2f}"
        if "--depth" in job:
            note += f"; gap {gap(new)}, against {gap(old)}"
        report(job, ours, theirs, note)
        ratios += [ours / theirs] * (theirs > LONG)
    if ratios:
        print(f"\nThe geometric mean of the ratios is {geometric_mean(ratios):.2f},", end=" ")
        print(f"over the {len(ratios)} that take the release more than {LONG:g} s.")


def run(options: argparse.Namespace) -> None:
    with TemporaryDirectory() as folder:
        heading("Finding and checking Theorem 12, against importing flint and yaml")
        start = python("-c", "import flint, yaml", repeats=10)
        for name in THEOREM_12:
            path, found = ROOT / "certificates" / f"{name}.yaml", Path(folder, "found.yaml")
            words = ("-m", "verified", "prove", path, "--method", "survey", "-o", found)
            report(name, python(*words, repeats=3), start)
        for title, (usual, large) in {"Non-reconstruction": FORGETTING, "Bounds": BOUNDS}.items():
            heading(f"{title}, found and checked, against the release")
            compare(usual + large * options.large, Path(folder))
