"""Lists of atoms: experiments, and the skeletons on which a survey puts its weights."""

from functools import reduce
from math import factorial
from operator import index, itemgetter, mul
from typing import NamedTuple

from flint import fmpq, fmpq_mat, fmpz, fmpz_mat

from . import Data, require
from .model import Group

BITS = 60  # a survey's weight is a whole multiple of 2^-BITS, and is always rounded down
ZERO = -1  # in place of an exponent, for a coordinate that is 0
GRAIN = fmpz(2) ** 256  # each atom's part of chi-square is rounded, to keep the sum short

Weights = list[fmpz]


class Experiment(NamedTuple):
    """A row w stands for the atoms g w / (denominator * |group|), one for each g in the group."""

    rows: list[list[fmpz]]
    denominator: fmpz
    group: Group


def chi_square(experiment: Experiment, pi: list[fmpq], up: bool) -> fmpq:
    """A bound from above (`up`) or below. Every image of an atom has the same part in it."""
    whole, scale = fmpq_mat([pi]).numer_denom()
    prior, total = whole.entries(), fmpz(0)
    for w in experiment.rows:
        joint = list(map(mul, prior, w))
        if chance := sum(joint):
            excess = (scale * sum(map(mul, joint, w)) - chance**2) * GRAIN
            total += -(-excess // chance) if up else excess // chance
    return fmpq(total, GRAIN * scale * experiment.denominator)


class Skeleton:
    """A weight c on the point s stands for the atoms c g s / |group|, one for each g.

    With a ratio, a point lists exponents of it. With None, it lists the coordinates themselves.
    """

    def __init__(self, data: Data, group: Group) -> None:
        self.group, self.q = group, len(group[0])
        self.movers: list = [itemgetter(*g) if self.q > 1 else tuple for g in group]
        self.ratio = None if data["ratio"] is None else fmpq(data["ratio"])
        number = fmpq if self.ratio is None else index
        self.points = [tuple(map(number, point)) for point in data["points"]]
        values: dict = {x: x for point in self.points for x in point}
        if self.ratio is not None:
            require(self.ratio > 0, "the ratio of a skeleton must be positive")
            values = {e: fmpq(0) if e == ZERO else self.ratio**e for e in values}
        self.denominator = reduce(fmpz.lcm, (x.q for x in values.values()))
        whole = {key: (x * self.denominator).p for key, x in values.items()}
        self.vectors = [[whole[key] for key in point] for point in self.points]
        self.matrix = fmpz_mat(self.vectors)
        require(self.matrix.ncols() == self.q, "a skeleton does not fit its states")
        require(min(whole.values()) >= 0, "a skeleton has a negative coordinate")
        # For each state, a point whose images include that state's corner.
        ones = [(i, s) for i, s in enumerate(self.vectors) if max(s) == sum(s) == self.denominator]
        self.corners = {g.index(s.index(self.denominator)): i for i, s in ones for g in group}
        self.symmetric = len(set(group)) == factorial(self.q)

    def orbit(self, point: tuple) -> tuple:
        """The least image. Two points have the same one only if each is an image of the other."""
        return tuple(sorted(point)) if self.symmetric else min([f(point) for f in self.movers])
