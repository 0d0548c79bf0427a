"""Turns a degree law into products, mixtures and splits, at a cost at most linear in the degree."""

from fractions import Fraction

from verified.methods.levels import BRANCH, Recipe

BLOCK = 4  # branches are joined in fours, and each four moves to a lattice twice as coarse


class SurveyRecipe(Recipe):
    """`stages` gives the tier of each skeleton and of its table's target: tier t is 2^t coarser."""

    def __init__(self, law: dict[int, Fraction], q: int) -> None:
        super().__init__()
        self.stages: dict[str, tuple[int, int]] = {}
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
                else (Fraction(1), [self.split(self._sum(group, base, tier, stage))])
                for k, group in groups.items()
            }
            base = self.split(self.product(self._halves(base, BLOCK, tier), stage))
            tier += 1
        self._sum(terms, base, tier, self._stage("root", tier, tier))

    def _stage(self, name: str, source: int, target: int) -> str:
        self.stages[name] = (source, target)
        return name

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
        return [self.split(self.product(self._halves(base, k, tier), stage))]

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
            parts[self.product(factors, stage)] = share
        return self.mix(parts, stage)
