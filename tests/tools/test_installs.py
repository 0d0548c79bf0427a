"""Both commands do their main job from an installation, far from the checkout."""

import os
import re
import runpy
import shutil
import subprocess
import sys
import tomllib

import pytest
from editing import ROOT

from verified import bundle


def run(folder, *words, **options):
    """With the `python` of the environment in `folder`, and no path to the checkout."""
    env = {key: value for key, value in os.environ.items() if not key.startswith("PYTHON")}
    env |= {"PATH": f"{folder / 'venv/bin'}{os.pathsep}{env['PATH']}"}
    options = {"cwd": folder, "env": env, "text": True, **options}
    result = subprocess.run(list(map(str, words)), capture_output=True, **options)
    assert result.returncode == 0, result.stdout + result.stderr
    return result.stdout


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A repository with what a build reads, as it stands in the work tree."""
    folder = tmp_path_factory.mktemp("source")
    for name in ("checker", "verified"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "SPEC.md", "LICENSE", "run"):
        shutil.copy(ROOT / name, folder)
    run(folder, "git", "init")
    run(folder, "git", "add", ".")
    run(folder, "git", "-c", "user.name=test", "-c", "user.email=", "commit", "-m", "Source")
    return folder


@pytest.fixture(scope="module")
def home(tmp_path_factory):
    folder = tmp_path_factory.mktemp("home")
    run(folder, sys.executable, "-m", "venv", "venv")
    return folder


@pytest.mark.slow
@pytest.mark.parametrize("origin", ["wheel", "git"])
def test_an_installation(source, home, tmp_path, origin):
    requirement = f"git+{source.as_uri()}"
    if origin == "wheel":
        run(tmp_path, sys.executable, "-m", "build", "--outdir", ".", source)
        (requirement,) = tmp_path.glob("*.whl")
    run(home, "python", "-m", "pip", "uninstall", "--yes", "verified-reconstruction")
    run(home, "python", "-m", "pip", "install", "--no-compile", requirement)

    def python(line):
        return run(home, "python", *line.split(), cwd=tmp_path)

    assert str(home) in python("-c print(__import__('checker').__file__)")
    python("-m verified prove potts --q 3 --lambda 0.555 --degree 3 -o potts.yaml")
    assert "potts.yaml: VERIFIED" in python("-m checker potts.yaml")
    python("-m verified bundle potts.yaml -o paper")
    for name in ("SPEC.md", "LICENSE", "checker/verdict.py"):
        assert (tmp_path / "paper/anc" / name).read_bytes() == (source / name).read_bytes()


@pytest.mark.slow
def test_a_referee_needs_only_the_two_commands_in_the_bundle(proofs, tmp_path):
    bundle(proofs, tmp_path, figures=False)
    run(tmp_path, sys.executable, "-m", "venv", "venv")
    install, check = re.findall(r"^    (.*)", (tmp_path / "anc/README.txt").read_text(), re.M)
    output = run(tmp_path, "sh", "-ec", f"{install}\n{check}", cwd=tmp_path / "anc")
    assert output.count("VERIFIED") == 3
    installed = run(tmp_path, "python", "-m", "pip", "freeze").lower()
    assert re.findall(r"^[a-z-]+", installed, re.M) == ["python-flint", "pyyaml"]


@pytest.mark.slow
def test_run_installs_only_what_a_proof_needs(source, tmp_path):
    shutil.copytree(source, tmp_path, dirs_exist_ok=True)
    line = "./run verified prove potts --q 3 --lambda 0.555 --degree 3 -o potts.yaml"
    assert "Non-reconstruction holds" in run(tmp_path, *line.split())
    installed = run(tmp_path, "./run", "pip", "freeze").lower()
    assert "scipy" in installed and not re.search("sympy|matplotlib|ortools|dask|pytest", installed)


@pytest.mark.parametrize(
    ("line", "needed", "spared"),
    [
        ("checker a.yaml", "python-flint pyyaml", "numpy"),
        ("ruff check", "ruff", "python-flint mypy"),
        ("mypy", "mypy numpy matplotlib", "pytest"),
        ("pytest -n 2", "pytest pytest-xdist matplotlib ortools dask sympy", "ruff"),
        ("verified solve a.csv", "ortools sympy", "matplotlib"),
        ("verified bundle a.yaml", "matplotlib", "ortools sympy"),
        ("verified sweep --scheduler=here", "dask", "matplotlib"),
    ],
)
def test_what_run_would_install(line, needed, spared):
    script = runpy.run_path(str(ROOT / "run"))
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    names = set(map(script["named"], script["requirements"](line.split(), project)))
    assert names >= set(needed.split()) and not names & set(spared.split())


def test_run_names_the_python_that_it_needs(monkeypatch):
    main = runpy.run_path(str(ROOT / "run"))["main"]
    monkeypatch.setattr(sys, "version_info", (3, 10, 12))
    with pytest.raises(SystemExit, match="needs Python 3.11 or later, and this is Python 3.10"):
        main(["checker"])
