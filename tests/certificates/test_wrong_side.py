"""The shipped proof on one side of a hypertree's threshold fails for the model on the other."""

import pytest
from editing import ROOT

from checker.verdict import check

SIDES = [
    ("xorsat-k3-poisson2.45", "xorsat-k3-poisson2.46"),
    ("hypergraph-colouring-k5-d46", "hypergraph-colouring-k5-d47"),
    ("hypergraph-colouring-k6-d107", "hypergraph-colouring-k6-d108"),
    ("nae-sat-k5-poisson46.8", "nae-sat-k5-poisson47.8"),
    ("nae-sat-k4-poisson16.1", "nae-sat-k4-poisson16.334"),
]


def halves(name):
    return (ROOT / "certificates" / f"{name}.yaml").read_bytes().partition(b"\nclaim:")


@pytest.mark.parametrize(("model", "proof"), [*SIDES, *(pair[::-1] for pair in SIDES)])
def test_a_proof_does_not_cross_the_threshold(model, proof):
    verdict = check(b"".join([halves(model)[0], *halves(proof)[1:]]))
    assert verdict.status == "rejected", verdict.reason
