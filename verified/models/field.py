"""Random fields on trees, which may differ by level, and the broadcasts that have their laws."""

from collections.abc import Callable
from dataclasses import dataclass
from fractions import Fraction
from itertools import product
from typing import Any

from checker.field import MAX_BITS, MAX_DEPTH, MAX_JOINT_STATES
from checker.model import MAX_STATES
from verified.core.errors import BadInput

from . import values
from .types import Degree, Factor, Level, Vector

MAX_CHILDREN = 8
MAX_CLAUSE = 7  # a longer clause has more sign patterns than a law may have factors


@dataclass(frozen=True)
class Layer:
    """A level as it is given: the matrix of each factor is a potential, not yet a channel."""

    degree: Degree
    factors: tuple[Factor, ...]
    states: int
    child_states: int


@dataclass(frozen=True)
class Field:
    mapping: dict[str, Any]  # as the certificate states it, with Fractions and ints
    layers: tuple[Layer, ...]  # from the root; the last repeats
    notes: tuple[str, ...] = ()

    def levels(self, depth: int) -> list[tuple[Level, int]]:
        """From the leaves to the root, each level with the number of times that it repeats."""
        listed, last = len(self.layers), self.layers[-1]
        if not listed <= depth <= MAX_DEPTH:
            raise BadInput(f"the depth of this field must be from {listed} to {MAX_DEPTH}")
        if depth > listed and last.states != last.child_states:
            raise BadInput(
                f"the depth of this field must be {listed}: its last level cannot repeat, as it "
                f"has {last.states} states and its children have {last.child_states}"
            )
        runs: list[tuple[Level, int]] = []
        below = (Fraction(1),) * last.child_states
        height = depth
        while height:
            name = min(height, listed)
            level, marginal = _broadcast(self.layers[name - 1], below, f"level {name}")
            # A marginal that the last layer reproduces stays until another layer takes over.
            repeats = height - listed + 1 if height > listed and marginal == below else 1
            runs.append((level, repeats))
            below, height = marginal, height - repeats
        return runs


def _broadcast(layer: Layer, below: Vector, where: str) -> tuple[Level, Vector]:
    """The level, without its impossible states, and its marginal, with them."""
    factors, messages = [], set()
    for factor in layer.factors:
        joint = [Fraction(1)]
        for _ in range(factor.children):
            joint = [x * z for x in joint for z in below]
        rows = [[x * z for x, z in zip(row, joint, strict=True) if z] for row in factor.matrix]
        messages.add(_normalised([sum(row, Fraction(0)) for row in rows], where))
        channel = tuple(_normalised(row, where) for row in rows if any(row))
        factors.append(Factor(factor.probability, factor.children, channel))
    if len(messages) > 1:
        raise _random_marginal(where, "which factors it draws")
    message = messages.pop()
    degrees = [k for k, _ in layer.degree.law] or [0, 1]
    if max(z.denominator.bit_length() for z in message) * degrees[-1] * len(message) > MAX_BITS:
        raise BadInput(
            f"at {where} the exact marginal is past the limit of {MAX_BITS} bits; "
            "it grows with every level, so ask for a smaller depth"
        )
    marginal, *others = (_normalised([z**k for z in message], where) for k in degrees[:2])
    if others and others != [marginal]:
        raise _random_marginal(where, "how many branches it has")
    pi = tuple(z for z in marginal if z)
    return Level(layer.degree, tuple(factors), pi, sum(map(bool, below))), marginal


def _normalised(weights: list[Fraction], where: str) -> Vector:
    if not (total := sum(weights)):
        raise BadInput(f"at {where} the field has no configuration of positive weight")
    return tuple(weight / total for weight in weights)


def _random_marginal(where: str, cause: str) -> BadInput:
    return BadInput(
        f"at {where} the marginal of a vertex depends on the random tree, through {cause}; "
        "the survey recursion would weight the trees wrongly, so no bound can be proved"
    )


