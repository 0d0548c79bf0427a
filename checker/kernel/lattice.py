"""The product of surveys whose coordinates are powers of one ratio: a product of polynomials."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, reduce
from itertools import product
from operator import mul, sub

from flint import fmpz_mpoly, fmpz_mpoly_ctx

from .skeleton import BITS, ZERO, Skeleton, Weights
from .table import sparse

# The atoms with one support, as that support, a vector `low`, and terms (e, i, share): on the
# support, point i of weight c gives the atom c share ratio^(e + low) / 2^BITS.
Stratum = tuple[tuple[bool, ...], list[int], list[tuple]]


def strata(skeleton: Skeleton, movers: list, order: int) -> Iterator[Stratum]:
    """The images of the points under these movers. A point's images share its weight."""
    found = defaultdict(list)
    share = cache(lambda e, count: (skeleton.ratio**e * 2**BITS / count).floor())
    for i, point in enumerate(skeleton.points):
        for image in (images := {move(point) for move in movers}):
            # Once the first coordinate that is not 0 is scaled to 1, proportional atoms coincide.
            support = tuple([e != ZERO for e in image])
            first = image[support.index(True)]
            exponents = [0 if e == ZERO else e - first for e in image]
            found[support].append((exponents, i, share(first, len(images))))
    for support, terms in found.items():
        low = list(map(min, zip(*(e for e, _, _ in terms), strict=True)))
        if sum(support) > 1:  # a corner is left to the deficit
            yield support, low, [(tuple(map(sub, e, low))[::order], i, x) for e, i, x in terms]


def landing(polynomial: fmpz_mpoly, factors: tuple, onto: Skeleton, order: int) -> dict:
    """For an orbit and an e, which terms of a product of strata are ratio^e times its points."""
    columns, states = list(zip(*polynomial.monoms(), strict=True))[::order], range(onto.q)
    lows = {a: sum(s[1][a] for s in factors) for a in states if all(s[0][a] for s in factors)}
    if len(lows) < 2:  # a corner again
        return {}
    exponents = {a: [e + low for e in map(int, columns[a])] for a, low in lows.items()}
    least, places = list(map(min, *exponents.values())), defaultdict(list)
    scaled = [map(sub, exponents[a], least) if a in lows else [ZERO] * len(least) for a in states]
    for k, key in enumerate(zip(map(onto.orbit, zip(*scaled, strict=True)), least, strict=True)):
        places[key].append(k)
    return places


def lattice_product(factors: tuple[Skeleton, ...], onto: Skeleton) -> Callable:
    """The first factor's listed points, times all images of the others, gathered by orbit."""
    # The order of the variables only chooses the faster of FLINT's products.
    ring, order = fmpz_mpoly_ctx.get(("x", onto.q), "lex"), 1 if onto.q < 4 else -1
    layouts = [list(strata(s, s.movers if k else [tuple], order)) for k, s in enumerate(factors)]
    # Off the common support an exponent means nothing. To set its variable to 1 joins many terms.
    choices, one = list(product(*layouts)), ring.constant(1)
    lost = [{a: 1 for s in c for a, on in enumerate(s[0][::order]) if not on} for c in choices]

    def products(tables: Iterator[list[dict]]) -> list[fmpz_mpoly]:
        pairs = zip(product(*(map(ring.from_dict, y) for y in tables)), lost, strict=True)
        return [reduce(mul, [p.subs(x) if x else p for p in c] or [one]) for c, x in pairs]

    # With every coefficient 1, the products have each term that any weights can give them.
    full = products([{e: 1 for e, _, _ in s[2]} for s in layout] for layout in layouts)
    rows, wanted = [list[tuple]() for _ in onto.points], list[tuple]()
    orbits = dict(zip(map(onto.orbit, onto.points), rows, strict=True))
    power = cache(lambda e: (onto.ratio**e * 2**BITS).floor())
    for n, (polynomial, choice) in enumerate(zip(full, choices, strict=True)):
        for (orbit, e), places in landing(polynomial, choice, onto, order).items():
            if orbit in orbits:
                orbits[orbit].append((len(wanted), power(e)))
                wanted.append((n, places, -sum(map(polynomial.coefficient, places))))
    gather = sparse(rows, BITS * len(factors))

    def rule(surveys: list[Weights]) -> Weights:
        pairs = zip(surveys, layouts, strict=True)
        result = products([{e: c[i] * x >> BITS for e, i, x in s[2]} for s in y] for c, y in pairs)
        # Adding `full` keeps each term in its place, even one of weight 0. `start` takes it off.
        terms = [(p + f).coefficient for p, f in zip(result, full, strict=True)]
        return gather([sum(map(terms[n], places), start) for n, places, start in wanted])

    return rule
