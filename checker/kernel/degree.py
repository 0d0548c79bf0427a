"""The law of the number of children."""

from math import factorial

from flint import fmpq, fmpq_poly

from . import Data, require


def is_law(chances: list[fmpq]) -> bool:
    return sum(chances) == 1 and min(chances) >= 0


def exp_bounds(x: fmpq) -> tuple[fmpq, fmpq]:
    """Rationals below and above e^x."""
    halvings = abs(x).ceil().bit_length()
    y, grain = abs(x) / 2**halvings, 2**128
    low = sum((y**k / factorial(k) for k in range(32)), fmpq(0))
    high = low + 2 * y**32 / factorial(32)  # y < 1, so each later term is under half the last
    for _ in range(halvings):
        low, high = fmpq((low**2 * grain).floor(), grain), fmpq((high**2 * grain).ceil(), grain)
    return (low, high) if x >= 0 else (1 / high, 1 / low)


class Degree:
    """From a list of the chances of 0, 1, ... children, or from the mean of a Poisson law."""

    def __init__(self, data: Data) -> None:
        self.finite = fmpq_poly(data) if isinstance(data, list) else None  # the generating function
        self.mean = fmpq(data) if self.finite is None else self.finite.derivative()(1)
        self.regular = self.finite is not None and self.finite.leading_coefficient() == 1
        if self.finite is None:
            require(self.mean > 0, "the mean of a Poisson law must be positive")
            self.words = f"the Poisson({self.mean}) Galton-Watson tree"
        else:
            law = self.finite.coeffs()
            require(is_law(law), "the chances of the degrees must be non-negative and sum to 1")
            chances = ", ".join(f"{k} with chance {p}" for k, p in enumerate(law) if p)
            varied = f"the Galton-Watson tree whose number of children is {chances}"
            self.words = f"the {self.mean}-ary tree" if self.regular else varied

    def below(self, count: int) -> list[fmpq]:
        """Lower bounds on the chances of 0, 1, ... count - 1 children; exact for a finite law."""
        if self.finite is not None:
            return [self.finite[k] for k in range(count)]
        chances = [exp_bounds(-self.mean)[0]]
        for k in range(1, count):
            chances.append(chances[-1] * self.mean / k)
        return chances[:count]
