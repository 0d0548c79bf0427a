"""Prints lines for a person to read. They may hold a user's text."""

import math
import re
import sys
from decimal import Context
from fractions import Fraction
from typing import TextIO

LONG_FRACTION = re.compile(r"(C = )?(?<![\w./^])(\d{1,40})/(\d{4,40})(?![\w/^]|\.\d)")
RATE_DIGITS = 4  # of 1 - C, which is what matters in a rate C


def say(line: str, file: TextIO | None = None) -> None:
    """A file's name must not be able to forge a line or steer the terminal."""
    stream = file or sys.stdout
    text = "".join(c if c.isprintable() else ascii(c)[1:-1] for c in line)
    encoding = stream.encoding or "utf-8"
    print(text.encode(encoding, "backslashreplace").decode(encoding), file=stream, flush=True)


def readable(sentence: str) -> str:
    """Long fractions as decimals, where the sentence stays true: exactly, or a rate rounded up."""

    def as_decimal(match: re.Match[str]) -> str:
        rate, value = match[1] or "", Fraction(int(match[2]), int(match[3]))
        if rate and value < 1:
            scale = 10 ** (RATE_DIGITS - 1 - math.floor(math.log10(1 - value)))
            value = Fraction(math.ceil(value * scale), scale)
        decimal = Context(prec=50).divide(value.numerator, value.denominator)
        return f"{rate}{decimal:f}" if decimal == value else match[0]

    return LONG_FRACTION.sub(as_decimal, sentence)
