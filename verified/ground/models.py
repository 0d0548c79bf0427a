"""The four families, as integers over one denominator. Indices start at 0."""

from collections.abc import Iterator
from dataclasses import dataclass
from fractions import Fraction

import numpy as np

from .exact import Array, gathered, narrow, plus, products, times


@dataclass(frozen=True, eq=False)
class Ising:
    """E(s) = -(1/2) sum J_ij s_i s_j - sum h_i s_i, each edge once. x_i = 1 means s_i = +1."""

    fields: Array
    tails: Array
    heads: Array
    couplings: Array
    denominator: int

    @property
    def costs(self) -> Array:
        return self.fields * -2

    @property
    def ferromagnetic(self) -> bool:
        return bool((self.couplings >= 0).all())

    def value(self, x: Array) -> Fraction:
        broken = self.couplings[x[self.tails] != x[self.heads]].sum()
        field = int(self.fields.sum()) - 2 * int(self.fields[x].sum())
        return Fraction(2 * (int(broken) + field) - int(self.couplings.sum()), 2 * self.denominator)


@dataclass(frozen=True, eq=False)
class MinCut:
    """The capacity of the arcs that leave the source's side, on which x_i = 1."""

    nodes: int
    source: int
    sink: int
    tails: Array
    heads: Array
    capacities: Array
    denominator: int

    @property
    def costs(self) -> Array:
        return np.zeros(self.nodes, np.int64)

    def value(self, x: Array) -> Fraction:
        cut = self.capacities[x[self.tails] & ~x[self.heads]]
        return Fraction(int(cut.sum()), self.denominator)


@dataclass(frozen=True, eq=False)
class Constraints:
    """A x = totals, with <= in the rows marked `at_most`. A is a list of its entries."""

    rows: Array
    columns: Array
    entries: Array
    totals: Array
    at_most: Array

    def hold(self, x: Array) -> bool:
        chosen = x[self.columns]
        sums = gathered(len(self.totals), self.rows[chosen], self.entries[chosen])
        return bool(np.where(self.at_most, sums <= self.totals, sums == self.totals).all())

    def each(self) -> Iterator[tuple[Array, list[int], int, bool]]:
        """For each row: its variables, their entries, its total, and whether it is <=."""
        order = np.argsort(self.rows, kind="stable")
        first = np.searchsorted(self.rows[order], np.arange(len(self.totals) + 1))
        for k, total in enumerate(self.totals.tolist()):
            own = order[first[k] : first[k + 1]]
            yield self.columns[own], self.entries[own].tolist(), total, bool(self.at_most[k])

    def transposed(self, y: Array, size: int) -> Array:
        return gathered(size, self.columns, products(self.entries, y[self.rows]))

    def admissible(self, y: Array) -> Array:
        return narrow(np.where(self.at_most & (y < 0), 0, y))

    def bound(self, costs: Array, y: Array, scale: int = 1) -> Fraction:
        """No feasible state costs less, by the admissible multipliers y / scale."""
        r = plus(times(costs, scale), self.transposed(y, len(costs)))
        return Fraction(int(r[r < 0].sum()) - int(products(self.totals, y).sum()), scale)


@dataclass(frozen=True, eq=False)
class Programme:
    """Minimise costs . x. With `sign` -1, the user's costs are their negatives, maximised."""

    costs: Array
    denominator: int
    sign: int

    def value(self, x: Array) -> Fraction:
        return Fraction(self.sign * int(self.costs[x].sum()), self.denominator)


@dataclass(frozen=True, eq=False)
class Linear(Programme):
    """Binary variables under linear constraints."""

    constraints: Constraints


@dataclass(frozen=True, eq=False)
class Matching(Programme):
    """A variable for each allowed pair. `degrees` and `at_most` list the left side first."""

    shape: tuple[int, int]
    left: Array
    right: Array
    degrees: Array
    at_most: Array
    names: tuple[Array, Array] | None = None  # as in the user's file

    @property
    def constraints(self) -> Constraints:
        rows = np.concatenate([self.left, self.right + self.shape[0]])
        columns = np.tile(np.arange(len(self.left)), 2)
        return Constraints(rows, columns, np.ones_like(rows), self.degrees, self.at_most)


GraphModel = Ising | MinCut | Linear | Matching
