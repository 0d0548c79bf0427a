"""Helpers for tests that edit a certificate and assert the verdict and its reason."""

from functools import reduce
from operator import getitem
from pathlib import Path

from writing import text

from checker.reader import read
from checker.verdict import check

ROOT = Path(__file__).resolve().parent.parent
FIXTURES = ROOT / "tests" / "checker" / "fixtures"


def fixture(name):
    return (FIXTURES / name).read_text()


def accepted(name):
    return (ROOT / "tests" / "certificates" / "accepted" / f"{name}.yaml").read_text()


def changed(source, changes):
    """Set values by their paths, such as 'phases.0.repeat'."""
    document = read(source.encode()).plain()
    for path, value in changes.items():
        *above, key = (int(word) if word.isdigit() else word for word in path.split("."))
        reduce(getitem, above, document)[key] = value
    return text(document)


def edited(text, old, new):
    """Replace the first `old`, which must be there."""
    assert old in text, f"{old!r} is not in the certificate"
    return text.replace(old, new, 1)


def verifies(text):
    verdict = check(text.encode(), explain=True)
    assert verdict.status == "verified", verdict.reason
    assert verdict.theorem.account
    return verdict.theorem


def fails(text, status, reason):
    verdict = check(text.encode())
    assert verdict.status == status, (verdict.status, verdict.reason)
    assert reason in verdict.reason, verdict.reason
