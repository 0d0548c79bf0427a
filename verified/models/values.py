"""Reads each kind of value in a model, or says which entry is wrong and why."""

import re
from collections.abc import Collection, Iterable
from difflib import get_close_matches
from fractions import Fraction
from typing import Any

from checker.model import MAX_CHANNELS, MAX_DEGREE, MAX_ENTRY_LENGTH, MAX_STATES
from verified.core.errors import BadInput

from .document import scalar, shown
from .types import Degree, Matrix, Vector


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


def weights(value: Any, where: str, most: int) -> Vector:
    entries = enumerate(listed(value, where, most), 1)
    return tuple(weight(entry, f"entry {i} of {where}") for i, entry in entries)


def require_unit_sum(chances: Iterable[Fraction], what: str) -> None:
    if (total := sum(chances, Fraction(0))) != 1:
        close = abs(total - 1) < Fraction(1, 50)
        hint = "; numbers are exact, so write 1/3 rather than 0.333" if close else ""
        raise BadInput(f"{what} must sum to 1, but the sum is {shown(total)}{hint}")


def matrix(value: Any, where: str, columns: int = MAX_STATES) -> Matrix:
    numbered = enumerate(listed(value, where, MAX_STATES), 1)
    rows = tuple(weights(row, f"row {i} of {where}", columns) for i, row in numbered)
    for i, row in enumerate(rows, 1):
        if len(row) != len(rows[0]):
            raise BadInput(f"row {i} of {where} has {len(row)} entries; row 1 has {len(rows[0])}")
    return rows


def alternatives(
    value: Any, where: str, key: str, *optional: str
) -> list[tuple[Fraction, dict, str]]:
    """A law over mappings that hold `key`: (probability, mapping, its name), without the zeros."""
    law = []
    for i, item in enumerate(listed(value, where, MAX_CHANNELS), 1):
        name = f"item {i} of {where}"
        keyed(item, name, [key] + ["probability"] * (len(value) > 1), ["probability", *optional])
        law.append((weight(item.get("probability", 1), f"the probability of {name}"), item, name))
    require_unit_sum((p for p, _, _ in law), f"the probabilities in {where}")
    return [entry for entry in law if entry[0]]


def degree(value: Any, where: str = "degree") -> Degree:
    if isinstance(value, str) and (call := re.fullmatch(r"poisson[ :(]+([^()]*)\)?", value)):
        value = {"poisson": scalar(call[1])}
    if isinstance(value, int):
        return Degree(((whole(value, where, 0, MAX_DEGREE), Fraction(1)),))
    if not isinstance(value, dict):
        raise BadInput(
            f"{where} must be a whole number, a law such as {{2: 1/2, 3: 1/2}}, or "
            f"{{poisson: 4}}, but is {shown(value)}"
        )
    if any(isinstance(key, str) for key in value):
        mean = keyed(value, where, ["poisson"])["poisson"]
        if not between(mean, f"the Poisson mean in {where}", 0, MAX_DEGREE):
            raise BadInput(f"the Poisson mean in {where} must be positive")
        return Degree(poisson=Fraction(mean))
    law = {
        whole(k, f"a number of children in {where}", 0, MAX_DEGREE): weight(
            p, f"the probability of {shown(k)} children in {where}"
        )
        for k, p in value.items()
    }
    require_unit_sum(law.values(), f"the probabilities in {where}")
    return Degree(tuple(sorted((k, p) for k, p in law.items() if p)))


def stated(law: Degree) -> int | dict:
    """A degree law as a certificate states it."""
    if law.poisson:
        return {"poisson": law.poisson}
    return dict(law.law) if law.fixed is None else law.fixed


def as_lists(rows: Matrix) -> list[list[Fraction]]:
    return [list(row) for row in rows]
