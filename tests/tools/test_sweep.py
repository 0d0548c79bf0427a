"""Sweeps record the checker's verdicts, resume, and believe no worker."""

import csv
import math
import os
import re
import signal
import socket
from pathlib import Path

import pytest

from checker.verdict import check
from verified import BadInput, sweep
from verified.workflows import pool
from verified.workflows.request import Request
from verified.workflows.sweeping import cluster

# Kesten-Stigum certificates take no time: lambda = 0.6 has one at degree 3, but not at degree 2.
LINE = "sweep potts --q 3 --vary degree=2,3 --vary lambda=0.6:0.9:0.15 --method kesten-stigum -o s"
SLOWER = (
    "sweep potts --q 3 --degree 3 --vary lambda=0.5:0.56:0.004 --method survey --workers 2 -o s"
)
POTTS = {"family": "potts", "q": 3, "degree": 2}


def rows(folder="s"):
    with open(Path(folder, "results.csv"), newline="") as file:
        return list(csv.DictReader(file))


def stamps(folder):
    return {path.name: path.stat().st_mtime_ns for path in Path(folder).glob("*.yaml")}


@pytest.mark.parametrize("workers", [1, 2])
def test_a_grid(cli, workers):
    result = cli(f"{LINE} --workers {workers}")
    assert result.code == 0 and "5 reconstruction, 1 unproved" in result.out
    assert "[6/6]" in result.err
    gap, *proved = rows()
    assert (gap["status"], gap["kesten_stigum"], gap["certificate"]) == ("unproved", "0.72", "")
    assert [row["lambda"] for row in proved] == ["0.75", "0.9", "0.6", "0.75", "0.9"]
    for row in proved:
        verdict = check(Path("s", row["certificate"]).read_bytes())
        assert (row["sha256"], row["detail"]) == (verdict.sha256, verdict.theorem.sentence)
        assert row["degree"] == verdict.model["degree"]


def test_a_second_run_proves_only_what_is_missing_or_damaged(cli, monkeypatch):
    cli(f"{LINE} --workers 1")
    before, asked, prove = rows(), [], Request.prove
    monkeypatch.setattr(Request, "prove", lambda self: asked.append(self) or prove(self))
    Path("s/results.csv").unlink()
    Path("s/degree=3_lambda=0.9.yaml").unlink()
    damaged = Path("s/degree=2_lambda=0.9.yaml")
    damaged.write_bytes(damaged.read_bytes()[:-5])
    assert cli(f"{LINE} --workers 1").code == 0
    assert rows() == before and [str(request.model["lambda"]) for request in asked] == ["9/10"] * 2
    cli(f"{LINE} --workers 1 --time-limit 100")
    assert [str(request.model["lambda"]) for request in asked[2:]] == ["3/5"]


def test_other_results_are_never_replaced(cli):
    cli(f"{LINE} --workers 1")
    before = stamps("s"), rows()
    result = cli(f"{LINE} --q 4")
    assert result.code == 2 and "another model" in result.err and (stamps("s"), rows()) == before
    Path("s/results.csv").write_text("mine")
    assert "not written by a sweep" in cli(LINE).err
    assert Path("s/results.csv").read_text() == "mine"


def test_rows_stay_when_the_grid_is_narrower_or_its_keys_are_in_another_order(cli):
    cli(f"{LINE} --workers 1")
    before, model = rows(), "potts --q 3 --method kesten-stigum -o s"
    assert cli(f"sweep {model} --vary lambda=0.75,0.8 --vary degree=3 --workers 1").code == 0
    *first, new, last = rows()
    assert [*first, last] == before and new["certificate"] == "degree=3_lambda=0.8.yaml"
    elsewhere = cli(f"sweep {model} --q 4 --vary lambda=0.99 --vary degree=3")
    assert "another model" in elsewhere.err
    assert "varies degree and lambda" in cli(f"sweep {model} --degree 2 --vary lambda=0.9").err
    assert rows() == [*first, new, last]


def test_a_large_matrix_is_left_out_of_the_table(tmp_path):
    """In full it would pass what a spreadsheet, or the csv module, takes in one cell."""
    matrix = [[1 / 30] * 30] * 30
    sweep({"family": "matrix", "matrix": matrix}, {"degree": [2]}, tmp_path)
    assert "M = (as in the certificate)" in rows(tmp_path)[0]["detail"]


def test_the_usual_diagram_of_asymmetry_against_signal(tmp_path):
    points = sweep(
        {"family": "f81", "degree": 2}, {"pi": [0.1, 0.4], "lambda": [0.3, 0.9]}, tmp_path
    )
    assert [row["claim"] for row in rows(tmp_path)] == ["non-reconstruction", "reconstruction"] * 2
    assert check(points[0].path.read_bytes()).model["pi"] == ["1/10", "9/10"]


def test_both_ends_of_a_bound_hold_at_an_irrational_beta(tmp_path):
    model = {"family": "ising", "degree": 1}
    (point,) = sweep(model, {"beta": [0.3]}, tmp_path, depth=1)
    theorem = check(data := point.path.read_bytes()).theorem
    assert float(theorem.lower) <= math.tanh(0.3) ** 2 <= float(theorem.upper)
    # Without its signal the lower end is proved only for a slightly stronger channel.
    point.path.write_bytes(re.sub(rb"  signal: .*\n", b"", data))
    with pytest.raises(BadInput, match="another model"):
        sweep(model, {"beta": [0.3]}, tmp_path, depth=1)


