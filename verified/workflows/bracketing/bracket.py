"""A proof on each side of a threshold, and what the two say together."""

from dataclasses import dataclass, replace
from fractions import Fraction
from typing import Any

from verified.core.certificate import Certificate
from verified.methods import FORGETS, REMEMBERS
from verified.models.document import shown

WHOLE = ("degree", "q", "k")


@dataclass(frozen=True)
class Side:
    value: Fraction
    certificate: Certificate


@dataclass(frozen=True)
class Bracket:
    """The best pair so far. A side that has not been proved yet is None."""

    key: str
    monotone: bool  # whether one threshold is proved to lie between the two values
    goal: Fraction
    non_reconstruction: Side | None = None
    reconstruction: Side | None = None
    stopped: str | None = None  # why the goal was not reached
    approximate: bool = False  # whether the proofs are about rational models near those given

    @property
    def sides(self) -> dict[str, Side]:
        """Those that are proved, by claim."""
        both = {FORGETS: self.non_reconstruction, REMEMBERS: self.reconstruction}
        return {claim: side for claim, side in both.items() if side}

    def with_side(self, side: Side) -> "Bracket":
        change: dict[str, Any] = {side.certificate.claim.replace("-", "_"): side}
        return replace(self, **change)

    @property
    def width(self) -> Fraction | None:
        values = [side.value for side in self.sides.values()]
        return abs(values[1] - values[0]) if len(values) == 2 else None

    @property
    def reached(self) -> bool:
        return self.width is not None and self.width <= self.goal

    @property
    def blurred(self) -> bool:
        """Whether the values themselves may be rounded, and not just the rest of the model."""
        return self.approximate and not self.monotone and self.key not in WHOLE

    def point(self, claim: str) -> str:
        at = "near" if self.blurred else "at"
        return f"{claim} {at} {self.key} = {shown(self.sides[claim].value)}"

    @property
    def points(self) -> str:
        return ", ".join(map(self.point, self.sides)) or "neither side is proved"

    @property
    def conclusion(self) -> str:
        if self.width is None:
            return f"There is no bracket: {self.points}."
        if self.approximate and not self.monotone:
            return (
                f"Proved for two rational models: {self.points}. They only approximate the models "
                "given, so nothing is claimed of those, or of other values."
            )
        if not self.monotone:
            return (
                f"Proved at two points: {self.points}. Monotonicity in {self.key} is not proved, "
                "so nothing is claimed of other values."
            )
        low, high = sorted(side.value for side in self.sides.values())
        scope = ", for a rational model that approximates the one given" * self.approximate
        if self.key == "degree" and self.width == 1:
            return f"Reconstruction holds exactly when the degree is at least {high}{scope}."
        name = "the Poisson mean" if self.key == "poisson" else self.key
        return f"The threshold in {name} lies in [{shown(low)}, {shown(high)}]{scope}."

    def _repr_markdown_(self) -> str:
        from verified.publishing.typesetting import bracket_markdown

        return bracket_markdown(self)
