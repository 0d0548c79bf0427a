"""What every closing rule offers."""

from abc import ABC, abstractmethod
from fractions import Fraction
from functools import cached_property
from typing import Any

from verified.models.types import Level

from ..rounding import round_up


class Closing(ABC):
    """From a chi-square x below `basin`, n more levels leave at most kappa x rate(x)^n."""

    def __init__(self, level: Level, square: Fraction, kappa: Fraction = Fraction(1)) -> None:
        """A branch keeps at most `square` of information that is very weak."""
        self.level, self.square, self.kappa = level, square, kappa
        self.linear_rate = float(level.degree.mean * square)

    @abstractmethod
    def rate(self, chi_square: float) -> float: ...

    @abstractmethod
    def section(self, reached: Fraction) -> dict[str, Any]:
        """The certificate's `closing`, for a chi-square inside the basin."""

    def _stated_rate(self, reached: Fraction) -> Fraction:
        return round_up(self.rate(float(reached)) * (1 + 1e-10) + 1e-15, 9)

    @cached_property
    def basin(self) -> float:
        """A little inside the true one, so that the rate stays clear of 1."""
        most = 1 - max(0.002 * (1 - self.linear_rate), 1e-8)
        low, high = 1e-15, float(self.level.q)
        for _ in range(40):
            middle = (low * high) ** 0.5
            low, high = (middle, high) if self.rate(middle) <= most else (low, middle)
        return low * (1 - 1e-4)

    @property
    def goal(self) -> float:
        """Where a survey may stop."""
        return self.basin
