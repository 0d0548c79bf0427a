"""Short decimals for the numbers that a certificate states."""

from decimal import ROUND_CEILING, Context
from fractions import Fraction


def round_up(value: float | Fraction, digits: int) -> Fraction:
    exact = Fraction(value)
    context = Context(digits, ROUND_CEILING)
    return Fraction(context.divide(exact.numerator, exact.denominator))


def stated(value: float) -> Fraction:
    """A bound that leaves room for the floats' error and for the checker's rounding."""
    return round_up(value * (1 + 1e-5) + min(1e-10, value / 1000) + 1e-15, 6)
