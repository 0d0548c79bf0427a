"""The convex decomposition of least expected cost, by the dual simplex method in rationals.

The cost does not depend on the point to be decomposed, so the optimal bases are the cells of one
triangulation of the hull: Delaunay's, if the cost is the squared length. A pivot is a step to the
next cell, and each is worked out only once.
"""

from collections.abc import Sequence
from fractions import Fraction

from flint import fmpq, fmpq_mat

from verified.models.types import Vector

Cell = tuple[int, ...]


def _flint(numbers: Sequence[Fraction | int]) -> list[fmpq]:
    return [fmpq(x.numerator, x.denominator) for x in numbers]


class Cells:
    def __init__(self, base: Sequence[Vector], costs: Sequence[Fraction]) -> None:
        lifted = [_flint(line) for line in zip(*((1, *point) for point in base), strict=True)]
        self.costs = _flint(costs)
        self.independent, self.start = self._first_cell(lifted)
        self.lines = [lifted[k] for k in self.independent]
        self.matrix = fmpq_mat(self.lines)
        self._inverses: dict[Cell, fmpq_mat] = {}
        self._neighbours: dict[tuple[Cell, int], Cell | None] = {}

    def _first_cell(self, lines: list[list[fmpq]]) -> tuple[list[int], Cell]:
        """Tilt a plane that lies under the costs until it rests on a whole cell."""
        slack, independent, cell, lines = self.costs, [], [], list(lines)
        for k, line in enumerate(lines):
            if not any(line):
                continue
            line = line if max(line) > 0 else [-x for x in line]
            tilt, j = min((slack[j] / x, j) for j, x in enumerate(line) if x > 0)
            slack = [s - tilt * x for s, x in zip(slack, line, strict=True)]
            for later in range(k + 1, len(lines)):
                factor = lines[later][j] / line[j]
                lines[later] = [y - factor * x for x, y in zip(line, lines[later], strict=True)]
            independent.append(k)
            cell.append(j)
        return independent, tuple(sorted(cell))

    def _inverse(self, cell: Cell) -> fmpq_mat:
        if cell not in self._inverses:
            self._inverses[cell] = fmpq_mat([[line[j] for j in cell] for line in self.lines]).inv()
        return self._inverses[cell]

    def _neighbour(self, cell: Cell, k: int) -> Cell | None:
        """The cell across the face opposite vertex k, or None at the boundary of the hull."""
        if (cell, k) not in self._neighbours:
            inverse = self._inverse(cell)
            plane = (fmpq_mat([[self.costs[j] for j in cell]]) * inverse * self.matrix).entries()
            line = (fmpq_mat([inverse.tolist()[k]]) * self.matrix).entries()
            beyond = [((plane[j] - self.costs[j]) / x, j) for j, x in enumerate(line) if x < 0]
            self._neighbours[cell, k] = (
                tuple(sorted([*cell[:k], min(beyond)[1], *cell[k + 1 :]])) if beyond else None
            )
        return self._neighbours[cell, k]

    def weights(self, point: Vector) -> dict[int, Fraction] | None:
        """None if the point is outside the hull. It is taken to lie in the base's affine span."""
        lifted = (Fraction(1), *point)
        column = fmpq_mat(len(self.start), 1, _flint([lifted[k] for k in self.independent]))
        cell: Cell | None = self.start
        while cell is not None:
            weights = (self._inverse(cell) * column).entries()
            # Bland's rule, the least index both here and in `_neighbour`, cannot cycle.
            negative = next((k for k, w in enumerate(weights) if w < 0), None)
            if negative is None:
                exact = (Fraction(int(w.p), int(w.q)) for w in weights)
                return {j: w for j, w in zip(cell, exact, strict=True) if w}
            cell = self._neighbour(cell, negative)
        return None
