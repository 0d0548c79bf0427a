"""Reads cones for two states, at one prior or along an interval of priors."""

from typing import Any

from ..kernel import require
from ..limits import MAX_CONE_DEGREE, MAX_CUTS, MAX_PRIORS, limit
from ..reader import Node
from . import OPENING, Case
from .cone import ABOVE, ACCOUNT, BELOW
from .model import read_model
from .polynomials import read_cuts
from .values import number, probabilities, short

VARIABLES = 5


def read_cone(node: Node) -> dict[str, Any]:
    node.only("pi", "h", "f", "g", "c", "subdivisions")
    cone: dict[str, Any] = {key: short(node[key].rational()) for key in ("pi", "c")}
    for key in "hfg":
        cone[key] = [short(entry.rational()) for entry in node[key]]
        if not cone[key]:
            raise node[key].malformed("a polynomial needs at least one coefficient")
        limit(len(cone[key]) - 1, MAX_CONE_DEGREE, "the degree of a function of the cone")
    n = max(len(cone[key]) for key in "hfg")
    shapes = dict.fromkeys(("leaves", "edge", "F", "G"), (range(2), n + 1))
    shapes |= dict.fromkeys(("information", "product"), (range(3), max(4 * n - 2, 10)))
    listed = node["subdivisions"].only(*shapes).mapping() if "subdivisions" in node else {}
    cone["subdivisions"] = {}
    for name, sides in listed.items():
        # Each power of a posterior brings at most one of the odds, and the coefficients a few more.
        shape = [shapes[name], (range(3, VARIABLES), shapes[name][1] + 4)]
        cone["subdivisions"][name] = [
            read_cuts(side, f"the inequality {name}", VARIABLES, shape) for side in sides.exactly(2)
        ]
    return cone


def read_cones(node: Node) -> list[dict[str, Any]]:
    limit(len(list(node)), MAX_PRIORS, "the number of priors")
    cones = list(map(read_cone, node))
    if len({tuple(len(cone[key]) for key in "hfg") for cone in cones}) != 1:
        raise node.malformed("expected one or more cones, with lists of the same lengths in each")
    if cones[1:] and cones[0]["subdivisions"]:
        raise node.malformed("the first of several priors ends no piece, so it has no subdivisions")
    steps = (len(side) for c in cones for sides in c["subdivisions"].values() for side in sides)
    limit(sum(steps), MAX_CUTS, "the number of steps in all subdivisions")
    return cones


def read(document: Node) -> Case:
    document.only(*OPENING, "epsilon", "priors")
    cones, epsilon = read_cones(document["priors"]), short(document["epsilon"].rational())
    data, node = {"model": None, "priors": cones, "epsilon": epsilon}, document["model"]
    if document["claim"].text() == "non-reconstruction":
        data["model"], _ = read_model(node)
        return Case("binary_cone", data, lambda _: [*ACCOUNT, BELOW])
    node["family"].word("f81")
    if "pi" in node:
        pi = list(map(number, node.only("family", "pi")["pi"].exactly(2)))
        prior = min(probabilities(node, pi, "the entries of pi"))
        covered = cones[0]["pi"] <= prior <= cones[-1]["pi"] and 6 * pi[0] * pi[1] >= 1
        require(covered, f"no cone covers the prior {prior}")
    else:
        node.only("family", "q")["q"].count(2, 2)
    return Case("binary_cone", data, lambda _: [*ACCOUNT, ABOVE])
