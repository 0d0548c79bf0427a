"""Lays a proof out as a certificate. Only one that the checker has verified can be saved."""

import os
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from flint import fmpq

from checker.verdict import FORMAT, Verdict, check
from verified.core.errors import NoProof
from verified.core.files import write_whole
from verified.core.search import running


@dataclass(frozen=True)
class Block:
    """A block scalar, one row a line."""

    rows: list[str]


@dataclass(frozen=True)
class Comment:
    """As a value in a mapping, a comment line; its key is not written."""

    text: str


def table(rows: Iterable[str]) -> dict[str, Any]:
    """The keys `rows` and `data`, as the checker's Node.rows reads them."""
    listed = list(rows)
    return {"rows": len(listed), "data": Block(listed)}


@dataclass(frozen=True)
class Certificate:
    data: bytes = field(repr=False)
    verdict: Verdict = field(repr=False)
    claim: str
    theorem: str
    lower: Fraction | None = field(repr=False)
    upper: Fraction | None = field(repr=False)

    def save(self, path: str | os.PathLike[str]) -> None:
        write_whole(path, self.data)

    def _repr_markdown_(self) -> str:
        from verified.publishing.typesetting import certificate_markdown

        return certificate_markdown(self)


def given_comment(given: Mapping[str, Any]) -> Comment:
    return Comment(f"given: {_flow(given)}".encode("ascii", "backslashreplace").decode())


def render(model: Mapping[str, Any], claim: str, method: str, body: Mapping[str, Any]) -> bytes:
    """A comment among the model's keys is written after the model."""
    comments = {key: value for key, value in model.items() if isinstance(value, Comment)}
    stated = {key: value for key, value in model.items() if key not in comments}
    opening = {"format": FORMAT, "model": stated, **comments, "claim": claim, "method": method}
    document = {**opening, **body}
    return "\n".join([*_lines(document, ""), "...", ""]).encode("ascii")


def certify(
    model: Mapping[str, Any], claim: str, method: str, body: Mapping[str, Any]
) -> Certificate:
    """Values may be strings, integers, fractions, lists, mappings, Blocks and Comments."""
    return checked(render(model, claim, method, body))


def checked(data: bytes) -> Certificate:
    with running().checking():
        return of_verdict(data, check(data))


def of_verdict(data: bytes, verdict: Verdict) -> Certificate:
    if verdict.theorem is None or verdict.claim is None:
        raise NoProof(f"the checker found the certificate {verdict.status}: {verdict.reason}")
    lower, upper = (
        None if bound is None else Fraction(int(fmpq(bound).p), int(fmpq(bound).q))
        for bound in (verdict.theorem.lower, verdict.theorem.upper)
    )
    return Certificate(data, verdict, verdict.claim, verdict.theorem.sentence, lower, upper)


def _flow(value: Any) -> str:
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{key}: {_flow(item)}" for key, item in value.items()) + "}"
    if isinstance(value, list | tuple):
        return "[" + ", ".join(map(_flow, value)) + "]"
    if isinstance(value, int | Fraction):
        return str(fmpq(value.numerator, value.denominator))  # str(int) stops at 4,300 digits
    return str(value)


def _fits_a_line(value: Any) -> bool:
    if isinstance(value, Block | Comment):
        return False
    if isinstance(value, Mapping | list | tuple):
        items = value.values() if isinstance(value, Mapping) else value
        return all(map(_fits_a_line, items)) and len(_flow(value)) <= 80
    return True


def _lines(mapping: Mapping[Any, Any], indent: str) -> Iterator[str]:
    inner = indent + "  "
    for key, value in mapping.items():
        if isinstance(value, Comment):
            yield from (f"{indent}# {line}" for line in value.text.splitlines())
        elif isinstance(value, Block):
            yield f"{indent}{key}: |"
            if value.rows:
                yield inner + f"\n{inner}".join(value.rows)
        elif isinstance(value, Mapping) and value and not (indent and _fits_a_line(value)):
            yield f"{indent}{key}:"
            yield from _lines(value, inner)
        elif isinstance(value, list | tuple) and not _fits_a_line(value):
            yield f"{indent}{key}:"
            yield from _items(value, inner)
        else:
            yield f"{indent}{key}: {_flow(value)}"


def _items(items: Iterable[Any], indent: str) -> Iterator[str]:
    for item in items:
        nested = isinstance(item, list | tuple) and any(isinstance(x, Mapping) for x in item)
        if (nested or isinstance(item, Mapping)) and not _fits_a_line(item):
            first, *rest = (_items if nested else _lines)(item, indent + "  ")
            yield from (f"{indent}- {first.lstrip()}", *rest)
        else:
            yield f"{indent}- {_flow(item)}"
