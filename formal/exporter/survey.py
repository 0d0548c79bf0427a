"""A certificate by survey, as Lean's `Forgetting`."""

from functools import cache, partial
from typing import NamedTuple

from flint import fmpq, fmpq_mat

from checker.reader import Node

from .model import Model
from .skeleton import (
    GRAINS,
    Point,
    Row,
    Skeleton,
    product_rows,
    read_group,
    read_rows,
    read_skeleton,
)
from .writing import BRANCH, MOST_PAIRS, NO_BRANCH, PRODUCT, Unsupported, covered, limit

MOST_LEVELS = 50_000


class Plan(NamedTuple):
    """A survey of a fixed number of branches."""

    degree: int
    skeleton: Skeleton
    fields: object

    def times(self, other: "Plan", onto: Skeleton, table: object) -> "Plan":
        return Plan(self.degree + other.degree, onto, (PRODUCT, self.fields, other.fields, table))


class Survey:
    def __init__(self, document: Node, model: Model) -> None:
        q = len(model.prior)
        group = read_group(document["symmetry"], q)
        self.law, self.tables = model.law, document["tables"]
        self.skeletons = {
            name: read_skeleton(node, group)
            for name, node in document["skeletons"].mapping().items()
        }
        self.corners = [tuple(int(a == b) for b in range(q)) for a in range(q)]
        self.none = Plan(0, Skeleton([(1,) * q], group), NO_BRANCH)
        self.pairs = 0
        # Neighbouring phases differ only in their edge.
        self.product = cache(lambda left, right, onto: onto.table(product_rows(left, right, onto)))

    def skeleton(self, name: Node) -> Skeleton:
        return self.skeletons[name.word(*self.skeletons)]

    def table(self, name: Node) -> tuple[Skeleton, Skeleton, dict[Point, Row]]:
        node = self.tables[name.text()]
        source, target = self.skeleton(node["from"]), self.skeleton(node["to"])
        return source, target, read_rows(node, source, target)

    def step(self, node: Node, plans: dict[str, Plan]) -> Plan:
        """In Lean every step is a product of two; a split multiplies by no branch."""
        if "mix" in node:
            raise Unsupported("a mixture before the last step")
        if "split" in node:
            plan = plans[node["split"].word(*plans)]
            _, target, rows = self.table(node["table"])
            table = target.table([rows.get(point, []) for point in plan.skeleton.points])
            return plan.times(self.none, target, table)
        factors = [plans[name.word(*plans)] for name in node["product"]]
        if len(factors) > 2:
            raise Unsupported("a product of more than two surveys")
        left, right = (factors + [self.none] * 2)[:2]
        onto = self.skeleton(node["onto"])
        self.pairs += len(left.skeleton.points) * len(right.skeleton.points)
        limit(self.pairs, MOST_PAIRS, "pairs in its products")
        return left.times(right, onto, partial(self.product, left.skeleton, right.skeleton, onto))

    def dropped(self, degree: int) -> Plan:
        """A plan that holds nothing, for a degree that is left to the deficit."""
        nothing = Skeleton([], [])
        plan, branch = self.none, Plan(1, nothing, BRANCH)
        for _ in range(degree):
            plan = plan.times(branch, nothing, nothing.table([]))
        return plan

    def phase(self, node: Node) -> tuple:
        covered(node, "repeat", "edges", "steps", "deficit", "bound")
        (name,) = node["edges"]
        below, branch, rows = self.table(name)
        edge = branch.table([rows.get(point, []) for point in self.corners + below.points])
        plans = {"branch": Plan(1, branch, BRANCH)}
        steps = dict(node["steps"].mapping())
        mix = steps.popitem()[1]["mix"] if steps and "mix" in list(steps.values())[-1] else None
        for key, step in steps.items():
            plans[key] = self.step(step, plans)
        if mix is None:
            shares = [(list(plans.values())[-1], fmpq(1))]
        else:
            shares = [(plans[key], share.rational()) for key, share in mix.mapping().items()]
        count = node["repeat"].count(1, MOST_LEVELS)
        return count, node["deficit"].rational(), node["bound"].rational(), edge, self.mix(shares)

    def mix(self, shares: list[tuple[Plan, fmpq]]) -> tuple:
        """A plan for each degree of the model, and the table that adds them up."""
        root = shares[0][0].skeleton
        by_degree = {plan.degree: (plan, share) for plan, share in shares}
        plans, rows = [], []
        for degree in self.law:
            plan, share = by_degree.get(degree) or (self.dropped(degree), fmpq(0))
            weight = int((share * GRAINS).floor())
            plans.append(plan.fields)
            rows += [[(root.position[p], weight)] if weight else [] for p in plan.skeleton.points]
        return plans, root.table(rows)


def closing(node: Node, model: Model) -> tuple:
    """Lean's `Closing`: 0 and a `PottsRule`, or 1 and a `ChannelRule`."""
    if node["rule"].word("potts", "channel") == "potts":
        lam = model.channel[0][0] - model.channel[1][0]
        return 0, lam, node["x*"].rational(), [entry.rational() for entry in node["polynomial"]]
    covered(node, "rule", "s^2", "basin", "C")
    kept, spread = node["s^2"].rational(), sum(1 / p for p in sorted(model.prior)[:2])
    return 1, kept, node["basin"].rational(), spread, squares(model, kept)


def squares(model: Model, kept: fmpq) -> list[tuple]:
    """The LDL^T decomposition of the matrix that the rule `channel` needs to be semidefinite."""
    q, channel, prior = len(model.prior), fmpq_mat(model.channel), fmpq_mat([model.prior])
    diagonal = fmpq_mat([[p * int(a == b) for b in range(q)] for a, p in enumerate(model.prior)])
    rest = kept * diagonal + (1 - kept) * prior.transpose() * prior
    rest -= channel.transpose() * diagonal * channel
    found = []
    for a in range(q):
        if pivot := rest[a, a]:
            line = fmpq_mat([rest.tolist()[a]]) / pivot
            rest -= pivot * line.transpose() * line
            found.append((pivot, line.entries()))
    return found


def forgetting(document: Node, model: Model) -> tuple:
    survey, rule = Survey(document, model), document["closing"]
    return rule["C"].rational(), closing(rule, model), list(map(survey.phase, document["phases"]))
