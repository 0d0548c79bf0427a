"""Small channels, factors and experiments in Fractions: some by name, and some at random."""

from fractions import Fraction
from itertools import product
from random import Random

import oracle
from hypothesis import strategies as st
from writing import SWAP, fractions

RANDOM = st.integers(0, 2**64).map(Random)
HALF = Fraction(1, 2)
EVEN = [HALF, HALF]
PARITY = fractions("1/2 0 0 1/2; 0 1/2 1/2 0")
NOT_EQUAL = fractions("0 1/3 1/3 1/3; 1/3 1/3 1/3 0")
# Not-all-equal on three children, through the domain: all 0 so far, all 1 so far, mixed.
NOT_EQUAL_CHAIN = (
    1,
    3,
    fractions("0" + " 1/7" * 7 + ";" + "1/7 " * 7 + "0"),
    (fractions("1 0 0 0; 0 0 0 1; 0 1/2 1/2 0"), [(0, 1, 2), (1, 0, 2)]),
    (fractions("0 1/7 1/7 1/7 2/7 2/7; 1/7 1/7 1/7 0 2/7 2/7"), SWAP),
)


def normalised(weights):
    return [Fraction(x, sum(weights)) for x in weights]


def weights(random, count):
    """Often with zeros, and with entries of very different sizes."""
    found = random.choices([0, 0, 1, 1, 2, 3, 20], k=count)
    found[random.randrange(count)] += 1
    return found


def channel(random, action, *operands):
    """A channel from one domain to the tuples of others, which commutes with a group.

    Each argument lists how the group's elements permute one domain.
    """
    tuples = list(product(*(operand[0] for operand in operands)))
    drawn = [dict(zip(tuples, weights(random, len(tuples)), strict=True)) for _ in action[0]]
    elements = list(zip(action, *operands, strict=True))

    def entry(a, states):
        images = ((g[a], map(tuple.__getitem__, moves, states)) for g, *moves in elements)
        return sum(drawn[b][tuple(moved)] for b, moved in images)

    return [normalised([entry(a, states) for states in tuples]) for a in action[0]]


def chain(random, group, action):
    """A factor with three children, as two links that meet on a domain with this action."""
    first, second = channel(random, action, group, group), channel(random, group, action, group)
    states = group[0]
    composite = [
        [
            sum(row[s * len(states) + c] * first[s][pair] for s in action[0])
            for pair, c in product(range(len(states) ** 2), states)
        ]
        for row in second
    ]
    return 1, 3, composite, (first, action), (second, group)


def atoms(random, q, strength=1):
    """An experiment. A smaller strength brings it nearer to showing nothing."""
    rows = [normalised(weights(random, 3)) for _ in range(q)]
    return oracle.joined(
        [strength * x + (1 - strength) * w[0] for x in w] for w in oracle.columns(rows)
    )


def preserving(random, q):
    """A prior and a channel that preserves it. A sum of cycles is seldom reversible."""
    flow = [[0] * q for _ in range(q)]
    for size in (q, random.randint(1, q), random.randint(1, q)):
        cycle, amount = random.sample(range(q), size), random.choice([1, 2, 9])
        for k, a in enumerate(cycle):
            flow[cycle[k - 1]][a] += amount
    return normalised(list(map(sum, flow))), list(map(normalised, flow))


def form(random, pi):
    """The norm plus a square, and the least kappa for it."""
    v = [Fraction(random.randint(-2, 2), 2) for _ in pi]
    rows = [[p * (a == b) + v[a] * x for b, x in enumerate(v)] for a, p in enumerate(pi)]
    return rows, 1 + sum(x * x / p for x, p in zip(v, pi, strict=True)) - sum(v) ** 2