def test_a_script_needs_no_main_guard(start, tmp_path):
    grid = {"lambda": [0.8, 0.9]}
    script = f"import verified\nprint(len(verified.sweep({POTTS}, {grid}, 's', workers=2)))"
    (tmp_path / "script.py").write_text(script)
    assert start("", ["script.py"]).communicate() == ("2\n", "")
    assert [row["status"] for row in rows(tmp_path / "s")] == ["proved"] * 2


def test_bounds_and_the_kesten_stigum_column_for_a_matrix(tmp_path):
    model = {"family": "hard-core", "degree": 2}
    sweep(model, {"w": ["1/3", 1]}, tmp_path, claim="bound", depth=1)
    assert [row["certificate"] for row in rows(tmp_path)] == ["w=1over3.yaml", "w=1.yaml"]
    assert [row["kesten_stigum"] for row in rows(tmp_path)] == ["0.125", "0.5"]
    assert 0.5 <= float(rows(tmp_path)[1]["upper"]) < 0.505  # exactly 1/2 at depth 1


@pytest.mark.parametrize(
    ("vary", "cause"),
    [
        ("lambda", "KEY=VALUES"),
        ("lambda=0.5:0.6", "FIRST:LAST:STEP"),
        ("lambda=0.5:0.4:0.1", "FIRST:LAST:STEP"),
        ("lambda=0:0.5:1e-9", "limit of 10000"),
        ("lambda=0:0.5:0.001 --vary degree=1:100:1", "from 1 to 10000"),
        ("lambda=0.5,2", "at lambda = 2: lambda is 2, outside"),
        ("lambda=0.5 --vary beta=1", "vary one thing twice"),
        ("lambda=0.5 --vary lambda=0.6", "one key twice"),
        ("../lambda=0.5", "has no entry"),
    ],
)
def test_a_bad_grid_is_refused_before_any_work(cli, vary, cause):
    result = cli(f"sweep potts --q 3 --degree 2 -o s --vary {vary}")
    assert (result.code, os.listdir()) == (2, []) and cause in result.err


def test_a_worker_that_dies_costs_only_its_own_job():
    results = dict(pool.run_locally(eval, ["1", "__import__('os')._exit(1)", "3", "4"], 2))
    assert results == {0: 1, 1: None, 2: 3, 3: 4}


@pytest.mark.slow
@pytest.mark.parametrize("interrupt", [False, True], ids=["kill", "ctrl-c"])
def test_a_stopped_sweep_resumes(start, tmp_path, interrupt):
    process = start(SLOWER)
    assert process.stderr.readline().startswith("[1/16]")
    os.killpg(process.pid, signal.SIGINT) if interrupt else process.kill()
    errors = process.communicate(timeout=60)[1]  # the pipes close only once the workers are gone
    if interrupt:
        assert process.returncode == 130 and "Traceback" not in errors
    finished = stamps(tmp_path / "s")
    assert 1 <= len(finished) < 16
    assert start(SLOWER).communicate()[0].startswith("16 non-reconstruction")
    assert finished.items() <= stamps(tmp_path / "s").items()


LIES = """
import dataclasses, verified.workflows.request
honest = verified.workflows.request.Request.prove
def prove(request):
    lam = str(request.model["lambda"])
    if lam == "1/10":
        raise verified.NoProof("=1+1")
    proof = honest(dataclasses.replace(request, model={**request.model, "lambda": 0.9}))
    if lam == "1/5":
        return dataclasses.replace(proof, data=proof.data.replace(b"9/10", b"1/5"))
    return dataclasses.replace(proof, theorem="A false theorem.")
verified.workflows.request.Request.prove = prove
"""


@pytest.mark.slow
def test_a_real_cluster(cli, tmp_path):
    dask = pytest.importorskip("distributed")
    options = {"n_workers": 2, "threads_per_worker": 1, "dashboard_address": "127.0.0.1:0"}
    with dask.LocalCluster(host="127.0.0.1", **options) as local, dask.Client(local) as client:
        assert cli(f"{LINE} --time-limit 60 --scheduler {local.scheduler_address}").code == 0
        cli(f"{LINE} --workers 1 -o local")
        assert rows() == rows("local")
        assert all(client.run(lambda dask_worker: dask_worker.state.executed_count).values())

        client.run(exec, LIES, {})
        grid = {"lambda": [0.1, 0.2, 0.3, 0.9]}
        sweep(POTTS, grid, "lies", scheduler=local.scheduler_address)
    gave_up, forged, other, true = rows("lies")
    assert gave_up["detail"] == "no proof: =1+1"
    assert forged["status"] == "failed" and "rejected" in forged["detail"]
    assert other["status"] == "failed" and "something else" in other["detail"]
    assert true["status"] == "proved" and "false" not in true["detail"]
    assert list(stamps("lies")) == ["lambda=0.9.yaml"]


@pytest.mark.slow
def test_a_cluster_with_no_worker(cli, monkeypatch):
    dask = pytest.importorskip("distributed")
    monkeypatch.setattr(cluster, "NO_WORKER_SECONDS", 0.5)
    with dask.LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address="127.0.0.1:0") as local:
        result = cli(f"{LINE} --scheduler {local.scheduler_address}")
    assert result.code == 2 and "has had no worker" in result.err
    assert {row["status"] for row in rows()} == {"pending"}


@pytest.mark.slow
def test_a_scheduler_that_is_not_there(cli, monkeypatch):
    pytest.importorskip("distributed")
    monkeypatch.setattr(cluster, "CONNECT_SECONDS", 0.3)
    with socket.socket() as silent:
        silent.bind(("127.0.0.1", 0))
        result = cli(f"{LINE} --scheduler tcp://127.0.0.1:{silent.getsockname()[1]}")
    assert result.code == 2 and "cannot reach a Dask scheduler" in result.err
    assert "unknown address scheme" in cli(f"{LINE} --scheduler foo://").err
