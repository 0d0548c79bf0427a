"""Side information, noisy and hidden leaves, and a range of noise, against brute force."""

from fractions import Fraction

import oracle
import pytest
import samples
from editing import accepted, changed
from flint import fmpq
from plain import (
    ROUNDING,
    TINY,
    data_of,
    encloses,
    ends,
    proved,
    rejected,
    trivial,
)
from samples import EVEN, HALF
from writing import (
    CYCLIC,
    SWAP,
    bound,
    field_of,
    flint,
    fractions,
    lossless,
    unmerged,
)

NOISE = fractions("3/4 1/4; 1/4 3/4")
ERASURE = fractions("1/2 1/2 0; 0 1/2 1/2")
ISING = {"family": "potts", "q": 2, "lambda": HALF, "degree": 1}
LEVEL = ([(1, 1, NOISE)], {1: 1})
NOTHING = {"from": "nothing", "symmetry": []}


def certificate(depth=1, merges=None, group=SWAP, model=ISING, **seen):
    survey = lossless([LEVEL] * depth, group, **seen)
    return bound(model | seen, survey, depth, "guess", 1, 0, merges)


def hidden(count, **keys):
    return unmerged([LEVEL] * count, SWAP, 1, **keys) | {"from": "hidden"}


def same(found, truth):
    measures = oracle.MEASURES.values()
    return all(abs(measure(found, EVEN) - measure(truth, EVEN)) < ROUNDING for measure in measures)


@pytest.mark.parametrize("keys", ["side", "leaves", "side leaves"])
@pytest.mark.parametrize(
    ("group", "degrees", "depth"),
    [([], {0: HALF, 2: HALF}, 1), (SWAP, {0: HALF, 1: HALF}, 2), (CYCLIC, {1: 1}, 1)],
)
def test_surveys_and_merges_give_the_truth(keys, group, degrees, depth):
    random = samples.Random(keys)
    if group:
        pi, rows = samples.normalised([1] * len(group[0])), samples.channel(random, group, group)
        rows = [[(x + p) / 2 for x, p in zip(row, pi, strict=True)] for row in rows]
    else:
        pi, rows = fractions("3/4 1/4")[0], fractions("2/3 1/3; 1 0")
    moves = [group, group] if group else [trivial(2), trivial(3)]
    seen = {key: samples.channel(random, *moves) for key in keys.split()}
    truth = oracle.columns(seen.get("leaves") or oracle.potts(len(pi), 1))
    for _ in range(depth):
        truth = oracle.above(truth, [(1, 1, rows)], degrees, seen.get("side"))
    model = {"family": "matrix", "matrix": rows, "degree": degrees} | seen
    encloses(model, [([(1, 1, rows)], degrees)] * depth, group, truth, pi)


def test_merges_from_hidden_leaves_may_stop_short():
    text, truth = certificate(2, hidden(1, side=ERASURE), side=ERASURE), [(1, 1)]
    assert same(ends(text)[1], truth := oracle.above(truth, *LEVEL, ERASURE))
    deeper = oracle.above(truth, *LEVEL, ERASURE)
    assert oracle.guess(truth, EVEN) < oracle.guess(deeper, EVEN)
    assert same(ends(certificate(2, hidden(2, side=ERASURE), side=ERASURE))[1], deeper)


def test_hidden_merges_do_not_run_past_the_root_or_stop_short_in_a_field():
    merges = data_of(certificate(2, hidden(2)))["merges"]
    with rejected("one merge for each level"):
        proved(certificate(1, hidden(1)), merges=merges)
    text = certificate(2, hidden(2), model=field_of(*LEVEL, listed=2))
    with rejected("one merge for each level"):
        proved(text, merges=merges | {"levels": merges["levels"][:1]})


def test_a_merge_may_ignore_the_side_and_a_survey_the_leaves():
    plain = oracle.above([(1, 0), (0, 1)], *LEVEL)
    assert same(ends(certificate(1, unmerged([LEVEL], SWAP, 2), side=NOISE))[1], plain)
    text = bound(ISING | {"leaves": NOISE}, lossless([LEVEL], SWAP), 9, "guess", "3/4")
    assert "at depth 9" in proved(text).sentence
    with rejected("the stated upper bound"):
        proved(text, upper=fmpq(3, 4) - flint(TINY))


