"""Reads a proof of non-reconstruction by a survey."""

from ..reader import Node
from . import OPENING, Case
from .closing import read_closing
from .model import read_model
from .survey import KEYS, Surveys


def read(document: Node) -> Case:
    given, model = read_model(document.only(*OPENING, *KEYS, "closing")["model"])
    surveys = Surveys(document, given, model, None)
    closing, words = read_closing(document["closing"], model, surveys.stated[-1].bound)
    return Case(
        "survey",
        {**surveys.data, "closing": closing},
        lambda theorem: [*surveys.review(theorem, closed=True), words],
        surveys.explanation,
        surveys.snapshots,
    )
