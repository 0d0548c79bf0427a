import hashlib
import json

import pytest
from editing import edited, fixture

from checker import __main__ as command
from checker import __version__, reader

POTTS = fixture("survey-potts.yaml")
FILES = {
    "verified": POTTS,
    "rejected": edited(POTTS, "0 = 4*1", "0 = 5*1"),
    "malformed": "",
    "unchecked": edited(POTTS, "format: 1", "format: 2"),
    "merge": fixture("merge-majority.yaml"),
}


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)

    def run(*words):
        for name in set(words) & set(FILES):
            (tmp_path / name).write_text(FILES[name])
        return command.main(list(words)), capsys.readouterr().out.splitlines()

    return run


def digest(name):
    return hashlib.sha256(FILES[name].encode()).hexdigest()


@pytest.mark.parametrize(
    ("names", "code"),
    [
        ("verified", 0),
        ("rejected", 1),
        ("malformed", 2),
        ("unchecked", 3),
        ("verified verified", 0),
        ("verified unchecked verified", 3),
        ("unchecked malformed verified", 2),
        ("malformed rejected unchecked", 1),
    ],
)
def test_every_file_is_tried_and_the_lowest_failure_is_the_exit_code(run, names, code):
    status, lines = run(*names.split())
    assert status == code
    headings = [line for line in lines if not line.startswith(" ")]
    assert headings == [f"{name}: {name.upper()}" for name in names.split()]


def test_the_account_of_a_verified_file(run):
    _, lines = run("verified")
    assert lines[1] == f"  sha256 {digest('verified')}"
    heads = [line.split()[0] for line in lines[2:]]
    assert heads == ["Identities:", "Mass:", "Contraction:", "Theorem."]
    _, explained = run("verified", "--explain")
    assert explained[:5] + explained[-1:] == lines
    assert explained[5:7] == [
        "    table edge, from root to branch:",
        "      0: (1/2, 1/4, 1/4) = 1 (1/2, 1/4, 1/4)",
    ]


def test_a_failure_prints_its_reason_and_no_theorem(run):
    assert run("rejected", "--explain")[1][1:] == [
        f"  sha256 {digest('rejected')}",
        "  table edge, row 0: the weights overdraw the point",
    ]


def test_a_file_that_cannot_be_read(run):
    assert run("absent") == (
        2,
        ["absent: MALFORMED", "  cannot be read: No such file or directory"],
    )
    assert run(".") == (2, [".: MALFORMED", "  this folder holds no file named *.yaml"])


def test_a_name_cannot_forge_a_line(run):
    assert run("a: VERIFIED\nb")[1][0] == "'a: VERIFIED\\nb': MALFORMED"


def test_json(run):
    code, lines = run("--json", "merge", "verified", "rejected")
    merge, good, bad = map(json.loads, lines)
    assert code == 1
    assert good.pop("theorem").startswith("Non-reconstruction holds for the 3-state")
    assert good == {
        "file": "verified",
        "sha256": digest("verified"),
        "status": "verified",
        "reason": None,
        "claim": "non-reconstruction",
        "method": "survey",
        "model": {"family": "potts", "q": "3", "lambda": "1/4", "degree": "2"},
        "lower": None,
        "upper": None,
    }
    assert (merge["lower"], merge["upper"]) == ("3/5", None)
    assert set(bad) == set(merge) and bad["status"] == "rejected" and "overdraw" in bad["reason"]
    assert bad["theorem"] is bad["claim"] is bad["model"] is None


def test_a_file_past_the_limit_is_not_read_as_its_beginning(run, monkeypatch):
    for most, code in ((len(POTTS), 0), (len(POTTS) - 1, 3), (10, 3)):
        monkeypatch.setattr(reader, "MAX_BYTES", most)
        assert run("verified")[0] == code


@pytest.mark.parametrize(
    ("words", "code", "output"),
    [
        ([], 2, "required: FILE"),
        (["--fast", "verified"], 2, "unrecognized arguments"),
        (["--version"], 0, __version__),
        (["--help"], 0, "usage: python -m checker"),
        (["--help"], 0, "Exit: 0 verified"),
    ],
)
def test_usage(capsys, words, code, output):
    with pytest.raises(SystemExit) as stop:
        command.main(words)
    assert stop.value.code == code
    assert output in "".join(capsys.readouterr())


def test_a_file_with_no_end_is_not_read_to_it(run, monkeypatch):
    monkeypatch.setattr(reader, "MAX_BYTES", 10)
    assert run("/dev/zero")[0] == 3


@pytest.mark.parametrize("word", ["[a]", "[a]/", "[[]a]/*.yaml", "*/?.yaml"])
def test_a_folder_or_a_pattern_stands_for_its_certificates(run, tmp_path, word):
    (tmp_path / "[a]").mkdir()
    for name, kind in {"b.yaml": "rejected", "a.yaml": "verified", "c.txt": "malformed"}.items():
        (tmp_path / "[a]" / name).write_text(FILES[kind])
    code, lines = run(word)
    assert code == 1
    assert [x for x in lines if x[0] != " "] == ["[a]/a.yaml: VERIFIED", "[a]/b.yaml: REJECTED"]


def test_a_pattern_that_matches_nothing_is_no_success(run):
    assert run("*.yaml") == (
        2,
        ["*.yaml: MALFORMED", "  cannot be read: No such file or directory"],
    )


def test_a_file_is_taken_by_its_own_name_before_any_pattern(run, tmp_path):
    (tmp_path / "[a].yaml").write_text(FILES["rejected"])
    (tmp_path / "a.yaml").write_text(FILES["verified"])
    assert run("[a].yaml")[0] == 1
