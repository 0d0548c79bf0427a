import re
from fractions import Fraction
from itertools import product
from math import prod
from operator import mul

import pytest
from checker.table import Table
from writing import CYCLIC, coordinates, flint, fractions, moved, node, skeleton, table

from checker.explain import explain

TARGET = ["1 1/2 1/5", "1 1 1"]


def vector(words):
    return list(map(Fraction, words.split(", ")))


@pytest.mark.parametrize(
    ("matrix", "pi", "group", "source", "rows"),
    [
        (
            "1/2 1/3 1/6; 1/6 1/2 1/3; 1/3 1/6 1/2",
            "1/3 1/3 1/3",
            CYCLIC,
            ["1 0 0", "1 1/3 1/2"],
            ["1 = 1*0.2 + 2*0 + 3*1", "0 = 1*0.1 + 0*1"],
        ),
        (
            "1/8 1/2 1/8 1/4; 1/2 0 1/4 1/4; 0 0 1/2 1/2",
            "1/2 1/3 1/6",
            [],
            ["1 1", "1/3 1"],
            ["0,1 = 3*0 + 5*1", "1,0 = 1*1", "0,0 = 16*1"],
        ),
    ],
    ids=["a symmetry", "two children and a skew prior"],
)
def test_each_row_is_a_convex_combination_of_probability_vectors(matrix, pi, group, source, rows):
    matrix, (pi,) = fractions(matrix), fractions(pi)
    skeletons = {"s": skeleton(*source, group=group), "t": skeleton(*TARGET, group=group, name="t")}
    found = Table("edge", node(table("s", "t", 4, *rows)), skeletons)
    found.identities(flint(matrix), rows[0].count(",") + 1)
    heading, *lines = explain(found, flint(pi))
    assert heading == "table edge, from s to t:"

    def posterior(w):
        return [p * x / sum(map(mul, pi, w)) for p, x in zip(pi, w, strict=True)]

    for line, row in zip(lines, rows, strict=True):
        name, left, right = re.fullmatch(r"  (.*): \((.*)\) = (.*)", line).groups()
        terms = [re.fullmatch(r"(\S+) \((.*)\)", term).groups() for term in right.split(" + ")]
        weights, parts = [Fraction(w) for w, _ in terms], [vector(part) for _, part in terms]
        assert name == row.split()[0]
        assert sum(weights) == 1 and min(weights) > 0
        assert all(sum(part) == 1 and min(part) >= 0 for part in parts)
        assert vector(left) == [
            sum(map(mul, weights, column)) for column in zip(*parts, strict=True)
        ]
        joint = list(map(prod, product(*(coordinates(source[int(i)]) for i in name.split(",")))))
        image = [sum(map(mul, line, joint)) for line in matrix]
        assert vector(left) == posterior(image)
        stated = re.findall(r"([1-9]\d*)\*(\d)\.?(\d?)", row)
        for (w, j, g), weight, part in zip(stated, weights, parts, strict=False):
            point = moved(CYCLIC[int(g or 0)], coordinates(TARGET[int(j)]))
            assert part == posterior(point)
            assert weight * sum(map(mul, pi, image)) == int(w) * sum(map(mul, pi, point)) / 16
        assert all(max(corner) == 1 for corner in parts[len(stated) :])


def test_a_row_of_chance_zero_is_passed_over():
    skeletons = {"s": skeleton("0 1", "1 0")}
    found = Table("edge", node(table("s", "s", 0, "0 = 0*0", "1 = 1*0")), skeletons)
    found.identities(flint(fractions("1 0; 1 0")), 1)
    assert list(explain(found, flint(["1/2", "1/2"])))[1:] == [
        "  1: (1/2, 1/2) = 1/2 (0, 1) + 1/2 (1, 0)"
    ]
