"""The duality rule, on certificates small enough to verify by hand."""

import random
from fractions import Fraction
from itertools import product

import pytest
from editing import edited, fails, verifies
from flint import fmpq

from checker.verdict import check


def table(key, rows, indent=""):
    lines = [f"{key}:", f"  rows: {len(rows)}", "  data: |", *(f"    {row}" for row in rows)]
    return "".join(f"{indent}{line}\n" for line in lines)


def certificate(model, claim, y, x=None, bounds=None, scale=1, unique=False):
    text = "format: 1\nmodel:\n"
    for key, value in {"denominator": 1, **model}.items():
        text += table(key, value, "  ") if isinstance(value, list) else f"  {key}: {value}\n"
    text += f"claim: {claim}\nmethod: duality\n"
    if x is not None:
        text += f"lower: {bounds[0]}\nupper: {bounds[1]}\nscale: {scale}\n" + table("state", x)
    return text + "unique: true\n" * unique + table("multipliers", y) + "...\n"


def optimum(model, y, x, value, **rest):
    return certificate(model, "ground-state", y, x, (value, value), **rest)


def spins(fields, *edges):
    return {"family": "random-field", "fields": fields, "edges": list(edges)}


def linear(costs, constraints, entries, goal="minimise"):
    tables = {"costs": costs, "constraints": constraints, "entries": entries}
    return {"family": "linear", "goal": goal, **tables}


EDGE = spins([1, -1], "1 2 3")
TRIANGLE = spins([0, 0, 0], "1 2 -1", "2 3 -1", "1 3 -1")
PATH = {
    "family": "min-cut",
    "nodes": 3,
    "source": 1,
    "sink": 3,
    "arcs": ["1 2 5", "2 3 2", "3 1 9"],
}
SQUARE = {
    "family": "matching",
    "goal": "minimise",
    "left": ["= 1", "= 1"],
    "right": ["= 1", "= 1"],
    "pairs": ["1 1 1", "1 2 4", "2 1 5", "2 2 2"],
}
CHOICE = linear([2, 6], ["= 2"], ["1 1 2", "1 2 2"])
CROWDED = linear([7, 7], ["= 3"], ["1 1 1", "1 2 1"])
GOOD = optimum(EDGE, [2], [1, 2], "-3/2")
CUT = optimum(PATH, [2, 2, 0, -2, 2], [1, 2], 2)


def test_one_edge():
    theorem = verifies(GOOD)
    assert theorem.lower == theorem.upper == fmpq(-3, 2)
    assert theorem.sentence == (
        "Among the states of the Ising model with 2 spins and 1 edges, the least energy "
        "-(1/2) (sum over the edges of J_ij s_i s_j) - sum h_i s_i is -3/2 (about -1.5). "
        "The given state attains it."
    )
    assert theorem.account == [
        "the state is feasible, and its value is -3/2",
        "1 multipliers lie in their intervals, and bound every value by -3/2",
    ]
    verifies(optimum(EDGE, [2], [], "-3/2"))


