"""The algorithm of section 3.3: surveys of a model's residual distribution on given skeletons."""

from collections.abc import Iterable
from fractions import Fraction
from functools import cache, partial
from operator import mul
from typing import Any

from checker.limits import MAX_LEVELS, MAX_LISTED_TERMS
from verified.core.certificate import Certificate, certify
from verified.core.errors import BadInput, NoProof
from verified.core.search import Search
from verified.methods.levels import Step, by_halves, degree_chances
from verified.methods.merge.bound import lower_bounds
from verified.methods.survey.closing import closing_rule
from verified.methods.survey.rounding import stated
from verified.models import Source, values
from verified.models.document import scalar
from verified.models.types import Level, Matrix, Permutation

from .atoms import ROW_BITS, Atoms, Point, Splits, Term, Weights, mixed
from .convex import chi_square, measured
from .distribution import Distribution
from .maps import broadcast
from .recording import Stretch, body
from .skeleton import Skeleton, corners
from .vectors import text

CLAIMS = ("non-reconstruction", "bound")
MAX_POINTS = int((MAX_LISTED_TERMS / 2) ** 0.5)  # the most that the checker multiplies
NEGLIGIBLE = 1e-12  # of the degree law, which goes to the corners


class Run:
    """`skeletons` go from the leaves up: each is a Skeleton or a pair (Skeleton, levels).

    With `depth`, the last one serves until that depth.
    """

    def __init__(
        self, model: Source, skeletons: Any, depth: int | None = None, search: Search | None = None
    ) -> None:
        self.model = broadcast(model, "non-reconstruction")
        self._search = search or Search()
        level = self.model.level
        schedule = _schedule(skeletons, depth, level)
        self.depth = sum(count for _, count in schedule)
        self._atoms = Atoms(level.pi, _symmetry(level, [skeleton for skeleton, _ in schedule]))
        self._recipe = by_halves(degree_chances(level.degree, NEGLIGIBLE))
        self._roots: list[Weights] = [{}]  # a leaf: everything is on the corners
        self._deficits = [self._atoms.deficit({})]
        self._stretches: list[Stretch] = []
        table = cache(self._table)
        edges = cache(lambda _: [Splits(partial(self._edge, f.matrix)) for f in level.factors])
        below = None
        try:
            for skeleton, count in schedule:
                for _ in range(count):
                    self._ascend(edges(below), table(skeleton))
                    below = skeleton
        finally:
            self._search.close()

    def survey(self, depth: int | None = None) -> Distribution:
        """A survey of the residual distribution at this depth, by default the last."""
        depth = self.depth if depth is None else depth
        chosen = values.whole(scalar(depth), "the depth", 0, self.depth)
        return self._atoms.distribution(self._roots[chosen])

    def bound(self, measure: str = "chi-square", depth: int | None = None) -> Fraction:
        """Theorem 8: an upper bound on the measure at this depth."""
        return measured(measure, self.survey(depth), self.model.level.pi)

    def certificate(
        self, claim: str = "non-reconstruction", measure: str = "chi-square"
    ) -> Certificate:
        """The run, verified by the checker. A bound is on `measure` at the run's depth."""
        if claim not in CLAIMS:
            raise values.unknown("claim", claim, CLAIMS)
        if claim == "bound":
            upper = stated(float(self.bound(measure)))
            for lower, value in lower_bounds(self.model, self.depth, measure, self._search):  # noqa: B007
                if value >= 0.99 * upper:
                    break
            self._search.close()
            keys = {"depth": self.depth, "measure": measure, "upper": upper, "lower": lower}
        else:
            closing, reached = closing_rule(self.model), stated(float(self.bound()))
            if reached > closing.basin:
                raise NoProof(
                    f"at depth {self.depth} chi-square is at most {float(reached):.5g}, and the"
                    f" proof needs {closing.basin:.5g}: add levels, or base points at and near pi"
                )
            keys = {"closing": closing.section(reached)}
        recorded = body(self._atoms, self._recipe, self._stretches, self.bound)
        return certify(self.model.mapping, claim, "survey", keys | recorded)

    def _ascend(self, edges: list[Splits], table: Splits) -> None:
        atoms, depth = self._atoms, len(self._roots)
        below = atoms.refilled(self._roots[-1], self._deficits[-1])
        shares = [factor.probability for factor in self.model.level.factors]
        branch = mixed(zip(shares, [edge.split(below) for edge in edges], strict=True))
        _require_few(sum(len(set(atoms.images(point))) for point in branch), "a branch")

        def apply(_: str, step: Step, inputs: list[Weights]) -> Weights:
            self._search.report(f"at depth {depth} of {self.depth}")
            if step.rule == "product":
                return atoms.product(inputs)
            if step.rule == "mix":
                return mixed(zip(step.shares, inputs, strict=True))
            return table.split(inputs[0])

        self._roots.append(self._recipe.run(branch, apply))
        self._deficits.append(atoms.deficit(self._roots[-1]))
        if not self._stretches or (self._stretches[-1].edges, self._stretches[-1].table) != (
            edges,
            table,
        ):
            self._stretches.append(Stretch(edges, table))
        self._stretches[-1].deficits.append(float(max(self._deficits[-1])))

    def _edge(self, matrix: Matrix, point: Point) -> list[Term]:
        """An edge loses nothing: the image of each base point is a point of the branch."""
        image = tuple(Fraction(sum(map(mul, row, point)), max(point)) for row in matrix)
        return [self._atoms.term(image)]

    def _table(self, skeleton: Skeleton) -> Splits:
        atoms, pi = self._atoms, self.model.level.pi
        if skeleton.is_default:
            base = dict.fromkeys([*skeleton.base, *corners(len(pi))])
            skeleton = Skeleton(base, cost=chi_square(pi))
        # The atom of probability 1 whose posterior is a base point.
        units = [tuple(x / p for x, p in zip(eta, pi, strict=True)) for eta in skeleton.base]
        scales = [max(unit) * 2**ROW_BITS for unit in units]
        ends = [atoms.term(unit)[1:] for unit in units]

        def rule(point: Point) -> list[Term]:
            self._search.report(self._search.status)
            chance = sum(map(mul, pi, point)) / max(point)
            weights = skeleton.weights(atoms.posterior(point)).items()
            return [(int(chance * weight * scales[i]), *ends[i]) for i, weight in weights]

        return Splits(rule)


