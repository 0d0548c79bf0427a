"""A blank figure in the project's style, and its bytes."""

import io
import os
import re
import textwrap
from pathlib import Path
from typing import Any

from verified.core.errors import BadInput, import_extra
from verified.core.files import write_whole
from verified.methods import FORGETS, REMEMBERS
from verified.publishing.typesetting.descriptions import KEYS
from verified.publishing.typesetting.notation import unicode

BLUE, ORANGE, GREEN, GREY = "#0072B2", "#D55E00", "#009E73", "#777777"
COLOURS = {FORGETS: BLUE, REMEMBERS: ORANGE}
GAP = {"facecolor": "none", "edgecolor": GREY, "hatch": "////", "lw": 0}
WIDTH, TITLE_HEIGHT = 5.2, 0.4  # inches
TITLE_WIDTH, LABEL_WIDTH = 54, 34  # characters; two labels of this width fit side by side
SMALLEST_DECIMAL = 1e-4  # an axis that goes further is labelled in powers of ten
# Without dates, the same picture gives the same bytes.
FORMATS: dict[str, dict] = {"pdf": {"CreationDate": None}, "svg": {"Date": None}, "png": {}}


def blank(title: str, height: float = 3.4, rows: tuple[int, ...] = (1,)) -> tuple[Any, Any]:
    """A figure with axes of these relative heights, and the first of them."""
    size = WIDTH, height + TITLE_HEIGHT * bool(title)
    figure = import_extra("matplotlib.figure", "plots").Figure(size, layout="constrained")
    figure.subplots(len(rows), height_ratios=rows)
    for axes in figure.axes:
        axes.spines[["top", "right"]].set_visible(False)
    if len(title.partition("\n")[0]) > TITLE_WIDTH:
        title = title.replace(", ", "\n", 1)  # between the model and its values
    unbroken = re.sub(" ([=≈×]) ", "\xa0\\1\xa0", title)
    lines = [textwrap.fill(line, TITLE_WIDTH, max_lines=3) for line in unbroken.splitlines()]
    figure.axes[0].set_title("\n".join(lines), fontsize=10, parse_math=False)
    return figure, figure.axes[0]


def legend_below(figure: Any) -> None:
    labels = [label for axes in figure.axes for label in axes.get_legend_handles_labels()[1]]
    columns = 2 if max(map(len, labels)) <= LABEL_WIDTH else 1
    legend = figure.legend(loc="outside lower center", ncols=columns, frameon=False, fontsize=8.5)
    for text in legend.get_texts():
        text.set_parse_math(False)


def powers_of_ten(axis: Any) -> None:
    """Label a logarithmic axis in plain text: matplotlib's own labels load a slow TeX parser."""

    low, high = sorted(axis.get_view_interval())

    def label(value: float, _: int) -> str:
        digits, power = f"{value:.0e}".split("e")
        if low > SMALLEST_DECIMAL and high < 1 / SMALLEST_DECIMAL:
            return f"{value:g}"
        return unicode(rf"{digits} \times 10^{{{int(power)}}}".removeprefix(r"1 \times "))

    axis.set_major_formatter(label)
    axis.set_minor_formatter("")
    if high < 50 * low:  # too few powers of ten are in view
        axis.get_major_locator().set_params(subs=(1, 2, 5) if high > 4 * low else range(1, 10))


def axis_name(key: str) -> str:
    """A key of a model, or a path such as pi.1, as a figure names it."""
    name, _, entry = key.partition(".")
    words, _, sign = KEYS.get(name, (name, "", ""))
    return (sign or words) + f"({entry.replace('.', ', ')})" * bool(entry)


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
