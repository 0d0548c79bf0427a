import os
import signal
import subprocess
import sys
from types import SimpleNamespace

import pytest
from editing import ROOT

import verified
from verified.__main__ import main


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    """Run a command in this process, in an empty folder. Extra arguments are not split."""
    monkeypatch.chdir(tmp_path)

    def run(line, *more):
        try:
            code = main([*line.split(), *map(str, more)])
        except SystemExit as stop:
            code = stop.code
        out, err = capsys.readouterr()
        return SimpleNamespace(code=code, out=out, err=err)

    return run


@pytest.fixture
def start(tmp_path):
    """Start a command as a process with a group of its own, as a shell does."""
    started = []

    def heed_ctrl_c():
        """If the tests run in the background, their children would ignore it."""
        signal.signal(signal.SIGINT, signal.SIG_DFL)

    def popen(line, program=("-m", "verified"), **options):
        options.setdefault("preexec_fn", heed_ctrl_c)
        options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, **options}
        words = [sys.executable, *program, *line.split()]
        env = os.environ | {"PYTHONPATH": str(ROOT)}
        started.append(
            subprocess.Popen(words, cwd=tmp_path, env=env, text=True, process_group=0, **options)
        )
        return started[-1]

    yield popen
    for process in started:
        with process:
            process.kill()


@pytest.fixture(scope="session")
def proofs(tmp_path_factory):
    """A folder of three small certificates."""
    folder = tmp_path_factory.mktemp("proofs")
    potts = {"family": "potts", "q": 3, "degree": 3}
    verified.prove(potts | {"lambda": 0.555}, method="survey").save(folder / "forgets.yaml")
    verified.prove(potts | {"lambda": 0.6}).save(folder / "remembers.yaml")
    binary = {"family": "f81", "pi": [0.2, 0.8], "lambda": 0.6, "degree": 2}
    verified.prove(binary, "bound", 3, "total-variation").save(folder / "shallow.yaml")
    return folder
