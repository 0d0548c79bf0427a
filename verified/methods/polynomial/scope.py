"""Which models each method can take. An obstacle is a reason in words; None means go ahead."""

from fractions import Fraction

from checker.limits import MAX_SHORT_BITS
from verified.models.types import Model

# The values of lambda that the known cone on q states serves.
CONE_RANGES = {2: (-1, 1), 3: (0, 1)}
# Past this, powers of u outgrow floating point, and no search has come near success.
LEAST_PI = Fraction(1, 10**6)


def edges(model: Model) -> list[tuple[Fraction, Fraction]]:
    """The chance and the lambda of each channel, if it is lambda I + (1 - lambda) 1 pi^T."""
    return [(f.probability, f.matrix[0][0] - f.matrix[1][0]) for f in model.level.factors]


def growth(model: Model) -> Fraction:
    """d lambda^2: the factor by which a level multiplies a little information."""
    return model.level.degree.mean * sum(chance * lam**2 for chance, lam in edges(model))


def against_both(model: Model) -> str | None:
    if growth(model) > 1:
        return f"d lambda^2 = {growth(model)} is above 1, so there is reconstruction"
    if any(abs(lam) == 1 for _, lam in edges(model)):
        return "polynomial methods need noise on every edge: |lambda| < 1"
    return None


def against_cone(model: Model) -> str | None:
    q = model.level.q
    if q not in CONE_RANGES or len(model.level.group) != q * (q - 1):
        return "a cone is known only for the Potts model on 2 or 3 states"
    if any(lam < CONE_RANGES[q][0] for _, lam in edges(model)):
        return f"the cone on {q} states needs lambda >= {CONE_RANGES[q][0]}"
    return against_both(model)


def against_potentials(model: Model) -> str | None:
    if model.level.q != 2:
        return "potentials need a channel on 2 states"
    if not model.level.degree.fixed:
        return "potentials need the same number of children, at least 1, at every vertex"
    if min(model.level.pi) < LEAST_PI:
        return f"potentials need each state to have chance at least {LEAST_PI}"
    numbers = [*model.level.pi, *(number for edge in edges(model) for number in edge)]
    if any(number.denominator.bit_length() > MAX_SHORT_BITS for number in numbers):
        return f"potentials need pi and lambda as fractions of at most {MAX_SHORT_BITS} bits"
    return against_both(model)
