"""The merges of one level, once chosen: they can be applied to any atoms, and written out."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from verified.core.certificate import table

from .plan import Plan


def images(atoms: np.ndarray, group: np.ndarray) -> np.ndarray:
    return atoms[:, group].reshape(-1, atoms.shape[1]) / len(group)


def pair_totals(index: np.ndarray, left: np.ndarray, right: np.ndarray) -> np.ndarray:
    """The sum of the products of pairs that have each index."""
    columns = zip(left.T, np.ascontiguousarray(right.T), strict=True)
    return np.stack([np.bincount(index, np.outer(u, v).ravel()) for u, v in columns], axis=1)


@dataclass(frozen=True)
class Table:
    """Source i is permuted by group[image[i]] and added to atom target[i]."""

    target: np.ndarray
    image: np.ndarray
    group: np.ndarray

    @cached_property
    def count(self) -> int:
        return int(self.target.max()) + 1

    @cached_property
    def ends(self) -> np.ndarray:
        """The last source of each run that goes to one place."""
        return np.flatnonzero(np.diff(self.target * len(self.group) + self.image, append=-1))

    def apply(self, sources: np.ndarray) -> np.ndarray:
        q = sources.shape[1]
        places = self.target[:, None] * q + self.group[self.image]
        return np.bincount(places.ravel(), sources.ravel(), self.count * q).reshape(-1, q)

    def stated(self, labels: np.ndarray | None = None) -> dict[str, Any]:
        """A row for each run of sources that go to one place. Labels default to positions."""
        labels = np.arange(len(self.target)) if labels is None else labels
        last = self.ends
        columns = np.diff(labels[last] + 1, prepend=0), self.target[last], self.image[last]
        return table(map("{} {} {}".format, *(column.tolist() for column in columns)))


@dataclass(frozen=True)
class Labels:
    """A whole number for each atom of the two sides of a product."""

    left: np.ndarray
    right: np.ndarray
    sums: np.ndarray  # the distinct sums, in order
    index: np.ndarray  # for each pair, where its sum is in `sums`

    @classmethod
    def of(cls, left: np.ndarray, right: np.ndarray) -> "Labels":
        sums = np.add.outer(left, right).ravel()
        if sums.max() > 8 * len(sums):
            return cls(left, right, *np.unique(sums, return_inverse=True))
        present = np.bincount(sums) > 0
        return cls(left, right, np.flatnonzero(present), (np.cumsum(present) - 1)[sums])


@dataclass(frozen=True)
class Product:
    """Pairs are gathered by the sum of their labels, and a table merges the sums."""

    degrees: tuple[int, int]
    labels: Labels
    table: Table

    @cached_property
    def _places(self) -> tuple[np.ndarray, Table]:
        """The same merge with one source for each place, which is quicker to apply."""
        order = len(self.table.group)
        places, index = np.unique(self.table.target * order + self.table.image, return_inverse=True)
        return index[self.labels.index], Table(places // order, places % order, self.table.group)

    def apply(self, left: np.ndarray, right: np.ndarray) -> np.ndarray:
        index, places = self._places
        return places.apply(pair_totals(index, left, images(right, places.group)))

    def stated(self) -> dict[str, Any]:
        return {
            "degrees": list(self.degrees),
            "left": table(map(str, self.labels.left.tolist())),
            "right": table(map(str, self.labels.right.tolist())),
            **self.table.stated(self.labels.sums),
        }


@dataclass(frozen=True)
class Merges:
    """One level with every choice made."""

    plan: Plan
    branch: Table
    products: list[Product]
    mixture: Table

    @property
    def tables(self) -> list[Table]:
        return [self.branch, self.mixture, *(product.table for product in self.products)]

    @property
    def size(self) -> int:
        """The number of sources, which is what a level costs to find and to check."""
        return sum(len(table.target) for table in self.tables)

    @property
    def rows(self) -> int:
        labels = sum(len(p.labels.left) + len(p.labels.right) for p in self.products)
        return labels + sum(len(table.ends) for table in self.tables)

    def apply(self, atoms: np.ndarray) -> np.ndarray:
        powers = {0: np.ones((1, len(self.plan.pi))), 1: self.branch.apply(self.plan.branch(atoms))}
        for product in self.products:
            i, j = product.degrees
            powers[i + j] = product.apply(powers[i], powers[j])
        return self.mixture.apply(self.plan.mixture(powers))

    def stated(self) -> dict[str, Any]:
        return {
            "branch": self.branch.stated(),
            "products": [product.stated() for product in self.products],
            "mixture": self.mixture.stated(),
        }
