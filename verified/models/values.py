"""Reads each kind of value in a model, or says which entry is wrong and why."""

import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from fractions import Fraction
from itertools import combinations
from typing import Any

from checker.limits import MAX_ENTRY_LENGTH, MAX_STATES
from verified.core.errors import BadInput

from .document import shown
from .types import Degree, Matrix, Vector

FLOAT_NOISE = Fraction(1, 10**13)  # what a short computation in double precision may be off by
MAX_MISS = Fraction(1, 50)  # a sum further from 1 is more likely a slip than a rounding
COMPUTED_ZERO = Fraction(1, 10**15)


def unknown(what: str, given: Any, known: Collection[str]) -> BadInput:
    nearest = get_close_matches(shown(given).strip("'"), known, 1)
    hint = f"did you mean '{nearest[0]}'?" if nearest else f"expected one of: {', '.join(known)}"
    return BadInput(f"unknown {what} {shown(given)}; {hint}")


def keyed(value: Any, where: str, required: Collection[str], optional: Iterable[str] = ()) -> dict:
    if not isinstance(value, dict):
        raise BadInput(f"{where} must have the keys {', '.join(required)}, but is {shown(value)}")
    known = [*required, *optional]
    for key in value:
        if key not in known:
            raise BadInput(f"{where}: {unknown('key', key, known)}")
    for key in required:
        if key not in value:
            raise BadInput(f"{where} needs the key '{key}'")
    return value


def listed(value: Any, where: str, most: int) -> list:
    if not isinstance(value, list) or not value:
        raise BadInput(f"{where} must be a list with at least one entry, such as [a, b]")
    if len(value) > most:
        raise BadInput(f"{where} has {len(value)} entries, past the limit of {most}")
    return value


def number(value: Any, where: str) -> Fraction:
    if not isinstance(value, int | Fraction):
        comma = isinstance(value, str) and re.fullmatch(r"-?\d+,\d+", value)
        hint = "write a decimal point, not a comma" if comma else "write it like 0.555 or 111/200"
        raise BadInput(f"{where} must be a number, but is {shown(value)}; {hint}")
    if len(str(value)) > MAX_ENTRY_LENGTH:
        raise BadInput(f"{where} is past the limit of {MAX_ENTRY_LENGTH} characters as a fraction")
    return Fraction(value)


def between(value: Any, where: str, least: Fraction | int, most: Fraction | int) -> Fraction:
    if not least <= (exact := number(value, where)) <= most:
        raise BadInput(f"{where} is {shown(value)}, outside its range of {least} to {most}")
    return exact


def whole(value: Any, where: str, least: int, most: int) -> int:
    if isinstance(value, Fraction):
        raise BadInput(f"{where} must be a whole number, but is {shown(value)}")
    return int(between(value, where, least, most))


def weight(value: Any, where: str) -> Fraction:
    if (exact := number(value, where)) < 0:
        raise BadInput(f"{where} is negative: {shown(value)}")
    return exact


def positive(value: Any, where: str) -> Fraction:
    if (exact := number(value, where)) <= 0:
        raise BadInput(f"{where} must be positive, but is {shown(value)}")
    return exact


def weights(value: Any, where: str, most: int) -> Vector:
    # A computed 0 may come out a little below it.
    entries = (
        0 if isinstance(entry, Fraction) and -COMPUTED_ZERO < entry < 0 else entry
        for entry in listed(value, where, most)
    )
    return tuple(weight(entry, f"entry {i} of {where}") for i, entry in enumerate(entries, 1))


def require_unit_sum(chances: Iterable[Fraction], what: str, hint: str = "") -> None:
    if (total := sum(chances, Fraction(0))) != 1:
        if not hint and abs(total - 1) <= MAX_MISS:
            hint = "; numbers are exact here, so write 1/3 rather than 0.333"
        raise BadInput(f"{what} must sum to 1, but the sum is {shown(total)}{hint}")


def matrix(value: Any, where: str, columns: int = MAX_STATES) -> Matrix:
    numbered = enumerate(listed(value, where, MAX_STATES), 1)
    rows = tuple(weights(row, f"row {i} of {where}", columns) for i, row in numbered)
    for i, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise BadInput(f"row {i} of {where} has {len(row)} entries; row 1 has {len(rows[0])}")
    return rows


def square(value: Any, where: str) -> Matrix:
    rows = matrix(value, where)
    if len(rows) != len(rows[0]) or len(rows) < 2:
        raise BadInput(
            f"{where} must be square, with at least 2 rows, but is {len(rows)} by {len(rows[0])}"
        )
    return rows


def symmetric(rows: Matrix, where: str) -> Matrix:
    """The matrix itself, or its upper half mirrored if the halves differ only as floats do."""
    for a, b in combinations(range(len(rows)), 2):
        if abs(rows[a][b] - rows[b][a]) > FLOAT_NOISE * rows[a][b]:
            raise BadInput(
                f"{where} must be symmetric, but entry {b + 1} of row {a + 1} is "
                f"{shown(rows[a][b])} and entry {a + 1} of row {b + 1} is {shown(rows[b][a])}"
            )
    states = range(len(rows))
    return tuple(tuple(rows[min(a, b)][max(a, b)] for b in states) for a in states)


def stated(law: Degree) -> int | dict:
    """A degree law as a certificate states it."""
    if law.poisson:
        return {"poisson": law.poisson}
    return dict(law.law) if law.fixed is None else law.fixed


def as_lists(rows: Matrix) -> list[list[Fraction]]:
    return [list(row) for row in rows]