@pytest.mark.parametrize(
    "model, y, x, value, scale",
    [
        (spins([3, -2], "1 2 1"), [1], [1], "-9/2", 1),
        (spins([-3, 2], "1 2 1"), [-3], [2], "-9/2", 3),
        (spins([1, 1], "1 2 -1"), [1], [1, 2], "-3/2", 1),
        (spins([-1, -1], "1 2 -1"), [-2], [], "-3/2", 2),
        (spins([2, 1], "1 2 -3"), [3], [1], "-5/2", 1),
        (spins([2, 1], "1 2 0"), [0], [1, 2], "-3", 1),
        ({**spins([3, -2], "1 2 1"), "denominator": 10}, [1], [1], "-9/20", 1),
        (PATH, [5, 4, 0, -6, 5], [1, 2], "2", 2),
        (SQUARE, [-2, -3, 0, 0], [1, 4], "3", 1),
        (SQUARE, [0, 0, -2, -3], [1, 4], "3", 1),
        ({**SQUARE, "goal": "maximise"}, [3, 4, 0, 0], [2, 3], "9", 1),
        (CHOICE, [-4], [1], "2", 2),
        ({**CHOICE, "goal": "maximise"}, [2], [2], "6", 1),
        (linear([-2, -6], ["<= 1"], ["1 1 1", "1 2 1"]), [3], [2], "-6", 1),
        (linear([2], ["<= 1"], ["1 1 1"]), [0], [], "0", 1),
    ],
)
def test_unique_optima(model, y, x, value, scale):
    theorem = verifies(optimum(model, y, x, value, scale=scale, unique=True))
    assert str(theorem.lower) == str(theorem.upper) == value
    assert theorem.sentence.endswith("The given state attains it, and no other does.")
    assert ("greatest" if model.get("goal") == "maximise" else "least") in theorem.sentence


@pytest.mark.parametrize(
    "text, words",
    [
        (
            CUT,
            "from node 1 to node 3 in the network of 3 nodes and 3 arcs, the least capacity is 2.",
        ),
        (
            optimum(SQUARE, [-2, -3, 0, 0], [1, 4], 3),
            "perfect assignments of 2 vertices to 2 along 4 allowed pairs, the least cost is 3.",
        ),
        (
            optimum({**SQUARE, "right": ["<= 1", "= 1"]}, [-2, -3, 0, 0], [1, 4], 3),
            "matchings, with the stated degrees, of 2 vertices",
        ),
        (
            certificate({**SQUARE, "left": ["= 3", "= 1"]}, "infeasible", [-1, 0, 0, 0]),
            "There are no matchings, with the stated degrees, of 2 vertices",
        ),
        (
            certificate(CROWDED, "infeasible", [-1]),
            "There are no solutions in 2 binary variables of the 1 linear constraints.",
        ),
        (
            certificate(TRIANGLE, "enclosure", [0, 0, 0], [1], ("-3/2", "-1/2")),
            "-3/2 (about -1.5) and -1/2 (about -0.5). The multipliers' bound is not tight",
        ),
        (
            certificate({**CHOICE, "goal": "maximise"}, "enclosure", [0], [2], (6, 8)),
            "greatest cost is between 6 and 8.",
        ),
    ],
)
def test_the_theorem_is_in_the_users_terms(text, words):
    assert words in verifies(text).sentence


