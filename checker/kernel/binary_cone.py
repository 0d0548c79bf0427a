"""Two states up to d lambda^2 = 1: on a cone E H >= 0, information is strictly subadditive.

With the odds r of the rarer state, an atom (1 - u, 1 + u / r) is the number u in [-r, 1].
"""

from flint import fmpq, fmpq_mpoly, fmpq_mpoly_ctx

from . import Data, Theorem, require
from .model import forgets, model_of
from .positivity import nonnegative

X = fmpq_mpoly_ctx.get(("x", 5), "lex").gens()
SHARP = (
    "For the F81 channel with pi = (p, 1 - p), %s and 0 <= lambda < 1, on every Galton-Watson tree"
    " with a finite mean number d of children, there is reconstruction exactly when d lambda^2 > 1."
)


def at(p: list, top: Data, bottom: Data = 1) -> fmpq_mpoly:
    """The value at top / bottom, times bottom^n for a list of n + 1 coefficients."""
    return sum(a * top**k * bottom ** (len(p) - 1 - k) for k, a in enumerate(p))


def excess(h: list, r: fmpq_mpoly, u: fmpq_mpoly, v: fmpq_mpoly, bound: Data) -> fmpq_mpoly:
    """(X_h - bound) m^n. A product adds the mean of (u v)^2 X_h / r to the mean of u^2 h(u)."""
    m, t, slope = r + u * v, r * (u + v) + (1 - r) * u * v, [k * a for k, a in enumerate(h, 2)]
    au, av = (z**3 * at(h, z) + z * (1 - z) * (r + z) * at(slope, z) for z in (u, v))
    free = v * au + u * av - 2 * r * h[0] * u * v  # of mean 0; it makes the division exact
    known = r * (u**2 * at(h, u) + v**2 * at(h, v)) + free + bound * (u * v) ** 2
    return (t**2 * at(h, t, m) - known * m ** len(h)) / (u * v) ** 2


def piece(start: Data, end: Data, epsilon: fmpq) -> None:
    """Check the cone at every prior between two, as its numbers move linearly with x4."""

    def blend(a: Data, b: Data) -> fmpq_mpoly:
        return fmpq(a) + (fmpq(b) - fmpq(a)) * X[4]

    r, c = blend(*(1 / (1 - fmpq(e["pi"])) - 1 for e in (start, end))), blend(start["c"], end["c"])
    h, f, g = ([blend(*pair) for pair in zip(start[k], end[k], strict=True)] for k in "hfg")
    # This is not negative from the critical prior on, and the theorem says nothing below it.
    allowance = 0 if reached(fmpq(start["pi"])) else 4 * r - 1 - r**2
    # Two triangles and their mirror images cover the square of pairs.
    for side, (near, far) in enumerate([(1, -r), (-r, 1)]):
        z, u, v = near * X[1], near * (X[1] + X[2]), near * X[1] + far * X[2]
        strict = epsilon * (u * v) ** 2 * (1 - u) * (r + u) * (1 - v) * (r + v) + allowance
        hf, hg = (at(h, u) * at(p, v) + at(p, u) * at(h, v) for p in (f, g))
        for name, simplex, slack in [
            ("leaves", (0, 1), at(h, 1) + r * at(h, -r)),
            ("edge", (0, 1), at([(1 - k) * a for k, a in enumerate(h)], z)),
            ("F", (0, 1), at(f, z)),
            ("G", (0, 1), at([r, c, *g], z)),
            ("information", (0, 1, 2), -excess([r], r, u, v, -hf - strict)),
            ("product", (0, 1, 2), excess(h, r, u, v, hg)),
        ]:
            cuts = end["subdivisions"].get(name, [None, None])[side]
            nonnegative(slack, [simplex, (3, 4)], f"the inequality {name} at {end['pi']}", cuts)


def reached(prior: fmpq) -> bool:
    return 6 * prior * (1 - prior) >= 1  # at least (3 - sqrt 3) / 6, for a prior up to 1/2


def conclude(data: Data) -> Theorem:
    cones, epsilon = list(data["priors"]), fmpq(data["epsilon"])
    low, high = (extreme(fmpq(cone["pi"]) for cone in cones) for extreme in (min, max))
    require(low > 0 and 2 * high <= 1, "the priors must lie in (0, 1/2]")
    require(reached(high), f"the prior {high} is below (3 - sqrt 3)/6")
    require(epsilon > 0, "epsilon must be positive")
    for start, end in zip(cones, cones[1:] or cones, strict=False):
        piece(start, end, epsilon)
    if data["model"] is None:
        least = low if reached(low) else "(3 - sqrt 3)/6"
        priors = f"{least} <= p <= {high}" if low < high else f"p = {high}"
        return Theorem("sharp-threshold", SHARP % priors, {"lambda": (0, 1), "pi": (least, high)})
    model = model_of(data["model"])
    degree, factors, pi, q = model.levels[0]
    require(q == 2 and model.edges, "a binary cone needs 2 x 2 channels that preserve pi")
    require(low <= min(pi) <= high and reached(min(pi)), f"no cone covers the prior {min(pi)}")
    lams = [(chance, matrix[0, 0] - matrix[1, 0]) for chance, _, matrix in factors]
    require(all(0 <= lam < 1 for _, lam in lams), "a binary cone needs 0 <= lambda < 1")
    require(degree.mean * sum(p * lam**2 for p, lam in lams) <= 1, "d lambda^2 is above 1")
    return Theorem("non-reconstruction", forgets(model), {})
