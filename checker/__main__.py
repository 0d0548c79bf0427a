"""The command line: python -m checker FILE_OR_FOLDER... [--json] [--explain]."""

import argparse
import gc
import glob
import json
import os
import sys
from typing import TYPE_CHECKING, NoReturn

from . import __version__

if TYPE_CHECKING:
    from .verdict import Verdict

EXIT = {"verified": 0, "rejected": 1, "malformed": 2, "unchecked": 3}


def expanded(name: str) -> list[str]:
    """The certificates in a folder, or those that match a pattern which no shell has expanded."""
    if os.path.isdir(name):
        return sorted(glob.glob(os.path.join(glob.escape(name), "*.yaml"))) or [name]
    return [name] if os.path.lexists(name) else sorted(glob.glob(name)) or [name]


def check_file(path: str, explain: bool = False) -> "Verdict":
    from .reader import load
    from .verdict import Verdict, check

    if os.path.isdir(path):
        return Verdict("malformed", None, "this folder holds no file named *.yaml")
    try:
        data = load(path)
    except OSError as error:
        return Verdict("malformed", None, f"cannot be read: {error.strerror}")
    return check(data, explain=explain)


def as_json(path: str, verdict: "Verdict") -> str:
    record = {"file": path, **verdict._asdict(), "lower": None, "upper": None}
    if theorem := verdict.theorem:
        record["theorem"] = theorem.sentence
        for side, value in (("lower", theorem.lower), ("upper", theorem.upper)):
            record[side] = None if value is None else str(value)
    return json.dumps(record)


def show(path: str, verdict: "Verdict") -> None:
    # A file's name must not be able to forge a line or steer the terminal.
    print(f"{path if path.isprintable() else ascii(path)}: {verdict.status.upper()}")
    if verdict.sha256:
        print(f"  sha256 {verdict.sha256}")
    if not verdict.theorem:
        print(f"  {verdict.reason}")
        return
    for line in verdict.theorem.account:
        print(f"  {line}")
    for line in verdict.theorem.explanation:
        print(f"    {line}")
    print(f"  Theorem. {verdict.theorem.sentence}")


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(
        prog="python -m checker",
        description="Check certificates in exact arithmetic.",
        epilog="Exit: 0 verified, 1 rejected, 2 malformed, 3 not checked (past a limit).",
    )
    parser.add_argument("files", nargs="+", metavar="FILE", help="a file, a folder or a pattern")
    parser.add_argument("--json", action="store_true", help="print one JSON object a line")
    parser.add_argument("--explain", action="store_true", help="show the identities verified")
    parser.add_argument("--version", action="version", version=__version__)
    options = parser.parse_args(arguments)
    codes: list[int] = []
    for path in (path for name in options.files for path in expanded(name)):
        if codes:
            gc.collect()  # what the last file left
        verdict = check_file(path, options.explain)
        codes.append(EXIT[verdict.status])
        if options.json:
            print(as_json(path, verdict))
        else:
            show(path, verdict)
        sys.stdout.flush()
    return min((code for code in codes if code), default=0)


def run() -> NoReturn:
    """Whatever stops the check must not exit with 1, which says that a step is false."""
    try:
        gc.disable()  # a check makes millions of small lists, and the collector would revisit them
        sys.stdout.reconfigure(errors="backslashreplace")  # type: ignore[union-attr]
        sys.exit(main())
    except ImportError as error:
        reason = f'{error}; install what it needs with: pip install "python-flint>=0.9" pyyaml'
    except (KeyboardInterrupt, Exception) as stop:
        reason = f"stopped by {stop!r}"
    print(f"not checked: {reason}", file=sys.stderr, flush=True)
    os._exit(EXIT["unchecked"])  # a plain exit would flush the failed output again


if __name__ == "__main__":
    run()
