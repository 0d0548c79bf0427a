"""Proofs of reconstruction, lower bounds, estimates and brackets."""

import argparse
import tempfile
from functools import partial
from pathlib import Path

from verified import Search, estimate, load_model
from verified.methods.merge import lower_section, prove_by_merge

from .harness import Timing, call, heading, python, report

COLOURINGS = ((5, 13), (4, 8))
BRACKETS = {"0.1,0.9": (2, "0.669", "0.7071"), "0.05,0.95": (3, "0.503", "0.5773")}


def prove_and_check(what: str, folder: str, *words: object, against: Timing | None = None) -> None:
    path = Path(folder, "proof.yaml")
    found = python("-m", "verified", "prove", *words, "--claim", "reconstruction", "-o", path)
    report(f"{what}: find and check", found, against, f"{path.stat().st_size:,} bytes")
    report(f"{what}: check", python("-m", "checker", path))


def run(options: argparse.Namespace) -> None:
    heading("Reconstruction")
    with tempfile.TemporaryDirectory() as folder:
        for q, d in COLOURINGS:
            words = ("colouring", "--q", q, "--degree", d)
            prove_and_check(f"{q}-colourings, d={d}", folder, *words)
        for q, d, lam in ((4, 10, "-0.312"), (5, 2, "0.70656"), (3, 2, "0.71")):
            words = ("potts", "--q", q, "--degree", d)
            prove_and_check(f"Potts q={q}, d={d}, λ={lam}", folder, *words, "--lambda", lam)
        for pi, (d, *ends) in BRACKETS.items() if options.large else ():
            timing = python(
                *("-m", "verified", "threshold", "f81", "--pi", pi, "--degree", d, "-o", folder),
                *("--vary", "lambda", "--between", *ends, "--width", "0.001"),
            )
            report(f"bracket of width 0.001, π=({pi}), d={d}", timing)

    heading("Merges by degree: π=(0.05, 0.95), dλ² = 0.95")
    for d in (3, 10, 30, 100):
        for law in (d, {"poisson": d}):
            lam = round((0.95 / d) ** 0.5, 4)
            model = load_model({"family": "f81", "pi": [0.05, 0.95], "lambda": lam, "degree": law})
            report(f"degree {law}", call(partial(prove_by_merge, model, Search())))

    heading("Lower bounds and estimates by depth: Potts q=3, d=2, λ=0.69")
    model = load_model({"family": "potts", "q": 3, "lambda": 0.69, "degree": 2})
    for depth in (3, 10, 30, 100):
        search = partial(lower_section, model, depth, "chi-square", Search())
        report(f"lower bound, depth {depth}", call(search))
        report(f"estimate, depth {depth}", call(partial(estimate, model, depth)))
