"""Reads a ground-state certificate. The rows of its tables are left for the kernel to parse."""

from typing import Any

from flint import fmpz

from ..kernel import Theorem, require
from ..kernel.energy import GOALS
from ..limits import MAX_DIGITS, MAX_GROUND_ROWS, MAX_GROUND_WORK, MAX_NODES, limit
from ..reader import Node
from . import OPENING, Case

# For each family, its other keys and its tables. Each row of those in TERMS has a multiplier.
FAMILIES = {
    "random-field": ((), ("fields", "edges")),
    "min-cut": (("nodes", "source", "sink"), ("arcs",)),
    "matching": (("goal",), ("left", "right", "pairs")),
    "linear": (("goal",), ("costs", "constraints", "entries")),
}
TERMS = ("edges", "arcs", "left", "right", "constraints")
ONE_DIGIT = str.maketrans("-123456789", "0" * 10)


def length(table: Node) -> int:
    return table["rows"].count(0, MAX_GROUND_ROWS)


class Numbers:
    """Reads the numbers of one certificate. The larger its model, the shorter they must be."""

    def __init__(self, model: Node) -> None:
        size = sum(length(node) for node in model.mapping().values() if type(node.value) is dict)
        size += model["nodes"].count(2, MAX_NODES) if "nodes" in model else 0
        self.digits = min(MAX_DIGITS, MAX_GROUND_WORK // (size + 1))

    def positive(self, node: Node) -> fmpz:
        limit(len(node.text()), self.digits, f"line {node.line}: the length of a number")
        if "/" in node.text() or node.rational() < 1:
            raise node.malformed("expected a whole number, at least 1")
        return node.rational().p

    def table(self, node: Node) -> str:
        data = node.only("rows", "data")["data"]
        if data.text().count("\n") != length(node):
            raise data.malformed(f"expected a block of {length(node)} rows")
        too_long = "0" * (self.digits + 1) in data.text().translate(ONE_DIGIT)
        limit(self.digits + too_long, self.digits, f"from line {data.line}: the length of a number")
        return data.text()


def read_model(node: Node, numbers: Numbers) -> dict[str, Any]:
    family = node["family"].word(*FAMILIES)
    keys, tables = FAMILIES[family]
    node.only("family", "denominator", *keys, *tables)
    model = {"family": family, "denominator": numbers.positive(node["denominator"])}
    if "goal" in keys:
        model["goal"] = node["goal"].word(*GOALS)
    if family == "min-cut":
        model |= {key: node[key].count(1, MAX_NODES) for key in keys}
        if model["source"] == model["sink"] or max(model["source"], model["sink"]) > model["nodes"]:
            raise node["sink"].malformed("the source and the sink must be two of the nodes")
    return model | {key: numbers.table(node[key]) for key in tables}


def read(document: Node) -> Case:
    node, numbers = document["model"], Numbers(document["model"])
    data: dict[str, Any] = {"model": read_model(node, numbers), "state": None}
    if document["claim"].text() == "infeasible":
        document.only(*OPENING, "multipliers")
        node["family"].word("matching", "linear")  # the others always have a state
    else:
        document.only(*OPENING, "lower", "upper", "unique", "state", "scale", "multipliers")
        data["scale"] = numbers.positive(document["scale"])
        data["state"] = numbers.table(document["state"])
        data["unique"] = "unique" in document and bool(document["unique"].word("true"))
    data["multipliers"], given = (
        numbers.table(document["multipliers"]),
        length(document["multipliers"]),
    )
    count = sum(length(node[key]) for key in TERMS if key in node) + 2 * ("source" in node)
    require(given == count, f"the model needs {count} multipliers, but {given} are given")

    def review(theorem: Theorem) -> list[str]:
        if theorem.claim == "infeasible":
            return [f"{count} multipliers combine the constraints into one that no state meets"]
        for key, value in theorem.facts.items():
            require(document[key].rational() == value, f"the stated {key} bound is not {value}")
        tight, claim = theorem.claim == "ground-state", document["claim"].text()
        require(tight or claim == "enclosure", "the state does not attain the bound")
        require(not tight or claim == "ground-state", "the bounds meet: the claim is ground-state")
        bound, energy = list(theorem.facts.values())[
            :: GOALS[data["model"].get("goal", "minimise")]
        ]
        return [
            f"the state is feasible, and its value is {energy}",
            f"{count} multipliers lie in their intervals, and bound every value by {bound}",
        ]

    return Case("duality", data, review)
