"""Reads a random field, and bounds the work of its marginals."""

from typing import Any

from flint import fmpq, fmpq_mat

from ..kernel import Rejected
from ..kernel.field import broadcast
from ..kernel.model import Degree, Factor
from ..limits import (
    MAX_CHILDREN,
    MAX_FIELD_DEPTH,
    MAX_FIELD_WORK,
    MAX_JOINT_STATES,
    MAX_MARGINAL_BITS,
    MAX_STATES,
    limit,
)
from ..reader import Node
from .model import read_degree, read_law
from .values import Vector, bits


def read_field(node: Node, depth: int | None) -> dict[str, Any]:
    nodes = [level.only("degree", "factors") for level in node["levels"]]
    if not nodes:
        raise node.malformed("a field needs at least one level")
    limit(depth or len(nodes), MAX_FIELD_DEPTH, "the depth of a field")
    if depth and depth < len(nodes):
        raise nodes[depth].malformed("this level lies below the leaves")
    levels = [(read_degree(level["degree"]), read_factors(level["factors"])) for level in nodes]
    _, children, potential = levels[-1][1][0]
    states = max(n for n in range(MAX_STATES + 1) if n**children <= len(potential[0]))
    marginal, last, work = [fmpq(1, states)] * states, None, 0
    for height in reversed(range(depth or len(nodes))):
        if (k := min(height, len(nodes) - 1), marginal) != last:
            last, marginal = (k, marginal), marginal_above(nodes[k], *levels[k], marginal)
            if len(nodes) == 1 and not work and marginal == last[1] and states > 1:
                break  # the field is the same at every depth
            # A marginal that never settles lengthens, and so does every entry of the next level.
            entries = sum(c**2 * len(m) * len(m[0]) for _, c, m in levels[k][1])
            work += entries * max(z.q.bit_length() for z in marginal) ** 2
            limit(work, MAX_FIELD_WORK, "the work of a field's marginals")
    return {"levels": levels, "leaf states": states}


def read_factors(node: Node) -> list[tuple]:
    law = read_law(node, "potential", "children")
    if any(min(map(min, potential)) < 0 for _, potential in law):
        raise node.malformed("a potential must have entries, none negative")
    arities = [item["children"].count(1, MAX_CHILDREN) for item in node]
    return [(p, children, m) for (p, m), children in zip(law, arities, strict=True)]


def marginal_above(node: Node, law: Any, factors: list[tuple], below: Vector) -> Vector:
    """By the kernel's own rule, once that is known to be affordable."""
    for _, children, potential in factors:
        limit(len(below) ** children, MAX_JOINT_STATES, "the number of joint states of a factor")
        if (len(potential), len(potential[0])) != (len(factors[0][2]), len(below) ** children):
            raise node.malformed("a potential does not fit the domains of its two levels")
    exact = [Factor(p, children, fmpq_mat(m)) for p, children, m in factors]
    try:
        message = broadcast(Degree([0, 1]), exact, below)[1]
        most = max(k for k, p in enumerate(law) if p) if isinstance(law, list) else 1
        length = bits([message]) * most * len(message)
        limit(length, MAX_MARGINAL_BITS, "the length of a marginal in bits")
        return broadcast(Degree(law), exact, below)[1]
    except ZeroDivisionError:
        raise Rejected("the field has no configuration of positive weight") from None
