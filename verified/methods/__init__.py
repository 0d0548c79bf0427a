"""The searches, and the one table that says which of them serve each side of a threshold."""

from dataclasses import dataclass
from pkgutil import resolve_name
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from verified.core.certificate import Certificate
    from verified.core.search import Search
    from verified.models import Model

FORGETS, REMEMBERS = SIDES = ("non-reconstruction", "reconstruction")


@dataclass(frozen=True)
class Method:
    """`cost` and `prove` name functions in this package, which are imported when first called."""

    claim: str
    name: str
    cost: str
    prove: str

    def seconds(self, model: "Model") -> float:
        """About how long a success takes; 0 is at once. Raises NoProof if it does not apply."""
        return resolve_name(f"{__name__}.{self.cost}")(model)

    def run(self, model: "Model", search: "Search") -> "Certificate":
        """Works until it has a proof, or raises NoProof once more work cannot help."""
        return resolve_name(f"{__name__}.{self.prove}")(model, search)


METHODS = (
    Method(FORGETS, "entropy", "entropy:cost", "entropy:prove_entropy"),
    Method(REMEMBERS, "kesten-stigum", "kesten_stigum:cost", "kesten_stigum:prove_kesten_stigum"),
    Method(FORGETS, "cone", "polynomial.scope:cone", "polynomial.cones:prove_cone"),
    Method(
        FORGETS,
        "binary-cone",
        "polynomial.scope:binary_cone",
        "polynomial.binary_cones:prove_binary_cone",
    ),
    Method(
        FORGETS,
        "potentials",
        "polynomial.scope:potentials",
        "polynomial.potentials:prove_potentials",
    ),
    Method(FORGETS, "survey", "survey.forgetting:cost", "survey.forgetting:prove_forgetting"),
    Method(REMEMBERS, "moments", "moments:cost", "moments.steady:prove_by_moments"),
    Method(REMEMBERS, "merge", "merge:cost", "merge.descent:prove_by_merge"),
)
