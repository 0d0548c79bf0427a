"""A model in exact numbers, as the producer's methods take it."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property
from itertools import permutations
from typing import Any

Vector = tuple[Fraction, ...]
Matrix = tuple[Vector, ...]
Permutation = tuple[int, ...]


@dataclass(frozen=True)
class Degree:
    """A finite law as (children, positive probability) in increasing order, or Poisson."""

    law: tuple[tuple[int, Fraction], ...] = ()
    poisson: Fraction | None = None

    @property
    def mean(self) -> Fraction:
        return self.poisson or sum((k * p for k, p in self.law), Fraction(0))

    @property
    def fixed(self) -> int | None:
        return self.law[0][0] if len(self.law) == 1 else None


@dataclass(frozen=True)
class Factor:
    """With this probability a branch is this channel, from a parent to its children jointly.

    Rows sum to 1. Columns run over the children's states with the first child's varying slowest.
    """

    probability: Fraction
    children: int
    matrix: Matrix


@dataclass(frozen=True)
class Level:
    """A vertex with marginal `pi` has a random number of independent random branches."""

    degree: Degree
    factors: tuple[Factor, ...]
    pi: Vector
    child_states: int

    @property
    def q(self) -> int:
        return len(self.pi)

    @cached_property
    def group(self) -> list[Permutation]:
        """Every permutation of the states that the checker accepts as a symmetry, in order."""
        states = range(self.q)
        if self.q > 6 or self.child_states != self.q or any(f.children > 1 for f in self.factors):
            return [tuple(states)]
        return [
            g
            for g in permutations(states)
            if all(self.pi[g[a]] == self.pi[a] for a in states)
            and all(
                f.matrix[g[a]][g[b]] == f.matrix[a][b]
                for f in self.factors
                for a in states
                for b in states
            )
        ]


def generators(group: list[Permutation]) -> list[Permutation]:
    """A few permutations that generate the group: what a certificate lists as `symmetry`."""
    chosen: list[Permutation] = []
    reached = {group[0]}
    for g in group:
        if g not in reached:
            chosen.append(g)
            while new := {tuple(h[a] for a in k) for h in reached for k in chosen} - reached:
                reached |= new
    return chosen


@dataclass(frozen=True)
class Model:
    """A broadcast: one level all the way down, whose factors have one child each."""

    mapping: dict[str, Any]  # as the certificate states it, with Fractions and ints
    level: Level
    lam: Fraction | None = None  # set when the channel is lam I + (1 - lam) 1 pi^T by definition
    notes: tuple[str, ...] = ()  # what the user must be told, such as a rounding of beta

    def levels(self, depth: int) -> list[tuple[Level, int]]:
        """From the leaves to the root, each level with the number of times that it repeats."""
        return [(self.level, depth)]
