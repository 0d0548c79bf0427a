"""Constraint problems, each as a field with one factor that joins a vertex to k - 1 children."""

from collections.abc import Callable
from fractions import Fraction
from itertools import product

from checker.limits import MAX_CHILDREN, MAX_JOINT_STATES, MAX_STATES
from verified.core.errors import BadInput

from . import values
from .field import Field, Layer, of_layers
from .reading import Reading
from .types import Degree, Factor, Model

GAUGE = (
    "On a tree, negating variables removes every random sign and changes no information, so the "
    "theorem states the constraint without signs."
)


def hypergraph_colouring(reading: Reading) -> Model | Field:
    reading.expect(["k", "degree"], ["q"])
    return hypertree(*shape(reading), reading.degree, lambda states: len(set(states)) > 1)


def nae_sat(reading: Reading) -> Model | Field:
    return _without_signs(reading, lambda bits: len(set(bits)) > 1)


def xorsat(reading: Reading) -> Model | Field:
    return _without_signs(reading, lambda bits: sum(bits) % 2 == 0)


def _without_signs(reading: Reading, holds: Callable[[tuple[int, ...]], bool]) -> Model | Field:
    reading.expect(["k", "degree"])
    reading.notes.append(GAUGE)
    return hypertree(*shape(reading), reading.degree, holds)


def shape(reading: Reading) -> tuple[int, int]:
    """The size k of a constraint and the number q of states."""
    k = values.whole(reading["k"], "k", 2, MAX_CHILDREN + 1)
    q = values.whole(reading.given.get("q", 2), "q", 2, MAX_STATES)
    if q ** (k - 1) > MAX_JOINT_STATES:
        raise BadInput(f"q^(k-1) is {q ** (k - 1)}, past the limit of {MAX_JOINT_STATES}")
    return k, q


def hypertree(
    k: int, q: int, degree: Degree, weight: Callable[[tuple[int, ...]], Fraction | bool]
) -> Model | Field:
    joint = list(product(range(q), repeat=k - 1))
    potential = tuple(tuple(Fraction(weight((a, *states))) for states in joint) for a in range(q))
    return of_layers([Layer(degree, (Factor(Fraction(1), k - 1, potential),), q, q)])
