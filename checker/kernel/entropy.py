"""Any number of states: an edge keeps at most a share eta of the mutual information."""

from itertools import combinations

from flint import fmpq, fmpq_mat, fmpq_poly

from . import Data, Theorem, decimal, require
from .information import GRAIN, log_above
from .model import forgets, model_of, resampling


def pairs(matrix: fmpq_mat, pi: list[fmpq], eta: fmpq, tangents: Data) -> None:
    """For any two rows P and Q of the reversed channel, sum P Q / (b P + (1 - b) Q) >= 1 - eta."""
    states = range(len(pi))
    # Each term rises with P and with Q, so they may be rounded down.
    rows = [[(matrix[a, b] * pi[a] / pi[b] * GRAIN).floor() for a in states] for b in states]
    for two, beta in zip(combinations(rows, 2), map(fmpq, tangents), strict=True):
        k, n = beta.p, beta.q
        terms = [(P, Q, k * P + (n - k) * Q) for P, Q in zip(*two, strict=True) if P and Q]
        # 1 / x lies above its tangent at m / n. That is linear in b, so b = 1 and b = 0 decide.
        for end in (0, 1):
            total = sum(P * Q * n * (2 * m - n * (P, Q)[end]) // m**2 for P, Q, m in terms)
            require(total >= (1 - eta) * GRAIN, "a pair of states may keep more than eta")


def spike(lam: fmpq, p: fmpq, eta: fmpq, c: fmpq) -> None:
    """Show h(x) = eta D(x || p) - D(y(x) || p) >= 0 for p <= x <= 1."""
    require(lam**2 <= eta <= 1, "eta must lie between lambda^2 and 1")
    x, y = fmpq_poly([0, 1]), fmpq_poly([(1 - lam) * p, lam])
    bend = eta * y * (1 - y) - lam**2 * x * (1 - x)  # has the sign of h''; not negative at p or 1
    turn = -bend[1] / (2 * bend[2]) if bend[2] else p
    if not p < turn < 1 or bend(turn) >= 0:
        return  # h is convex, and h(p) = h'(p) = 0
    # Only the last convex part is in doubt. It lies beyond `turn`, and is just 1 if bend(1) = 0.
    require(turn < c <= 1 and bend(c) >= 0, "the tangent must touch the last convex part")
    require(c < 1 or not bend(1), "the tangent at 1 is vertical")
    # Minus the tangent at `end` is a sum of these logarithms, with weights that are not negative.
    ratios = (p, c), (1 - p, 1 - c), (y(c), p), (1 - y(c), 1 - p)
    for end in (turn, 1) if bend(1) else (1,):
        weights = eta * end, eta * (1 - end), y(end), 1 - y(end)
        loss = sum(w * log_above(a / b) for w, (a, b) in zip(weights, ratios, strict=True) if w)
        require(loss <= 0, "a spike may keep more than eta")


def conclude(data: Data) -> Theorem:
    model, rate = model_of(data["model"]), fmpq(0)
    degree, factors, pi, q = model.levels[0]
    require(model.edges, "entropy needs edges that preserve pi, with one child on every factor")
    for (chance, _, matrix), (eta, rule, points) in zip(factors, data["channels"], strict=True):
        if rule == "pairs":
            pairs(matrix, pi, fmpq(eta), points)
        else:  # a channel of another form has no lambda, and fmpq refuses None
            for p, c in zip(sorted(set(pi)), points, strict=True):
                spike(fmpq(resampling(matrix, pi)), p, fmpq(eta), fmpq(c))
        rate += degree.mean * chance * fmpq(eta)
    require(rate < 1, f"d eta = {rate} is not below 1")
    bound = log_above(fmpq(q)) / min(pi)
    decay = f"At every depth n, chi-square <= {decimal(bound, True)} * C^n, where C = {rate}."
    facts = {"depth": 0, "bound": bound, "rate": rate}
    return Theorem("non-reconstruction", f"{forgets(model)} {decay}", facts)
