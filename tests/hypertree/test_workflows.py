"""A hypertree goes through every tool that a model with edges does."""

from fractions import Fraction

import pytest

from checker.verdict import check
from verified import bundle, plot_bound, plot_survey, sweep, threshold

XORSAT = {"family": "xorsat", "k": 3}
TRUTH = Fraction("2.45541")  # its threshold in the Poisson mean
CLAIMS = ["non-reconstruction", "reconstruction"]


def verified_claims(folder):
    verdicts = [check(path.read_bytes()) for path in folder.glob("*.yaml")]
    return sorted(verdict.claim for verdict in verdicts if verdict.status == "verified")


@pytest.fixture(scope="module")
def bracket():
    return threshold(XORSAT, "poisson", (2, 3), 0.1)


def test_a_bracket_encloses_the_known_threshold(bracket):
    assert bracket.reached and bracket.monotone
    assert bracket.non_reconstruction.value < TRUTH < bracket.reconstruction.value


def test_a_sweep_proves_each_side(tmp_path):
    sweep(XORSAT, {"poisson": [2.4, 2.5]}, tmp_path)
    assert verified_claims(tmp_path) == CLAIMS


def test_a_bracket_and_each_of_its_sides_are_drawn(bracket):
    sides = [side.certificate for side in bracket.sides.values()]
    for figure in (plot_bound(bracket), *map(plot_bound, sides), *map(plot_survey, sides)):
        assert "3-XORSAT" in figure.axes[0].get_title()


def test_a_bundle_states_and_holds_both_sides(bracket, tmp_path):
    bundle(bracket, tmp_path)
    assert verified_claims(tmp_path / "anc/certificates") == CLAIMS
    assert any("XORSAT" in path.read_text("utf-8") for path in tmp_path.glob("*.tex"))
