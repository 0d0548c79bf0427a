"""Decides exactly which side of the Kesten-Stigum bound a model is on."""

from fractions import Fraction

from flint import fmpq, fmpq_mat

from verified.core.certificate import Certificate, Comment, certify
from verified.core.errors import NoProof
from verified.core.search import Search
from verified.models.types import Level, Model


def _rational(x: Fraction) -> fmpq:
    return fmpq(x.numerator, x.denominator)


def _negative_coefficient(level: Level) -> int | None:
    """A power with a negative coefficient in the characteristic polynomial of Phi - I.

    Phi(X) = d E[A X A^T] keeps the positive semidefinite cone, so its spectral radius is an
    eigenvalue, and there is such a power exactly when that radius is above 1.
    """
    upper = [(a, b) for a in range(level.q) for b in range(a, level.q)]
    centred = [
        (
            _rational(level.degree.mean * f.probability),
            fmpq_mat([[_rational(row[b] - p) for b, p in enumerate(level.pi)] for row in f.matrix]),
        )
        for f in level.factors
    ]
    images = []
    for a, b in upper:
        unit = fmpq_mat(level.q, level.q)
        unit[a, b] = unit[b, a] = 1
        image = sum((weight * m * unit * m.transpose() for weight, m in centred), -unit)
        images.append([image[entry] for entry in upper])
    coefficients = fmpq_mat(images).charpoly().coeffs()
    return next((power for power, c in enumerate(coefficients) if c < 0), None)


def above_kesten_stigum(model: Model) -> bool:
    """Whether d |lambda_2|^2 > 1; for a law over channels, whether its second-moment form holds."""
    if model.lam is not None:
        return model.level.degree.mean * model.lam**2 > 1
    return _negative_coefficient(model.level) is not None


def prove_kesten_stigum(model: Model, search: Search) -> Certificate:
    search.report("testing the Kesten-Stigum bound")
    power = _negative_coefficient(model.level)
    if power is None:
        raise NoProof("the model is not above the Kesten-Stigum bound: d |lambda_2|^2 <= 1")
    body = {
        "note": Comment("A power of t whose coefficient in det((t + 1) I - Phi) is negative."),
        "coefficient": power,
    }
    return certify(model.mapping, "reconstruction", "kesten-stigum", body)
