"""The entropy criterion: each check alone, and the rules against divergences computed directly."""

from contextlib import suppress
from itertools import combinations
from math import log

import pytest
from editing import ROOT, edited, fails, verifies
from flint import fmpq, fmpq_mat
from hypothesis import given, settings
from hypothesis import strategies as st

from checker import kernel
from checker.kernel.entropy import pairs, spike


def certificate(model, *channels):
    head = f"format: 1\nmodel: {{{model}}}\nclaim: non-reconstruction\nmethod: entropy\nchannels:\n"
    return head + "".join(channels) + "...\n"


def by_spike(eta, *points):
    return f"  - {{eta: {eta}, spike: [{', '.join(map(str, points))}]}}\n"


def by_pairs(eta, *points):
    rows = "".join(f"        {beta}\n" for beta in points)
    return f"  - eta: {eta}\n    pairs:\n      rows: {len(points)}\n      data: |\n{rows}"


def potts(lam, q=10, degree=2):
    return f"family: potts, q: {q}, lambda: {lam}, degree: {degree}"


TEN = certificate(potts("2/3"), by_spike("499/1000", "14/25"))
# The least eta is 1/5, at beta = 5/8.
TWO = "family: matrix, matrix: [[9/10, 1/10], [1/2, 1/2]], degree: 4"


def test_the_theorem_has_its_rate_and_bound():
    theorem = verifies(TEN)
    assert "10-state Potts model with lambda = 2/3 on the 2-ary tree" in theorem.sentence
    assert (theorem.facts["depth"], theorem.facts["rate"]) == (0, fmpq(499, 500))
    assert 0 <= float(theorem.facts["bound"]) - 10 * log(10) < 1e-9
    assert theorem.sentence.endswith("chi-square <= 23.025851 * C^n, where C = 499/500.")


def test_the_bound_goes_by_the_rarest_state():
    theorem = verifies(certificate(TWO, by_pairs("2001/10000", "5/8")))
    assert 0 <= float(theorem.facts["bound"]) - 6 * log(2) < 1e-9


def test_rounding_gains_nothing_for_a_channel_that_forgets_at_once():
    pi = [fmpq(1, 3)] * 3
    pairs(fmpq_mat([pi] * 3), pi, fmpq(1, 2**150), [fmpq(1, 2)] * 3)
    with pytest.raises(kernel.Rejected, match="a pair of states"):
        pairs(fmpq_mat([pi] * 3), pi, fmpq(-1, 2**999), [fmpq(1, 2)] * 3)


def test_a_bend_beyond_the_corner_needs_no_tangent():
    """Here h'' is positive up to x = 1, and its quadratic is negative only further on."""
    model = "family: f81, pi: [1/10, 9/10], lambda: 1/2, degree: 1"
    verifies(certificate(model, by_spike("39/50", 1, 1)))


def test_a_tangent_may_turn_negative_beyond_the_corner():
    verifies(edited(TEN, "14/25", "53/100"))


@pytest.mark.parametrize(
    ("lam", "point", "reason"),
    [
        ("7/10", "3/5", "a spike may keep more"),
        ("7/10", "1/10", "the last convex part"),  # the tangent at p is 0
        ("7/10", "37/100", "the last convex part"),  # h is concave here
        ("7/10", "11/10", "the last convex part"),
        ("7087/10000", "1", "between lambda^2 and 1"),
        ("7/10", "1", "the tangent at 1 is vertical"),
        ("7/10", "99/100", "a spike may keep more"),  # fails only at the inner end
        ("669/1000", "9/20", "a spike may keep more"),  # fails only at 1
    ],
)
def test_ten_states_near_the_threshold(lam, point, reason):
    fails(certificate(potts(lam), by_spike("4999/10000", point)), "rejected", reason)


def test_eta_lies_between_lambda_squared_and_one():
    verifies(certificate(potts("1/2", 2, 3), by_spike("1/4", 1)))
    fails(certificate(potts("4/5", 2), by_spike("2/5", 1)), "rejected", "between lambda^2 and 1")
    thin = potts("1/2", 2, "{poisson: 1/3}")
    verifies(certificate(thin, by_spike(1, 1)))
    fails(certificate(thin, by_spike("3/2", 1)), "rejected", "between lambda^2 and 1")


