from fractions import Fraction

import oracle
import pytest
from checker.field import Field
from checker.model import read_model
from checker.survey import Program, level_at
from editing import edited, fixture
from writing import CYCLIC, S3, exact, fractions, lossless, moved, node, points, table

from checker import survey as module
from checker.errors import Malformed, Rejected, Unchecked
from checker.reader import read

HALF = Fraction(1, 2)
POTTS = fixture("survey-potts.yaml")
TWO = "two: {product: [branch, branch], onto: root}"
FOUR = fractions("1/2 1/4 1/8 1/8; 1/5 2/5 1/5 1/5; 1/7 1/7 4/7 1/7; 1/9 2/9 1/9 5/9")
ZEROS = fractions("0 1/2 1/2; 1/3 0 2/3; 0 1/4 3/4")
DRIFT = fractions("1/2 1/3 1/6; 1/6 1/2 1/3; 1/3 1/6 1/2")


def measures(atoms, pi, group):
    atoms = [[x / len(group) for x in moved(g, w)] for w in atoms for g in group] or atoms
    assert [sum(column) for column in zip(*atoms, strict=True)] == [1] * len(pi)
    return [measure(atoms, pi) for measure in oracle.MEASURES.values()]


def agrees(program, atoms):
    pi = exact(program.phases[-1].level.pi)
    found, truth = measures(exact(program.run()), pi, program.group), measures(atoms, pi, [])
    for bound, true in zip(found, truth, strict=True):
        assert true <= bound < true + Fraction(1, 2**45)


@pytest.mark.parametrize(
    ("channels", "law", "depth", "group"),
    [
        ([(1, FOUR)], {2: 1}, 1, []),
        ([(1, FOUR)], {1: 1}, 3, []),
        ([(1, ZEROS)], {2: 1}, 2, []),
        ([(1, DRIFT)], {2: 1}, 2, CYCLIC),
        ([(1, oracle.potts(3, -HALF))], {0: HALF / 2, 1: HALF / 2, 3: HALF}, 1, S3),
        ([(HALF / 2, DRIFT), (3 * HALF / 2, oracle.potts(3, HALF))], {2: 1}, 1, CYCLIC),
    ],
    ids=["four states", "a path", "zeros", "cyclic", "random degree", "random channel"],
)
def test_a_survey_that_lists_every_atom_gives_the_truth(channels, law, depth, group):
    listed = [{"probability": p, "matrix": matrix} for p, matrix in channels]
    model = read_model(node({"family": "random-channel", "channels": listed, "degree": law}))
    survey = lossless([([(p, 1, matrix) for p, matrix in channels], law)] * depth, group)
    agrees(Program(node(survey), model.levels(depth)), oracle.experiment(channels, law, depth))


def test_a_factor_with_two_children_gives_the_truth():
    """For brute force, the factor is a hidden vertex that holds the states of both children."""
    potential, channel = [[0, 1, 2, 4], [3, 1, 1, 0], [1, 0, 1, 1]], fractions("2/3 1/3; 1/4 3/4")
    levels = [
        {"degree": 2, "factors": [{"probability": 1, "children": 2, "potential": potential}]},
        {"degree": 1, "factors": [{"probability": 1, "children": 1, "potential": channel}]},
    ]
    joint = [[Fraction(x, sum(row)) for x in row] for row in potential]
    survey = lossless([([(1, 1, channel)], {1: 1}), ([(1, 2, joint)], {2: 1})], [])
    program = Program(node(survey), Field(node({"levels": levels})).levels(2))
    child = [(channel, oracle.LEAF)]
    first, second = [[1, 0], [1, 0], [0, 1], [0, 1]], [[1, 0], [0, 1], [1, 0], [0, 1]]
    agrees(program, oracle.partition_vectors([(joint, [(first, child), (second, child)])] * 2, 3))


def program(*edits, levels=99):
    text = POTTS
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        text = edited(text, old, new)
    document = read(text.encode())
    return Program(document, read_model(document["model"]).levels(levels))


def steps(*lines):
    return TWO, "\n      ".join(lines)


def chi_square(found):
    return measures(exact(found.run()), [Fraction(1, 3)] * 3, S3)[0]


