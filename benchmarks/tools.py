"""Start-up, model reading, sweeps, pictures, bundles and the library."""

import argparse
import json
import random
import tempfile
from itertools import count
from pathlib import Path

import verified
from verified.publishing.plots import save

from .harness import ROOT, Timing, call, heading, python, report

SMALL = ROOT / "certificates" / "potts_d3.yaml"
POTTS = {"family": "potts", "q": 3, "degree": 3}


def run(options: argparse.Namespace) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        heading("Start-up and models")
        _models(folder)
        heading("Sweeps")
        _sweeps(folder, options.large)
        heading("Pictures, bundles and the library")
        _papers(folder, options.large)


def _models(folder: Path) -> None:
    bare = python("-c", "pass", repeats=5)
    for words in (["verified"], ["verified", "prove"], ["checker"]):
        timing = python("-m", *words, "--help", repeats=5)
        report(f"{' '.join(words)} --help", timing, bare, "against an empty Python program")
    report("load_model, Potts", call(lambda: verified.load_model(POTTS | {"beta": 1}), 20))
    rng, channels = random.Random(0), []
    for _ in range(100):
        row = [rng.randrange(1, 1000) for _ in range(16)]
        rows = [[f"{x}/{sum(row)}" for x in row[k:] + row[:k]] for k in range(16)]
        channels.append({"probability": 0.01, "matrix": rows})
    path = folder / "model.yaml"
    path.write_text(json.dumps({"family": "random-channel", "channels": channels, "degree": 2}))
    report("load_model, 100 channels on 16 states", call(lambda: verified.load_model(path)))


def _sweeps(folder: Path, large: bool) -> None:
    names = count()

    def sweep(values: str, workers: int, output: Path | None = None) -> Timing:
        grid = ["--vary", f"lambda={values}", "--workers", workers, "--method", "survey"]
        output = output or folder / f"sweep{next(names)}"
        return python(
            "-m", "verified", "sweep", "potts", "--q=3", "--degree=3", *grid, "-o", output
        )

    values = "0.568:0.5719:0.0001" if large else "0.563:0.5669:0.0001"
    one = sweep(values, 1, folder / "grid")
    report("40 survey proofs, 1 worker", one)
    report("the same, 2 workers", sweep(values, 2), one, "against 1 worker; the aim is 0.59")
    report("the same, resumed when complete", sweep(values, 2, folder / "grid"), one)
    size = 5000 if large else 500
    grid = {"lambda": [f"{6 * size + i}/{10 * size}" for i in range(size)]}
    timing = call(lambda: verified.sweep(POTTS, grid, folder / "many"))
    report(f"sweep(), {size} Kesten-Stigum proofs", timing, note="the cost of bookkeeping")
    report(f"plot phases, {size} points", _plot("phases", folder / "many", folder))


def _plot(kind: str, source: Path, folder: Path) -> Timing:
    return python("-m", "verified", "plot", kind, source, "-o", folder / "figure.pdf")


def _papers(folder: Path, large: bool) -> None:
    largest = SMALL.with_name("potts-q3-d2-0.705.yaml")
    for path in [SMALL, largest] if large else [SMALL]:
        check = python("-m", "checker", path)
        note = f"against checking it; the aim is {1.5 * check + 1:.3g} s"
        for kind in ("bound", "survey"):
            report(f"plot {kind} {path.name}", _plot(kind, path, folder), check, note)
        timing = call(lambda path=path: save(verified.plot_bound(path), folder / "figure.png"), 2)
        report(f"plot_bound({path.name})", timing, check, note)
        timing = python("-m", "verified", "bundle", path, "-o", folder / "paper")
        report(f"bundle {path.name}", timing, check, note)
        timing = call(lambda path=path: verified.bundle(path, folder / "paper", figures=False))
        report(f"bundle({path.name}), no figures", timing, check, note)
    place = folder / "grid"
    check = python("-m", "checker", *place.glob("*.yaml"))
    for action in (
        ["check"],
        ["table", "-o", folder / "t.md"],
        ["regenerate", "-o", folder / "new"],
    ):
        timing = python("-m", "verified", "library", *action, place)
        report(f"library {action[0]} {place.name}", timing, check, "against one checker process")
