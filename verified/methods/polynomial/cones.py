"""The known cones. A term [c, i, j] is c x^i y^j, in the second and third moments x and y."""

from fractions import Fraction
from typing import Any

from verified.core.certificate import Certificate, Comment, certify
from verified.core.search import Search
from verified.models.types import Model

from . import scope

CONES: dict[int, dict[str, Any]] = {
    2: {
        "credit": Comment("With two states, chi-square is subadditive on all symmetric channels."),
        "H": [],
        "F": [],
        "G": [],
        "power": 0,
        "epsilon": 1,
    },
    3: {
        "credit": Comment(
            "The cone is from Shmalo, Posterior cones and sharp reconstruction thresholds\n"
            "on finite-mean Galton-Watson trees (2026)."
        ),
        "H": [[1, 0, 1], [Fraction(-1, 2), 2, 0]],
        "F": [[Fraction(3, 2), 1, 0], [-1, 0, 1]],
        "G": [[1, 0, 0], [-1, 1, 0]],
        "power": 3,
        "epsilon": Fraction(1, 1000),
    },
}


def body(q: int) -> dict[str, Any]:
    return {"cone": {**CONES[q], "lambda": scope.CONE_RANGES[q]}}


def prove_cone(model: Model, search: Search | None = None) -> Certificate:
    """Non-reconstruction for one Potts model with d lambda^2 <= 1. Nothing is searched for."""
    scope.cone(model)
    return certify(model.mapping, "non-reconstruction", "cone", body(model.level.q))


def prove_family(model: Model, search: Search) -> Certificate:
    """The sharp threshold for the Potts model on as many states as `model` has."""
    q = model.level.q
    scope.need(q in CONES, f"no cone is known for {q} states, only for 2 and 3")
    return certify({"family": "potts", "q": q}, "sharp-threshold", "cone", body(q))
