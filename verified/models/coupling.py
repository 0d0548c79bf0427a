"""The lambda of a resampling channel: as itself, or by a chance, a temperature or a length."""

import math
from fractions import Fraction

from . import values
from .decimals import exponential
from .document import shown
from .reading import Reading
from .types import Vector

COUPLINGS = ("lambda", "p", "beta", "length")
MAX_BETA = 50
MAX_PLACES = 90  # a longer decimal does not fit in a certificate
DIGITS = 6  # finer than any proof can tell, except beside the Kesten-Stigum bound
BOUND_DIGITS = 9  # at depth n, rounding widens a bound about 2n times as much as it moves lambda
GAP_SHARE = Fraction(1, 100)  # of the distance to the Kesten-Stigum bound that rounding may use


def coupling(reading: Reading, pi: Vector, keys: tuple[str, ...], energy_gap: int = 1) -> Fraction:
    """Lambda, from one of `keys`. Equal neighbours weigh exp(energy_gap * beta) times the rest."""
    key, least = reading.one_of(*keys), min(pi) / (min(pi) - 1)
    if key == "lambda":
        return values.between(reading[key], key, least, 1)
    change = 1 - sum(p * p for p in pi)  # the chance that a fresh draw changes the state
    if key == "p":
        return 1 - values.between(reading[key], key, 0, 1) / change
    if key == "length":
        low, high = exponential(-values.positive(reading[key], key) / change)
    elif beta := values.between(reading[key], key, -MAX_BETA, MAX_BETA):
        low, high = ((x - 1) / (x + len(pi) - 1) for x in exponential(energy_gap * beta))
    else:
        return Fraction(0)
    digits = BOUND_DIGITS if reading.claim == "bound" else DIGITS
    near, far = sorted((abs(low), abs(high)))
    inner, outer = _enclosure(near, far, digits, reading.degree.mean)
    if high < 0:
        inner, outer = -inner, max(-outer, least)
    return _chosen(reading, f"{key} = {shown(reading[key])}", inner, outer)


def _enclosure(
    low: Fraction, high: Fraction, digits: int, d: Fraction
) -> tuple[Fraction, Fraction]:
    """Short decimals around [low, high], on the same side of d lambda^2 = 1 as it is."""
    for places in range(digits, MAX_PLACES + 1):
        scale = 10**places
        below, above = math.floor(low * scale), math.ceil(high * scale)
        inner, outer = Fraction(below, scale), Fraction(above, scale)
        enough = min(below, scale - above) >= 10 ** (digits - 1)
        if enough and d * (outer**2 - inner**2) <= GAP_SHARE * abs(d * low**2 - 1):
            break
    return inner, outer


def _chosen(reading: Reading, given: str, inner: Fraction, outer: Fraction) -> Fraction:
    """A lambda nearer to 0 is the same channel with more noise, so it can only forget more."""
    claim = reading.claim or "non-reconstruction"
    if claim == "bound":
        reading.signal = inner / outer
        reading.notes.append(
            f"{given} has an irrational lambda, between {inner} and {outer}. The upper bound is "
            "proved at the second and the lower bound at the first, so both cover the value given."
        )
        return outer
    lam, side, reach = outer, "away from", "nearer to"
    if claim == "reconstruction":
        lam, side, reach = inner, "towards", "further from"
    reading.notes.append(
        f"{given} has an irrational lambda, which is rounded {side} 0 to {lam}. A proof of {claim} "
        f"there holds for every lambda of that sign {reach} 0, so it covers the value given."
    )
    return lam
