"""A model in its user's own terms becomes the right rational one, and says how the two differ."""

import math
import re
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction as F

import flint
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.linalg import expm

from verified import BadInput, load_model, prove
from verified.core.certificate import Comment, render
from verified.models import given_of, with_value

FORGETS, REMEMBERS = "non-reconstruction", "reconstruction"
PI = [0.1, 0.2, 0.3, 0.4]


def ising(beta, degree=2):
    return {"family": "ising", "beta": beta, "degree": degree}


def floats(model):
    return np.array(model.level.factors[0].matrix, float)


@given(st.integers(2, 6), st.fractions(-8, 8, max_denominator=1000).filter(bool))
def test_beta_is_rounded_to_the_side_that_the_claim_covers(q, beta):
    true = math.expm1(beta) / (math.exp(beta) + q - 1)
    model = load_model({"family": "potts", "q": q, "beta": beta, "degree": 2})
    inner, bound = load_model(model, REMEMBERS), load_model(model, "bound")
    assert 1 - 1e-5 < inner.lam / true < 1 < model.lam / true < 1 + 1e-5
    assert 1 - 1e-8 < bound.damped().lam / true < 1 < bound.lam / true < 1 + 1e-8
    assert load_model(inner, FORGETS).lam == model.lam and load_model(inner) is inner
    assert f"away from 0 to {model.lam}" in model.notes[0] and "towards 0" in inner.notes[0]
    assert model.signal == inner.signal == 1 and not model.approximate


def test_ising_lambda_is_tanh_beta():
    assert 0 < load_model(ising(0.5)).lam - math.tanh(0.5) < 1e-6
    assert load_model(ising(0)).notes == ()
    assert load_model(ising(50)).lam < 1


def test_damping_weakens_every_channel_of_a_law():
    model = load_model({**ising(0.5), "family": "spin-glass"}, "bound")
    for stated, damped in zip(model.level.factors, model.damped().level.factors, strict=True):
        lams = [abs(f.matrix[0][0] - f.matrix[1][0]) for f in (damped, stated)]
        assert lams[0] == model.signal * lams[1] < math.tanh(0.5) < lams[1]


@pytest.mark.parametrize(
    ("beta", "side"),
    [
        ("0.881373", FORGETS),
        ("0.881374", REMEMBERS),
        # The critical value, asinh 1, goes on 0.88137358701954302523260932.
        ("0.8813735870195430252326093", FORGETS),
        ("0.8813735870195430252326094", REMEMBERS),
    ],
)
def test_rounding_never_crosses_the_kesten_stigum_bound(beta, side):
    for claim in (FORGETS, REMEMBERS):
        assert (2 * load_model(ising(beta), claim).lam ** 2 > 1) == (side == REMEMBERS)
    assert prove(ising(beta)).claim == side


def test_threads_share_no_precision():
    before = flint.ctx.prec
    with ThreadPoolExecutor(4) as pool:
        lams = set(pool.map(lambda _: load_model(ising(20)).lam, range(40)))
    assert len(lams) == 1 and flint.ctx.prec == before


@pytest.mark.parametrize(
    ("keys", "change"),
    [
        ({"family": "JC69"}, 3 / 4),
        ({"family": "f81", "pi": PI}, 0.7),
        ({"family": "k80", "kappa": 1}, 3 / 4),
        ({"family": "gtr", "pi": PI, "rates": [2] * 6}, 0.7),
    ],
)
def test_a_length_with_one_rate_is_covered(keys, change):
    model = load_model({**keys, "length": 0.3, "degree": 2})
    assert 0 < load_model(model, REMEMBERS).lam < math.exp(-0.3 / change) < model.lam
    assert not model.approximate


def test_an_enormous_length_is_still_covered():
    model = load_model({"family": "jukes-cantor", "length": 1e30, "degree": 2}, "bound")
    assert 0 == model.damped().lam < model.lam < 1e-50


