"""A model in exact numbers, as the producer's methods take it."""

from collections import Counter
from dataclasses import KW_ONLY, dataclass, field, replace
from fractions import Fraction
from functools import cached_property
from itertools import permutations, product
from typing import Any

Vector = tuple[Fraction, ...]
Matrix = tuple[Vector, ...]
Permutation = tuple[int, ...]

MAX_PERMUTED = 6  # the methods list a group's members, and 7 states may have 5,040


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

    def to_each_child(self, states: int) -> list[Matrix]:
        """The channel from the parent to each child alone."""
        if self.children == 1:
            return [self.matrix]
        sums = [[[Fraction(0)] * states for _ in self.matrix] for _ in range(self.children)]
        for column, joint in enumerate(product(range(states), repeat=self.children)):
            for a, row in enumerate(self.matrix):
                for child, b in enumerate(joint):
                    sums[child][a][b] += row[column]
        return [tuple(map(tuple, channel)) for channel in sums]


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

    @property
    def edges(self) -> bool:
        """Whether every factor has one child."""
        return all(factor.children == 1 for factor in self.factors)

    @cached_property
    def channels(self) -> tuple[tuple[Fraction, Matrix], ...]:
        """For each child of each factor, the factor's probability and the channel to that child."""
        return tuple(
            (factor.probability, channel)
            for factor in self.factors
            for channel in factor.to_each_child(self.child_states)
        )

    @cached_property
    def group(self) -> list[Permutation]:
        """The permutations that keep pi and each factor, in order; on many states, the identity."""
        if self.q > MAX_PERMUTED or self.child_states != self.q:
            return [tuple(range(self.q))]
        return list(filter(self.keeps, permutations(range(self.q))))

    def keeps(self, g: Permutation) -> bool:
        """Whether pi and each factor stay as they are when g renames the states."""
        return len(g) == self.q == self.child_states and all(_keeps(g, *t) for t in self._tensors)

    @cached_property
    def _tensors(self) -> list[tuple[int, list[int]]]:
        """Each with its number of indices. Entries become labels, which compare much faster."""
        labels: dict[Fraction, int] = {}
        return [(1, [labels.setdefault(p, len(labels)) for p in self.pi])] + [
            (f.children + 1, [labels.setdefault(x, len(labels)) for row in f.matrix for x in row])
            for f in self.factors
        ]


def _keeps(g: Permutation, order: int, entries: list[int]) -> bool:
    places = [0]
    for _ in range(order):
        places = [place * len(g) + b for place in places for b in g]
    return [entries[place] for place in places] == entries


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


def mixed(signal: Fraction, channel: Matrix, pi: Vector) -> Matrix:
    """The channel that acts with chance `signal`, and otherwise draws afresh from pi."""
    noise = [(1 - signal) * p for p in pi]
    return tuple(tuple(signal * x + z for x, z in zip(row, noise, strict=True)) for row in channel)


@dataclass(frozen=True)
class Stated:
    """What a broadcast and a field share: the model as a certificate states it, and its origin."""

    mapping: dict[str, Any]  # with Fractions and ints
    _: KW_ONLY
    given: dict[str, Any] = field(default_factory=dict)  # in the user's own terms
    notes: tuple[str, ...] = ()  # what the user must be told of how the two are related
    approximate: bool = False  # the stated model is only near the given one, and does not cover it
    signal: Fraction = Fraction(1)  # the given model lies between this one and `damped()`
    side: Matrix | None = None
    leaves: Matrix | None = None

    def levels(self, depth: int) -> list[tuple[Level, int]]:
        """From the leaves to the root, each level with the number of times that it repeats."""
        raise NotImplementedError

    def symmetry(self, depth: int) -> list[Permutation]:
        """The permutations that every level keeps, and that permute the observations' columns."""
        levels = [level for level, _ in self.levels(depth)]
        identity, *others = levels[0].group
        return [identity, *(g for g in others if self.keeps(g, levels))]

    def keeps(self, g: Permutation, levels: list[Level]) -> bool:
        views = (Counter(zip(*seen, strict=True)) for seen in (self.side, self.leaves) if seen)
        return all(level.keeps(g) for level in levels) and all(
            view[tuple(column[a] for a in g)] == view[column] for view in views for column in view
        )


@dataclass(frozen=True)
class Model(Stated):
    """A broadcast: one level all the way down, under which each child has its parent's law."""

    level: Level
    lam: Fraction | None = None  # set when the channel is lam I + (1 - lam) 1 pi^T by definition

    def levels(self, depth: int) -> list[tuple[Level, int]]:
        return [(self.level, depth)]

    def damped(self) -> "Model":
        """The model whose lower bound holds for the given one. It keeps the stated `mapping`."""
        if self.signal == 1:
            return self
        level = self.level
        factors = (replace(f, matrix=mixed(self.signal, f.matrix, level.pi)) for f in level.factors)
        lam = None if self.lam is None else self.signal * self.lam
        level = replace(level, factors=tuple(factors))
        return replace(self, level=level, lam=lam, signal=Fraction(1), notes=())
