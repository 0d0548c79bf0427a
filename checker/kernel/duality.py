"""Ground states by weak duality: each term of the energy is at least an affine function of x.

The functions add up to constant + r . x, whose least value on the cube is plain to see.
A multiplier is written as an integer, in units of 1 / scale of the model's own unit.
"""

from collections.abc import Iterator
from itertools import chain, compress, repeat

from flint import fmpq, fmpz

from . import Data, Rejected, Theorem, decimal, require
from .energy import FAMILIES, INTEGER, Energy, rows


def edges(model: Energy, x: list[bool], y: Iterator, scale: fmpz, r: list) -> tuple[fmpq, fmpq]:
    """The energy of the edges at x, and the constant of their bound. Adds its slope to r.

    An edge's term is |J| |t| - |J|/2, where t is x_i - x_j if J >= 0 and x_i + x_j - 1 if not.
    """
    total = broken = constant = fmpz(0)
    for (i, j, coupling), (y_k,) in zip(model.edges, y, strict=False):
        size = abs(coupling)
        if abs(y_k) > size * scale:
            raise Rejected(f"the multiplier of the edge {i + 1} {j + 1} is outside [-|J|, |J|]")
        r[i] += y_k
        if ferromagnetic := coupling == size:
            r[j] -= y_k
        else:
            r[j] += y_k
            constant -= y_k
        total += size
        if (x[i] == x[j]) != ferromagnetic:
            broken += size
    return broken - fmpq(total, 2), constant - fmpq(total * scale, 2)


def arcs(model: Energy, x: list[bool], y: Iterator, scale: fmpz, r: list) -> fmpz:
    """The capacity that x cuts. Adds to r the slope of y (x_i - x_j) <= w max(0, x_i - x_j)."""
    cut = fmpz(0)
    for (i, j, capacity), (y_k,) in zip(model.arcs, y, strict=False):
        if not 0 <= y_k <= capacity * scale:
            raise Rejected(f"the multiplier of the arc {i + 1} {j + 1} is outside [0, capacity]")
        r[i] += y_k
        r[j] -= y_k
        if x[i] and not x[j]:
            cut += capacity
    return cut


def constraints(model: Energy, x: list[bool], y: Iterator, r: list) -> tuple[list[int], fmpz]:
    """The constraints that x breaks, and the constant of y (A x - b), which is <= 0 if none."""
    ours = [next(y)[0] for _ in model.constraints]
    totals, broken, constant = [fmpz(0)] * len(ours), [], fmpz(0)
    for k, i, a in model.entries:
        r[i] += a * ours[k]
        if x[i]:
            totals[k] += a
    for k, (relation, b) in enumerate(model.constraints):
        if relation == "<=" and ours[k] < 0:
            raise Rejected(f"the multiplier of constraint {k + 1}, an inequality, is negative")
        if totals[k] > b or (relation == "=" and totals[k] < b):
            broken.append(k + 1)
        constant -= b * ours[k]
    return broken, constant


def least(r: list[fmpz]) -> fmpz:
    """The least value of r . x on the cube."""
    return sum((slope for slope in r if slope < 0), fmpz(0))


def worded(value: fmpq) -> str:
    return str(value) if value.q == 1 else f"{value} (about {decimal(value, up=False)})"


def conclude(data: Data) -> Theorem:
    model = FAMILIES[data["model"]["family"]](data["model"])
    # A multiplier of 0 is always sound. With no end of them, no loop above can stop short.
    y, x = chain(rows(data, "multipliers", INTEGER), repeat((0,))), [False] * len(model.costs)
    if data["state"] is None:
        _, constant = constraints(model, x, y, r := [fmpz(0)] * len(x))
        require(constant + least(r) > 0, "the multipliers do not show that no state is feasible")
        return Theorem("infeasible", f"There are no {model.states}.", {})
    scale, denominator = fmpz(data["scale"]), fmpz(data["model"]["denominator"])
    require(scale > 0 and denominator > 0, "the scale and the denominator must be positive")
    for (i,) in rows(data, "state", len(x)):
        x[i] = True
    energy, bound = edges(model, x, y, scale, r := [cost * scale for cost in model.costs])
    energy += arcs(model, x, y, scale, r) + sum(compress(model.costs, x))
    broken, constant = constraints(model, x, y, r)
    require(not broken, f"the state breaks constraint {min(broken, default=0)}")
    ends = [(bound + constant + least(r)) / scale, energy]
    lower, upper = sorted((model.constant + end) * model.sign / denominator for end in ends)
    facts, tight = {"lower": lower, "upper": upper}, lower == upper
    require(not data["unique"] or tight and all(r), "the multipliers do not show that it is unique")
    extreme = "least" if model.sign > 0 else "greatest"
    words = f"Among the {model.states}, the {extreme} {model.quantity} is"
    if tight:
        attained = "The given state attains it" + ", and no other does" * bool(data["unique"])
        return Theorem("ground-state", f"{words} {worded(upper)}. {attained}.", facts)
    words += f" between {worded(lower)} and {worded(upper)}. The multipliers' bound is not tight"
    return Theorem("enclosure", f"{words} at the given state, which is not proved optimal.", facts)
