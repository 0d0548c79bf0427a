"""The merge rules, on recursive majority for the Ising model, which can be followed by hand."""

import re
from textwrap import dedent, indent

import pytest
from editing import edited, fails, fixture, verifies
from flint import fmpq

from checker.errors import Malformed, Unchecked
from checker.formats.bound import read_lower
from checker.formats.merge import afford
from checker.formats.model import read_model
from checker.kernel import Rejected, require
from checker.kernel.bound import imitation
from checker.kernel.bound import measure as measured
from checker.kernel.merge import ascend, spare
from checker.kernel.model import identity
from checker.reader import read

MAJORITY = fixture("merge-majority.yaml")
FIXED_POINT = MAJORITY[MAJORITY.index("symmetry:") : -len("...\n")]
LEVEL = dedent(MAJORITY[MAJORITY.index("    branch:") : MAJORITY.index("  kept:")])
ISING = "{family: potts, q: 2, lambda: 4/5, degree: 3}"


def table(*rows):
    return f"rows: {len(rows)}\ndata: |\n" + "".join(f"  {row}\n" for row in rows)


def with_table(text, key, *rows):
    """Replace the rows of the first table that stands under `key`."""
    found = re.search(rf"( *){key}:\n(\1  denominator.*\n)?((\1  .*\n)+)", text)
    return text[: found.start(3)] + indent(table(*rows), found[1] + "  ") + text[found.end(3) :]


def test_majority_reconstructs():
    theorem = verifies(MAJORITY)
    assert theorem.lower == fmpq(3, 5)
    assert theorem.sentence == (
        "Reconstruction holds for the 2-state Potts model with lambda = 4/5 on the 3-ary tree: "
        "at every depth the chi-square information is at least 0.6."
    )
    assert list(theorem.explanation) == ["orbit 0: 1773/1000 207/1000", "orbit 1: 1/100 1/100"]


@pytest.mark.parametrize("degree", ["4", "6", "{3: 1/3, 5: 2/3}", "{2: 1/1000, 3: 999/1000}"])
def test_extra_branches_may_be_ignored(degree):
    verifies(edited(MAJORITY, "degree: 3", f"degree: {degree}"))


@pytest.mark.parametrize(
    ("old", "new", "reason"),
    [
        ("bound: 3/5", "bound: 62/100", "less informative than the stated bound"),
        ("bound: 3/5", "bound: 0", "the bound must be positive"),
        ("lambda: 4/5", "lambda: 7/10", "a weight of the merge is negative"),
        ("lambda: 4/5", "lambda: -4/5", "a weight of the merge is negative"),
        ("lambda: 4/5", "lambda: 0", "does not span"),
        ("degree: 3", "degree: 2", "a weight of the merge is negative"),
        ("degree: 3", "degree: 7", "does not span"),
        ("degree: 3", "degree: {1: 1/2, 3: 1/2}", "a weight of the merge is negative"),
        ("degree: 3", "degree: {poisson: 3}", "a weight of the merge is negative"),
        ("potts, q: 2,", "f81, pi: [2/5, 3/5],", "is not a symmetry"),
        ("kept: 19/20", "kept: 9/10", "overdraws its sources"),
        ("kept: 19/20", "kept: 1", "a weight of the merge is negative"),
        ("kept: 19/20", "kept: -1/20", "must lie between 0 and 1"),
        ("kept: 19/20", "kept: 21/20", "must lie between 0 and 1"),
        ("1773 207", "1794 207", "weigh more than 1"),
        ("1773 207", "1900 80", "a weight of the merge is negative"),
        ("3 0 0", "2 0 0", "stops short of the last label"),
        ("5 0 0", "4 0 0", "stops short of the last label"),
    ],
)
def test_false_steps_are_rejected(old, new, reason):
    fails(edited(MAJORITY, old, new), "rejected", reason)


def test_a_weight_of_exactly_1_is_allowed_and_an_uninformative_experiment_is_not():
    flat = with_table(edited(MAJORITY, "1773 207", "1000 1000"), "reserve", "2 0 0")
    fails(edited(flat, "kept: 19/20", "kept: 1"), "rejected", "less informative")


