"""The product of surveys on any skeletons, pair by pair."""

from collections import defaultdict
from functools import reduce
from operator import mul

from flint import fmpq, fmpz

from .skeleton import BITS, Skeleton, Weights


def coprime(vector: list[fmpz]) -> tuple[tuple, fmpz]:
    """The direction of a vector, and its length in that unit: 0 for the zero vector."""
    common = reduce(fmpz.gcd, vector)
    return tuple([x // common for x in vector] if common else vector), common


def listed_product(factors: tuple[Skeleton, ...], onto: Skeleton, surveys: list) -> Weights:
    """The first factor's listed points, times all images of the others, gathered by orbit."""
    atoms, orbits = {(fmpz(1),) * onto.q: fmpq(1)}, defaultdict[tuple, fmpq](fmpq)
    for k, (factor, survey) in enumerate(zip(factors, surveys, strict=True)):
        before, atoms = atoms, defaultdict(fmpq)
        for (point, length), c in zip(map(coprime, factor.vectors), survey, strict=True):
            images = {move(point) for move in factor.movers} if k else {point}
            share = fmpq(c * length, factor.denominator * len(images) << BITS)
            for image in images if c else ():
                for other, weight in before.items():
                    joint, length = coprime(list(map(mul, image, other)))
                    atoms[joint] += weight * share * length
    for point, weight in atoms.items():
        orbits[onto.orbit(point)] += weight * (onto.denominator << BITS)
    # Popping an orbit uses it once, even if the skeleton lists it twice.
    return [(orbits.pop(onto.orbit(p), fmpq(0)) / n).floor() for p, n in map(coprime, onto.vectors)]
