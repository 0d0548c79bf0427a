"""A bracket on disk: a folder with a certificate for each side."""

import os
from fractions import Fraction
from pathlib import Path

from verified.core.certificate import Certificate, checked
from verified.core.errors import BadInput, NoProof
from verified.core.search import Search
from verified.methods import SIDES
from verified.workflows.request import read_certificate, recorded

from .axis import Axis, numbers, terms_of
from .bracket import Bracket, Side

ADVICE = "move it, or choose another folder"


def path_in(folder: str | os.PathLike[str], claim: str) -> Path:
    return Path(folder, f"{claim}.yaml")


def stored_sides(
    folder: str | os.PathLike[str], axis: Axis, ends: list[Fraction], search: Search
) -> list[Side]:
    """What an earlier run left. Anything else under those names is refused, and so kept."""
    found = []
    for claim in SIDES:
        if not (path := path_in(folder, claim)).exists():
            continue
        data = read_certificate(path)
        is_claim = recorded(data, str(path)).claim == claim
        value = axis.locate(data, *ends) if is_claim else None
        if value is None:
            raise BadInput(f"{path} is about another model, or varies another key; {ADVICE}")
        if axis.monotone(ends) and not axis.monotone([*ends, value]):
            raise BadInput(f"{path} is about the threshold for lambda of the other sign; {ADVICE}")
        found.append((value, path, data))
    return [Side(value, search.run_here(_verified, path, data)) for value, path, data in found]


def _verified(path: Path, data: bytes, search: Search) -> Certificate:
    try:
        return checked(data)
    except NoProof as error:
        raise BadInput(f"{path} cannot be resumed, as {error}; {ADVICE}") from None


def bracket_of(forgets: Certificate, remembers: Certificate) -> Bracket | None:
    """None unless they prove the two sides for one model, at two values of one of its numbers."""
    if (forgets.claim, remembers.claim) != SIDES:
        return None
    given, others = terms_of(forgets.data), dict(numbers(terms_of(remembers.data)))
    for key, value in numbers(given):
        axis, sides = (
            Axis(given, key),
            [Side(value, forgets), Side(others.get(key, value), remembers)],
        )
        width = abs(sides[1].value - value)
        if width and all(axis.is_proved_at(side.value, side.certificate.data) for side in sides):
            return axis.bracket(width, sides)
    return None