@pytest.mark.parametrize(
    ("key", "rows", "status", "reason"),
    [
        ("experiment", [], "rejected", "has no atoms"),
        ("mixture", ["4 0 0", "1 1 0"], "rejected", "one atom for each listed atom"),
        ("experiment", ["1773 -207"], "malformed", "not in the expected form"),
        ("experiment", ["1773 207 0"], "malformed", "not in the expected form"),
        ("reserve", ["2 0 0"], "rejected", "does not span"),
        ("reserve", ["1 0 0", "1 1 0", "1 2 0"], "unchecked", "the number of reserve atoms"),
        ("branch", [], "malformed", "a table needs rows"),
        ("branch", ["2 1 0"], "malformed", "naming an atom and a permutation"),
        ("branch", ["2 0 2"], "malformed", "naming an atom and a permutation"),
        ("branch", ["2 0 -1"], "malformed", "not in the expected form"),
        ("right", ["0"], "malformed", "expected 2 labels"),
        ("left", ["0", "1"], "malformed", "expected 1 labels"),
        ("left", ["1" + "0" * 19], "malformed", "not in the expected form"),
        ("right", ["0", "0"], "rejected", "a weight of the merge is negative"),
    ],
)
def test_wrong_tables_fail(key, rows, status, reason):
    fails(with_table(MAJORITY, key, *rows), status, reason)


@pytest.mark.parametrize("degrees", ["[1, 2]", "[1, 1, 1]", "[1]"])
def test_a_product_takes_two_earlier_degrees(degrees):
    fails(edited(MAJORITY, "[1, 1]", degrees), "malformed", "from two earlier ones")


def test_a_degree_is_made_once():
    fails(edited(MAJORITY, "[2, 1]", "[1, 1]"), "malformed", "makes a new degree")


@pytest.mark.parametrize(
    "line",
    [
        "symmetry:",
        "  kept:",
        "    denominator:",
        "    mixture:",
        "      rows: 1\n      data: |\n        2",
        "      rows: 1\n      data: |\n        5",
        "        left:",
        "          rows: 1",
        "    rows: 2\n    data",
    ],
)
def test_unknown_keys_are_refused(line):
    margin = line[: len(line) - len(line.lstrip())]
    fails(edited(MAJORITY, f"\n{line}", f"\n{margin}extra: 1\n{line}"), "malformed", "unknown key")


@pytest.mark.parametrize(
    ("amounts", "reason"),
    [((1, 1, 2**19 + 1), "length in bits"), ((2**23, 1, 1), "size"), ((1, 2**34 + 1, 1), "work")],
)
def test_costs_past_a_limit_are_refused(amounts, reason):
    afford(2**23, 2**34, 0, "it")
    with pytest.raises(Unchecked, match=reason):
        afford(*amounts, "it")


def test_a_large_product_is_refused_before_it_is_made():
    wide = with_table(MAJORITY, "branch", "2 2099 0", *["0 0 0"] * 2099)
    wide = with_table(wide, "left", *range(0, 2100 * 4200, 4200))
    fails(with_table(wide, "right", *range(4200)), "unchecked", "the size of a product")


def bound(section, depth, measure="chi-square", model=ISING):
    """The lower end alone, which must be within what the atoms reach."""
    document = read(f"model: {model}\nlower:\n{indent(section, '  ')}...\n".encode())
    given, model = read_model(document["model"], depth)
    data, pi = read_lower(document["lower"], given, model, depth, fmpq(1)), model.levels[-1].pi
    held = imitation(data, model, depth, identity(model.levels[0].child_states), ascend)
    stated, (_, value, allowance, _) = (
        document["lower"]["bound"].rational(),
        measured(measure, pi, TINY),
    )
    reached = max(0, value(held, pi, False) - allowance(spare(held), pi))
    require(stated <= reached, "the merge does not reach the stated bound")
    return stated


def by_levels(stated, *levels, bits=200, symmetry="[[1, 0]]"):
    items = "".join("  - " + indent(level, "    ").lstrip() for level in levels)
    return f"bound: {stated}\nfrom: levels\nsymmetry: {symmetry}\nbits: {bits}\nlevels:\n{items}"


def one_branch(branch, mixture):
    level = with_table("branch:\n  x\nproducts: []\nmixture:\n  x\n", "branch", *branch)
    return with_table(level, "mixture", *mixture)


FIRST = with_table(LEVEL, "branch", "1 0 0", "1 0 1")
TINY = fmpq(1, 10**30)


