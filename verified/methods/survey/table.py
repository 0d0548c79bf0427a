"""The rows that split the images of a skeleton's points onto a grid."""

from functools import reduce

import numpy as np

from .grid import Grid
from .lattice import Survey
from .measures import chi_squares


class Table:
    """The weights of a map's images on a grid, for every tuple of the source's points."""

    def __init__(
        self, source: Survey, matrix: np.ndarray, children: int, grid: Grid, bits: int
    ) -> None:
        self.source, self.keys, self.children = source.lattice, source.keys, children
        self.grid, self.bits = grid, bits
        self.unused = np.zeros(0, np.int64)  # points that get no row
        vectors = source.vectors
        for _ in range(children - 1):
            joint = vectors[:, None, :, None] * source.vectors[None, :, None, :]
            vectors = joint.reshape(-1, vectors.shape[1] * source.lattice.q)
        self.images = vectors @ matrix.T
        self.place()

    def place(self) -> None:
        lattice, pi = self.grid.lattice, self.grid.pi
        self.rows = self.grid.rows(self.images, self.bits)
        self.live = self.rows.weights > 0
        self.live[self.unused] = False
        self.row = np.nonzero(self.live)[0]
        self.shares = self.rows.weights[self.live] / 2.0**self.bits
        keys = lattice.keys(self.rows.exponents[self.live])
        self.targets, self.target = np.unique(keys, return_inverse=True)
        after = chi_squares(lattice.vectors(self.targets), pi)[self.target] * self.shares
        self.gain = np.bincount(self.row, after, len(self.images)) - chi_squares(self.images, pi)

    def prune(self, survey: Survey, negligible: float) -> None:
        """Leave out the lightest rows, for a table that serves this survey only."""
        masses = self.masses(survey) * self.images.max(axis=1)
        order = np.argsort(masses, kind="stable")
        self.unused = order[np.cumsum(masses[order]) < negligible]
        self.place()

    def masses(self, survey: Survey) -> np.ndarray:
        return np.ravel(reduce(np.multiply.outer, [survey.weights] * self.children))

    def split(self, masses: np.ndarray) -> Survey:
        weights = np.bincount(self.target, masses[self.row] * self.shares, len(self.targets))
        return Survey(self.grid.lattice, self.targets, weights)
