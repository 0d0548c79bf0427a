"""Potts models up to d lambda^2 = 1: on a cone E H >= 0, information is strictly subadditive."""

from itertools import permutations
from math import factorial, prod
from operator import index

from flint import fmpq, fmpq_mpoly, fmpq_mpoly_ctx

from . import Data, Theorem, require
from .model import forgets, model_of, resampling
from .positivity import interval, nonnegative


def weight(powers: list[int]) -> int:
    return sum(k * e for k, e in enumerate(powers, 2))


class Symmetric:
    """A polynomial in the moments m_k = sum_a (q p_a - 1)^k / (q (q - 1)), for k = 2 ... q."""

    def __init__(self, data: Data) -> None:
        self.terms = [(fmpq(c), list(map(index, powers))) for c, *powers in data]
        require(all(min(powers) >= 0 for _, powers in self.terms), "a power is negative")
        self.weight = max([2] + [weight(powers) for _, powers in self.terms])

    def at(self, p: list, degree: int) -> fmpq_mpoly:
        """The value at p / sum(p), times sum(p)^degree."""
        q, total = len(p), sum(p)
        moments = [sum((q * a - total) ** k for a in p) / (q * (q - 1)) for k in range(2, q + 1)]
        value = 0 * total
        for coefficient, powers in self.terms:
            monomial = prod(m**e for m, e in zip(moments, powers, strict=True))
            value += coefficient * monomial * total ** (degree - weight(powers))
        return value

    def excess(self, p: list, r: list, bound: fmpq_mpoly, degree: int) -> fmpq_mpoly:
        """[z f(P)] - bound / (sum(p) sum(r))^degree, times a factor that is positive inside."""
        numerator, denominator = 0, 1
        for image in permutations(r):
            joint = [len(p) * a * b for a, b in zip(p, image, strict=True)]
            # Short factors in turn cost far less than their product.
            factors = [sum(joint)] * (self.weight - 1)
            numerator = prod(factors, start=numerator) + self.at(joint, self.weight) * denominator
            denominator = prod(factors, start=denominator)
        numerator = prod([sum(p), sum(r)] * (degree - 1), start=numerator)
        return numerator - factorial(len(p)) * bound * denominator


def cone(data: Data, q: int) -> tuple[fmpq, fmpq]:
    """Check every condition on the cone. Returns the interval of lambda that it serves."""
    require(q >= 2, "a cone needs at least 2 states")
    low, high = interval(data["lambda"], fmpq(-1, q - 1), fmpq(1))
    H, F, G, x = map(Symmetric, [data["H"], data["F"], data["G"], [[1, 1] + [0] * (q - 2)]])
    power, epsilon, cuts = index(data["power"]), fmpq(data["epsilon"]), data["subdivisions"].get
    n = max(H.weight, F.weight, G.weight)

    # By symmetry it is enough to take posteriors in decreasing order, and these y >= 0 reach all.
    y = fmpq_mpoly_ctx.get(("y", 2 * q), "lex").gens()
    p, r = ([sum(side[a:]) for a in range(q)] for side in (y[:q], y[q:]))
    (xp, Hp, Fp, Gp), (xr, Hr, Fr, Gr) = ([f.at(s, n) for f in (x, H, F, G)] for s in (p, r))

    require(epsilon > 0, "epsilon must be positive")
    require(H.at([fmpq(1)] + [fmpq(0)] * (q - 1), n) >= 0, "H is negative at the corners")
    require(H.at([fmpq(1)] * q, n) >= 0, "H is negative at the centre")
    nonnegative(Fp, [], "F >= 0", cuts("F"))
    nonnegative(Gp, [], "G >= 0", cuts("G"))
    require(low >= 0 or power % 2 == 0, "lambda^power is negative for some lambda of the cone")
    lam = low + (high - low) * y[q]
    gain = H.at([lam * a + (1 - lam) * sum(p) / q for a in p], n) - lam**power * Hp
    nonnegative(gain, [range(q), (q, q + 1)], "the edge inequality", cuts("edge"))
    upper = xp * sum(r) ** n + sum(p) ** n * xr - Hp * Fr - Fp * Hr - epsilon * xp * xr
    nonnegative(-x.excess(p, r, upper, n), [], "the information inequality", cuts("information"))
    nonnegative(H.excess(p, r, Hp * Gr + Gp * Hr, n), [], "the product inequality", cuts("product"))
    return low, high


def conclude(data: Data) -> Theorem:
    low, high = cone(data, q := index(data["q"]))
    if data["model"] is None:
        span = f"{low} {'<' if low == -1 else '<='} lambda {'<' if high == 1 else '<='} {high}"
        trees = "on every Galton-Watson tree whose number of children has finite mean d"
        words = f"For the {q}-state Potts model with {span}, {trees}, there is reconstruction"
        sentence = f"{words} exactly when d lambda^2 > 1."
        return Theorem("sharp-threshold", sentence, {"lambda": (low, high)})
    model, growth = model_of(data["model"]), fmpq(0)
    for chance, _, matrix in model.levels[0].factors:
        lam: Data = resampling(matrix, [fmpq(1, q)] * q)
        require(lam is not None, "a cone needs a Potts channel")
        require(low <= lam <= high and lam**2 < 1, f"the cone does not cover lambda = {lam}")
        growth += model.levels[0].degree.mean * chance * lam**2
    require(growth <= 1, f"d lambda^2 = {growth} is above 1")
    return Theorem("non-reconstruction", forgets(model), {})
