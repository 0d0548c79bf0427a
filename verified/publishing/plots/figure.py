"""A blank figure in the project's style, and its bytes."""

import io
import os
import re
import textwrap
from pathlib import Path
from typing import Any

from verified.core.errors import BadInput, import_extra
from verified.core.files import write_whole

BLUE, ORANGE, GREEN, GREY = "#0072B2", "#D55E00", "#009E73", "#777777"
GREEK = {"lambda": "λ", "beta": "β", "kappa": "κ", "pi": "π"}
# Without dates, the same picture gives the same bytes.
FORMATS: dict[str, dict] = {"pdf": {"CreationDate": None}, "svg": {"Date": None}, "png": {}}


def blank(title: str, height: float = 3.9) -> tuple[Any, Any]:
    figure = import_extra("matplotlib.figure", "plots").Figure((5.2, height), layout="constrained")
    axes = figure.subplots()
    title = textwrap.fill(typeset(title[:1].upper() + title[1:]), 62, max_lines=3)
    axes.set_title(title, fontsize=10, parse_math=False)
    axes.spines[["top", "right"]].set_visible(False)
    return figure, axes


def typeset(words: str) -> str:
    return re.sub(r"\w+", lambda word: GREEK.get(word[0], word[0]), words)


def format_of(path: str | os.PathLike[str]) -> str:
    if (suffix := Path(path).suffix.lower().removeprefix(".")) not in FORMATS:
        raise BadInput(f"cannot tell the format of {path}: end its name in .pdf, .svg or .png")
    return suffix


def render(figure: Any, suffix: str) -> bytes:
    data = io.BytesIO()
    settings = {"pdf.fonttype": 42, "svg.hashsalt": "verified"}  # journals refuse Type 3 fonts
    with import_extra("matplotlib", "plots").rc_context(settings):
        figure.savefig(data, format=suffix, dpi=150, metadata=FORMATS[suffix])
    return data.getvalue()


def save(figure: Any, path: str | os.PathLike[str]) -> None:
    write_whole(path, render(figure, format_of(path)))
