"""Short decimals for the numbers that a certificate states."""

from decimal import ROUND_CEILING, Context
from fractions import Fraction


def round_up(value: float | Fraction, digits: int) -> Fraction:
    exact = Fraction(value)
    context = Context(digits, ROUND_CEILING)
    return Fraction(context.divide(exact.numerator, exact.denominator))
