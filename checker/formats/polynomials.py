"""Reads intervals and subdivisions, and bounds the work of following one."""

from math import comb, prod

from flint import fmpq

from ..kernel import require
from ..limits import MAX_CUT_BITS, MAX_CUT_SIZE, MAX_CUT_WORK, MAX_CUTS, limit
from ..reader import Node
from .values import Vector, short

STEP = r"signs|split [0-9] [0-9] [1-9][0-9]{0,5}/[1-9][0-9]{0,5}"

Cuts = list[tuple[int, int, fmpq] | None]


def read_interval(node: Node) -> Vector:
    if len(ends := [short(end.rational()) for end in node]) != 2:
        raise node.malformed("an interval has two ends")
    return ends


def read_cuts(node: Node, what: str, variables: int, groups: list[tuple[range, int]]) -> Cuts:
    """For a polynomial that is homogeneous, of at most the given degree, in each group."""
    cuts: Cuts = []
    lines, depths = node.only("rows", "data").rows(STEP, MAX_CUTS), [0]
    for number, line in enumerate(lines, 1):
        where = f"{what}: step {number}"
        require(bool(depths), f"{where} has no piece left to act on")
        depth = depths.pop()
        if line == "signs":
            cuts.append(None)
            continue
        _, first, second, cut = line.split()
        i, j, t = int(first), int(second), fmpq(cut)
        require(i < j < variables, f"{where} needs two variables in increasing order")
        require(t < 1, f"{where} cuts outside the edge")
        # A cut makes at most degree + 1 terms of each, and numbers lengthen with every cut.
        degree = sum(n for _, n in groups)
        if not any(i in group and j in group for group, _ in groups):
            groups = [(range(variables), degree)]
        size = prod(comb(n + len(group) - 1, n) for group, n in groups) * (degree + 1)
        limit(
            depth + t.height_bits(), MAX_CUT_BITS, f"{where}: the length in bits of the nested cuts"
        )
        limit(size, MAX_CUT_SIZE, f"{where}: the size of a split")
        limit(size * len(lines), MAX_CUT_WORK, f"{where}: the work of the subdivision")
        depths += [depth + t.height_bits()] * 2
        cuts.append((i, j, t))
    require(not depths, f"{what}: the subdivision leaves a gap")
    return cuts
