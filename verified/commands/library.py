"""library: check, regenerate or tabulate a folder of certificates."""

import argparse
import os
import sys
from pathlib import Path

from verified.core.errors import BadInput
from verified.core.files import write_whole
from verified.core.sentences import readable

from .arguments import add_workers, require_writable, workers
from .terminal import say

SOURCES = "docs/sources.yaml"


def add_arguments(parser: argparse.ArgumentParser) -> None:
    actions = parser.add_subparsers(required=True, metavar="ACTION")
    check = actions.add_parser("check", help="run the checker on each certificate")
    check.set_defaults(action=_check)
    again = actions.add_parser("regenerate", help="prove each again from what it records")
    again.add_argument("-o", "--output", metavar="DIR", help="by default, replace each in place")
    again.set_defaults(action=_regenerate)
    table = actions.add_parser("table", help="write the theorems as a Markdown table")
    table.add_argument("-o", "--output", default="docs/results.md", help="default: %(default)s")
    table.add_argument("--sources", help=f"the earlier bounds (default: {SOURCES}, if it exists)")
    table.set_defaults(action=_table)
    for action in (check, again, table):
        action.add_argument(
            "places",
            nargs="*",
            default=["certificates"],
            metavar="PATH",
            help="certificates, or folders of them (default: certificates)",
        )
        add_workers(action)


def run(args: argparse.Namespace) -> int:
    from verified.workflows.library import certificates

    return args.action(args, certificates(args.places))


def _check(args: argparse.Namespace, paths: list[Path]) -> int:
    from checker.__main__ import EXIT
    from verified.workflows.library import check_all

    codes = []
    for entry in check_all(paths, workers(args)):
        words = readable(entry.words) if entry.status == "verified" else entry.words
        say(f"{entry.path}: {entry.status.upper()}. {words}")
        codes.append(EXIT[entry.status])
    say(f"{codes.count(0)} of {len(codes)} verified.")
    return min(filter(None, codes), default=0)


def _regenerate(args: argparse.Namespace, paths: list[Path]) -> int:
    from verified.workflows.library import regenerate

    if args.output:
        if len({path.name for path in paths}) < len(paths):
            raise BadInput("two certificates have one name, so they cannot share a folder")
        os.makedirs(args.output, exist_ok=True)
    targets = {path: Path(args.output or path.parent, path.name) for path in paths}
    for target in targets.values():
        require_writable(str(target))
    failures = 0
    for path, result in regenerate(paths, workers(args)):
        if isinstance(result, str):
            failures += 1
            say(f"{path}: not regenerated: {result}")
            continue
        same = result == path.read_bytes()
        if args.output or not same:
            write_whole(targets[path], result)
        say(f"{targets[path]}: regenerated and checked; {'the same' if same else 'new'} bytes")
    say(f"{len(paths) - failures} of {len(paths)} regenerated.")
    return int(failures > 0)


def _table(args: argparse.Namespace, paths: list[Path]) -> int:
    from verified.workflows.library import check_all, read_sources, table

    given = args.sources or (SOURCES if os.path.exists(SOURCES) else None)
    sources = read_sources(given) if given else {}
    require_writable(args.output, *map(str, paths), given or "")
    entries = []
    for entry in check_all(paths, workers(args)):
        entries.append(entry)
        say(f"[{len(entries)}/{len(paths)}] {entry.path}: {entry.status}", sys.stderr)
    write_whole(args.output, table(entries, sources, Path(args.output)).encode())
    say(f"Wrote {len(entries)} theorems to {args.output}.")
    return 0