@pytest.mark.parametrize(
    ("measure", "exact"),
    [
        ("guess", fmpq(972, 1000)),
        ("total-variation", fmpq(944, 1000)),
        ("chi-square", fmpq(944, 1000) ** 2),
    ],
)
def test_one_level_of_majority_is_measured_exactly(measure, exact):
    assert bound(by_levels(exact - TINY, FIRST), 1, measure) == exact - TINY
    with pytest.raises(Rejected, match="does not reach"):
        bound(by_levels(exact + TINY, FIRST), 1, measure)


def test_levels_follow_one_another():
    right = fmpq(972, 1000) * fmpq(4, 5) + fmpq(1, 10)
    exact = right**3 + 3 * right**2 * (1 - right)
    assert bound(by_levels(exact - TINY, FIRST, LEVEL), 2, "guess")
    with pytest.raises(Rejected, match="does not reach"):
        bound(by_levels(exact + TINY, FIRST, LEVEL), 2, "guess")
    for depth in (1, 3, 10**6):
        with pytest.raises(Rejected, match="one merge for each level"):
            bound(by_levels(0, FIRST, LEVEL), depth)


def test_rounding_is_paid_for():
    """On 6 bits the atom (1.944, 0.056) becomes (120, 2)/64, whose total lacks 3/64."""
    reached = fmpq(120, 128) - 4 * fmpq(3, 64)
    assert bound(by_levels(reached, FIRST, bits=6), 1, "guess") == reached
    with pytest.raises(Rejected, match="does not reach"):
        bound(by_levels(reached + TINY, FIRST, bits=6), 1, "guess")
    assert bound(by_levels(0, FIRST, bits=1), 1) == 0


def test_the_tail_of_a_poisson_law_shows_nothing():
    """With one branch kept, the degrees 1 and 2 count, and the chance of those is 4/e^2."""
    single = one_branch(["1 0 0", "1 0 1"], ["1 0 0", "1 1 0"])
    model = ISING.replace("3}", "{poisson: 2}}")
    assert bound(by_levels("346458/1000000", single), 1, model=model)
    with pytest.raises(Rejected, match="does not reach"):
        bound(by_levels("346459/1000000", single), 1, model=model)


def field(potential, children=2):
    factor = f"{{probability: 1, children: {children}, potential: {potential}}}"
    return f"{{family: field, levels: [{{degree: 1, factors: [{factor}]}}]}}"


def test_a_factor_joins_its_children():
    """Under not-all-equal, two equal children reveal the parent: they have chance 1/3."""
    level = one_branch(["1 0 0", "1 1 0", "1 2 0", "1 3 0"], ["2 0 0", "3 1 0"])
    model = field("[[0, 1, 1, 1], [1, 1, 1, 0]]")
    assert bound(by_levels(fmpq(2, 3) - TINY, level, symmetry="[]"), 1, "guess", model)
    with pytest.raises(Rejected, match="does not reach"):
        bound(by_levels(fmpq(2, 3) + TINY, level, symmetry="[]"), 1, "guess", model)


def test_a_huge_branch_is_refused():
    level = one_branch(["256 0 0"], ["2 19 0", *["0 0 0"] * 19])
    with pytest.raises(Unchecked, match="the size of a branch"):
        bound(by_levels(0, level, level, symmetry="[]"), 2, model=field([[1] * 256] * 2, 8))


def test_a_fixed_point_serves_any_depth():
    section = f"bound: 3/5\nfrom: fixed-point\n{FIXED_POINT}"
    assert bound(section, 10**6) == fmpq(3, 5)
    with pytest.raises(Rejected, match="does not reach"):
        bound(edited(section, "3/5", "62/100"), 10**6)


def test_a_fixed_point_serves_no_field():
    section = edited(f"bound: 0\nfrom: fixed-point\n{FIXED_POINT}", "[[1, 0]]", "[]")
    with pytest.raises(Rejected, match="the same level all the way down"):
        bound(section, 2, model=field("[[2, 1], [1, 1]]", 1))
    with pytest.raises(Rejected, match="the same level all the way down"):
        bound(section, 1, model=field("[[2, 1, 1], [1, 1, 2]]", 1))


