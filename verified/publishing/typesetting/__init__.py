"""Checked theorems as typeset mathematics: here for a notebook, and in `bundling` for a paper."""

from typing import TYPE_CHECKING

from verified.core.certificate import Certificate

from .brackets import of_bracket
from .prose import Statement
from .statements import of_certificate

if TYPE_CHECKING:
    from verified.workflows.bracketing import Bracket

__all__ = ["Statement", "bracket_markdown", "certificate_markdown", "of_bracket", "of_certificate"]


def certificate_markdown(certificate: Certificate) -> str:
    return _markdown(of_certificate(certificate))


def bracket_markdown(bracket: "Bracket") -> str:
    if statement := of_bracket(bracket):
        return _markdown(statement)
    sides = filter(None, (bracket.non_reconstruction, bracket.reconstruction))
    proved = [certificate_markdown(side.certificate) for side in sides]
    return "\n\n".join(proved) or "Neither side is proved."


def _markdown(statement: Statement) -> str:
    text = f"**Theorem ({statement.heading}).** {statement.text}\n{statement.remark}".strip()
    return text.replace("\n", "\n\n")  # every notebook sets a display that is its own paragraph
