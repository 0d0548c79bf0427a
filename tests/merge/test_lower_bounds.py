"""Both ends of a bound against brute force, and the two claims against each other."""

from fractions import Fraction
from itertools import product
from math import prod

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st
from oracle import MEASURES

from verified import BadInput, NoProof, Search, load_model, prove
from verified.methods.merge import lower_section, prove_reconstruction

POTTS = {"family": "potts", "q": 3, "lambda": 0.69, "degree": 2}


def exact(model, depth, measure):
    """Lists every tree and every configuration of its leaves, with its chance under each root."""
    levels = [level for level, count in model.levels(depth) for _ in range(count)]
    states = range(levels[0].child_states)
    seen = [[Fraction(a == b) for a in states] for b in states]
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
            [chance * prod(w[a] for w in chosen) for a in range(level.q)]
            for k, chance in level.degree.law
            for chosen in product(branches, repeat=k)
        ]
    return MEASURES[measure](seen, level.pi)


@st.composite
def channels(draw, degrees):
    q = draw(st.integers(2, 3))
    row = st.lists(st.sampled_from([0, 1, 2, 7, 20]), min_size=q, max_size=q).filter(any)
    rows = [[Fraction(x, sum(r)) for x in r] for r in draw(st.lists(row, min_size=q, max_size=q))]
    try:
        return load_model({"family": "matrix", "matrix": rows, "degree": draw(degrees)})
    except BadInput:
        assume(False)


def encloses(model, depth, measure):
    certificate, truth = prove(model, "bound", depth, measure), exact(model, depth, measure)
    assert certificate.lower <= truth <= certificate.upper
    assert certificate.lower >= 0.99 * truth - 1e-12


@given(
    channels(st.sampled_from([1, 2, {0: 0.2, 1: 0.3, 2: 0.5}])),
    st.integers(1, 2),
    st.sampled_from(list(MEASURES)),
)
def test_bounds_enclose_brute_force_on_random_channels(model, depth, measure):
    encloses(model, depth, measure)


@pytest.mark.parametrize("measure", MEASURES)
@pytest.mark.parametrize(
    ("model", "depth"),
    [
        ({"family": "hard-core", "w": 2, "degree": 2}, 3),
        ({"family": "f81", "pi": ["1e-6", "0.999999"], "lambda": 0.5, "degree": 2}, 3),
        ({"family": "colouring", "q": 4, "degree": 2}, 2),
        ({"family": "spin-glass", "lambda": 0.7, "ferromagnetic": 0.3, "degree": 2}, 2),
        ({"family": "nae-sat", "k": 3, "degree": 1}, 2),
        ({"family": "hypergraph-colouring", "k": 3, "q": 3, "degree": {1: 0.5, 2: 0.5}}, 1),
        (
            {
                "family": "field",
                "levels": [
                    {"degree": 2, "potential": [[3, 1, 0], [1, 2, 5]]},
                    {"degree": 3, "potential": [[1, 4], [2, 1], [1, 0]]},
                ],
            },
            2,
        ),
    ],
    ids=[
        "hard-core",
        "rare state",
        "colouring",
        "spin glass",
        "nae-sat",
        "hypergraph",
        "changing domain",
    ],
)
def test_bounds_enclose_brute_force_on_named_models(model, depth, measure):
    encloses(load_model(model), depth, measure)


@pytest.mark.parametrize("measure", MEASURES)
def test_a_huge_depth_has_a_short_section(measure):
    forgets, remembers = (load_model({**POTTS, "lambda": lam}) for lam in (0.5, 0.85))
    trivial = Fraction(measure == "guess", 3)
    assert lower_section(forgets, 10**6, measure, Search()) == (
        {"bound": trivial, "from": "nothing"},
        trivial,
    )
    section, bound = lower_section(remembers, 10**6, measure, Search())
    assert section["from"] == "fixed-point" and bound > 0.75


def test_a_deep_bound_on_a_model_that_remembers_is_tight():
    certificate = prove({"family": "hard-core", "w": 4, "degree": 2}, "bound", 10**6)
    assert certificate.lower > 0.98 * certificate.upper


@pytest.mark.slow
@given(channels(st.sampled_from([2, 3, 5, 8, {"poisson": 4}])))
def test_the_two_claims_are_never_both_proved(model):
    """Merges are run even where Kesten-Stigum would settle the model, to test them."""
    proved = []
    for attempt in (
        lambda: prove_reconstruction(model, Search(2)),
        lambda: prove(model, "non-reconstruction", time_limit=2),
    ):
        try:
            proved.append(attempt().claim)
        except NoProof as failure:
            assert "checker found" not in str(failure)
    assert len(proved) < 2
