"""A count, a name or a list that is out of range is refused where it is read."""

import pytest
from editing import accepted, changed, fails, fixture

BINARY, CUT, CHAIN = accepted("binary-cone"), accepted("cut"), accepted("merge-chain")
CONE, POTTS = fixture("cone-ising.yaml"), fixture("survey-potts.yaml")
MAJORITY, MOMENTS = fixture("merge-majority.yaml"), fixture("moments-with-means.yaml")


def cases(*rows):
    return pytest.mark.parametrize(
        ("source", "path", "value", "words"), rows, ids=[row[1] for row in rows]
    )


@cases(
    (BINARY, "priors.0.subdivisions.G", [], "a list of 2 items"),
    (BINARY, "model.pi", ["2/5", "3/5", 0], "a list of 2 items"),
    (CHAIN, "lower.from", "trust", "expected one of: levels"),
    (CHAIN, "lower.bits", 0, "at least 1"),
    (CHAIN, "lower.levels.0.chains", [], "a list of 1 items"),
    (CHAIN, "lower.levels.0.chains.0", [], "a list of 2 items"),
    (CUT, "model.arcs.rows", -1, "at least 0"),
    (CUT, "model.nodes", 1, "at least 2"),
    (MAJORITY, "fixed-point.level.products.0.degrees", [0, 1], "at least 1"),
    (MAJORITY, "fixed-point.experiment.denominator", 0, "at least 1"),
    (MOMENTS, "products.0.factors", [1, -1], "at least 0"),
    (MOMENTS, "products.0.factors", [1], "a list of 2 items"),
    (MOMENTS, "uses", [0, 0, -1], "at least 0"),
    (POTTS, "tables.edge.from", "nowhere", "expected one of: root"),
    (POTTS, "tables.edge.rows", -1, "at least 0"),
    (accepted("side"), "phases.0.side.onto", "nowhere", "expected one of: "),
)
def test_malformed(source, path, value, words):
    fails(changed(source, {path: value}), "malformed", words)


@cases(
    (BINARY, "model", {"family": "f81", "q": 3}, 2),
    (CONE, "cone.H", [[1, 6]], 5),
    (CONE, "model.q", 65, 64),
    (CUT, "model.sink", 5_000_001, 5_000_000),
    (accepted("kesten-stigum"), "coefficient", 1001, 1000),
    (MAJORITY, "fixed-point.level.products.0.degrees", [1, 2001], 2000),
    (MAJORITY, "fixed-point.experiment.denominator", 10**2000 + 1, 10**2000),
    (MAJORITY, "symmetry", [[721, 0]], 720),
    (MOMENTS, "products.0.factors", [1, 2001], 2000),
    (MOMENTS, "uses", [0, 0, 2001], 2000),
    (fixture("potentials-sharp.yaml"), "products.0.factors", [0, 21], 20),
)
def test_unchecked(source, path, value, words):
    fails(changed(source, {path: value}), "unchecked", f": the number is past the limit of {words}")
