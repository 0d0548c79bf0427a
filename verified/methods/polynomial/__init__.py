"""Proofs by polynomial inequalities, which reach the Kesten-Stigum bound where surveys cannot."""

from collections.abc import Mapping
from importlib import import_module
from typing import Any

from verified.core.certificate import Certificate
from verified.core.errors import BadInput, NoProof, Stopped
from verified.core.search import Search
from verified.models import load_broadcast, read_mapping

# For a family and the keys given with it, the methods to try. Potentials come first where there
# is a degree, as their theorem is about that very tree.
SUITED = {
    ("potts", "q"): ["cone"],
    ("f81", "q"): ["binary-cone"],
    ("f81", "pi"): ["binary-cone"],
    ("f81", "degree", "pi"): ["potentials", "binary-cone"],
}
# Imported when needed, as the searches bring in scipy.
MODULES = {"cone": "cones", "binary-cone": "binary_cones", "potentials": "potentials"}


def prove_sharp_threshold(
    family: int | Mapping[str, Any], search: Search | None = None, method: str | None = None
) -> Certificate:
    """Reconstruction exactly when d lambda^2 > 1, for a model with lambda left out.

    `family` is {family: potts, q: Q}, or just Q; {family: f81, pi: [A, B]}, with or without a
    degree; or {family: f81, q: 2}, for every prior that a cone can serve.
    """
    given = read_mapping({"family": "potts", "q": family} if isinstance(family, int) else family)
    if given.get("family") == "ising":
        given = {"q": 2, **given, "family": "potts"}
    keys = sorted(set(given) - {"family"})
    suited = SUITED.get((str(given.get("family")), *keys))
    if not suited:
        raise BadInput(
            "a sharp threshold covers every lambda, so its model is family potts with q alone, "
            "or family f81 with pi alone, with pi and degree, or with q = 2 for a range of priors"
        )
    if method not in (None, *suited):
        raise BadInput(f"this sharp threshold needs the method {' or '.join(map(repr, suited))}")
    example = {"degree": 2, **given, "family": "f81" if "pi" in given else "potts", "lambda": 0}
    model, failures = load_broadcast(example), []
    for name in [method] if method else suited:
        try:
            module = import_module(f"{__name__}.{MODULES[name]}")
            return module.prove_family(model, search or Search())
        except Stopped:
            raise
        except NoProof as failure:
            failures.append(str(failure))
    raise NoProof("; ".join(dict.fromkeys(failures)))
