"""How threshold spends its work, on made-up methods whose threshold and costs are known."""

import math
from types import SimpleNamespace

import pytest

from verified import NoProof, Search, threshold
from verified.methods import FORGETS, REMEMBERS, SIDES
from verified.workflows import attempts
from verified.workflows.bracketing import narrowing

ISING = {"family": "ising", "degree": 2}
TRUTH = 0.3137


class Fake:
    """A proof at a distance x from the truth costs price / x^2. On the wrong side it never ends."""

    name = "made up"

    def __init__(self, claim, price, reach, overhead):
        self.claim, self.price, self.reach, self.overhead = claim, price, reach, overhead

    def seconds(self, model):
        return 0.1

    def run(self, model, search):
        distance = (float(model.lam) - TRUTH) * (1 if self.claim == REMEMBERS else -1)
        needed = self.overhead + self.price / distance**2 if distance > 0 else math.inf
        while search.spent < needed:
            search.spend(0.01 + search.spent / 20)
            if distance < self.reach and search.spent > 5:
                raise NoProof("too large")
        return SimpleNamespace(claim=self.claim, data=b"")


@pytest.fixture
def narrowed(monkeypatch):
    def run(effort, prices=(1e-3, 1e-3), bias=0.0, reach=-math.inf, width=1e-7, overhead=0):
        def outlook(model, search, size):
            search.spend(attempts.ESTIMATE * size)
            distance, blur = float(model.lam) - TRUTH - bias / size, 0.005 / size
            return None if abs(distance) < blur else REMEMBERS if distance > 0 else FORGETS

        methods = [Fake(*pair, reach, overhead) for pair in zip(SIDES, prices, strict=True)]
        monkeypatch.setattr(attempts, "METHODS", methods)
        monkeypatch.setattr(attempts, "outlook", outlook)
        monkeypatch.setattr(narrowing, "outlook", outlook)
        return threshold(ISING, "lambda", (0, 1), width, search=Search(effort=effort))

    return run


@pytest.mark.parametrize("prices", [(1e-3, 1e-3), (1e-2, 1e-5), (1e-5, 1e-2)])
@pytest.mark.parametrize("bias", [0, 0.03, -0.03])
@pytest.mark.parametrize("effort", [10, 100, 1000])
def test_at_any_moment_the_bracket_is_near_the_best_for_its_work(narrowed, prices, bias, effort):
    # Knowing the truth, one would spend all the work on two proofs, and reach this width.
    best = math.sqrt(sum(price ** (1 / 3) for price in prices) ** 3 / effort)
    width = narrowed(effort, prices, bias).width
    assert best <= width <= 3.5 * best


def test_proofs_that_are_never_cheap_are_still_reached(narrowed):
    assert narrowed(300, overhead=10).width < 0.05


def test_the_same_work_gives_the_same_bracket(narrowed):
    assert narrowed(30).points == narrowed(30).points


def test_it_stops_at_the_width_asked_for(narrowed):
    assert 0.015 < narrowed(math.inf, width=0.02).width <= 0.02


def test_it_ends_near_what_the_methods_can_reach_and_says_why(narrowed):
    bracket = narrowed(math.inf, reach=0.02)
    assert bracket.width < 0.05 and bracket.stopped.count("too large") == 2
