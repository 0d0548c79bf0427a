"""Rewrites a certificate as the numbers that Driver/Reader.lean reads. Nothing here is trusted."""

from checker.reader import read

from .merge import remembering
from .model import read_model
from .survey import forgetting
from .writing import Unsupported, written

METHODS = {("non-reconstruction", "survey"): forgetting, ("reconstruction", "merge"): remembering}


def export(data: bytes) -> tuple[str, str]:
    """The claim, and the input of the Lean program for it."""
    document = read(data)
    claim, method = document["claim"].text(), document["method"].text()
    if (claim, method) not in METHODS:
        raise Unsupported(f"the claim {claim!r} by the method {method!r}")
    model = read_model(document["model"])
    return claim, written((model.fields, METHODS[claim, method](document, model)))
