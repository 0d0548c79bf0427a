"""What a user hands over to be drawn or bundled, sorted into results and checked once."""

import os
from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path

from checker.verdict import check
from verified.core.certificate import Certificate, of_verdict
from verified.core.errors import BadInput
from verified.methods import SIDES
from verified.workflows.bracketing import Bracket, bracket_of
from verified.workflows.library import Entry, Place, entry_of, gather

from .typesetting import Statement, of_bracket, of_certificate

Files = list[tuple[str, bytes]]  # names and bytes


@dataclass(frozen=True)
class Result:
    """What becomes one theorem: a certificate, or the two sides of a bracket."""

    entries: list[Entry]
    certificates: list[Certificate]
    statement: Statement
    bracket: Bracket | None = None


def groups(places: Place | Iterable[Place]) -> list[Files]:
    """Each file once. The two that `threshold` writes into one folder stay together."""
    found: list[Files] = []
    seen: set[tuple[str, bytes]] = set()
    for place in [places] if isinstance(places, Place) else places:
        for file in gather(place):
            if file in seen:
                continue
            seen.add(file)
            if found and _are_sides(found[-1][-1][0], file[0]):
                found[-1].append(file)
            else:
                found.append([file])
    if not found:
        raise BadInput("no certificate was given")
    return found


def _are_sides(first: str, second: str) -> bool:
    folder = os.path.dirname(first)
    return [Path(first), Path(second)] == [Path(folder, f"{claim}.yaml") for claim in SIDES]


def verified_results(files: Files, snapshots: bool) -> list[Result]:
    """One result for a group, or two if its files turn out to be about different models."""
    entries, certificates = [], []
    for name, data in files:
        verdict = check(data, snapshots=snapshots)
        entries.append(entry_of(Path(name), verdict))
        entries[-1].require_verified()
        certificates.append(of_verdict(data, verdict))
    bracket = bracket_of(*certificates) if len(files) == 2 else None
    if bracket and (statement := of_bracket(bracket)):
        return [Result(entries, certificates, statement, bracket)]
    return [Result([e], [c], of_certificate(c)) for e, c in zip(entries, certificates, strict=True)]
