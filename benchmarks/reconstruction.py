"""Proofs of reconstruction, and the lower ends of bounds."""

import argparse
import tempfile
from functools import partial
from itertools import islice
from pathlib import Path

from verified import Search, load_model
from verified.methods.merge.bound import lower_bounds

from .harness import call, heading, python, release, report

# Both releases prove these.
COMPARED = ["colouring --q 4 --degree 8", "potts --q 4 --degree 10 --lambda -0.312"]
COMPARED_LARGE = ["colouring --q 5 --degree poisson:13.5", "colouring --q 6 --degree 18"]
ALONE = [
    "xorsat --k 3 --degree poisson:2.46",
    "hypergraph-colouring --k 6 --degree 108",
    "potts --q 10 --degree 2 --lambda 0.70",
    "potts --q 10 --degree poisson:4 --lambda 0.495",
]
ALONE_LARGE = [
    "nae-sat --k 5 --degree poisson:47.8",
    "potts --q 15 --degree 2 --lambda 0.695",
    "colouring --q 4 --degree poisson:8.45",
    "colouring --q 5 --degree poisson:13.1",
]


def run(options: argparse.Namespace) -> None:
    heading("Reconstruction, against release 1.0.0 where it finds a proof")
    compared = COMPARED + COMPARED_LARGE * options.large
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder, "proof.yaml")
        for model in compared + ALONE + ALONE_LARGE * options.large:
            words = (
                "-m",
                "verified",
                "prove",
                *model.split(),
                "--claim",
                "reconstruction",
                "-o",
                path,
            )
            before = release(*words) if model in compared else None
            path.unlink(missing_ok=True)
            found = python(*words)
            report(f"`{model}`: find and check", found, before, f"{path.stat().st_size:,} bytes")
            report(f"`{model}`: check", python("-m", "checker", path))
            path.unlink()

    heading("Lower ends of chi-square by depth: Potts q=3, d=2, λ=0.69")
    model = load_model({"family": "potts", "q": 3, "lambda": 0.69, "degree": 2})
    for depth in (10, 30, 100):
        bounds = list(lower_bounds(model, depth, "chi-square", Search()))
        second = islice(lower_bounds(model, depth, "chi-square", Search()), 3)
        note = f"{float(bounds[2][1] / bounds[-1][1]):.2%} of the last try's bound"
        report(f"depth {depth}, to the second try", call(partial(list, second)), note=note)