@pytest.mark.parametrize("length", [1e-6, 0.3, 40])
@pytest.mark.parametrize(
    ("keys", "pi", "rates"),
    [
        ({"family": "k80", "kappa": 4}, [0.25] * 4, [1, 4, 1, 1, 4, 1]),
        ({"family": "hky", "pi": PI, "kappa": 2}, PI, [1, 2, 1, 1, 2, 1]),
        ({"family": "gtr", "pi": PI, "rates": [1, 2, 0, 4, 5, 6]}, PI, [1, 2, 0, 4, 5, 6]),
    ],
)
def test_a_rounded_exponential_keeps_pi_and_reversibility(keys, pi, rates, length):
    generator = np.zeros((4, 4))
    generator[np.triu_indices(4, 1)] = rates
    generator = (generator + generator.T) * pi
    generator -= np.diag(generator.sum(axis=1))
    exact = expm(generator * length / -(generator.diagonal() @ pi))
    model = load_model({**keys, "length": length, "degree": 2})
    assert model.level.pi == tuple(F(str(p)) for p in pi) and model.approximate
    flows = np.array(model.level.factors[0].matrix) * np.array(model.level.pi)[:, None]
    assert (flows == flows.T).all()
    distance = float(re.search(r"within (\S+)", model.notes[0])[1])
    assert abs(floats(model) - exact).max() - 1e-14 <= distance < 1e-8


def test_k80_by_length_keeps_its_symmetry():
    assert len(load_model({"family": "k80", "kappa": 4, "length": 1, "degree": 2}).level.group) == 8


def test_rates_may_be_a_list_a_mapping_or_a_matrix():
    named = {"GT": 6, "CT": 5, "CG": 4, "AT": 3, "AG": 2, "AC": 1}
    square = [[0, 1, 2, 3], [1, 0, 4, 5], [2, 4, 0, 6], [3, 5, 6, 0]]
    first, *others = (
        load_model({"family": "gtr", "pi": PI, "rates": rates, "length": 1, "degree": 2}).mapping
        for rates in ([10, 20, 30, 40, 50, 60], named, square)
    )
    assert others == [first, first]


@pytest.mark.parametrize(
    ("fugacity", "d", "w"), [(16, 4, 1), ("700/27", 2, F(7, 3)), (0.3, 0, F(3, 10))]
)
def test_a_fugacity_with_a_rational_w_is_exact(fugacity, d, w):
    model = load_model({"family": "hard-core", "fugacity": fugacity, "degree": d})
    assert model.mapping["w"] == w and not model.notes


@pytest.mark.parametrize(("fugacity", "d"), [(1, 4), (1e-30, 2), (1e40, 3), (5, 1000)])
def test_another_fugacity_is_near_and_said_to_be(fugacity, d):
    model = load_model({"family": "hard-core", "fugacity": fugacity, "degree": d})
    w = model.mapping["w"]
    assert w * (1 + w) ** d / F(fugacity) == pytest.approx(1, rel=1e-7)
    assert model.approximate and "about that w alone" in model.notes[0]


def test_hard_core_on_a_random_tree_is_not_called_the_gibbs_measure():
    model = load_model({"family": "hard-core", "w": 0.5, "degree": {"poisson": 4}})
    assert "the hard-core Gibbs measure is not a broadcast" in model.notes[0]


def test_a_block_model_is_potts_on_a_poisson_tree():
    tree = {"family": "potts", "q": 3, "lambda": F(1, 2), "degree": {"poisson": 4}}
    affinities = [[8, 2, 2], [2, 8, 2], [2, 2, 8]]
    for keys in ({"q": 3, "a": 8, "b": 2}, {"pi": np.ones(3) / 3, "affinities": affinities}):
        assert load_model({"family": "sbm", **keys}).mapping == tree


