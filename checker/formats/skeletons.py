"""Reads a survey's skeletons and tables, and measures them."""

import re
from functools import cached_property
from itertools import accumulate
from math import factorial
from operator import itemgetter
from typing import Any

from flint import fmpq, fmpz

from ..kernel import require
from ..kernel.model import generated
from ..kernel.skeleton import BITS, ZERO
from ..limits import (
    MAX_COORDINATE_BITS,
    MAX_IMAGES,
    MAX_POINTS,
    MAX_SKELETON_BITS,
    MAX_STATES,
    MAX_TABLE_WORK,
    limit,
)
from ..reader import Node
from .model import order_of, read_permutations
from .values import number

COORDINATE = r"(?:0|1|[1-9]\d{0,99}/[1-9]\d{0,99})"
EXPONENT = r"(?:-|0|[1-9]\d{0,3})"
INDEX = r"(?:0|[1-9]\d{0,6})"
IMAGE = rf"{INDEX}(?:\.{INDEX})?"
TERM = rf"(?:0|[1-9]\d{{0,19}})\*{IMAGE}"
ROW = rf"{INDEX}(?:,{IMAGE})* = {TERM}(?: \+ {TERM}){{0,31}}"
TERMS = re.compile(r"(\d+)\*(\d+)\.?(\d*)").findall


class Points:
    """A skeleton as the file lists it."""

    def __init__(self, name: str, node: Node, generators: list) -> None:
        node.only("ratio", "symmetry", "rows", "data")
        self.name, self.ratio = name, number(node["ratio"]) if "ratio" in node else None
        token = COORDINATE if self.ratio is None else EXPONENT
        rows = [line.split() for line in node.rows(rf"\d{{1,7}}:(?: {token})+", MAX_POINTS)]
        if not rows or any(
            row[0] != f"{i}:" or len(row) != len(rows[0]) for i, row in enumerate(rows)
        ):
            raise node.malformed("a skeleton has points of one size, numbered from 0")
        self.q = len(rows[0]) - 1
        limit(self.q, MAX_STATES, "the number of states")
        self.generators = generators
        if "symmetry" in node:
            self.generators = read_permutations(node["symmetry"], self.q)
        fits = [len(g) for g in self.generators] == [self.q] * len(generators)
        require(fits, f"skeleton {name} does not fit the symmetry")
        # Numbered as the model's group is, though different elements may act alike here.
        both = [
            (*g, *(len(g) + x for x in a)) for g, a in zip(generators, self.generators, strict=True)
        ]
        self.order, q = order_of(both), len(generators[0]) if generators else 0
        self.group = [tuple(x - q for x in g[q:]) for g in generated(both, q + self.q)]
        self.movers: list = [itemgetter(*g) if self.q > 1 else tuple for g in set(self.group)]
        limit(len(rows) * self.order, MAX_IMAGES, "the number of images of a skeleton")
        if self.ratio is None:
            self.points: list[tuple] = [tuple(map(fmpq, row[1:])) for row in rows]
            for common in accumulate({x.q for point in self.points for x in point}, fmpz.lcm):
                if (bits := common.bit_length()) > MAX_COORDINATE_BITS:
                    break
            scaled = all(max(point) == 1 for point in self.points)
        else:
            require(0 < self.ratio < 1, f"the ratio of skeleton {name} is not between 0 and 1")
            self.points = [tuple([ZERO if e == "-" else int(e) for e in row[1:]]) for row in rows]
            self.top = max(map(max, self.points))
            bits = self.top * self.ratio.height_bits()
            scaled = all(0 in point for point in self.points)
        limit(bits, MAX_COORDINATE_BITS, f"the length in bits of a coordinate of skeleton {name}")
        self.bits = bits
        limit(bits * len(rows) * self.q, MAX_SKELETON_BITS, f"the size in bits of skeleton {name}")
        require(scaled, f"skeleton {name} has a point whose largest coordinate is not 1")
        orbits = {self.orbit(point) for point in self.points}
        require(len(orbits) == len(rows), f"skeleton {name} lists one orbit twice")

    def orbit(self, point: tuple) -> tuple:
        if len(self.movers) == factorial(self.q):
            return tuple(sorted(point))
        return min([move(point) for move in self.movers])

    @cached_property
    def supports(self) -> tuple[int, int]:
        """How many patterns of zeros the points have, and how many their images have."""
        zeros = {tuple([e == ZERO for e in point]) for point in self.points}
        return len(zeros), len({move(pattern) for pattern in zeros for move in self.movers})

    @cached_property
    def images(self) -> int:
        """How many different images the points have. Equal coordinates make them fewer."""
        shapes = [tuple(map(point.index, point)) for point in self.points]
        sizes = {shape: len({move(shape) for move in self.movers}) for shape in set(shapes)}
        return sum(map(sizes.__getitem__, shapes))

    def data(self) -> dict[str, Any]:
        return {"ratio": self.ratio, "points": self.points}


class Rows:
    """A table as the file lists it. `source` is None if it splits the columns of a channel."""

    def __init__(self, name: str, node: Node, skeletons: dict, channels: list, order: int) -> None:
        node.only("from", "to", "bits", "rows", "data")
        self.name, self.bits = name, node["bits"].count(0, BITS)
        self.start = node["from"].word(*skeletons, *channels)
        self.source: Any = skeletons.get(self.start)
        self.target: Points = skeletons[node["to"].word(*skeletons)]
        self.sources: list[tuple[int, ...]] = []
        self.terms, self.used = [], False
        for line in node.rows(ROW, MAX_POINTS):
            left, right = line.split(" = ")
            self.terms.append([(int(w), int(j), int(g or 0)) for w, j, g in TERMS(right)])
            if "," not in left:
                self.sources.append((int(left),))
                continue
            first, *others = (index.partition(".") for index in left.split(","))
            self.exists(all(int(g or 0) < order for _, _, g in others))
            images = (int(j) * order + int(g or 0) for j, _, g in others)
            self.sources.append((int(first[0]), *images))
        if len(set(map(len, self.sources))) != 1:
            raise node.malformed("a table has rows, each for the same number of points")
        self.children, points = len(self.sources[0]) - 1, len(self.target.points)
        self.exists(all(j < points and g < order for terms in self.terms for _, j, g in terms))
        self.order, self.work = order, 1000 * (len(self.sources) + points)

    def exists(self, condition: bool) -> None:
        require(condition, f"table {self.name} names a point or an image that does not exist")

    def use(
        self, shape: tuple[int, int], length: int, child: Points | None, count: int = 0
    ) -> None:
        """For a map of this shape, with entries of this length. `count` is for a channel."""
        self.used, (first, *others) = True, zip(*self.sources, strict=True)
        self.exists(max(first) < (len(self.source.points) if self.source else count))
        width, length = count, length + self.bits + self.target.bits
        if self.source and child:
            self.exists(all(max(column) < len(child.points) * self.order for column in others))
            width = self.source.q * child.q**self.children
            length += self.source.bits + child.bits * self.children
        fits = shape == (self.target.q, width) and bool(self.source or not others)
        require(fits, f"table {self.name} does not fit the domains of its map")
        limit(length * width * len(first), MAX_TABLE_WORK, f"the work of table {self.name}")

    def data(self) -> dict[str, Any]:
        ends = {"name": self.name, "from": self.start, "to": self.target.name}
        return {**ends, "bits": self.bits, "sources": self.sources, "terms": self.terms}