def field(given: dict) -> Field:
    values.keyed(given, "the field model", ["family", "levels"])
    numbered = enumerate(values.listed(given["levels"], "levels", MAX_DEPTH), 1)
    layers = [_layer(level, f"level {i}") for i, level in numbered]
    for i, (upper, lower) in enumerate(zip(layers, layers[1:], strict=False), 1):
        if upper.child_states != lower.states:
            raise BadInput(
                f"the potentials of level {i} give a child {upper.child_states} states, "
                f"but those of level {i + 1} have {lower.states} rows"
            )
    return Field({"family": "field", "levels": list(map(_stated, layers))}, tuple(layers))


def _layer(given: Any, where: str) -> Layer:
    if isinstance(given, dict) and "potential" in given:
        values.keyed(given, where, ["degree", "potential"], ["children"])
        only = {key: value for key, value in given.items() if key != "degree"}
        given = {"degree": given["degree"], "factors": [only]}
    values.keyed(given, where, ["degree", "factors"])
    degree = values.degree(given["degree"], f"the degree of {where}")
    if degree.fixed == 0:
        raise BadInput(f"no vertex at {where} has a child")
    factors, shapes = [], set()
    law = values.alternatives(given["factors"], f"the factors of {where}", "potential", "children")
    for p, item, name in law:
        children = values.whole(item.get("children", 1), f"children in {name}", 1, MAX_CHILDREN)
        potential = values.matrix(item["potential"], f"the potential in {name}", MAX_JOINT_STATES)
        columns = len(potential[0])
        states = round(columns ** (1 / children))
        if states**children != columns or states > MAX_STATES:
            raise BadInput(
                f"the potential in {name} has {columns} columns, which is not n^{children} "
                f"for a number n of a child's states, at most {MAX_STATES}"
            )
        shapes.add((len(potential), states))
        factors.append(Factor(p, children, potential))
    if len(shapes) > 1:
        raise BadInput(f"the potentials of {where} disagree on the number of states")
    return Layer(degree, tuple(factors), *shapes.pop())


def _stated(layer: Layer) -> dict[str, Any]:
    factors = [
        {
            "probability": f.probability,
            "children": f.children,
            "potential": values.as_lists(f.matrix),
        }
        for f in layer.factors
    ]
    return {"degree": values.stated(layer.degree), "factors": factors}


def hypergraph_colouring(given: dict) -> Field:
    values.keyed(given, "the hypergraph-colouring model", ["family", "k", "degree"], ["q"])
    k = values.whole(given["k"], "k", 2, MAX_CHILDREN + 1)
    q = values.whole(given.get("q", 2), "q", 2, MAX_STATES)
    if q ** (k - 1) > MAX_JOINT_STATES:
        raise BadInput(f"q^(k-1) is {q ** (k - 1)}, past the limit of {MAX_JOINT_STATES}")
    return _not_all_equal(given, q, [(0,) * (k - 1)])


def nae_sat(given: dict) -> Field:
    values.keyed(given, "the nae-sat model", ["family", "k", "degree"])
    k = values.whole(given["k"], "k", 2, MAX_CLAUSE)
    # Negating every literal leaves the clause as it was, so the parent's is taken positive.
    return _not_all_equal(given, 2, list(product((0, 1), repeat=k - 1)))


def _not_all_equal(given: dict, q: int, negations: list[tuple[int, ...]]) -> Field:
    values.degree(given["degree"])
    children = len(negations[0])
    joint = list(product(range(q), repeat=children))
    factors = [
        {
            "probability": Fraction(1, len(negations)),
            "children": children,
            "potential": [
                [int(states != tuple(a ^ sign for sign in signs)) for states in joint]
                for a in range(q)
            ],
        }
        for signs in negations
    ]
    return field({"family": "field", "levels": [{"degree": given["degree"], "factors": factors}]})


FIELDS: dict[str, Callable[[dict], Field]] = {
    "field": field,
    "hypergraph-colouring": hypergraph_colouring,
    "nae-sat": nae_sat,
}
