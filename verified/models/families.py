"""The named broadcasts, each reduced to one of the few families that the checker reads."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Any

from flint import fmpq, fmpq_mat

from checker.model import MAX_STATES
from verified.core.errors import BadInput

from . import values
from .coupling import COUPLINGS, coupling
from .document import shown
from .types import Factor, Level, Matrix, Model, Vector

BASES = "acgt"


@dataclass(frozen=True)
class Rounded(Model):
    """A model given by beta. It keeps what was given, since the rounding depends on the claim."""

    given: dict[str, Any] = field(default_factory=dict)


def potts(given: dict, claim: str | None) -> Model:
    _keys(given, ["q"], COUPLINGS)
    q = values.whole(given["q"], "q", 2, MAX_STATES)
    return _potts(given, q, *coupling(given, q, claim))


def ising(given: dict, claim: str | None) -> Model:
    _keys(given, [], COUPLINGS)
    return _potts(given, 2, *coupling(given, 2, claim, energy_gap=2))


def _potts(given: dict, q: int, lam: Fraction, notes: tuple[str, ...]) -> Model:
    stated = {"family": "potts", "q": q, "lambda": lam}
    return _model(given, stated, [(Fraction(1), _resampling(lam, _uniform(q)))], lam, notes)


def colouring(given: dict, claim: str | None) -> Model:
    _keys(given, ["q"])
    q = values.whole(given["q"], "q", 2, MAX_STATES)
    lam = Fraction(-1, q - 1)
    law = [(Fraction(1), _resampling(lam, _uniform(q)))]
    return _model(given, {"family": "colouring", "q": q}, law, lam)


def hard_core(given: dict, claim: str | None) -> Model:
    _keys(given, ["w"])
    if (w := values.number(given["w"], "w")) <= 0:
        raise BadInput(f"w must be positive, but is {shown(w)}")
    channel = ((1 / (1 + w), w / (1 + w)), (Fraction(1), Fraction(0)))
    return _model(given, {"family": "hard-core", "w": w}, [(Fraction(1), channel)])


def f81(given: dict, claim: str | None) -> Model:
    _keys(given, ["pi", "lambda"])
    pi = _frequencies(given["pi"])
    lam = values.between(given["lambda"], "lambda", min(pi) / (min(pi) - 1), 1)
    stated = {"family": "f81", "pi": list(pi), "lambda": lam}
    return _model(given, stated, [(Fraction(1), _resampling(lam, pi))], lam)


def k80(given: dict, claim: str | None) -> Model:
    _keys(given, ["transition", "transversion"])
    near, far = (values.between(given[key], key, 0, 1) for key in ("transition", "transversion"))
    return _nucleotides(given, (Fraction(1),) * 4, near, far, "transition + 2 transversion")


def hky(given: dict, claim: str | None) -> Model:
    _keys(given, ["pi", "kappa", "lambda"])
    if len(pi := _frequencies(given["pi"])) != 4:
        raise BadInput(f"pi must have 4 entries, for A, C, G and T, but has {len(pi)}")
    rate = 1 - values.between(given["lambda"], "lambda", -1, 1)
    kappa = values.weight(given["kappa"], "kappa")
    return _nucleotides(given, pi, rate * kappa, rate, "with this kappa and lambda, it")


def _nucleotides(
    given: dict, scale: Vector, transition: Fraction, transversion: Fraction, cause: str
) -> Model:
    rows = []
    for a in range(4):  # in the order A, C, G, T a transition moves two places
        row = [scale[b] * (transversion if (a - b) % 2 else transition) for b in range(4)]
        if (change := sum(row) - row[a]) > 1:
            raise BadInput(
                f"the chance that {BASES[a].upper()} changes cannot pass 1, "
                f"but {cause} is {shown(change)}"
            )
        row[a] = 1 - change
        rows.append(row)
    return matrix({"family": "matrix", "matrix": rows, "degree": given["degree"]}, None)


def matrix(given: dict, claim: str | None) -> Model:
    _keys(given, ["matrix"])
    channel = _channel(given["matrix"], "the matrix")
    stated = {"family": "matrix", "matrix": values.as_lists(channel)}
    return _model(given, stated, [(Fraction(1), channel)])


def random_channel(given: dict, claim: str | None) -> Model:
    _keys(given, ["channels"])
    items = values.alternatives(given["channels"], "channels", "matrix")
    law = [(p, _channel(item["matrix"], f"the matrix in {name}")) for p, item, name in items]
    if len({len(channel) for _, channel in law}) != 1:
        raise BadInput("the matrices in channels must all be of one size")
    return _random_channel(given, law)


def spin_glass(given: dict, claim: str | None) -> Model:
    _keys(given, [], [*COUPLINGS, "ferromagnetic"])
    lam, notes = coupling(given, 2, claim, energy_gap=2)
    plus = values.between(given.get("ferromagnetic", Fraction(1, 2)), "ferromagnetic", 0, 1)
    signs = [(plus, lam), (1 - plus, -lam)]
    return _random_channel(given, [(p, _resampling(x, _uniform(2))) for p, x in signs if p], notes)


def _random_channel(
    given: dict, law: list[tuple[Fraction, Matrix]], notes: tuple[str, ...] = ()
) -> Model:
    channels = [{"probability": p, "matrix": values.as_lists(channel)} for p, channel in law]
    return _model(given, {"family": "random-channel", "channels": channels}, law, None, notes)


BROADCASTS: dict[str, Callable[[dict, str | None], Model]] = {
    "potts": potts,
    "ising": ising,
    "colouring": colouring,
    "hard-core": hard_core,
    "f81": f81,
    "k80": k80,
    "hky": hky,
    "matrix": matrix,
    "random-channel": random_channel,
    "spin-glass": spin_glass,
}


def _keys(given: dict, required: list[str], optional: Iterable[str] = ()) -> None:
    values.keyed(given, f"the {given['family']} model", ["family", *required, "degree"], optional)


def _model(
    given: dict,
    stated: dict[str, Any],
    law: list[tuple[Fraction, Matrix]],
    lam: Fraction | None = None,
    notes: tuple[str, ...] = (),
) -> Model:
    if lam == 1:
        raise BadInput("at lambda = 1 no state ever changes, so there is no unique stationary law")
    if lam is not None:
        values.number(lam, "lambda")  # one derived from p or beta may be too long
    degree = values.degree(given["degree"])
    pi = _stationary([channel for _, channel in law])
    level = Level(degree, tuple(Factor(p, 1, channel) for p, channel in law), pi, len(pi))
    mapping = {**stated, "degree": values.stated(degree)}
    return Rounded(mapping, level, lam, notes, given) if notes else Model(mapping, level, lam)


def _uniform(q: int) -> Vector:
    return (Fraction(1, q),) * q


def _resampling(lam: Fraction, pi: Vector) -> Matrix:
    return tuple(
        tuple(lam * (a == b) + (1 - lam) * p for b, p in enumerate(pi)) for a in range(len(pi))
    )


def _frequencies(value: Any) -> Vector:
    if isinstance(value, dict):
        value = [values.keyed(value, "pi", list(BASES))[base] for base in BASES]
    pi = values.weights(value, "pi", MAX_STATES)
    values.require_unit_sum(pi, "the entries of pi")
    if 0 in pi:
        raise BadInput(f"entry {pi.index(0) + 1} of pi is 0; leave that state out")
    if len(pi) < 2:
        raise BadInput("pi needs at least 2 entries")
    return pi


def _channel(value: Any, where: str) -> Matrix:
    rows = values.matrix(value, where)
    if len(rows) != len(rows[0]) or len(rows) < 2:
        raise BadInput(
            f"{where} must be square, with at least 2 rows, but is {len(rows)} by {len(rows[0])}"
        )
    for i, row in enumerate(rows, 1):
        values.require_unit_sum(row, f"row {i} of {where}")
    return rows


def _stationary(channels: list[Matrix]) -> Vector:
    """The kernel of all the M^T - I together, which must be the line of one positive law."""
    q = len(channels[0])
    drift = [
        [fmpq(*(channel[a][b] - (a == b)).as_integer_ratio()) for a in range(q)]
        for channel in channels
        for b in range(q)
    ]
    basis, dimension = fmpq_mat(drift).numer_denom()[0].nullspace()
    if dimension == 0:
        raise BadInput("the matrices in channels share no stationary law")
    if dimension > 1:
        raise BadInput(
            "the matrix has no unique stationary law: "
            f"its states fall into {dimension} closed classes that never reach each other"
        )
    kernel = [int(basis[a, 0]) for a in range(q)]
    if 0 in kernel:
        raise BadInput(
            f"the matrix has no positive stationary law: the chain leaves state "
            f"{kernel.index(0) + 1} for good; leave that state out"
        )
    return tuple(Fraction(entry, sum(kernel)) for entry in kernel)
