"""The producer, and its certificates against plain Fraction arithmetic on atoms."""

import re
from fractions import Fraction
from itertools import permutations, product

import pytest
import yaml
from editing import ROOT, edited
from hypothesis import given
from hypothesis import strategies as st

from checker.verdict import check
from verified import BadInput, NoProof, Search, load_model
from verified.core.errors import OutOfTime
from verified.methods.polynomial.cones import prove_cone
from verified.methods.polynomial.potentials import prove_potentials
from verified.polynomial import prove_sharp_threshold


def potts(q, lam, degree):
    return load_model({"family": "potts", "q": q, "lambda": lam, "degree": degree})


def binary(least, degree, **more):
    return {"family": "f81", "pi": [Fraction(least), 1 - Fraction(least)], "degree": degree, **more}


def f81(least, lam, degree):
    return load_model(binary(least, degree, **{"lambda": lam}))


def hard_core(w, degree):
    return load_model({"family": "hard-core", "w": w, "degree": degree})


def parsed(data):
    return yaml.load(data, yaml.CBaseLoader)


def value(coefficients, u):
    return sum(Fraction(c) * u**k for k, c in enumerate(coefficients))


@pytest.mark.parametrize(
    ("model", "methods"),
    [
        (potts(3, "1/2", {"poisson": 4}), ["cone"]),
        (potts(2, "-1/2", 4), ["cone", "potentials"]),
        (hard_core(1, 4), ["potentials"]),
        (hard_core(1, 5), []),
        (hard_core("1e-30", 2), []),
        (f81("3/10", Fraction(1, 3**90), 2), []),
        (hard_core(1, {"poisson": 2}), []),
        (potts(3, "-1/4", 4), []),
        (potts(3, "0.501", 4), []),
        (potts(4, "1/4", 4), []),
        (potts(2, -1, 1), []),
        (load_model({"family": "xorsat", "k": 3, "degree": 3}), []),
    ],
)
def test_each_method_proves_a_model_or_names_the_obstacle(model, methods):
    for name, method in (("cone", prove_cone), ("potentials", prove_potentials)):
        if name in methods:
            assert method(model).verdict.method == name
        else:
            with pytest.raises(NoProof, match="need|known only|above 1"):
                method(model)


@pytest.mark.parametrize("degree", [2, 3])
def test_kesten_stigum_is_sharp_for_a_mildly_asymmetric_channel(degree):
    certificate = prove_sharp_threshold(binary("3/10", degree))
    assert certificate.theorem.endswith(f"exactly when {degree} lambda^2 > 1.")
    assert prove_sharp_threshold(certificate.verdict.model).data == certificate.data


@pytest.mark.parametrize("degree", [2, 3, 4])
def test_no_proof_where_kesten_stigum_is_not_sharp(degree):
    with pytest.raises(NoProof, match=r"best margin of potentials on samples is -0\.0.* at u = "):
        prove_sharp_threshold(binary("1/5", degree))


def test_no_proof_for_one_such_model():
    with pytest.raises(NoProof, match="best margin"):
        prove_potentials(f81("1/5", "1/2", 4))


@pytest.mark.parametrize(
    "model",
    [
        f81("1/10", "0.68", 2),
        f81("3/10", "0.70710678118654", 2),
        f81("3/10", "-0.4", 6),
        f81("3/10", 0, 2),
        f81("3/10", "0.00001", 3),
        hard_core(100, 1),
        hard_core("0.1", 32),
    ],
)
def test_potentials_below_the_threshold(model):
    assert prove_potentials(model).theorem.startswith("Non-reconstruction holds for")


def test_potentials_for_random_channels():
    channels = [
        {"probability": "1/2", "matrix": [["1/2", "1/2"], [1, 0]]},
        {"probability": "1/2", "matrix": [["5/6", "1/6"], ["1/3", "2/3"]]},
    ]
    model = load_model({"family": "random-channel", "channels": channels, "degree": 4})
    assert "in the observer's sight" in prove_potentials(model).theorem


@pytest.mark.parametrize(
    ("family", "error", "reason"),
    [
        (4, NoProof, "no cone is known for 4 states"),
        (1, BadInput, "q"),
        ({"family": "potts", "q": 3, "degree": 2}, BadInput, "covers every lambda"),
        ({"family": "hard-core", "degree": 2}, BadInput, "covers every lambda"),
        (binary("1/10", 1), NoProof, "a path"),
        (binary("1/10", {"poisson": 2}), NoProof, "the same number of children"),
        ({"family": "f81", "pi": ["1/2", "1/4", "1/4"], "degree": 2}, NoProof, "2 states"),
    ],
)
def test_sharp_thresholds_out_of_reach(family, error, reason):
    with pytest.raises(error, match=reason):
        prove_sharp_threshold(family)


def test_the_time_limit_stops_a_search():
    with pytest.raises(OutOfTime):
        prove_potentials(hard_core(1, 4), Search(time_limit=0))


