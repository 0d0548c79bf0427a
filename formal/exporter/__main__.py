"""Checks each named certificate with the Lean checker. Exits with 0 only if all are verified."""

import argparse
import sys
from pathlib import Path

from .running import Outcome, check


def main() -> int:
    parser = argparse.ArgumentParser(prog="formal/check", description=__doc__)
    parser.add_argument("certificates", nargs="+", type=Path)
    failed = False
    for path in parser.parse_args().certificates:
        try:
            outcome = check(path.read_bytes())
        except OSError as error:
            outcome = Outcome("unchecked", str(error))
        print(f"{path}: {outcome.status}\n{outcome.text}\n", flush=True)
        failed |= outcome.status != "verified"
    return int(failed)


sys.exit(main())