def test_unequal_groups_of_equal_degree():
    model = load_model({"family": "sbm", "pi": [0.2, 0.8], "affinities": [[12, 2], [2, 4.5]]})
    assert (model.mapping["family"], model.lam, model.level.degree.poisson) == ("f81", F(1, 2), 4)
    ring = [[4, 2, 0, 2], [2, 4, 2, 0], [0, 2, 4, 2], [2, 0, 2, 4]]
    model = load_model({"family": "sbm", "pi": [0.25] * 4, "affinities": ring})
    assert (floats(model) * 8).tolist() == ring and model.level.degree.poisson == 2


def test_computed_affinities_need_equal_degrees_only_as_floats_do():
    pi, d, lam = np.array([0.15, 0.35, 0.5]), 3.7, 0.41
    affinities = d * (lam * np.diag(1 / pi) + 1 - lam)
    model = load_model({"family": "sbm", "pi": pi, "affinities": affinities})
    assert floats(model) == pytest.approx(lam * np.eye(3) + (1 - lam) * pi, abs=1e-12)


def test_a_block_model_says_what_follows_for_the_graph():
    source = {"family": "sbm", "q": 2, "a": 5, "b": 1}
    assert "no method finds the groups" in load_model(source, FORGETS).notes[0]
    assert "does not imply that groups can be found" in load_model(source, REMEMBERS).notes[0]


def test_both_forms_of_a_hypergraph_block_model_agree():
    keys = {"family": "hypergraph-sbm", "k": 3}
    by_rates = load_model({**keys, "a": 10, "b": 2})
    assert by_rates.level == load_model({**keys, "lambda": 0.5, "degree": {"poisson": 4}}).level
    assert by_rates.level.factors[0].matrix[0] == (F(5, 8), F(1, 8), F(1, 8), F(1, 8))


SBM = {"family": "sbm", "pi": [0.2, 0.8]}
GTR = {"family": "gtr", "pi": PI, "length": 1, "degree": 2}


@pytest.mark.parametrize(
    ("mapping", "cause"),
    [
        (SBM | {"affinities": [[9, 1], [1, 9]]}, "unequal mean degrees: 2.6 in group 1 and 7.4"),
        (SBM | {"affinities": [[9, 1], [2, 9]]}, "affinities must be symmetric"),
        (SBM | {"affinities": [[1] * 3] * 3}, "3 rows, but pi has 2"),
        (SBM | {"affinities": [[0, 0], [0, 0]]}, "no edges"),
        ({"family": "sbm", "q": 2, "a": 5, "b": 1, "degree": 3}, "takes no degree"),
        ({"family": "sbm", "q": 2, "a": 5, "b": 0}, "no edge joins two groups"),
        ({"family": "hypergraph-sbm", "k": 3, "a": 0, "b": 0}, "no edges"),
        ({"family": "hard-core", "fugacity": 1, "degree": {"poisson": 4}}, "needs a regular tree"),
        ({"family": "hard-core", "fugacity": 1, "w": 1, "degree": 4}, "has w and fugacity"),
        (GTR | {"rates": [1] * 5}, "a list of 6 numbers"),
        (GTR | {"rates": [0] * 6}, "every rate is 0"),
        (GTR | {"rates": [1, 0, 0, 0, 0, 1]}, "2 closed classes"),
        (GTR | {"rates": [1, 2, 3, 4, 5, 6], "length": 0}, "length must be positive"),
        (ising(1) | {"side": [[1]]}, "side needs a row for each of the 2 states"),
        (ising(1) | {"leaves": [[0.5, 0.4], [1, 0]]}, "row 1 of leaves must sum to 1"),
    ],
)
def test_a_bad_model_is_refused_by_name(mapping, cause):
    with pytest.raises(BadInput, match=cause):
        load_model(mapping)


