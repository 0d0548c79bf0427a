"""From a file, a flag or Python values to plain dicts, lists, exact numbers and words."""

import os
import re
from collections.abc import Iterator, Mapping
from fractions import Fraction
from itertools import count
from typing import Any

import yaml

from verified.core.errors import BadInput

MAX_BYTES = 4_000_000
MAX_NESTING = 10
MAX_VALUES = 200_000
LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # PyYAML may come without libyaml
BASES = "acgt"
BASE_PAIRS = ("ac", "ag", "at", "cg", "ct", "gt")
NUMBER = re.compile(
    r"[+-]?(\d{1,400}/\d{1,400}|(\d{1,400}\.?\d{0,400}|\.\d{1,400})(e[+-]?\d{1,3})?)"
)
SPELLINGS = {
    "λ": "lambda",
    "lam": "lambda",
    "β": "beta",
    "π": "pi",
    "κ": "kappa",
    "coloring": "colouring",
    "colorings": "colouring",
    "colourings": "colouring",
    "hypergraph-coloring": "hypergraph-colouring",
    "hardcore": "hard-core",
    "jc": "jukes-cantor",
    "jc69": "jukes-cantor",
    "jukes–cantor": "jukes-cantor",
    "hky85": "hky",
    "naesat": "nae-sat",
    "xor-sat": "xorsat",
    "hsbm": "hypergraph-sbm",
}


def read_file(path: str | os.PathLike[str]) -> Any:
    """The model in a model file, or in a certificate, of which only the opening is read."""
    try:
        with open(path, "rb") as file:
            data = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None
    if len(data) > MAX_BYTES and not re.search(b"^format:", data, re.MULTILINE):
        raise BadInput(f"{path} is past the limit of {MAX_BYTES} bytes for a model")
    try:
        return read_bytes(data)
    except BadInput as error:
        raise BadInput(f"{path}: {error}") from None


def read_bytes(data: bytes) -> Any:
    return parse(data[:MAX_BYTES].decode("utf-8-sig", errors="replace"))


def parse(text: str) -> Any:
    """Read YAML from its events: the loaders turn 0.69 into a float and hide repeated keys."""
    events = yaml.parse(text.replace("\xa0", " ").expandtabs(8), Loader=LOADER)
    documents = []
    try:
        for event in events:
            if isinstance(event, yaml.DocumentStartEvent):
                documents.append(_build(next(events), events, {}, 0))
    except _CertificateModel as found:
        return found.args[0]
    except yaml.MarkedYAMLError as error:
        raise _not_yaml(error, text.splitlines()) from None
    except (yaml.YAMLError, UnicodeError):
        raise BadInput("this is not plain UTF-8 text; save it as UTF-8") from None
    documents = [document for document in documents if document != ""]
    if len(documents) != 1:
        raise BadInput("it holds several YAML documents" if documents else "it is empty")
    return documents[0]


def _not_yaml(error: yaml.MarkedYAMLError, lines: list[str]) -> BadInput:
    index = min(error.problem_mark.line if error.problem_mark else 0, len(lines) - 1)
    cause = ", ".join(filter(None, [error.context, error.problem]))
    if lines[index][:1].isspace():
        cause += "; keys at one level need the same indentation, and a tab is 8 columns"
    return BadInput(f"line {index + 1}, {shown(lines[index])}, is not valid YAML ({cause})")


class _CertificateModel(Exception):
    """Stops the parser once it has read the `model` of a certificate."""


def _build(event: Any, events: Iterator[Any], anchors: dict[str, Any], depth: int) -> Any:
    where = f"line {event.start_mark.line + 1}"
    if depth > MAX_NESTING:
        raise BadInput(f"{where}: nesting is past the limit of {MAX_NESTING}")
    if isinstance(event, yaml.AliasEvent):
        if event.anchor not in anchors:
            raise BadInput(f"{where}: the alias {shown(event.anchor)} is not defined")
        return anchors[event.anchor]
    value: Any
    if isinstance(event, yaml.ScalarEvent):
        value = event.value
    elif isinstance(event, yaml.SequenceStartEvent):
        value = []
        while not isinstance(item := next(events), yaml.SequenceEndEvent):
            value.append(_build(item, events, anchors, depth + 1))
    else:
        value = {}
        while not isinstance(key := next(events), yaml.MappingEndEvent):
            where = f"line {key.start_mark.line + 1}"
            if not isinstance(key, yaml.ScalarEvent):
                raise BadInput(f"{where}: a key must be a word or a number")
            if key.value in value:
                raise BadInput(f"{where}: the key {key.value[:40]!r} is given twice")
            value[key.value] = _build(next(events), events, anchors, depth + 1)
            if depth == 0 and list(value) == ["format", "model"]:
                raise _CertificateModel(value["model"])
    anchors[event.anchor] = value
    return value


def plain(value: Any) -> Any:
    """A fresh copy in which each number is an int or a Fraction and each word has one spelling."""
    visited = count()

    def convert(item: Any, depth: int) -> Any:
        if depth > MAX_NESTING or next(visited) > MAX_VALUES:
            raise BadInput(
                f"the model is past the limit of {MAX_VALUES} values or {MAX_NESTING} nestings"
            )
        if hasattr(item, "__array__"):
            item = _unpacked(item)
        elif hasattr(item, "tolist"):
            item = item.tolist()
        if isinstance(item, list | tuple):
            return [convert(entry, depth + 1) for entry in item]
        if not isinstance(item, Mapping):
            return scalar(item)
        mapping = {}
        for key, entry in item.items():
            if isinstance(entry, str) and not entry:
                key, _, entry = str(key).partition(":")  # YAML reads {2:1/2} as one key
            if (key := scalar(key)) in mapping:
                raise BadInput(f"the key {shown(key)} is given twice")
            mapping[key] = convert(entry, depth + 1)
        return mapping

    return convert(value, 0)


def _unpacked(array: Any) -> Any:
    """An array's rows or entries. They keep their type, since a float32 prints as it was typed."""
    import numpy as np

    if hasattr(array, "loc"):  # pandas: the labels say which state is which
        if sorted(str(label).lower() for label in array.index) == list(BASES):
            array = array.loc[sorted(array.index, key=str.lower)]
        if array.ndim == 2 and array.index.is_unique and set(array.index) == set(array.columns):
            array = array[array.index]
    array = np.asarray(array)
    return list(array[: MAX_VALUES + 1]) if array.ndim else array[()]


def scalar(value: Any) -> int | Fraction | str:
    """A float means the decimal that it prints as, so 0.555 is 111/200."""
    if type(value) not in (int, Fraction):
        text = str(value).strip().lower().replace("\u2212", "-")
        compact = "/".join(part.strip() for part in text.split("/"))
        if not NUMBER.fullmatch(compact) or re.search("/0+$", compact):
            word = re.sub(r"(?<=[a-z])[ _](?=[a-z])", "-", text)
            return SPELLINGS.get(word, word)
        value = Fraction(compact)
    if max(abs(value.numerator), value.denominator).bit_length() > 10_000:
        raise BadInput("a number in the model has thousands of digits")
    return value.numerator if value.denominator == 1 else value


def shown(value: Any) -> str:
    """A value as it may appear in a message: short, and with no control characters."""
    if isinstance(value, dict | list):
        return "a mapping" if isinstance(value, dict) else "a list"
    if isinstance(value, str):
        return repr(value[:40]) if value else "nothing"
    if isinstance(value, Fraction) and 10**12 % value.denominator == 0 and abs(value) < 1000:
        return repr(float(value)).removesuffix(".0")
    return str(value) if len(str(value)) <= 60 else f"{str(value)[:60]}..."
