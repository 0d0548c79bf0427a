"""Writes a model and its proof as a certificate, and reads the model back from one."""

from fractions import Fraction
from typing import Any

import numpy as np
from flint import fmpz

from checker.kernel.energy import GOALS
from checker.reader import Node
from verified.core.certificate import Block, Certificate, certify

from .duals import Dual
from .exact import Array, narrow
from .models import Constraints, GraphModel, Ising, Linear, Matching, MinCut

ROWS_AT_ONCE = 50_000


def record(
    model: GraphModel,
    dual: Dual,
    claim: str,
    lower: Fraction | None,
    upper: Fraction | None,
    unique: bool,
) -> Certificate:
    body: dict[str, Any] = {}
    if dual.x is not None:
        body = {"lower": lower, "upper": upper, **({"unique": "true"} if unique else {})}
        body |= {"state": _table(np.flatnonzero(dual.x) + 1), "scale": dual.scale}
    return certify(_stated(model), claim, "duality", {**body, "multipliers": _table(dual.y)})


def _table(*columns: Array) -> dict[str, Any]:
    count, row = len(columns[0]), " ".join(["%s"] * len(columns))
    lines: list[str] = []
    for start in range(0, count, ROWS_AT_ONCE):
        parts = [column[start : start + ROWS_AT_ONCE] for column in columns]
        # Python prints no integer of more than 4,300 digits, and FLINT does.
        cells = [map(fmpz, p.tolist()) if p.dtype == object else p.tolist() for p in parts]
        lines += [row % values for values in zip(*cells, strict=True)]
    return {"rows": count, "data": Block(lines)}


def _stated(model: GraphModel) -> dict[str, Any]:
    tables: dict[str, Any]
    if isinstance(model, Ising):
        edges = _table(model.tails + 1, model.heads + 1, model.couplings)
        family, tables = "random-field", {"fields": _table(model.fields), "edges": edges}
    elif isinstance(model, MinCut):
        family, arcs = "min-cut", _table(model.tails + 1, model.heads + 1, model.capacities)
        ends = {"source": model.source + 1, "sink": model.sink + 1}
        tables = {"nodes": model.nodes, **ends, "arcs": arcs}
    else:
        costs, tables = model.costs * model.sign, {"goal": "minimise"}
        if model.sign < 0:
            tables["goal"] = "maximise"
        if isinstance(model, Matching):
            family, split = "matching", model.shape[0]
            tables["left"] = _relations(model.at_most[:split], model.degrees[:split])
            tables["right"] = _relations(model.at_most[split:], model.degrees[split:])
            tables["pairs"] = _table(model.left + 1, model.right + 1, costs)
        else:
            family, rows = "linear", model.constraints
            tables["costs"] = _table(costs)
            tables["constraints"] = _relations(rows.at_most, rows.totals)
            tables["entries"] = _table(rows.rows + 1, rows.columns + 1, rows.entries)
    return {"family": family, "denominator": model.denominator, **tables}


def _relations(at_most: Array, totals: Array) -> dict[str, Any]:
    return _table(np.where(at_most, "<=", "="), totals)


def recorded(model: Node) -> GraphModel:
    """The model of a certificate that the checker has verified."""

    def whole(key: str) -> int:
        return int(model[key].rational().p)

    def columns(width: int, *keys: str) -> list[Array]:
        words = [word for key in keys for word in model[key]["data"].text().split()]
        cells = [word == "<=" if "=" in word else int(fmpz(word)) for word in words]
        return [narrow(np.array(cells[k::width], dtype=object)) for k in range(width)]

    def links(key: str) -> tuple[Array, Array, Array]:
        first, second, values = columns(3, key)
        return first - 1, second - 1, values

    family, denominator = model["family"].text(), whole("denominator")
    if family == "random-field":
        return Ising(columns(1, "fields")[0], *links("edges"), denominator)
    if family == "min-cut":
        ends = whole("source") - 1, whole("sink") - 1
        return MinCut(whole("nodes"), *ends, *links("arcs"), denominator)
    sign = GOALS[model["goal"].text()]
    if family == "matching":
        (left, right, costs), (loose, degrees) = links("pairs"), columns(2, "left", "right")
        shape = int(model["left"]["rows"].text()), int(model["right"]["rows"].text())
        return Matching(costs * sign, denominator, sign, shape, left, right, degrees, loose > 0)
    loose, totals = columns(2, "constraints")
    constraints = Constraints(*links("entries"), totals, loose > 0)
    return Linear(columns(1, "costs")[0] * sign, denominator, sign, constraints)
