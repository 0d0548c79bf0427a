"""A typeset theorem says what was checked, in its user's terms, and never more."""

import re
from fractions import Fraction as F

import pytest
from editing import ROOT
from hypothesis import given
from hypothesis import strategies as st

import verified
from checker.verdict import METHODS
from verified.core.certificate import checked
from verified.publishing.typesetting import bracket_markdown, certificate_markdown, of_certificate
from verified.publishing.typesetting.notation import Parameter, exact, rounded, stating
from verified.publishing.typesetting.prose import EVIDENCE, preamble


def value(tex):
    digits, _, power = tex.replace(r" \times ", "").partition("10^")
    return F(digits or 1) * F(10) ** int(power.strip("{}") or 0)


def typeset(model, *request):
    return certificate_markdown(verified.prove(model, *request))


@given(st.fractions(), st.integers(-60, 60), st.integers(1, 30))
def test_rounding_keeps_a_bound_true_and_its_ends_apart(x, power, closeness):
    x *= F(10) ** power
    other = x + (abs(x) or 1) / 10**closeness
    low, high = (value(rounded(x, up, other)) for up in (False, True))
    assert low <= x <= high < other
    assert exact(x) is None or value(exact(x)) == x


def test_what_is_too_long_is_marked_or_left_to_the_certificate():
    long = Parameter("", "x", "", F(1, 3) + F(1, 10**40))
    wide = Parameter("channel", "M", "", [[F(1, 20)] * 20] * 20)
    assert stating([long, wide]) == (
        r"$x \approx 0.333333$ and the channel $M$ that the certificate lists."
    )


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("potts_d3", r"3-state Potts model on the 3-ary tree, with $\lambda = 0.555$"),
        ("potts_d3", r"for every $\lambda \in [0, 0.555]$"),
        ("hard-core-d2", "and fugacity $z "),
        ("k80-d2", r"$$M = \left(\begin{array}{cccc}"),
        ("ising-sharp", r"$-1 < \lambda < 1$. Then reconstruction is possible if and only if $d\l"),
        ("binary-pi0.3-d2-sharp", r"with $\pi = (0.3, 0.7)$"),
        ("binary-pi0.3-d2-sharp", r"if and only if $2\lambda^2 > 1$"),
        ("binary-sharp", r"where $(3 - \sqrt 3)/6 \le \pi_1 \le 0.5$ and $0 \le \lambda < 1$"),
        ("ground-frustrated-triangle", r"$$-1.5 \le E_{\min} \le -0.5.$$"),
        ("ground-assignment", "attains it, and no other does."),
        ("ground-no-matching", "It has no feasible matching."),
    ],
)
def test_shipped_theorems(name, words):
    assert words in certificate_markdown(checked((ROOT / f"certificates/{name}.yaml").read_bytes()))


def test_every_method_has_words_for_its_proof():
    assert set(EVIDENCE) == {method for methods in METHODS.values() for method in methods}


def test_the_entropy_criterion_states_its_rate():
    text = typeset({"family": "potts", "q": 10, "lambda": 0.1, "degree": 2})
    assert re.search(r"At every depth \$n\$,\s+\$\$\\chi\^2_n \\le \S+ \\cdot 0\.\d+\^\{n\}", text)


def test_the_decay_that_is_printed_is_no_faster_than_the_one_proved(proofs):
    certificate = checked((proofs / "forgets.yaml").read_bytes())
    facts, text = certificate.verdict.theorem.facts, certificate_markdown(certificate)
    bound, rate, depth = re.search(r"\\le (\S+) \\cdot (\S+)\^\{n - (\d+)\}", text).groups()
    assert F(str(facts["bound"])) <= F(bound) and F(str(facts["rate"])) <= F(rate) < 1
    assert int(depth) == facts["depth"]


@pytest.mark.parametrize(
    ("model", "words"),
    [
        (
            {"family": "potts", "q": 3, "p": 0.1},
            r"$\lambda = 0.85$ and change probability $p = 0.1$",
        ),
        ({"family": "ising", "beta": 1}, r"covers inverse temperature $\beta = 1$, where $\lambda"),
        (
            {"family": "jukes-cantor", "length": 0.1},
            r"$\ell = 0.1$, where $\lambda = e^{-4\ell/3}$",
        ),
        ({"family": "k80", "kappa": 2, "length": 0.1}, r"to the one with $\kappa = 2$ and branch"),
        ({"family": "hard-core", "w": 9}, "fugacity $z = 9000$"),
        ({"family": "hard-core", "fugacity": 5000}, "the one with fugacity $z = 5000$"),
        ({"family": "spin-glass", "lambda": 0.9}, r"$\lambda = 0.9$ and $\rho = 0.5$"),
        (
            {"family": "nae-sat", "k": 3, "degree": 9},
            "3-NAE-SAT on the regular 3-uniform hypertree",
        ),
    ],
)
def test_the_users_own_terms(model, words):
    assert words in typeset({"degree": 3} | model, "reconstruction")


