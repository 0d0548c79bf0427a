"""Reads a proof by the entropy criterion."""

from math import comb

from flint import fmpq, fmpq_mat

from ..kernel import Theorem, decimal, require
from ..kernel.model import resampling
from ..reader import Node
from . import OPENING, Case
from .model import read_model
from .values import Vector, number

TANGENT = r"0|[1-9][0-9]{0,17}(/[1-9][0-9]{0,17})?"


def read_channel(node: Node, matrix: fmpq_mat, pi: Vector) -> tuple[fmpq, str, Vector]:
    """Its eta, the rule that shows it, and the points at which that rule's tangents touch."""
    rule = "spike" if "spike" in node else "pairs"
    eta = number(node.only("eta", rule)["eta"])
    if rule == "spike":
        suited = matrix.ncols() == len(pi) and resampling(matrix, pi) is not None
        require(suited, "a spike needs the channel lambda I + (1 - lambda) 1 pi^T")
        return eta, rule, list(map(number, node[rule].exactly(len(set(pi)))))
    count = comb(len(pi), 2)
    rows = node[rule].only("rows", "data").rows(TANGENT, count)
    if len(rows) < count:
        raise node[rule].malformed(f"expected a row for each of the {count} pairs of states")
    tangents = list(map(fmpq, rows))
    require(max(tangents) <= 1, "a tangent must touch between 0 and 1")
    return eta, rule, tangents


def review(theorem: Theorem) -> list[str]:
    rate = decimal(theorem.facts["rate"], True)
    return [
        "edges: each keeps at most a share eta of the mutual information",
        f"levels: each multiplies the mutual information by at most d eta, about {rate}",
    ]


def read(document: Node) -> Case:
    given, model = read_model(document.only(*OPENING, "channels")["model"])
    _, factors, pi, _ = model.levels[0]
    nodes = document["channels"].exactly(len(factors))
    channels = [read_channel(node, f.matrix, pi) for node, f in zip(nodes, factors, strict=True)]
    return Case("entropy", {"model": given, "channels": channels}, review)
