import hashlib

import pytest
from editing import edited, fails, fixture

from checker import verdict
from checker.errors import Unchecked
from checker.kernel import Rejected, require
from checker.limits import limit
from checker.verdict import METHODS, check

POTTS = fixture("survey-potts.yaml")


def test_a_verdict_names_the_bytes_and_what_was_checked():
    data = POTTS.replace("\n", "\r\n").encode()
    *fields, theorem = check(data)
    model = {"family": "potts", "q": "3", "lambda": "1/4", "degree": "2"}
    digest = hashlib.sha256(data).hexdigest()
    assert fields == ["verified", digest, None, "non-reconstruction", "survey", model]
    assert theorem.sentence.startswith("Non-reconstruction holds")


@pytest.mark.parametrize(
    ("old", "new", "status", "reason"),
    [
        ("format: 1", "format: 2", "unchecked", "unknown format version"),
        ("format: 1", "format: 0\nnovelty: 1", "unchecked", "unknown format version"),
        ("format: 1", "format: one", "malformed", "not an integer"),
        ("format: 1\n", "", "malformed", "the key 'format' is missing"),
        ("claim:", "closed: 1\nclaim:", "malformed", "opens with the keys format, model, claim,"),
        ("claim: non-", "claim: anti-", "malformed", "expected one of: non-reconstruction,"),
        ("claim: non-", "claim: ", "malformed", "expected one of: merge,"),
        ("method: survey", "method: explain", "malformed", "expected one of: survey,"),
        ("0 = 4*1", "0 = 5*1", "rejected", "overdraw"),
    ],
)
def test_a_failure_has_a_reason_and_no_theorem(old, new, status, reason):
    data = edited(POTTS, old, new).encode()
    found = check(data)
    assert (found.status, found.sha256) == (status, hashlib.sha256(data).hexdigest())
    assert reason in found.reason
    assert found.claim is found.method is found.model is found.theorem is None


@pytest.mark.parametrize(("claim", "method"), [(c, m) for c in METHODS for m in METHODS[c]])
def test_an_opening_alone_proves_nothing(claim, method):
    text = f"format: 1\nmodel: {{}}\nclaim: {claim}\nmethod: {method}\n...\n"
    fails(text, "malformed", "is missing")


def test_running_out_of_memory_is_no_rejection(monkeypatch):
    def exhausted(data):
        raise MemoryError

    monkeypatch.setattr(verdict, "read", exhausted)
    assert check(b"")[:3] == ("unchecked", hashlib.sha256().hexdigest(), "out of memory")


def test_a_crash_is_no_rejection(monkeypatch):
    monkeypatch.setattr(verdict, "read", lambda data: [][0])
    assert check(b"")[:2] == ("unchecked", hashlib.sha256().hexdigest())
    assert check(b"").reason.startswith("internal error: IndexError")


def test_failures_are_raised():
    require(True, "never")
    limit(5, 5, "never")
    with pytest.raises(Rejected, match="^the reason$"):
        require(False, "the reason")
    with pytest.raises(Unchecked, match="^the size is past the limit of 5$"):
        limit(6, 5, "the size")
