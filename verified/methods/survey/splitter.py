"""The rows of a table: each of some vectors, split onto a grid."""

from collections.abc import Iterator, Sequence

import numpy as np

from .grid import Grid
from .lattice import Survey
from .net import Net
from .sieve import hidden
from .writer import image_name

# Taken from every weight, so that the floats never hold more than the checker's whole numbers do.
CHECKER_ROUNDING = 2.0**-58


class Splitter:
    """`gain` is the chi-square that the split adds to each of the `images`."""

    def __init__(
        self, images: np.ndarray, grid: Grid | Net, bits: int, unused: np.ndarray | None = None
    ) -> None:
        """The `unused` images get no row."""
        self.images, self.grid, self.bits = images, grid, bits
        self.unused = np.zeros(0, np.int64) if unused is None else unused
        self.count = len(images) - len(self.unused)
        self.place()

    def place(self) -> None:
        lattice, pi = self.grid.lattice, self.grid.pi
        rows = self.grid.rows(self.images, self.bits)
        live = rows.weights > 0
        live[self.unused] = False
        self.row, self.shares = np.nonzero(live)[0], rows.weights[live] / 2.0**self.bits
        self.ends, self.end = np.unique(rows.exponents[live] @ lattice.places, return_inverse=True)
        orbits = lattice.keys(lattice.exponents(self.ends))
        self.targets, self.orbit = np.unique(orbits, return_inverse=True)
        self.column = self.orbit[self.end]
        # What a row leaves out falls to the corners, and so hides nothing.
        after = hidden(lattice.vectors(self.targets), pi)[self.column] * self.shares
        self.gain = hidden(self.images, pi) - np.bincount(self.row, after, len(self.images))

    def split(self, masses: np.ndarray) -> Survey:
        weights = np.bincount(self.column, masses[self.row] * self.shares, len(self.targets))
        lost = CHECKER_ROUNDING * len(self.grid.lattice.group)
        return Survey(self.grid.lattice, self.targets, np.maximum(weights - lost, 0))

    def text(self, labels: Sequence[object], keys: np.ndarray) -> Iterator[tuple[str, list[str]]]:
        """The rows, given the name of each image and the keys of the target's skeleton."""
        orbits = self.targets[self.orbit]
        moves = (self.grid.lattice.images(orbits) == self.ends[:, None]).argmax(axis=1).tolist()
        names = list(map(image_name, np.searchsorted(keys, orbits).tolist(), moves))
        weights = (self.shares * 2.0**self.bits).astype(np.int64).tolist()
        terms = [f"{w}*{names[k]}" for w, k in zip(weights, self.end.tolist(), strict=True)]
        ends = np.cumsum(np.bincount(self.row, minlength=len(self.images))).tolist()
        for label, start, end in zip(labels, [0, *ends], ends, strict=False):
            if end > start:
                yield str(label), terms[start:end]
        if not terms:  # a table must have a row
            yield str(labels[0]), ["0*0"]