@pytest.mark.parametrize(
    "text, reason",
    [
        (optimum(EDGE, [4], [1, 2], "-3/2"), "edge 1 2 is outside [-|J|, |J|]"),
        (optimum(EDGE, [-7], [1, 2], "-3/2", scale=2), "edge 1 2 is outside"),
        (optimum(TRIANGLE, [0, 0, 2], [1], "-1/2"), "edge 1 3 is outside"),
        (optimum(PATH, [5, 5, 0, -5, 5], [1], 5), "arc 2 3 is outside [0, capacity]"),
        (optimum(PATH, [2, 2, -1, -2, 2], [1, 2], 2), "arc 3 1 is outside"),
        (optimum({**PATH, "arcs": ["1 3 -1"]}, [0, 0, 0], [1], -1), "arc 1 3 is outside"),
        (optimum(PATH, [0, 0, 0, 0, 0], [], 0), "breaks constraint 1"),
        (optimum(PATH, [0, 0, 0, 0, 0], [1, 2, 3], 0), "breaks constraint 2"),
        (optimum(SQUARE, [0, 0, 0, 0], [1, 3], 6), "breaks constraint 3"),
        (optimum(linear([-1], ["<= 0"], ["1 1 1"]), [0], [1], -1), "breaks constraint 1"),
        (optimum(linear([2], ["<= 1"], ["1 1 1"]), [-2], [1], 2), "constraint 1, an inequality"),
        (certificate(linear([0], ["<= 2"], ["1 1 1"]), "infeasible", [-1]), "is negative"),
        (optimum(EDGE, [], [1, 2], "-3/2"), "needs 1 multipliers, but 0"),
        (optimum(EDGE, [2, 0], [1, 2], "-3/2"), "needs 1 multipliers, but 2"),
        (optimum(PATH, [2, 2, 0, -2], [1, 2], 2), "needs 5 multipliers, but 4"),
        (optimum(EDGE, [2], [1], "-3/2"), "stated upper bound is not -1/2"),
        (optimum(EDGE, [1], [1, 2], "-3/2"), "stated lower bound is not -5/2"),
        (certificate(EDGE, "ground-state", [2], [1], ("-3/2", "-1/2")), "does not attain"),
        (edited(GOOD, "ground-state", "enclosure"), "the bounds meet"),
        (optimum(EDGE, [2], [1, 2], "-3/2", unique=True), "that it is unique"),
        (optimum(CHOICE, [-3], [1], 2, unique=True), "that it is unique"),
        (certificate(CHOICE, "enclosure", [0], [1], (0, 2), unique=True), "that it is unique"),
        (certificate(CROWDED, "infeasible", [1]), "no state is feasible"),
        (certificate(CROWDED, "infeasible", [0]), "no state is feasible"),
        (certificate({**CROWDED, "constraints": ["= 2"]}, "infeasible", [-1]), "no state is"),
        (certificate(linear([], [], []), "infeasible", []), "no state is feasible"),
    ],
)
def test_rejected(text, reason):
    fails(text, "rejected", reason)


@pytest.mark.parametrize(
    "text, reason",
    [
        (certificate(EDGE, "infeasible", [0]), "expected one of: matching, linear"),
        (certificate(CROWDED, "infeasible", [-1], unique=True), "unknown key 'unique'"),
        (edited(GOOD, "scale", "note: proved\nscale"), "unknown key 'note'"),
        (edited(GOOD, "scale", "unique: false\nscale"), "expected one of: true"),
        (edited(GOOD, "  fields", "  goal: maximise\n  fields"), "unknown key 'goal'"),
        (edited(GOOD, "    rows: 2", "    sign: -1\n    rows: 2"), "unknown key 'sign'"),
        (edited(GOOD, "random-field", "potts"), "expected one of: random-field"),
        (edited(GOOD, "scale: 1", "scale: 0"), "at least 1"),
        (edited(GOOD, "scale: 1", "scale: 3/2"), "at least 1"),
        (edited(GOOD, "denominator: 1", "denominator: -1"), "at least 1"),
        (edited(GOOD, "rows: 2", "rows: 3"), "line 7: expected a block of 3 rows"),
        (edited(GOOD, "1 2 3", "1 2 3\n      1 2 -9"), "expected a block of 1 rows"),
        (edited(GOOD, "1 2 3", "1 3 3"), "table edges: an index is above 2"),
        (edited(CUT, "3 1 9", "4 1 9"), "table arcs: an index is above 3"),
        (edited(CUT, "3 1 9", "3 1"), "table arcs: '3 1\\n' is not in the expected form"),
        (optimum(EDGE, [2], [3], "-3/2"), "an index is above 2"),
        (optimum({**SQUARE, "right": ["= 1"]}, [0] * 3, [], 0), "an index is above 1"),
        (optimum({**CHOICE, "entries": ["2 1 1"]}, [0], [], 0), "an index is above 1"),
        (optimum({**CHOICE, "constraints": [">= 1"]}, [0], [], 0), "not in the expected form"),
        (optimum({**CHOICE, "goal": "max"}, [0], [], 0), "expected one of: minimise"),
        (edited(CUT, "sink: 3", "sink: 1"), "two of the nodes"),
        (edited(CUT, "sink: 3", "sink: 4"), "two of the nodes"),
        (edited(CUT, "source: 1", "source: 4"), "two of the nodes"),
        (edited(CUT, "source: 1", "source: 0"), "at least 1"),
    ],
)
def test_malformed(text, reason):
    fails(text, "malformed", reason)


