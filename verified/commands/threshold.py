"""threshold: a certificate for each side, as close together as asked."""

import argparse
import math
import os
import time
from typing import TYPE_CHECKING, Any

from verified.core.sentences import readable

from .arguments import add_model_arguments, add_time_limit, model_mapping, require_writable
from .terminal import say

if TYPE_CHECKING:
    from verified.workflows.bracketing import Bracket

LINE_SECONDS = 0.2  # the first dozen steps take less than this together, and need no line each


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_arguments(parser)
    parser.add_argument(
        "--vary",
        required=True,
        metavar="KEY",
        help="any number of the model, such as lambda, w, pi, degree or poisson",
    )
    parser.add_argument("--between", required=True, nargs=2, metavar=("A", "B"))
    parser.add_argument(
        "--width",
        metavar="W",
        help="default: 1 for a whole number, else a hundredth of the interval",
    )
    parser.add_argument(
        "-o",
        "--output",
        required=True,
        metavar="DIR",
        help="the folder for non-reconstruction.yaml and reconstruction.yaml; run again to resume",
    )
    add_time_limit(parser, "stop after this, and keep the best pair so far")


def run(args: argparse.Namespace) -> int:
    from verified.core.errors import NoProof
    from verified.core.search import Search
    from verified.methods import SIDES
    from verified.workflows.bracketing import path_in, threshold

    mapping = model_mapping(args)
    for claim in SIDES if os.path.isdir(args.output) else ():
        require_writable(str(path_in(args.output, claim)), args.model)
    search = Search(args.time_limit, progress=True)
    latest: Bracket | None = None
    said = -math.inf

    def watch(bracket: "Bracket") -> None:
        nonlocal latest, said
        latest = bracket
        if time.monotonic() > said + LINE_SECONDS:
            said = time.monotonic()
            search.close()
            say(bracket.points + (f" (width {float(bracket.width):.3g})" if bracket.width else ""))

    try:
        bracket = threshold(
            mapping, args.vary, args.between, args.width, args.output, search, watch
        )
    except KeyboardInterrupt:
        if latest:
            _conclude(latest, mapping, args.output)
        raise
    _conclude(bracket, mapping, args.output)
    if not bracket.reached:
        if bracket.width:
            say(f"That is wider than the {float(bracket.goal):g} asked for. Run again to resume.")
        raise NoProof(bracket.stopped)
    return 0


def _conclude(bracket: "Bracket", mapping: dict[str, Any], folder: str) -> None:
    from verified.models import load_model, with_value
    from verified.workflows.bracketing import path_in
    from verified.workflows.proving import beyond_kesten_stigum

    say(bracket.conclusion)
    notes: list[str] = []
    for claim, side in bracket.sides.items():
        model = with_value(mapping, bracket.key, side.value)
        say(f"{bracket.point(claim).capitalize()}: checked, in {path_in(folder, claim)}.")
        if remark := beyond_kesten_stigum(model, claim):
            say(remark)
        notes += load_model(model, claim).notes
    for note in dict.fromkeys(notes):
        say(f"Note. {readable(note)}")
