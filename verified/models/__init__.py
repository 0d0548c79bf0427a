"""Models as people write them, read generously into exact numbers."""

import os
import re
from collections.abc import Callable, Mapping
from dataclasses import replace
from typing import Any

from verified.core.certificate import Certificate
from verified.core.errors import BadInput

from . import blocks, constraints, families, substitution, values
from .coupling import COUPLINGS
from .document import plain, read_bytes, read_file, scalar, shown
from .field import Field, field
from .reading import OBSERVATIONS, Reading
from .types import Matrix, Model
from .varying import RIVALS, changed

FAMILIES: dict[str, Callable[[Reading], Model | Field]] = {
    "potts": families.potts,
    "ising": families.ising,
    "spin-glass": families.spin_glass,
    "colouring": families.colouring,
    "hard-core": families.hard_core,
    "matrix": families.matrix,
    "random-channel": families.random_channel,
    "jukes-cantor": substitution.jukes_cantor,
    "f81": substitution.f81,
    "k80": substitution.k80,
    "hky": substitution.hky,
    "gtr": substitution.gtr,
    "sbm": blocks.sbm,
    "hypergraph-sbm": blocks.hypergraph_sbm,
    "hypergraph-colouring": constraints.hypergraph_colouring,
    "nae-sat": constraints.nae_sat,
    "xorsat": constraints.xorsat,
    "field": field,
}
Source = str | os.PathLike[str] | Mapping[str, Any] | Model | Field | Certificate

__all__ = [
    "COUPLINGS",
    "FAMILIES",
    "RIVALS",
    "Field",
    "Model",
    "Source",
    "given_of",
    "load_broadcast",
    "load_model",
    "read_mapping",
    "with_value",
]


def load_model(source: Source, claim: str | None = None) -> Model | Field:
    """Read a model file, a certificate's model or a mapping. Raises BadInput, naming the entry.

    An irrational lambda is rounded to suit `claim` (by default, non-reconstruction), even in a
    model loaded earlier. So whoever chooses the claim must load the model again with it.
    """
    if isinstance(source, Model | Field) and not (claim and source.notes):
        model = source
    else:
        model = _read(Reading(read_mapping(source), claim))
    return model if claim in (None, "bound") else load_broadcast(model)


def load_broadcast(source: Source, claim: str | None = None) -> Model:
    """As `load_model`, for a model that must be on one side of reconstruction or the other."""
    model = load_model(source, claim)
    if isinstance(model, Field):
        raise BadInput(model.obstacle)
    if model.side or model.leaves:
        raise BadInput(
            f"a model with {'side' if model.side else 'leaves'} has bounds only: "
            "give the claim 'bound' and a depth"
        )
    return model


def read_mapping(source: Source) -> dict[str, Any]:
    """The keys as given, with exact numbers and lower-case words, not yet checked as a model."""
    if isinstance(source, Model | Field):
        source = source.given or source.mapping
    elif isinstance(source, Certificate):
        source = read_bytes(source.data)
    given = plain(read_file(source) if isinstance(source, str | os.PathLike) else source)
    if not isinstance(given, dict):
        raise BadInput(f"a model is made of lines such as 'family: potts', not of {shown(given)}")
    return given


def with_value(source: Source, key: str, value: Any) -> dict[str, Any]:
    """The mapping with one key set, or one entry such as `pi.2`. `poisson` is a degree's mean."""
    return changed(read_mapping(source), str(scalar(key)), plain(value))


def given_of(data: bytes) -> dict[str, Any] | None:
    """The model in its user's terms, if a certificate notes them and they yield its model."""
    comment, claim, signal = (
        re.search(rb"\n%s: (.+)" % key, data) for key in (b"# given", b"claim", b"  signal")
    )
    if not comment or not claim:
        return None
    try:
        given = plain(read_bytes(comment[1]))
        if not isinstance(given, dict):
            return None
        model = load_model(given, str(read_bytes(claim[1])))
        # A lower bound that is proved with more signal than the given model has does not cover it.
        damping = values.number(plain(read_bytes(signal[1])), "signal") if signal else 1
        same = plain(model.mapping) == plain(read_bytes(data))
    except BadInput:
        return None
    return given if same and damping <= model.signal else None


def _read(reading: Reading) -> Model | Field:
    if "family" not in reading:
        found = ", ".join(map(shown, list(reading.given)[:8])) or "none"
        raise BadInput(f"a model needs the key 'family'; its keys are {found}")
    if (family := reading["family"]) == "":
        raise BadInput(f"the family is empty; expected one of: {', '.join(FAMILIES)}")
    if not isinstance(family, str) or family not in FAMILIES:
        raise values.unknown("family", family, FAMILIES)
    model = FAMILIES[family](reading)
    seen = {key: _observation(reading, key, model) for key in OBSERVATIONS if key in reading}
    return replace(
        model,
        mapping=model.mapping | {key: values.as_lists(rows) for key, rows in seen.items()},
        given=reading.given,
        notes=tuple(reading.notes),
        approximate=reading.approximate,
        signal=reading.signal,
        side=seen.get("side"),
        leaves=seen.get("leaves"),
    )


def _observation(reading: Reading, key: str, model: Model | Field) -> Matrix:
    if isinstance(model, Model):
        states = model.level.q
    else:
        states = model.layers[0].states if key == "side" else model.layers[-1].child_states
    hidden = key == "leaves" and reading[key] == "hidden"
    rows = values.matrix([[1]] * states if hidden else reading[key], key)
    if len(rows) != states:
        raise BadInput(f"{key} needs a row for each of the {states} states, but has {len(rows)}")
    return reading.channel(rows, key)
