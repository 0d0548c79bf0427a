"""Turns a degree law into products, mixtures and splits, at a cost at most linear in the degree."""

from dataclasses import dataclass
from fractions import Fraction
from math import factorial, isqrt

from checker.limits import MAX_DEGREE
from verified.methods.levels import BRANCH, Recipe, degree_chances
from verified.models.types import Degree, Level

BLOCK = 4  # in tiers, branches are joined in fours, and each four moves to a coarser lattice
# A tier is added at this mean degree. Where nets keep the factors short, one lattice serves longer.
TIERED_MEAN, TIERED_MEAN_WITH_NETS = 8, 24
LONGEST_SUM = 40  # degrees on one lattice, however rare
RARE = 0.05  # with nets, the steps of a sum share one table, and those with less chance another
LONG_PRODUCT = 8  # branches: the first half of so many, which say less, get another too
NET_STATES = 4  # on fewer the group is too small for nets to pay
MOST_POISSON_TIERS = 2  # of powers of a Poisson law, whose exact chances grow long

# By a number of units, its share and the surveys of any branches that are left over.
Terms = dict[int, tuple[Fraction, list[str]]]


def has_nets(level: Level, order: int) -> bool:
    """Whether a level is surveyed with nets, under a group of this order."""
    return level.edges and level.q >= NET_STATES and order == factorial(level.q)


def tier_count(degree: Degree, nets: bool) -> int:
    mean, tiers = float(degree.mean), 0
    variance = mean if degree.poisson else sum(p * (k - mean) ** 2 for k, p in degree.law)
    while mean + variance**0.5 >= (TIERED_MEAN_WITH_NETS if nets else TIERED_MEAN) * BLOCK**tiers:
        tiers += 1
    return tiers


@dataclass(frozen=True)
class Unit:
    """The survey that a sum is built from, and its tier: tier t is 2^t times as coarse."""

    name: str
    tier: int


class SurveyRecipe(Recipe):
    """A product lands on its stage's skeleton, and the stage's table shortens it onto a grid.

    `tiers` has the tier of each stage's skeleton, and `targets` that of its grid. With `nets`, the
    stages in `thinnings` take each grid's survey on to a net.
    """

    def __init__(self, degree: Degree, negligible: float, nets: bool) -> None:
        super().__init__()
        self.nets = nets
        self.tiers: dict[str, int] = {}
        self.targets: dict[str, int] = {}
        self.thinnings: dict[str, str] = {}  # by stage, the stage whose table made its source
        unit, tiers = Unit(self._thinned(BRANCH, BRANCH, 0), 0), tier_count(degree, nets)
        # A Poisson number is a sum of several with a smaller mean, which have far fewer terms.
        late = min(max(tiers - 1, 0), MOST_POISSON_TIERS) if degree.poisson else 0
        if late:
            part = Degree(poisson=degree.mean / BLOCK**late)
            law = degree_chances(part, negligible / BLOCK**late)
            if max(law) * BLOCK**late <= 2 * MAX_DEGREE:
                tier = tiers - late + 1
                name = self._shortened(self._law(law, unit, tiers - late, "poisson"), tier)
                self._law({BLOCK**late: Fraction(1)}, Unit(name, tier), late - 1, "root")
                return
        self._law(degree_chances(degree, negligible), unit, tiers, "root")

    def _law(self, law: dict[int, Fraction], unit: Unit, tiers: int, stage: str) -> str:
        terms: Terms = {k: (p, []) for k, p in law.items()}
        while tiers > 0 or max(terms) > LONGEST_SUM:
            block, tier = f"{stage}-block{unit.tier + 1}", unit.tier + 1
            groups = _grouped(terms, BLOCK)
            terms = {
                k: group[0]
                if list(group) == [0] and not group[0][1]
                else (Fraction(1), [self._shortened(self._sum(group, unit, block), tier)])
                for k, group in groups.items()
            }
            four = self._sum({BLOCK: (Fraction(1), [])}, unit, block)
            unit, tiers = Unit(self._shortened(four, tier), tier), tiers - 1
        return self._horner(terms, unit, stage)

    def _horner(self, terms: Terms, unit: Unit, stage: str) -> str:
        """Horner's rule in a power of the unit, whose coefficients are sums of the lower powers."""
        top = max(terms)
        stride = max(isqrt(top + 1) if len(terms) > 1 else (top + 1) // 2, 1)
        # Under a large group, a narrow second factor makes far fewer terms.
        if self.nets or sum(bool(extra) for _, extra in terms.values()) > 1:
            stride = 1
        groups = _grouped(terms, stride)
        if top and top % stride == 0:
            groups.setdefault(top // stride - 1, {})[stride] = groups.pop(top // stride)[0]

        def partial(k: int, carried: list[str]) -> str:
            rare = sum(share for i, (share, _) in terms.items() if i >= k * stride) < RARE
            early = len(terms) == 1 and top >= LONG_PRODUCT and 2 * k * stride > top
            shared = "rare" if rare else "early" if early else "part"
            own = f"{stage}-{shared if self.nets else k}"
            return self._shortened(self._sum(groups.get(k, {}), unit, own, carried), unit.tier)

        carried: list[str] = []
        for k in range(max(groups), 0, -1):
            plain = [i for i, term in groups.get(k, {}).items() if term == (1, [])]
            higher = self._power(unit, plain[0]) if plain and not carried else []
            carried = (higher or [partial(k, carried)]) + self._power(unit, stride)
        if self.nets and max(groups) > 1:
            # The whole sum can share a table too, which leaves the next tables few rows.
            return self._sum({}, unit, stage, [partial(0, carried)])
        return self._sum(groups.get(0, {}), unit, stage, carried)

    def _sum(self, terms: Terms, unit: Unit, stage: str, carried: list[str] | None = None) -> str:
        """The sum over k of share * unit^k * extra, and the product of the `carried` surveys."""
        self.tiers[stage] = unit.tier
        parts = {self.product(carried, stage): Fraction(1)} if carried else {}
        for k, (share, extra) in reversed(terms.items()):
            last = k == max(terms) and not (extra or carried)
            factors = self._halves(unit, k) if last else self._power(unit, k) + extra
            parts[self.product(factors, stage)] = share
        return self.mix(parts, stage)

    def _halves(self, unit: Unit, k: int) -> list[str]:
        """At most two surveys whose product is the k-th power, the wider first."""
        if k < 2:
            return [unit.name] * k
        return self._power(unit, k - k // 2) + self._power(unit, k // 2)

    def _power(self, unit: Unit, k: int) -> list[str]:
        if k < 2:
            return [unit.name] * k
        stage = f"{unit.name}-power{k}"
        self.tiers[stage] = unit.tier
        return [self._shortened(self.product(self._halves(unit, k), stage), unit.tier)]

    def _shortened(self, name: str, tier: int) -> str:
        stage = self.steps[name].stage
        self.targets[stage] = tier
        return self._thinned(self.split(name), stage, tier)

    def _thinned(self, name: str, after: str, tier: int) -> str:
        if not self.nets:
            return name
        stage = f"thin-{after}"
        self.thinnings[stage], self.tiers[stage], self.targets[stage] = after, tier, tier
        return self.split(name, stage)


def _grouped(terms: Terms, size: int) -> dict[int, Terms]:
    groups: dict[int, Terms] = {}
    for k, term in terms.items():
        groups.setdefault(k // size, {})[k % size] = term
    return groups
