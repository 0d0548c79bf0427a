"""How chains, `coarsen` and observations must fit the rest of a survey or a merge."""

import pytest
from editing import accepted, changed, fails, fixture, verifies

CHAIN, SIDE, LEAVES = map(accepted, ["hypertree-chain", "side", "leaves"])
COARSE = fixture("survey-coarsened.yaml")
FIXED = [[0, 1], [0, 1]]
LINK = {"map": [[1] * 4] * 2, "table": "link1-0-0"}
NOT_INSIDE = "has a symmetry of its own, but is not inside a chain"


@pytest.mark.parametrize(
    ("source", "skeleton"),
    [
        (CHAIN, "root0"),
        (CHAIN, "branch1"),
        (CHAIN, "root1"),
        (COARSE, "start"),
        (SIDE, "seen"),
        (SIDE, "top1"),
    ],
    ids=range(6),
)
def test_only_a_skeleton_inside_a_chain_has_its_own_symmetry(source, skeleton):
    edit = changed(source, {f"skeletons.{skeleton}.symmetry": FIXED})
    fails(edit, "rejected", f"skeleton {skeleton} {NOT_INSIDE}")


@pytest.mark.parametrize(
    ("source", "changes", "reason"),
    [
        (CHAIN, {"phases.0.edges.0": []}, "a chain needs a link"),
        (CHAIN, {"phases.0.edges.0": [LINK]}, "table link1-0-0 does not fit its factor"),
        (CHAIN, {"tables.edge1-0.from": "branch1"}, "does not start where the link before it"),
        (SIDE, {"phases.0.side.table": "edge1-0"}, "table edge1-0 is not from side"),
        (SIDE, {"phases.0.edges": ["side"]}, "table side does not start on a skeleton"),
        (LEAVES, {"start": "edge1-0"}, "table edge1-0 is not from leaves"),
        (
            accepted("merge-chain"),
            {"lower.levels.0.chains.0.0.symmetry": [[0, 1, 2]]},
            "a link's symmetry does not fit its domain",
        ),
    ],
    ids=range(7),
)
def test_what_does_not_fit(source, changes, reason):
    fails(changed(source, changes), "rejected", reason)


def test_a_chain_is_explained_link_by_link():
    lines = list(verifies(COARSE).explanation)
    assert [line for line in lines if line.startswith("table")] == [
        "table coarse, from start to root0:",
        "table link1-0-0, from root0 to link1-0-0:",
        "table edge1-0, from link1-0-0 to branch1:",
    ]
    assert "  0,0.1: (0, 0, 1) = 1 (0, 0, 1)" in lines
