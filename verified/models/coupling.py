"""The lambda of a Potts channel, given as itself, as a chance of change, or as a temperature."""

from fractions import Fraction
from itertools import count

from flint import arb, ctx, fmpq

from verified.core.errors import BadInput

from . import values
from .document import shown

COUPLINGS = ("lambda", "p", "beta")
MAX_BETA = 50


def coupling(
    given: dict, q: int, claim: str | None, energy_gap: int = 1
) -> tuple[Fraction, tuple[str, ...]]:
    """Lambda and the notes on it. Equal neighbours weigh exp(energy_gap * beta) times the rest."""
    keys = [key for key in COUPLINGS if key in given]
    if len(keys) != 1:
        found = f", but has {' and '.join(keys)}" if keys else ""
        raise BadInput(f"the {given['family']} model needs one of lambda, p and beta{found}")
    if "lambda" in given:
        return values.between(given["lambda"], "lambda", Fraction(-1, q - 1), 1), ()
    if "p" in given:
        return 1 - values.between(given["p"], "p", 0, 1) * q / (q - 1), ()
    beta = values.between(given["beta"], "beta", -MAX_BETA, MAX_BETA)
    if beta == 0:
        return Fraction(0), ()
    # A lambda nearer to 0 is the same channel with more noise, so it can only forget more.
    outward = claim != "reconstruction"
    lam = _rounded(energy_gap * beta, q, outward)
    side, reach = ("away from", "nearer to") if outward else ("towards", "further from")
    note = (
        f"beta = {shown(beta)} has an irrational lambda, which is rounded {side} 0 to {lam}. "
        f"A proof of {claim or 'non-reconstruction'} there holds for every lambda of that sign "
        f"{reach} 0, so it covers this beta."
    )
    return lam, (note.replace("proof of bound", "bound"),)


def _rounded(exponent: Fraction, q: int, outward: bool) -> Fraction:
    """(e^x - 1) / (e^x + q - 1) to six decimals, or more where six would give 0 or 1."""
    with ctx.workprec(2000):
        growth = arb(fmpq(exponent.numerator, exponent.denominator)).expm1()
        size = abs(growth / (growth + q))
        for places in count(6):
            scaled = size * 10**places
            below, above = scaled.lower().floor(), scaled.upper().ceil()
            if below > 0 and (exponent < 0 or above < 10**places):
                break
        rounded = Fraction(int((above if outward else below).unique_fmpz()), 10**places)
    return rounded if exponent > 0 else max(-rounded, Fraction(-1, q - 1))
