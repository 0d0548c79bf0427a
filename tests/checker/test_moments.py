"""The moment rule, on the census of the Ising model: a variance v goes to (v + 0.09) / 1.28."""

import pytest
from editing import edited, fails, verifies
from flint import fmpq

CENSUS = """format: 1
model: {family: potts, q: 2, lambda: 4/5, degree: 2}
claim: reconstruction
method: moments
variances: [[[1/2]], [[1/2]]]
combinations: [[[0, 1, 1, 0]]]
...
"""


def with_variance(v):
    return edited(CENSUS, "[[[1/2]], [[1/2]]]", f"[[[{v}]], [[{v}]]]")


def test_the_census_reconstructs():
    theorem = verifies(CENSUS)
    assert theorem.lower == fmpq(1, 6)
    assert theorem.sentence.endswith("is at least 0.166666.")


def test_the_least_variance_is_9_in_28():
    verifies(with_variance("9001/28000"))
    fails(with_variance("9/28"), "rejected", "makes a variance larger")


def test_every_root_is_checked():
    for lopsided in ("[[[1/3]], [[1]]]", "[[[1]], [[1/3]]]"):
        fails(edited(CENSUS, "[[[1/2]], [[1/2]]]", lopsided), "rejected", "makes a variance larger")


def test_a_binary_digit_1_adds_a_branch():
    """On three branches v goes to (v + 0.09) / 1.92."""

    def ternary(v):
        text = edited(with_variance(v), "degree: 2", "degree: 3")
        return edited(text, "[[0, 1, 1, 0]]", "[[0, 1, 1, 0]], [[0, 1, 1, 0]]")

    verifies(ternary("9001/92000"))
    fails(ternary("9/92"), "rejected", "makes a variance larger")


def test_a_negative_variance_proves_nothing_below_the_threshold():
    fails(edited(with_variance(-1), "4/5", "1/2"), "rejected", "not positive definite")


@pytest.mark.parametrize("matrix", ["[[1, 0], [1/2, 1]]", "[[1, 2], [2, 1]]", "[[-1, 0], [0, -1]]"])
def test_variances_are_symmetric_and_definite(matrix):
    text = edited(CENSUS, "[[[1/2]], [[1/2]]]", f"[[[1, 0], [0, 1]], [[1, 0], [0, 1]], {matrix}]")
    text = edited(text, "[[0, 1, 1, 0]]", str([[0] * 9] * 2))
    fails(edited(text, "q: 2", "q: 3"), "rejected", "not positive definite")


@pytest.mark.parametrize(
    ("old", "new", "status", "reason"),
    [
        ("4/5", "7/10", "rejected", "makes a variance larger"),
        ("4/5", "0", "rejected", "makes a variance larger"),
        ("0, 1, 1, 0", "0, 1, 0, 0", "rejected", "makes a variance larger"),
        ("0, 1, 1, 0", "0, 1, -1, 0", "rejected", "makes a variance larger"),
        ("degree: 2", "degree: 3", "rejected", "takes 2 combinations"),
        ("degree: 2", "degree: 1", "rejected", "takes 0 combinations"),
        ("degree: 2", "degree: 0", "rejected", "need a regular tree"),
        ("degree: 2", "degree: {1: 1/2, 3: 1/2}", "rejected", "need a regular tree"),
        ("degree: 2", "degree: {poisson: 2}", "rejected", "need a regular tree"),
        ("[[[1/2]], [[1/2]]]", "[[[1/2]]]", "rejected", "one variance for each state"),
        ("0, 1, 1, 0", "0, 1, 1", "malformed", "1 rows and 4 columns"),
        ("[[1/2]]", "[[1/2], [0]]", "malformed", "1 rows and 1 columns"),
        ("...", "bound: 1\n...", "malformed", "unknown key"),
        ("[[1/2]]", f"[[1/{2**256}]]", "unchecked", "common denominator"),
    ],
)
def test_edits_fail_for_their_reason(old, new, status, reason):
    fails(edited(CENSUS, old, new), status, reason)


def test_numbers_may_not_double_in_length_for_ever():
    text = edited(with_variance(f"{3**100}/{2**159}"), "degree: 2", "degree: 512")
    text = edited(text, "[[0, 1, 1, 0]]", ", ".join(["[[0, 1, 1, 1]]"] * 9))
    fails(text, "unchecked", "the length of a second moment")


def test_the_bound_comes_from_the_variances():
    theorem = verifies(with_variance(1))
    assert theorem.lower == fmpq(1, 10) and len(theorem.account) == 1


# A vertex has 1 or 3 children. Only those with 3 are used, which leaves a growth of 1.44.
VARIED = """format: 1
model: {family: potts, q: 2, lambda: 4/5, degree: {1: 1/4, 3: 3/4}}
claim: reconstruction
method: moments
variances: [[[4]], [[4]]]
products:
  - {factors: [1, 1], map: [[0, 1, 1, 0]]}
  - {factors: [2, 1], map: [[0, 1, 1, 0]]}
uses: [0, 0, 0, 3]
...
"""


def test_a_degree_law_uses_an_estimator_for_each_degree():
    assert verifies(VARIED).lower == fmpq(1, 34)
    verifies(edited(VARIED, "[0, 0, 0, 3]", "[0, 1, 0, 3]"))


@pytest.mark.parametrize(
    ("old", "new", "status", "reason"),
    [
        ("[0, 0, 0, 3]", "[0, 3, 0, 3]", "rejected", "too few branches"),
        ("[0, 0, 0, 3]", "[0, 0, 0, 2]", "rejected", "makes a variance larger"),
        ("[0, 0, 0, 3]", "[]", "rejected", "makes a variance larger"),
        ("[0, 0, 0, 3]", "[0, 0, 0, 4]", "rejected", "as many entries"),
        ("1: 1/4, 3: 3/4", "1: 1/2, 3: 1/2", "rejected", "makes a variance larger"),
        ("[2, 1]", "[3, 1]", "rejected", "come before it"),
        ("[2, 1]", "[2, 0]", "malformed", "2 columns"),
    ],
)
def test_edits_of_a_degree_law_fail(old, new, status, reason):
    fails(edited(VARIED, old, new), status, reason)


def test_a_factor_with_two_children_is_refused():
    model = "{family: field, levels: [{degree: 2, factors: [{probability: 1, children: 2, potential: [[1, 0, 0, 0], [0, 0, 0, 1]]}]}]}"  # noqa: E501
    text = edited(CENSUS, "{family: potts, q: 2, lambda: 4/5, degree: 2}", model)
    fails(text, "rejected", "needs edges")
