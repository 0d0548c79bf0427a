"""prove from flags and files, and what happens when it cannot finish."""

import errno
import os
import resource
import signal
import subprocess
import sys
import tomllib
from fractions import Fraction as F
from math import tanh
from pathlib import Path

import pytest
from editing import ROOT

from checker import __version__
from checker.verdict import METHODS, check
from verified.commands import COMMANDS
from verified.core.sentences import readable

QUICK = "prove potts --q 3 --lambda 0.9 --degree 2"


def proved(path):
    verdict = check(Path(path).read_bytes())
    assert verdict.status == "verified"
    return verdict


def test_flags_and_a_file_give_one_certificate(cli):
    Path("model.yaml").write_text("family: potts\nq: 3\nlambda: 0.1\ndegree: {5: 0.5, 6: 0.5}")
    first = cli("prove Potts --q 3 --lambda -1/2 --degree 5:1/2,6:1/2 -o a.yaml")
    assert cli("prove model.yaml --p 1 -o b.yaml").code == first.code == 0
    assert cli("prove a.yaml -o c.yaml").code == 0
    given = b"# given: {family: potts, q: 3, degree: {5: 1/2, 6: 1/2}, p: 1}\n"
    a, b, c = (Path(f"{name}.yaml").read_bytes() for name in "abc")
    assert given in b and a == b.replace(given, b"") == c
    assert f"Theorem. {proved('a.yaml').theorem.sentence}" in first.out


@pytest.mark.parametrize(("beta", "claim"), [(0.3, "non-reconstruction"), (2, "reconstruction")])
def test_with_no_claim_the_theorem_still_covers_beta(cli, beta, claim):
    result = cli(f"prove ising --beta {beta} --degree 2 -o out.yaml")
    verdict = proved("out.yaml")
    assert verdict.claim == claim
    assert (F(verdict.model["lambda"]) < tanh(beta)) == (claim == "reconstruction")
    assert readable(f" 0 to {verdict.model['lambda']}") in result.out


@pytest.mark.parametrize(
    ("sentence", "shown"),
    [
        ("where C = 995232651/1000000000.", "where C = 0.995233."),
        ("where C = 999999999000001/1000000000000000.", "where C = 0.9999999990001."),
        ("in [-2208/3125, 111/200].", "in [-0.70656, 111/200]."),
        ("lambda = 1000/3001 and 3/1000^2", "lambda = 1000/3001 and 3/1000^2"),
        ("pi = (7142857/9999999, 2857142/9999999)", "pi = (0.714285..., 0.285714...)"),
        (f"M = ({'(1/3, 2/3), ' * 200}(1, 0)) on", "M = (as in the certificate) on"),
    ],
    ids=lambda text: text[:30],
)
def test_long_fractions_are_shown_exactly_or_on_the_safe_side(sentence, shown):
    assert readable(sentence) == shown


def test_no_proof_writes_nothing(cli):
    result = cli(f"{QUICK} --claim non-reconstruction -o out.yaml")
    assert (result.code, os.listdir()) == (1, []) and "Kesten-Stigum" in result.err


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("prove pots -o out", "did you mean 'potts'?"),
        ("prove absent.yaml -o out", "cannot read absent.yaml"),
        ("prove potts --q 3 --lambda 0,5 --degree 2 -o out", "not a comma"),
        ("prove f81 --pi 0.1,0.8 --lambda 0.5 --degree 2 -o out", "pi must sum to 1"),
        ("prove matrix --matrix [[1,0] --degree 2 -o out", "--matrix: line 1"),
        (f"{QUICK} --beta 1 -o out", "only one of --lambda and --beta"),
        (f"{QUICK} --w 1 -o out", "unknown key 'w'"),
        (f"{QUICK} --depth 0 -o out", "at least 1"),
        (f"{QUICK} --time-limit nan -o out", "positive number of seconds"),
        (f"{QUICK} --claim bound -o out", "depth"),
        (QUICK, "required: -o/--output; see --help"),
        (f"{QUICK} --d 2 -o out", "unrecognized arguments: --d 2"),
        ("proof", "invalid choice: 'proof'"),
        ("prove potts --q 3 --claim sharp-threshold --method potentials -o out", "method 'cone'"),
    ],
)
def test_bad_input_exits_with_2(cli, line, cause):
    result = cli(line)
    assert (result.code, os.listdir()) == (2, []) and cause in result.err
    assert result.err.startswith("error: ") and result.err.count("\n") == 1


def test_a_time_limit_names_what_was_being_tried(cli):
    result = cli("prove colouring --q 4 --degree 7 --method survey --time-limit 1e-9 -o out")
    assert result.code == 1 and "the time limit of 1e-09 s ran out" in result.err


