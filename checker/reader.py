"""Reads the strict subset of YAML that means the same to a person and to the checker."""

import os
import re
from collections.abc import Iterator
from typing import Any

import yaml
from flint import fmpq, fmpz

from .errors import Malformed, Unchecked
from .limits import MAX_BYTES, MAX_DIGITS, MAX_NESTING, MAX_YAML_NODES, limit

CHUNK = 1 << 22
# Any other byte could end a comment early, or look like a character that it is not.
TEXT = b"\n" + bytes(range(32, 127))
KEY = re.compile(r"[\w*^/-]{1,40}")
RATIONAL = re.compile(r"0|-?[1-9][0-9]*(/[1-9][0-9]*)?")


class Node:
    """A mapping, a list or a scalar. Each method reads it as one type, or says where it is not."""

    def __init__(self, value: "dict[str, Node] | list[Node] | str", line: int) -> None:
        self.value, self.line = value, line

    def malformed(self, reason: str) -> Malformed:
        return Malformed(f"line {self.line}: {reason}")

    def mapping(self) -> "dict[str, Node]":
        if not isinstance(self.value, dict):
            raise self.malformed("expected a mapping")
        return self.value

    def __getitem__(self, key: str) -> "Node":
        if key not in self.mapping():
            raise self.malformed(f"the key '{key}' is missing")
        return self.mapping()[key]

    def __contains__(self, key: str) -> bool:
        return key in self.mapping()

    def only(self, *keys: str) -> "Node":
        """Refuse other keys: a person might believe that they had been checked."""
        for key, node in self.mapping().items():
            if key not in keys:
                raise node.malformed(f"unknown key {key!r}")
        return self

    def exactly(self, count: int) -> "list[Node]":
        if len(items := list(self)) != count:
            raise self.malformed(f"expected a list of {count} items")
        return items

    def __iter__(self) -> "Iterator[Node]":
        if not isinstance(self.value, list):
            raise self.malformed("expected a list")
        return iter(self.value)

    def text(self) -> str:
        if not isinstance(self.value, str):
            raise self.malformed("expected a single value")
        return self.value

    def word(self, *choices: str) -> str:
        if self.text() not in choices:
            raise self.malformed(f"expected one of: {', '.join(choices)}")
        return self.text()

    def rational(self) -> fmpq:
        limit(len(self.text()), MAX_DIGITS, f"line {self.line}: the length of a number")
        if not RATIONAL.fullmatch(self.text()):
            raise self.malformed(f"{self.text()[:40]!r} is not an integer or a fraction")
        return fmpq(*map(fmpz, self.text().split("/")))

    def count(self, least: int, most: int) -> int:
        """A whole number. Below `least` it is malformed; above `most` it is past a limit."""
        number = self.rational()
        if "/" in self.text() or number < least:
            raise self.malformed(f"expected a whole number, at least {least}")
        limit(number.p, most, f"line {self.line}: the number")
        return int(number.p)

    def rows(self, pattern: str, most: int) -> list[str]:
        """The lines of the block `data`: as many as `rows` states, each matching `pattern`."""
        count, data = self["rows"].count(0, most), self["data"]
        *lines, last = data.text().split("\n")
        if last or len(lines) != count:
            raise data.malformed(f"expected a block of {count} rows")
        matches = re.compile(pattern).fullmatch
        for number, line in enumerate(lines, data.line + 1):
            if not matches(line):
                raise Malformed(f"line {number}: the row is not in the expected form")
        return lines

    def plain(self) -> Any:
        """As dicts, lists and strings."""
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        return self.value if isinstance(self.value, str) else [node.plain() for node in self]


def load(path: str | os.PathLike[str]) -> bytes:
    with open(path, "rb") as file:
        # Reading a little more than the limit lets `read` see that it was passed.
        return b"".join(file.read(CHUNK) for _ in range(MAX_BYTES // CHUNK + 1))


def read(data: bytes) -> Node:
    limit(len(data), MAX_BYTES, "the size of the file in bytes")
    data = data.removeprefix(b"\xef\xbb\xbf").replace(b"\r\n", b"\n")
    if stray := data.translate(None, TEXT):
        line = data.count(b"\n", 0, data.index(stray[0])) + 1
        raise Malformed(f"line {line}: byte {stray[0]:#04x} is not printable ASCII")
    if not data.endswith(b"\n...\n"):
        raise Malformed("the last line is not '...': this is no certificate, or it was cut short")
    if not yaml.__with_libyaml__:  # the two parsers differ, and only one is tested
        raise Unchecked("PyYAML was built without libyaml: install its wheel, with pip")
    try:
        return build(yaml.parse(data, Loader=yaml.CBaseLoader))
    except yaml.YAMLError as error:
        raise Malformed("not YAML: " + " ".join(str(error).split())) from None


def build(events: Iterator[Any]) -> Node:
    """Build the tree from events, since the loaders accept aliases, tags and repeated keys."""
    stack: list[tuple[int, list[Node]]] = [(1, [])]
    for count, event in enumerate(events):
        line = event.start_mark.line + 1
        limit(count, MAX_YAML_NODES, "the number of YAML nodes")
        if getattr(event, "anchor", None) or getattr(event, "tag", None):
            raise Malformed(f"line {line}: anchors, aliases and tags are not allowed")
        if isinstance(event, yaml.ScalarEvent):
            if event.style not in ("", "|"):
                raise Malformed(f"line {line}: quoted and folded values are not allowed")
            stack[-1][1].append(Node(event.value, line))
        elif isinstance(event, yaml.CollectionStartEvent):
            limit(len(stack), MAX_NESTING, "the depth of nesting")
            stack.append((line, []))
        elif isinstance(event, yaml.CollectionEndEvent):
            line, nodes = stack.pop()
            value = paired(nodes) if isinstance(event, yaml.MappingEndEvent) else nodes
            stack[-1][1].append(Node(value, line))
    documents = stack[0][1]
    if len(documents) != 1:
        raise Malformed("expected exactly one YAML document")
    return documents[0]


def paired(nodes: list[Node]) -> dict[str, Node]:
    mapping = {}
    for key, value in zip(nodes[::2], nodes[1::2], strict=True):
        if not KEY.fullmatch(key.text()):  # so that a name is safe to print
            raise key.malformed(f"{key.text()[:40]!r} cannot be a key")
        if key.text() in mapping:
            raise key.malformed(f"the key {key.text()!r} is repeated")
        mapping[key.text()] = value
    return mapping
