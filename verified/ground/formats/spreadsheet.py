"""A cost matrix as a spreadsheet saves it. What could be read in two ways is refused."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable
from dataclasses import replace
from itertools import pairwise
from math import isqrt
from typing import NamedTuple

import numpy as np

from verified.core.errors import BadInput
from verified.ground.building import assignment
from verified.ground.exact import INFINITE, numbers
from verified.ground.models import Matching
from verified.models.document import shown

from .options import Options

DELIMITERS = "\t;|, "  # of two that do equally well, the earlier is taken
SAMPLE = 100_000  # characters that show the delimiter
# Whatever was meant as a cost, readable or not, so that a damaged row is not taken for a header.
COST = re.compile(
    rf"[-+−($€£ ]*[.,]?\d([\d.,/'’]|\s+\d)*([eE][-+−]?\d+)?[%)$€£ ]*|{INFINITE.pattern}"
    r"|nan|n/?a|null|-+|#[A-Z/0]+[!?]?",
    re.IGNORECASE,
)
MARKS = {"point": ".", "comma": ","}
# For each decimal mark, a number whose thousands are set apart by something else.
GROUPED = {
    mark: re.compile(rf"[-+−]?[1-9]\d{{0,2}}([{other}'’\s]\d{{3}})+([{mark}]\d*)?")
    for mark, other in (".,", ",.")
}
TOTALS = {"total", "totals", "sum", "grand total"}
# A header that says that the whole numbers below it are names.
NAMING = re.compile(
    r"(.*[ _-])?(id|no\.?|nr\.?|number|#)|index|name|row|worker|agent|person|employee|unnamed: 0",
    re.IGNORECASE,
)
ASK = "say which with --labels none, top, left or both"


class Row(NamedTuple):
    line: int
    cells: list[str]


def read(text: str, options: Options) -> Matching:
    delimiter, rows = _rows(text)
    header, rows = _without_titles(rows, options)
    header, names, rows = _without_labels(header, rows, options)
    # The fault is in a row whose length is the rarer one, or else the shorter.
    lengths = Counter(len(row.cells) for row in rows)
    usual = max(rows, key=lambda row: (lengths[len(row.cells)], len(row.cells)))
    height, width = len(rows), len(usual.cells)
    for row in rows:
        if len(row.cells) != width:
            raise BadInput(
                f"line {row.line}: the number of costs is {len(row.cells)}, "
                f"but on line {usual.line} it is {width}{_ragged_advice(rows, options)}"
            )
    if header and len(header.cells) != width:
        options.notes.append(f"line {header.line} is taken as a title")
        header = None
    for line, name in [*([(header.line, header.cells[-1])] if header else []), *names[-1:]]:
        if name.lower().rstrip(":") in TOTALS:
            raise BadInput(f"line {line}: {name!r} seems to label totals, not costs; remove them")

    def place(index: int) -> str:
        return f"line {rows[index // width].line}, cost {index % width + 1}"

    cells, allowed = [cell for row in rows for cell in row.cells], np.ones(height * width, bool)
    plain = all(cells) and not re.search(r"[^-+0-9.eE/]", "".join(cells))
    if not plain or delimiter == ";" or options.decimal:
        allowed = _tidy(cells, delimiter, options, place)
    pairs = np.argwhere(allowed.reshape(height, width))
    costs, match = numbers(cells, place)[allowed], options.match or "perfect"
    model = assignment(costs, options.maximise, match, pairs=pairs, shape=(height, width))
    left = [name for _, name in names] or range(1, height + 1)
    right = header.cells if header else range(1, width + 1)
    return replace(model, names=(np.array(left, object), np.array(right, object)))


def _ragged_advice(rows: list[Row], options: Options) -> str:
    size, *costs = (cell for row in rows for cell in row.cells)
    if size == str(n := isqrt(len(costs))) and len(costs) == n * n:
        return "; if the file is a size and then wrapped rows, give --format orlib"
    return f"; leave no cell empty, and write {'-' * options.maximise}inf to forbid a pair"


def _split(text: str, delimiter: str) -> list[Row]:
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True)
    try:
        rows = [Row(reader.line_num, [cell.strip() for cell in cells]) for cells in reader]
    except csv.Error as error:
        raise BadInput(f"line {reader.line_num}: not valid CSV ({error})") from None
    for _, cells in rows:
        while cells and not cells[-1]:
            cells.pop()
    return [row for row in rows if row.cells and not row.cells[0].startswith("# ")]


def _rows(text: str) -> tuple[str, list[Row]]:
    """The rows that are not empty, split at the delimiter that leaves the fewest words."""
    if hint := re.match(r'"?sep=(.)"?\n', text):
        delimiter, text = hint[1], text[hint.end() - 1 :]
    else:
        sample = text[:SAMPLE]
        present = [mark for mark in DELIMITERS if mark in sample] or [","]
        delimiter = max(present, key=lambda mark: _share_of_numbers(sample, mark))
    return delimiter, _split(text, delimiter)


def _share_of_numbers(sample: str, delimiter: str) -> float:
    """csv.Sniffer goes by regularity alone, so titles and decimal commas mislead it."""
    rows = [cells for _, cells in _split(sample, delimiter) if any(map(COST.fullmatch, cells))]
    cells = [cell for row in rows if len(row) > 1 for cell in row if cell]
    # Split at its commas, "1,5 2,5" would give the number "5 2".
    gap = re.compile("[\t ]" if delimiter == "," else "\t")
    whole = sum(bool(COST.fullmatch(cell)) and not gap.search(cell) for cell in cells)
    return whole / (len(cells) + len(rows) or 1)


def _without_titles(rows: list[Row], options: Options) -> tuple[Row | None, list[Row]]:
    """The last row of words above the costs, if it can be a header; and the rows from there on."""
    first = next((k for k, row in enumerate(rows) if any(map(COST.fullmatch, row.cells))), None)
    if first is None:
        raise BadInput(f"line {rows[-1].line if rows else 1}: the file ends without any costs")
    above, rows = rows[:first], rows[first:]
    header = above.pop() if above and sum(map(bool, above[-1].cells)) > 1 else None
    if header and options.labels in ("none", "left"):
        above, header = [*above, header], None
    options.notes += [f"line {row.line} is taken as a title" for row in above]
    table = [header, *rows] if header else rows
    used = sorted({k for row in table for k, cell in enumerate(row.cells) if cell})
    if len(used) <= used[-1]:  # a column that is empty from top to bottom is spacing
        kept = set(used)
        for _, cells in table:
            cells[:] = [cell for k, cell in enumerate(cells) if k in kept]
    return header, rows


def _without_labels(
    header: Row | None, rows: list[Row], options: Options
) -> tuple[Row | None, list[tuple[int, str]], list[Row]]:
    """The names of the columns, those of the rows with their lines, and the costs alone."""
    line = rows[0].line
    if options.labels:
        top, left = options.labels in ("top", "both"), options.labels in ("left", "both")
    else:
        top, left = _guess_labels(header, rows, options.match in (None, "perfect"))
    if top and not header:
        header, rows = rows[0], rows[1:]
    if not rows or len(rows[0].cells) <= left:
        raise BadInput(f"line {line}: there are labels, but no costs")
    if header:
        options.notes.append(f"line {header.line} is taken as the names of the columns")
    if not left:
        return header, [], rows
    options.notes.append("the first column is taken as the names of the rows")
    if header and len(header.cells) == len(rows[0].cells):
        header = Row(header.line, header.cells[1:])
    names = [(line, cells[0]) for line, cells in rows]
    return header, names, [Row(line, cells[1:]) for line, cells in rows]


def _guess_labels(header: Row | None, rows: list[Row], square: bool) -> tuple[bool, bool]:
    """Whether the top row and the left column are labels. Numbers need a clear sign."""
    line, top_row = rows[0]
    column = [row.cells[0] for row in rows]
    words = [not COST.fullmatch(cell) for cell in column]
    left = all(words) and (any(column) or len(rows) == 1)
    if header:
        left = left or not header.cells[0] or len(header.cells) == len(top_row) - 1 == len(rows)
    elif len(rows) > 1 and words[0] and (not top_row[0] or not any(words[1:])):
        if _counts(top_row[1:]) and (all(words[1:]) or _counts(column[1:])):
            return True, True
        raise BadInput(
            f"line {line}: the first cell, {shown(top_row[0])}, is not a number; "
            f"if it is the corner of labels that are numbers, {ASK}"
        )
    height, width = len(rows), len(top_row) - left
    for part, cells, known, across, excess in (
        ("row", top_row[left:], bool(header), left, height - width),
        ("column", column, left, bool(header), width - height),
    ):
        named = part == "column" and header and NAMING.fullmatch(header.cells[0])
        # Without these cells, the matrix would have a perfect assignment.
        surplus = square and excess == 1
        if not known and _may_be_labels(cells, across, surplus, bool(named)):
            raise BadInput(f"line {line}: the first {part} may hold labels or costs; {ASK}")
    return bool(header), left


def _may_be_labels(cells: list[str], across: bool, surplus: bool, named: bool) -> bool:
    """Whether an edge of numbers looks like names. `across` says that the other edge holds some."""
    if not all(cell.isdecimal() and len(cell) < 20 for cell in cells):
        return False
    rising = len(cells) > 3 and all(int(a) < int(b) for a, b in pairwise(cells))
    if across:
        return surplus or named or rising or _counts(cells)
    return _counts(cells) and (surplus or len(cells) > (2 if cells[0] == "0" else 3))


def _counts(cells: list[str]) -> bool:
    """Whether these are consecutive whole numbers."""
    if len(cells) < 2 or not all(cell.isdecimal() and len(cell) < 10 for cell in cells):
        return False
    return all(int(cell) == int(cells[0]) + k for k, cell in enumerate(cells))


def _tidy(
    cells: list[str], delimiter: str, options: Options, place: Callable[[int], str]
) -> np.ndarray:
    """Rewrite the cells as plain numbers, and return which of the pairs are allowed."""
    mark = MARKS[options.decimal] if options.decimal else _decimal_mark(cells, delimiter, place)
    other, allowed = "," if mark == "." else ".", np.ones(len(cells), bool)
    never = "-inf" if options.maximise else "inf"
    for index, cell in enumerate(cells):
        if not cell:
            raise BadInput(f"{place(index)}: the cell is empty; write {never} to forbid a pair")
        if INFINITE.fullmatch(cell):
            if cell.startswith("-") != options.maximise:
                raise BadInput(
                    f"{place(index)}: {cell!r} is no cost; write {never} to forbid a pair"
                )
            cell, allowed[index] = "0", False
        elif GROUPED[mark].fullmatch(cell):
            cell = re.sub(rf"[{other}'’\s]", "", cell)
        elif other in cell and COST.fullmatch(cell):
            raise BadInput(f"{place(index)}: {cell[:40]!r} does not have the decimal mark {mark!r}")
        cells[index] = cell.replace(mark, ".") if COST.fullmatch(cell) else cell
    return allowed


def _decimal_mark(cells: list[str], delimiter: str, place: Callable[[int], str]) -> str:
    """From the first number that can be read in only one way."""
    doubtful = None
    for index, cell in enumerate(cells):
        if ("." in cell or "," in cell) and COST.fullmatch(cell):
            last = max(".,", key=cell.rfind)
            rival = "," if last == "." else "."
            if not GROUPED[rival].fullmatch(cell):
                return last
            if cell.count(last) > 1:
                return rival
            if doubtful is None and (last == "," or delimiter == ";"):
                doubtful = index
    if doubtful is not None:
        raise BadInput(
            f"{place(doubtful)}: {cells[doubtful]!r} may hold a decimal mark or set thousands "
            "apart; say which the decimal mark is with --decimal point or --decimal comma"
        )
    return "."
