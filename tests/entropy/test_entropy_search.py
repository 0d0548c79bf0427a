"""The producer's eta, against known values and against divergences computed directly."""

from fractions import Fraction

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.special import rel_entr

import verified
from verified import NoProof, Search, load_model
from verified.core.errors import OutOfTime
from verified.methods.entropy import prove_entropy


def proved(**model):
    return prove_entropy(load_model(model))


def law(weights):
    return [Fraction(int(w), int(sum(weights))) for w in weights]


def largest_share(model):
    """Of the divergence that an edge keeps, over spikes, pairs of states and random posteriors."""
    pi, q = np.array(model.level.pi, dtype=float), model.level.q
    reverse = np.array(model.level.factors[0].matrix, dtype=float).T * pi / pi[:, None]
    targets = np.vstack([np.eye(q), np.random.default_rng(0).dirichlet([0.2] * q, 200)])
    p = np.vstack([t * targets + (1 - t) * pi for t in np.linspace(0.01, 1, 100)])
    before = rel_entr(p, pi).sum(axis=1)
    far = before > 1e-6
    return (rel_entr(p @ reverse, pi).sum(axis=1)[far] / before[far]).max()


@pytest.mark.parametrize(
    ("q", "lam", "degree"),
    [(7, 67959, 12), (10, 66865, 21), (15, 65632, 39), (20, 64786, 58), (64, 61757, 264)],
)
def test_it_reaches_the_known_values_and_stops_there(q, lam, degree):
    def potts(steps):
        return {"family": "potts", "q": q, "lambda": Fraction(steps, 10**5), "degree": 2}

    assert f"{q}-state Potts" in proved(**potts(lam)).theorem
    assert f"{q}-colourings" in proved(family="colouring", q=q, degree=degree).theorem
    for beyond in (potts(lam + 1), {"family": "colouring", "q": q, "degree": degree + 1}):
        with pytest.raises(NoProof, match=r"here d eta = 1\.0"):
            proved(**beyond)


@pytest.mark.parametrize("lam", ["0.70", "0.7087"])
def test_no_proof_for_ten_states_near_the_threshold(lam):
    with pytest.raises(NoProof, match="needs d eta < 1"):
        proved(family="potts", q=10, degree=2, **{"lambda": lam})


def test_no_proof_for_a_factor_with_several_children():
    with pytest.raises(NoProof, match="several children"):
        proved(family="xorsat", k=3, degree=3)


def test_a_field_of_edges_is_left_to_other_methods():
    factor = {"probability": 1, "children": 1, "potential": [[3, 1], [1, 3]]}
    with pytest.raises(NoProof, match="not as a field"):
        proved(family="field", levels=[{"degree": 2, "factors": [factor]}])


@pytest.mark.parametrize(
    "model",
    [
        {"family": "potts", "q": 10, "lambda": "0.1", "degree": 2},
        {"family": "colouring", "q": 8, "degree": 2},
        {"family": "f81", "pi": ["0.1", "0.2", "0.3", "0.4"], "lambda": "0.02", "degree": 1000},
        {"family": "potts", "q": 5, "lambda": 0, "degree": 1000},
        {"family": "potts", "q": 64, "lambda": "1e-9", "degree": 1000},
        {"family": "potts", "q": 30, "lambda": "0.999999", "degree": 1},
        {"family": "potts", "q": 9, "lambda": "-0.12499999999999999999999999", "degree": 10},
        {"family": "potts", "q": 2, "lambda": -1, "degree": {"poisson": "1/2"}},
        {"family": "f81", "pi": law([1, 10**30, 10**30]), "lambda": "0.3", "degree": 2},
        {
            "family": "matrix",
            "matrix": [[0, 1, 0], [0, 0, 1], [1, 0, 0]],
            "degree": {"poisson": "0.9"},
        },
    ],
)
def test_it_is_the_first_choice_where_it_suffices(model):
    assert verified.prove(model).verdict.method == "entropy"


def test_each_channel_of_a_law_has_its_own_rule():
    cycle = [law(np.roll([2, 1, 0], k)) for k in range(3)]
    channels = [
        {"probability": "1/4", "matrix": np.eye(3, dtype=int)},
        {"probability": "1/2", "matrix": [law([1, 1, 1])] * 3},
        {"probability": "1/4", "matrix": cycle},
    ]
    data = proved(family="random-channel", channels=channels, degree=2).data
    assert (data.count(b"spike:"), data.count(b"pairs:")) == (2, 1)
    with pytest.raises(NoProof, match="needs d eta < 1"):
        proved(family="random-channel", channels=channels, degree=3)


@pytest.mark.parametrize("q", [20, pytest.param(64, marks=pytest.mark.slow)])
def test_a_large_matrix_with_no_structure(q):
    weights = np.random.default_rng(q).integers(30, 100, (q, q)) + 10 * q * np.eye(q, dtype=int)
    assert b"pairs:" in proved(family="matrix", matrix=list(map(law, weights)), degree=3).data


def certified_share(**model):
    """On a tree thin enough for every channel, the rate is half of eta."""
    model = load_model({**model, "degree": {"poisson": "1/2"}})
    rate = prove_entropy(model).verdict.theorem.facts["rate"]
    return 2 * float(rate), largest_share(model)


@given(st.lists(st.integers(1, 200), min_size=2, max_size=6), st.integers(-100, 99))
def test_a_spike_is_tight(weights, percent):
    pi = law(weights)
    lam = Fraction(percent, 100) * (1 if percent >= 0 else min(pi) / (1 - min(pi)))
    eta, share = certified_share(family="f81", pi=pi, **{"lambda": lam})
    assert share - 1e-9 <= eta <= 1.02 * share + 1e-9


@given(st.integers(3, 5), st.integers(0, 10**6))
def test_pairs_bound_any_channel(q, seed):
    generator = np.random.default_rng(seed)
    weights = generator.choice([0, 0, 1, 30, 10**9], (q, q)) + np.roll(np.eye(q, dtype=int), 1, 1)
    eta, share = certified_share(family="matrix", matrix=list(map(law, weights)))
    assert share - 1e-9 <= eta <= 1.01


def test_the_time_limit_is_kept():
    with pytest.raises(OutOfTime):
        prove_entropy(
            load_model({"family": "colouring", "q": 8, "degree": 2}), Search(time_limit=0)
        )
