"""Reconstruction above the Kesten-Stigum bound, where Phi of linearisation.py has radius above 1.

numpy loads only where it is needed, as it takes longer to import than a small proof takes.
"""

from fractions import Fraction
from itertools import product
from typing import Any

from flint import fmpq, fmpq_mat

from verified.core.certificate import Certificate, Comment, certify
from verified.core.errors import NoProof
from verified.core.search import Search
from verified.models.types import Level, Model

# Exact arithmetic is instant on few states. On more it settles only what floats leave in doubt.
FEW_STATES, MOST_EXACT_STATES = 6, 16
DOUBT = 1e-6
# Where to put the growth r between 1 and the radius. Any place but an eigenvalue of Phi will do.
PLACES = (Fraction(3, 7), Fraction(8, 11), Fraction(1, 13))


def ratio(model: Model) -> float:
    """The spectral radius of Phi, which for one channel is d |lambda_2|^2."""
    if model.lam is not None:
        return float(model.level.degree.mean * model.lam**2)
    from .linearisation import centred_channels, radius

    return float(model.level.degree.mean) * radius(centred_channels(model.level))


def above_kesten_stigum(model: Model) -> bool:
    """Whether the ratio is above 1. On up to 16 states the answer is exact."""
    if model.lam is not None:
        return model.level.degree.mean * model.lam**2 > 1
    if _needs_exactness(model):
        return _negative_coefficient(model.level) is not None
    return ratio(model) > 1 + 1e-12


def cost(model: Model) -> float:
    if not above_kesten_stigum(model):
        raise NoProof("the model is not above the Kesten-Stigum bound: d |lambda_2|^2 <= 1")
    return 0


def prove_kesten_stigum(model: Model, search: Search) -> Certificate:
    search.report("testing the Kesten-Stigum bound")
    cost(model)
    level = model.level
    if level.edges and _needs_exactness(model):
        note = Comment("A power of t whose coefficient in det((t + 1) I - Phi) is negative.")
        body = {"note": note, "coefficient": _negative_coefficient(level)}
    else:
        body = _witness(level, ratio(model) - 1)
    return certify(model.mapping, "reconstruction", "kesten-stigum", body)


def _needs_exactness(model: Model) -> bool:
    q = model.level.q
    return q <= FEW_STATES or (q <= MOST_EXACT_STATES and abs(ratio(model) - 1) < DOUBT)


def _negative_coefficient(level: Level) -> int | None:
    """A power with a negative coefficient in the characteristic polynomial of Phi - I.

    Phi keeps the positive semidefinite cone, so its spectral radius is an eigenvalue, and there is
    such a power exactly when that radius is above 1.
    """
    upper = [(a, b) for a in range(level.q) for b in range(a, level.q)]
    centred = [
        (
            _rational(level.degree.mean * probability),
            fmpq_mat([[_rational(row[b] - p) for b, p in enumerate(level.pi)] for row in matrix]),
        )
        for probability, matrix in level.channels
    ]
    images = []
    for a, b in upper:
        unit = fmpq_mat(level.q, level.q)
        unit[a, b] = unit[b, a] = 1
        image = sum((weight * m * unit * m.transpose() for weight, m in centred), -unit)
        images.append([image[entry] for entry in upper])
    coefficients = fmpq_mat(images).charpoly().coeffs()
    return next((power for power, c in enumerate(coefficients) if c < 0), None)


def _rational(x: Fraction) -> fmpq:
    return fmpq(x.numerator, x.denominator)


def _witness(level: Level, excess: float) -> dict[str, Any]:
    """The solution of Phi(X) - r X = I, scaled so far that it can be rounded to whole numbers."""
    import numpy as np

    from .linearisation import apply, centred_channels, solve

    maps = float(level.degree.mean) ** 0.5 * centred_channels(level)
    for solver, place in product([_by_eigenvectors] * (len(maps) == 1) + [solve], PLACES):
        rate = 1 + Fraction(f"{max(excess, 0) * place:.1e}")
        # Rounding moves X by at most q / 2 in norm, and Phi - r magnifies that by at most this.
        gain = float(rate) + (maps**2).sum()
        try:
            with np.errstate(all="ignore"):
                witness = np.rint(level.q * gain * solver(maps, float(rate)))
                slack = np.linalg.eigvalsh(apply(maps, witness) - float(rate) * witness)[0]
        except np.linalg.LinAlgError:
            continue
        if slack > level.q * gain / 4 and np.linalg.eigvalsh(witness)[-1] > 0:
            note = Comment("A matrix X with a positive eigenvalue, and Phi(X) above growth * X.")
            rows = [list(map(int, row)) for row in witness]
            return {"note": note, "growth": rate, "witness": rows}
    raise NoProof("the model is above the Kesten-Stigum bound, but too near it to find a witness")


def _by_eigenvectors(maps: Any, shift: float) -> Any:
    """As `solve` for one map, in q^3 steps and not q^6. It may fail where they are no basis."""
    import numpy as np

    values, vectors = np.linalg.eig(maps[0])
    dual = np.linalg.inv(vectors)
    solution = (vectors @ (dual @ dual.T / (np.outer(values, values) - shift)) @ vectors.T).real
    return (solution + solution.T) / 2
