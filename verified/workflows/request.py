"""What a certificate is asked to prove, and what one records that it was asked."""

import os
from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from checker.errors import Failure
from checker.reader import load, read
from verified.core.certificate import Certificate
from verified.core.errors import BadInput
from verified.models import load_model
from verified.models.document import plain, shown

VERDICTS = ("non-reconstruction", "reconstruction")


@dataclass(frozen=True)
class Request:
    model: dict[str, Any]
    claim: str | None = None
    depth: int | None = None
    measure: str = "chi-square"
    method: str | None = None
    time_limit: float | None = None

    def prove(self) -> Certificate:
        from verified.workflows.proving import prove

        return prove(
            self.model, self.claim, self.depth, self.measure, self.method, None, self.time_limit
        )

    def is_met_by(self, record: "Request") -> bool:
        """Whether a certificate with this record, if it verifies, proves what was asked."""
        return (
            record.claim in ([self.claim] if self.claim else ["bound"] if self.depth else VERDICTS)
            and record.model == plain(load_model(self.model, record.claim).mapping)
            and self.method in (None, record.method)
            and (record.claim != "bound" or record.depth == self.depth)
            and (record.claim != "bound" or record.measure == self.measure)
        )


def recorded(data: bytes, name: str = "the certificate") -> Request:
    """The request that gives this certificate. Nothing is verified here."""
    try:
        document = read(data)
        claim, method = document["claim"].text(), document["method"].text()
        if method == "duality":
            return Request({}, claim, method=method)
        model = plain(document["model"].plain())
        if claim != "bound":
            return Request(model, claim, method=method)
        depth = document["depth"].count(0, 10**18)
        return Request(model, claim, depth, document["measure"].text(), method)
    except Failure as failure:
        raise BadInput(f"{name} is not a certificate: {failure}") from None


def read_certificate(path: str | os.PathLike[str]) -> bytes:
    try:
        return load(path)
    except OSError as error:
        raise BadInput(f"cannot read {path}: {error.strerror}") from None


def summary(model: Mapping[str, Any], most: int = 90) -> str:
    """A model in a few words, for a table or a title. Entries too long to show are named only."""

    def words(value: Any) -> str:
        if isinstance(value, Mapping):
            return "{" + ", ".join(f"{key}: {words(item)}" for key, item in value.items()) + "}"
        if isinstance(value, list):
            return "(" + ", ".join(map(words, value)) + ")"
        number = plain(value)
        return value if isinstance(number, str) else shown(number)

    parts = []
    for key, value in model.items():
        if key == "family":
            parts.append(value)
        elif len(text := words(value)) > most:
            parts.append(f"{key} as listed")
        else:
            parts.append(f"{key} = {text}")
    return ", ".join(parts)
