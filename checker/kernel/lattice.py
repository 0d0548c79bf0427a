"""The product of surveys whose coordinates are powers of one ratio: a product of polynomials."""

from collections.abc import Callable, Iterator
from functools import cache
from itertools import chain, product
from math import prod
from operator import sub

from flint import fmpz_mpoly, fmpz_mpoly_ctx

from .skeleton import BITS, ZERO, Skeleton, Weights
from .table import sparse

# The atoms with one support, as that support, a vector `low`, and terms (e, i, share): on the
# support, point i of weight c gives the atom c share ratio^(e + low) / 2^BITS.
Stratum = tuple[tuple[bool, ...], list[int], list[tuple]]


def strata(skeleton: Skeleton, movers: list, order: int) -> Iterator[Stratum]:
    """The images of the points under these movers. A point's images share its weight."""
    found: dict[tuple, list] = {}
    share = cache(lambda e, count: (skeleton.ratio**e * 2**BITS / count).floor())
    for i, point in enumerate(skeleton.points):
        for image in (images := {move(point) for move in movers}):
            # Once the first coordinate that is not 0 is scaled to 1, proportional atoms coincide.
            support = tuple([e != ZERO for e in image])
            first = image[support.index(True)]
            exponents = [0 if e == ZERO else e - first for e in image]
            found.setdefault(support, []).append((exponents, i, share(first, len(images))))
    for support, terms in found.items():
        low = list(map(min, zip(*(e for e, _, _ in terms), strict=True)))
        yield support, low, [(tuple(map(sub, e, low))[::order], i, x) for e, i, x in terms]


def landing(polynomial: fmpz_mpoly, factors: tuple, onto: Skeleton, order: int) -> list[tuple]:
    """For each term of a product of strata, an orbit and an e: it is ratio^e times that point."""
    columns, states = list(zip(*polynomial.monoms(), strict=True))[::order], range(onto.q)
    lows = {a: sum(s[1][a] for s in factors) for a in states if all(s[0][a] for s in factors)}
    if len(lows) < 2:  # a corner is left to the deficit
        return [(None, 0)] * len(polynomial)
    exponents = {a: [int(e) + low for e in columns[a]] for a, low in lows.items()}
    least = list(map(min, *exponents.values()))
    scaled = [map(sub, exponents[a], least) if a in lows else [ZERO] * len(least) for a in states]
    return list(zip(map(onto.orbit, zip(*scaled, strict=True)), least, strict=True))


def lattice_product(factors: tuple[Skeleton, ...], onto: Skeleton) -> Callable:
    """The first factor's listed points, times all images of the others, gathered by orbit."""
    # The order of the variables only chooses the faster of FLINT's products.
    ring, order = fmpz_mpoly_ctx.get(("x", onto.q), "lex"), 1 if onto.q < 4 else -1
    layouts = [list(strata(s, s.movers if k else [tuple], order)) for k, s in enumerate(factors)]

    def products(tables: Iterator[list[dict]]) -> list[fmpz_mpoly]:
        choices = product(*(map(ring.from_dict, factor) for factor in tables))
        return [prod(choice, start=ring.constant(1)) for choice in choices]

    # With every coefficient 1, the products have each term that any weights can give them.
    full = products([{e: 1 for e, _, _ in s[2]} for s in layout] for layout in layouts)
    pairs = zip(full, product(*layouts), strict=True)
    places = (place for pair in pairs for place in landing(*pair, onto, order))
    position = {onto.orbit(point): j for j, point in enumerate(onto.points)}
    power = cache(lambda e: (onto.ratio**e * 2**BITS).floor())
    entries = [(position[p], k, power(e)) for k, (p, e) in enumerate(places) if p in position]
    gather, bits = sparse(entries, len(onto.points)), BITS * len(factors)
    extra = gather([c for f in full for c in f.coeffs()])

    def rule(surveys: list[Weights]) -> Weights:
        pairs = zip(surveys, layouts, strict=True)
        result = products([{e: c[i] * x >> BITS for e, i, x in s[2]} for s in y] for c, y in pairs)
        # Adding `full` keeps each term in its place, even one of weight 0; `extra` takes it off.
        terms = list(chain(*((p + f).coeffs() for p, f in zip(result, full, strict=True))))
        return [(x - y) >> bits for x, y in zip(gather(terms), extra, strict=True)]

    return rule
