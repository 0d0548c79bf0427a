"""Helpers for tests that edit a certificate and assert the verdict and its reason."""

from pathlib import Path

from checker.verdict import check

ROOT = Path(__file__).resolve().parent.parent
FIXTURES = ROOT / "tests" / "checker" / "fixtures"


def fixture(name):
    return (FIXTURES / name).read_text()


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
