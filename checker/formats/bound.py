"""Reads a bound at one depth."""

from typing import Any

from flint import fmpq

from ..kernel import Theorem, require
from ..kernel.model import Model
from ..limits import MAX_DEPTH, MAX_PRECISION
from ..reader import Node
from . import OPENING, Case
from .closing import read_closing
from .merge import Merges, Size
from .model import read_model
from .survey import KEYS, Surveys
from .values import bits, number

MEASURES = ("chi-square", "total-variation", "guess", "mutual-information")
STEPWISE = ("symmetry", "bits", "levels")
SOURCES = {
    "levels": STEPWISE,
    "hidden": STEPWISE,
    "fixed-point": ("symmetry", "fixed-point"),
    "moments": ("levels",),
    "nothing": (),
}


def read(document: Node) -> Case:
    document.only(*OPENING, "depth", "measure", "upper", *KEYS, "start", "closing", "lower")
    depth = document["depth"].count(1, MAX_DEPTH)
    given, model = read_model(document["model"], depth)
    data: dict[str, Any] = {"depth": depth, "measure": document["measure"].word(*MEASURES)}
    data["upper"], data["closing"] = document["upper"].rational(), None
    surveys, lower, account = Surveys(document, given, model, depth), document["lower"], []
    whole = model.steady or (surveys.depth == depth and "closing" not in document)
    require(whole, "the survey of a field must reach the root, with no closing rule")
    if "closing" in document:
        data["closing"], words = read_closing(document["closing"], model, surveys.stated[-1].bound)
        account.append(words)
    data["signal"] = number(lower["signal"]) if "signal" in lower else fmpq(1)
    data["merges"] = read_lower(lower, given, model, depth, data["signal"])
    data["lower"] = lower["bound"].rational()
    account.append(f"Lower bound: holds; it is from {lower['from'].text()}.")

    def review(theorem: Theorem) -> list[str]:
        theorem.facts["signal"] = data["signal"]
        return surveys.review(theorem, closed="closing" in document) + account

    plain = not (given["side"] or given["leaves"]) and data["signal"] == 1
    method = "bound" if plain and lower["from"].text() not in ("hidden", "moments") else "observed"
    return Case(method, {**surveys.data, **data}, review, surveys.explanation, surveys.snapshots)


def read_lower(node: Node, given: dict, model: Model, depth: int, signal: fmpq) -> dict[str, Any]:
    kind = node["from"].word(*SOURCES)
    node.only("bound", "from", "signal", *SOURCES[kind])
    if kind == "nothing":
        return {"from": kind, "symmetry": []}
    noise = 0 if signal == 1 else signal.height_bits() + bits([model.levels[0].pi])
    if kind == "moments":
        from .moments import read_stages

        return {"from": kind, "symmetry": [], "levels": read_stages(node["levels"], model, noise)}
    merges = Merges(node["symmetry"], model, given["side"], noise)
    if kind == "fixed-point":
        require(model.steady, "a fixed point needs the same level all the way down")
        return {"from": kind, **merges.fixed_point(node[kind], model.levels[0])}
    precision, nodes = node["bits"].count(1, MAX_PRECISION), list(node["levels"])
    enough = len(nodes) == depth or (kind == "hidden" and model.steady and len(nodes) < depth)
    require(enough, "there must be one merge for each level")
    q, leaves = model.levels[0].child_states, given["leaves"]
    size = Size(len(leaves[0]), q, bits(leaves)) if leaves else Size(q, q, 1)
    size, levels = Size(1, q, 1) if kind == "hidden" else size, []
    for height, item in enumerate(nodes):
        data, size = merges.level(
            item, model.levels[0 if model.steady else height], size, precision
        )
        levels.append(data)
    return {"from": kind, "symmetry": merges.generators, "bits": precision, "levels": levels}
