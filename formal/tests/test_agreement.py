"""The Python checker and the proved one, on the same good and edited certificates."""

import re
from pathlib import Path

import pytest

from checker import verdict
from checker.reader import read
from formal.exporter import export
from formal.exporter.model import read_model
from formal.exporter.running import check, run
from formal.exporter.writing import written

ROOT = Path(__file__).parents[2]
THEOREM_12 = ["potts_d2", "potts_d3", "potts_d2_d3", "colouring_q3_d3"]
MIXED, CHANNEL, MERGE = "potts_d2_d3", "hard-core-d2", "binary-pi0.1-d2-0.70065"

# The certificate, a pattern, what replaces its first match, and Lean's reason.
EDITS = [
    *((name, r"(?m)^(      0 = )", r"\g<1>9", "edge overdraws") for name in THEOREM_12),
    (MIXED, r"lambda: \S+", "lambda: 62/100", "edge overdraws"),
    (MIXED, r"lambda: \S+", "lambda: -61/100", "channel is not a law"),
    (MIXED, r"degree: .*", "degree: {2: 1/3, 3: 2/3}", "mixture overdraws"),
    (MIXED, r"degree: .*", "degree: {2: 1/2, 4: 1/2}", "deficit is more"),
    (MIXED, r"(?s)(from: part.*?0 = )", r"\g<1>9", "product overdraws"),
    (MIXED, r"(mix: \{\w+: )1/2", r"\g<1>2/3", "mixture overdraws"),
    (MIXED, r"deficit: \S+", "deficit: 1/1000000000000", "deficit is more"),
    (MIXED, r"(?s)(.*bound: )\S+", r"\g<1>1/100", "chi-square is more"),
    (MIXED, r"repeat: \d\d+", "repeat: 2", "is more than stated"),
    (MIXED, r"x\*: \S+", "x*: 1/100", "does not reach x*"),
    (MIXED, r"x\*: \S+", "x*: 1/10", "p(x) <= C x"),
    (MIXED, r"3721/4000", "3720/4000", "F <= p"),
    (MIXED, r"C: \S+", "C: 99/100", "p(x) <= C x"),
    (MIXED, r"C: \S+", "C: 1", "not in [0, 1)"),
    (CHANNEL, r"w: \S+", "w: 3", "edge overdraws"),
    (CHANNEL, r"s\^2: \S+", "s^2: 1/4", "more of chi-square than s^2"),
    (CHANNEL, r"basin: \S+", "basin: 1/1000", "does not reach the basin"),
    (CHANNEL, r"basin: \S+", "basin: 1/2", "does not contract"),
    (MERGE, r"lambda: \S+", "lambda: 7/10", "shares of a source"),
    (MERGE, r"bound: \S+", "bound: 1/10", "less informative"),
    (MERGE, r"bound: \S+", "bound: 0", "must be positive"),
    (MERGE, r"kept: \S+", "kept: 1", "shares of a source"),
    (MERGE, r"denominator: \d", "denominator: ", "not an experiment"),
]
# Python rejects these, but what is exported from them is a sound proof.
REPAIRED = {
    "changed-deficit": "its deficit of 0 is exact, and only Python's rounding loses mass",
    "fault-in-the-last-term-of-the-last-row": "the false row is averaged with its mirror image",
    "row-twice": "the two rows are averaged",
    "table-never-verified": "a table that is never used is not exported",
}


def shipped(name):
    return (ROOT / "certificates" / f"{name}.yaml").read_bytes()


def samples(folder):
    paths = sorted((ROOT / "tests" / "certificates" / folder).glob("*.yaml"))
    assert paths
    return {path.stem: path.read_bytes() for path in paths}


@pytest.mark.parametrize("name", [*THEOREM_12, CHANNEL, "k80-d2"])
def test_both_prove_the_same_rate_of_forgetting(name):
    facts, lean = verdict.check(shipped(name)).theorem.facts, check(shipped(name))
    assert lean.status == "verified"
    assert "({bound}) * ({rate})^(n - {depth})".format(**facts) in lean.text
    cases = re.findall(r"case (\d) of Theorem 12", lean.text)
    assert cases == ([str(THEOREM_12.index(name) + 1)] if name in THEOREM_12 else [])


def test_both_prove_the_same_bound_for_reconstruction():
    theorem, lean = verdict.check(shipped(MERGE)).theorem, check(shipped(MERGE))
    assert lean.status == "verified"
    assert f"chi-square is at least {theorem.lower}," in lean.text
    assert "prior: [1/10, 9/10]" in lean.text


@pytest.mark.parametrize(("name", "pattern", "replacement", "reason"), EDITS)
def test_both_refuse_an_edited_certificate(name, pattern, replacement, reason):
    edited = re.sub(pattern.encode(), replacement.encode(), shipped(name), count=1)
    assert edited != shipped(name)
    assert verdict.check(edited).status in ("rejected", "malformed")
    lean = check(edited)
    assert lean.status == "rejected"
    assert reason in lean.text


def test_a_merge_exported_for_one_model_fails_for_another():
    models = (shipped(MERGE), shipped(MERGE).replace(b"14013/20000", b"7/10"))
    stated, other = (written(read_model(read(data)["model"]).fields) for data in models)
    claim, numbers = export(shipped(MERGE))
    lean = run(claim, other + numbers.removeprefix(stated))
    assert lean == ("rejected", "the level does not merge back onto the experiment")


def test_lean_accepts_the_good_samples_that_it_covers():
    statuses = {check(data).status for data in samples("accepted").values()}
    assert statuses - {"unchecked"} == {"verified"}


def test_lean_refuses_the_faulty_samples():
    faulty = samples("rejected")
    assert {name for name in faulty if check(faulty[name]).status == "verified"} <= set(REPAIRED)


@pytest.mark.parametrize(
    ("pattern", "replacement", "reason"),
    [
        (rb"degree: 2", rb"degree: {poisson: 2}", "a Poisson degree"),
        (rb"degree: 2", rb"degree: 2\n  side: [[1], [1]]", "the key 'side'"),
        (rb"method: survey", rb"method: cone", "the method 'cone'"),
        (rb"\.\.\.\n$", rb"", "cut short"),
    ],
)
def test_what_cannot_be_exported_is_unchecked(pattern, replacement, reason):
    lean = check(re.sub(pattern, replacement, shipped(CHANNEL)))
    assert lean.status == "unchecked"
    assert reason in lean.text


@pytest.mark.parametrize(
    ("constant", "things"),
    [
        ("skeleton.MOST_PERMUTATIONS", "permutations"),
        ("skeleton.MOST_IMAGES", "images"),
        ("survey.MOST_PAIRS", "pairs"),
        ("merge.MOST_PAIRS", "pairs"),
    ],
)
def test_a_certificate_past_a_limit_is_unchecked(monkeypatch, constant, things):
    monkeypatch.setattr(f"formal.exporter.{constant}", 5)
    lean = check(shipped(MERGE if "merge" in constant else MIXED))
    assert lean.status == "unchecked"
    assert f"more than 5 {things}" in lean.text


@pytest.mark.parametrize("numbers", ["", "2", "2 1 1/2", "x"])
def test_unreadable_input_proves_nothing(numbers):
    assert run("non-reconstruction", numbers).status == "unchecked"
