"""The rows that split the images of a skeleton's points onto a grid."""

from collections.abc import Iterator
from functools import reduce
from itertools import product

import numpy as np

from verified.methods.measures import chi_squares

from .grid import Grid
from .lattice import Survey
from .writer import image_name


class Splitter:
    """A map's value on a grid, for each point of the first operand and each image of the others.

    `source` and `target` name skeletons. Later operands lie on that of the root below.
    """

    def __init__(
        self,
        source: str,
        target: str,
        operands: list[Survey],
        matrix: np.ndarray,
        grid: Grid,
        bits: int,
    ) -> None:
        self.source, self.target, self.grid, self.bits = source, target, grid, bits
        self.keys = [operand.keys for operand in operands]
        self.unused = np.zeros(0, np.int64)  # sources that get no row
        vectors = operands[0].vectors
        for operand in operands[1:]:
            images = operand.vectors[:, operand.lattice.group].reshape(-1, operand.lattice.q)
            joint = vectors[:, None, :, None] * images[None, :, None, :]
            vectors = joint.reshape(len(vectors) * len(images), -1)
        self.images = vectors @ matrix.T
        self.place()

    def serves(self, operands: list[Survey]) -> bool:
        return all(np.array_equal(k, s.keys) for k, s in zip(self.keys, operands, strict=True))

    def place(self) -> None:
        lattice, pi = self.grid.lattice, self.grid.pi
        self.rows = self.grid.rows(self.images, self.bits)
        self.live = self.rows.weights > 0
        self.live[self.unused] = False
        self.row = np.nonzero(self.live)[0]
        self.shares = self.rows.weights[self.live] / 2.0**self.bits
        keys = lattice.keys(self.rows.exponents[self.live])
        self.targets, self.column = np.unique(keys, return_inverse=True)
        after = chi_squares(lattice.vectors(self.targets), pi)[self.column] * self.shares
        self.gain = np.bincount(self.row, after, len(self.images)) - chi_squares(self.images, pi)

    def prune(self, masses: np.ndarray, negligible: float) -> None:
        """Leave out the lightest rows, for a table that serves these masses only."""
        masses = masses * self.images.max(axis=1)
        order = np.argsort(masses, kind="stable")
        self.unused = order[np.cumsum(masses[order]) < negligible]
        self.place()

    @staticmethod
    def masses(operands: list[Survey]) -> np.ndarray:
        order = len(operands[0].lattice.group)
        later = [np.repeat(operand.weights / order, order) for operand in operands[1:]]
        return np.ravel(reduce(np.multiply.outer, later, operands[0].weights))

    def split(self, masses: np.ndarray) -> Survey:
        weights = np.bincount(self.column, masses[self.row] * self.shares, len(self.targets))
        return Survey(self.grid.lattice, self.targets, weights)

    def text(
        self, source: np.ndarray, below: np.ndarray, target: np.ndarray
    ) -> Iterator[tuple[str, list[str]]]:
        """The rows, given the keys of the three skeletons."""
        lattice = self.grid.lattice
        wanted, where = np.unique(
            self.rows.exponents[self.live] @ lattice.places, return_inverse=True
        )
        orbits = lattice.keys(lattice.exponents(wanted))
        images = (lattice.images(orbits) == wanted[:, None]).argmax(axis=1).tolist()
        names = list(map(image_name, np.searchsorted(target, orbits).tolist(), images))
        weights = self.rows.weights[self.live].astype(np.int64).tolist()
        terms = [f"{w}*{names[k]}" for w, k in zip(weights, where.tolist(), strict=True)]
        ends = np.cumsum(self.live.sum(axis=1)).tolist()
        moves = range(len(lattice.group))
        later = [
            [image_name(j, h) for j in np.searchsorted(below, keys).tolist() for h in moves]
            for keys in self.keys[1:]
        ]
        sources = product(map(str, np.searchsorted(source, self.keys[0]).tolist()), *later)
        for points, start, end in zip(sources, [0, *ends], ends, strict=False):
            if end > start:
                yield ",".join(points), terms[start:end]
        if not terms:  # a table must have a row
            yield ",".join("0" * len(self.keys)), ["0*0"]
