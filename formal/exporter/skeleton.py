"""Skeletons and tables with the symmetry written out, so that every image is a point."""

import re
from collections import Counter, defaultdict
from math import gcd
from operator import mul

from flint import fmpq, fmpq_mat

from checker.reader import Node

from .writing import block, covered, limit, written

GRAINS = 2**60  # Lean's `grains`
MOST_PERMUTATIONS = 720
MOST_IMAGES = 100_000
TERM = re.compile(r"(\d+)\*(\d+)(?:\.(\d+))?")

# A point is held as its direction, in coprime integers. Its largest coordinate stands for 1.
Point = tuple[int, ...]
Group = list[tuple[int, ...]]
Row = list[tuple[int, int]]


def read_group(node: Node, q: int) -> Group:
    generators = [[entry.count(0, q - 1) for entry in listed] for listed in node]
    group = [tuple(range(q))]
    for element in group:
        group += {moved(g, element) for g in generators}.difference(group)
        limit(len(group), MOST_PERMUTATIONS, "permutations")
    return sorted(group)


def moved(g: list[int] | Point, point: Point) -> Point:
    return tuple(point[a] for a in g)


def direction(vector: list[int]) -> Point:
    common = gcd(*vector) or 1
    return tuple([x // common for x in vector])


class Skeleton:
    def __init__(self, listed: list[Point], group: Group, lattice: bool = False) -> None:
        limit(len(listed) * len(group), MOST_IMAGES, "images in a skeleton")
        self.listed, self.group, self.lattice = listed, group, lattice
        self.points = list(dict.fromkeys(moved(g, point) for point in listed for g in group))
        self.position = {point: i for i, point in enumerate(self.points)}

    def table(self, rows: list[Row]) -> str:
        """Lean's `Table` onto this skeleton."""
        points = [[fmpq(x, max(point)) for x in point] for point in self.points]
        return written((points, rows))


def read_skeleton(node: Node, group: Group) -> Skeleton:
    rows = [line.split()[1:] for line in block(covered(node, "ratio", "rows", "data"))]
    if "ratio" in node:
        ratio = node["ratio"].rational()
        vectors = [[0 if e == "-" else ratio ** int(e) for e in row] for row in rows]
    else:
        vectors = [list(map(fmpq, row)) for row in rows]
    whole = fmpq_mat(vectors).numer_denom()[0].tolist()
    return Skeleton([direction(list(map(int, row))) for row in whole], group, "ratio" in node)


def read_rows(node: Node, source: Skeleton, target: Skeleton) -> dict[Point, Row]:
    """A row for each image. Where several permutations give one image, it takes their mean."""
    scale = 2 ** node["bits"].count(0, 60)
    ways: Counter[Point] = Counter()
    totals: dict[Point, Counter[int]] = defaultdict(Counter)
    for line in block(node):
        index, terms = line.split(" = ")
        parts = [
            (int(weight), moved(target.group[int(g or 0)], target.listed[int(j)]))
            for weight, j, g in TERM.findall(terms)
        ]
        for h in source.group:
            image = moved(h, source.listed[int(index)])
            ways[image] += 1
            for weight, part in parts:
                totals[image][target.position[moved(h, part)]] += weight
    return {
        image: [(j, weight * GRAINS // (scale * ways[image])) for j, weight in row.items()]
        for image, row in totals.items()
    }


def product_rows(left: Skeleton, right: Skeleton, onto: Skeleton) -> list[Row]:
    """Each pair goes to the point that is proportional to its product, if there is one."""
    rows: list[Row] = []
    for u in left.points:
        for v in right.points:
            joint = list(map(mul, u, v))
            k = onto.position.get(direction(joint))
            # On a lattice, SPEC.md leaves the corners to the deficit.
            if k is None or (onto.lattice and joint.count(0) == len(joint) - 1):
                rows.append([])
            else:
                rows.append([(k, max(joint) * GRAINS // (max(u) * max(v)))])
    return rows
