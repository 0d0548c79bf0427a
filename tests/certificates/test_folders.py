"""Each folder holds certificates with one verdict, and reasons.yaml says why."""

import json
import os
import resource
import subprocess
import sys
from pathlib import Path

import pytest
import yaml
from editing import ROOT, changed, fixture

from checker.limits import limit
from checker.reader import read
from checker.verdict import METHODS, check

HERE = Path(__file__).parent
REASONS = yaml.safe_load((HERE / "reasons.yaml").read_text())
EXITS = {"accepted": 0, "rejected": 1, "malformed": 2, "unchecked": 3}


def command(*words, **options):
    """Under a cap of 2 GB."""

    def cap():
        resource.setrlimit(resource.RLIMIT_AS, (2**31, 2**31))

    options = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "timeout": 60, **options}
    return subprocess.run([sys.executable, *words], cwd=ROOT, preexec_fn=cap, **options)


def expect(path, status, words):
    folder = path.parent.name
    assert status == folder.replace("accepted", "verified"), (path.name, words)
    assert REASONS[folder][path.stem] in words, path.name


def test_every_reason_has_its_file():
    named = {HERE / folder / f"{name}.yaml" for folder in EXITS for name in REASONS[folder]}
    assert named == set(HERE.glob("*/*.yaml"))


@pytest.mark.parametrize(
    "path", sorted(HERE.glob("*/*.yaml")), ids=lambda path: f"{path.parent.name}/{path.stem}"
)
def test_the_verdict_and_its_reason(path):
    verdict = check(path.read_bytes())
    expect(path, verdict.status, verdict.reason or verdict.theorem.sentence)


def test_every_method_has_a_rejected_file():
    found = {read(path.read_bytes())["method"].text() for path in HERE.glob("rejected/*.yaml")}
    assert found == {method for methods in METHODS.values() for method in methods}


def test_no_rejection_rests_on_a_limit(monkeypatch):
    # The control is only just past its limit, since the kernel would try to build a huge one.
    control = changed(fixture("survey-potts.yaml"), {"tables.edge.bits": 61}).encode()
    assert check(control).status == "unchecked"
    monkeypatch.setattr(limit, "__code__", (lambda amount, most, what: None).__code__)
    assert check(control).status == "rejected"
    for path in [*HERE.glob("rejected/*.yaml"), *HERE.glob("malformed/*.yaml")]:
        verdict = check(path.read_bytes())
        expect(path, verdict.status, verdict.reason)


@pytest.mark.parametrize("folder", EXITS)
@pytest.mark.parametrize("flags", [[], ["-O"]], ids=["plain", "optimised"])
def test_the_command_agrees_under_a_memory_cap(flags, folder):
    paths = sorted((HERE / folder).glob("*.yaml"))
    result = command(*flags, "-m", "checker", "--json", *paths)
    assert (result.returncode, result.stderr) == (EXITS[folder], b"")
    for path, record in zip(paths, map(json.loads, result.stdout.splitlines()), strict=True):
        expect(path, record["status"], record["reason"] or record["theorem"])


@pytest.mark.parametrize("opening", ["[", "{a: ", "- ", "? "])
def test_nesting_that_would_overflow_a_stack(opening):
    result = command("-m", "checker", "/dev/stdin", input=f"{opening * 10**6}\n...\n".encode())
    assert result.returncode in (2, 3) and b"nesting" in result.stdout  # libyaml has its own limit


def test_a_verdict_that_cannot_be_printed_is_no_success():
    reading, writing = os.pipe()
    os.close(reading)
    result = command("-m", "checker", HERE / "accepted/spins.yaml", stdout=writing)
    os.close(writing)
    assert result.returncode == 3 and result.stderr.startswith(b"not checked: stopped by")


@pytest.mark.parametrize("module", ["flint", "yaml"])
def test_a_missing_library_is_no_rejection(module):
    hide = f"import runpy, sys; sys.modules['{module}'] = None"
    code = f"{hide}; runpy.run_module('checker', run_name='__main__')"
    result = command("-c", code, HERE / "accepted/spins.yaml")
    assert (result.returncode, result.stdout) == (3, b"")
    assert result.stderr.startswith(b"not checked: ") and b"pip install" in result.stderr
    assert module.encode() in result.stderr and b"Traceback" not in result.stderr


@pytest.mark.parametrize("flags", [[], ["--json"]])
def test_a_name_that_the_stream_cannot_encode_still_gets_its_verdict(tmp_path, flags):
    path = tmp_path / "\N{GREEK SMALL LETTER LAMDA}=0.5.yaml"
    path.write_bytes((HERE / "accepted/spins.yaml").read_bytes())
    result = command("-m", "checker", path, *flags, env=os.environ | {"PYTHONIOENCODING": "cp1252"})
    assert result.returncode == 0
    assert rb"\u03bb=0.5.yaml" in result.stdout and b"verified" in result.stdout.lower()
