"""Non-reconstruction and bounds by surveys."""

import argparse
import random
import tempfile
from fractions import Fraction
from functools import partial
from pathlib import Path
from statistics import median

from checker.verdict import check
from verified import NoProof, load_model, prove
from verified.methods.survey.closing import closing_rule

from .harness import ROOT, Timing, call, heading, python, report

THEOREM_12 = ("potts_d2", "potts_d3", "potts_d2_d3", "colouring_q3_d3")
NEAR_THRESHOLD = ("potts-q3-d2-0.705", "potts-q3-d3-0.575", "potts-q3-d2-d3-0.63")
SMALL = ("potts-q3-d5-minus0.44", "potts-q3-d10-0.31", "potts-q3-poisson4-0.49", "hard-core-d4")
LARGE = ("colouring-q4-d7", "colouring-q5-d11", "potts-q4-d2-0.70", "f81-skewed-d2-0.67")


def shipped(name: str, against: Timing | None, repeats: int = 1) -> None:
    """Prove the certificate's model from nothing, then check the certificate."""
    path = ROOT / "certificates" / f"{name}.yaml"
    with tempfile.TemporaryDirectory() as folder:
        words = ("prove", path, "--method", "survey", "-o", Path(folder, "proof.yaml"))
        report(
            f"{name}: find and check", python("-m", "verified", *words, repeats=repeats), against
        )
    timing = python("-m", "checker", path, repeats=repeats)
    report(f"{name}: check", timing, against, f"{path.stat().st_size:,} bytes")


def random_model(q: int, growth: float, seed: int) -> dict:
    """A channel with no symmetry, and the degree (at most 100) that brings d s^2 near `growth`."""
    rng = random.Random(seed)
    rows = [[rng.randint(1, 30) + 30 * (a == b) for b in range(q)] for a in range(q)]
    model = {"family": "matrix", "matrix": [[Fraction(x, sum(row)) for x in row] for row in rows]}
    square = closing_rule(load_model({**model, "degree": 1})).square
    return {**model, "degree": max(1, min(100, int(growth / square)))}


def attempt(model: dict, failures: list[dict]) -> None:
    try:
        prove(model, method="survey")
    except NoProof:
        failures.append(model)


def run(options: argparse.Namespace) -> None:
    heading("Theorem 12, against importing flint and yaml")
    start = python("-c", "import flint, yaml", repeats=10)
    for name in THEOREM_12:
        shipped(name, start, repeats=5)
    path = ROOT / "certificates" / "potts_d3.yaml"
    report("potts_d3: find and check, API", call(partial(prove, path), 5))
    report("potts_d3: check, API", call(partial(check, path.read_bytes()), 5))

    heading("Other shipped certificates")
    for name in NEAR_THRESHOLD + SMALL + LARGE * options.large:
        shipped(name, None)

    heading("Random channels, API: the slowest of 8")
    for q, growth in [(2, 0.5), (3, 0.5), (3, 0.9), (4, 0.5)] + [(5, 0.5)] * options.large:
        failures: list[dict] = []
        each = [call(partial(attempt, random_model(q, growth, k), failures)) for k in range(8)]
        note = f"median {median(each):.2g} s; {len(failures)} not proved"
        report(f"q={q}, ds² ≤ {growth}", max(each), note=note)

    heading("Growth, API: Potts with dλ² = 0.9")
    sizes = [(3, d) for d in (2, 10, 30, 100)] + [(q, 2) for q in (2, 4, 5)]
    for q, d in sizes:
        model = {"family": "potts", "q": q, "lambda": round((0.9 / d) ** 0.5, 4), "degree": d}
        report(f"q={q}, d={d}", call(partial(prove, model, method="survey")))
    model = {"family": "potts", "q": 3, "lambda": 0.6, "degree": 2}
    for depth in (1, 3, 10) + (100, 10**6) * options.large:
        found: list = []
        timing = call(lambda: found.append(prove(model, depth=depth)))  # noqa: B023
        note = f"{float(found[0].lower):.4g} ≤ χ² ≤ {float(found[0].upper):.4g}"
        report(f"bound at depth {depth}, q=3, d=2, λ=0.6", timing, note=note)
