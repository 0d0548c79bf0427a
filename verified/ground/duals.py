"""What every solver returns, and how it keeps a time limit without losing its best answer."""

from fractions import Fraction
from typing import NamedTuple

from verified.core.errors import OutOfTime
from verified.core.search import Search

from .exact import Array


class Dual(NamedTuple):
    """Multipliers y / scale, in the model's unit, and the best state that was found."""

    x: Array | None  # None if y proves that there is none
    y: Array
    scale: int = 1
    gap: Fraction = Fraction(0)  # the energy of x less the bound, in the model's unit


def goes_on(search: Search, status: str) -> bool:
    """Report progress, and say whether there is time left."""
    try:
        search.report(status)
    except OutOfTime:
        return False
    return True
