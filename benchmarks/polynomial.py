"""Cones and potentials."""

import argparse
import tempfile
from contextlib import suppress
from functools import partial
from pathlib import Path

from checker.verdict import check
from verified import NoProof
from verified.methods.polynomial import prove_sharp_threshold

from .harness import ROOT, call, heading, python, release, report

COMMANDS = (
    "potts --q 3 --claim sharp-threshold",
    "potts --q 3 --lambda 0.57735 --degree 3",
    "hard-core --w 1 --degree 4",
    "hard-core --w 0.5469 --degree 8 --method potentials",
)


def binary(percent: int, degree: int) -> dict:
    return {"family": "f81", "pi": [f"{percent}/100", f"{100 - percent}/100"], "degree": degree}


def attempt(family: dict) -> None:
    with suppress(NoProof):
        prove_sharp_threshold(family)


def run(options: argparse.Namespace) -> None:
    heading("Sharp thresholds")
    cone = ROOT / "certificates" / "potts-q3-sharp.yaml"
    timing = python("-m", "checker", cone, repeats=3)
    report("check the 3-state cone, whole command", timing, release("-m", "checker", cone))
    with tempfile.TemporaryDirectory() as folder:
        for words in COMMANDS:
            timing = python("-m", "verified", "prove", *words.split(), "-o", Path(folder, "out"))
            report(f"`prove {words}`", timing)
    cases = [(30, 2), (30, 3), (25, 3), (30, 32)] + [(24, 3), (30, 1000)] * options.large
    for percent, degree in cases:
        family, name = binary(percent, degree), f"min pi = {percent / 100}, d = {degree}"
        data = prove_sharp_threshold(family).data
        report(
            f"find potentials, {name}", call(partial(attempt, family)), note=f"{len(data)} bytes"
        )
        report(f"check potentials, {name}", call(partial(check, data), 3))
    for degree in (2, 16):
        report(f"give up, min pi = 0.2, d = {degree}", call(partial(attempt, binary(20, degree))))