def test_on_a_lattice_the_first_level_is_exact_and_the_second_is_a_bound():
    first = program("repeat: 2", "repeat: 1", "bound: 11/100", "bound: 1")
    agrees(first, oracle.experiment([(1, oracle.potts(3, HALF / 2))], {2: 1}, 1))
    atoms = oracle.experiment([(1, oracle.potts(3, HALF / 2))], {2: 1}, 2)
    assert measures(atoms, [Fraction(1, 3)] * 3, [])[0] < chi_square(program()) < Fraction(11, 100)


def test_the_account():
    assert program().account() == [
        "Identities: 5 convex combinations on 7 base points hold.",
        "Mass: at each of 2 levels the deficit is at most 0.000001;"
        " at the last, chi-square <= 0.11.",
    ]


def phase(repeat, deficit, bound):
    level = f"edges: [edge], steps: {{{TWO}}}"
    return f"\n  - {{repeat: {repeat}, {level}, deficit: {deficit}, bound: {bound}}}"


def test_phases_follow_one_another():
    found = program("\nskeletons", phase(1, "1/3", 1) + phase(2, "1/9", "1/7") + "\nskeletons")
    assert chi_square(found) == chi_square(program("repeat: 2", "repeat: 5"))
    assert found.account()[1] == (
        "Mass: at each of 5 levels the deficit is at most 0.333334;"
        " at the last, chi-square <= 0.142858."
    )
    for last, reason in ((phase(2, 0, 1), "4 the deficit"), (phase(2, 1, 0), "5 chi-square")):
        with pytest.raises(Rejected, match=f"^at depth {reason}, .* is more than stated$"):
            program("\nskeletons", phase(1, 1, 1) + last + "\nskeletons").run()


def lossy(deficit, bound):
    survey = {
        "symmetry": [],
        "skeletons": {"s": points("1 0", "0 1", "1 1")},
        "tables": {"t": table("s", "s", 2, "0 = 2*0 + 1*2", "1 = 2*1")},
        "phases": [{"repeat": 1, "edges": ["t"], "steps": {}, "deficit": deficit, "bound": bound}],
    }
    model = read_model(node({"family": "potts", "q": 2, "lambda": HALF, "degree": 1}))
    return Program(node(survey), model.levels(1)).run()


def test_the_deficit_and_the_bound_are_compared_exactly():
    """One of the two erasures, of 1/4 each, is dropped. So the root is seen with chance 3/4."""
    tiny = Fraction(1, 2**300)
    assert exact(lossy("1/4", "3/4")) == fractions("1/2 0; 0 1/2; 1/4 1/4; 1/4 0; 0 1/4")
    with pytest.raises(Rejected, match="^at depth 1 the deficit, 0.25, is more than stated$"):
        lossy(HALF / 2 - tiny, "3/4")
    with pytest.raises(Rejected, match="^at depth 1 chi-square, 0.75, is more than stated$"):
        lossy("1/4", 3 * HALF / 2 - tiny)


def test_the_bound_is_rounded_up():
    reached = chi_square(program())
    with pytest.raises(Rejected, match="chi-square, 0.1069825, is more than stated"):
        program("bound: 11/100", f"bound: {reached - Fraction(1, 2**999)}").run()


def test_a_skeleton_with_no_corners_loses_everything():
    edits = "0: 0 - -", "0: 0 9 9", "0 = 4*1", "0 = 0*1", "1/1000000", "1", "11/100", "3"
    assert chi_square(program(*edits)) == 2


def with_table(name, source, target, *rows):
    data = "".join(f"      {row}\n" for row in rows)
    head = f"  {name}:\n    from: {source}\n    to: {target}\n    bits: 0\n    rows: {len(rows)}"
    return "\n...", f"\n{head}\n    data: |\n{data}..."


LIFT = with_table("lift", "branch", "root", "0 = 1*1", "1 = 1*2")
SPLIT = steps("one: {split: branch, table: lift}", "two: {product: [one, branch], onto: root}")


def test_a_split_changes_the_skeleton_and_keeps_the_law():
    assert abs(chi_square(program(*LIFT, *SPLIT)) - chi_square(program())) < Fraction(1, 2**45)


