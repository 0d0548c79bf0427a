"""bundle: what a paper carries with it."""

import argparse
import sys
from pathlib import Path

from verified.core.errors import BadInput, import_extra
from verified.core.sentences import readable

from .arguments import add_workers, workers
from .terminal import say


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "paths",
        nargs="+",
        metavar="CERT",
        help="certificates, or their folders; a threshold's folder becomes one theorem",
    )
    parser.add_argument("-o", "--output", required=True, metavar="DIR", help="the paper's folder")
    parser.add_argument("--title", metavar="TEXT", help="the fragment's heading, as plain text")
    parser.add_argument("--no-figures", action="store_true", help="draw no pictures")
    add_workers(parser)


def run(args: argparse.Namespace) -> int:
    from verified.publishing.bundling import FRAGMENT, TITLE, bundle, size

    figures = not args.no_figures
    if figures:
        try:
            import_extra("matplotlib", "plots")
        except BadInput as missing:
            figures = False
            say(f"Note. The figures are left out; {missing}", sys.stderr)
    entries = bundle(args.paths, args.output, args.title or TITLE, figures, workers(args))
    for entry in entries:
        say(f"{entry.path.name}: {readable(entry.words)}")
    ancillary, fragment = (Path(args.output, name) for name in ("anc", FRAGMENT))
    megabytes = size(args.output) / 1e6
    say(f"Wrote {ancillary} for arXiv and {fragment} to \\input: {megabytes:.2f} MB in all.")
    return 0
