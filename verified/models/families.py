"""The spin systems and the general channels, each reduced to a family that the checker reads."""

import math
from fractions import Fraction

from checker.limits import MAX_STATES
from verified.core.errors import BadInput

from . import channels, values
from .coupling import coupling
from .decimals import significant
from .document import shown
from .reading import Reading
from .types import Model

SPIN_COUPLINGS = ("lambda", "p", "beta")
W_DIGITS = 9
BISECTIONS = 100


def potts(reading: Reading) -> Model:
    reading.expect(["q", "degree"], SPIN_COUPLINGS)
    pi = channels.uniform(values.whole(reading["q"], "q", 2, MAX_STATES))
    return channels.potts_or_f81(coupling(reading, pi, SPIN_COUPLINGS), pi, reading.degree)


def ising(reading: Reading) -> Model:
    reading.expect(["degree"], SPIN_COUPLINGS)
    pi = channels.uniform(2)
    lam = coupling(reading, pi, SPIN_COUPLINGS, energy_gap=2)
    return channels.potts_or_f81(lam, pi, reading.degree)


def spin_glass(reading: Reading) -> Model:
    reading.expect(["degree"], [*SPIN_COUPLINGS, "ferromagnetic"])
    pi = channels.uniform(2)
    lam = coupling(reading, pi, SPIN_COUPLINGS, energy_gap=2)
    plus = values.between(reading.given.get("ferromagnetic", Fraction(1, 2)), "ferromagnetic", 0, 1)
    signs = [(plus, lam), (1 - plus, -lam)]
    return channels.by_law([(p, channels.resampling(x, pi)) for p, x in signs if p], reading.degree)


def colouring(reading: Reading) -> Model:
    reading.expect(["q", "degree"])
    q = values.whole(reading["q"], "q", 2, MAX_STATES)
    stated = {"family": "colouring", "q": q}
    return channels.by_lambda(stated, Fraction(-1, q - 1), channels.uniform(q), reading.degree)


def hard_core(reading: Reading) -> Model:
    reading.expect(["degree"], ["w", "fugacity"])
    key, children = reading.one_of("w", "fugacity"), reading.degree.fixed
    w = values.positive(reading[key], key)
    if children is None:
        reason = "on a random tree, the hard-core Gibbs measure is not a broadcast with one channel"
        if key == "fugacity":
            raise BadInput(f"a fugacity needs a regular tree: {reason}")
        reading.notes.append(f"This model is the channel with that w on every edge; {reason}.")
    elif key == "fugacity":
        w = _weight_for(reading, w, children)
    channel = ((1 / (1 + w), w / (1 + w)), (Fraction(1), Fraction(0)))
    stated = {"family": "hard-core", "w": values.number(w, "w")}
    return channels.broadcast(stated, [(Fraction(1), channel)], reading.degree)


def _weight_for(reading: Reading, fugacity: Fraction, d: int) -> Fraction:
    """The w with w (1 + w)^d = fugacity if it is a simple fraction, else a decimal near it."""
    target = math.log(fugacity.numerator) - math.log(fugacity.denominator)
    low, high = min(target, 0) - d - 1, target  # around ln w
    for _ in range(BISECTIONS):
        middle = (low + high) / 2
        too_large = middle + d * math.log1p(math.exp(middle)) > target
        low, high = (low, middle) if too_large else (middle, high)
    root = Fraction(math.exp(high))
    w = Fraction(significant(root, W_DIGITS))
    for exact in (w, root.limit_denominator(10**6), fugacity):
        if exact * (1 + exact) ** d == fugacity:
            return exact
    reading.replaced(
        f"The w of fugacity {shown(fugacity)} is rounded to {w}, whose fugacity is about "
        f"{significant(w * (1 + w) ** d, W_DIGITS + 3):g}. A theorem is about that w alone, since "
        "monotonicity in w is not proved."
    )
    return w


def matrix(reading: Reading) -> Model:
    reading.expect(["matrix", "degree"])
    rows = values.square(reading["matrix"], "the matrix")
    channel = channels.with_short_law(reading, reading.channel(rows, "the matrix"))
    return channels.by_matrix(channel, reading.degree)


def random_channel(reading: Reading) -> Model:
    reading.expect(["channels", "degree"])
    law, given = [], []
    for p, item, name in reading.alternatives(reading["channels"], "channels", "matrix"):
        given.append(values.square(item["matrix"], f"the matrix in {name}"))
        law.append((p, reading.channel(given[-1], f"the matrix in {name}")))
    if len(set(map(len, given))) != 1:
        raise BadInput("the matrices in channels must all be of one size")
    return channels.by_law(channels.with_one_law(reading, law, given), reading.degree)