@pytest.mark.parametrize(
    "row", ["0 2 3", "-1 2 3", "1 2 03", "1 2 -0", "1 2 3/1", "1  2 3", "1 2 3 4"]
)
def test_a_row_has_one_spelling(row):
    fails(edited(GOOD, "1 2 3", row), "malformed", f"'{row}\\n' is not in the expected form")


def test_a_table_without_its_last_newline_is_not_skipped():
    text = edited(GOOD, "rows: 1\n    data: |", "rows: 0\n    data: |-")
    fails(edited(text, table("multipliers", [2]), table("multipliers", [])), "malformed", "form")


def test_every_part_of_a_long_table_is_read():
    chain = spins([0, 0], *["1 2 2"] * 4500)
    verifies(optimum(chain, [0] * 4500, [], -4500))
    fails(optimum(chain, [0] * 4499 + [3], [], -4500), "rejected", "is outside")
    chain["edges"][4400] = "1 3 2"
    fails(optimum(chain, [0] * 4500, [], -4500), "malformed", "table edges: an index")


@pytest.mark.parametrize(
    "text, reason",
    [
        (edited(CUT, "nodes: 3", "nodes: 5000001"), "limit of 5000000"),
        (edited(GOOD, "rows: 2", "rows: 50000001"), "limit of 50000000"),
        (edited(GOOD, "1 2 3", "1 2 " + "9" * 100_001), "a number is past the limit of 100000"),
        (optimum({**PATH, "nodes": 999_996}, [], [], 0, scale=10**1000), "limit of 1000"),
        (optimum({**PATH, "nodes": 999_996}, [10**1000], [], 0), "limit of 1000"),
    ],
    ids=range(5),
)
def test_limits(text, reason):
    fails(text, "unchecked", reason)


def test_no_multipliers_give_a_bound_above_the_least_energy():
    pick = random.Random(0).randint
    for _ in range(150):
        fields = [pick(-2, 2) for _ in range(3)]
        edges = [(pick(1, 3), pick(1, 3), pick(-3, 3)) for _ in range(3)]
        least = min(
            -sum(Fraction(J, 2) * s[i - 1] * s[j - 1] for i, j, J in edges)
            - sum(h * spin for h, spin in zip(fields, s, strict=True))
            for s in product((-1, 1), repeat=3)
        )
        y = [pick(-2 * abs(J), 2 * abs(J)) for _, _, J in edges]
        model = spins(fields, *(f"{i} {j} {J}" for i, j, J in edges))
        reason = check(optimum(model, y, [], 999, scale=2).encode()).reason
        assert Fraction(reason.removeprefix("the stated lower bound is not ")) <= least


def test_every_broken_edge_and_cut_arc_counts():
    theorem = verifies(
        certificate({**TRIANGLE, "denominator": 9}, "enclosure", [0] * 3, [], ("-1/6", "1/6"))
    )
    assert "-1/6 (about -0.166667)" in theorem.sentence
    assert theorem.account[0].endswith(" 1/6") and theorem.account[1].endswith(" -1/6")
    double = {**PATH, "nodes": 2, "sink": 2, "arcs": ["1 2 5", "1 2 2"]}
    assert verifies(optimum(double, [5, 2, -7, 7], [1], 7)).upper == 7
    fails(optimum(double, [5, 2, -7, 6], [1], 7), "rejected", "stated lower bound is not 6")


def test_the_rows_of_a_model_shorten_its_numbers():
    text = edited(optimum({**PATH, "denominator": 10**1000}, [], [], 0), "rows: 3", "rows: 999996")
    fails(text, "unchecked", "the length of a number is past the limit of 1000")
