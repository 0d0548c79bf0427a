"""Multi-affine maps: the recursion of Theorem 4, and the skeleton that proves Theorem 7."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import product
from math import prod
from operator import mul
from typing import Any

from verified.core.errors import BadInput
from verified.models import Model, Source, load_model, values
from verified.models.document import scalar
from verified.models.types import Vector

from .distribution import Distribution, mixture
from .skeleton import corners
from .surveys import Survey, witness
from .vectors import combination, common_dimension, text, vector

MAX_TUPLES = 1_000_000
MAX_DEPTH = 10_000


def _tuples(lists: Sequence[Any]) -> Iterator[tuple]:
    if prod(map(len, lists)) > MAX_TUPLES:
        raise BadInput(f"this step is past the limit of {MAX_TUPLES} tuples of points; use a Run")
    return product(*lists)


class MultiAffine:
    """A function of vectors of the given dimensions, which must be affine in each of them."""

    def __init__(self, function: Callable[..., Any], dimensions: Iterable[int]) -> None:
        self.function, self.dimensions = function, tuple(dimensions)

    @classmethod
    def from_terms(cls, terms: Mapping[tuple, Any], dimensions: Iterable[int]) -> "MultiAffine":
        """The term (i, None, k): v is the vector v times x[i] z[k], for arguments x, y and z."""
        sizes = tuple(dimensions)
        listed = {key: vector(value, "a coefficient") for key, value in terms.items()}
        common_dimension(listed.values(), "the list of coefficients")
        for key in listed:
            fits = isinstance(key, tuple) and len(key) == len(sizes)
            if not fits or any(i not in (None, *range(n)) for i, n in zip(key, sizes, strict=True)):
                raise BadInput(f"the term {key!r} needs a coordinate, or None, for each argument")

        def function(*points: Vector) -> Vector:
            return combination(
                (value, prod(x[i] for x, i in zip(points, key, strict=True) if i is not None))
                for key, value in listed.items()
            )

        return cls(function, sizes)

    def __call__(self, *points: Any) -> Vector:
        exact = [vector(point, "an argument") for point in points]
        if (sizes := tuple(map(len, exact))) != self.dimensions:
            raise BadInput(f"the map takes vectors of dimensions {self.dimensions}, not {sizes}")
        return vector(self.function(*exact), "the value of the map")

    def _image(self, points: Iterable[Vector]) -> tuple[Vector, Fraction]:
        """f / |f| and |f|, where |f| is the sum of the coordinates. Zero stays zero."""
        value = self(*points)
        if (norm := sum(value, Fraction(0))) <= 0 and any(value):
            raise BadInput(f"the map takes the value {text(value)}, whose sum is not positive")
        return tuple([x / norm for x in value]) if norm else value, norm

    def push(self, *distributions: Distribution) -> Distribution:
        """Theorem 4: the law of f / |f| at independent points, weighted by |f|."""
        if not all(isinstance(part, Distribution) for part in distributions):
            raise BadInput("each argument of push must be a Distribution")
        atoms = []
        for chosen in _tuples([part.items() for part in distributions]):
            image, norm = self._image(point for point, _ in chosen)
            atoms.append((image, norm * prod(mass for _, mass in chosen)))
        if not (total := sum(mass for _, mass in atoms)):
            raise BadInput("the map is zero on the whole support")
        return Distribution([(image, mass / total) for image, mass in atoms])

    def push_surveys(self, *surveys: Survey) -> Survey:
        """Theorem 7: `push(*surveys)`, as a survey of the push of their sources."""
        if not all(isinstance(part, Survey) for part in surveys):
            raise BadInput("each argument of push_surveys must be a Survey")
        source = self.push(*(part.source for part in surveys))
        starts = {key: self._image(key)[0] for key in _tuples([part.source for part in surveys])}
        ends = {key: self._image(key) for key in _tuples(surveys)}
        coupling = []
        for chosen in _tuples([part.coupling() for part in surveys]):
            end, norm = ends[tuple(link[1] for link in chosen)]
            if norm:
                start = starts[tuple(link[0] for link in chosen)]
                coupling.append((start, end, norm * prod(link[2] for link in chosen)))
        try:
            pushed = Survey(source, witness((end for _, end, _ in coupling), coupling))
        except BadInput as error:
            raise BadInput(f"the map is not multi-affine: {error}") from None
        if pushed != self.push(*surveys):
            raise BadInput("the map is not multi-affine: it does not keep the mean of |f|")
        return pushed


def recursion(potentials: Iterable[Any], field: Any = None) -> MultiAffine:
    """The f of Theorem 4: f(eta_1, ...)[a] = field[a] prod_i sum_b potentials[i][a][b] eta_i[b]."""
    matrices = [[vector(row, "a row of a potential") for row in rows] for rows in potentials]
    dimensions = [common_dimension(rows, "a potential") for rows in matrices]
    if field is None and not matrices:
        raise BadInput("a vertex with no children needs a field")
    own = (Fraction(1),) * len(matrices[0]) if field is None else vector(field, "the field")
    if any(len(rows) != len(own) for rows in matrices):
        raise BadInput(f"each potential needs a row for each of the root's {len(own)} states")
    if min(own) < 0 or any(min(row) < 0 for rows in matrices for row in rows):
        raise BadInput("a potential or a field has a negative entry")

    def function(*etas: Vector) -> list[Fraction]:
        edges = list(zip(matrices, etas, strict=True))
        return [
            z * prod(sum(map(mul, rows[a], eta)) for rows, eta in edges) for a, z in enumerate(own)
        ]

    return MultiAffine(function, dimensions)


def broadcast(source: Source, claim: str | None = None) -> Model:
    model = load_model(source, claim)
    if not isinstance(model, Model) or not model.level.edges:
        raise BadInput("this takes a channel, not a field; for a field, use `recursion` or `prove`")
    if model.side or model.leaves:
        raise BadInput("this takes no `side` and no `leaves`; for a bound with them, use `prove`")
    return model


def residual(model: Source, depth: int) -> Distribution:
    """Definition 3: the exact law of the root's posterior. Its support grows very fast."""
    level = broadcast(model).level
    if level.degree.poisson:
        raise BadInput("with a Poisson degree the residual distribution has infinite support")
    pi, chances = level.pi, dict(level.degree.law)

    def through(*channels: Sequence[Vector]) -> MultiAffine:
        # Dividing by pi turns a posterior into a likelihood.
        potentials = [
            [[x / p for x, p in zip(row, pi, strict=True)] for row in m] for m in channels
        ]
        return recursion(potentials, pi)

    edges = [(factor.probability, through(factor.matrix)) for factor in level.factors]
    join = through(corners(level.q), corners(level.q))
    law = Distribution(zip(corners(level.q), pi, strict=True))
    for _ in range(values.whole(scalar(depth), "the depth", 0, MAX_DEPTH)):
        branch = mixture((p, edge.push(law)) for p, edge in edges)
        powers = [Distribution({pi: 1})]
        while len(powers) <= max(chances):
            powers.append(join.push(powers[-1], branch))
        law = mixture((p, powers[k]) for k, p in chances.items())
    return law
