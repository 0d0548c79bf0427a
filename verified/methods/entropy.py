"""Non-reconstruction on any number of states: each edge keeps a share eta of the information.

The least eta is found in floating point and raised a little, with the points at which the
checker draws its tangents.
"""

from fractions import Fraction
from math import ceil, floor, log, log1p, log10, sqrt
from typing import Any

from verified.core.certificate import Certificate, certify, table
from verified.core.errors import NoProof
from verified.core.search import Search
from verified.models.channels import lambda_of
from verified.models.types import Matrix, Model, Vector

# Each eta is raised by at most this share, and by a little that covers the errors of floats.
ROOM, NOISE = 1e-3, 1e-13
# A tangent for a pair of rows touches at a multiple of 2^-BITS.
BITS = 24
# A tangent for a spike touches no nearer to 1 than this, which keeps its number short.
NEAREST = 1e-80
# Enough rounds of a search that drops a third or a half of its interval to exhaust a float.
ROUNDS = 60


def cost(model: Model) -> float:
    if not model.level.edges:
        raise NoProof("the entropy criterion is false for a factor with several children")
    if model.mapping["family"] == "field":
        raise NoProof("the entropy criterion needs the model as a channel, not as a field")
    return 0


def prove_entropy(model: Model, search: Search | None = None) -> Certificate:
    cost(model)
    level, search = model.level, search or Search()
    lams = [lambda_of(matrix, level.pi) for _, matrix in level.channels]
    needs, sections = [], []
    for (_, matrix), lam in zip(level.channels, lams, strict=True):
        search.report("bounding the information that an edge keeps")
        need, section = pairs(matrix, level.pi) if lam is None else (spike(lam, level.pi), {})
        needs.append(need + NOISE)
        sections.append(section)
    kept = sum(chance * need for (chance, _), need in zip(level.channels, needs, strict=True))
    growth = float(level.degree.mean) * kept
    if growth >= 1 - NOISE:
        raise NoProof(f"the entropy criterion needs d eta < 1, and here d eta = {growth:.6g}")
    room = min(ROOM, (1 - growth) / 3)
    channels = []
    for need, section, lam in zip(needs, sections, lams, strict=True):
        grain = Fraction(10) ** floor(log10(need * room))
        eta = ceil(need * (1 + room) / grain) * grain
        if lam is not None:
            eta = min(eta, Fraction(1))
            section = {"spike": [touching(lam, p, float(eta)) for p in sorted(set(level.pi))]}
        channels.append({"eta": eta, **section})
    return certify(model.mapping, "non-reconstruction", "entropy", {"channels": channels})


def pairs(matrix: Matrix, pi: Vector) -> tuple[float, dict[str, Any]]:
    """A tangent for each pair of rows of the reversed channel, and the eta that they show."""
    import numpy as np

    prior = np.array(pi, dtype=float)
    reverse = np.array(matrix, dtype=float).T * prior / prior[:, None]
    first, second = (reverse[rows] for rows in np.triu_indices(len(pi), 1))
    shared = first * second > 0
    first, second = np.where(shared, first, 1), np.where(shared, second, 1)

    def tangent(beta: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The value and the slope at beta of the concave function that eta must bound."""
        mixture = beta[:, None] * first + (1 - beta[:, None]) * second
        terms = shared * first * second / mixture
        return 1 - terms.sum(axis=1), (terms * (first - second) / mixture).sum(axis=1)

    beta = np.zeros(len(first))
    for step in 0.5 ** np.arange(1, BITS + 1):
        beta += step * (tangent(beta + step)[1] >= 0)
    # Slopes are steep near an end, so the tangent must rise towards the nearer one.
    beta += 0.5**BITS * (beta < 0.5)
    value, slope = tangent(beta)
    need = np.maximum(value - slope * beta, value + slope * (1 - beta)).max()
    return max(float(need), 0), {"pairs": table(str(Fraction(b)) for b in beta.tolist())}


def spike(lam: Fraction, pi: Vector) -> float:
    """The least eta for the channel lam I + (1 - lam) 1 pi^T."""
    return max(largest_ratio(float(lam), float(p), float(1 - p)) for p in set(pi))


def divergence(share: float, p: float, rest: float) -> float:
    """D(x || p), where x is this share of the way from p to 1, and rest = 1 - p."""

    def phi(u: float) -> float:
        if abs(u) < 1e-3:  # the closed form would cancel
            return u * u * (1 / 2 - u / 6 + u * u / 12 - u**3 / 20)
        return (1 + u) * log1p(u) - u if u > -1 else 1

    return p * phi(share * rest / p) + rest * phi(-share)


def largest_ratio(lam: float, p: float, rest: float) -> float:
    """The share of the divergence that an edge keeps has one peak, so a ternary search finds it."""

    def ratio(share: float) -> float:
        return divergence(lam * share, p, rest) / divergence(share, p, rest)

    low, high = 0.0, 1.0
    for _ in range(ROUNDS):
        left, right = (2 * low + high) / 3, (low + 2 * high) / 3
        low, high = (left, high) if ratio(left) < ratio(right) else (low, right)
    return max(lam * lam, ratio(high))


def touching(lam: Fraction, p: Fraction, eta: float) -> Fraction:
    """The least x from which on the slack eta D(x || p) - D(y || p) is convex and rising."""
    slope, top, bottom = float(lam), float(lam + (1 - lam) * p), float((1 - lam) * (1 - p))
    prior = log(p) - log(1 - p)

    def rising(s: float) -> bool:
        """At x = 1 - s, which floats hold well when x is near 1."""
        y, z = top - slope * s, bottom + slope * s
        return (
            eta * y * z > slope**2 * s * (1 - s) * (1 + 1e-9)
            and eta * slope * (z - y) > slope**2 * (2 * s - 1)
            and eta * (log((1 - s) / s) - prior) > slope * (log(y / z) - prior)
        )

    if not top or not slope:
        return Fraction(1)
    near, far = NEAREST, float(1 - p)
    for _ in range(ROUNDS):
        middle = sqrt(near * far)
        near, far = (middle, far) if rising(middle) else (near, middle)
    return 1 - Fraction(f"{near:.12g}")
