"""What the user says about a file, beyond what is in it."""

from dataclasses import dataclass, field
from math import inf
from typing import Any

from verified.core.errors import BadInput

CHOICES = {
    "match": ("perfect", "smaller", "any"),
    "labels": ("none", "top", "left", "both"),
    "decimal": ("point", "comma"),
    "format": ("dimacs", "max", "asn", "csv", "yaml", "orlib"),
}


@dataclass
class Options:
    maximise: bool = False
    match: str | None = None
    labels: str | None = None
    decimal: str | None = None
    format: str | None = None
    notes: list[str] = field(default_factory=list)  # a reader says here what it took for what

    def __post_init__(self) -> None:
        for key, choices in CHOICES.items():
            if getattr(self, key) not in (None, *choices):
                raise BadInput(f"{key} must be one of: {', '.join(choices)}")

    def refuse_for(self, what: str, maximise: bool = True) -> None:
        """An option that was ignored would give the answer to another question."""
        if self.match or (maximise and self.maximise):
            raise BadInput(f"{'--match' if self.match else '--maximise'} does not apply to {what}")

    def note_unbounded(self, capacities: Any) -> None:
        if (capacities == inf).any():
            self.notes.append(
                "the certificate gives each unbounded arc a capacity above the sum of the others, "
                "so that no least cut uses it"
            )
