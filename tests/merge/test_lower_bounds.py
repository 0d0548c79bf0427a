"""The lower end of a bound: against brute force, and against the checker."""

import math
from fractions import Fraction
from itertools import islice, product
from math import prod

import pytest
from flint import fmpq
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from oracle import MEASURES

from checker.formats.bound import read_lower
from checker.formats.model import read_model
from checker.kernel import bound, features, merge
from checker.kernel.model import identity
from checker.reader import read
from checker.verdict import check
from verified import BadInput, Search, load_model, prove
from verified.core.certificate import render
from verified.methods.merge import ascent
from verified.methods.merge.bound import lower_bounds
from verified.methods.merge.descent import Descent
from verified.methods.survey.bound import upper_bounds
from verified.models.types import generators

SIDE = [[0.7, 0.3], [0.3, 0.7]]
LOPSIDED = [[0.6, 0.4, 0], [0.1, 0.5, 0.4]]


def potts(q, lam, degree, **keys):
    return {"family": "potts", "q": q, "lambda": lam, "degree": degree, **keys}


def information(atoms, pi):
    chances = [sum(p * x for p, x in zip(pi, w, strict=True)) for w in atoms]
    pairs = zip(atoms, chances, strict=True)
    return sum(p * x * math.log(x / c) for w, c in pairs for p, x in zip(pi, w, strict=True) if x)


ALL_MEASURES = {**MEASURES, "mutual-information": information}


def exact(model, depth, measure):
    """Lists every tree and all that can be seen on it, with its chance under each root."""
    levels = [level for level, count in model.levels(depth) for _ in range(count)]
    states = range(levels[0].child_states)
    seen = list(zip(*(model.leaves or [[a == b for a in states] for b in states]), strict=True))
    for level in levels:
        branches = [
            [
                f.probability * sum(x * prod(w) for x, w in zip(row, product(*below), strict=True))
                for row in f.matrix
            ]
            for f in level.factors
            for below in product(seen, repeat=f.children)
        ]
        seen = [
            [chance * side[a] * prod(w[a] for w in chosen) for a in range(level.q)]
            for k, chance in level.degree.law
            for chosen in product(branches, repeat=k)
            for side in zip(*(model.side or [[1]] * level.q), strict=True)
        ]
    return ALL_MEASURES[measure](seen, level.pi)


def loaded(mapping):
    try:
        return load_model(mapping, "bound")
    except BadInput:
        assume(False)


def stochastic(rows, columns):
    row = st.lists(st.sampled_from([0, 1, 2, 7, 20]), min_size=columns, max_size=columns).filter(
        any
    )
    scaled = row.map(lambda r: [Fraction(x, sum(r)) for x in r])
    return st.lists(scaled, min_size=rows, max_size=rows)


@st.composite
def channels(draw, degrees, observations=()):
    q = draw(st.integers(2, 3))
    seen = draw(st.fixed_dictionaries({}, optional=dict.fromkeys(observations, stochastic(q, 2))))
    degree = draw(st.sampled_from(degrees))
    return loaded({"family": "matrix", "matrix": draw(stochastic(q, q)), "degree": degree, **seen})


@st.composite
def fields(draw):
    q, levels = draw(st.integers(2, 3)), []
    for _ in range(draw(st.integers(1, 2))):
        children = draw(st.integers(1, 5 - q))
        potential = draw(stochastic(q, q**children))
        levels.append(
            {
                "degree": draw(st.sampled_from([1, 2, 3, 12])),
                "children": children,
                "potential": potential,
            }
        )
    return loaded({"family": "field", "levels": levels})


def accepted(model, depth, measure, tries=1):
    """The last of the first few lower bounds. Each goes to the kernel without a survey."""
    stated = 0
    for lower, stated in islice(lower_bounds(model, depth, measure, Search()), 1, 1 + tries):
        document = read(render(model.mapping, "bound", "survey", {"lower": lower}))
        mapping, tree = read_model(document["model"], depth)
        data, pi = read_lower(document["lower"], mapping, tree, depth, fmpq(1)), tree.levels[-1].pi
        if data["from"] == "moments":
            claim = {"merges": data, "model": mapping, "depth": depth, "measure": measure}
            reached = features.at_depth(claim, tree)
        else:
            leaves = identity(tree.levels[0].child_states)
            atoms = bound.imitation(data, tree, depth, leaves, merge.ascend)
            _, value, allowance, _ = bound.measure(measure, pi, fmpq(1))
            reached = value(atoms, pi, False) - allowance(merge.spare(atoms), pi)
        assert reached >= fmpq(stated.numerator, stated.denominator), "the bound is not reached"
    return stated


def encloses(model, depth, measure):
    certificate, truth = prove(model, "bound", depth, measure), exact(model, depth, measure)
    assert 0.99 * truth - 1e-12 <= certificate.lower <= truth + 1e-15
    assert truth <= certificate.upper


@given(
    channels([1, 2, {0: 0.2, 1: 0.3, 2: 0.5}], ["side", "leaves"]),
    st.integers(1, 2),
    st.sampled_from(list(ALL_MEASURES)),
)
def test_bounds_enclose_brute_force_on_random_channels(model, depth, measure):
    encloses(model, depth, measure)


