"""Proofs of reconstruction, and the lower ends of bounds."""

import argparse
import tempfile
from functools import partial
from itertools import islice
from pathlib import Path
from statistics import geometric_mean

from verified import Search, load_model
from verified.methods.merge.bound import lower_bounds

from .harness import ROOT, call, heading, python, release, report

# Release 1.0.0 takes over 3 s on each, and the searches were not tuned to them.
COMPARED = (
    "colouring --q 4 --degree poisson:8.75",
    "colouring --q 5 --degree poisson:13.8",
    "colouring --q 6 --degree 19",
    "colouring --q 7 --degree 27",
    "potts --q 6 --degree 20 --lambda -0.195",
)
SHIPPED = ("xorsat-k3-poisson2.46", "hypergraph-colouring-k5-d47", "potts-q10-d2-0.70")
LARGE = (
    "hypergraph-colouring-k6-d108",
    "nae-sat-k5-poisson47.8",
    "potts-q15-d2-0.695",
    "potts-q5-poisson4-0.4995",
    "potts-q7-poisson4-0.496",
    "potts-q10-poisson4-0.49",
    "colouring-q4-poisson8.45",
    "colouring-q5-poisson13.1",
)


def against_release(path: Path) -> None:
    heading("Reconstruction, against release 1.0.0")
    speedups = []
    for model in COMPARED:
        words = ["-m", "verified", "prove", *model.split(), "--claim", "reconstruction", "-o", path]
        before = release(*words)
        path.unlink()
        now = python(*words)
        report(f"`{model}`: find and check", now, before, f"{path.stat().st_size:,} bytes")
        path.unlink()
        speedups.append(before / now)
    print(f"\nIn geometric mean, {geometric_mean(speedups):.2g} times as fast.")


def shipped(name: str, path: Path) -> None:
    """Prove a shipped certificate's model from nothing, then check the result."""
    found = python("-m", "verified", "prove", ROOT / "certificates" / f"{name}.yaml", "-o", path)
    report(f"{name}: find and check", found, note=f"{path.stat().st_size:,} bytes")
    report(f"{name}: check", python("-m", "checker", path))
    path.unlink()


def lower_ends() -> None:
    heading("Lower ends of chi-square by depth: Potts q=3, d=2, λ=0.69")
    model = load_model({"family": "potts", "q": 3, "lambda": 0.69, "degree": 2})
    for depth in (10, 30, 100):
        tries: list = []
        # The first is the trivial bound.
        bounds = islice(lower_bounds(model, depth, "chi-square", Search()), 1, 3)
        timing = call(partial(tries.extend, bounds))
        report(f"depth {depth}, two tries", timing, note=f"χ² ≥ {float(tries[-1][1]):.5g}")


def run(options: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "proof.yaml")
        against_release(path)
        heading("Reconstruction near a threshold")
        for name in SHIPPED + LARGE * options.large:
            shipped(name, path)
    lower_ends()