def test_a_block_model_has_its_rates_and_what_it_does_not_imply():
    text = typeset({"family": "sbm", "q": 2, "a": 9, "b": 1})
    assert (
        r"$a = 9$, $b = 1$, $\lambda = 0.8$ and mean degree $d = 5$" in text
        and "every larger mean" in text
    )
    assert "does not imply that groups can be found" in text


def test_the_channel_on_a_random_tree_is_not_called_the_hard_core_model():
    assert "hard-core" not in typeset({"family": "hard-core", "w": 9, "degree": {"poisson": 4}})


def test_a_comment_that_does_not_fit_the_model_is_not_printed():
    data = verified.prove({"family": "ising", "beta": 1, "degree": 2}).data
    assert b"beta: 1," in data
    assert "beta" not in certificate_markdown(checked(data.replace(b"beta: 1,", b"beta: 0.1,")))


def test_a_bound_at_an_irrational_parameter_holds_there():
    text = typeset({"family": "ising", "beta": 0.5, "degree": 1}, "bound", 1, "guess")
    lower, upper = map(F, re.search(r"\$\$(\S+) \\le G_\{1\} \\le (\S+)\.\$\$", text).groups())
    assert lower <= F("0.7310585786300049") <= upper  # (1 + tanh beta) / 2
    assert r"Both bounds still hold for every $\lambda \in [0.462117157, 0.462117158]$" in text


def test_a_bracket_is_one_theorem():
    bracket = verified.threshold({"family": "ising", "degree": 2}, "beta", (0.5, 1), 0.1)
    low, high = (float(side.value) for side in bracket.sides.values())
    text = bracket_markdown(bracket)
    assert text.count("**Theorem") == 1 and rf"$${low:g} \le \beta_c \le {high:g}.$$" in text
    degrees = verified.threshold({"family": "ising", "lambda": 0.55}, "degree", (2, 6))
    assert r"if and only if $d \ge 4$" in bracket_markdown(degrees)


def test_without_monotonicity_a_bracket_names_no_threshold():
    model = {"family": "matrix", "matrix": [[0.9, 0.1], [0.1, 0.9]], "degree": 2}
    text = bracket_markdown(verified.threshold(model, "matrix.1.2", (0.05, 0.6), 0.5))
    assert text.count(r"\begin{array}") == 2 and "threshold" not in text.lower()


def test_a_title_is_plain_words():
    model = {"family": "f81", "pi": [0.4, 0.6], "lambda": 0.9, "degree": {"poisson": 4}}
    assert of_certificate(verified.prove(model)).title == (
        "F81 model on the Poisson tree, mean degree = 4, π = (0.4, 0.6), λ = 0.9"
    )


def test_a_title_names_the_priors_that_a_sharp_theorem_covers():
    certificate = checked((ROOT / "certificates/binary-sharp.yaml").read_bytes())
    assert of_certificate(certificate).title.endswith("(3 − √3)/6 ≤ π₁ ≤ 0.5")


def test_hidden_leaves_are_said_in_words():
    model = {"family": "ising", "lambda": 0.5, "degree": 1, "side": [[0.7, 0.3], [0.3, 0.7]]}
    text = typeset(model | {"leaves": "hidden"}, "bound", 1)
    assert "leaves are not observed" in text and "$L$" not in text


def test_a_bracket_states_each_fugacity_once():
    bracket = verified.threshold({"family": "hard-core", "degree": 2}, "fugacity", (1, 99), 98)
    assert bracket_markdown(bracket).count("fugacity $z") == 2


def test_the_preamble_defines_a_hypertree_only_where_there_is_one():
    models = [{"family": "xorsat", "k": 3}, {"family": "ising", "lambda": 0.5}]
    statements = [
        of_certificate(verified.prove(model | {"degree": 1}, depth=1)) for model in models
    ]
    assert ["hypertree" in preamble([statement]) for statement in statements] == [True, False]


def test_states_too_many_to_print_are_counted():
    model = {"family": "f81", "pi": [F(k, 210) for k in range(1, 21)], "lambda": 0.1, "degree": 2}
    assert "There are 20 states." in typeset(model)
