"""Pictures show the numbers that were proved, and claim nothing more."""

import os
import shutil
from fractions import Fraction as F
from pathlib import Path

import numpy as np
import pytest
from editing import ROOT

import verified
from verified.publishing.plots import render

pytest.importorskip("matplotlib")


def lines(axes):
    return {line.get_label().split(":")[0]: line.get_xydata() for line in axes.lines}


def test_the_bound_lies_over_the_estimate_and_ends_in_the_basin(proofs):
    axes = verified.plot_bound(proofs / "forgets.yaml").axes[0]
    bound, tail, estimate = (points[:, 1] for points in lines(axes).values())
    (basin,) = axes.patches
    assert all(upper > 0.8 * value for upper, value in zip(bound, estimate, strict=False))
    corners = basin.get_patch_transform().transform(basin.get_path().vertices)
    assert bound[0] > corners[:, 1].max() >= bound[-1]
    assert tail[0] == pytest.approx(bound[-1], rel=0.01) and tail[-1] < tail[0]


@pytest.mark.parametrize("measure", ["total-variation", "guess", "mutual-information"])
def test_a_figure_shows_its_theorems_measure_with_both_ends(measure):
    model = {"family": "f81", "pi": [0.2, 0.8], "lambda": 0.6, "degree": 2}
    certificate = verified.prove(model, "bound", 2, measure)
    axes = verified.plot_bound(certificate).axes[0]
    curve, ends = lines(axes).values()
    assert ends.tolist() == [[2, float(certificate.lower)], [2, float(certificate.upper)]]
    assert curve[-1] == pytest.approx(ends[1], rel=1e-3)
    assert measure.split("-")[-1] in axes.get_ylabel()


def test_both_ends_are_in_view_far_below_the_last_survey():
    certificate = verified.prove(
        {"family": "ising", "lambda": 0.5, "degree": 2}, "bound", 1000, "guess"
    )
    axes = verified.plot_bound(certificate).axes[0]
    assert lines(axes)["proved at depth 1000"][0, 0] == 1000 < axes.get_xlim()[1]
    assert axes.get_ylim()[0] < certificate.lower


def test_a_survey_on_two_states_averages_to_the_prior(proofs):
    (stems,) = verified.plot_survey(proofs / "shallow.yaml").axes[0].collections
    places, chances = np.array([stem[1] for stem in stems.get_segments()]).T
    assert (chances.sum(), chances @ places) == pytest.approx((1, 0.2), abs=1e-5)


def test_a_survey_on_four_states_is_placed_by_its_two_largest_entries():
    certificate = verified.prove({"family": "colouring", "q": 4, "degree": 1}, "bound", 1)
    (dots,) = verified.plot_survey(certificate).axes[0].collections
    assert dots.get_array().data @ dots.get_offsets().data == pytest.approx([1 / 3] * 2, abs=0.01)


def test_a_merge_is_drawn_with_its_experiment_and_its_floor():
    model = {"family": "colouring", "q": 3, "degree": 6}
    certificate = verified.prove(model, "reconstruction", method="merge")
    (dots,) = verified.plot_survey(certificate).axes[0].collections
    chances = dots.get_array().data
    assert chances @ dots.get_offsets().data / chances.sum() == pytest.approx([1 / 2, 12**-0.5])
    floor, estimate = lines(verified.plot_bound(certificate).axes[0]).values()
    assert floor[0, 1] == float(certificate.lower) < 1.1 * estimate[:, 1].min()


def test_a_survey_is_found_for_a_proof_that_needed_none(proofs):
    certificate = verified.prove(proofs / "forgets.yaml", method="entropy")
    found, stored = (verified.plot_survey(c, 3) for c in (certificate, proofs / "forgets.yaml"))
    assert render(found, "svg") == render(stored, "svg")
    many = verified.prove({"family": "potts", "q": 10, "lambda": 0.1, "degree": 2})
    with pytest.raises(verified.BadInput, match="none was found to draw"):
        verified.plot_survey(many)


def test_the_legend_of_a_bracket_names_each_end_and_fits():
    model = {"family": "f81", "lambda": 0.69, "degree": 2}
    figure = verified.plot_bound(verified.threshold(model, "pi", (0.0123, 0.5), 0.49), False)
    figure.draw_without_rendering()
    (legend,) = figure.legends
    assert sum(", at π = " in text.get_text() for text in legend.get_texts()) == 2
    assert legend.get_window_extent().width < figure.bbox.width


def test_a_hypertree_is_drawn_under_its_own_name():
    certificate = verified.prove({"family": "xorsat", "k": 3, "degree": {"poisson": 1}}, "bound", 2)
    for figure in (verified.plot_bound(certificate), verified.plot_survey(certificate)):
        assert figure.axes[0].get_title().startswith("3-XORSAT on the Poisson")


def test_a_bracket_and_its_folder_give_one_figure(tmp_path):
    bracket = verified.threshold(
        {"family": "ising", "degree": 2}, "lambda", (0.5, 0.9), 0.1, tmp_path
    )
    figure = verified.plot_bound(bracket)
    drawn = {label: points[0, 0] for label, points in lines(figure.axes[0]).items()}
    ends = {claim: float(side.value) for claim, side in bracket.sides.items()}
    assert drawn == pytest.approx(ends | {"Kesten–Stigum bound": 2**-0.5}, abs=1e-3)
    assert render(figure, "svg") == render(verified.plot_phases(tmp_path), "svg")


