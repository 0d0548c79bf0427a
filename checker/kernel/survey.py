"""Upper bounds, and non-reconstruction.

A survey of a list of atoms lies above that list once corners are added to it.
"""

from collections.abc import Callable
from functools import cache, lru_cache
from math import prod
from operator import le
from typing import NamedTuple

from flint import fmpq, fmpq_poly, fmpz, fmpz_mat

from . import Data, Theorem, decimal, require
from .lattice import lattice_product
from .model import Degree, Factor, Level, Model, forgets, generated, identity, model_of, symmetry
from .skeleton import BITS, Experiment, Skeleton, Weights, chi_square
from .table import identities


class Survey(NamedTuple):
    """A survey of the mixture that is, with chance law[k], the product of k branches."""

    skeleton: Skeleton
    weights: Weights
    law: fmpq_poly


class Root:
    """A survey of what the leaves at this depth show of the root. Only `Program.run` makes one."""

    def __init__(self, depth: int, skeleton: Skeleton, weights: Weights) -> None:
        self.depth, self.skeleton, self.weights = depth, skeleton, weights
        # The true atoms sum to the all-ones vector. The deficit is what these lack, times `unit`.
        held, group = (fmpz_mat([weights]) * skeleton.matrix).entries(), skeleton.group
        self.unit = skeleton.denominator * len(group) << BITS
        self.deficit = [self.unit - sum(held[g[a]] for g in group) for a in range(skeleton.q)]

    def refill(self) -> Survey:
        """Put the deficit back on the listed corners. Edges turn the result into one branch."""
        weights = list(self.weights)
        for a, i in self.skeleton.corners.items():
            weights[i] += (self.deficit[a] << BITS) // self.unit
        return Survey(self.skeleton, weights, fmpq_poly([0, 1]))

    def experiment(self) -> Experiment:
        """The atoms held, and the deficit on the corners. It lies above the truth."""
        group, states = self.skeleton.group, range(self.skeleton.q)
        pairs = zip([c * len(group) for c in self.weights], self.skeleton.vectors, strict=True)
        corners = [[self.deficit[a] * (a == b) for b in states] for a in states]
        return Experiment([[c * x for x in s] for c, s in pairs if c] + corners, self.unit, group)


class Table(NamedTuple):
    """From a survey of each child, `apply` makes one of the atoms that some map makes of them."""

    source: Skeleton
    target: Skeleton
    apply: Callable[[Weights], Weights]


def split(table: Table, survey: Survey) -> Survey:
    require(survey.skeleton is table.source, "a survey is not where its table starts")
    return Survey(table.target, table.apply(survey.weights), survey.law)


