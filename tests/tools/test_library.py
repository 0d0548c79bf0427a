"""The library commands, and the table of the shipped certificates."""

import os
import re
import shutil
from pathlib import Path

import pytest
from editing import ROOT

from checker.verdict import check
from verified.workflows.library import read_sources


@pytest.fixture
def library(cli, proofs):
    return Path(shutil.copytree(proofs, "certificates"))


def test_regeneration_gives_the_same_bytes(cli, library):
    result = cli("library regenerate -o again --workers 1")
    assert result.code == 0 and result.out.count("the same bytes") == 3
    assert all(Path("again", p.name).read_bytes() == p.read_bytes() for p in library.iterdir())


def test_regeneration_mends_a_proof_and_keeps_what_it_cannot_prove(cli, library):
    good = (library / "remembers.yaml").read_text()
    false = good.replace("3/5", "1/5")
    (library / "remembers.yaml").write_text(re.sub(r"coefficient: \d+", "coefficient: 6", good))
    (library / "false.yaml").write_text(false)
    result = cli(
        "library regenerate --workers 1", library / "remembers.yaml", library / "false.yaml"
    )
    assert result.code == 1 and "new bytes" in result.out and "1 of 2 regenerated" in result.out
    assert (library / "remembers.yaml").read_text() == good
    assert (library / "false.yaml").read_text() == false


def test_check_has_the_checkers_exit_codes(cli, library):
    assert cli("library check --workers 1").code == 0
    (library / "notes.yaml").write_text("not a certificate")
    result = cli("library check --workers 1")
    assert result.code == 2 and "notes.yaml: MALFORMED" in result.out and "3 of 4" in result.out
    assert cli("library table -o table.md --workers 1").code == 2 and not os.path.exists("table.md")
    assert "no certificate at absent" in cli("library check absent").err


def test_the_table_has_the_checkers_words_and_the_sources_as_text(cli, library):
    Path("docs").mkdir()
    Path("docs/sources.yaml").write_text("remembers.yaml: {earlier: 'a | <b>', source: '[c](d)'}")
    assert cli("library table --workers 1").code == 0
    (row,) = [
        line for line in Path("docs/results.md").read_text().split("\n") if "remembers" in line
    ]
    assert check((library / "remembers.yaml").read_bytes()).theorem.sentence in row.replace(
        "\\", ""
    )
    assert row.startswith("| [remembers.yaml](../certificates/remembers.yaml) | potts, q = 3,")
    assert row.endswith(r"| a \| \<b> | \[c\](d) |")


def test_the_results_page_lists_every_shipped_certificate_with_its_source():
    shipped = sorted(path.name for path in (ROOT / "certificates").glob("*.yaml"))
    page = (ROOT / "docs/results.md").read_text("utf-8")
    listed = sorted(re.findall(r"\]\(\.\./certificates/(.*?)\)", page))
    assert shipped and listed == shipped, "run: python -m verified library table"
    assert sorted(read_sources(ROOT / "docs/sources.yaml")) == shipped
