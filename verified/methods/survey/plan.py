"""Turns a degree law into products, mixtures and splits, at a cost at most linear in the degree."""

from dataclasses import dataclass
from fractions import Fraction
from math import exp, floor, lgamma, log

from verified.models.types import Degree

BRANCH = "branch"
BLOCK = 4  # branches are joined in fours, and each four moves to a lattice twice as coarse


@dataclass(frozen=True)
class Step:
    """`stage` names the skeleton that a product lands on, and the table that leaves it."""

    rule: str  # product, mix or split
    inputs: tuple[str, ...]
    stage: str
    shares: tuple[Fraction, ...] = ()


def chances(degree: Degree, negligible: float) -> dict[int, Fraction]:
    """Lower bounds on the chance of each degree, leaving out at most `negligible` in all."""
    law = dict(degree.law)
    if degree.poisson:
        mean = float(degree.poisson)
        for k in range(int(mean + 10 * mean**0.5 + 30)):
            chance = exp(k * log(mean) - mean - lgamma(k + 1))
            law[k] = Fraction(floor(chance * (1 - 1e-11) * 10**14), 10**14)
    for k in sorted(law, key=law.__getitem__)[:-1]:
        negligible -= float(law[k])
        if negligible < 0:
            break
        del law[k]
    return dict(sorted(law.items()))


class Plan:
    """`stages` gives the tier of each skeleton and of its table's target: tier t is 2^t coarser."""

    def __init__(self, law: dict[int, Fraction], q: int, shorten_root: bool) -> None:
        self.steps: dict[str, Step] = {}
        self.stages: dict[str, tuple[int, int]] = {}
        self._names: dict[Step, str] = {}
        # Past 3 states a product of two wide surveys costs more than many with one branch.
        self._squares = q <= 3
        terms: dict[int, tuple[Fraction, list[str]]] = {k: (p, []) for k, p in law.items()}
        base, tier = BRANCH, 0
        while max(terms) > (7 if self._squares else 13):
            groups: dict[int, dict[int, tuple[Fraction, list[str]]]] = {}
            for k, term in terms.items():
                groups.setdefault(k // BLOCK, {})[k % BLOCK] = term
            stage = self._stage(f"block{tier + 1}", tier, tier + 1)
            terms = {
                k: group[0]
                if list(group) == [0] and not group[0][1]
                else (Fraction(1), [self._split(self._sum(group, base, tier, stage))])
                for k, group in groups.items()
            }
            base = self._split(self._product(self._halves(base, BLOCK, tier), stage))
            tier += 1
        self.root = self._sum(terms, base, tier, self._stage("root", tier, tier))
        if shorten_root:
            self.root = self._split(self.root)
        self.importance = self._importance()

    def _stage(self, name: str, source: int, target: int) -> str:
        self.stages[name] = (source, target)
        return name

    def _add(self, step: Step) -> str:
        if step not in self._names:
            self._names[step] = f"s{len(self.steps) + 1}"
            self.steps[self._names[step]] = step
        return self._names[step]

    def _product(self, factors: list[str], stage: str) -> str:
        return self._add(Step("product", tuple(factors), stage))

    def _split(self, name: str) -> str:
        return self._add(Step("split", (name,), self.steps[name].stage))

    def _halves(self, base: str, k: int, tier: int) -> list[str]:
        """At most two surveys whose product is the k-th power."""
        if k < 2:
            return [base] * k
        part = k // 2 if self._squares else 1
        return self._power(base, k - part, tier) + self._power(base, part, tier)

    def _power(self, base: str, k: int, tier: int) -> list[str]:
        if k < 2:
            return [base] * k
        stage = self._stage(f"part{tier + 1}", tier, tier)
        return [self._split(self._product(self._halves(base, k, tier), stage))]

    def _sum(
        self, terms: dict[int, tuple[Fraction, list[str]]], base: str, tier: int, stage: str
    ) -> str:
        """The sum over k of share * base^k * extra."""
        parts: dict[str, Fraction] = {}
        for k, (share, extra) in terms.items():
            if extra or k < max(terms):
                factors = self._power(base, k, tier) + extra
            else:
                factors = self._halves(base, k, tier)
            parts[self._product(factors, stage)] = share
        if list(parts.values()) == [1]:
            return next(iter(parts))
        return self._add(Step("mix", tuple(parts), stage, tuple(parts.values())))

    def _importance(self) -> dict[str, float]:
        """How much of the root's mass depends on a unit of each survey's mass."""
        mass = {BRANCH: 1.0}
        for name, step in self.steps.items():
            masses = [mass[key] for key in step.inputs]
            mass[name] = sum(float(p) * m for p, m in zip(step.shares, masses, strict=False))
            if not step.shares:
                mass[name] = exp(sum(map(log, masses)))
        importance = dict.fromkeys(mass, 0.0) | {self.root: 1.0}
        for name, step in reversed(self.steps.items()):
            for k, key in enumerate(step.inputs):
                slope = float(step.shares[k]) if step.shares else mass[name] / mass[key]
                importance[key] += importance[name] * slope
        return importance
