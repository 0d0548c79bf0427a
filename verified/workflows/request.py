"""What a certificate is asked to prove, and what one records that it was asked."""

import os
from collections.abc import Mapping
from dataclasses import dataclass, replace
from numbers import Integral
from typing import Any, TypeVar

from checker.errors import Failure
from checker.formats.bound import MEASURES
from checker.reader import load, read
from checker.verdict import METHODS
from verified.core.certificate import Certificate, given_comment
from verified.core.errors import BadInput
from verified.methods import SIDES
from verified.models import Field, Model, Source, given_of, load_model, read_mapping
from verified.models.document import plain, shown

CLAIMS = (*SIDES, "bound", "sharp-threshold")
MAX_DEPTH = 10**9
LONGEST_ENTRY = 90  # characters of one entry in a summary
AnyModel = TypeVar("AnyModel", bound=Model | Field)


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

    def is_met_by(self, data: bytes) -> bool:
        """Whether this certificate, if it verifies, proves what was asked."""
        record = recorded(data)
        if record.claim not in ([self.claim] if self.claim else SIDES):
            return False
        model = load_model(self.model, record.claim)
        return (
            record.model == plain(model.mapping)
            and self.method in (None, record.method)
            and (record.depth, record.measure) == (self.depth, self.measure)
            and (model.signal == 1 or given_of(data) is not None)
        )


def requested(
    model: Source,
    claim: str | None,
    depth: int | None,
    measure: str,
    method: str | None,
    time_limit: float | None = None,
) -> Request:
    """The options, once they are known to agree, with the claim that they imply."""
    if claim not in (None, *CLAIMS):
        raise BadInput(f"unknown claim {claim!r}; expected one of: {', '.join(CLAIMS)}")
    if measure not in MEASURES:
        raise BadInput(f"unknown measure {measure!r}; expected one of: {', '.join(MEASURES)}")
    if claim == "bound" or (claim is None and depth is not None):
        if not isinstance(depth, Integral) or not 1 <= int(depth) <= MAX_DEPTH:
            raise BadInput(f"a bound needs a depth, a whole number from 1 to {MAX_DEPTH:,}")
        claim, depth = "bound", int(depth)
    elif depth is not None or measure != "chi-square":
        raise BadInput("a depth and a measure go with the claim 'bound' only")
    if method is not None:
        claims = [claim] if claim else SIDES
        claim = next((each for each in claims if method in METHODS[each]), None)
        if claim is None:
            known = ", ".join(name for each in claims for name in METHODS[each])
            raise BadInput(
                f"the method {method!r} does not prove {' or '.join(claims)}; these do: {known}"
            )
    return Request(read_mapping(model), claim, depth, measure, method, time_limit)


def annotated(model: AnyModel) -> AnyModel:
    """The model, such that a certificate made from it also notes the terms it was given in."""
    if not model.given or model.given == model.mapping:
        return model
    return replace(model, mapping={**model.mapping, "given": given_comment(model.given)})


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


def summary(model: Mapping[str, Any]) -> str:
    """A model in a few words, for a table. Entries too long to show are named only."""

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
        elif len(text := words(value)) > LONGEST_ENTRY:
            parts.append(f"{key} as listed")
        else:
            parts.append(f"{key} = {text}")
    return ", ".join(parts)
