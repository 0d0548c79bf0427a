"""Random fields on trees, which may differ by level, and the broadcasts that have their laws."""

from dataclasses import dataclass
from fractions import Fraction
from typing import Any

from checker.limits import (
    MAX_CHILDREN,
    MAX_FIELD_DEPTH,
    MAX_JOINT_STATES,
    MAX_MARGINAL_BITS,
    MAX_STATES,
)
from verified.core.errors import BadInput

from . import values
from .reading import Reading
from .types import Degree, Factor, Level, Model, Stated, Vector


@dataclass(frozen=True)
class Layer:
    """A level as it is given: the matrix of each factor is a potential, not yet a channel."""

    degree: Degree
    factors: tuple[Factor, ...]
    states: int
    child_states: int


@dataclass(frozen=True)
class Field(Stated):
    """A field that is no single broadcast all the way down."""

    layers: tuple[Layer, ...]  # from the root; the last repeats
    obstacle: str  # why it is none

    def levels(self, depth: int) -> list[tuple[Level, int]]:
        listed, last = len(self.layers), self.layers[-1]
        if not listed <= depth <= MAX_FIELD_DEPTH:
            raise BadInput(f"the depth of this field must be from {listed} to {MAX_FIELD_DEPTH}")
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
        if self.side and any(level.q != len(self.side) for level, _ in runs):
            raise BadInput(f"side needs all {len(self.side)} states to occur at every level")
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
    if (
        max(z.denominator.bit_length() for z in message) * degrees[-1] * len(message)
        > MAX_MARGINAL_BITS
    ):
        raise BadInput(
            f"at {where} the exact marginal is past the limit of {MAX_MARGINAL_BITS} bits; "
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
        "the survey recursion would weight the trees wrongly, so nothing can be proved"
    )


def field(reading: Reading) -> Model | Field:
    reading.expect(["levels"])
    numbered = enumerate(values.listed(reading["levels"], "levels", MAX_FIELD_DEPTH), 1)
    layers = [_layer(reading, level, f"level {i}") for i, level in numbered]
    for i, (upper, lower) in enumerate(zip(layers, layers[1:], strict=False), 1):
        if upper.child_states != lower.states:
            raise BadInput(
                f"the potentials of level {i} give a child {upper.child_states} states, "
                f"but those of level {i + 1} have {lower.states} rows"
            )
    return of_layers(layers)


def of_layers(layers: list[Layer]) -> Model | Field:
    """A Model if the field is one broadcast all the way down, and otherwise a Field."""
    for i, layer in enumerate(layers, 1):
        if layer.degree.fixed == 0:
            raise BadInput(f"no vertex at level {i} has a child")
    mapping = {"family": "field", "levels": list(map(_stated, layers))}
    try:
        return Model(mapping, _repeating(layers))
    except BadInput as obstacle:
        return Field(mapping, tuple(layers), str(obstacle))


def _repeating(layers: list[Layer]) -> Level:
    """The level of a hypertree, in which every vertex is uniform whatever the tree."""
    only_bounds = "so it has bounds only: give the claim 'bound' and a depth"
    layer, q = layers[0], layers[0].states
    if len(layers) > 1 or layer.child_states != q:
        raise BadInput(f"this field differs from level to level, {only_bounds}")
    level, marginal = _broadcast(layer, (Fraction(1),) * q, "level 1")
    if q < 2:
        raise BadInput(f"this field has one state, {only_bounds}")
    if len(set(marginal)) > 1 or any(
        sum(column) != 1 for _, channel in level.channels for column in zip(*channel, strict=True)
    ):
        raise BadInput(f"the marginal of a vertex in this field changes with depth, {only_bounds}")
    return level


def _layer(reading: Reading, given: Any, where: str) -> Layer:
    if isinstance(given, dict) and "potential" in given:
        values.keyed(given, where, ["degree", "potential"], ["children"])
        only = {key: value for key, value in given.items() if key != "degree"}
        given = {"degree": given["degree"], "factors": [only]}
    values.keyed(given, where, ["degree", "factors"])
    degree = reading.degree_law(given["degree"], f"the degree of {where}")
    factors, shapes = [], set()
    law = reading.alternatives(given["factors"], f"the factors of {where}", "potential", "children")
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
