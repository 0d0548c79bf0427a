from fractions import Fraction

import oracle
import pytest
from editing import edited, fixture
from plain import (
    every_atom,
)
from writing import (
    fractions,
    lossless,
    node,
    points,
    table,
)

from checker.errors import Malformed, Unchecked
from checker.formats import survey as module
from checker.formats.model import read_model
from checker.formats.survey import Surveys
from checker.kernel import Rejected, Theorem
from checker.kernel.survey import Program
from checker.reader import read

HALF = Fraction(1, 2)
POTTS = fixture("survey-potts.yaml")
TWO = "two: {product: [branch, branch], onto: root}"
DRIFT = fractions("1/2 1/3 1/6; 1/6 1/2 1/3; 1/3 1/6 1/2")


def surveys(document, levels):
    given, model = read_model(document["model"])
    return Surveys(document, given, model, levels), model


def planned(*edits, levels=99):
    """The fixture's survey after these edits, read but not run."""
    text = POTTS
    for old, new in zip(edits[::2], edits[1::2], strict=True):
        text = edited(text, old, new)
    return surveys(read(text.encode()), levels)


def run(found, model):
    """The atoms at the end, and the account."""
    root, record = Program(found.data, model).run()
    return every_atom(root.experiment()), found.review(Theorem("", "", {}, record), closed=False)


def program(*edits):
    return run(*planned(*edits))


def chi_square(*edits):
    return oracle.chi_square(program(*edits)[0], [Fraction(1, 3)] * 3)


def steps(*lines):
    return TWO, "\n      ".join(lines)


def test_on_a_lattice_the_first_level_is_exact_and_the_second_is_a_bound():
    first, second = (
        oracle.chi_square(
            oracle.experiment([(1, oracle.potts(3, HALF / 2))], {2: 1}, n), [Fraction(1, 3)] * 3
        )
        for n in (1, 2)
    )
    assert 0 <= chi_square("repeat: 2", "repeat: 1", "bound: 11/100", "bound: 1") - first < HALF**45
    assert second < chi_square() < Fraction(11, 100)


def test_the_account():
    assert program()[1] == [
        "Identities: 5 convex combinations on 7 base points hold.",
        "Mass: at each of 2 levels the deficit is at most 0.000001;"
        " at the last, chi-square <= 0.11.",
    ]


def phase(repeat, deficit, bound):
    level = f"edges: [edge], steps: {{{TWO}}}"
    return f"\n  - {{repeat: {repeat}, {level}, deficit: {deficit}, bound: {bound}}}"


def test_phases_follow_one_another():
    edits = "\nskeletons", phase(1, "1/3", 1) + phase(2, "1/9", "1/7") + "\nskeletons"
    assert chi_square(*edits) == chi_square("repeat: 2", "repeat: 5")
    assert program(*edits)[1][1] == (
        "Mass: at each of 5 levels the deficit is at most 0.333334;"
        " at the last, chi-square <= 0.142858."
    )
    for last, reason in ((phase(2, 0, 1), "4 the deficit"), (phase(2, 1, 0), "5 chi-square")):
        with pytest.raises(Rejected, match=f"^at depth {reason}, .* is more than stated$"):
            program("\nskeletons", phase(1, 1, 1) + last + "\nskeletons")


def lossy(deficit, bound):
    survey = {
        "model": {"family": "potts", "q": 2, "lambda": HALF, "degree": 1},
        "symmetry": [],
        "skeletons": {"s": points("1 0", "0 1", "1 1")},
        "tables": {"t": table("s", "s", 2, "0 = 2*0 + 1*2", "1 = 2*1")},
        "phases": [{"repeat": 1, "edges": ["t"], "steps": {}, "deficit": deficit, "bound": bound}],
    }
    return run(*surveys(node(survey), 1))[0]


def test_the_deficit_and_the_bound_are_compared_exactly():
    """One of the two erasures, of 1/4 each, is dropped. So the root is seen with chance 3/4."""
    tiny = Fraction(1, 2**300)
    assert lossy("1/4", "3/4") == fractions("1/2 0; 0 1/2; 1/4 1/4; 1/4 0; 0 1/4")
    with pytest.raises(Rejected, match="^at depth 1 the deficit, 0.25, is more than stated$"):
        lossy(HALF / 2 - tiny, "3/4")
    with pytest.raises(Rejected, match="^at depth 1 chi-square, 0.75, is more than stated$"):
        lossy("1/4", 3 * HALF / 2 - tiny)