def mix(shares: list[fmpq], surveys: list[Survey]) -> Survey:
    require(len({s.skeleton for s in surveys}) == 1, "a mixture needs surveys, all on one skeleton")
    require(min(shares) >= 0, "a mixture has a negative share")
    parts = [(x.p, x.q, s) for x, s in zip(shares, surveys, strict=True)]
    scaled = [s.weights if p == q else [c * p // q for c in s.weights] for p, q, s in parts]
    weights = list(map(sum, zip(*scaled, strict=True))) if len(parts) > 1 else scaled[0]
    return Survey(surveys[0].skeleton, weights, sum(p * s.law / q for p, q, s in parts))


class Program:
    """Follows a certificate's steps from the leaves up."""

    def __init__(self, data: Data, model: Model) -> None:
        self.data, self.model, self.tables = data, model, dict[str, Table]()
        self.generators = symmetry(data["symmetry"], model.levels)
        # These are slow to set up, and serve level after level.
        self.skeleton, self.splitting = cache(self.read_skeleton), cache(self.read_splitting)
        self.lattice_product = lru_cache(data["products kept"])(lattice_product)
        self.chances = cache(Degree.below)

    def read_skeleton(self, name: str) -> Skeleton:
        data = self.data["skeletons"][name]
        return Skeleton(data, generated(self.generators, len(data["points"][0])))

    def read_splitting(self, name: str, q: int) -> Table:
        return self.edge(name, Factor(fmpq(1), 1, identity(q)))

    def edge(self, name: Data, factor: Factor) -> Table:
        """A table, with its identities verified for this factor."""
        if not isinstance(name, str):
            from .hypertree import chained

            return chained(name, factor, self)
        if (key := repr((name, factor[1:]))) not in self.tables:
            data = self.data["tables"][name]
            source, target = self.skeleton(data["from"]), self.skeleton(data["to"])
            rule = identities(data, factor.matrix, [source, source, target], factor.children - 1)
            self.tables[key] = Table(source, target, lambda weights: rule(weights, weights))
        return self.tables[key]

    def product(self, surveys: list[Survey], onto: Skeleton) -> Survey:
        factors, weights = tuple(s.skeleton for s in surveys), [s.weights for s in surveys]
        alike = all((factor.q, factor.ratio) == (onto.q, onto.ratio) for factor in factors)
        require(alike, "the factors of a product must share the domain and the ratio of its result")
        law = prod((s.law for s in surveys), start=fmpq_poly(1))
        if onto.ratio is not None:
            return Survey(onto, self.lattice_product(factors, onto)(weights), law)
        from .pairs import listed_product

        return Survey(onto, listed_product(factors, onto, weights), law)

    def level(self, below: Root, level: Level, edges: list[Table], phase: Data) -> Survey:
        """A survey of the experiment one level up."""
        start = below.refill()
        held = [mix([f.probability for f in level.factors], [split(t, start) for t in edges])]
        for kind, inputs, detail in phase["steps"]:
            used = [held[i] for i in inputs]
            if kind == "split":
                held.append(split(self.splitting(detail, used[0].skeleton.q), used[0]))
            elif kind == "mix":
                held.append(mix(list(map(fmpq, detail)), used))
            else:
                held.append(self.product(used, self.skeleton(detail)))
        fair = all(map(le, held[-1].law.coeffs(), self.chances(level.degree, len(held[-1].law))))
        require(fair, "the steps give some degree more than its probability")
        require(held[-1].skeleton.q == len(level.pi), "the last step leaves the domain")
        return held[-1]

    def leaves(self, skeleton: Skeleton) -> Weights:
        """No atoms at all: the whole deficit goes to the corners, which reveal the state."""
        return [fmpz(0)] * len(skeleton.points)

    def run(self) -> tuple[Root, list]:
        """The last survey. For the record, each level's deficit, and some of the other surveys."""
        root: Data = None
        record: list[tuple] = []
        for phase in self.data["phases"]:
            level = self.model.levels[0 if self.model.steady else len(record)]
            edges = [self.edge(*pair) for pair in zip(phase["edges"], level.factors, strict=True)]
            root = root or Root(0, edges[0].source, self.leaves(edges[0].source))
            for left in reversed(range(phase["repeat"])):
                same = self.model.steady or self.model.levels[root.depth] is level
                require(same, "a phase runs past the levels that it is for")
                root = Root(root.depth + 1, *self.level(root, level, edges, phase)[:2])
                shown = not left or root.depth % self.data["stride"] == 0
                record.append((fmpq(max(root.deficit), root.unit), root if shown else None))
        require(bool(record), "there are no phases")
        return root, record


def closing(data: Data, model: Model, root: Root) -> tuple[fmpq, fmpq]:
    """A bound b and a rate C < 1: k levels above this survey, chi-square is at most b C^k."""
    bound, rate = fmpq(data["bound"]), fmpq(data["C"])
    reached = chi_square(root.experiment(), model.levels[0].pi, up=True)
    where = f"at depth {root.depth} chi-square, {decimal(reached, True)},"
    require(reached <= bound, f"{where} is more than stated")
    require(0 <= rate < 1, "the rate C is not in [0, 1)")
    if data["rule"] == "potts":
        from .potts import potts

        return potts(data, model, bound, rate), rate
    from .channel import channel

    return channel(data, model.levels[0], bound, rate), rate


def conclude(data: Data) -> Theorem:
    model = model_of(data["model"])
    root, record = Program(data, model).run()
    (bound, rate), depth = closing(data["closing"], model, root), root.depth
    decay = f"chi-square <= {decimal(bound, True)} * C^(n - {depth}), where C = {rate}"
    sentence = f"{forgets(model)} At every depth n >= {depth}, {decay}."
    facts = {"depth": depth, "bound": bound, "rate": rate}
    return Theorem("non-reconstruction", sentence, facts, record)
