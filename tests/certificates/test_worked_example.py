"""The survey that SPEC.md works by hand verifies, and each number in its account is right."""

import re
from fractions import Fraction

import oracle
from editing import ROOT, verifies
from plain import every_atom, proved
from samples import EVEN
from writing import exact

SECTION = (ROOT / "SPEC.md").read_text("utf-8").split("## One survey, by hand")[1].split("\n## ")[0]
CERTIFICATE, ACCOUNT = re.search(r"```yaml\n(.*)```(.*)", SECTION, re.DOTALL).groups()


def test_the_theorem():
    sentence = verifies(CERTIFICATE).sentence
    assert sentence.endswith("n >= 1, chi-square <= 0.3 * C^(n - 1), where C = 1/4.")
    assert "χ² ≤ 0.3 · (1/4)^(n−1)" in ACCOUNT


def test_the_numbers_on_the_way():
    ((deficit, root),) = proved(CERTIFICATE).working
    deficit, atoms = exact(deficit), every_atom(root.experiment())
    (weight,) = {Fraction(int(c), 2**60) for c in root.weights}
    truth = oracle.experiment([(1, oracle.potts(2, Fraction(1, 3)))], {2: 1}, 1)
    words = " ".join(ACCOUNT.split())
    assert f"the weight {weight} on each" in words
    assert f"ours to ({1 - deficit}, {1 - deficit})" in words
    assert (
        f"χ² = {oracle.chi_square(atoms, EVEN) - deficit}, and the deficit adds {deficit}" in words
    )
    assert f"The truth is {oracle.chi_square(truth, EVEN)}." in words
