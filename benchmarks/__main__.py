"""python -m benchmarks [AREA...] [--large]"""

import argparse
from importlib import import_module

AREAS = (
    "checking",
    "surveys",
    "generality",
    "reconstruction",
    "polynomial",
    "thresholds",
    "ground",
    "tools",
)

parser = argparse.ArgumentParser(prog="python -m benchmarks")
parser.add_argument("areas", nargs="*", metavar="AREA", help=", ".join(AREAS))
parser.add_argument("--large", action="store_true", help="add the inputs that take minutes")
options = parser.parse_args()
for area in options.areas or AREAS:
    if area not in AREAS:
        parser.error(f"unknown area {area!r}")
    import_module(f"benchmarks.{area}").run(options)