NAMED = {
    "hard-core": ({"family": "hard-core", "w": 2, "degree": 2}, 3),
    "rare state": ({"family": "f81", "pi": ["1e-6", "0.999999"], "lambda": 0.5, "degree": 2}, 3),
    "faint": (potts(2, "0.00001", 2), 1),
    "colouring": ({"family": "colouring", "q": 4, "degree": 2}, 2),
    "spin glass": ({"family": "spin-glass", "lambda": 0.7, "ferromagnetic": 0.3, "degree": 2}, 2),
    "nae-sat": ({"family": "nae-sat", "k": 4, "degree": 1}, 2),
    "hypergraph": (
        {"family": "hypergraph-colouring", "k": 3, "q": 3, "degree": {1: 0.5, 2: 0.5}},
        1,
    ),
    "side": (potts(2, 0.6, 2, side=SIDE), 2),
    "hidden leaves": (potts(2, 0.6, 2, side=LOPSIDED, leaves="hidden"), 2),
    "noisy leaves": ({"family": "xorsat", "k": 3, "degree": 1, "side": SIDE, "leaves": SIDE}, 2),
    "changing domain": (
        {
            "family": "field",
            "levels": [
                {"degree": 2, "potential": [[3, 1, 0], [1, 2, 5]]},
                {"degree": 3, "potential": [[1, 4], [2, 1], [1, 0]]},
            ],
        },
        2,
    ),
    "edges beside triples": (
        {
            "family": "field",
            "levels": [
                {
                    "degree": 2,
                    "factors": [
                        {"probability": 0.5, "potential": [[3, 1], [1, 3]]},
                        {
                            "probability": 0.5,
                            "children": 2,
                            "potential": [[0, 1, 1, 1], [1, 1, 1, 0]],
                        },
                    ],
                }
            ],
        },
        1,
    ),
}


@pytest.mark.parametrize("measure", ALL_MEASURES)
@pytest.mark.parametrize("name", NAMED)
def test_bounds_enclose_brute_force_on_named_models(name, measure):
    mapping, depth = NAMED[name]
    encloses(load_model(mapping, "bound"), depth, measure)


@given(
    fields() | channels([2, 7, 40, {"poisson": 3}]),
    st.integers(2, 35),
    st.sampled_from(list(ALL_MEASURES)),
)
@settings(max_examples=40)
def test_the_checker_accepts_whatever_is_built(model, depth, measure):
    try:
        model.levels(depth)
    except BadInput:
        assume(False)
    accepted(model, depth, measure)


def test_floats_that_drift_from_the_exact_atoms_are_put_back(monkeypatch):
    """With fixed merges, each level here multiplies an error by about 10."""
    model = load_model({"family": "f81", "pi": [0.3, 0.7], "lambda": 0.12, "degree": 100})
    assert accepted(model, 25, "total-variation") > 0.1
    monkeypatch.setattr(ascent, "DRIFT", math.inf)
    with pytest.raises(AssertionError, match="not reached"):
        accepted(model, 25, "total-variation")


def test_a_deep_hypertree_has_a_bound():
    model = load_model({"family": "hypergraph-colouring", "k": 4, "degree": 12}, "bound")
    assert accepted(model, 30, "chi-square") > 0


@pytest.mark.slow
def test_total_variation_is_within_one_percent_at_depth_nine():
    certificate = prove(potts(2, 0.5, 2), "bound", 9, "total-variation")
    assert certificate.lower > 0.99 * certificate.upper


@pytest.mark.parametrize("lam", [0.5, 0.69])
def test_moments_keep_the_exact_rate_of_decay_for_a_hundred_levels(lam):
    """Where chi-square is small it falls by d lambda^2 a level, which no merges could follow."""
    model = load_model(potts(3, lam, 2))
    nearer, further = (accepted(model, depth, "chi-square", 2) for depth in (80, 100))
    assert further / nearer == pytest.approx((2 * lam**2) ** 20, rel=0.02)


def test_hidden_leaves_come_near_the_truth_at_great_depth():
    """On two symmetric states, side information makes the depth and the leaves not matter."""
    certificate = prove(potts(2, 0.5, 3, side=SIDE, leaves="hidden"), "bound", 10**6, "guess")
    assert b"from: hidden" in certificate.data
    assert certificate.upper - certificate.lower < 0.0005


@pytest.mark.parametrize("measure", ALL_MEASURES)
def test_a_huge_depth_has_a_short_section(measure):
    trivial = Fraction(measure == "guess", 3)
    forgets, remembers = (load_model(potts(3, lam, 2)) for lam in (0.5, 0.85))
    nothing = {"bound": trivial, "from": "nothing"}, trivial
    assert list(lower_bounds(forgets, 10**6, measure, Search())) == [nothing]
    _, (section, value) = islice(lower_bounds(remembers, 10**6, measure, Search()), 2)
    assert section["from"] == "fixed-point" and value > 0.45


def test_a_deep_bound_on_a_model_that_remembers_is_tight():
    certificate = prove({"family": "hard-core", "w": 4, "degree": 2}, "bound", 10**6)
    assert certificate.lower > 0.98 * certificate.upper


@pytest.mark.parametrize("side", [SIDE, LOPSIDED])
def test_side_information_has_a_fixed_point(side):
    model, depth = load_model(potts(2, 0.5, 2, side=side), "bound"), 10**6
    found = next(filter(None, Descent(model, Search()).runs()))[0]
    lower = {"bound": Fraction(1, 5), "from": "fixed-point", "fixed-point": found}
    lower["symmetry"] = generators(model.symmetry(depth))
    upper = next(upper_bounds(model, 1, "chi-square", Search()))[0]
    body = {"depth": depth, "measure": "chi-square", **upper, "lower": lower}
    assert check(render(model.mapping, "bound", "survey", body)).status == "verified"