def test_a_survey_from_noisy_leaves_runs_the_whole_depth():
    text = certificate(leaves=NOISE)
    (phase,) = data_of(text)["phases"]
    for depth, repeats in ((2, [1]), (3, [1, -2]), (2, [1, 0])):
        with rejected("a survey from noisy leaves must end at the root"):
            proved(text, depth=depth, phases=[phase | {"repeat": n} for n in repeats])


def test_no_closing_rule_takes_a_side_and_no_fixed_point_noisy_leaves():
    with rejected("no closing rule takes side information"):
        proved(certificate(side=NOISE), closing={})
    with rejected("a fixed point needs exact leaves"):
        proved(certificate(leaves=NOISE), merges=NOTHING | {"from": "fixed-point"})


def test_a_closing_rule_takes_noisy_leaves():
    survey = lossless([LEVEL], SWAP)
    survey["closing"] = {"rule": "channel", "s^2": "1/4", "basin": "1/3", "C": "1/4"}
    survey["phases"][0]["bound"] = "1/3"
    text = bound(ISING | {"leaves": NOISE}, survey, 3, "chi-square", "1/48")
    assert proved(text).facts["upper"] == fmpq(1, 48)


def test_a_fixed_point_takes_a_signal():
    text = changed(accepted("bound-by-a-fixed-point"), {"lower.signal": "9999/10000"})
    assert proved(text).sentence.endswith("for every lambda in [9999/12500, 4/5].")


@pytest.mark.parametrize("key", ["side", "leaves"])
@pytest.mark.parametrize("rows", ["1 0; 1/2 1/3", "1 0; 2 -1", "1; 1; 1"])
def test_what_is_seen_is_a_channel_from_the_states(key, rows):
    text = certificate(group=[], **{key: NOISE})
    with rejected(f"{key} is not a channel"):
        proved(text, model=data_of(text)["model"] | {key: flint(fractions(rows))})


@pytest.mark.parametrize("key", ["side", "leaves"])
@pytest.mark.parametrize("keys", [{"symmetry": SWAP}, {"merges": NOTHING | {"symmetry": SWAP}}])
def test_each_symmetry_permutes_what_is_seen(key, keys):
    with rejected(f"{key} does not respect the symmetry"):
        proved(certificate(group=[], **{key: fractions("1 0; 1/2 1/2")}), **keys)


def test_the_sentence_states_both_channels():
    assert proved(certificate(side=NOISE, leaves=ERASURE)).sentence == (
        "For the 2-state Potts model with lambda = 1/2 on the 1-ary tree, with each vertex above"
        " the last generation also seen through ((3/4, 1/4), (1/4, 3/4)), with the last generation"
        " seen through ((1/2, 1/2, 0), (0, 1/2, 1/2)), at depth 1, the probability of guessing the"
        " root is at least 0 and at most 1."
    )


def test_the_sentence_of_a_field_says_which_states_the_rows_are_for():
    sentence = proved(certificate(model=field_of(*LEVEL), side=NOISE)).sentence
    assert "(1/4, 3/4)) (a row for each state of positive chance), at depth 1" in sentence


@pytest.mark.parametrize("signal", [0, Fraction(1, 3)])
def test_a_signal_damps_the_lower_end_alone(signal):
    text = certificate(2, unmerged([LEVEL] * 2, SWAP, 2) | {"signal": signal})
    above, below = ends(text)
    assert same(above, oracle.experiment([(1, NOISE)], {1: 1}, 2))
    assert same(below, oracle.experiment([(1, oracle.potts(2, signal * HALF))], {1: 1}, 2))
    sentence = proved(text).sentence
    assert "lambda = 1/2 on" in sentence
    assert sentence.endswith(f" Both bounds hold for every lambda in [{signal * HALF}, 1/2].")


def test_a_signal_only_adds_noise_and_only_to_edges():
    for signal in (-TINY, 1 + TINY):
        with rejected("the signal needs edges, and to lie in"):
            proved(certificate(side=NOISE), signal=flint(signal))
    with rejected("the signal needs edges"):
        proved(certificate(model=field_of(*LEVEL), side=NOISE), signal=fmpq(1, 2))