def test_colourings_are_decided_at_the_corner():
    model = "family: colouring, q: 7, degree: 12"
    verifies(certificate(model, by_spike("7922/100000", 1)))
    fails(certificate(model, by_spike("7921/100000", 1)), "rejected", "a spike may keep more")


def test_each_distinct_entry_of_pi_has_a_tangent():
    model = "family: f81, pi: [9/20, 1/10, 9/20], lambda: 2/3, degree: 2"
    verifies(certificate(model, by_spike("499/1000", "14/25", 1)))
    fails(certificate(model, by_spike("499/1000", 1, "14/25")), "rejected", "vertical")
    fails(certificate(model, by_spike("499/1000", "14/25")), "malformed", "2 items")
    # With lambda < 0 a later entry needs a tangent too.
    model = "family: f81, pi: [1/5, 201/1000, 599/1000], lambda: -1/4, degree: 2"
    fails(certificate(model, by_spike("139/1000", 1, 1, 1)), "rejected", "vertical")


def test_a_spike_needs_its_kind_of_channel():
    model = "family: matrix, matrix: [[1/2, 1/2, 0], [1/2, 0, 1/2], [0, 1/2, 1/2]], degree: 9"
    fails(certificate(model, by_spike(0, 1)), "rejected", "a spike needs the channel")


def test_a_field_need_not_preserve_its_marginal():
    model = (
        "family: field, levels: [{degree: 2, factors: [{probability: 1, children: 1,"
        " potential: [[3, 1], [2, 2]]}]}]"
    )
    fails(certificate(model, by_pairs("1/4", "1/2")), "rejected", "edges that preserve pi")


def test_the_kernel_draws_no_spike_for_another_channel():
    half, third = fmpq(1, 2), fmpq(1, 3)
    matrix = [[half, half, 0], [half, 0, half], [0, half, half]]
    model = {"family": "matrix", "degree": 9, "pi": [third] * 3, "channels": [(1, matrix)]}
    with pytest.raises(TypeError):
        kernel.prove("entropy", {"model": model, "channels": [(0, "spike", [1])]})


def test_the_rate_must_be_below_one():
    fails(certificate(potts(-1, 2, 1), by_spike(1, 1)), "rejected", "is not below 1")
    fails(edited(TEN, "degree: 2", "degree: {poisson: 201/100}"), "rejected", "is not below 1")


def test_a_law_over_channels_takes_the_mean():
    law = "{probability: 1/4, matrix: [[1, 0], [0, 1]]}"
    law += ", {probability: 3/4, matrix: [[3/4, 1/4], [1/4, 3/4]]}"
    model = f"family: random-channel, channels: [{law}], degree: 2"
    proof = certificate(model, by_pairs(1, "1/2"), by_spike("1/4", 1))
    assert verifies(proof).facts["rate"] == fmpq(7, 8)
    fails(edited(proof, "eta: 1/4", "eta: 1/5"), "rejected", "between lambda^2")
    fails(certificate(model, by_spike("1/4", 1)), "malformed", "2 items")


@pytest.mark.parametrize(
    ("eta", "beta", "reason"),
    [
        ("1999/10000", "5/8", "a pair of states"),
        ("1999/10000", "1/2", "a pair of states"),  # each of these fails at one end only
        ("1999/10000", "3/4", "a pair of states"),
        ("1/5", "9/8", "between 0 and 1"),
    ],
)
def test_a_tangent_for_a_pair(eta, beta, reason):
    verifies(certificate(TWO, by_pairs("2001/10000", "5/8")))
    fails(certificate(TWO, by_pairs(eta, beta)), "rejected", reason)


@pytest.mark.parametrize(
    ("name", "reason"),
    [("of-the-channel-not-reversed", "a pair of states"), ("with-several-children", "one child")],
)
def test_pairs_are_rows_of_a_reversed_edge(name, reason):
    path = ROOT / "tests" / "certificates" / "rejected" / f"entropy-{name}.yaml"
    fails(path.read_text(), "rejected", reason)


