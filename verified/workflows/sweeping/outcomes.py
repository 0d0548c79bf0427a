"""What a worker makes of one point, and how far that is believed."""

from dataclasses import dataclass, field, replace
from pathlib import Path

from checker.kernel import decimal
from verified.core.certificate import Certificate, checked
from verified.core.errors import NoProof, WorkerDied
from verified.workflows.pool import DIED
from verified.workflows.request import Request, read_certificate


@dataclass(frozen=True)
class PointOutcome:
    status: str  # proved; unproved, when the search gave up; failed, when a worker did; or pending
    detail: str = ""  # the theorem, or why there is none
    claim: str = ""
    upper: str = ""
    sha256: str = ""
    data: bytes = field(default=b"", repr=False)

    def without_data(self) -> "PointOutcome":
        return replace(self, data=b"")


def attempt(request: Request) -> PointOutcome:
    try:
        return _proved(request.prove())
    except WorkerDied:
        return PointOutcome("failed", DIED)
    except NoProof as error:
        return PointOutcome("unproved", f"no proof: {error}".replace("\n", "; "))
    except MemoryError:
        return PointOutcome("failed", "out of memory")


def recheck(path: Path) -> PointOutcome | None:
    try:
        return _proved(checked(read_certificate(path))).without_data()
    except NoProof:
        return None


def vetted(request: Request, outcome: PointOutcome | None, remote: bool) -> PointOutcome:
    """A local worker has run this machine's checker. Of a remote one's proof, only bytes count."""
    if outcome is None:
        return PointOutcome("failed", DIED)
    if outcome.status != "proved":
        return PointOutcome(
            "unproved" if outcome.status == "unproved" else "failed", outcome.detail
        )
    try:
        outcome = _proved(checked(outcome.data)) if remote else outcome
    except NoProof as error:
        return PointOutcome("failed", f"a worker returned a bad proof: {error}")
    if not request.is_met_by(outcome.data):
        return PointOutcome("failed", "a worker returned a proof of something else")
    return outcome


def _proved(certificate: Certificate) -> PointOutcome:
    verdict = certificate.verdict
    assert verdict.theorem and verdict.sha256
    upper = "" if certificate.upper is None else decimal(verdict.theorem.upper, up=True)
    return PointOutcome(
        "proved", certificate.theorem, certificate.claim, upper, verdict.sha256, certificate.data
    )
