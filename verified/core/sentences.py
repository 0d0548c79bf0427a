"""The checker's sentences, made short enough for a person to read. They stay true."""

import math
import re
from decimal import ROUND_DOWN, Context
from fractions import Fraction

LONG_FRACTION = re.compile(r"(C = )?(?<![\w./^])(\d{1,4000})/(\d{4,4000})(?![\w/^]|\.\d)")
RATE_DIGITS = 4  # of 1 - C, which is what matters in a rate C
LONGEST_DECIMAL, LONGEST_FRACTION = 15, 12  # in digits; a longer number is cut to SHOWN_DIGITS
SHOWN_DIGITS = 6
ROW = r"\([-\d/, ]+\)"
ARRAY = re.compile(rf"\({ROW}(?:, {ROW})*\)|{ROW}")
LONGEST_ARRAY = 2000  # characters: about a screenful


def abridged(sentence: str) -> str:
    """Without the matrices and vectors that would fill a screen."""
    return ARRAY.sub(
        lambda match: "(as in the certificate)" if len(match[0]) > LONGEST_ARRAY else match[0],
        sentence,
    )


def readable(sentence: str) -> str:
    """Abridged, with long fractions as decimals: exact, cut off by dots, or a rate rounded up."""
    return LONG_FRACTION.sub(_as_decimal, abridged(sentence))


def _as_decimal(match: re.Match[str]) -> str:
    rate, value = match[1] or "", Fraction(int(match[2]), int(match[3]))
    if rate and value < 1:
        scale = 10 ** (RATE_DIGITS - 1 - math.floor(math.log10(1 - value)))
        value = Fraction(math.ceil(value * scale), scale)
    if (decimal := Context(LONGEST_DECIMAL).divide(*value.as_integer_ratio())) == value:
        return f"{rate}{decimal:f}"
    if rate or value >= 10**SHOWN_DIGITS or len(match[2] + match[3]) <= LONGEST_FRACTION:
        return match[0]
    return f"{Context(SHOWN_DIGITS, ROUND_DOWN).divide(*value.as_integer_ratio()):f}..."
