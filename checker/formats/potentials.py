"""Reads potentials for two states."""

from typing import Any

from ..kernel import require
from ..limits import MAX_POTENTIAL_DEGREE, MAX_POTENTIALS, limit
from ..reader import Node
from . import OPENING, Case
from .model import read_degree, read_model
from .polynomials import read_cuts, read_interval
from .values import Vector, number, probabilities, short

ACCOUNT = [
    "domains: each holds every posterior that can reach it",
    "potentials: the mean of the last falls by epsilon E u^4 at every level",
]
SHARP = "below the threshold: more noise; above it: the Kesten-Stigum bound"
VARIABLES = 4


def read_polynomial(node: Node) -> Vector:
    coefficients = [short(entry.rational()) for entry in node]
    limit(len(coefficients) - 1, MAX_POTENTIAL_DEGREE, "the degree of a polynomial")
    return coefficients


def read_product(node: Node, known: list[dict]) -> dict[str, Any]:
    node.only("factors", "domain", "psi", "g", "h", "subdivisions")
    name = f"product {len(known)}"
    factors = [entry.count(0, MAX_POTENTIALS) for entry in node["factors"].exactly(2)]
    require(max(factors) < len(known), f"{name} needs factors that come before it")
    data: dict[str, Any] = {key: read_polynomial(node[key]) for key in ("psi", "g", "h")}
    bound = max(len(data["g"]), len(data["h"]), *(len(known[k]["psi"]) - 1 for k in factors), 2)
    shape = [(range(3), bound + 2 * max(len(data["psi"]) - 2, 0))]
    cuts = [
        read_cuts(item, f"the inequality of {name}", VARIABLES, shape)
        for item in node["subdivisions"].exactly(4)
    ]
    return {
        **data,
        "factors": factors,
        "domain": read_interval(node["domain"]),
        "subdivisions": cuts,
    }


def read(document: Node) -> Case:
    keys, sharp = (*OPENING, "edge", "products"), document["claim"].text() == "sharp-threshold"
    data: dict[str, Any] = {"model": None}
    if sharp:
        family = document.only(*keys, "lambda")["model"].only("family", "pi", "degree")
        family["family"].word("f81")
        data["pi"] = pi = [number(entry) for entry in family["pi"].exactly(2)]
        require(min(probabilities(family, pi, "the entries of pi")) > 0, "pi must be positive")
        data["degree"] = read_degree(family["degree"])
        data["lambda"] = read_interval(document["lambda"])
    else:
        data["model"], model = read_model(document.only(*keys)["model"])
        pi = model.levels[0].pi
        for chance, _, matrix in model.levels[0].factors:
            short(chance), short(matrix[0, 0] - matrix[1, 0])
    short(pi[0])
    node = document["edge"].only("domain", "psi", "epsilon", "subdivisions")
    edge: dict[str, Any] = {"domain": read_interval(node["domain"])}
    edge |= {"psi": read_polynomial(node["psi"]), "epsilon": short(node["epsilon"].rational())}
    known, products = [edge], list(document["products"])
    limit(len(products), MAX_POTENTIALS, "the number of products")
    for item in products:
        known.append(read_product(item, known))
    degree = max(len(edge["psi"]), len(known[-1]["psi"]), 5) - 1
    shape = [(range(2), degree), (range(2, 4), degree * sharp)]
    cuts = node["subdivisions"].exactly(2)
    edge["subdivisions"] = [read_cuts(x, "the edge inequality", VARIABLES, shape) for x in cuts]
    data |= {"edge": edge, "products": known[1:]}
    return Case("potentials", data, lambda _: ACCOUNT + [SHARP] * sharp)