def test_a_result_below_the_kesten_stigum_bound_is_pointed_out(cli):
    below = cli("prove f81 --pi 0.05,0.95 --lambda 0.57 --degree 3 -o out")
    assert "beats the Kesten-Stigum bound" in below.out and "about 0.9747" in below.out
    assert "beats" not in cli(f"{QUICK} -o out").out


@pytest.mark.parametrize("lam", ["-1/2", "-5e-1", "-.5"])
def test_a_negative_number_is_no_option(cli, lam):
    assert cli(f"prove potts --q 3 --degree 5 --lambda {lam} -o out").code == 0
    assert proved("out").model["lambda"] == "-1/2"


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ("absent/out.yaml", "No such file or directory"),
        ("model.yaml/out.yaml", "Not a directory"),
        (".", "not a regular file"),
        ("model.yaml", "it is also the input"),
        ("absent/\x1b[2J", "absent/\\x1b[2J"),
    ],
)
def test_an_unwritable_path_is_refused_before_the_search(cli, monkeypatch, output, cause):
    monkeypatch.setattr(
        "verified.workflows.proving.prove", lambda *_: pytest.fail("the search began")
    )
    Path("model.yaml").write_text("family: colouring\nq: 4\ndegree: 7\n")
    result = cli("prove model.yaml -o", output)
    assert result.code == 2 and "cannot write" in result.err and cause in result.err


@pytest.mark.parametrize(
    ("fault", "code", "message"),
    [
        (OSError(errno.ENOSPC, os.strerror(errno.ENOSPC)), 2, "cannot write out.yaml: No space"),
        (KeyboardInterrupt(), 130, "interrupted"),
    ],
)
def test_a_write_that_stops_leaves_the_old_file(cli, monkeypatch, fault, code, message):
    def stop(descriptor):
        raise fault

    Path("out.yaml").write_text("old")
    monkeypatch.setattr(os, "fsync", stop)
    result = cli(f"{QUICK} -o out.yaml")
    assert result.code == code and message in result.err
    assert os.listdir() == ["out.yaml"] and Path("out.yaml").read_text() == "old"


def test_a_write_that_the_system_cuts_short_leaves_the_old_file(start, tmp_path):
    (tmp_path / "out.yaml").write_text("old")
    process = start(
        f"{QUICK} -o out.yaml", preexec_fn=lambda: resource.setrlimit(resource.RLIMIT_FSIZE, (9, 9))
    )
    assert process.communicate()[1] == "error: cannot write out.yaml: File too large\n"
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


EAGER_PROGRESS = """
import runpy, verified.core.progress
verified.core.progress.QUIET_SECONDS = verified.core.progress.LOG_SECONDS = 0
runpy.run_module("verified", run_name="__main__")
"""


def test_ctrl_c_during_a_search(start, tmp_path):
    (tmp_path / "out.yaml").write_text("old")
    process = start("prove colouring --q 5 --degree 13 -o out.yaml", ("-c", EAGER_PROGRESS))
    assert " s] " in process.stderr.readline()
    os.killpg(process.pid, signal.SIGINT)
    assert process.communicate()[1].endswith("interrupted: no file is left half written\n")
    assert process.returncode == 130
    assert [path.read_text() for path in tmp_path.iterdir()] == ["old"]


def test_prove_offers_every_method_for_trees(cli):
    offered = cli("prove --help").out
    assert {m for known in METHODS.values() for m in known if m not in offered} == {"duality"}


def test_one_version_everywhere(cli):
    assert cli("--version").out == f"{__version__}\n"
    assert f"\nversion: {__version__}\n" in (ROOT / "CITATION.cff").read_text()
    assert f"\n## {__version__}\n" in (ROOT / "CHANGELOG.md").read_text()


def test_the_console_commands(start):
    scripts = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["scripts"]
    lines = {"verified-reconstruction": f"{QUICK} -o out", "verified-reconstruction-check": "out"}
    for name, line in lines.items():
        process = start(line, ("-c", f"import pkgutil; pkgutil.resolve_name('{scripts[name]}')()"))
        assert "Reconstruction holds" in process.communicate()[0] and process.returncode == 0


def test_help_and_model_reading_load_no_heavy_package():
    script = f"""
import sys, verified, verified.__main__ as cli
for command in {list(COMMANDS)}:
    cli.build_parser(command).format_help()
verified.load_model(dict(family="ising", beta=1, degree=2))
print(sorted(sys.modules.keys() & {{"numpy", "scipy", "sympy", "matplotlib", "dask", "ortools"}}))
"""
    assert subprocess.check_output([sys.executable, "-c", script], cwd=ROOT, text=True) == "[]\n"