def test_a_degree_that_is_left_out_falls_to_the_deficit():
    edits = "degree: 2", "degree: {2: 2/3, 7: 1/3}", *steps(TWO, "all: {mix: {two: 2/3}}")
    with pytest.raises(Rejected, match="at depth 1 the deficit, 0.333334,"):
        program(*edits).run()


def test_a_poisson_chance_is_not_exceeded():
    """The chance of 2 children is 2/e^2."""
    poisson = "degree: 2", "degree: {poisson: 2}"
    assert program(*poisson, *steps(TWO, "all: {mix: {two: 27067/100000}}")).depth == 2
    with pytest.raises(Rejected, match="more than its probability"):
        program(*poisson, *steps(TWO, "all: {mix: {two: 27068/100000}}"))


PHASES = POTTS[POTTS.index("phases:") : POTTS.index("skeletons:")]
FLAT = "skeletons:", "skeletons:\n  flat:\n    rows: 1\n    data: |\n      0: 1 1"


@pytest.mark.parametrize(
    ("edits", "reason"),
    [
        (("degree: 2", "degree: 3"), "the steps give some degree more than its probability"),
        (("degree: 2", "degree: 1"), "more than its probability"),
        (("degree: 2", "degree: {0: 1/99, 2: 98/99}"), "more than its probability"),
        (steps("two: {product: [], onto: root}"), "more than its probability"),
        (("[edge]", "[]"), "each channel needs one edge table"),
        (("[edge]", "[edge, edge]"), "each channel needs one edge table"),
        (steps("branch: {mix: {branch: 1}}", TWO), "a step may not be named branch"),
        (steps("below: {mix: {branch: 1}}", TWO), "a step may not be named below"),
        (steps(TWO, "all: {mix: {}}"), "a mixture needs surveys, all on one skeleton"),
        (steps(TWO, "all: {mix: {two: 1/2, branch: 1/2}}"), "all on one skeleton"),
        (steps("a: {mix: {branch: 0}}", TWO), "a mixture needs positive shares and mass at most 1"),
        (steps("a: {mix: {branch: -1}}", TWO), "positive shares"),
        (steps("a: {mix: {branch: 101/100}}", TWO), "mass at most 1"),
        ((*steps("one: {mix: {branch: 1}}"), "degree: 2", "degree: 1"), "must end as it began"),
        ((PHASES, "phases: []\n"), "there are no phases"),
        (("repeat: 2", "repeat: 100"), "a phase runs past the levels that it is for"),
        (("repeat: 2", "repeat: 99", "\nskel", phase(1, 1, 1) + "\nskel"), "run past the root"),
        (LIFT, "table lift is never used"),
        ((*LIFT, *steps(TWO, "s: {split: two, table: lift}")), "two is not where its table starts"),
        ((*LIFT, *SPLIT, "1 = 1*2", "1 = 1*1"), "table lift, row 1: the weights overdraw"),
        (steps(TWO, "s: {split: two, table: edge}"), "table edge is used for two different maps"),
        (
            (*LIFT, "\nskel", phase(1, 1, 1).replace("edge]", "lift]") + "\nskel"),
            "table lift does not lead from the root's skeleton to the branch's",
        ),
        (
            (*FLAT, "[[0, 2, 1], [1, 0, 2]]", "[]", "1.2", "0", "4*0 + 2*1 + 2", "0")
            + steps("a: {product: [], onto: flat}", TWO),
            "step a leaves the domain",
        ),
    ],
)
def test_a_step_that_does_not_hold(edits, reason):
    with pytest.raises(Rejected, match=reason):
        program(*edits)


def test_every_channel_leads_to_one_skeleton():
    survey = lossless([([(HALF, 1, DRIFT)] * 2, {1: 1})], [])
    survey["tables"]["edge1-1"]["to"] = "root1"
    listed = [{"probability": HALF, "matrix": DRIFT}] * 2
    model = read_model(node({"family": "random-channel", "channels": listed, "degree": 1}))
    with pytest.raises(Rejected, match="table edge1-1 does not lead"):
        Program(node(survey), model.levels(1))


