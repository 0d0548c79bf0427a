"""Numbers, vectors and matrices in the TeX that both LaTeX and a notebook set with no package."""

import re
from collections.abc import Callable, Sequence
from decimal import ROUND_CEILING, ROUND_FLOOR, Decimal
from fractions import Fraction
from typing import Any, NamedTuple

from verified.models.decimals import significant

DIGITS = 6
LONGEST = 20  # characters of an exact number that is still worth reading
INLINE, DISPLAYED = 36, 56  # characters that fit in running text, and on a line of their own
MOST_ROWS = 8
IN_TITLE = 32
SIGNS = {r"\times": "×", "-": "−", r"\le": "≤", r"\sqrt ": "√", r"\pi_1": "π₁", "$": ""}
SUPERSCRIPTS = str.maketrans("-0123456789", "⁻⁰¹²³⁴⁵⁶⁷⁸⁹")


def fraction(number: Any) -> Fraction:
    """From an int, a Fraction or one of FLINT's numbers."""
    return Fraction(int(number.numerator), int(number.denominator))


def _decimal(x: Decimal) -> str:
    whole, _, power = format(x, "f" if -5 < x.adjusted() < LONGEST else "e").partition("e")
    whole = whole.rstrip("0").rstrip(".") if "." in whole else whole
    return rf"{whole} \times 10^{{{int(power)}}}".removeprefix(r"1 \times ") if power else whole


def exact(number: Any) -> str | None:
    """As a decimal if it has a short one, else as a short fraction; None if it has neither."""
    x = fraction(number)
    if (decimal := significant(x, LONGEST)) == x:
        return _decimal(decimal)
    return str(x) if abs(x.numerator) * x.denominator < 10**LONGEST else None


def nearest(number: Any) -> str:
    return _decimal(significant(fraction(number), DIGITS))


def rounded(number: Any, up: bool, apart_from: Any = None) -> str:
    """A bound that is still true, with the digits that show its distance from `apart_from`."""
    x, digits = fraction(number), DIGITS
    if x.denominator < 100 and abs(x) < 10**DIGITS:
        return str(exact(x))
    if apart_from is not None and (gap := abs(x - fraction(apart_from))):
        needed = significant(x, 1).adjusted() - significant(gap, 1).adjusted() + 3
        digits = min(max(digits, needed), 2 * LONGEST)
    return _decimal(significant(x, digits, ROUND_CEILING if up else ROUND_FLOOR))


def end(number: Any, up: bool) -> str:
    """An end of an interval: exact if that is short, and otherwise rounded this way."""
    return exact(number) or rounded(number, up)


def between(lower: Any, symbol: str, upper: Any) -> str:
    return rf"{rounded(lower, False, upper)} \le {symbol} \le {rounded(upper, True, lower)}"


def unicode(tex: str) -> str:
    """A number, a vector or an interval for a figure, where TeX is not set."""
    tex = re.sub(r"\^\{(.*?)\}", lambda power: power[1].translate(SUPERSCRIPTS), tex)
    for command, sign in SIGNS.items():
        tex = tex.replace(command, sign)
    return tex


def listing(items: Sequence[str]) -> str:
    return f"{', '.join(items[:-1])} and {items[-1]}" if len(items) > 1 else "".join(items)


class Parameter(NamedTuple):
    """A number, a vector or a matrix of a model, with what it is called."""

    words: str
    symbol: str
    sign: str  # the symbol in a figure; empty if it is never shown there
    value: Any  # None if it is left to the certificate

    def written(self) -> tuple[str, str, int] | None:
        """The relation, the value and its width; None if it is too large to print."""
        if self.value is None:
            return None
        writers: tuple[tuple[str, Callable], ...] = (("=", exact), (r"\approx", nearest))
        for relation, write in writers:
            found = _written(self.value, write)
            if found and found[1] <= DISPLAYED:
                return relation, *found
        return None

    def title(self) -> str | None:
        found = self.written()
        if not (self.sign and found) or found[2] > IN_TITLE or "array" in found[1]:
            return None
        return f"{self.sign} {'=' if found[0] == '=' else '≈'} {unicode(found[1])}"


def _written(value: Any, write: Callable[[Any], str | None]) -> tuple[str, int] | None:
    nested = isinstance(value, Sequence) and isinstance(value[0], Sequence)
    rows = value if nested else [value] if isinstance(value, Sequence) else [[value]]
    if len(rows) > MOST_ROWS:
        return None
    cells = [[write(x) or "" for x in row] for row in rows]
    if not all(map(all, cells)):
        return None
    width = sum(max(map(len, column)) + 2 for column in zip(*cells, strict=True))
    if nested:
        body = r" \\ ".join(map(" & ".join, cells))
        return rf"\left(\begin{{array}}{{{'c' * len(rows[0])}}} {body} \end{{array}}\right)", width
    return f"({', '.join(cells[0])})" if isinstance(value, Sequence) else cells[0][0], width


def stating(parameters: Sequence[Parameter], stop: str = ".") -> str:
    """The parameters as the end of a clause, with `stop`. Large ones come last, displayed."""
    lines: list[str] = []
    inline, room = [], 0
    # Those with words come later, so that the words cannot seem to name the others too.
    for parameter in sorted(parameters, key=lambda parameter: bool(parameter.words)):
        words, symbol = parameter.words, parameter.symbol
        if not (found := parameter.written()):
            inline.append(f"the {words} ${symbol}$ that the certificate lists".replace("  ", " "))
            continue
        relation, value, width = found
        formula = f"{symbol} {relation} {value}"
        if width <= INLINE and "array" not in value:
            inline.append(f"{words} ${formula}$".strip())
            continue
        width += 10  # for its symbol and its brackets
        if width <= room:
            lines[-1] += rf", \qquad {formula}"
            room -= width
        else:
            lines.append(formula)
            room = DISPLAYED - width
    if not lines:
        return listing(inline) + stop
    displays = "\n".join(f"$${line}{',' if line is not lines[-1] else stop}$$" for line in lines)
    return f"{', '.join(inline)}{' and' if inline else ''}\n{displays}\n"
