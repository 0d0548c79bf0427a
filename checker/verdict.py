"""The one path from the bytes of a file to a verdict. Only the kernel's theorem can verify it."""

import hashlib
from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Any, NamedTuple

from flint import fmpq

from . import kernel
from .errors import Failure, Unchecked
from .formats import OPENING, Case
from .reader import read

FORMAT = 1
POLYNOMIAL = {"cone": "cone", "binary-cone": "binary_cone", "potentials": "potentials"}
# claim -> method -> the module in formats/ that reads it. Only that module is loaded.
METHODS = {
    "non-reconstruction": {"survey": "forgetting", "entropy": "entropy", **POLYNOMIAL},
    "reconstruction": {"merge": "merge", "kesten-stigum": "kesten_stigum", "moments": "moments"},
    "bound": {"survey": "bound"},
    "sharp-threshold": POLYNOMIAL,
    "ground-state": {"duality": "ground"},
    "enclosure": {"duality": "ground"},
    "infeasible": {"duality": "ground"},
}
SNAPSHOTS = 200  # enough depths for a smooth figure


class Report(NamedTuple):
    """The kernel's theorem, with what the front end has to say of its proof."""

    sentence: str
    account: list[str]  # a line for each kind of check made
    lower: fmpq | None
    upper: fmpq | None
    facts: dict[str, Any]
    explanation: Iterable[str] = ()  # for --explain; a generator, so free unless asked for
    snapshots: Sequence = ()


class Verdict(NamedTuple):
    status: str  # verified, rejected, malformed or unchecked
    sha256: str | None
    reason: str | None = None
    claim: str | None = None
    method: str | None = None
    model: Any = None
    theorem: Report | None = None


def case_of(data: bytes) -> tuple[Any, Case]:
    """The document, and what the kernel is to be asked."""
    document = read(data)
    if document["format"].rational() != FORMAT:
        raise Unchecked(f"unknown format version: this checker reads format {FORMAT}")
    if tuple(document.mapping())[: len(OPENING)] != OPENING:
        raise document.malformed(f"a certificate opens with the keys {', '.join(OPENING)}")
    methods = METHODS[document["claim"].word(*METHODS)]
    module = import_module(f".formats.{methods[document['method'].word(*methods)]}", __package__)
    return document, module.read(document)


def check(data: bytes, snapshots: bool = False, explain: bool = False) -> Verdict:
    """With `snapshots` or `explain`, the theorem also has its surveys or its explanation."""
    digest = hashlib.sha256(data).hexdigest()
    try:
        document, case = case_of(data)
        if snapshots and "phases" in case.data:
            depth = sum(phase["repeat"] for phase in case.data["phases"])
            case.data["stride"] = depth // SNAPSHOTS + 1
        theorem = kernel.prove(case.method, case.data)
        account = case.review(theorem)
        stated = document["claim"].text()
        kernel.require(theorem.claim == stated, f"this proves {theorem.claim}, not {stated}")
        report = Report(
            theorem.sentence,
            account,
            theorem.facts.get("lower"),
            theorem.facts.get("upper"),
            theorem.facts,
            case.explanation(theorem) if explain else (),
            list(case.snapshots(theorem)) if snapshots else (),
        )
    except kernel.Rejected as failure:
        return Verdict(getattr(failure, "status", "rejected"), digest, str(failure))
    except Failure as failure:
        return Verdict(failure.status, digest, str(failure))
    except MemoryError:
        return Verdict("unchecked", digest, "out of memory")
    except Exception as error:  # a crash would exit with 1, which says that a step is false
        return Verdict("unchecked", digest, f"internal error: {error!r}")
    model, method = document["model"].plain(), document["method"].text()
    return Verdict("verified", digest, None, theorem.claim, method, model, report)