@pytest.mark.parametrize(
    ("edits", "reason"),
    [
        (("repeat: 2", "repeat: 0"), "at least 1"),
        (("repeat: 2", "repeat: 2\n    proved: true"), "unknown key 'proved'"),
        (("[edge]", "[root]"), "expected one of: edge"),
        (("onto: root", "onto: edge"), "expected one of: root, branch"),
        (("onto: root", "onto: root, share: 1"), "unknown key 'share'"),
        (("[branch, branch]", "[branch, two]"), "expected one of: branch"),
        (("[branch, branch]", "[branch, below]"), "expected one of: branch"),
        (steps("two: {mix: {two: 1}}"), "line 19: expected one of: branch"),
        (steps("two: {mix: {branch: 1}, onto: root}"), "unknown key 'onto'"),
        (steps("two: {split: branch, table: edge, onto: root}"), "unknown key 'onto'"),
        (steps("two: {split: two, table: edge}"), "expected one of: branch"),
        (steps("two: {split: branch, table: root}"), "expected one of: edge"),
    ],
)
def test_what_is_no_step(edits, reason):
    with pytest.raises(Malformed, match=reason):
        program(*edits)


def doublings(count):
    """Each step multiplies the last by itself, on a skeleton of one point."""
    names = ["branch", *(f"p{k}" for k in range(count))]
    return [
        f"{b}: {{product: [{a}, {a}], onto: flat}}" for a, b in zip(names, names[1:], strict=False)
    ]


ONE_POINT = (
    "skeletons:",
    "skeletons:\n  flat:\n    ratio: 1/2\n    rows: 1\n    data: |\n      0: 0 0 0",
)


@pytest.mark.parametrize(
    ("edits", "reason"),
    [
        (("repeat: 2", "repeat: 50001"), "the number is past the limit of 50000"),
        (("\nskel", phase(49_999, 1, 1) + "\nskel"), "the number of levels is past the limit"),
        (
            steps(*doublings(11), TWO),
            "the number of branches in a survey is past the limit of 2000",
        ),
        (
            steps(*doublings(8), TWO)
            + (
                "p0: {product: [branch, branch]",
                f"h: {{mix: {{branch: 1/{2**40}}}}}\n      p0: {{product: [h, h]",
            ),
            "the length in bits of a degree's chance is past the limit of 10000",
        ),
    ],
)
def test_limits(edits, reason):
    assert program("\nskel", phase(49_998, 1, 1) + "\nskel", levels=10**6).depth == 50_000
    with pytest.raises(Unchecked, match=reason):
        program(*ONE_POINT, *edits, levels=10**6)


def test_the_number_of_steps_is_limited(monkeypatch):
    monkeypatch.setattr(module, "MAX_STEPS", 1)
    assert program("\nskel", phase(1, 1, 1) * 9 + "\nskel").depth == 11
    with pytest.raises(Unchecked, match="the number of steps is past the limit of 10"):
        program("\nskel", phase(1, 1, 1) * 10 + "\nskel")
    with pytest.raises(Unchecked, match="the number of steps in a level is past the limit of 1"):
        program(*steps(TWO, "all: {mix: {two: 1}}"))


def test_the_work_counts_every_repeat_and_every_phase(monkeypatch):
    monkeypatch.setattr(module, "MAX_WORK", program().work)
    assert program().work > 0
    for edits in (("repeat: 2", "repeat: 3"), ("\nskel", phase(1, 1, 1) + "\nskel"), LIFT + SPLIT):
        with pytest.raises(Unchecked, match="the work of the survey"):
            program(*edits)


def test_level_at():
    runs = [("a", 1), ("b", 2), ("c", 2)]
    found = [level_at(runs, depth) for depth in range(5)]
    assert found == [("a", 1), ("b", 2), ("b", 1), ("c", 2), ("c", 1)]


def test_the_explanation_has_every_table():
    lines = list(program(*LIFT, *SPLIT, "\nskel", phase(1, 1, 1) + "\nskel").explanation())
    assert [line for line in lines if line.startswith("table")] == [
        "table edge, from root to branch:",
        "table lift, from branch to root:",
    ]
    assert lines[-1] == "  1: (1/2, 1/4, 1/4) = 1 (1/2, 1/4, 1/4)"
