"""A model typed as YAML, in which indices start at 1; or the model that a certificate records."""

import re
from math import inf, prod
from typing import Any

import numpy as np
import yaml

from checker.limits import MAX_NODES
from checker.reader import read as read_certificate
from checker.verdict import check
from verified.core.errors import BadInput
from verified.ground import building
from verified.ground.exact import Array, number, numbers
from verified.ground.models import GraphModel
from verified.ground.recording import recorded
from verified.models.document import LOADER, parse, shown
from verified.models.values import unknown

from .options import CHOICES, Options

MAX_CELLS = 10_000_000
KEYS = {
    "random-field": ("fields", "edges", "coupling", "grid", "periodic"),
    "min-cut": ("source", "sink", "arcs", "nodes"),
    "assignment": ("costs", "goal", "match"),
    "b-matching": ("costs", "left", "right", "goal", "at-most"),
    "linear": ("costs", "matrix", "totals", "goal", "at-most"),
}
GOALS = ("minimise", "maximise", "minimize", "maximize")


class Value:
    """A part of the document, which can find its own line once something is wrong with it."""

    def __init__(self, value: Any, text: str, path: tuple[str | int, ...] = ()) -> None:
        self.value, self.text, self.path = value, text, path

    def place(self, *below: str | int) -> str:
        node: Any = yaml.compose(self.text, Loader=LOADER)
        line = node.start_mark.line
        for step in (*self.path, *below):
            if isinstance(step, int):
                start = node = node.value[step]
            else:
                start, node = next(pair for pair in node.value if pair[0].value == step)
            line = start.start_mark.line
        return f"line {line + 1}" + "".join(f", {key}" for key in self.path[:1])

    def bad(self, cause: object, *below: str | int) -> BadInput:
        return BadInput(f"{self.place(*below)}: {cause}")

    def __contains__(self, key: str) -> bool:
        return key in self.value

    def __getitem__(self, key: str | int) -> "Value":
        if isinstance(key, str) and key not in self.value:
            raise self.bad(f"the key '{key}' is missing")
        return Value(self.value[key], self.text, (*self.path, key))

    def word(self, *choices: str) -> str:
        if (word := str(self.value).strip().lower()) not in choices:
            raise self.bad(unknown("value", self.value, choices))
        return word

    def texts(self, length: int | None = None) -> list[str]:
        if not isinstance(self.value, list) or not all(isinstance(v, str) for v in self.value):
            raise self.bad("expected a list of numbers, such as [1, -0.5]")
        if length not in (None, len(self.value)):
            raise self.bad(f"{len(self.value)} numbers, where {length} are needed")
        return self.value

    def vector(self, length: int | None = None) -> Array:
        return numbers(self.texts(length), self.place)

    def each(self, length: int) -> Array:
        """A list of numbers, or one that stands for them all."""
        if isinstance(self.value, str):
            return np.repeat(numbers([self.value], lambda _: self.place()), length)
        return self.vector(length)

    def cells(self, width: int | None) -> tuple[list[str], int]:
        """The entries of a list of rows, and the length of each row."""
        if not isinstance(self.value, list):
            raise self.bad("expected a list of rows, such as [[1, 2], [3, 4]]")
        if width is None:
            width = len(self[0].texts()) if self.value else 0
        if width * len(self.value) > MAX_CELLS:
            raise self.bad(f"past the limit of {MAX_CELLS} numbers")
        return [cell for k in range(len(self.value)) for cell in self[k].texts(width)], width

    def matrix(self, width: int | None, infinity: float = 0) -> Array:
        cells, width = self.cells(width)
        values = numbers(cells, lambda k: self.place(k // width), infinity)
        return values.reshape(len(self.value), width)

    def whole(self, least: int, most: int) -> int:
        try:
            value = number(self.value) if isinstance(self.value, str) else None
        except BadInput:
            value = None
        if value is None or value.denominator != 1 or not least <= value <= most:
            raise self.bad(
                f"expected a whole number from {least} to {most}, not {shown(self.value)}"
            )
        return int(value)

    def links(self, width: int, count: int, infinity: float = 0) -> tuple[Array, Array]:
        """Rows that open with two indices: those, from 0, and the other columns."""
        table = self.matrix(width, infinity)
        ends = table[:, :2]
        self.refuse(
            ((ends < 1) | (ends > count) | (ends % 1 != 0)).any(axis=1),
            f"the first two numbers must be whole, from 1 to {count}",
        )
        return ends.astype(np.int64) - 1, table[:, 2:].ravel()

    def refuse(self, wrong: Array, cause: str) -> None:
        if wrong.any():
            raise self.bad(cause, int(np.argmax(wrong)))


def read(text: str, options: Options) -> GraphModel:
    if re.search("^format:", text[:10_000], re.MULTILINE):
        options.refuse_for("a certificate")
        return _recorded(text.encode())
    document = Value(parse(text), text.replace("\xa0", " ").expandtabs(8))
    if not isinstance(document.value, dict):
        raise BadInput("line 1: expected keys and values, such as 'family: random-field'")
    family = document["family"].word(*KEYS)
    for key in document.value:
        if key != "family" and key not in KEYS[family]:
            raise document.bad(unknown("key", key, KEYS[family]), key)
    if family != "assignment":
        options.refuse_for(f"the family {family}", maximise="goal" not in KEYS[family])
    if family == "random-field":
        return _ising(document)
    if family == "min-cut":
        return _min_cut(document, options)
    maximise = document["goal"].word(*GOALS).startswith("max") if "goal" in document else False
    if family == "linear":
        return _linear(document, maximise or options.maximise)
    return _matching(document, family, maximise or options.maximise, options.match)


def _recorded(data: bytes) -> GraphModel:
    if (verdict := check(data)).status != "verified":
        raise BadInput(f"the certificate is {verdict.status}: {verdict.reason}")
    if verdict.method != "duality":
        raise BadInput("the certificate is about a tree, not a ground state")
    return recorded(read_certificate(data)["model"])


def _ising(document: Value) -> GraphModel:
    fields = document["fields"].vector()
    if "grid" in document:
        grid = document["grid"]
        if "edges" in document:
            raise grid.bad("give a grid or edges, not both")
        shape = tuple(grid[k].whole(1, MAX_NODES) for k in range(len(grid.texts())))
        if not 0 < len(shape) < 30 or prod(shape) != len(fields):
            raise grid.bad(f"the sides must multiply to the number of fields, {len(fields)}")
        periodic = "periodic" in document and document["periodic"].word("true", "false") == "true"
        if periodic and min(shape) < 3:
            raise grid.bad("a periodic grid needs sides of at least 3")
        edges = building.grid_edges(shape, periodic)
    elif "periodic" in document:
        raise document["periodic"].bad("this applies only to a grid")
    else:
        listed = document["edges"]
        edges, couplings = listed.links(2 if "coupling" in document else 3, len(fields))
        listed.refuse(edges[:, 0] == edges[:, 1], "a spin is coupled to itself")
        repeated = np.ones(len(edges), bool)
        repeated[np.unique(np.sort(edges) @ [len(fields), 1], return_index=True)[1]] = False
        listed.refuse(repeated, "the edge is listed twice; list each once, in either direction")
    if "grid" in document or "coupling" in document:
        couplings = document["coupling"].each(len(edges))
    return building.ising(couplings, fields, edges)


def _min_cut(document: Value, options: Options) -> GraphModel:
    nodes = document["nodes"].whole(2, MAX_NODES) if "nodes" in document else None
    source, sink = (document[key].whole(1, nodes or MAX_NODES) for key in ("source", "sink"))
    if source == sink:
        raise document["sink"].bad("the source and the sink are the same node")
    arcs, capacities = document["arcs"].links(3, nodes or MAX_NODES, inf)
    document["arcs"].refuse(capacities < 0, "the capacity is negative")
    options.note_unbounded(capacities)
    return building.min_cut(capacities, source - 1, sink - 1, arcs, nodes)


def _linear(document: Value, maximise: bool) -> GraphModel:
    costs = document["costs"].vector()
    matrix = document["matrix"].matrix(len(costs))
    totals, at_most = document["totals"].each(len(matrix)), np.zeros(len(matrix), bool)
    if "at-most" in document:
        rows = document["at-most"]
        at_most[[rows[k].whole(1, len(matrix)) - 1 for k in range(len(rows.texts()))]] = True
    return building.linear(costs, matrix, totals, at_most, maximise)


def _matching(document: Value, family: str, maximise: bool, match: str | None) -> GraphModel:
    costs = document["costs"].matrix(None, -inf if maximise else inf)
    if family == "assignment":
        stated = document["match"].word(*CHOICES["match"]) if "match" in document else "perfect"
        return building.assignment(costs, maximise, match or stated)
    degrees = []
    for key, count in zip(("left", "right"), costs.shape, strict=True):
        degrees.append(side := document[key].each(count))
        if ((side < 0) | (side % 1 != 0)).any():
            raise document[key].bad("a degree must be a whole number, at least 0")
    loose = document["at-most"].word("left", "right", "both") if "at-most" in document else ""
    at_most = loose in ("left", "both"), loose in ("right", "both")
    return building.b_matching(costs, degrees[0], degrees[1], maximise, at_most)
