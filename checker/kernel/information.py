"""Logarithms, and the mutual information between the root and what is seen, in nats."""

from operator import mul

from flint import fmpq, fmpz

from .skeleton import Experiment

ROOTS = 48  # the error of a logarithm is about its square over 2^ROOTS
GRAIN = fmpz(2) ** 160


def log_above(x: fmpq) -> fmpq:
    """For x > 0 and n = 2^ROOTS, ln x <= n (x^(1/n) - 1). So ln x >= -log_above(1 / x)."""
    root = (x * GRAIN).ceil()
    for _ in range(ROOTS):
        root = (root * GRAIN).isqrt() + 1
    return fmpq(root - GRAIN, GRAIN >> ROOTS)


def mutual_information(experiment: Experiment, pi: list[fmpq], up: bool) -> fmpq:
    total = fmpq(0)
    for w in experiment.rows:
        chance = sum(map(mul, pi, w))
        for p, x in zip(pi, w, strict=True):
            total += x and p * x * (log_above(x / chance) if up else -log_above(chance / x))
    return total / experiment.denominator


def one_bit(spare: list[fmpq], pi: list[fmpq]) -> fmpq:
    """At least the entropy of a bit that is 1 with this chance."""
    chance = sum(map(mul, pi, spare))
    return chance and chance * (1 + log_above(1 / chance))