def test_the_bound_is_rounded_up():
    reached = chi_square()
    with pytest.raises(Rejected, match="chi-square, 0.1069825, is more than stated"):
        program("bound: 11/100", f"bound: {reached - Fraction(1, 2**999)}")


def test_a_skeleton_with_no_corners_loses_everything():
    edits = "0: 0 - -", "0: 0 9 9", "0 = 4*1", "0 = 0*1", "1/1000000", "1", "11/100", "3"
    assert chi_square(*edits) == 2


def with_table(name, source, target, *rows):
    data = "".join(f"      {row}\n" for row in rows)
    head = f"  {name}:\n    from: {source}\n    to: {target}\n    bits: 0\n    rows: {len(rows)}"
    return "\n...", f"\n{head}\n    data: |\n{data}..."


LIFT = with_table("lift", "branch", "root", "0 = 1*1", "1 = 1*2")
SPLIT = steps("one: {split: branch, table: lift}", "two: {product: [one, branch], onto: root}")


def test_a_split_changes_the_skeleton_and_keeps_the_law():
    assert abs(chi_square(*LIFT, *SPLIT) - chi_square()) < Fraction(1, 2**45)


def test_a_degree_that_is_left_out_falls_to_the_deficit():
    edits = "degree: 2", "degree: {2: 2/3, 7: 1/3}", *steps(TWO, "all: {mix: {two: 2/3}}")
    with pytest.raises(Rejected, match="at depth 1 the deficit, 0.3333334,"):
        program(*edits)


def test_a_poisson_chance_is_not_exceeded():
    """The chance of 2 children is 2/e^2."""
    poisson = "degree: 2", "degree: {poisson: 2}", "1/1000000", "1", "11/100", "2"
    assert chi_square(*poisson, *steps(TWO, "all: {mix: {two: 27067/100000}}")) < 2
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
        (("repeat: 2", "repeat: 100"), "a phase runs past the root"),
        (("repeat: 2", "repeat: 99", "\nskel", phase(1, 1, 1) + "\nskel"), "run past the root"),
        (LIFT, "table lift is never used"),
        (
            (*LIFT, *steps(TWO, "s: {split: two, table: lift}")),
            "table lift does not start at its survey",
        ),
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
    survey["model"] = {"family": "random-channel", "channels": listed, "degree": 1}
    with pytest.raises(Rejected, match="table edge1-1 does not lead"):
        surveys(node(survey), 1)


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
                f"h: {{mix: {{branch: 1/{2**80}}}}}\n      p0: {{product: [h, h]",
            ),
            "the length in bits of a degree's chance is past the limit of 20000",
        ),
    ],
)
def test_limits(edits, reason):
    assert planned("\nskel", phase(49_998, 1, 1) + "\nskel", levels=10**6)[0].depth == 50_000
    with pytest.raises(Unchecked, match=reason):
        planned(*ONE_POINT, *edits, levels=10**6)


def test_the_number_of_steps_is_limited(monkeypatch):
    monkeypatch.setattr(module, "MAX_STEPS", 1)
    assert planned("\nskel", phase(1, 1, 1) * 9 + "\nskel")[0].depth == 11
    with pytest.raises(Unchecked, match="the number of steps is past the limit of 10"):
        program("\nskel", phase(1, 1, 1) * 10 + "\nskel")
    with pytest.raises(Unchecked, match="the number of steps in a level is past the limit of 1"):
        program(*steps(TWO, "all: {mix: {two: 1}}"))


def test_the_work_counts_every_repeat_and_every_phase(monkeypatch):
    monkeypatch.setattr(module, "MAX_SURVEY_WORK", planned()[0].work)
    assert planned()[0].work > 0
    for edits in (("repeat: 2", "repeat: 3"), ("\nskel", phase(1, 1, 1) + "\nskel"), LIFT + SPLIT):
        with pytest.raises(Unchecked, match="the work of the survey"):
            program(*edits)


def test_the_explanation_has_every_table():
    lines = list(planned(*LIFT, *SPLIT, "\nskel", phase(1, 1, 1) + "\nskel")[0].explanation(None))
    assert [line for line in lines if line.startswith("table")] == [
        "table edge, from root to branch:",
        "table lift, from branch to root:",
    ]
    assert lines[-1] == "  1: (1/2, 1/4, 1/4) = 1 (1/2, 1/4, 1/4)"
