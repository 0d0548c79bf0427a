"""The merges of one level, once chosen: they can be applied to any atoms, and written out."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

import numpy as np

from verified.core.certificate import table
from verified.models.types import generators

from .plan import Key, Plan


def totals(index: np.ndarray, values: np.ndarray, count: int) -> np.ndarray:
    """The sum of the values that have each index. They may be floats or decimals."""
    sums = np.zeros(count, values.dtype)
    np.add.at(sums, index.ravel(), values.ravel())
    return sums


def row_totals(index: np.ndarray, rows: np.ndarray) -> np.ndarray:
    count = index.max() + 1
    return np.stack([totals(index, column, count) for column in rows.T], axis=1)


@dataclass(frozen=True)
class Labels:
    """A whole number for each atom of the two sides of a product. Pairs gather by their sum."""

    left: np.ndarray
    right: np.ndarray

    @cached_property
    def _distinct(self) -> list[tuple[np.ndarray, np.ndarray]]:
        return [np.unique(side, return_inverse=True) for side in (self.left, self.right)]

    @cached_property
    def sums(self) -> tuple[np.ndarray, np.ndarray]:
        """The distinct sums in order, and the place among them of each pair of distinct labels."""
        sums = np.add.outer(*(labels for labels, _ in self._distinct)).ravel()
        if sums.max() > 8 * len(sums):
            return np.unique(sums, return_inverse=True)
        present = np.bincount(sums) > 0  # no sort is needed
        return np.flatnonzero(present), (np.cumsum(present) - 1)[sums]

    def gathered(self, left: np.ndarray, right: np.ndarray, link: np.ndarray | None) -> np.ndarray:
        """For each sum of labels, the total of the products that have it."""
        (_, ours), (_, theirs) = self._distinct
        left, right = row_totals(ours, left), row_totals(theirs, right)
        if link is None:
            pairs = (np.outer(u, v) for u, v in zip(left.T, right.T, strict=True))
        else:
            pairs = (left @ row.reshape(left.shape[1], -1) @ right.T for row in link)
        sums, index = self.sums
        return np.stack([totals(index, entries, len(sums)) for entries in pairs], axis=1)


@dataclass(frozen=True)
class Grouping:
    """Source i is permuted by action[image[i]] and added to atom target[i].

    With `labels`, the sources are the products that have each sum of labels.
    """

    target: np.ndarray
    image: np.ndarray
    action: np.ndarray
    labels: Labels | None = None

    @cached_property
    def starts(self) -> np.ndarray:
        """The first source of each run that goes to one place."""
        return np.flatnonzero(np.diff(self.target * len(self.action) + self.image, prepend=-1))

    @property
    def rows(self) -> int:
        labels = len(self.labels.left) + len(self.labels.right) if self.labels else 0
        return labels + len(self.starts)

    def apply(self, sources: np.ndarray) -> np.ndarray:
        q, first = sources.shape[1], self.starts
        runs = np.add.reduceat(sources, first)
        places = self.target[first, None] * q + self.action[self.image[first]]
        return totals(places, runs, (self.target.max() + 1) * q).reshape(-1, q)

    def stated(self) -> dict[str, Any]:
        """A row for each run. Without labels, a source's label is its position."""
        last, keys = np.append(self.starts[1:], len(self.target)) - 1, {}
        ends = self.labels.sums[0][last] if self.labels else last
        if self.labels:
            sides = {"left": self.labels.left, "right": self.labels.right}
            keys = {name: table(map(str, side.tolist())) for name, side in sides.items()}
        columns = np.diff(ends + 1, prepend=0), self.target[last], self.image[last]
        return keys | table(map("{} {} {}".format, *(column.tolist() for column in columns)))


@dataclass(frozen=True)
class Merges:
    """One level with every choice made."""

    plan: Plan
    groupings: dict[Key, Grouping]

    @property
    def sources(self) -> int:
        """These are what a level costs to find and to check."""
        return sum(len(grouping.target) for grouping in self.groupings.values())

    @property
    def rows(self) -> int:
        return sum(grouping.rows for grouping in self.groupings.values())

    def merge(
        self,
        key: Key,
        left: np.ndarray,
        right: np.ndarray | None = None,
        link: np.ndarray | None = None,
    ) -> np.ndarray:
        grouping = self.groupings[key]
        if grouping.labels and right is not None:
            left = grouping.labels.gathered(left, right, link)
        return grouping.apply(left)

    def apply(self, atoms: np.ndarray) -> np.ndarray:
        return self.plan.run(atoms, self.merge)

    def stated(self) -> dict[str, Any]:
        plan, tables = self.plan, {key: g.stated() for key, g in self.groupings.items()}
        group = list(map(tuple, plan.group.tolist()))
        places = [group.index(g) for g in generators(group)]
        chains = [
            [
                {"map": link.matrix, "symmetry": [link.action[i] for i in places], **tables[f, k]}
                for k, link in enumerate(links)
            ]
            for f, links in enumerate(plan.chains)
        ]
        return {
            **({"chains": chains} if any(chains) else {}),
            "branch": tables[1],
            "products": [{"degrees": [i, j], **tables[i + j]} for i, j in plan.products],
            **{key: tables[key] for key in ("mixture", "side") if key in tables},
        }
