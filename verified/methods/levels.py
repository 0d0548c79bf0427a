"""One level of the tree: the chance of each degree, and the order in which branches are joined.

Surveys, merges and the paper's algorithm follow a `Recipe`, each in its own arithmetic.
"""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from fractions import Fraction
from math import exp, floor, lgamma, log, prod
from typing import TypeVar

from verified.models.types import Degree

BRANCH = "branch"
POISSON_DIGITS = 14

Value = TypeVar("Value")


def degree_chances(degree: Degree, negligible: float = 0.0) -> dict[int, Fraction]:
    """Positive lower bounds on the chance of each degree, leaving out `negligible` in all.

    They are exact for a finite law. Poisson's are lowered by more than the floats' error.
    """
    law = dict(degree.law)
    if degree.poisson:
        mean, unit = float(degree.poisson), 10**POISSON_DIGITS
        for k in range(int(mean + 10 * mean**0.5 + 30)):
            chance = exp(k * log(mean) - mean - lgamma(k + 1))
            law[k] = Fraction(floor(chance * (1 - 1e-11) * unit), unit)
    for k in sorted(law, key=law.__getitem__)[:-1]:
        negligible -= float(law[k])
        if negligible < 0:
            break
        del law[k]
    return dict(sorted(law.items()))


def addition_chain(degrees: Iterable[int]) -> list[tuple[int, int]]:
    """Pairs (i, j), each making the degree i + j, that reach each degree in few steps in a row."""
    steps = {1: 0}
    chain = []

    def reach(k: int) -> None:
        if k in steps:
            return
        ready = [i for i in steps if k - i in steps and 2 * i >= k]
        shallow = [i for i in ready if max(steps[i], steps[k - i]) < k.bit_length()]
        i = min(shallow, key=steps.__getitem__, default=k - k // 2)
        reach(k - i)
        reach(i)
        steps[k] = max(steps[i], steps[k - i]) + 1
        chain.append((i, k - i))

    for k in degrees:
        reach(k)
    return chain


@dataclass(frozen=True)
class Step:
    """A `product` of its inputs, a `mix` of them in `shares`, or a `split` onto fewer points.

    Steps of one `stage` share the points that they land on, and the table that leaves them.
    """

    rule: str
    inputs: tuple[str, ...]
    stage: str = ""
    shares: tuple[Fraction, ...] = ()


class Recipe:
    """Named steps that lead from `BRANCH` to the root, which is the last. None is made twice."""

    def __init__(self) -> None:
        self.steps: dict[str, Step] = {}
        self._names: dict[Step, str] = {}

    def _add(self, step: Step) -> str:
        if step not in self._names:
            self._names[step] = f"s{len(self.steps) + 1}"
            self.steps[self._names[step]] = step
        return self._names[step]

    def product(self, factors: Iterable[str], stage: str = "") -> str:
        return self._add(Step("product", tuple(factors), stage))

    def split(self, name: str, stage: str = "") -> str:
        """By the table of the stage that made `name`, unless another is given."""
        return self._add(Step("split", (name,), stage or self.steps[name].stage))

    def mix(self, parts: dict[str, Fraction], stage: str = "") -> str:
        if list(parts.values()) == [1]:
            return next(iter(parts))
        return self._add(Step("mix", tuple(parts), stage, tuple(parts.values())))

    def run(self, branch: Value, apply: Callable[[str, Step, list[Value]], Value]) -> Value:
        """The root, given one branch and the arithmetic of a step."""
        values, name = {BRANCH: branch}, BRANCH
        for name, step in self.steps.items():
            values[name] = apply(name, step, [values[key] for key in step.inputs])
        return values[name]

    def importance(self, branch: float = 1.0) -> dict[str, float]:
        """What share of the root's mass depends on a unit of each step's mass.

        Any other quantity that products multiply will do for mass, if `branch` is a branch's.
        """
        mass = {BRANCH: branch}
        for name, step in self.steps.items():
            masses = [mass[key] for key in step.inputs]
            shared = sum(float(p) * m for p, m in zip(step.shares, masses, strict=False))
            mass[name] = shared if step.shares else prod(masses)
        root = next(reversed(mass))
        importance = dict.fromkeys(mass, 0.0) | {root: 1 / mass[root]}
        for name, step in reversed(self.steps.items()):
            for k, key in enumerate(step.inputs):
                slope = float(step.shares[k]) if step.shares else mass[name] / mass[key]
                importance[key] += importance[name] * slope
        return importance


def by_halves(law: dict[int, Fraction]) -> Recipe:
    """Each degree as the product of two smaller ones, which are split first, as the root is."""
    recipe, powers = Recipe(), {1: BRANCH}
    halves = {sum(pair): pair for pair in addition_chain(k for k in law if k)}

    def whole(k: int) -> str:
        return recipe.product(map(power, halves.get(k, (1,) * k)))

    def power(k: int) -> str:
        if k not in powers:
            powers[k] = recipe.split(whole(k))
        return powers[k]

    recipe.split(recipe.mix({whole(k): chance for k, chance in law.items()}))
    return recipe
