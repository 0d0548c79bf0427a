"""The closing rule with a form, against the exact mean of the form one level up."""

from fractions import Fraction

import oracle
import pytest
import samples
from hypothesis import given
from plain import (
    TINY,
    edges,
    f81,
    hypertree,
    level_of,
    potts_model,
    rejected,
)
from samples import HALF, RANDOM
from writing import (
    CYCLIC,
    SWAP,
    exact,
    flint,
    fractions,
)

from checker.kernel import Rejected
from checker.kernel.channel import channel

ISING = level_of(potts_model(2, HALF, 2))
# State 0 is followed by 0 or 1, and the others forget. Its second singular value is 1/2.
SHIFT = level_of(edges([(1, fractions("1/2 1/2 0; 1/4 1/4 1/2; 1/4 1/4 1/2"))], 1))


def diagonal(pi, times=1):
    return [[times * p * (a == b) for b in range(len(pi))] for a, p in enumerate(pi)]


def close(level, rate=10**12, bound=0, square=1, basin=1, kappa=1, form=None, epsilon=0):
    data = {"s^2": square, "basin": basin, "kappa": kappa, "epsilon": epsilon}
    data["form"] = form or diagonal(exact(level.pi))
    return channel({key: flint(x) for key, x in data.items()}, level, flint(bound), flint(rate))


def least_square(level, **keys):
    """Nearly the least s^2 that the rule accepts."""
    low, high = Fraction(0), Fraction(256)
    for _ in range(18):
        try:
            close(level, square=(low + high) / 2, **keys)
            high = (low + high) / 2
        except Rejected:
            low = (low + high) / 2
    return high


def never_below_the_truth(random, level, factors, degrees):
    pi = exact(level.pi)
    form, kappa = samples.form(random, pi) if random.randrange(3) else (diagonal(pi), 1)
    keys = {"form": form, "kappa": kappa, "epsilon": random.choice([Fraction(1, 20), 1])}
    keys["square"] = least_square(level, basin=TINY, **keys)
    for strength in (1, HALF, Fraction(1, 100)):
        below = samples.atoms(random, len(pi), strength)
        if x := oracle.mean_form(below, pi, form):
            rate = oracle.mean_form(oracle.above(below, factors, degrees), pi, form) / x
            with rejected("does not contract by C"):
                close(level, rate - TINY, basin=x, **keys)


@given(RANDOM)
def test_no_rate_is_accepted_that_an_experiment_beats(random):
    pi, rows = samples.preserving(random, random.randint(2, 4))
    degrees = random.choice([{1: 1}, {2: 1}, {0: HALF, 3: HALF}])
    channels = random.choice([[(1, rows)], [(HALF, rows), (HALF, diagonal([1] * len(pi)))]])
    factors = [(p, 1, m) for p, m in channels]
    never_below_the_truth(random, level_of(edges(channels, degrees, pi)), factors, degrees)


@given(RANDOM)
def test_nor_on_a_hypertree(random):
    group, degrees = random.choice([SWAP, CYCLIC]), random.choice([{1: 1}, {0: HALF, 2: HALF}])
    factors = [(HALF, k, samples.channel(random, *[group] * (k + 1))) for k in (1, 2)]
    never_below_the_truth(random, level_of(hypertree(factors, degrees)), factors, degrees)


@given(RANDOM)
def test_the_lemma_on_products(random):
    pi = samples.normalised([random.choice([1, 2, 30]) for _ in range(random.randint(2, 4))])
    spread = sum(1 / p for p in sorted(pi)[:2])
    form, kappa = samples.form(random, pi)
    first, second = (samples.atoms(random, len(pi), random.choice([1, HALF])) for _ in range(2))
    for rows, c in ((diagonal(pi), spread - 2), (form, kappa * spread + 2)):
        x, y, z = (
            oracle.mean_form(w, pi, rows) for w in (first, second, oracle.both(first, second))
        )
        assert z <= x + y + c * x * y


@pytest.mark.parametrize(("kappa", "c"), [(1, 2), (2, 10), (1 + TINY, 6 + 4 * TINY)])
def test_only_the_norm_itself_has_the_smaller_constant(kappa, c):
    keys = {"square": HALF / 2, "basin": 3, "kappa": kappa}
    assert close(ISING, HALF + 3 * c * HALF**4, 1, **keys) == flint(kappa)
    with rejected("does not contract by C"):
        close(ISING, HALF + 3 * c * HALF**4 - TINY**2, **keys)


def test_it_is_the_form_that_must_be_in_the_basin():
    assert close(ISING, bound=HALF / 2, kappa=4) == 1
    with rejected("does not reach the basin"):
        close(ISING, bound=HALF / 2 + TINY, kappa=4)


@pytest.mark.parametrize(
    ("form", "kappa"),
    [
        (diagonal(exact(SHIFT.pi), 1 - TINY), 2),
        (diagonal(exact(SHIFT.pi), 2 + TINY), 2),
        (fractions("1 1/9 0; 0 1 0; 0 0 1"), 9),
    ],
    ids=["below the norm", "above kappa", "not symmetric"],
)
def test_the_form_lies_between_the_norms(form, kappa):
    with rejected("the form is not between"):
        close(SHIFT, form=form, kappa=kappa)


def test_a_form_counts_only_on_vectors_of_mean_zero():
    skew = level_of(f81(["1/4", "3/4"], HALF, 1))
    form = [
        [x - 16 * p * r for x, r in zip(row, exact(skew.pi), strict=True)]
        for row, p in zip(diagonal(exact(skew.pi)), exact(skew.pi), strict=True)
    ]
    assert close(skew, HALF / 2, square=HALF / 2, form=form) == 0


def test_a_form_brings_the_rate_below_the_singular_value():
    """The channel takes (1, 1, -2) to a multiple of (2, -1, -1), so the form weighs the first."""
    form = fractions("1/3 0 0; 0 1/3 0; 0 0 4/3")
    plain, weighed = least_square(SHIFT), least_square(SHIFT, form=form, kappa=3)
    assert Fraction(1, 16) < weighed < plain == HALF / 2
