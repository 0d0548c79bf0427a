"""Substitution models of molecular evolution, by one edge's matrix or by rates and a length."""

import math
from fractions import Fraction
from itertools import combinations
from typing import Any

from flint import fmpz_mat

from verified.core.errors import BadInput

from . import channels, values
from .coupling import coupling
from .decimals import at_most, significant
from .document import BASE_PAIRS, BASES, shown
from .reading import Reading
from .types import Matrix, Model, Vector

DIGITS = 9  # of each entry of a rounded exponential
BITS = 400  # of the fixed-point exponential, beyond those that squaring uses up
TERMS = 70  # of its series: 1 / (2^70 70!) is below 2^-400


def jukes_cantor(reading: Reading) -> Model:
    reading.expect(["degree"], keys := ("lambda", "p", "length"))
    pi = channels.uniform(4)
    return channels.potts_or_f81(coupling(reading, pi, keys), pi, reading.degree)


def f81(reading: Reading) -> Model:
    reading.expect(["pi", "degree"], keys := ("lambda", "length"))
    pi = reading.frequencies()
    lam = coupling(reading, pi, keys)
    stated = {"family": "f81", "pi": list(pi), "lambda": lam}
    return channels.by_lambda(stated, lam, pi, reading.degree)


def k80(reading: Reading) -> Model:
    if "length" in reading or "kappa" in reading:
        reading.expect(["kappa", "length", "degree"])
        rates = _two_rates(values.weight(reading["kappa"], "kappa"), Fraction(1))
        return _by_length(reading, channels.uniform(4), rates)
    reading.expect([*(keys := ("transition", "transversion")), "degree"], ["kappa", "length"])
    chances = _two_rates(*(values.between(reading[key], key, 0, 1) for key in keys))
    return _by_chances(reading, chances, (Fraction(1),) * 4, "transition + 2 transversion")


def hky(reading: Reading) -> Model:
    reading.expect(["pi", "kappa", "degree"], ["lambda", "length"])
    if len(pi := reading.frequencies()) != 4:
        raise BadInput(f"pi must have 4 entries, for A, C, G and T, but has {len(pi)}")
    kappa = values.weight(reading["kappa"], "kappa")
    if reading.one_of("lambda", "length") == "length":
        return _by_length(reading, pi, _two_rates(kappa, Fraction(1)))
    rate = 1 - values.between(reading["lambda"], "lambda", -1, 1)
    return _by_chances(
        reading, _two_rates(rate * kappa, rate), pi, "with this kappa and lambda, it"
    )


def gtr(reading: Reading) -> Model:
    reading.expect(["pi", "rates", "length", "degree"])
    pi = reading.frequencies()
    return _by_length(reading, pi, _rates(reading["rates"], len(pi)))


def _two_rates(transition: Fraction, transversion: Fraction) -> Matrix:
    """In the order A, C, G, T, a transition moves two places."""
    return tuple(
        tuple(transversion if (a - b) % 2 else transition for b in range(4)) for a in range(4)
    )


def _rates(value: Any, q: int) -> Matrix:
    """From a symmetric matrix, its upper triangle row by row, or a mapping such as {AC: 1, ...}."""
    pairs = list(combinations(range(q), 2))
    if isinstance(value, dict) and q == len(BASES):
        value = [values.keyed(value, "rates", BASE_PAIRS)[name] for name in BASE_PAIRS]
    if isinstance(value, list) and value and isinstance(value[0], list):
        rows = values.symmetric(values.square(value, "rates"), "rates")
        value = [rows[a][b] for a, b in combinations(range(len(rows)), 2)]
    if not isinstance(value, list) or len(value) != len(pairs):
        raise BadInput(
            f"rates must give each pair of the {q} states a rate: a list of {len(pairs)} numbers, "
            f"or a symmetric {q} by {q} matrix"
        )
    upper = dict(zip(pairs, values.weights(value, "rates", len(pairs)), strict=True))
    return tuple(
        tuple(upper.get((min(a, b), max(a, b)), Fraction(0)) for b in range(q)) for a in range(q)
    )


def _completed(exchanges: Matrix, scale: Vector, total: int) -> Matrix:
    """Entry (a, b) is exchanges[a][b] scale[b], and the diagonal brings each row to `total`."""
    rows = [[x * p for x, p in zip(row, scale, strict=True)] for row in exchanges]
    for a, row in enumerate(rows):
        row[a] += total - sum(row)
    return tuple(map(tuple, rows))


def _by_chances(reading: Reading, exchanges: Matrix, scale: Vector, cause: str) -> Model:
    rows = _completed(exchanges, scale, 1)
    for a, base in enumerate(BASES.upper()):
        if rows[a][a] < 0:
            raise BadInput(
                f"the chance that {base} changes cannot pass 1, "
                f"but {cause} is {shown(1 - rows[a][a])}"
            )
    return channels.by_matrix(rows, reading.degree)


def _by_length(reading: Reading, pi: Vector, rates: Matrix) -> Model:
    """The chain that jumps from a to b at the rate rates[a][b] pi[b], scaled to `length` jumps."""
    states = range(len(pi))
    if not any(distinct := {rates[a][b] for a, b in combinations(states, 2)}):
        raise BadInput("every rate is 0, so no state ever changes")
    if len(distinct) == 1:
        lam = coupling(reading, pi, ("length",))
        return channels.potts_or_f81(lam, pi, reading.degree)
    length = values.positive(reading["length"], "length")
    generator = _completed(rates, pi, 0)
    time = length / -sum(pi[a] * generator[a][a] for a in states)
    exact = _exponential(generator, time)
    # Rounding M[a][b] / pi[b], which is symmetric, keeps pi and reversibility exactly.
    ratios = [[Fraction(0)] * len(pi) for _ in states]
    for a, b in combinations(states, 2):
        ratios[a][b] = ratios[b][a] = Fraction(significant(exact[a][b] / pi[b], DIGITS))
    rows = _completed(tuple(map(tuple, ratios)), pi, 1)
    distance = max(abs(rows[a][b] - exact[a][b]) for a in states for b in states)
    reading.replaced(
        f"length = {shown(length)} has an irrational channel. A theorem is about a rational one "
        "that keeps pi and reversibility exactly; each of its entries is within "
        f"{at_most(distance + Fraction(1, 2 ** (BITS // 2)))} of the exponential's."
    )
    return channels.by_matrix(rows, reading.degree)


def _exponential(generator: Matrix, time: Fraction) -> Matrix:
    """exp(time * generator), well within 2^-(BITS/2). Integers give every machine one answer."""
    q = len(generator)
    halvings = math.ceil(4 * time * max(-generator[a][a] for a in range(q))).bit_length()
    one = 1 << BITS + halvings

    def over(matrix: fmpz_mat, divisor: int) -> fmpz_mat:
        return fmpz_mat(q, q, [x // divisor for x in matrix.entries()])

    step = fmpz_mat([[round(x * time * 2**BITS) for x in row] for row in generator])
    total = identity = fmpz_mat([[one * (a == b) for b in range(q)] for a in range(q)])
    for k in range(TERMS, 0, -1):
        total = identity + over(step * total, one * k)
    for _ in range(halvings):
        total = over(total * total, one)
    # What is below the error is 0, so that it is not rounded as if it had significant digits.
    grid = 1 << BITS // 2 + 2
    return tuple(
        tuple(Fraction(max(0, int(x)) * grid // one, grid) for x in row) for row in total.tolist()
    )
