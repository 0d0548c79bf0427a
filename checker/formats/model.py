"""Reads a model: expands its family into channels, and solves for their stationary law."""

from typing import Any

from flint import fmpq, fmpq_mat

from ..kernel import require
from ..kernel.model import Model, damped, identity, model_of, symmetry
from ..limits import (
    MAX_CHANNELS,
    MAX_DEGREE,
    MAX_GENERATORS,
    MAX_MODEL_WORK,
    MAX_ORDER,
    MAX_STATES,
    limit,
)
from ..reader import Node
from .values import Matrix, Vector, bits, number, probabilities, read_matrix

FAMILIES = {
    "potts": ("q", "lambda"),
    "colouring": ("q",),
    "f81": ("pi", "lambda"),
    "hard-core": ("w",),
    "matrix": ("matrix",),
    "random-channel": ("channels",),
    "field": ("levels",),
}
OBSERVATIONS = ("side", "leaves")


def read_model(node: Node, depth: int | None = None) -> tuple[dict[str, Any], Model]:
    """The kernel's data, and the model that it makes of them. Only a bound has a depth."""
    family = node["family"].word(*FAMILIES)
    extra = OBSERVATIONS if depth else ()
    if family == "field":
        from .field import read_field

        data = read_field(node.only("family", "levels", *extra), depth)
    else:
        node.only("family", "degree", *FAMILIES[family], *extra)
        channels = read_channels(node, family)
        pi = stationary(node, [matrix for _, matrix in channels])
        data = {"channels": channels, "pi": pi, "degree": read_degree(node["degree"])}
    for key in OBSERVATIONS:
        data[key] = read_matrix(node[key]) if key in node else None
        limit(len(data[key][0]) if data[key] else 0, MAX_STATES, "the number of observations")
    data["family"] = family
    return data, model_of(data, depth)


def read_degree(node: Node) -> Vector | fmpq:
    """The chances of 0, 1, ... children, or the mean of a Poisson law."""
    if isinstance(node.value, str):
        return [fmpq(0)] * node.count(0, MAX_DEGREE) + [fmpq(1)]
    if "poisson" in node:
        mean = number(node.only("poisson")["poisson"])
        if mean <= 0:
            raise node.malformed("the mean of a Poisson law must be positive")
        limit(mean, MAX_DEGREE, "the mean degree")
        return mean
    law = {Node(k, node.line).count(0, MAX_DEGREE): number(p) for k, p in node.mapping().items()}
    probabilities(node, list(law.values()), "the probabilities of the degrees")
    return [law.get(k, fmpq(0)) for k in range(max(law) + 1)]


def read_law(node: Node, key: str, *others: str) -> list[tuple[fmpq, Matrix]]:
    """A list of matrices, each under `key`, with positive probabilities."""
    items = [item.only("probability", key, *others) for item in node]
    limit(len(items), MAX_CHANNELS, "the number of matrices in a law")
    law = [(number(item["probability"]), read_matrix(item[key])) for item in items]
    if 0 in probabilities(node, [p for p, _ in law], "the probabilities of the matrices"):
        raise node.malformed("a matrix of probability 0 must be left out")
    return law


def read_channels(node: Node, family: str) -> list[tuple[fmpq, Matrix]]:
    if family == "random-channel":
        return read_law(node["channels"], "matrix")
    if family == "matrix":
        return [(fmpq(1), read_matrix(node["matrix"]))]
    if family == "hard-core":
        if (w := number(node["w"])) <= 0:
            raise node.malformed("w must be positive")
        return [(fmpq(1), [[1 / (1 + w), w / (1 + w)], [fmpq(1), fmpq(0)]])]
    if family == "f81":
        pi = probabilities(node, [number(entry) for entry in node["pi"]], "the entries of pi")
        limit(len(pi), MAX_STATES, "the number of states")
    else:
        q = node["q"].count(2, MAX_STATES)
        pi = [fmpq(1, q)] * q
    lam = fmpq(-1, len(pi) - 1) if family == "colouring" else number(node["lambda"])
    return [(fmpq(1), damped(identity(len(pi)), lam, pi).tolist())]


def stationary(node: Node, channels: list[Matrix]) -> Vector:
    """The one law that every channel preserves. It must be positive."""
    q = len(channels[0])
    equations = [[fmpq(1)] * q + [1]]
    for matrix in channels:
        if q < 2 or len(matrix) != q or len(matrix[0]) != q:
            raise node.malformed("channels must be square, of one size, on at least 2 states")
        for row in matrix:
            probabilities(node, row, "each row of the channel")
        equations += [[matrix[a][b] - int(a == b) for a in range(q)] + [0] for b in range(q)]
    limit(q**3 * sum(bits([row]) for row in equations), MAX_MODEL_WORK, "the work of finding pi")
    solved, rank = fmpq_mat(equations).rref()
    pi = [solved[a, q] for a in range(q)]
    if rank != q or solved[q - 1, q - 1] != 1 or min(pi) <= 0:
        raise node.malformed("there is no unique positive stationary law")
    return pi


def read_permutations(node: Node, size: int) -> list[tuple[int, ...]]:
    generators = [tuple(entry.count(0, MAX_ORDER) for entry in item) for item in node]
    for g in generators:
        require(sorted(g) == list(range(size)), f"{list(g)} is not a permutation of the states")
    return generators


def order_of(generators: list[tuple[int, ...]]) -> int:
    """The order of their group. It gives up at the limit, which the kernel would not."""
    limit(len(set(generators)), MAX_GENERATORS, "the number of generators")
    limit(len(generators), MAX_ORDER, "the number of generators")
    group = list(set(generators))
    for h in group:
        group += {tuple(h[a] for a in g) for g in generators}.difference(group)
        limit(len(group), MAX_ORDER, "the order of the symmetry group")
    return len(group) or 1


def read_symmetry(node: Node, model: Model) -> tuple[list[tuple[int, ...]], int]:
    """The generators, and the order of their group."""
    generators = read_permutations(node, len(model.levels[0].pi))
    order = order_of(generators)
    symmetry(generators, model.levels)
    return generators, order
