"""solve: from an Ising model, a network or a cost matrix to a checked certificate."""

import argparse
import os
import re
from collections.abc import Iterator
from contextlib import closing, contextmanager
from decimal import ROUND_CEILING, ROUND_FLOOR
from fractions import Fraction
from typing import TYPE_CHECKING

from verified.ground.formats.options import CHOICES, Options

from .arguments import add_time_limit, require_writable
from .terminal import say

if TYPE_CHECKING:
    from verified.core.certificate import Certificate
    from verified.ground.solving import Solution

SHOWN = 40
DIGITS, LONG = 12, 10**4  # an end with a denominator as long as this is shown to these digits
UNIQUENESS = {
    False: "the optimum is not unique: another state is as good",
    None: "uniqueness is not proved: no multipliers were found that single the state out",
}


def add_arguments(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("file", metavar="FILE", help="a YAML model, a DIMACS .max or .asn file, or a CSV of costs")
    add("-o", "--output", required=True, metavar="OUT", help="the certificate")
    add("--unique", action="store_true", help="also prove that no other state is as good, if so")
    add("--maximise", "--maximize", action="store_true", help="seek the greatest cost")
    add(
        "--match",
        choices=CHOICES["match"],
        help="assign every row and column (the default), all of the smaller side, or any number",
    )
    add("--labels", choices=CHOICES["labels"], help="which edges of a CSV hold names, not costs")
    add("--decimal", choices=CHOICES["decimal"], help="the decimal mark in a CSV")
    add("--format", choices=CHOICES["format"], help="the file's format, if its name does not say")
    add("--show", action="store_true", help=f"print the state even if it has over {SHOWN} entries")
    add_time_limit(parser, "stop after this, with the best enclosure so far")


def run(args: argparse.Namespace) -> int:
    from verified.core.search import Search
    from verified.ground.formats import read
    from verified.ground.solving import solve

    require_writable(args.output, args.file)
    options = Options(args.maximise, args.match, args.labels, args.decimal, args.format)
    with closing(Search(args.time_limit, progress=True)) as search:
        model = read(args.file, options)
        with _solvers_silenced():
            solution = solve(model, args.unique, search)
        if search.seconds_left < 0 and solution.claim == "enclosure":
            options.notes.append("the time limit ran out, so this is the best enclosure so far")
        with search.checking():
            certificate = solution.certify()
    certificate.save(args.output)
    for note in (*options.notes, *_notes(solution, args.unique)):
        say(f"Note: {note}.")
    if (state := solution.state) is not None and (args.show or len(state) <= SHOWN):
        for line in _state(solution):
            say(line)
    say(f"Theorem. {_readable(certificate)}")
    say(f"Checked and written to {args.output} ({len(certificate.data):,} bytes).")
    return 0


@contextmanager
def _solvers_silenced() -> Iterator[None]:
    """HiGHS writes debugging lines straight to the descriptor, whatever its options say."""
    kept = os.dup(1)
    try:
        with open(os.devnull, "wb") as nowhere:
            os.dup2(nowhere.fileno(), 1)
        yield
    finally:
        os.dup2(kept, 1)
        os.close(kept)


def _readable(certificate: "Certificate") -> str:
    """An enclosure's ends are rounded outwards if they are long. The file has them exactly."""
    from verified.models.decimals import significant

    lower, upper = certificate.lower or Fraction(0), certificate.upper or Fraction(0)
    if certificate.claim != "enclosure" or max(lower.denominator, upper.denominator) < LONG:
        return certificate.theorem
    low, high = significant(lower, DIGITS, ROUND_FLOOR), significant(upper, DIGITS, ROUND_CEILING)
    return re.sub(r"between .*?\. ", f"between {low:g} and {high:g}. ", certificate.theorem)


def _notes(solution: "Solution", unique: bool) -> Iterator[str]:
    from verified.ground.matchings import smaller_side_fits
    from verified.ground.models import Matching

    model = solution.model
    if unique and not solution.unique and solution.claim != "infeasible":
        yield UNIQUENESS[solution.unique]
    if isinstance(model, Matching) and solution.claim == "infeasible" and smaller_side_fits(model):
        rows, columns = model.shape
        yield f"{rows} rows and {columns} columns cannot all be matched; try --match smaller"


def _state(solution: "Solution") -> Iterator[str]:
    from verified.ground.models import Ising, Matching, MinCut

    model, state = solution.model, solution.state
    if state is None:
        return
    if isinstance(model, Matching):
        left, right = model.names or (range(1, side + 1) for side in model.shape)
        yield from (f"  {left[i]} -> {right[j]}" for i, j in state.tolist())
    elif isinstance(model, Ising):
        yield "Spins: " + "".join("+" if spin > 0 else "-" for spin in state.tolist())
    else:
        what = "The source's side" if isinstance(model, MinCut) else "Variables that are 1"
        yield f"{what}: {' '.join(map(str, (state.nonzero()[0] + 1).tolist())) or 'none'}"
