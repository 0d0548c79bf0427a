"""The checker, against release 1.0.0's, on that release's own certificates."""

import argparse
from statistics import geometric_mean

from .harness import ROOT, heading, python, release, release_folder, report

LONG = 1.0  # seconds; the geometric mean is over the checks that take the release longer
LARGEST = "colouring-q5-d12"  # three minutes for the release


def run(options: argparse.Namespace) -> None:
    heading("Checking Theorem 12, against importing flint and yaml")
    start = python("-c", "import flint, yaml", repeats=10)
    report("potts_d3", python("-m", "checker", "certificates/potts_d3.yaml", repeats=10), start)

    heading("Checking the release's certificates, against the release")
    long, short = [], {}
    for path in sorted((release_folder() / "certificates").glob("*.yaml")):
        if path.stem == LARGEST and not options.large:
            continue
        theirs, ours = release("-m", "checker", path), python("-m", "checker", path)
        if theirs > LONG:
            long.append(ours / theirs)
            report(path.stem, ours, theirs)
            if path.stem == LARGEST:
                ours = python("-m", "checker", ROOT / "certificates" / path.name)
                report(f"{path.stem}, as it is shipped now", ours, theirs)
        else:
            theirs = min(theirs, release("-m", "checker", path, repeats=2))
            short[path.stem] = min(ours, python("-m", "checker", path, repeats=2)) / theirs
    worst = max(short, key=short.__getitem__)
    print(
        f"\nThe geometric mean of the ratios is {geometric_mean(long):.2f} for these {len(long)}."
        f" For the {len(short)} shorter checks it is {geometric_mean(short.values()):.2f},"
        f" and the largest is {short[worst]:.2f} ({worst})."
    )
