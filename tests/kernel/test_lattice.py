"""Both products, against multiplying every image of every atom."""

import random
from collections import Counter
from fractions import Fraction
from itertools import product as tuples

import oracle
import pytest
from flint import fmpz
from plain import (
    skeleton,
)
from writing import (
    CYCLIC,
    S3,
    UNIT,
    coordinates,
    moved,
    orbit,
)

from checker.kernel.lattice import lattice_product
from checker.kernel.pairs import listed_product

GROUPS = {
    "two states": [(0, 1), (1, 0)],
    "three, no symmetry": [(0, 1, 2)],
    "cyclic": CYCLIC,
    "all of three": S3,
    "four, no symmetry": [(0, 1, 2, 3)],
    "four, in pairs": [(0, 1, 2, 3), (1, 0, 3, 2)],
    "four, cyclic": [(0, 1, 2, 3), (1, 2, 3, 0), (2, 3, 0, 1), (3, 0, 1, 2)],
}


def orbits(exponents, group, ratio):
    """One row for each orbit, with the largest coordinate in varying places."""
    rows = [" ".join(row) for row in tuples(exponents, repeat=len(group[0])) if "0" in row]
    random.Random(0).shuffle(rows)
    return list({orbit(coordinates(row, ratio), group): row for row in rows}.values())


def multiplied(surveys, onto, group, ratio):
    """The weight of each point of `onto`, by multiplying every image of every atom."""
    atoms = [(1,) * len(group[0])]
    for rows, weights in surveys:
        images = [
            [x * int(c) / (UNIT * len(group)) for x in moved(g, coordinates(row, ratio))]
            for row, c in zip(rows, weights, strict=True)
            for g in group
        ]
        joined = Counter()
        for w in filter(any, oracle.both(atoms, images)):
            joined[tuple(x / max(w) for x in w)] += max(w)
        atoms = [[x * c for x in point] for point, c in joined.items()]
    totals = Counter()
    for w in atoms:
        totals[orbit(w, group)] += max(w) * UNIT
    return [totals[orbit(coordinates(row, ratio), group)] for row in onto]


@pytest.mark.parametrize("lattice", [True, False], ids=["lattice", "listed"])
@pytest.mark.parametrize("pattern", ["", "a", "aa", "ab", "aA", "aab"])
@pytest.mark.parametrize("name", GROUPS)
def test_the_product_is_that_of_brute_force_rounded_down(name, pattern, lattice):
    """In the pattern, a and b are two skeletons, and A is the first with other weights."""
    group, ratio, pick = GROUPS[name], Fraction(3, 5), random.Random(pattern + name)
    q = len(group[0])

    def made(rows):
        if lattice:
            return skeleton(*rows, group=group, ratio=ratio)
        return skeleton(*(" ".join(map(str, coordinates(r, ratio))) for r in rows), group=group)

    rows = {
        "a": pick.sample(orbits("-012", group, ratio), 3),
        "b": pick.sample(orbits("-01", group, ratio), 3),
    }
    skeletons = {key: made(rows[key]) for key in rows}
    weights = {key: [fmpz(pick.randrange(UNIT)) for _ in range(3)] for key in "abA"}
    weights["A"][1] = fmpz(0)
    onto = orbits("-0123" if q < 4 else "-012", group, ratio) + ["9" + " 0" * (q - 1)]
    ends = tuple(skeletons[key.lower()] for key in pattern), made(onto)
    surveys = [weights[key] for key in pattern]
    found = lattice_product(*ends)(surveys) if lattice else listed_product(*ends, surveys)
    truth = multiplied([(rows[k.lower()], weights[k]) for k in pattern], onto, group, ratio)
    assert any(truth)
    for row, c, true in zip(onto, map(int, found), truth, strict=True):
        if not lattice:
            assert c == true // 1
        elif row.count("-") == q - 1:
            assert c == 0  # corners are left to the deficit
        else:
            assert max(0, true - 2000) <= c <= true


def test_a_product_that_needs_no_rounding_is_exact():
    """(1, 1/2) and (1/2, 1) at 1/2 each give (1, 1/4)/4, its mirror, and (1, 1)/4."""
    keys = {"group": GROUPS["two states"], "ratio": "1/2"}
    branch, onto = skeleton("0 1", **keys), skeleton("2 0", "0 1", "0 0", **keys)
    rule = lattice_product((branch, branch), onto)
    assert rule([[fmpz(UNIT)]] * 2) == [UNIT // 2, 0, UNIT // 4]
    assert rule([[fmpz(UNIT // 2)]] * 2) == [UNIT // 8, 0, UNIT // 16]


def test_a_power_of_the_ratio_is_rounded_down():
    """(1, 1/3, 1/3) times (0, 1, 1) is a third of the second, and nothing else is rounded."""
    first, second = (skeleton(row, ratio="1/3") for row in ("0 1 1", "- 0 0"))
    assert lattice_product((first, second), second)([[fmpz(UNIT)]] * 2) == [UNIT // 3]
