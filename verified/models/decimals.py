"""Decimals near exact or irrational numbers. No global precision is used, so threads are safe."""

import math
from collections.abc import Sequence
from decimal import ROUND_CEILING, ROUND_FLOOR, Context, Decimal
from fractions import Fraction

PRECISION = 400  # digits: enough for e^x - 1 at the smallest x that a model can state
LEAST_EXPONENT = -1000  # e^x is far below every decimal that a model can state


def significant(x: Fraction, digits: int, rounding: str | None = None) -> Decimal:
    return Context(digits, rounding).divide(x.numerator, x.denominator)


def at_most(x: Fraction) -> str:
    """Two digits that are no smaller than x, for a message."""
    return f"{significant(x, 2, ROUND_CEILING):.2g}"


def exponential(x: Fraction) -> tuple[Fraction, Fraction]:
    """Rationals below and above e^x."""
    if x < LEAST_EXPONENT:
        return Fraction(0), exponential(Fraction(LEAST_EXPONENT))[1]
    context = Context(PRECISION)  # its exp is correctly rounded
    low, high = (context.exp(significant(x, PRECISION, r)) for r in (ROUND_FLOOR, ROUND_CEILING))
    return Fraction(context.next_minus(low)), Fraction(context.next_plus(high))


def rounding_error(numbers: Sequence[Fraction]) -> Fraction:
    """How far their sum may be off, if they were rounded to as many places or digits as they show.

    The longest sets the precision, as 0.5 beside 0.485 stands for 0.500.
    """
    context = Context(PRECISION)
    written = [context.normalize(significant(x, PRECISION)) for x in numbers]
    written = [x for x in written if len(x.as_tuple().digits) < PRECISION / 2]  # 1/3 is exact
    if not written:
        return Fraction(0)
    digits = max(len(x.as_tuple().digits) for x in written)
    last = min(int(x.as_tuple().exponent) for x in written)
    places = (max(last, x.adjusted() - digits + 1) if x else last for x in written)
    error = sum((Fraction(10) ** place / 2 for place in places), Fraction(0))
    # A number of seven digits or more may come from arithmetic in single precision.
    return max(error, Fraction(len(written), 2**23)) if digits >= 7 else error


def on_grid(chances: Sequence[Fraction], places: int) -> tuple[Fraction, ...]:
    """Decimals near the chances that sum to 1 exactly; the largest takes up the difference."""
    grid = [Fraction(math.floor(x * 10**places), 10**places) for x in chances]
    grid[grid.index(max(grid))] += 1 - sum(grid)
    return tuple(grid)
