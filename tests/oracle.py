"""Brute force on small trees: sums over every configuration, with no recursion on posteriors.

It imports nothing from the project. A tree is the list of its root's branches, each a pair
(potential, subtree); LEAF is a vertex that the observer sees, and [] is one with no children.
"""

from collections import defaultdict
from decimal import Decimal, localcontext
from fractions import Fraction
from itertools import product
from math import lcm, prod
from operator import mul

LEAF = None


def potts(q, lam):
    return [[lam * (a == b) + Fraction(1 - lam, q) for b in range(q)] for a in range(q)]


def partition_vectors(tree, q):
    """For each configuration of the leaves, its weight given each of the root's q states."""
    sizes, edges, seen, scale = [q], [], [], 1
    pending = [(0, tree)]
    for vertex, branches in pending:
        if branches is LEAF:
            seen.append(vertex)
        for potential, subtree in branches or []:
            unit = lcm(*(Fraction(x).denominator for row in potential for x in row))
            edges.append((vertex, len(sizes), [[int(x * unit) for x in row] for row in potential]))
            pending.append((len(sizes), subtree))
            sizes.append(len(potential[0]))
            scale *= unit
    totals = defaultdict(lambda: [0] * q)
    for spins in product(*map(range, sizes)):
        weight = prod([potential[spins[u]][spins[v]] for u, v, potential in edges])
        totals[tuple([spins[v] for v in seen])][spins[0]] += weight
    return [tuple(Fraction(z, scale) for z in vector) for vector in totals.values() if any(vector)]


def trees(channels, law, depth):
    """Every tree with its probability, for pairs (probability, matrix) and {degree: chance}."""
    if depth == 0:
        return [(Fraction(1), LEAF)]
    below = trees(channels, law, depth - 1)
    branches = [(p * r, (matrix, tree)) for p, matrix in channels for r, tree in below]
    return [
        (chance * prod(p for p, _ in chosen), [branch for _, branch in chosen])
        for degree, chance in law.items()
        for chosen in product(branches, repeat=degree)
    ]


def experiment(channels, law, depth):
    """The atoms: for each tree and configuration of its leaves, its chance given each root."""
    return [
        tuple(p * z for z in vector)
        for p, tree in trees(channels, law, depth)
        for vector in partition_vectors(tree, len(channels[0][1]))
    ]


def both(first, second):
    """Two experiments, independent given the root."""
    return [tuple(x * y for x, y in zip(w, v, strict=True)) for w in first for v in second]


def joined(atoms):
    """The same experiment, with proportional atoms added together."""
    weights = defaultdict(Fraction)
    for w in filter(any, atoms):
        weights[tuple(Fraction(x) / max(w) for x in w)] += max(w)
    return [tuple(c * x for x in point) for point, c in weights.items()]


def columns(channel):
    return list(zip(*channel, strict=True))


def above(atoms, factors, law, side=None):
    """Every outcome one level up, for factors (probability, children, channel).

    This reaches trees too large for `partition_vectors`, with which a test compares it.
    """
    branch = joined(
        [p * sum(map(mul, row, map(prod, product(*chosen)))) for row in channel]
        for p, children, channel, *_ in factors
        for chosen in product(atoms, repeat=children)
    )
    result, power = [], [(1,) * len(factors[0][2])]
    for degree in range(max(law) + 1):
        power = joined(both(power, branch)) if degree else power
        result += [[law.get(degree, 0) * x for x in w] for w in power]
    return joined(both(result, columns(side)) if side else result)


def posteriors(atoms, prior):
    """The law of the root's posterior. The prior and the atoms need not be normalised."""
    law = defaultdict(Fraction)
    for atom in atoms:
        joint = [p * w for p, w in zip(prior, atom, strict=True)]
        if chance := sum(joint):
            law[tuple(Fraction(x, chance) for x in joint)] += chance
    total = sum(law.values())
    return {eta: chance / total for eta, chance in law.items()}


def moments(atoms):
    """For a uniform prior, the paper's x_n and z_n: moments of the true root's excess posterior."""
    excesses = [(w[0], w[0] / sum(w) - Fraction(1, len(w))) for w in atoms if w[0]]
    return tuple(sum(chance * y**k for chance, y in excesses) for k in (1, 2))


def chi_square(atoms, pi):
    law = posteriors(atoms, pi).items()
    return sum(mass * x * x / p for eta, mass in law for x, p in zip(eta, pi, strict=True)) - 1


def total_variation(atoms, pi):
    pairs = product(range(len(pi)), repeat=2)
    return max(sum(abs(w[a] - w[b]) for w in atoms) / 2 for a, b in pairs)


def guess(atoms, pi):
    return sum(max(p * x for p, x in zip(pi, w, strict=True)) for w in atoms)


def ln(x):
    """To about 90 digits."""
    with localcontext(prec=100):
        return Fraction((Decimal(x.numerator) / x.denominator).ln())


def mutual_information(atoms, pi):
    law = posteriors(atoms, pi).items()
    return sum(c * x * ln(x / p) for eta, c in law for x, p in zip(eta, pi, strict=True) if x)


def mean_form(atoms, pi, form):
    """The mean of B(u) = u^T form u, where an atom of chance m is m (1 + u)."""
    total = 0
    for eta, chance in posteriors(atoms, pi).items():
        u = [x / p - 1 for x, p in zip(eta, pi, strict=True)]
        total += chance * sum(x * sum(map(mul, row, u)) for x, row in zip(u, form, strict=True))
    return total


MEASURES = {"chi-square": chi_square, "total-variation": total_variation, "guess": guess}
