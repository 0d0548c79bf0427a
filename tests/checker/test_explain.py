import re
from fractions import Fraction
from itertools import product
from math import prod
from operator import mul

import pytest
from flint import fmpq_mat
from writing import (
    CYCLIC,
    coordinates,
    flint,
    fractions,
    moved,
    node,
    points,
    table,
)

from checker.explain import explain
from checker.formats.skeletons import Points, Rows

TARGET = ["1 1/2 1/5", "1 1 1"]


def explained(matrix, pi, group, source, target, bits, rows):
    ends = {"s": source, "t": target}
    ends = {name: Points(name, node(points(*listed)), group) for name, listed in ends.items()}
    found = Rows("edge", node(table("s", "t", bits, *rows)), ends, [], len(group) or 1)
    return list(explain(found, fmpq_mat(flint(matrix)), ends["s"], flint(pi)))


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
    heading, *lines = explained(matrix, pi, group, source, TARGET, 4, rows)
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
    corners, rows = ["0 1", "1 0"], ["0 = 0*0", "1 = 1*0"]
    lines = explained(fractions("1 0; 1 0"), ["1/2", "1/2"], [], corners, corners, 0, rows)
    assert lines[1:] == ["  1: (1/2, 1/2) = 1/2 (0, 1) + 1/2 (1, 0)"]
