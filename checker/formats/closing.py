"""Reads a closing rule, and bounds its work."""

from typing import Any

from flint import fmpq

from ..kernel import decimal, require
from ..kernel.model import Model
from ..limits import (
    MAX_EXPONENT,
    MAX_MODEL_WORK,
    MAX_POTTS_BITS,
    MAX_POTTS_DEGREE,
    MAX_POTTS_LAW_BITS,
    MAX_POWER_BITS,
    limit,
)
from ..reader import Node
from .values import bits, number, read_matrix, short


def read_closing(node: Node, model: Model, bound: fmpq) -> tuple[dict[str, Any], str]:
    """The kernel's data, for a survey that reached this bound, and a line for the account."""
    rule, rate = node["rule"].word("potts", "channel"), short(node["C"].rational())
    data, words = (potts if rule == "potts" else channel)(node, model, rate)
    return {"rule": rule, "C": rate, "bound": bound, **data}, f"Contraction: {words}"


def potts(node: Node, model: Model, rate: fmpq) -> tuple[dict[str, Any], str]:
    node.only("rule", "x*", "polynomial", "C")
    (degree, _, _, q), basin = model.levels[0], short(node["x*"].rational())
    require(0 <= basin <= 1, "the survey does not reach x*, or x* is above 1")
    coefficients = [number(entry) for entry in node["polynomial"]]
    limit(len(coefficients), MAX_POTTS_DEGREE + 1, "the number of terms of the polynomial")
    require(model.lam is not None and q >= 3, "Theorem 10 needs Potts with q >= 3")
    lam = short(fmpq(model.lam))
    # The coefficients of the arguments of G, in `theorem_10`.
    sizes = [q * (q - 3 + lam), q**2 * lam, 2 * q**2 * lam / (q - 2)]
    sizes += [q * (3 * q - 6 + 2 * lam) / (q - 2)]
    sizes = [abs(x) * lam**2 * basin / (q - 1) for x in sizes]
    if degree.finite is None:
        largest = short(degree.mean) * max(sum(sizes[:2]), sum(sizes[2:]))
        limit(largest, MAX_EXPONENT, "the argument of an exponential")
    else:
        top = degree.finite.degree()
        limit(top, MAX_POTTS_DEGREE, "the degree, for Theorem 10,")
        length = degree.finite.denom().bit_length()
        limit(length, MAX_POTTS_LAW_BITS, "the length in bits of a degree's chance")
        length = max(x.height_bits() for x in sizes) * top
        limit(length, MAX_POTTS_BITS, "the length in bits of a coefficient of Theorem 10")
    terms = " + ".join(f"({c}) x^{k}" for k, c in enumerate(coefficients) if c) or "0"
    return {"x*": basin, "polynomial": coefficients}, (
        f"with x = chi-square/{q}, Theorem 10 gives x' <= {terms} <= {decimal(rate, True)} x"
        f" on all of [0, {decimal(basin, False)}] (Corollary 11)."
    )


def channel(node: Node, model: Model, rate: fmpq) -> tuple[dict[str, Any], str]:
    node.only("rule", "s^2", "basin", "C", "form", "kappa", "epsilon")
    degree, factors, pi, q = model.levels[0]
    data: dict[str, Any] = {"kappa": fmpq(1), "epsilon": fmpq(0)}
    for key in ("s^2", "basin", *(key for key in data if key in node)):
        data[key] = short(node[key].rational())
    data["form"] = [[p * (a == b) for b in range(q)] for a, p in enumerate(pi)]
    if "form" in node:
        data["form"] = [list(map(short, row)) for row in read_matrix(node["form"], q, q)]
    length = bits(data["form"]) + bits([pi]) + sum(bits(f.matrix) for f in factors)
    limit(q**4 * length, MAX_MODEL_WORK, "the work of the closing rule")
    if degree.finite is not None:
        # The bound on a branch is raised to the degree. An edge's own entries are not in it.
        length = bits([pi]) + sum(bits(f.matrix) for f in factors if not model.edges)
        limit(length * degree.finite.degree(), MAX_POWER_BITS, "the length in bits of a power")
    elif data["basin"] > 0:
        # The kernel's c and its bound on a branch are at most these.
        first, second = sorted(pi)[:2]
        kappa, x, epsilon = abs(data["kappa"]), data["basin"], abs(data["epsilon"])
        c = kappa * (1 / first + 1 / second) + 2
        k, most = max(f.children for f in factors), 1 / first - 1
        sets = (1 + x * most) ** k - 1 - k * x * most
        branch = (1 + epsilon) * (abs(data["s^2"]) * x + kappa * sets)
        branch += kappa * most * sets / (4 * epsilon) if epsilon else 0
        limit(degree.mean * c * branch, 100 * MAX_EXPONENT, "the argument of an exponential")
    what = "the stated form" if "form" in node else "chi-square"
    return data, (
        f"to first order a branch keeps at most {decimal(data['s^2'], True)} of {what}, and a level"
        f" at most {decimal(rate, True)} of it on all of [0, {decimal(data['basin'], False)}]."
    )
