"""Pictures show the numbers that were proved, and claim nothing more."""

import os
import shutil
from fractions import Fraction as F
from pathlib import Path

import numpy as np
import pytest

import verified
from verified.publishing.plots import render

pytest.importorskip("matplotlib")


def test_the_bound_lies_over_the_estimate_and_ends_in_the_basin(proofs):
    axes = verified.plot_bound(proofs / "forgets.yaml").axes[0]
    bound, estimate = (line.get_ydata() for line in axes.lines)
    (basin,) = axes.patches
    assert np.all(bound > 0.9 * estimate)
    assert bound[0] > basin.get_y() + basin.get_height() >= bound[-1]


def test_a_survey_averages_to_the_centre_of_its_triangle(proofs):
    (dots,) = verified.plot_survey(proofs / "forgets.yaml", 3).axes[0].collections
    assert np.allclose(dots.get_array().data @ dots.get_offsets().data, [1 / 2, 12**-0.5])


def test_a_phase_diagram(tmp_path):
    grid = {"lambda": [-0.9, 0.1, 0.2, 0.8, 0.9], "degree": [2, 3]}
    verified.sweep({"family": "ising"}, grid, tmp_path)
    figure = verified.plot_phases(tmp_path)
    axes = figure.axes[0]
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
        ("bound remembers.yaml -o a.png", "holds no survey"),
        ("bound absent.yaml -o a.png", "cannot read"),
        ("survey shallow.yaml -o a.png", "only a survey on 3 states"),
        ("survey forgets.yaml --depth 9999 -o a.png", "at depths 1 to"),
        ("phases . -o a.png", "cannot read results.csv"),
        ("phases forgets.yaml -o a.png", "not as a sweep writes it"),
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