def test_the_potential_falls_on_the_true_experiments():
    model = hard_core(1, 4)
    proof, pi, matrix = (
        parsed(prove_potentials(model).data),
        model.level.pi,
        model.level.factors[0].matrix,
    )
    last = proof["products"][-1]
    atoms, means = {(1, 0): 1, (0, 1): 1}, []
    for _ in range(2):
        branch = [(tuple(r[0] * w[0] + r[1] * w[1] for r in matrix), n) for w, n in atoms.items()]
        atoms = {(1, 1): 1}
        for _ in range(4):
            pairs, atoms = product(atoms.items(), branch), {}
            for (w, count), (v, n) in pairs:
                joint = w[0] * v[0], w[1] * v[1]
                atoms[joint] = atoms.get(joint, 0) + count * n
        chances = {w: pi[0] * w[0] + pi[1] * w[1] for w in atoms}
        law = [(atoms[w] * m, (w[1] - w[0]) / m) for w, m in chances.items()]
        assert sum(p for p, _ in law) == 1
        assert all(Fraction(last["domain"][0]) <= u <= Fraction(last["domain"][1]) for _, u in law)
        means.append([sum(p * value(f, u) for p, u in law) for f in (last["psi"], [0, 0, 0, 0, 1])])
    (before, fourth), (after, _) = means
    assert after <= before - Fraction(proof["edge"]["epsilon"]) * fourth


def least_slack(proof):
    """Of the inequalities for products, on a grid, computed from posteriors."""
    pi = [Fraction(p) for p in proof["model"]["pi"]]
    known, slacks = [proof["edge"], *proof["products"]], []
    for after in proof["products"]:
        left, right = (known[int(k)] for k in after["factors"])
        us, vs = (
            [Fraction(end) * Fraction(k, 3) for end in side["domain"] for k in (1, 2, 3)]
            for side in (left, right)
        )
        for u, v in product(us, vs):
            w = (1 - pi[1] * u) * (1 - pi[1] * v), (1 + pi[0] * u) * (1 + pi[0] * v)
            m = pi[0] * w[0] + pi[1] * w[1]
            bound = value(left["psi"], u) + value(right["psi"], v)
            bound += u * value(after["g"], v) + v * value(after["h"], u)
            slacks.append(bound - m * value(after["psi"], (w[1] - w[0]) / m))
    return min(slacks)


THREE = (ROOT / "certificates" / "binary-pi0.3-d3-sharp.yaml").read_text()


def test_a_verified_proof_holds_point_by_point():
    assert check(THREE.encode()).status == "verified"
    assert least_slack(parsed(THREE)) > 0


@given(st.integers(0, 1), st.sampled_from(["psi", "g", "h"]), st.integers(4, 6), st.integers(-9, 9))
def test_a_changed_coefficient_is_rejected_if_any_point_shows_it_wrong(k, name, power, change):
    proof = parsed(THREE)
    function = proof["products"][k][name]
    function[power] = str(Fraction(function[power]) + Fraction(change, 10**3))
    listed = re.findall(rf"(?m)^    {name}:(?: .*|(?:\n      - .*)+)", THREE)[k]
    text = edited(THREE, listed, f"    {name}: [{', '.join(function)}]")
    status = check(text.encode()).status
    assert status in ("verified", "rejected")
    assert status == "rejected" or least_slack(proof) >= 0
    assert status == "verified" or change


CONE = parsed((ROOT / "certificates" / "potts-q3-sharp.yaml").read_text())["cone"]
posteriors = st.tuples(*[st.integers(0, 30)] * 3).filter(any)


def on_cone(name, weights):
    x, y = (sum((Fraction(3 * w, sum(weights)) - 1) ** k for w in weights) / 6 for k in (2, 3))
    terms = CONE.get(name, [[1, 1, 0]])
    return sum(Fraction(c) * x ** int(i) * y ** int(j) for c, i, j in terms)


@given(posteriors, posteriors)
def test_the_cone_holds_point_by_point(p, r):
    def after(name):
        joints = [[a * b for a, b in zip(p, image, strict=True)] for image in permutations(r)]
        total = sum(3 * sum(joint) * on_cone(name, joint) for joint in joints if any(joint))
        return total / (6 * sum(p) * sum(r))

    (x, H, F, G), (xr, Hr, Fr, Gr) = ([on_cone(name, s) for name in "xHFG"] for s in (p, r))
    assert after("x") <= x + xr - H * Fr - F * Hr - Fraction(CONE["epsilon"]) * x * xr
    assert after("H") >= H * Gr + G * Hr


@pytest.mark.slow
@pytest.mark.parametrize(("least", "degree"), [("1/4", 8), ("2/5", 1000)])
def test_harder_sharp_thresholds(least, degree):
    assert f"{degree} lambda^2 > 1" in prove_sharp_threshold(binary(least, degree)).theorem
