"""DIMACS maximum-flow (`p max`) and assignment (`p asn`) files."""

import io
from dataclasses import replace
from math import inf

import numpy as np

from checker.limits import MAX_GROUND_ROWS, MAX_NODES
from verified.core.errors import BadInput
from verified.ground.building import assignment, min_cut
from verified.ground.exact import Array, numbers
from verified.ground.models import Matching, MinCut

from .options import Options

PROBLEM = "'p max NODES ARCS' or 'p asn NODES ARCS'"


def read(text: str, options: Options) -> MinCut | Matching:
    kind, nodes, stated, header = "", 0, 0, 0
    marked: list[tuple[int, int, str]] = []
    ends, values, lines = [], [], []
    line = 1
    for line, content in enumerate(io.StringIO(text), 1):
        words = content.split()
        letter = words[0].lower() if words else "c"
        if letter == "a" and kind:
            if len(words) != 4:
                value = "CAPACITY" if kind == "max" else "COST"
                raise BadInput(f"line {line}: expected 'a FROM TO {value}'")
            ends.append(_whole(words[1], 1, nodes, "a node", line))
            ends.append(_whole(words[2], 1, nodes, "a node", line))
            values.append(words[3])
            lines.append(line)
        elif letter == "n" and kind:
            role = " ".join(words[2:]).lower()
            if len(words) < 2 or role not in (("s", "t") if kind == "max" else ("",)):
                form = "'n NODE s' or 'n NODE t'" if kind == "max" else "'n NODE'"
                raise BadInput(f"line {line}: expected {form}")
            marked.append((line, _whole(words[1], 1, nodes, "a node", line), role))
        elif letter == "p" and not kind:
            if len(words) != 4 or words[1].lower() not in ("max", "asn"):
                raise BadInput(f"line {line}: expected {PROBLEM}")
            kind, header = words[1].lower(), line
            nodes = _whole(words[2], 0, MAX_NODES, "the number of nodes", line)
            stated = _whole(words[3], 0, MAX_GROUND_ROWS, "the number of arcs", line)
        elif not letter.startswith("c"):
            expected = "a line that starts with c, n or a" if kind else f"first {PROBLEM}"
            raise BadInput(f"line {line}: expected {expected}, not {content.strip()[:40]!r}")
    if not kind:
        raise BadInput(f"line {line}: the file ends without {PROBLEM}")
    if len(lines) != stated:
        raise BadInput(f"line {header}: it states {stated} arcs, but the file has {len(lines)}")
    arcs = np.array(ends, np.int64).reshape(-1, 2) - 1
    infinity = -inf if options.maximise else inf
    exact = numbers(values, lambda index: f"line {lines[index]}", infinity)
    if kind == "asn":
        return _assignment(nodes, marked, arcs, exact, lines, options)
    options.refuse_for("a minimum cut")
    if (exact < 0).any():
        raise BadInput(f"line {lines[np.argmax(exact < 0)]}: the capacity is negative")
    source, sink = (_terminal(marked, *role, header) for role in (("s", "source"), ("t", "sink")))
    if source == sink:
        raise BadInput(f"line {marked[-1][0]}: the source and the sink are the same node")
    options.note_unbounded(exact)
    return min_cut(exact, source - 1, sink - 1, arcs, nodes)


def _whole(word: str, least: int, most: int, what: str, line: int) -> int:
    if word.isdecimal() and len(word) < 20 and least <= (value := int(word)) <= most:
        return value
    raise BadInput(f"line {line}: {what} must be from {least} to {most}, not {word[:40]!r}")


def _terminal(marked: list[tuple[int, int, str]], letter: str, name: str, header: int) -> int:
    found = [(line, node) for line, node, role in marked if role == letter]
    if not found:
        raise BadInput(f"line {header}: no line 'n NODE {letter}' follows to name the {name}")
    if len(found) > 1:
        raise BadInput(f"line {found[1][0]}: a second {name}")
    return found[0][1]


def _assignment(
    nodes: int, marked: list, arcs: Array, costs: Array, lines: list[int], options: Options
) -> Matching:
    """The listed nodes are the left side, and all the others the right."""
    left = np.zeros(nodes, bool)
    for line, node, _ in marked:
        if left[node - 1]:
            raise BadInput(f"line {line}: node {node} is listed twice")
        left[node - 1] = True
    if (wrong := ~left[arcs[:, 0]] | left[arcs[:, 1]]).any():
        raise BadInput(
            f"line {lines[np.argmax(wrong)]}: an arc must go from a node that has an 'n' line "
            "to one that has none"
        )
    position = np.where(left, np.cumsum(left), np.cumsum(~left)) - 1
    shape, match = (len(marked), nodes - len(marked)), options.match or "perfect"
    model = assignment(costs, options.maximise, match, pairs=position[arcs], shape=shape)
    return replace(model, names=(np.flatnonzero(left) + 1, np.flatnonzero(~left) + 1))