def test_no_observation_gives_the_prior():
    skewed = "{family: f81, pi: [1/4, 3/4], lambda: 1/2, degree: 2}"
    assert bound("bound: 3/4\nfrom: nothing\n", 10**6, "guess", skewed) == fmpq(3, 4)
    assert bound("bound: 0\nfrom: nothing\n", 10**6) == 0
    with pytest.raises(Rejected, match="does not reach"):
        bound(f"bound: {TINY}\nfrom: nothing\n", 1)
    with pytest.raises(Malformed, match="unknown key"):
        bound("bound: 0\nfrom: nothing\nbits: 1\n", 1)


def test_every_channel_of_a_law_is_merged():
    model = (
        "{family: random-channel, degree: 1, channels: [{probability: 1/4, matrix: [[1, 0], [0, 1]]"
        "}, {probability: 3/4, matrix: [[3/4, 1/4], [1/4, 3/4]]}]}"
    )
    level = one_branch(["1 0 0", "1 0 1"] * 2, ["2 0 0"])
    assert bound(by_levels("13/16", level), 1, "guess", model) == fmpq(13, 16)


def test_total_variation_counts_every_image():
    model, symmetry = "{family: potts, q: 3, lambda: 1/4, degree: 1}", "[[0, 2, 1], [1, 0, 2]]"
    level = one_branch(["1 0 0", "1 0 2", "1 0 3"], ["2 0 0"])
    assert bound(by_levels("1/4", level, symmetry=symmetry), 1, "total-variation", model)
    with pytest.raises(Rejected, match="does not reach"):
        bound(by_levels(fmpq(1, 4) + TINY, level, symmetry=symmetry), 1, "total-variation", model)


def test_a_mixture_is_rounded_too():
    model = "{family: potts, q: 2, lambda: 1/2, degree: {0: 3/4, 1: 1/4}}"
    level = one_branch(["1 0 0", "1 0 1"], ["1 0 0", "1 1 0"])
    assert bound(by_levels("9/16", level, bits=3), 1, "guess", model)
    with pytest.raises(Rejected, match="does not reach"):
        bound(by_levels("9/16", level, bits=2), 1, "guess", model)


def test_chi_square_is_rounded_down():
    """The two terms are 1/12 and 1/6."""
    model = "{family: hard-core, w: 1, degree: 1}"
    level = one_branch(["1 0 0", "1 1 0"], ["2 0 0", "1 1 0"])
    assert bound(by_levels(fmpq(1, 4) - TINY, level, symmetry="[]"), 1, model=model)
    with pytest.raises(Rejected, match="does not reach"):
        bound(by_levels(fmpq(1, 4) + TINY**3, level, symmetry="[]"), 1, model=model)


def test_the_bound_of_a_fixed_point_is_rounded_down():
    scaled = fmpq(1773 - 207, 2000) ** 2 / fmpq(99, 100) * 2**256
    theorem = verifies(edited(MAJORITY, "3/5", str(fmpq(scaled.floor(), 2**256))))
    assert theorem.sentence.endswith("at least 0.6192818.") and len(theorem.account) == 2
    above = fmpq(scaled.ceil(), 2**256)
    fails(edited(MAJORITY, "3/5", str(above)), "rejected", "less informative")


def test_the_reserve_may_be_asked_for_everything():
    fails(edited(MAJORITY, "kept: 19/20", "kept: 0"), "rejected", "overdraws its sources")


PATH = f"""format: 1
model: {{family: random-channel, degree: 1, channels: [
  {{probability: 1/2, matrix: [[1, 0], [0, 1]]}}, {{probability: 1/2, matrix: [[0, 1], [1, 0]]}}]}}
claim: reconstruction
method: merge
bound: 1
symmetry: []
fixed-point:
  experiment:
    denominator: 2
{indent(table("2 0", "0 2"), "    ")}  level:
{indent(one_branch(["1 0 0", "3 1 0", "2 0 0"], ["2 0 0", "1 1 0"]), "    ")}  kept: 1
  reserve:
{indent(table("2 0 0"), "    ")}...
"""


def test_a_fixed_point_needs_no_symmetry():
    """A path whose edges keep or flip the state, in the observer's sight, loses nothing."""
    assert verifies(PATH).lower == 1


def test_the_weight_of_all_the_atoms_counts():
    fails(with_table(PATH, "experiment", "2 0", "1 2"), "rejected", "weigh more than 1")
    fails(edited(MAJORITY, "denominator: 1000", "denominator: 1"), "rejected", "weigh more than 1")
