"""The one rule for polynomial inequalities: a polynomial with no negative coefficient is >= 0."""

from flint import fmpq, fmpq_mpoly

from . import Data, require


def interval(data: Data, least: fmpq, most: fmpq) -> tuple[fmpq, fmpq]:
    low, high = map(fmpq, data)
    require(least <= low <= high <= most, f"[{low}, {high}] is no interval in [{least}, {most}]")
    return low, high


def nonnegative(polynomial: fmpq_mpoly, simplices: list, what: str, cuts: Data = None) -> None:
    """Show polynomial >= 0 where all variables are >= 0, and those of each simplex sum to 1.

    Each step of `cuts` takes the last open piece. None reads its signs. (i, j, t) cuts it in two:
    the point t e_i + (1 - t) e_j takes the place of e_i in one part, and of e_j in the other.
    """
    ring, x = polynomial.context(), polynomial.context().gens()
    for simplex in simplices:
        # Multiplying a term by the simplex's sum changes no value, and makes all degrees equal.
        parts: dict[int, dict] = {}
        for powers, coefficient in polynomial.terms():
            parts.setdefault(int(sum(powers[i] for i in simplex)), {})[powers] = coefficient
        one, polynomial = sum(x[i] for i in simplex), ring.constant(0)
        for degree in range(max(parts, default=0) + 1):
            polynomial = polynomial * one + ring.from_dict(parts.get(degree, {}))
    pieces = [polynomial]
    for step in [None] if cuts is None else cuts:
        piece = pieces.pop()
        if step is None:
            require(min(piece.coeffs(), default=0) >= 0, f"{what} meets a negative coefficient")
            continue
        i, j, t = step[0], step[1], fmpq(step[2])
        require(0 <= i < j and 0 < t < 1, f"{what}: a step does not cut an edge")
        maps = [{i: t * x[i], j: x[j] + (1 - t) * x[i]}, {i: x[i] + t * x[j], j: (1 - t) * x[j]}]
        pieces += [piece.compose(*(image.get(k, x[k]) for k in range(len(x)))) for image in maps]
    require(not pieces, f"{what}: the subdivision leaves a gap")
