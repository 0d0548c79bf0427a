"""One reading of a user's model: its probabilities, and a record of what had to be adjusted."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from functools import cached_property
from typing import Any

from checker.limits import MAX_CHANNELS, MAX_DEGREE, MAX_STATES
from verified.core.errors import BadInput

from . import values
from .decimals import at_most, rounding_error
from .document import BASES, scalar, shown
from .types import Degree, Matrix, Vector
from .values import FLOAT_NOISE, MAX_MISS

OBSERVATIONS = ("side", "leaves")
MAX_PLACES = 60  # keeps a scaled entry within the length that a certificate allows


@dataclass
class Reading:
    given: dict[str, Any]
    claim: str | None
    notes: list[str] = field(default_factory=list)
    approximate: bool = False
    signal: Fraction = Fraction(1)

    def __getitem__(self, key: str) -> Any:
        return self.given[key]

    def __contains__(self, key: str) -> bool:
        return key in self.given

    def expect(self, required: Iterable[str], optional: Iterable[str] = ()) -> None:
        where = f"the {self['family']} model"
        values.keyed(self.given, where, ["family", *required], [*optional, *OBSERVATIONS])

    def one_of(self, *keys: str) -> str:
        if len(found := [key for key in keys if key in self]) != 1:
            has = f", but has {' and '.join(found)}" if found else ""
            choices = f"{', '.join(keys[:-1])} and {keys[-1]}"
            raise BadInput(f"the {self['family']} model needs one of {choices}{has}")
        return found[0]

    def replaced(self, note: str) -> None:
        """Record that the stated model is not the given one, and how they differ."""
        self.notes.append(note)
        self.approximate = True

    def chances(self, entries: Sequence[Fraction], what: str) -> Vector:
        """Probabilities that sum to 1, or that would but for their rounding."""
        _require_near_unit_sum(entries, what)
        return self._scaled((tuple(entries),), what)[0]

    def channel(self, rows: Matrix, where: str) -> Matrix:
        for i, row in enumerate(rows, 1):
            _require_near_unit_sum(row, f"row {i} of {where}", rows)
        return self._scaled(rows, f"the rows of {where}")

    def _scaled(self, rows: Matrix, what: str) -> Matrix:
        if not (miss := max(map(_miss, rows))):
            return rows
        tied = _without_noise(rows)
        scaled = tuple(tuple(x / t for x in row) for row in tied for t in [sum(row)])
        self.replaced(
            f"As given, {what} miss a sum of 1 by up to {at_most(miss)}, which rounding "
            "explains. They are scaled to sum to 1 exactly, and a theorem is about the result."
        )
        return scaled

    def frequencies(self) -> Vector:
        """`pi`: a list, a mapping from A, C, G and T, or the first of two entries."""
        value = self["pi"]
        if isinstance(value, dict):
            value = [values.keyed(value, "pi", list(BASES))[base] for base in BASES]
        if isinstance(value, list) and len(value) == 1:
            value = value[0]
        if isinstance(value, int | Fraction):
            value = [first := values.between(value, "pi", 0, 1), 1 - first]
        pi = self.chances(values.weights(value, "pi", MAX_STATES), "the entries of pi")
        if 0 in pi:
            raise BadInput(f"entry {pi.index(0) + 1} of pi is 0; leave that state out")
        return pi

    def alternatives(
        self, value: Any, where: str, key: str, *optional: str
    ) -> list[tuple[Fraction, dict, str]]:
        """A law over mappings that hold `key`: (probability, mapping, its name), without zeros."""
        items = values.listed(value, where, MAX_CHANNELS)
        names = [f"item {i + 1} of {where}" for i in range(len(items))]
        required, chances = [key] + ["probability"] * (len(items) > 1), []
        for item, name in zip(items, names, strict=True):
            values.keyed(item, name, required, ["probability", *optional])
            chances.append(values.weight(item.get("probability", 1), f"the probability of {name}"))
        law = self.chances(chances, f"the probabilities in {where}")
        return [entry for entry in zip(law, items, names, strict=True) if entry[0]]

    @cached_property
    def degree(self) -> Degree:
        return self.degree_law(self["degree"], "degree")

    def degree_law(self, value: Any, where: str) -> Degree:
        if isinstance(value, str) and (call := re.fullmatch(r"poisson[ :(]+([^()]*)\)?", value)):
            value = {"poisson": scalar(call[1])}
        if isinstance(value, int):
            return Degree(((values.whole(value, where, 0, MAX_DEGREE), Fraction(1)),))
        if not isinstance(value, dict):
            raise BadInput(
                f"{where} must be a whole number, a law such as {{2: 1/2, 3: 1/2}}, or "
                f"{{poisson: 4}}, but is {shown(value)}"
            )
        if any(isinstance(key, str) for key in value):
            mean = values.keyed(value, where, ["poisson"])["poisson"]
            return poisson(mean, f"the Poisson mean in {where}")
        counts = [values.whole(k, f"a number of children in {where}", 0, MAX_DEGREE) for k in value]
        chances = [
            values.weight(value[k], f"the probability of {k} children in {where}") for k in counts
        ]
        law = zip(counts, self.chances(chances, f"the probabilities in {where}"), strict=True)
        return Degree(tuple(sorted((k, p) for k, p in law if p)))


def poisson(mean: Any, where: str) -> Degree:
    exact = values.between(mean, where, 0, MAX_DEGREE)
    return Degree(poisson=exact) if exact else Degree(((0, Fraction(1)),))


def _miss(entries: Sequence[Fraction]) -> Fraction:
    return abs(sum(entries, Fraction(0)) - 1)


def _sums_to_one(entries: Sequence[Fraction]) -> bool:
    miss = _miss(entries)
    return miss <= FLOAT_NOISE or miss <= min(MAX_MISS, rounding_error(entries))


def _require_near_unit_sum(entries: Sequence[Fraction], what: str, rows: Matrix = ()) -> None:
    if _sums_to_one(entries):
        return
    columns = tuple(zip(*rows, strict=True))
    hint = ""
    if rows and all(map(_sums_to_one, columns)):
        hint = "; its columns sum to 1, so transpose it: a row is the law given one state"
    elif _miss(entries) <= MAX_MISS:
        hint = "; rounding at the digits given does not explain that"
    elif rows and rows == columns and not any(map(_sums_to_one, rows)):
        hint = (
            "; these look like a block model's affinities: use 'family: sbm' with pi and "
            "affinities, which are the chances of an edge times the number of vertices"
        )
    values.require_unit_sum(entries, what, hint)


def _without_noise(rows: Matrix) -> Matrix:
    """Entries that differ only as floats do become equal, which keeps a computed symmetry."""
    tied: dict[Fraction, Fraction] = {}
    leader = Fraction(-1)
    for x in sorted({x for row in rows for x in row}, key=lambda x: (float(x), x)):
        if x - leader > FLOAT_NOISE * x:
            leader = x
        tied[x] = round(leader, MAX_PLACES) if leader.denominator > 10**MAX_PLACES else leader
    return tuple(tuple(tied[x] for x in row) for row in rows)
