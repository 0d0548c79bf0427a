"""A model as Lean takes it: a prior, one channel, and a finite law for the degree."""

from typing import NamedTuple

from flint import fmpq, fmpq_mat

from checker.reader import Node

from .writing import Unsupported, covered

Vector = list[fmpq]
MOST_STATES = 64
MOST_CHILDREN = 1000
FAMILIES = {
    "potts": ("q", "lambda"),
    "colouring": ("q",),
    "f81": ("pi", "lambda"),
    "hard-core": ("w",),
    "matrix": ("matrix",),
}


class Model(NamedTuple):
    prior: Vector
    channel: list[Vector]
    law: dict[int, fmpq]

    @property
    def fields(self) -> tuple:
        return len(self.prior), self.prior, self.channel, list(self.law.items())


def read_model(node: Node) -> Model:
    family = node["family"].text()
    if family not in FAMILIES:
        raise Unsupported(f"the family {family!r}")
    covered(node, "family", "degree", *FAMILIES[family])
    law = read_law(node["degree"])
    if family == "matrix":
        channel = [[entry.rational() for entry in row] for row in node["matrix"]]
        return Model(stationary(channel), channel, law)
    if family == "hard-core":
        w = node["w"].rational()
        channel = [[1 / (1 + w), w / (1 + w)], [fmpq(1), fmpq(0)]]
        return Model(stationary(channel), channel, law)
    if family == "f81":
        prior = [entry.rational() for entry in node["pi"]]
    else:
        q = node["q"].count(2, MOST_STATES)
        prior = [fmpq(1, q)] * q
    lam = fmpq(-1, len(prior) - 1) if family == "colouring" else node["lambda"].rational()
    channel = [
        [lam * int(a == b) + (1 - lam) * p for b, p in enumerate(prior)] for a in range(len(prior))
    ]
    return Model(prior, channel, law)


def read_law(node: Node) -> dict[int, fmpq]:
    if isinstance(node.value, str):
        return {node.count(0, MOST_CHILDREN): fmpq(1)}
    if "poisson" in node:
        raise Unsupported("a Poisson degree")
    chances = {Node(k, node.line).count(0, MOST_CHILDREN): p for k, p in node.mapping().items()}
    return {k: chances[k].rational() for k in sorted(chances)}


def stationary(channel: list[Vector]) -> Vector:
    """Solves pi (M - I + J) = 1, where J is all ones."""
    q = len(channel)
    system = fmpq_mat([[channel[a][b] - int(a == b) + 1 for a in range(q)] for b in range(q)])
    return system.solve(fmpq_mat(q, 1, [1] * q)).entries()
