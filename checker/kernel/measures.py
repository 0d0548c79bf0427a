"""Measures of what an experiment says of the root. Each sums a convex, 1-homogeneous function."""

from itertools import product
from operator import mul

from flint import fmpq

from .skeleton import Experiment, chi_square


def total_variation(experiment: Experiment, pi: list[fmpq], up: bool) -> fmpq:
    rows, denominator, group = experiment
    pairs = list(product(range(len(pi)), repeat=2))
    gap = {(a, b): sum(abs(w[a] - w[b]) for w in rows) for a, b in pairs}
    largest = max(sum(gap[g[a], g[b]] for g in group) for a, b in pairs)
    return fmpq(largest, 2 * denominator * len(group))


def guess(experiment: Experiment, pi: list[fmpq], up: bool) -> fmpq:
    return sum(max(map(mul, pi, w)) for w in experiment.rows) / experiment.denominator


def lipschitz(spare: list[fmpq], pi: list[fmpq]) -> fmpq:
    return 2 * max(spare) / min(pi)


def measure(name: str, pi: list[fmpq], upper: fmpq) -> tuple:
    """Its words; its value, from above or below; the most that it gains when atoms are rounded
    down; and a chi-square at which it is at most `upper`, by Cauchy-Schwarz or by I <= chi-square.
    """
    if name == "mutual-information":
        from .information import mutual_information, one_bit

        return "the mutual information in nats", mutual_information, one_bit, upper
    spread, excess = sum(1 / p for p in sorted(pi)[:2]), upper - max(pi)
    gap = "the largest total variation between two values of the root"
    best = "the probability of guessing the root"
    return {
        "chi-square": ("the chi-square information", chi_square, lipschitz, upper),
        "total-variation": (gap, total_variation, lipschitz, 4 * upper * abs(upper) / spread),
        "guess": (best, guess, lipschitz, 4 * excess * abs(excess)),
    }[name]