def test_a_sharp_threshold_is_shaded_only_where_it_is_proved():
    axes = verified.plot_bound(ROOT / "certificates/potts-q3-sharp.yaml").axes[0]
    d, lam = axes.collections[1].get_paths()[0].vertices.T
    assert lam.min() == 0 and (d * lam**2).max() == pytest.approx(1)


def test_a_survey_averages_to_the_centre_of_its_triangle(proofs):
    (dots,) = verified.plot_survey(proofs / "forgets.yaml", 3).axes[0].collections
    assert np.allclose(dots.get_array().data @ dots.get_offsets().data, [1 / 2, 12**-0.5])


def test_a_phase_diagram(tmp_path):
    grid = {"lambda": [-0.9, 0.1, 0.2, 0.8, 0.9], "degree": [2, 3]}
    verified.sweep({"family": "ising"}, grid, tmp_path)
    figure = verified.plot_phases(tmp_path)
    axes = figure.axes[0]
    assert axes.get_title() == "Ising model on the regular tree"
    gaps = [bar for bar in axes.patches if bar.get_hatch()]
    assert [(bar.get_y(), round(bar.get_height(), 9)) for bar in gaps] == [
        (-0.9, 1),
        (0.2, 0.6),
    ] * 2
    assert np.allclose(axes.lines[0].get_xydata(), [[2, 2**-0.5], [3, 3**-0.5]])
    assert render(figure, "svg") == render(verified.plot_phases(tmp_path), "svg")


@pytest.mark.parametrize(
    ("model", "key", "values"),
    [
        ({"family": "hard-core", "degree": 9}, "w", [5, 6]),
        ({"family": "ising", "degree": 9}, "lambda", [F(-9, 10), F(9, 10)]),
    ],
)
def test_no_region_is_shaded_that_the_proofs_do_not_cover(tmp_path, model, key, values):
    points = verified.sweep(model, {key: values}, tmp_path)
    assert [point.outcome.claim for point in points] == ["reconstruction"] * 2
    assert all(bar.get_hatch() for bar in verified.plot_phases(tmp_path).axes[0].patches)


@pytest.mark.parametrize(
    ("name", "magic"), [("a.pdf", b"%PDF"), ("a.svg", b"<?xml"), ("a.PNG", b"\x89PNG")]
)
def test_formats(cli, proofs, name, magic):
    assert cli(f"plot survey -o {name}", proofs / "forgets.yaml").code == 0
    assert Path(name).read_bytes().startswith(magic)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("bound forgets.yaml -o a.jpg", ".pdf, .svg or .png"),
        ("bound remembers.yaml -o a.png", "has nothing to draw"),
        ("survey remembers.yaml -o a.png", "holds no survey"),
        ("bound . -o a.png", "holds several results"),
        ("bound absent.yaml -o a.png", "no certificate at"),
        ("survey forgets.yaml --depth 9999 -o a.png", "at depths 1 to"),
        ("phases . -o a.png", "cannot read results.csv"),
        ("phases forgets.yaml -o a.png", "one certificate has no phases"),
    ],
)
def test_what_cannot_be_drawn(cli, proofs, line, cause):
    shutil.copytree(proofs, ".", dirs_exist_ok=True)
    result = cli(f"plot {line}")
    assert result.code == 2 and cause in result.err and len(os.listdir()) == 3


def test_a_false_certificate_is_not_drawn(cli, proofs):
    Path("false.yaml").write_text((proofs / "forgets.yaml").read_text().replace("111/200", "3/5"))
    result = cli("plot bound false.yaml -o a.png")
    assert result.code == 1 and "rejected" in result.err


def test_a_simulation_that_plunges_does_not_flatten_the_bound():
    certificate = verified.prove({"family": "xorsat", "k": 3, "degree": {"poisson": 2.3}})
    (axes,) = verified.plot_bound(certificate).axes
    *proved, simulated = (min(line.get_ydata()) for line in axes.lines)
    assert simulated < min(proved) / 1000 < axes.get_ylim()[0]


def test_a_slow_geometric_bound_is_followed_until_it_falls():
    certificate = verified.prove({"family": "ising", "lambda": 0.7071, "degree": 2})
    (axes,) = verified.plot_bound(certificate).axes
    tail = axes.lines[0].get_ydata()
    assert tail[-1] < tail[0] / 100 and len(tail) <= 200 and axes.get_xscale() == "log"


def test_a_survey_is_found_for_a_proof_by_a_cone():
    certificate = verified.prove({"family": "ising", "lambda": 0.5, "degree": 2}, method="cone")
    assert "The survey at depth" in verified.plot_survey(certificate).axes[0].get_title()


def test_a_poisson_mean_is_the_shaded_axis_beside_a_whole_number(tmp_path):
    verified.sweep({"family": "potts", "lambda": 0.5}, {"poisson": [1, 5], "q": [2, 3]}, tmp_path)
    (axes,) = verified.plot_phases(tmp_path).axes
    assert (axes.get_xlabel(), axes.get_ylabel()) == ("q", "mean degree") and axes.patches
