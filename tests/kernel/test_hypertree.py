"""Factors with several children: tables, chains and the bound on a branch, against brute force."""

from fractions import Fraction
from itertools import combinations, product
from math import prod
from operator import mul

import oracle
import pytest
import samples
from flint import fmpq
from hypothesis import given
from plain import (
    TINY,
    data_of,
    degree_of,
    encloses,
    hypertree,
    level_of,
    matrix,
    proved,
    rejected,
    trivial,
)
from samples import EVEN, HALF, NOT_EQUAL, NOT_EQUAL_CHAIN, PARITY, RANDOM
from writing import (
    CYCLIC,
    S3,
    SWAP,
    bound,
    exact,
    field_of,
    flint,
    fractions,
    lossless,
    points,
    table,
    unmerged,
)

from checker.kernel.hypertree import links, several
from checker.kernel.matrices import deviations
from checker.kernel.model import Factor, Level

# A group, and how it permutes the domain inside a chain. The last two are not faithful.
ACTIONS = {
    "none": ([(0, 1)], [(0, 1, 2)]),
    "swap": (SWAP, [(0, 1, 2), (1, 0, 2)]),
    "cyclic": (CYCLIC, [(0, *(a + 1 for a in g)) for g in CYCLIC]),
    "fixed": (SWAP, [(0, 1), (0, 1)]),
    "sign": (S3, [SWAP[k] for k in (0, 1, 1, 0, 0, 1)]),
}
LEVEL = [([NOT_EQUAL_CHAIN], {1: 1})]
CHAINED = bound(
    field_of(*LEVEL[0]), lossless(LEVEL, SWAP), 1, "guess", 1, 0, unmerged(LEVEL, SWAP, 2)
)


def agrees(random, factors, degrees, group):
    """The leaves are seen through noise, so that the children's atoms are not corners."""
    q, leaves = len(group[0]), samples.channel(random, group, group)
    truth = oracle.above(oracle.columns(leaves), factors, degrees)
    model = field_of(factors, degrees) | {"leaves": leaves}
    encloses(model, [(factors, degrees)], group, truth, [Fraction(1, q)] * q)


def test_the_recursion_of_the_tests_is_the_sum_over_configurations():
    """There a factor is a hidden vertex that holds the states of both children."""
    random = samples.Random(0)
    joint, side = samples.channel(random, *[trivial(2)] * 3), fractions("2/3 1/3; 1/4 3/4")
    first, second = [[1, 0], [1, 0], [0, 1], [0, 1]], [[1, 0], [0, 1], [1, 0], [0, 1]]
    tree = [(joint, [(first, oracle.LEAF), (second, oracle.LEAF)])] * 2 + [(side, oracle.LEAF)]
    found = oracle.above([(1, 0), (0, 1)], [(1, 2, joint)], {2: 1}, side)
    assert sorted(found) == sorted(oracle.joined(oracle.partition_vectors(tree, 2)))


@pytest.mark.parametrize("group", [trivial(2), SWAP, CYCLIC, S3], ids=len)
@pytest.mark.parametrize("seed", range(2))
def test_later_children_run_over_all_images(group, seed):
    random = samples.Random(seed)
    factors = [(HALF, k, samples.channel(random, *[group] * (k + 1))) for k in (2, 1)]
    agrees(random, factors, {1: 1}, group)


@pytest.mark.parametrize("name", ACTIONS)
def test_a_chain_gives_the_truth(name):
    random, (group, action) = samples.Random(name), ACTIONS[name]
    agrees(random, [samples.chain(random, group, action)], {0: HALF, 1: HALF}, group)


def test_two_levels_of_not_all_equal():
    factors, truth = [(1, 2, NOT_EQUAL, (NOT_EQUAL, SWAP))], [(1, 0), (0, 1)]
    assert oracle.chi_square(truth := oracle.above(truth, factors, {1: 1}), EVEN) == Fraction(1, 3)
    truth = oracle.above(truth, factors, {1: 1})
    encloses(field_of(factors, 1), [(factors, {1: 1})] * 2, SWAP, truth, EVEN)


def linked(first=None, second=None, action=(1, 0, 2), last=(1, 0), children=1):
    _, _, rows, (one, _), (two, _) = NOT_EQUAL_CHAIN
    chain = [
        {"map": flint(first or one), "children": children, "symmetry": [action]},
        {"map": flint(second or two), "children": 1, "symmetry": [last]},
    ]
    return links(chain, Factor(fmpq(1), 3, matrix(rows)), [(1, 0)], 2)


def negated(rows):
    return [[-x for x in row] for row in rows]


def test_a_chain_numbers_each_action_as_the_group():
    assert [group for _, _, group in linked()] == [[(0, 1, 2), (1, 0, 2)], SWAP]


@pytest.mark.parametrize(
    ("keys", "reason"),
    [
        (
            {"first": negated(NOT_EQUAL_CHAIN[3][0]), "second": negated(NOT_EQUAL_CHAIN[4][0])},
            "negative",
        ),
        ({"children": -1}, "negative"),
        ({"action": (0, 1, 2)}, "breaks the symmetry"),
        ({"last": (0, 1)}, "breaks the symmetry"),
        # These commute with a map whose rows are equal, but a swap cannot act with order 3.
        ({"first": [[1] * 4] * 3, "second": [[1] * 6] * 2, "action": (1, 2, 0)}, "breaks the"),
        ({"first": fractions("1 0 0 0; 0 0 0 1; 0 1 1 0")}, "the chain is not the factor"),
    ],
)
def test_what_is_no_chain(keys, reason):
    with rejected(reason):
        linked(**keys)


