"""Models as people write them, read generously into exact numbers."""

import os
from collections.abc import Mapping
from typing import Any

from verified.core.errors import BadInput

from . import values
from .coupling import COUPLINGS
from .document import plain, read_file, scalar, shown
from .families import BROADCASTS, Rounded
from .field import FIELDS, Field
from .types import Model

FAMILIES = (*BROADCASTS, *FIELDS)
Source = str | os.PathLike[str] | Mapping[str, Any] | Model | Field

__all__ = ["FAMILIES", "Field", "Model", "Source", "load_model", "read_mapping", "with_value"]


def load_model(source: Source, claim: str | None = None) -> Model | Field:
    """Read a model file, a certificate's model or a mapping. Raises BadInput, naming the entry.

    A beta is rounded to the side that `claim` covers (by default, non-reconstruction), even in a
    model loaded earlier. So whoever chooses the claim must load the model again with it.
    """
    if isinstance(source, Model | Field) and not (claim and isinstance(source, Rounded)):
        return source
    given = read_mapping(source)
    if "family" not in given:
        found = ", ".join(map(shown, list(given)[:8])) or "none"
        raise BadInput(f"a model needs the key 'family'; its keys are {found}")
    if (family := given["family"]) == "":
        raise BadInput(f"the family is empty; expected one of: {', '.join(FAMILIES)}")
    if family not in FAMILIES:
        raise values.unknown("family", family, FAMILIES)
    return FIELDS[family](given) if family in FIELDS else BROADCASTS[family](given, claim)


def read_mapping(source: Source) -> dict[str, Any]:
    """The keys as given, with exact numbers and lower-case words, not yet checked as a model."""
    if isinstance(source, Model | Field):
        source = source.given if isinstance(source, Rounded) else source.mapping
    given = plain(read_file(source) if isinstance(source, str | os.PathLike) else source)
    if not isinstance(given, dict):
        raise BadInput(f"a model is made of lines such as 'family: potts', not of {shown(given)}")
    return given


def with_value(source: Source, key: str, value: Any) -> dict[str, Any]:
    """The mapping with one key set. `poisson` sets a Poisson degree's mean.

    Each of lambda, p and beta replaces the other two.
    """
    given, name = read_mapping(source), str(scalar(key))
    if name in ("poisson", "degree.poisson"):
        name, value = "degree", {"poisson": value}
    rivals = set(COUPLINGS) - {name} if name in COUPLINGS else set()
    return {**{k: v for k, v in given.items() if k not in rivals}, name: plain(value)}
