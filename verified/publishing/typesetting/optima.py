"""The theorem of a ground state. Its model is too long to print, so only its size is given."""

from typing import Any

from verified.core.certificate import Certificate

from .notation import between, exact, listing
from .prose import Statement, paragraph

UNIQUE = ", and no other does"  # as the checker words it
# For each family: the problem, the tables whose lengths it quotes, a state, its value and symbol.
PROBLEMS = {
    "random-field": (
        r"the Ising energy $E = -\frac12 \sum J_{ij}\sigma_i\sigma_j - \sum h_i\sigma_i$",
        {"fields": "spin", "edges": "edge"},
        ("state", "energy", "E"),
    ),
    "min-cut": ("the network", {"nodes": "node", "arcs": "arc"}, ("cut", "capacity", "C")),
    "matching": (
        "the matching problem",
        {"left": "row", "right": "column", "pairs": "allowed pair"},
        ("feasible matching", "cost", "C"),
    ),
    "linear": (
        "the linear programme",
        {"costs": "binary variable", "constraints": "constraint"},
        ("solution", "cost", "C"),
    ),
}


def of_optimum(certificate: Certificate) -> Statement:
    stated: Any = certificate.verdict.model
    problem, tables, (state, value, symbol) = PROBLEMS[stated["family"]]
    sizes = []
    for key, thing in tables.items():
        n = int(stated[key]["rows"] if isinstance(stated[key], dict) else stated[key])
        sizes.append(f"{n:,} {thing}{'s' * (n != 1)}")
    opening = f"Consider {problem} that the certificate lists, with {listing(sizes)}."
    least = stated.get("goal") != "maximise"
    if certificate.claim == "infeasible":
        return Statement("Infeasibility", f"{opening} It has no {state}.")
    symbol += r"_{\min}" if least else r"_{\max}"
    best = f"{opening} The {'least' if least else 'greatest'} {value} of a {state}"
    enclosed = f"satisfies\n$${between(certificate.lower, symbol, certificate.upper)}.$$\n"
    if certificate.claim == "enclosure":
        return Statement("Enclosure of the optimum", paragraph(f"{best} {enclosed}"))
    known = f"is ${symbol} = {exact(certificate.lower)}$." if exact(certificate.lower) else enclosed
    alone = UNIQUE if UNIQUE in certificate.theorem else ""
    attained = f"The {state} in the certificate attains it{alone}."
    return Statement("Ground state", paragraph(f"{best} {known}", attained))
