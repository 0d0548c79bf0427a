"""threshold: a certificate for each side, as close together as asked."""

import argparse
import os
from contextlib import closing
from typing import TYPE_CHECKING

from .arguments import add_model_arguments, add_time_limit, model_mapping, require_writable
from .terminal import say

if TYPE_CHECKING:
    from verified.workflows.bracketing import Bracket


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add_model_arguments(parser)
    parser.add_argument(
        "--vary", required=True, metavar="KEY", help="such as lambda, w, degree or poisson"
    )
    parser.add_argument("--between", required=True, nargs=2, metavar=("A", "B"))
    parser.add_argument(
        "--width", metavar="W", help="default: 1 for the degree, else a hundredth of the interval"
    )
    parser.add_argument(
        "-o",
        "--output",
        required=True,
        metavar="DIR",
        help="the folder for non-reconstruction.yaml and reconstruction.yaml",
    )
    add_time_limit(parser, "stop after this, and keep the best pair so far")


def run(args: argparse.Namespace) -> int:
    from verified.core.errors import NoProof
    from verified.core.search import Search
    from verified.workflows.bracketing import FORGETS, REMEMBERS, threshold

    mapping = model_mapping(args)
    paths = [os.path.join(args.output, f"{claim}.yaml") for claim in (FORGETS, REMEMBERS)]
    for path in paths if os.path.isdir(args.output) else ():
        require_writable(path, args.model)
    seen: list[Bracket] = []

    def watch(bracket: "Bracket") -> None:
        seen.append(bracket)
        search.close()
        say(bracket.points + (f" (width {float(bracket.width):.3g})" if bracket.width else ""))

    def conclude(bracket: "Bracket") -> None:
        search.close()
        say(bracket.conclusion)
        sides = (bracket.non_reconstruction, bracket.reconstruction)
        for path, side in zip(paths, sides, strict=True):
            if side:
                say(f"Checked and written to {path}.")
            elif os.path.exists(path):
                say(f"{path} is from an earlier run.")

    with closing(Search(args.time_limit, progress=True)) as search:
        try:
            bracket = threshold(
                mapping, args.vary, args.between, args.width, args.output, search, watch
            )
        except KeyboardInterrupt:
            if seen:
                conclude(seen[-1])
            raise
    conclude(bracket)
    if not bracket.reached:
        if bracket.width:
            say(f"That is wider than the {float(bracket.goal):g} asked for.")
        raise NoProof(bracket.stopped)
    return 0
