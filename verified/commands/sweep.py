"""sweep: prove a grid of models."""

import argparse
import os
import sys
from collections import Counter
from fractions import Fraction
from typing import Any

from verified.core.errors import BadInput

from .arguments import (
    add_claim_arguments,
    add_model_arguments,
    add_time_limit,
    add_workers,
    model_mapping,
    workers,
)
from .terminal import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_arguments(parser)
    parser.add_argument(
        "--vary",
        action="append",
        required=True,
        metavar="KEY=VALUES",
        help="a list, as in degree=2,3,4, or FIRST:LAST:STEP, as in lambda=0.4:0.7:0.05; "
        "the key poisson is a Poisson degree's mean; repeat for more keys",
    )
    parser.add_argument("-o", "--output", required=True, metavar="DIR", help="run again to resume")
    add_claim_arguments(parser)
    add_time_limit(parser, "give up on a point after this")
    add_workers(parser)
    parser.add_argument("--scheduler", metavar="ADDRESS", help="prove on this Dask cluster")


def run(args: argparse.Namespace) -> int:
    from verified.workflows.sweeping import RESULTS, sweep

    grid = dict(map(_axis, args.vary))
    if len(grid) < len(args.vary):
        raise BadInput("--vary names one key twice")
    points = sweep(
        model_mapping(args),
        grid,
        args.output,
        claim=args.claim,
        depth=args.depth,
        measure=args.measure,
        method=args.method,
        time_limit=args.time_limit,
        workers=workers(args),
        scheduler=args.scheduler,
        progress=_show,
    )
    if any(point.notes for point in points):
        say("Note. Some theorems are about nearby rational models; their rows say how near.")
    tally = Counter(point.outcome.claim or point.outcome.status for point in points)
    counts = ", ".join(f"{count} {kind}" for kind, count in sorted(tally.items()))
    say(f"{counts}. Results are in {os.path.join(args.output, RESULTS)}.")
    return int(tally["failed"] > 0 or tally["unproved"] == len(points))


def _show(point: Any, done: int, total: int) -> None:
    outcome = point.outcome
    say(f"[{done}/{total}] {point.label}: {outcome.claim or outcome.detail}", sys.stderr)


def _axis(text: str) -> tuple[str, list[Fraction]]:
    from verified.models.document import scalar
    from verified.models.values import number
    from verified.workflows.sweeping.grid import MAX_POINTS

    key, _, listed = text.partition("=")
    where, axis = f"each value in --vary {key}", []
    if not listed:
        raise BadInput(f"--vary takes KEY=VALUES, such as lambda=0.4:0.7:0.05, not {text[:40]!r}")
    for item in listed.strip().strip("[]").split(","):
        numbers = [number(scalar(part), where) for part in item.split(":")]
        if len(numbers) == 1:
            axis += numbers
            continue
        first, last, step = numbers if len(numbers) == 3 else (0, 0, 0)
        if not step or (last - first) / step < 0:
            raise BadInput(f"--vary {key}: a range is FIRST:LAST:STEP, and its step leads to LAST")
        if len(axis) + (last - first) // step >= MAX_POINTS:
            raise BadInput(f"--vary {key} is past the limit of {MAX_POINTS} points")
        axis += [Fraction(first + i * step) for i in range((last - first) // step + 1)]
    return key.strip(), axis
