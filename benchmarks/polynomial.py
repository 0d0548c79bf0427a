"""Cones, potentials and the entropy criterion."""

import argparse
import tempfile
from contextlib import suppress
from functools import partial
from pathlib import Path

import numpy as np

from checker.verdict import check
from verified import NoProof, prove
from verified.polynomial import prove_sharp_threshold

from .harness import ROOT, call, heading, python, release, report

COMMANDS = (
    "potts --q 3 --claim sharp-threshold",
    "potts --q 3 --lambda 0.57735 --degree 3",
    "f81 --pi 0.2237,0.7763 --claim sharp-threshold",
    "f81 --pi 0.37,0.63 --lambda 1/3 --degree poisson:9",
    "f81 --q 2 --claim sharp-threshold",
    "potts --q 10 --lambda 2/3 --degree 2",
    "colouring --q 64 --degree 264",
    "hard-core --w 1 --degree 4",
    "hard-core --w 0.5469 --degree 8 --method potentials",
)


def binary(percent: int, degree: int) -> dict:
    return {"family": "f81", "pi": [f"{percent}/100", f"{100 - percent}/100"], "degree": degree}


def unstructured(q: int) -> dict:
    weights = np.random.default_rng(q).uniform(1, 3, (q, q)) + q / 3 * np.eye(q)
    matrix = weights / weights.sum(axis=1, keepdims=True)
    return {"family": "matrix", "matrix": matrix, "degree": 3}


def attempt(family: dict) -> None:
    with suppress(NoProof):
        prove_sharp_threshold(family)


def run(options: argparse.Namespace) -> None:
    heading("Sharp thresholds")
    cone = ROOT / "certificates" / "potts-q3-sharp.yaml"
    timing = python("-m", "checker", cone, repeats=3)
    report("check the 3-state cone, whole command", timing, release("-m", "checker", cone))
    cones = ROOT / "certificates" / "binary-sharp.yaml"
    report("check the cones for every prior, whole command", python("-m", "checker", cones))
    for q in (20, 64):
        timing = call(partial(prove, unstructured(q), method="entropy"))
        report(f"prove by entropy, a random matrix on {q} states", timing)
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
