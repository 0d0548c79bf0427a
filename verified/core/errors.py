"""The two ways in which the producer gives up, each with its exit code."""

from importlib import import_module
from types import ModuleType


class NoProof(Exception):
    """No proof was found, or it would cost too much. The message says how far the search got."""

    exit_code = 1


class Stopped(NoProof):
    """The search was stopped from outside, and might have succeeded. Methods let this pass."""


class OutOfTime(Stopped):
    """The time limit ran out."""


class OutOfEffort(Stopped):
    """The search has done all the counted work that it was allowed."""


class WorkerDied(Stopped):
    """The process that ran the search ended without an answer."""

    def __str__(self) -> str:
        return "the worker died, perhaps for lack of memory"


class BadInput(ValueError):
    """The input cannot be used. The message names the cause."""

    exit_code = 2


def import_extra(module: str, extra: str) -> ModuleType:
    """Import an optional package, or say how to install it."""
    try:
        return import_module(module)
    except ImportError:
        raise BadInput(
            f"this needs {module.partition('.')[0]}: in the project's folder, "
            f'run pip install ".[{extra}]"'
        ) from None
