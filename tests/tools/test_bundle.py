"""A bundle verifies on its own, compiles, and replaces nothing but an earlier bundle."""

import errno
import hashlib
import os
import shutil
import subprocess
import sys
from pathlib import Path

import flint
import pytest
import yaml
from editing import ROOT

from checker.verdict import check
from verified import bundle, prove, threshold

TITLE = r"50% & $x_1^2$ \input{nothing} #1 ~ <a|b> [c] -- Erdős λ 木"


def contents(folder):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if path.is_file()}


def test_the_checker_runs_with_only_flint_and_yaml(proofs, tmp_path):
    bundle(proofs, tmp_path, figures=False)
    packages = tmp_path / "packages"
    packages.mkdir()
    for module in (flint, yaml):
        (packages / module.__name__).symlink_to(Path(module.__file__).parent)

    def python(*words):
        options = {"cwd": tmp_path / "anc", "env": {"PYTHONPATH": str(packages)}, "text": True}
        return subprocess.run([sys.executable, "-S", *words], capture_output=True, **options)

    assert "No module named 'verified'" in python("-c", "import verified").stderr
    assert "No module named 'numpy'" in python("-c", "import numpy").stderr
    sources = (path.relative_to(ROOT) for path in (ROOT / "checker").rglob("[a-z]*.py"))
    modules = ", ".join(".".join(path.with_suffix("").parts) for path in sources)
    assert python("-c", f"import {modules}").stderr == ""
    result = python("-m", "checker", "certificates")
    assert (result.returncode, result.stdout.count("VERIFIED")) == (0, 3)
    bundle(proofs, tmp_path, figures=False)  # what Python has cached there is no obstacle


def test_the_checksums_cover_every_file(proofs, tmp_path):
    bundle(proofs, tmp_path, figures=False)
    files = contents(tmp_path / "anc")
    lines = files.pop(tmp_path / "anc/SHA256SUMS").decode().splitlines()
    assert {tmp_path / "anc" / line[66:]: line[:64] for line in lines} == {
        path: hashlib.sha256(data).hexdigest() for path, data in files.items()
    }
    assert files[tmp_path / "anc/SPEC.md"] == (ROOT / "SPEC.md").read_bytes()


needs_latex = pytest.mark.skipif(
    not (shutil.which("pdflatex") and shutil.which("pdftotext")),
    reason="needs pdflatex and pdftotext, from texlive-latex-base and poppler-utils",
)


def compiled(folder):
    """The log, which must be clean, and the text without its spaces."""
    Path(folder, "main.tex").write_text(
        r"\documentclass{article}\usepackage{graphicx}\pagestyle{empty}"
        r"\begin{document}\input{theorems}\end{document}"
    )
    latex = ["pdflatex", "-interaction=nonstopmode", "-halt-on-error", "main"]
    for _ in range(2):
        log = subprocess.run(latex, cwd=folder, capture_output=True, text=True, check=True).stdout
    assert "Overfull" not in log and "undefined" not in log and "multiply" not in log
    text = subprocess.check_output(["pdftotext", "-raw", Path(folder, "main.pdf"), "-"], text=True)
    return log, "".join(text.replace("’", "'").split())


@needs_latex
def test_the_fragment_compiles_and_text_stays_text(cli, proofs):
    awkward = ["my proof_#1%.yaml", "my proof_#1&.yaml"]
    for name in awkward:
        shutil.copy(proofs / "remembers.yaml", name)
    assert cli("bundle --workers 1 -o paper --title", TITLE, proofs, *awkward).code == 0
    log, text = compiled("paper")
    assert ("forgets.pdf" in log.replace("\n", "")) == ("matplotlib" in sys.modules)
    assert r"50%&$x_1^2$\input{nothing}#1~<a|b>[c]--" in text and "[U+6728]" in text
    assert "my_proof__1.yaml" in text and "my_proof__1_2.yaml" in text
    assert "λ=0.555" in text and "chi-square" not in text
    for path in proofs.iterdir():
        verdict = check(path.read_bytes())
        assert verdict.sha256[:12] in text
        assert verdict.theorem.sentence in Path("paper/anc/theorems.txt").read_text()


@needs_latex
def test_every_kind_of_model_fits_the_page(tmp_path):
    binary = {"family": "ising", "lambda": 0.5, "degree": 2}
    seen = [[0.8, 0.2], [0.2, 0.8]]
    wide = {
        "family": "gtr",
        "pi": [0.1, 0.2, 0.3, 0.4],
        "rates": [1, 2, 3, 4, 5, 6],
        "length": 0.01,
    }
    law = [{"probability": "1/2", "matrix": [[1 - p, p], [p, 1 - p]]} for p in (0.125, 0.0625)]
    levels = [{"degree": d, "potential": [[2, 1], [1, 3]]} for d in (2, 1)]
    results = [
        prove(wide | {"degree": {2: 0.5, 3: 0.5}}),
        prove({"family": "potts", "q": 20, "beta": 5, "degree": 2}),
        prove({"family": "random-channel", "channels": law, "degree": 3}),
        prove({"family": "sbm", "pi": [0.5, 0.5], "affinities": [[9, 1], [1, 9]]}),
        prove({"family": "hypergraph-sbm", "k": 3, "a": 20, "b": 1}),
        prove({"family": "field", "levels": levels}, "bound", 2),
        prove(binary | {"side": seen, "leaves": seen}, "bound", 1, "mutual-information"),
        threshold(binary, "p", (0.05, 0.3), 0.1),
        *(ROOT / "certificates" / f"{name}.yaml" for name in ("potts-q3-sharp", "ground-cut")),
    ]
    assert len(bundle(results, tmp_path, figures=False)) == 11
    assert compiled(tmp_path)[1].count("Proof.") == 10


