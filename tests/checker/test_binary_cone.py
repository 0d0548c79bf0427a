"""Cones on two states: each check alone, and the shipped cones against plain Bayes."""

import re
from fractions import Fraction
from itertools import product
from math import prod

import pytest
import yaml
from editing import ROOT, edited, fails, fixture, verifies
from flint import fmpq
from hypothesis import given, settings
from hypothesis import strategies as st
from plain import data_of
from writing import flint

from checker.kernel import binary_cone

FOLDERS = ROOT / "tests" / "certificates"
ONE = (FOLDERS / "accepted" / "binary-cone.yaml").read_text()
CRITICAL = fixture("binary-cones-critical.yaml")
SHIPPED = (ROOT / "certificates" / "binary-sharp.yaml").read_text()


def changed(text, key, value, entry=0):
    """Set one key of one prior's cone."""
    line = list(re.finditer(rf"(?m)^  [ -] {key}: (.*)$", text))[entry]
    return text[: line.start(1)] + value + text[line.end(1) :]


def for_model(model, text=ONE):
    head = f"model: {{{model}}}\nclaim: non-reconstruction\n"
    return text[: text.index("model:")] + head + text[text.index("method:") :]


def f81(lam, degree=4, pi="2/5, 3/5"):
    return f"family: f81, pi: [{pi}], lambda: {lam}, degree: {degree}"


def test_one_prior():
    theorem = verifies(ONE)
    assert theorem.sentence == (
        "For the F81 channel with pi = (p, 1 - p), p = 2/5 and 0 <= lambda < 1, on every"
        " Galton-Watson tree with a finite mean number d of children, there is reconstruction"
        " exactly when d lambda^2 > 1."
    )
    assert theorem.facts == {"lambda": (0, 1), "pi": (fmpq(2, 5), fmpq(2, 5))}


def test_an_interval_is_stated_from_the_critical_prior_on():
    assert "(3 - sqrt 3)/6 <= p <= 2123/10000 and" in verifies(CRITICAL).sentence


@pytest.mark.parametrize(
    ("key", "value", "name"),
    [
        ("h", "[0, -1, 0, 0]", "leaves"),
        ("h", "[0, 1, 1, 0]", "edge"),
        ("f", "[-1/1000, 0, 0, 0]", "F"),
        ("c", "-5", "G"),
        ("c", "5", "G"),  # only where u < 0
        ("f", "[0, 0, 0, 0]", "information"),
        ("g", "[0, 0, 0, 0]", "product"),
    ],
)
def test_each_inequality(key, value, name):
    fails(changed(ONE, key, value), "rejected", f"the inequality {name} ")


@pytest.mark.parametrize("entry", [0, 1])
def test_both_ends_of_a_piece_count(entry):
    fails(changed(CRITICAL, "c", "5", entry), "rejected", "the inequality G")


def test_a_piece_must_hold_between_its_ends():
    first, *_, last = SHIPPED.split("  - pi: ")[1:]
    head = SHIPPED[: SHIPPED.index("  - pi: ")]
    fails(f"{head}  - pi: {first}  - pi: {last}", "rejected", "the inequality")


def test_the_last_piece_counts():
    extra = CRITICAL[CRITICAL.rindex("  - pi: ") :]
    longer = CRITICAL.removesuffix("...\n") + extra
    assert verifies(longer).sentence == verifies(CRITICAL).sentence
    fails(changed(longer, "pi", "1/2", 2), "rejected", "the inequality")


def test_a_piece_across_the_critical_prior_may_not_use_its_gap():
    # The slack at u = v = 0 is the gap less 2 h(0) f(0), which would still be positive at the end.
    h = re.findall(r"h: \[0(.*)", CRITICAL)[1]
    fails(changed(CRITICAL, "h", f"[1/1000000{h}", 1), "rejected", "the inequality information")


def test_epsilon():
    fails(edited(ONE, "epsilon: 1/1000", "epsilon: 0"), "rejected", "epsilon must be positive")
    fails(edited(ONE, "epsilon: 1/1000", "epsilon: 1000"), "rejected", "inequality information")


@pytest.mark.parametrize(("prior", "entry"), [("0", 0), ("-1", 0), ("3/5", 1)])
def test_priors_are_positive_and_at_most_a_half(prior, entry):
    fails(changed(CRITICAL, "pi", prior, entry), "rejected", "priors must lie")


