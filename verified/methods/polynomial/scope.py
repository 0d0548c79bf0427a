"""Which models each method can take: its cost in seconds, or NoProof with the obstacle."""

from fractions import Fraction

from checker.limits import MAX_SHORT_BITS
from verified.core.errors import NoProof
from verified.models.types import Model

# The values of lambda that the known cone on q states serves.
CONE_RANGES = {2: (-1, 1), 3: (0, 1)}
# Past this, powers of u outgrow floating point, and no search has come near success.
LEAST_PI = Fraction(1, 10**6)


def edges(model: Model) -> list[tuple[Fraction, Fraction]]:
    """The chance and the lambda of each channel, if it is lambda I + (1 - lambda) 1 pi^T."""
    return [(chance, matrix[0][0] - matrix[1][0]) for chance, matrix in model.level.channels]


def growth(model: Model) -> Fraction:
    """d lambda^2: the factor by which a level multiplies a little information."""
    return model.level.degree.mean * sum(chance * lam**2 for chance, lam in edges(model))


def need(condition: object, obstacle: str) -> None:
    if not condition:
        raise NoProof(obstacle)


def need_noisy_edges(model: Model) -> None:
    need(model.level.edges, "polynomial methods need one child on every factor")
    need(model.mapping["family"] != "field", "polynomial methods need a channel, not a field")
    need(growth(model) <= 1, f"d lambda^2 = {growth(model)} is above 1, so there is reconstruction")
    need(
        all(abs(lam) < 1 for _, lam in edges(model)),
        "polynomial methods need noise on every edge: |lambda| < 1",
    )


def cone(model: Model) -> float:
    q = model.level.q
    need(
        q in CONE_RANGES and len(model.level.group) == q * (q - 1),
        "a cone is known only for the Potts model on 2 or 3 states",
    )
    need_noisy_edges(model)
    low = CONE_RANGES[q][0]
    need(
        min(lam for _, lam in edges(model)) >= low, f"the cone on {q} states needs lambda >= {low}"
    )
    return 0.1


def binary_cone(model: Model) -> float:
    pi = model.level.pi
    need(len(pi) == 2, "a binary cone needs a channel on 2 states")
    need_noisy_edges(model)
    need(
        6 * pi[0] * pi[1] >= 1,
        "a binary cone needs each state to have chance at least (3 - sqrt 3)/6 = 0.2113249",
    )
    need(min(lam for _, lam in edges(model)) >= 0, "a binary cone needs lambda >= 0")
    return 0.3


def potentials(model: Model) -> float:
    level = model.level
    need(level.q == 2, "potentials need a channel on 2 states")
    need_noisy_edges(model)
    need(
        level.degree.fixed,
        "potentials need the same number of children, at least 1, at every vertex",
    )
    need(
        min(level.pi) >= LEAST_PI, f"potentials need each state to have chance at least {LEAST_PI}"
    )
    numbers = [*level.pi, *(number for edge in edges(model) for number in edge)]
    need(
        all(number.denominator.bit_length() <= MAX_SHORT_BITS for number in numbers),
        f"potentials need pi and lambda as fractions of at most {MAX_SHORT_BITS} bits",
    )
    return 0.6
