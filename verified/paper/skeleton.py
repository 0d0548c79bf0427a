"""Skeletons (section 3.1): a base set, and a convex decomposition of each point of its hull."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from fractions import Fraction
from functools import cached_property
from itertools import permutations
from typing import Any

from verified.core.errors import BadInput
from verified.models.types import Vector

from .cells import Cells
from .vectors import combination, common_dimension, normalised, number, text, vector

MAX_PERMUTED = 8


class Skeleton:
    """`decomposition` is one function of a point that gives its weights, a function for each base
    point, or a mapping from some points to their weights. Weights are a list, or a mapping from
    places in the base. Where none are given they make the expected `cost` of the base point least.
    """

    def __init__(
        self,
        base: Iterable[Any],
        decomposition: Any = None,
        cost: Callable[[Vector], Any] | None = None,
    ) -> None:
        self.base = tuple(vector(point, "a base point") for point in base)
        self.dimension = common_dimension(self.base, "a base set")
        self.is_default = decomposition is None and cost is None
        self._cost = cost or (lambda point: sum(x * x for x in point))
        self._given: Callable[[Vector], Any]
        if callable(decomposition):
            self._given = decomposition
        elif decomposition is None or isinstance(decomposition, Mapping):
            listed = {vector(key, "a point"): row for key, row in (decomposition or {}).items()}
            self._given = listed.get
            for point in listed:
                self.weights(point)
        elif isinstance(decomposition, Sequence) and all(map(callable, decomposition)):
            self._given = lambda point: [alpha(point) for alpha in decomposition]
        else:
            raise BadInput("a decomposition is a function, a list of functions or a mapping")

    def __len__(self) -> int:
        return len(self.base)

    def __repr__(self) -> str:
        return f"<Skeleton of {len(self)} points in dimension {self.dimension}>"

    @cached_property
    def _cells(self) -> Cells:
        return Cells(self.base, [number(self._cost(point), "a cost") for point in self.base])

    def weights(self, point: Any) -> dict[int, Fraction]:
        """The alpha_i that are not 0, by place in the base. They are verified exactly."""
        eta = vector(point, "a point")
        if len(eta) != self.dimension:
            raise BadInput(f"{text(eta)} is not of the skeleton's dimension, {self.dimension}")
        if (given := self._given(eta)) is None:
            found = self._cells.weights(eta)
            if found is None or self._sum(found) != eta:
                raise BadInput(f"{text(eta)} is outside the convex hull of the base set")
            return found
        weights = self._read(given)
        if sum(weights.values()) != 1 or min(weights.values()) < 0:
            raise BadInput(f"the weights of {text(eta)} must be non-negative and sum to 1")
        if (reached := self._sum(weights)) != eta:
            raise BadInput(f"the weights of {text(eta)} give another point, {text(reached)}")
        return weights

    def split(self, point: Any) -> list[tuple[Vector, Fraction]]:
        """The same, as pairs (base point, weight)."""
        return [(self.base[i], weight) for i, weight in self.weights(point).items()]

    def _sum(self, weights: dict[int, Fraction]) -> Vector:
        return combination((self.base[i], weight) for i, weight in weights.items())

    def _read(self, given: Any) -> dict[int, Fraction]:
        if not isinstance(given, Mapping):
            given = dict(enumerate(vector(given, "the weights")))
            if len(given) != len(self):
                raise BadInput(f"there are {len(given)} weights for {len(self)} base points")
        if any(i not in range(len(self)) for i in given):
            raise BadInput(f"the places in this base set are 0 to {len(self) - 1}")
        return {int(i): exact for i, w in given.items() if (exact := number(w, "a weight"))}


def corners(q: int) -> list[Vector]:
    return [tuple(Fraction(a == b) for b in range(q)) for a in range(q)]


def orbits(ratios: Iterable[Any]) -> list[Vector]:
    """The probability vectors in the given ratios, in every order: a symmetric base set."""
    points: set[Vector] = set()
    for given in ratios:
        ratio = vector(given, "a ratio")
        if min(ratio) < 0 or not any(ratio):
            raise BadInput(f"the ratio {text(ratio)} must be non-negative and not all 0")
        if len(ratio) > MAX_PERMUTED:
            raise BadInput(f"a ratio is past the limit of {MAX_PERMUTED} entries")
        points.update(permutations(normalised(ratio)))
    return sorted(points)
