"""Reads a model on a finite graph, which is too long for a sentence, and writes down its energy."""

import re
from collections.abc import Iterable, Iterator
from operator import index
from typing import NamedTuple

from flint import fmpz

from . import Data, Rejected, require

# A column holds one of these, or an index from 1 to a given count.
INTEGER, RELATION, INDEX = "(?:-?[1-9][0-9]*|0)", "<?=", "[1-9][0-9]{0,8}"
GOALS = {"minimise": 1, "maximise": -1}


class Unreadable(Rejected):
    """A table is not in the form that its family gives it."""

    status = "malformed"


class Energy(NamedTuple):
    """constant + costs . x + a term for each edge and arc, on the x that meet the constraints.

    Variables and constraints are numbered from 0. The iterables can be read only once.
    """

    states: str  # what is optimised over, in the user's terms
    costs: list[fmpz]
    quantity: str = "cost"
    constant: fmpz = fmpz(0)
    edges: Iterable[tuple[int, int, fmpz]] = ()  # i, j, J: the term -J (2 x_i - 1)(2 x_j - 1) / 2
    arcs: Iterable[tuple[int, int, fmpz]] = ()  # i, j, w: the term w max(0, x_i - x_j)
    constraints: tuple[tuple[str, fmpz], ...] = ()  # the relation of A_k x to b_k, and b_k
    entries: Iterable[tuple[int, int, fmpz]] = ()  # k, i, a: add a to A_ki
    sign: int = 1  # -1 if the user's quantity is minus the energy


def rows(data: Data, key: str, *kinds: str | int) -> Iterator[Data]:
    """The rows of a table's text. They are read 2,000 at a time, since there may be millions."""
    text, row = data[key], " ".join(INDEX if isinstance(kind, int) else kind for kind in kinds)
    pattern, start, width = re.compile(f"(?:{row}\n){{1,2000}}"), 0, len(kinds)

    def column(words: list[str], kind: str | int) -> list:
        if not isinstance(kind, int):
            return list(map(fmpz, words)) if kind == INTEGER else words
        if max(indices := [int(word) - 1 for word in words]) >= kind:
            raise Unreadable(f"table {key}: an index is above {kind}")
        return indices

    while start < len(text):
        if not (part := pattern.match(text, start)):
            raise Unreadable(f"table {key}: {text[start:][:20]!r} is not in the expected form")
        words, start = part[0].split(), part.end()
        yield from zip(*(column(words[k::width], x) for k, x in enumerate(kinds)), strict=True)


def spins(data: Data) -> Energy:
    """x_i = 1 means that spin i is +1, so the field adds h_i (1 - 2 x_i)."""
    fields, count = [h for (h,) in rows(data, "fields", INTEGER)], data["edges"].count("\n")
    states = f"states of the Ising model with {len(fields)} spins and {count} edges"
    quantity = "energy -(1/2) (sum over the edges of J_ij s_i s_j) - sum h_i s_i"
    edges = rows(data, "edges", len(fields), len(fields), INTEGER)
    return Energy(states, [h * -2 for h in fields], quantity, sum(fields, fmpz(0)), edges)


def cuts(data: Data) -> Energy:
    """x_i = 1 means that node i is on the source's side."""
    n, source, sink = (index(data[key]) for key in ("nodes", "source", "sink"))
    require(0 < source <= n and 0 < sink <= n, "the source and the sink must be nodes")
    count, arcs = data["arcs"].count("\n"), rows(data, "arcs", n, n, INTEGER)
    states = f"cuts from node {source} to node {sink} in the network of {n} nodes and {count} arcs"
    sides, ends = (("=", fmpz(1)), ("=", fmpz(0))), [(0, source - 1, 1), (1, sink - 1, 1)]
    return Energy(states, [fmpz(0)] * n, "capacity", arcs=arcs, constraints=sides, entries=ends)


def matchings(data: Data) -> Energy:
    """x_i = 1 means that pair i is chosen. Each vertex constrains how many of its pairs are."""
    left, right = (tuple(rows(data, side, RELATION, INTEGER)) for side in ("left", "right"))
    pairs, sign = list(rows(data, "pairs", len(left), len(right), INTEGER)), GOALS[data["goal"]]
    perfect, one = all(row == ("=", 1) for row in left + right), fmpz(1)
    kind = "perfect assignments" if perfect else "matchings, with the stated degrees,"
    states = f"{kind} of {len(left)} vertices to {len(right)} along {len(pairs)} allowed pairs"
    entries = ((k, i, one) for i, (u, v, _) in enumerate(pairs) for k in (u, len(left) + v))
    costs = [cost * sign for _, _, cost in pairs]
    return Energy(states, costs, constraints=left + right, entries=entries, sign=sign)


def linear(data: Data) -> Energy:
    sign, totals = GOALS[data["goal"]], tuple(rows(data, "constraints", RELATION, INTEGER))
    costs = [cost * sign for (cost,) in rows(data, "costs", INTEGER)]
    states = f"solutions in {len(costs)} binary variables of the {len(totals)} linear constraints"
    entries = rows(data, "entries", len(totals), len(costs), INTEGER)
    return Energy(states, costs, constraints=totals, entries=entries, sign=sign)


FAMILIES = {"random-field": spins, "min-cut": cuts, "matching": matchings, "linear": linear}
