"""The command line: python -m verified COMMAND ..."""

import argparse
import os
import re
import sys
from importlib import import_module
from typing import NoReturn

from verified import __version__
from verified.commands import COMMANDS
from verified.commands.terminal import say
from verified.core.errors import BadInput, NoProof
from verified.core.search import THREADS

PROGRAM = "verified-reconstruction"
INTERRUPTED = 130
NEGATIVE = re.compile(r"-\.?\d[-+.,/\deE ]*")


class Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        """One line, as for any bad input: the usage of a command would bury it."""
        raise BadInput(f"{message}; see --help")


def build_parser(command: str | None) -> argparse.ArgumentParser:
    """Lists every command, and knows the arguments of one."""
    parser = Parser(
        prog=PROGRAM if os.path.basename(sys.argv[0]).startswith(PROGRAM) else "python -m verified",
        description="Prove whether a broadcast on a tree forgets its root.",
        epilog="Exit: 0 done, 1 no proof found, 2 bad input. Check with: python -m checker FILE",
    )
    parser.add_argument("--version", action="version", version=__version__)
    commands = parser.add_subparsers(required=True, metavar="COMMAND")
    for name, summary in COMMANDS.items():
        subparser = commands.add_parser(name, help=summary, description=summary, allow_abbrev=False)
        if name == command:
            module = import_module(f".commands.{name}", __package__)
            module.add_arguments(subparser)
            subparser.set_defaults(run=module.run)
    return parser


def main(arguments: list[str]) -> int:
    # argparse would take -1/2 or -4e-1 for an option, but not after a space, which numbers ignore.
    arguments = [f" {word}" if NEGATIVE.fullmatch(word) else word for word in arguments]
    try:
        args = build_parser(arguments[0] if arguments else None).parse_args(arguments or ["-h"])
        return args.run(args)
    except BadInput as error:
        return _fail(f"error: {error}", error.exit_code)
    except NoProof as error:
        for attempt in str(error).split("\n"):
            say(f"no proof: {attempt}", sys.stderr)
        return error.exit_code
    except MemoryError:
        return _fail("no proof: out of memory", NoProof.exit_code)
    except BrokenPipeError:
        return BadInput.exit_code  # the reader of the output has gone, as after `| head`
    except OSError as error:
        place = f": {error.filename}" if error.filename else ""
        return _fail(f"error: {error.strerror or error}{place}", BadInput.exit_code)
    except KeyboardInterrupt:
        return _fail("interrupted: no file is left half written", INTERRUPTED)


def _fail(message: str, code: int) -> int:
    say(message, sys.stderr)
    return code


def run() -> NoReturn:
    for variable, threads in THREADS.items():  # as in a worker, so that both find the same bytes
        os.environ.setdefault(variable, threads)
    code = main(sys.argv[1:])
    try:
        sys.stdout.flush()
    except OSError:
        os._exit(code or BadInput.exit_code)  # a plain exit would flush the failed output again
    sys.exit(code)


if __name__ == "__main__":
    run()
