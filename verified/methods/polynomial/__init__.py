"""Proofs by polynomial inequalities, which reach the Kesten-Stigum bound where surveys cannot."""

from collections.abc import Mapping
from typing import Any

from verified.core.certificate import Certificate
from verified.core.errors import BadInput
from verified.core.search import Search
from verified.models import load_model, read_mapping
from verified.models.types import Model

from . import cones, scope
from .cones import prove_cone

__all__ = ["methods_for", "prove_cone", "prove_potentials", "prove_sharp_threshold"]


def methods_for(model: Model) -> list[str]:
    """The methods worth trying for non-reconstruction, the cheapest first."""
    obstacles = {"cone": scope.against_cone, "potentials": scope.against_potentials}
    return [method for method, obstacle in obstacles.items() if not obstacle(model)]


def prove_potentials(model: Model, search: Search | None = None) -> Certificate:
    """Non-reconstruction for a channel on two states and a tree of fixed degree."""
    from . import potentials  # brings in scipy

    return potentials.prove_model(model, search or Search())


def prove_sharp_threshold(
    family: int | Mapping[str, Any], search: Search | None = None, method: str | None = None
) -> Certificate:
    """Reconstruction exactly when d lambda^2 > 1, for a model with lambda left out.

    `family` is {family: potts, q: Q}, or just Q, or {family: f81, pi: [A, B], degree: D}.
    """
    given = read_mapping({"family": "potts", "q": family} if isinstance(family, int) else family)
    if given.get("family") == "ising":
        given = {"q": 2, **given, "family": "potts"}
    keys = {"potts": ["family", "q"], "f81": ["degree", "family", "pi"]}
    if sorted(given) != keys.get(str(given.get("family"))):
        raise BadInput(
            "a sharp threshold covers every lambda, so its model is either family potts with q "
            "alone, or family f81 with pi and degree alone"
        )
    model = load_model({"degree": 2, **given, "lambda": 0})
    if not isinstance(model, Model):
        raise BadInput("a sharp threshold needs a broadcast")
    suited = "cone" if given["family"] == "potts" else "potentials"
    if method not in (None, suited):
        raise BadInput(f"a sharp threshold for {given['family']} needs the method {suited!r}")
    if suited == "cone":
        return cones.prove_family(model.level.q)
    from . import potentials

    return potentials.prove_family(model, search or Search())
