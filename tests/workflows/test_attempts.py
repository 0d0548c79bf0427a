"""How work is shared among methods, seen with made-up ones whose costs are known."""

from types import SimpleNamespace

import pytest

from verified import NoProof, Search, prove
from verified.core.errors import OutOfEffort
from verified.methods import FORGETS, REMEMBERS
from verified.workflows import attempts

MODEL = {"family": "potts", "q": 4, "lambda": 0.7, "degree": 2}


class Fake:
    """Works in steps of 0.05 s. After `needs` seconds it succeeds, or fails if it has a `flaw`."""

    def __init__(self, claim, name, needs, flaw=None, cost=0.1):
        self.claim, self.name, self.needs, self.flaw, self.cost = claim, name, needs, flaw, cost
        self.starts, self.steps, self.running = 0, 0, False

    def seconds(self, model):
        if self.cost is None:
            raise NoProof("it does not apply")
        return self.cost

    def run(self, model, search):
        self.starts, self.running = self.starts + 1, True
        try:
            while self.steps < self.needs * 20:
                search.spend(0.05)
                self.steps += 1
                search.report(f"step {self.steps}")
        finally:
            self.running = False
        if self.flaw:
            raise NoProof(self.flaw)
        return SimpleNamespace(claim=self.claim, verdict=SimpleNamespace(method=self.name))


@pytest.fixture
def table(monkeypatch):
    def install(*methods, estimate=None):
        monkeypatch.setattr(attempts, "METHODS", methods)
        monkeypatch.setattr(attempts, "outlook", lambda *_: estimate)
        return methods

    return install


def test_a_hopeless_method_takes_little_more_than_the_one_that_succeeds(table):
    endless, good = table(Fake(FORGETS, "survey", 1e9), Fake(REMEMBERS, "merge", 50))
    assert prove(MODEL).claim == REMEMBERS
    assert endless.steps <= 2 * good.steps and endless.starts == good.starts == 1
    assert not endless.running


def test_the_cheaper_method_goes_first_whatever_its_row(table):
    dear, _ = table(Fake(FORGETS, "survey", 1, cost=30), Fake(FORGETS, "cone", 1))
    assert prove(MODEL).verdict.method == "cone" and not dear.starts


def test_no_fixed_amount_of_work_ends_a_search_that_the_estimate_allows(table):
    table(Fake(FORGETS, "survey", 2000), estimate=FORGETS)
    assert prove(MODEL).claim == FORGETS


def test_a_side_that_the_estimate_contradicts_is_soon_dropped_unless_its_method_is_named(table):
    (survey,) = table(Fake(FORGETS, "survey", 10), estimate=REMEMBERS)
    with pytest.raises(NoProof, match="the estimate suggests reconstruction"):
        prove(MODEL, FORGETS)
    assert survey.steps <= 20 * attempts.DOUBTED
    assert prove(MODEL, method="survey").claim == FORGETS


def test_a_larger_estimate_can_overrule_the_first(table, monkeypatch):
    table(Fake(FORGETS, "survey", 100), Fake(REMEMBERS, "merge", 1e9))
    monkeypatch.setattr(attempts, "outlook", lambda _, __, size: REMEMBERS if size == 1 else None)
    assert prove(MODEL, search=Search(effort=1000)).claim == FORGETS


def test_a_quick_proof_of_the_opposite_ends_a_search(table):
    table(Fake(REMEMBERS, "merge", 1e9), Fake(FORGETS, "cone", 0.1))
    with pytest.raises(NoProof, match="non-reconstruction is proved by cone"):
        prove(MODEL, REMEMBERS)


def test_each_method_is_named_with_its_reason(table):
    table(
        Fake(FORGETS, "cone", 0, cost=None),
        Fake(REMEMBERS, "moments", 0.1, "the variance grows"),
        Fake(REMEMBERS, "merge", 3, "too coarse"),
    )
    with pytest.raises(OutOfEffort) as stop:
        prove(MODEL, search=Search(effort=1))
    moments, merge = str(stop.value).split("\n")
    assert moments == "reconstruction by moments: the variance grows"
    assert merge.startswith("reconstruction by merge: the effort of 1 s is spent; step ")
    with pytest.raises(NoProof) as failure:
        prove(MODEL)
    assert str(failure.value).split("\n") == [
        "non-reconstruction by cone: it does not apply",
        moments,
        "reconstruction by merge: too coarse",
    ]