def test_a_chain_ends_on_the_parents_own_symmetry():
    noise = [[HALF / 2] * 4] * 2
    link = {"map": flint(noise), "children": 1, "symmetry": [(0, 1)]}
    with rejected("the chain is not the factor"):
        links([link], Factor(fmpq(1), 2, matrix(noise)), [(1, 0)], 2)


def test_a_link_may_take_no_child_or_several():
    _, _, rows, *_ = NOT_EQUAL_CHAIN
    chain = [
        {"map": [[0, 1], [1, 0]], "children": 0, "symmetry": [(1, 0)]},
        {"map": flint([row[4:] + row[:4] for row in rows]), "children": 2, "symmetry": [(1, 0)]},
    ]
    assert len(links(chain, Factor(fmpq(1), 3, matrix(rows)), [(1, 0)], 2)) == 2


def test_a_link_of_a_merge_takes_one_child():
    merges = data_of(CHAINED)["merges"]
    (chain,) = merges["levels"][0]["chains"]
    chain[:] = [chain[1] | {"map": None, "children": 2}]
    with rejected("takes one child"):
        proved(CHAINED, merges=merges)


def test_the_children_may_first_be_coarsened():
    """Here each loses half of its weight, so the branch keeps an eighth."""
    survey = lossless(LEVEL, SWAP)
    survey["skeletons"]["start"] = points("1 1", "1 0")
    survey["tables"]["coarse"] = table("start", "root0", 1, "1 = 1*0")
    survey["phases"][0]["coarsen"] = "coarse"
    upper = 1 - Fraction(6, 7) / 8
    text = bound(field_of(*LEVEL[0]), survey, 1, "chi-square", upper + HALF**40)
    assert proved(text).claim == "bound"
    with rejected("below the one proved"):
        proved(text, upper=flint(upper))
    phases = data_of(text)["phases"]
    phases[0]["edges"][0]["from"] = "branch1"
    with rejected("the children are not where their table starts"):
        proved(text, phases=phases)


def branch(level, form, square, x, kappa, epsilon):
    q = len(form)
    centre = matrix([[(a == b) - Fraction(1, q) for b in range(q)] for a in range(q)])
    form = centre * matrix(form) * centre
    kept = sum((p * m.transpose() * form * m for p, m in deviations(level)), 0 * form)
    data = {"s^2": square, "basin": x, "kappa": kappa, "epsilon": epsilon}
    return exact(several(level, form, kept, {key: flint(n) for key, n in data.items()}))


@given(RANDOM)
def test_the_bound_on_a_branch_is_the_stated_sum_over_sets_of_children(random):
    group = random.choice([SWAP, CYCLIC])
    q, states, arities = len(group[0]), group[0], (2, 5 - len(group[0]))
    factors = [(HALF, k, samples.channel(random, *[group] * (k + 1))) for k in arities]
    (form, kappa), x, epsilon = samples.form(random, [Fraction(1, q)] * q), HALF**3, Fraction(1, 3)
    tail = spread = 0
    for chance, k, rows in factors:
        tuples = list(product(states, repeat=k))
        law = [sum(column) / q for column in oracle.columns(rows)]
        less = [[row[n] - law[n] for row in rows] for n in range(len(tuples))]
        sets = [chosen for size in range(2, k + 1) for chosen in combinations(range(k), size)]
        for (m, b), (n, c) in product(enumerate(tuples), repeat=2):
            z = chance * sum(prod(x * (q * (b[i] == c[i]) - 1) for i in chosen) for chosen in sets)
            tail += z * sum(less[m][a] * sum(map(mul, form[a], less[n])) for a in states)
            spread += z * law[m] * law[n]
    stated = (1 + epsilon) * (5 * x + tail) + kappa * (q - 1) * spread / (4 * epsilon)
    assert branch(level_of(hypertree(factors, 1)), form, 5, x, kappa, epsilon) == stated


def test_parity_needs_no_epsilon_only_if_its_children_are_independent():
    """The parent of two erasures is seen with chance x^2, so the bound is exact."""
    norm, parity = fractions("1/2 0; 0 1/2"), level_of(hypertree([(1, 2, PARITY)], 1))
    assert branch(parity, norm, 0, HALF, 1, 0) == HALF**2
    for level, epsilon in ((parity, -TINY), (level_of(hypertree([(1, 2, NOT_EQUAL)], 1)), 0)):
        with rejected("epsilon must be positive"):
            branch(level, norm, 0, HALF, 1, epsilon)


def test_the_cost_of_dependent_children_goes_by_the_rarest_state():
    """Both children copy the parent. With B = 0 only K E t^2 / (4 epsilon) is left."""
    pi, x = fractions("1/5 4/5")[0], HALF**3
    copies = Factor(fmpq(1), 2, matrix([[1, 0, 0, 0], [0, 0, 0, 1]]))
    level, zero = Level(degree_of(1), [copies], flint(pi), 2), matrix([[0, 0], [0, 0]])
    data = {"s^2": 0, "basin": flint(x), "kappa": 1, "epsilon": 1}
    # Here t = <u v>, whose mean square is the product of the children's chi-squares.
    assert exact(several(level, zero, zero, data)) == (1 / min(pi) - 1) * x**2 / 4