def test_the_last_pair_counts():
    model = "family: matrix, matrix: [[1/2, 1/4, 1/4], [1/4, 3/4, 0], [1/4, 0, 3/4]], degree: 1"
    verifies(certificate(model, by_pairs("76/100", "1/2", "1/2", "1/2")))
    fails(certificate(model, by_pairs("74/100", "1/2", "1/2", "1/2")), "rejected", "a pair")
    fails(certificate(model, by_pairs("74/100", "1/2", "1/2")), "malformed", "each of the 3 pairs")


@pytest.mark.parametrize(
    ("old", "new"),
    [("spike:", "spikes:"), ("spike:", "pairs: 1, spike:"), ("channels:", "depth: 1\nchannels:")],
)
def test_unknown_keys(old, new):
    fails(edited(TEN, old, new), "malformed", "key")


@pytest.mark.parametrize("channels", [[], [(0, "pairs", [])], [(fmpq(1, 4), "spike", [])]])
def test_the_kernel_skips_nothing_for_a_short_list(channels):
    half, matrix = fmpq(1, 2), [[fmpq(9, 10), fmpq(1, 10)], [fmpq(1, 10), fmpq(9, 10)]]
    model = {"family": "potts", "degree": 2, "pi": [half] * 2, "channels": [(1, matrix)]}
    with pytest.raises(ValueError, match="zip"):
        kernel.prove("entropy", {"model": model, "channels": channels})


def divergence(p, pi):
    return sum(a * log(a / b) for a, b in zip(p, pi, strict=True) if a > 0)


def largest_share(joint):
    """Of the divergence that passes from the column of this joint law to its row."""
    pi, states = [float(sum(row)) for row in joint], range(len(joint))
    shares = []
    for support in [*combinations(states, 1), *combinations(states, 2)]:
        for t in range(1, 41):
            p = [(1 - t / 40) * pi[b] + t / 40 * (b in support) / len(support) for b in states]
            image = [sum(p[b] * float(row[b]) / pi[b] for b in states) for row in joint]
            if divergence(p, pi) > 1e-6:
                shares.append(divergence(image, pi) / divergence(p, pi))
    return max(shares)


def least_accepted(rule):
    """The least eta, to 14 bits, for which the rule passes with any of 21 points."""
    low, high = fmpq(0), fmpq(1)
    for _ in range(14):
        eta = (low + high) / 2
        low, high = (eta, high) if not rule(eta) else (low, eta)
    return float(high)


def passes(rule, *arguments):
    with suppress(kernel.Rejected):
        rule(*arguments)
        return True
    return False


POINTS = [fmpq(k, 20) for k in range(21)]


@given(st.lists(st.integers(1, 50), min_size=2, max_size=4), st.integers(-20, 19))
def test_no_spike_passes_below_the_truth(weights, step):
    pi = [fmpq(w, sum(weights)) for w in weights]
    lam = fmpq(step, 20) * (1 if step >= 0 else min(pi) / (1 - min(pi)))
    joint = [
        [p * (lam * int(a == b) + (1 - lam) * r) for b, r in enumerate(pi)]
        for a, p in enumerate(pi)
    ]
    eta = least_accepted(
        lambda eta: all(any(passes(spike, lam, p, eta, c) for c in POINTS) for p in pi)
    )
    assert largest_share(joint) - 1e-9 <= eta


@settings(max_examples=50)
@given(st.lists(st.sampled_from([0, 1, 5, 100]), min_size=7, max_size=7), st.data())
def test_no_pairs_pass_below_the_truth(weights, data):
    # A symmetric table plus a cycle has equal row and column sums, and is not reversible.
    a, b, c, d, e, f, cycle = weights
    table = [[a + 1, b + cycle, c], [b, d + 1, e + cycle], [c + cycle, e, f + 1]]
    joint = [[fmpq(x, sum(map(sum, table))) for x in row] for row in table]
    pi, matrix = list(map(sum, joint)), fmpq_mat([[x / sum(row) for x in row] for row in joint])
    tangents = data.draw(st.lists(st.sampled_from(POINTS), min_size=3, max_size=3))
    eta = least_accepted(lambda eta: passes(pairs, matrix, pi, eta, tangents))
    assert largest_share(joint) - 1e-9 <= eta
