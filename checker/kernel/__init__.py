"""The trusted core. Whatever plain data `prove` is given, a theorem that it returns is true.

Plain data is made of integers, rationals, strings, None, tuples, lists and dicts. Data that proves
nothing raises an exception: `Rejected` where a rule fails, and any other where it has no meaning.
Every number that is used passes through FLINT's types or `index`, which refuse floats.

SPEC.md proves each rule under its name here, and says which files stand behind which theorem.
"""

from importlib import import_module
from typing import Any, NamedTuple

from flint import fmpq, fmpz

Data = Any  # handed in from outside, so nothing is known of it until it is checked


class Rejected(Exception):
    """A step of the proof does not hold."""


class Theorem(NamedTuple):
    claim: str
    sentence: str  # it states the whole model, so whoever read the file need not be trusted
    facts: dict[str, Any]  # the sentence's numbers, exactly
    working: Any = None  # values met on the way, for the front end to compare and to show


def prove(method: str, data: Data) -> Theorem:
    """A method is a module here with a function `conclude`. Only what it imports is loaded."""
    return import_module(f"{__name__}.{method}").conclude(data)


def require(condition: bool, reason: str) -> None:
    if not condition:
        raise Rejected(reason)


def decimal(number: fmpq, up: bool, digits: int = 6) -> str:
    """Round to a few digits in the direction that keeps an inequality true."""
    places = digits + max(0, len(str(number.q)) - len(str(abs(number.p))))
    scaled = number * fmpz(10) ** places
    whole = scaled.ceil() if up else scaled.floor()
    sign, figures = "-" * (whole < 0), str(abs(whole))
    if places > 2 * digits + 2:
        return f"{sign}{figures[0]}.{figures[1:]}e{len(figures) - 1 - places}"
    figures = figures.zfill(places + 1)
    return f"{sign}{figures[:-places]}.{figures[-places:]}".rstrip("0").rstrip(".")


def listed(items: list) -> str:
    """A vector, or the rows of a matrix."""
    return "(" + ", ".join(listed(x) if isinstance(x, list) else str(x) for x in items) + ")"