@pytest.mark.parametrize(
    "model",
    [
        f81("1/2"),
        f81("1/3", "{poisson: 9}", "3/5, 2/5"),
        f81(0),
        "family: matrix, matrix: [[7/10, 3/10], [1/5, 4/5]], degree: {0: 1/2, 8: 1/2}",
    ],
)
def test_a_model_up_to_the_bound(model):
    assert verifies(for_model(model)).sentence.startswith("Non-reconstruction holds for")


def random_channel(chance, degree):
    law = f"{{probability: {chance}, matrix: [[1, 0], [0, 1]]}}"
    law += f", {{probability: {1 - Fraction(chance)}, matrix: [[2/5, 3/5], [2/5, 3/5]]}}"
    return f"family: random-channel, channels: [{law}], degree: {degree}"


@pytest.mark.parametrize(
    ("model", "reason"),
    [
        (f81("1/2", "{poisson: 4001/1000}"), "is above 1"),
        (f81("-1/100"), "0 <= lambda < 1"),
        (random_channel("1/2", 2), "0 <= lambda < 1"),
        (f81("1/2", 4, "39/100, 61/100"), "no cone covers"),
        (f81("1/2", 4, "41/100, 59/100"), "no cone covers"),
        (f81("1/2", 4, "1/3, 1/3, 1/3"), "2 x 2 channels"),
        (
            "family: field, levels: [{degree: 2, factors: [{probability: 1, children: 1,"
            " potential: [[3, 1], [2, 2]]}]}]",
            "that preserve pi",
        ),
        (
            "family: field, levels: [{degree: 3, factors: [{probability: 1, children: 2,"
            " potential: [[1, 0, 0, 1], [0, 1, 1, 0]]}]}]",
            "2 x 2 channels",
        ),
    ],
)
def test_a_model_out_of_reach(model, reason):
    fails(for_model(model), "rejected", reason)


def test_a_law_over_channels_takes_the_mean_of_lambda_squared():
    law = "{probability: 1/4, matrix: [[7/10, 3/10], [1/5, 4/5]]}"
    law += ", {probability: 3/4, matrix: [[2/5, 3/5], [2/5, 3/5]]}"
    model = f"family: random-channel, channels: [{law}], degree: "
    verifies(for_model(model + "16"))
    fails(for_model(model + "17"), "rejected", "is above 1")


def test_no_theorem_lies_wholly_below_the_critical_prior():
    path = FOLDERS / "rejected" / "binary-cone-below-the-critical-prior.yaml"
    fails(path.read_text(), "rejected", "the prior 211/1000 is below")


def test_a_listed_prior_below_the_critical_one_is_not_covered():
    verifies(for_model(f81("1/2", 4, "211325/1000000, 788675/1000000"), CRITICAL))
    below = "211324/1000000, 788676/1000000"
    fails(for_model(f81("1/2", 4, below), CRITICAL), "rejected", "no cone covers")
    fails(edited(CRITICAL, "q: 2", f"pi: [{below}]"), "rejected", "no cone covers")


@pytest.mark.parametrize(
    ("text", "status", "reason"),
    [
        (edited(ONE, "pi: [2/5, 3/5]", "pi: [1/3, 2/3]"), "rejected", "no cone covers"),
        (edited(ONE, "pi: [2/5, 3/5]", "pi: [1/2, 1/2]"), "rejected", "no cone covers"),
        (edited(ONE, "pi: [2/5, 3/5]", "pi: [2/5, 4/5]"), "malformed", "sum to 1"),
        (edited(ONE, "family: f81", "family: potts"), "malformed", "f81"),
        (edited(ONE, "family: f81", "family: f81\n  degree: 2"), "malformed", "degree"),
        (edited(CRITICAL, "q: 2", "q: 1"), "malformed", "2"),
        (edited(ONE, "      G:", "      H:"), "malformed", "H"),
        (changed(ONE, "f", "[]"), "malformed", "at least one coefficient"),
        (changed(CRITICAL, "f", "[1]"), "malformed", "the same lengths"),
        (ONE[: ONE.index("priors:")] + "priors: []\n...\n", "malformed", "one or more"),
        (ONE[:-4] + ONE[ONE.index("  - pi: ") :], "malformed", "ends no piece"),
        (ONE[:-4] + ONE[ONE.index("  - pi: ") : -4] * 200 + "...\n", "unchecked", "of priors"),
        (changed(ONE, "g", str([0] * 7)), "unchecked", "the degree"),
        (changed(ONE, "c", f"1/{2**200}"), "unchecked", "the length in bits"),
    ],
    ids=lambda value: value[:24],
)
def test_the_reader(text, status, reason):
    fails(text, status, reason)


