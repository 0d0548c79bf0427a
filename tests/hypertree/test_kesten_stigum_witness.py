from fractions import Fraction

import numpy as np
import pytest

from verified import NoProof
from verified.core.search import Search
from verified.methods.kesten_stigum import above_kesten_stigum, prove_kesten_stigum, ratio
from verified.models import load_model


def lazy_cycle(q, stay):
    """Not reversible. Its second eigenvalue is stay + (1 - stay) exp(2 pi i / q)."""
    return [[stay * (a == b) + (1 - stay) * ((a + 1) % q == b) for b in range(q)] for a in range(q)]


def nae(k, mean):
    return {"family": "nae-sat", "k": k, "degree": {"poisson": mean}}


def two_channels(q, degree):
    """Potts channels of lambda 1/2 and -1/100, equally likely."""
    channels = [
        {"probability": "1/2", "matrix": (lam * np.eye(q, dtype=int) + (1 - lam) / q).tolist()}
        for lam in (Fraction(1, 2), Fraction(-1, 100))
    ]
    return {"family": "random-channel", "channels": channels, "degree": degree}


CYCLE = {"family": "matrix", "matrix": lazy_cycle(20, Fraction(1, 2))}
RATIOS = [
    (nae(3, 5), 10 / 9),
    (nae(4, "16.334"), 16.334 * 3 / 49),
    ({"family": "potts", "q": 24, "lambda": "0.7072", "degree": 2}, 2 * 0.7072**2),
    (CYCLE | {"degree": 2}, 2 * np.cos(np.pi / 20) ** 2),
    (two_channels(14, 8), 1.0004),
]


@pytest.mark.parametrize(("given", "expected"), RATIOS)
def test_a_witness_is_found_above_the_bound(given, expected):
    model = load_model(given)
    assert ratio(model) == pytest.approx(expected)
    certificate = prove_kesten_stigum(model, Search())
    assert certificate.claim == "reconstruction"
    assert b"witness" in certificate.data


@pytest.mark.parametrize(
    "given",
    [
        nae(3, "9/2"),
        nae(4, "49/3"),
        {"family": "xorsat", "k": 3, "degree": 1000},
        {"family": "potts", "q": 64, "lambda": "1/2", "degree": 4},
        CYCLE | {"degree": 1},
        two_channels(14, 7),
    ],
)
def test_nothing_is_proved_at_the_bound_or_below(given):
    model = load_model(given)
    assert not above_kesten_stigum(model)
    with pytest.raises(NoProof, match="not above"):
        prove_kesten_stigum(model, Search())
