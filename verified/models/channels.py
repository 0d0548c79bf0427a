"""Broadcasts along edges, in the few families that the checker reads."""

from fractions import Fraction
from operator import add, mul
from typing import Any

from flint import fmpq, fmpq_mat

from verified.core.errors import BadInput

from . import values
from .decimals import at_most, on_grid, rounding_error
from .reading import Reading
from .types import Degree, Factor, Level, Matrix, Model, Vector

Law = list[tuple[Fraction, Matrix]]
FLOAT_PLACES = 15
FEW_STATES, LONG_DIGITS = 16, 100  # on more states, a pi with longer entries is worth shortening
MAX_SHIFT = Fraction(1, 10**4)  # stationary laws that differ by more were not meant to agree


def uniform(q: int) -> Vector:
    return (Fraction(1, q),) * q


def resampling(lam: Fraction, pi: Vector) -> Matrix:
    """Keep the state with chance lambda, and otherwise draw it afresh from pi."""
    noise = tuple((1 - lam) * p for p in pi)
    return tuple((*noise[:a], noise[a] + lam, *noise[a + 1 :]) for a in range(len(pi)))


def lambda_of(matrix: Matrix, pi: Vector) -> Fraction | None:
    """The lambda for which the channel is lambda I + (1 - lambda) 1 pi^T, if there is one."""
    lam = matrix[0][0] - matrix[1][0]
    return lam if matrix == resampling(lam, pi) else None


def by_lambda(stated: dict[str, Any], lam: Fraction, pi: Vector, degree: Degree) -> Model:
    if lam == 1:
        raise BadInput("at lambda = 1 no state ever changes, so there is no unique stationary law")
    values.number(lam, "lambda")  # one that was derived may be too long
    return broadcast(stated, [(Fraction(1), resampling(lam, pi))], degree, pi, lam)


def potts_or_f81(lam: Fraction, pi: Vector, degree: Degree) -> Model:
    """Potts where pi allows, since more is proved of it."""
    family = {"family": "f81", "pi": list(pi)}
    stated = {"family": "potts", "q": len(pi)} if len(set(pi)) == 1 else family
    return by_lambda({**stated, "lambda": lam}, lam, pi, degree)


def by_matrix(channel: Matrix, degree: Degree) -> Model:
    stated = {"family": "matrix", "matrix": values.as_lists(channel)}
    values.matrix(stated["matrix"], "the channel")  # one that was derived may be too long
    return broadcast(stated, [(Fraction(1), channel)], degree)


def by_law(law: Law, degree: Degree) -> Model:
    channels = [{"probability": p, "matrix": values.as_lists(channel)} for p, channel in law]
    return broadcast({"family": "random-channel", "channels": channels}, law, degree)


def broadcast(
    stated: dict[str, Any], law: Law, degree: Degree, pi: Vector = (), lam: Fraction | None = None
) -> Model:
    if not (pi := pi or stationary([channel for _, channel in law])):
        raise BadInput("the matrices in channels share no stationary law")
    level = Level(degree, tuple(Factor(p, 1, channel) for p, channel in law), pi, len(pi))
    return Model({**stated, "degree": values.stated(degree)}, level, lam)


def stationary(channels: list[Matrix]) -> Vector:
    """The one positive law that all the channels keep, or nothing if they keep no law in common."""
    q = len(channels[0])
    drift = [
        [fmpq(*channel[a][b].as_integer_ratio()) - int(a == b) for b in range(q)]
        for channel in channels
        for a in range(q)
    ]
    # Each row is scaled to integers by itself: a common denominator would be q times as long.
    blocks = [fmpq_mat([sum(drift[a::q], [])]).numer_denom() for a in range(q)]
    scaled = fmpq_mat([row.entries() for row, _ in blocks]).transpose()
    basis, dimension = scaled.numer_denom()[0].nullspace()
    if dimension == 0:
        return ()
    if dimension > 1:
        raise BadInput(
            "the matrix has no unique stationary law: "
            f"its states fall into {dimension} closed classes that never reach each other"
        )
    kernel = [int(basis[a, 0] * scale) for a, (_, scale) in enumerate(blocks)]
    if 0 in kernel:
        raise BadInput(
            f"the matrix has no positive stationary law: the chain leaves state "
            f"{kernel.index(0) + 1} for good; leave that state out"
        )
    total = sum(kernel)
    return tuple(Fraction(entry, total) for entry in kernel)


def with_one_law(reading: Reading, law: Law, given: list[Matrix]) -> Law:
    """Computed channels keep one stationary law only nearly. Shift their columns until they do."""
    if len(law) == 1 or stationary([channel for _, channel in law]):
        return law
    states = range(len(given[0]))
    mean = tuple(tuple(sum(p * m[a][b] for p, m in law) for b in states) for a in states)
    allowed = min(MAX_SHIFT, max(rounding_error(row) for rows in given for row in rows))
    reason = "the channels share a stationary law, which as given they do only up to rounding"
    moved = _keeping(reading, stationary([mean]), [m for _, m in law], allowed, reason)  # type: ignore[list-item]
    return [(p, channel) for (p, _), channel in zip(law, moved, strict=True)]


def with_short_law(reading: Reading, channel: Matrix) -> Matrix:
    """The pi of a large computed matrix has thousands of digits, which would slow every check."""
    if not reading.approximate or len(channel) <= FEW_STATES:
        return channel
    pi = stationary([channel])
    if max(p.denominator for p in pi) < 10**LONG_DIGITS:
        return channel
    return _keeping(reading, pi, [channel], values.FLOAT_NOISE, "pi has few digits")[0]


def _keeping(
    reading: Reading, pi: Vector, given: list[Matrix], allowed: Fraction, reason: str
) -> list[Matrix]:
    """Channels that keep a decimal law near pi; those given, if that takes too large a shift."""
    pi, shifted, furthest = on_grid(pi, FLOAT_PLACES), [], Fraction(0)
    for channel in given:
        rows = [on_grid(row, FLOAT_PLACES) for row in channel]
        columns = zip(pi, zip(*rows, strict=True), strict=True)
        shift = [p - sum(map(mul, pi, column)) for p, column in columns]
        shifted.append(tuple(tuple(map(add, row, shift)) for row in rows))
        furthest = max(furthest, *map(abs, shift))
    if furthest > allowed or any(x.numerator < 0 for m in shifted for row in m for x in row):
        return given
    reading.replaced(
        f"Entries are moved by at most {at_most(furthest + Fraction(len(pi), 10**FLOAT_PLACES))} "
        f"so that {reason}. A theorem is about the result."
    )
    return shifted