def test_observations_allow_bounds_only_and_restrict_the_symmetry():
    source = {"family": "potts", "q": 3, "lambda": 0.5, "degree": 2}
    assert len(load_model({**source, "leaves": "hidden"}).symmetry(5)) == 6
    model = load_model({**source, "side": [[0.9, 0.1], [0.1, 0.9], [0.5, 0.5]]}, "bound")
    assert model.symmetry(5) == [(0, 1, 2), (1, 0, 2)]
    with pytest.raises(BadInput, match="a model with side has bounds only"):
        load_model(model, FORGETS)


def test_a_noted_parameter_counts_only_if_it_yields_the_certified_model():
    def noted(text, claim=FORGETS, **lower):
        body = {"given": Comment(f"given: {text}"), "lower": lower or {"from": "levels"}}
        return given_of(render(load_model(ising(0.5), claim).mapping, claim, "survey", body))

    true = "{family: ising, beta: 1/2, degree: 2}"
    assert noted(true) == noted(true, REMEMBERS) == ising(F(1, 2))
    assert noted(true, "bound", signal=load_model(ising(0.5), "bound").signal) == ising(F(1, 2))
    assert noted(true, "bound") is None
    for false in (true.replace("1/2", "0.51"), "/etc/model.yaml", "{", "{family: x}"):
        assert noted(false) is None


@pytest.mark.parametrize(
    ("before", "key", "value", "after"),
    [
        ({"beta": 1}, "lambda", "1/2", {"lambda": F(1, 2)}),
        ({"w": 1}, "fugacity", 2, {"fugacity": 2}),
        ({"degree": 2}, "poisson", 4, {"degree": {"poisson": 4}}),
        ({}, "pi", 0.25, {"pi": [F(1, 4), F(3, 4)]}),
        ({"pi": [0.5, 0.25, 0.25]}, "pi.2", 0.4, {"pi": [F(2, 5), F(2, 5), F(1, 5)]}),
        ({"pi": [0.25] * 4}, "pi.C", 1, {"pi": [0, 1, 0, 0]}),
        ({"matrix": [[1, 0], [0, 1]]}, "matrix.2.2", 0, {"matrix": [[1, 0], [1, 0]]}),
        ({"degree": {2: 0.5, 3: 0.5}}, "degree.3", 1, {"degree": {2: 0, 3: 1}}),
        ({"affinities": [[9, 1], [1, 9]]}, "affinities.1.2", 2, {"affinities": [[9, 2], [2, 9]]}),
        ({"rates": [1] * 6}, "rates.AG", 3, {"rates": [1, 3, 1, 1, 1, 1]}),
        ({"rates": {"AG": 1}}, "rates.AG", 3, {"rates": {"ag": 3}}),
        (
            {"channels": [{"probability": 0.5}] * 2},
            "channels.1.probability",
            1,
            {"channels": [{"probability": 1}, {"probability": 0}]},
        ),
        ({"levels": [{"degree": 2}]}, "levels.1.degree", 3, {"levels": [{"degree": 3}]}),
    ],
)
def test_every_number_can_be_set(before, key, value, after):
    untouched = repr(before)
    assert with_value(before, key, value) == after and repr(before) == untouched


@pytest.mark.parametrize(
    ("key", "cause"),
    [
        ("pi", "name the one to vary"),
        ("pi.0", "no entry 'pi.0'"),
        ("side.1", "not one number"),
        ("length.1", "no entry"),
    ],
)
def test_a_number_that_is_not_there_is_named(key, cause):
    with pytest.raises(BadInput, match=cause):
        with_value(GTR | {"side": [[1]] * 4}, key, 0.5)


@pytest.mark.parametrize("beta", [1.1e-6, 0.3, -2])
def test_both_ends_of_a_bound_hold_at_the_beta_given(beta):
    square = math.tanh(beta) ** 2
    bound = prove(ising(beta), depth=1)
    assert bound.lower <= 2 * square / (1 + square) <= bound.upper
    assert given_of(bound.data) == ising(F(str(beta)))