def _require_few(points: int, what: str) -> None:
    if points > MAX_POINTS:
        raise BadInput(f"{what} has {points} points, past the limit of {MAX_POINTS}")


def _schedule(given: Any, depth: int | None, level: Level) -> list[tuple[Skeleton, int]]:
    if isinstance(given, Skeleton) and depth is None:
        raise BadInput("a run on one skeleton needs a depth")
    schedule = []
    for item in given if isinstance(given, Iterable) else [given]:
        paired = isinstance(item, tuple | list) and len(item) == 2
        skeleton, count = item if paired else (item, 1)
        if not isinstance(skeleton, Skeleton):
            raise BadInput("a run takes a Skeleton, or a list of them or of (Skeleton, levels)")
        schedule.append((skeleton, values.whole(scalar(count), "a count of levels", 1, MAX_LEVELS)))
    listed = sum(count for _, count in schedule)
    values.whole(listed, "the number of levels listed", 1, MAX_LEVELS)
    if depth is not None:
        more = values.whole(scalar(depth), "the depth", listed, MAX_LEVELS) - listed
        schedule[-1] = (schedule[-1][0], schedule[-1][1] + more)
    for skeleton in dict(schedule):
        _require_few(len({*skeleton.base, *corners(level.q)}), "with the corners, a skeleton")
        for point in skeleton.base:
            if len(point) != level.q or min(point) < 0:
                raise BadInput(f"{text(point)} is not a probability vector on {level.q} states")
            values.require_unit_sum(point, f"the base point {text(point)}")
    return schedule


def _symmetry(level: Level, skeletons: list[Skeleton]) -> list[Permutation]:
    """The model's symmetries that keep each base set. A user's own weights may have none."""
    if not all(skeleton.is_default for skeleton in skeletons):
        return [tuple(range(level.q))]
    bases = {frozenset([*skeleton.base, *corners(level.q)]) for skeleton in skeletons}
    return [
        g
        for g in level.group
        if all(tuple(point[a] for a in g) in base for base in bases for point in base)
    ]
