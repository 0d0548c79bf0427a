"""Reads a cone for a Potts model."""

from math import factorial
from typing import Any

from ..kernel.cone import weight
from ..limits import MAX_CONE_DEGREE, MAX_CONE_STATES, MAX_STATES, limit
from ..reader import Node
from . import OPENING, Case
from .model import read_model
from .polynomials import read_cuts, read_interval
from .values import short

ACCOUNT = [
    "cone: E H >= 0 holds at the leaves and survives edges, products and mixtures",
    "information: on the cone, chi-square is strictly subadditive",
]
BELOW, ABOVE = "model: d lambda^2 <= 1", "above the threshold: the Kesten-Stigum bound"


def read_function(node: Node, q: int) -> tuple[list[list], int]:
    """Its terms, and its degree in the posterior."""
    terms = {}
    for term in node:
        entries = list(term)
        powers = tuple(entry.count(0, MAX_CONE_DEGREE) for entry in entries[1:])
        if len(entries) != q or powers in terms:
            raise term.malformed(f"expected a coefficient and {q - 1} powers, not listed before")
        terms[powers] = short(entries[0].rational())
    degree = max([2, *(weight(list(powers)) for powers in terms)])
    limit(degree, MAX_CONE_DEGREE, "the degree of a function of the cone")
    return [[c, *powers] for powers, c in terms.items()], degree


def read(document: Node) -> Case:
    document.only(*OPENING, "cone")
    data: dict[str, Any] = {"model": None}
    if document["claim"].text() == "sharp-threshold":
        family = document["model"].only("family", "q")
        family["family"].word("potts")
        q, last = family["q"].count(2, MAX_STATES), ABOVE
    else:
        data["model"], model = read_model(document["model"])
        q, last = len(model.levels[0].pi), BELOW
    limit(q, MAX_CONE_STATES, "the number of states of a cone")
    node = document["cone"].only("lambda", "H", "F", "G", "power", "epsilon", "subdivisions")
    data |= {"q": q, "lambda": read_interval(node["lambda"]), "subdivisions": {}}
    degrees = {}
    for name in "HFG":
        data[name], degrees[name] = read_function(node[name], q)
    data["power"] = node["power"].count(0, MAX_CONE_DEGREE)
    data["epsilon"] = short(node["epsilon"].rational())
    n, ours, theirs = max(degrees.values()), range(q), range(q, 2 * q)
    shapes = {
        "F": [(ours, n)],
        "G": [(ours, n)],
        "edge": [(ours, n), (range(q, q + 2), n + data["power"])],
        "information": [(side, n + factorial(q)) for side in (ours, theirs)],
        "product": [(side, n + factorial(q) * (degrees["H"] - 1)) for side in (ours, theirs)],
    }
    if "subdivisions" in node:
        for name, cuts in node["subdivisions"].only(*shapes).mapping().items():
            data["subdivisions"][name] = read_cuts(
                cuts, f"the {name} inequality", 2 * q, shapes[name]
            )
    return Case("cone", data, lambda _: [*ACCOUNT, last])