@needs_latex
@pytest.mark.slow
def test_every_accepted_certificate_is_typeset_and_drawn(tmp_path):
    entries = bundle(ROOT / "tests/certificates/accepted", tmp_path)
    assert compiled(tmp_path)[1].count("Proof.") == len(entries)
    drawn = {path.stem for path in (tmp_path / "theorem-figures").iterdir()}
    assert drawn >= {e.path.stem for e in entries if e.method in ("survey", "entropy", "moments")}


@pytest.fixture
def again(cli, proofs):
    """Bundle over an earlier bundle, expecting a failure that changes nothing."""
    line = "bundle --no-figures --workers 1 -o paper"
    assert cli(line, proofs / "shallow.yaml").code == 0

    def run(certificate=proofs / "remembers.yaml"):
        before = contents("paper")
        result = cli(line, certificate)
        assert contents("paper") == before
        return result.code, result.err

    return run


def test_a_bundle_is_replaced_whole(proofs, tmp_path):
    (tmp_path / "main.tex").write_text("mine")
    bundle(proofs, tmp_path, figures=False)
    bundle([proofs / "remembers.yaml"], tmp_path, figures=False)
    assert os.listdir(tmp_path / "anc/certificates") == ["remembers.yaml"]
    assert sorted(os.listdir(tmp_path)) == ["anc", "main.tex", "theorems.tex"]


@pytest.mark.parametrize(
    "name", ["anc/data.csv", "anc/README.txt", "theorems.tex", "theorem-figures"]
)
def test_an_authors_own_file_is_not_lost(again, name):
    Path("paper", name).write_text("mine")
    code, message = again()
    assert code == 2 and f"{name} would be lost" in message


def test_a_false_certificate_is_not_bundled(again, proofs):
    Path("false.yaml").write_text((proofs / "remembers.yaml").read_text().replace("3/5", "1/5"))
    code, message = again("false.yaml")
    assert code == 1 and "false.yaml is rejected" in message


def test_a_full_disk_leaves_the_earlier_bundle(again, monkeypatch):
    def full(path, data):
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    monkeypatch.setattr(Path, "write_bytes", full)
    assert again() == (2, "error: cannot write the bundle in paper: No space left on device\n")


@pytest.mark.parametrize("step", range(4))
def test_ctrl_c_during_the_exchange_leaves_the_earlier_bundle(again, monkeypatch, step):
    rename, steps = Path.rename, iter(range(99))

    def interrupted(source, target):
        rename(source, target)
        if next(steps) == step:
            raise KeyboardInterrupt

    monkeypatch.setattr(Path, "rename", interrupted)
    assert again()[0] == 130


def test_without_matplotlib_the_figures_are_left_out(cli, proofs, monkeypatch):
    monkeypatch.setitem(sys.modules, "matplotlib", None)
    result = cli("bundle -o paper", proofs / "forgets.yaml")
    assert result.code == 0 and 'pip install ".[plots]"' in result.err
    assert sorted(os.listdir("paper")) == ["anc", "theorems.tex"]


def test_the_size_is_reported(cli, proofs):
    printed = cli("bundle --no-figures -o paper", proofs / "forgets.yaml").out
    assert f"{sum(map(len, contents('paper').values())) / 1e6:.2f} MB" in printed


def test_a_thresholds_folder_is_one_theorem_with_one_figure(tmp_path, monkeypatch):
    threshold({"family": "ising", "degree": 2}, "lambda", (0.5, 0.9), 0.1, tmp_path / "pair")
    checks = []
    monkeypatch.setattr(
        "verified.publishing.results.check", lambda *a, **k: checks.append(a) or check(*a, **k)
    )
    entries = bundle(tmp_path / "pair", tmp_path)
    assert [entry.path.read_bytes() for entry in entries] == [data for (data,) in checks]
    assert (tmp_path / "theorems.tex").read_text().count(r"\begin{verifiedtheorem}") == 1
    assert os.listdir(tmp_path / "theorem-figures") == ["pair-non-reconstruction.pdf"]


def test_two_sides_of_different_models_stay_two_theorems(proofs, tmp_path):
    shutil.copy(proofs / "forgets.yaml", tmp_path / "non-reconstruction.yaml")
    prove({"family": "ising", "lambda": 0.9, "degree": 2}).save(tmp_path / "reconstruction.yaml")
    bundle(tmp_path, tmp_path / "paper", figures=False)
    assert (tmp_path / "paper/theorems.tex").read_text().count(r"\begin{verifiedtheorem}") == 2