def test_the_steps_of_all_subdivisions_are_limited(monkeypatch):
    monkeypatch.setattr("checker.formats.binary_cone.MAX_CUTS", 3)
    fails(ONE, "unchecked", "the number of steps")


def slacks(monkeypatch, name, epsilon):
    """For ONE, the polynomial of this inequality on each of the two triangles."""
    found, (cone,) = [], data_of(ONE)["priors"]
    monkeypatch.setattr(binary_cone, "nonnegative", lambda *given: found.append(given))
    binary_cone.piece(cone, cone, fmpq(epsilon))
    return [slack for slack, _, what, _ in found if f" {name} " in what]


def test_the_leaves_are_measured_at_both_corners(monkeypatch):
    p, r, h = fmpq(2, 5), fmpq(2, 3), flint(data_of(ONE)["priors"][0]["h"])
    corners = [(p, 1), (1 - p, -r)]
    mean = sum(chance * c * u**k for chance, u in corners for k, c in enumerate(h, 2))
    assert slacks(monkeypatch, "leaves", 1) == [mean / p] * 2


def test_the_strict_term_is_positive_inside_the_square(monkeypatch):
    """It is epsilon W(u) W(v) / (u v)^2, with W = u^4 (1 - u) (r + u), times the weight m."""
    r, x = fmpq(2, 3), flint(["1/2", "2/5", "1/10", "1", "0"])
    less, more = (slacks(monkeypatch, "information", epsilon) for epsilon in (1, 2))
    for a, b, (near, far) in zip(less, more, [(1, -r), (-r, 1)], strict=True):
        u, v = near * (x[1] + x[2]), near * x[1] + far * x[2]
        assert (a - b)(*x) == (r + u * v) * prod(z**2 * (1 - z) * (r + z) for z in (u, v)) > 0


CONES = yaml.load(SHIPPED, yaml.CBaseLoader)["priors"]


def experiment(weights):
    """Atoms of three observations, from the weights that each state gives them."""
    rows = [[Fraction(w, sum(row)) for w in row] for row in weights]
    return list(zip(*rows, strict=True))


rows = st.lists(st.sampled_from([0, 1, 2, 3, 20, 21, 1000]), min_size=3, max_size=3).filter(any)
experiments = st.tuples(rows, rows).map(experiment)


@settings(max_examples=150)
@given(st.integers(1, len(CONES) - 1), st.integers(1, 8), experiments, experiments)
def test_the_shipped_cones_hold_on_true_experiments(k, eighths, first, second):
    def blend(a, b):
        return Fraction(a) + (Fraction(b) - Fraction(a)) * Fraction(eighths, 8)

    start, end = CONES[k - 1], CONES[k]
    r = blend(*(Fraction(e["pi"]) / (1 - Fraction(e["pi"])) for e in (start, end)))
    h, f, g = (list(map(blend, start[key], end[key])) for key in "hfg")

    def mean(atoms, coefficients):
        """Of u^2 times the polynomial, where 1 - u is state 0's posterior over its prior."""
        chances = [((w[0] + r * w[1]) / (1 + r), w[0]) for w in atoms if any(w)]
        powers = list(enumerate(coefficients, 2))
        return sum(m * c * (1 - w / m) ** n for m, w in chances for n, c in powers)

    joined = [(a[0] * b[0], a[1] * b[1]) for a, b in product(first, second)]
    (xa, Ha, Fa, Ga), (xb, Hb, Fb, Gb) = (
        [mean(e, p) for p in ([1], h, f, g)] for e in (first, second)
    )
    assert min(Fa, r + Ga, mean([(1, 0), (0, 1)], h)) >= 0
    assert mean(joined, [1]) <= xa + xb - (Ha * Fb + Fa * Hb) / r**2
    assert r * mean(joined, h) >= Ha * (r + Gb) + (r + Ga) * Hb
    lam = Fraction(eighths, 9)
    noise = [(1 - lam) * (w[0] + r * w[1]) / (1 + r) for w in first]
    branch = [(lam * w[0] + z, lam * w[1] + z) for w, z in zip(first, noise, strict=True)]
    assert mean(branch, h) >= lam**3 * Ha
