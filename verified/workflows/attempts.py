"""Shares work among the methods that might decide one model. Each can be paused and resumed."""

import math
from collections.abc import Sequence
from functools import partial

from verified.core.certificate import Certificate
from verified.core.errors import NoProof
from verified.core.search import Search
from verified.core.tasks import Task
from verified.methods import FORGETS, METHODS, REMEMBERS, SIDES, Method
from verified.models import Model, Source, load_broadcast
from verified.workflows.request import annotated

# All in seconds of counted work.
FIRST_TURN = 0.1  # each later turn of a method doubles its work
REFUTING = 0.3  # for the side not asked for, whose proof would save a long and hopeless search
DOUBTED = 2.0  # for a side that the estimate contradicts
ESTIMATE = 0.15  # an estimate of size 1; one is made once as much has been spent on proofs
# A method waits for its first turn until the others have had this share of what it expects to need.
ENTRY = 1 / 4
DOUBTED_SHARE = 1 / 16
# An estimate that cannot tell is made again this much larger, after twice as much more work.
ENLARGE = 4
LARGEST_ESTIMATE = 64


def opposite(claim: str) -> str:
    return FORGETS if claim == REMEMBERS else REMEMBERS


class Attempt(Task):
    """One method at work on one model. `cost` is what it expects to need."""

    def __init__(self, title: str, method: Method, model: Model, search: Search) -> None:
        super().__init__(title, partial(method.run, annotated(model)), search)
        self.claim, self.cost = method.claim, method.seconds(model)


class Contest:
    """The attempts to prove one of `claims`, or to refute it. The first certificate ends it."""

    def __init__(
        self,
        source: Source,
        claims: Sequence[str],
        search: Search,
        method: str | None = None,
        place: str = "",
    ) -> None:
        self.claims, self.method, self.search, self.place = claims, method, search, place
        self.models = {claim: load_broadcast(source, claim) for claim in SIDES}
        self.attempts: list[Attempt] = []
        self.obstacles: list[str] = []  # why each other method does not apply
        self.doubted: str | None = None  # the side that the estimate contradicts
        self.estimate_size = 0

    @property
    def spent(self) -> float:
        return sum(min(attempt.spent, attempt.effort) for attempt in self.attempts)

    @property
    def alive(self) -> bool:
        return any(not a.failed and a.claim in self.claims for a in self.attempts)

    def reasons(self, but: Attempt | None = None) -> list[str]:
        """How far each attempt at a claim has got."""
        return [
            f"{attempt.title}: {attempt.status}"
            for attempt in self.attempts
            if attempt is not but and attempt.effort and attempt.claim in self.claims
        ]

    def open(self) -> Certificate | None:
        """Ask each method what it would cost, and run at once those that cost nothing."""
        for method in METHODS:
            wanted = method.claim in self.claims
            if wanted and self.method not in (None, method.name):
                continue
            title = f"{self.place}{method.claim} by {method.name}"
            try:
                attempt = Attempt(title, method, self.models[method.claim], self.search)
            except NoProof as obstacle:
                self.obstacles += [f"{title}: {obstacle}"] * wanted
                continue
            if wanted or attempt.cost <= (0 if self.method else REFUTING):
                self.attempts.append(attempt)
                if not attempt.cost and (found := self._give(attempt, math.inf)):
                    return found
        return None

    def advance(self, effort: float = math.inf, estimate: bool = False) -> Certificate | None:
        """Go on until about `effort` is spent in all. `estimate` lets one be made, to steer."""
        while self.alive and self.spent < effort:
            attempt = min((a for a in self.attempts if not a.failed), key=self._turn)
            if estimate and self._estimate_is_due(attempt):
                self._estimate()
                continue
            allowed = self._allowance(attempt)
            turn = min(max(FIRST_TURN, attempt.effort), max(FIRST_TURN, effort - self.spent))
            if found := self._give(attempt, min(attempt.effort + turn, allowed)):
                return found
            if attempt.effort >= allowed and not attempt.failed:
                likelier = opposite(attempt.claim)
                attempt.fail(f"given up, as the estimate suggests {likelier}; {attempt.status}")
        return None

    def close(self) -> None:
        for attempt in self.attempts:
            attempt.close()

    def _give(self, attempt: Attempt, effort: float) -> Certificate | None:
        return attempt.advance(effort, self.reasons(but=attempt))

    def _turn(self, attempt: Attempt) -> float:
        """The attempt for which this is least goes next."""
        unlikely = attempt.claim == self.doubted or attempt.claim not in self.claims
        work = max(attempt.effort, attempt.cost * ENTRY)
        return max(work, FIRST_TURN) / DOUBTED_SHARE if unlikely else work

    def _allowance(self, attempt: Attempt) -> float:
        if attempt.claim not in self.claims:
            return REFUTING
        return DOUBTED if attempt.claim == self.doubted else math.inf

    def _estimate_is_due(self, waiting: Attempt) -> bool:
        size = self.estimate_size
        if not size:
            return max(self.spent, waiting.cost * ENTRY) >= ESTIMATE
        if self.doubted:  # a second opinion, before that side is given up
            hopes = {a.claim for a in self.attempts if not a.failed} & set(self.claims)
            share = 1 if hopes == {self.doubted} else DOUBTED_SHARE
            return size == 1 and self.spent * share >= DOUBTED / 2
        return size < LARGEST_ESTIMATE and self.spent >= 2 * ENLARGE * size * ESTIMATE

    def _estimate(self) -> None:
        self.estimate_size = self.estimate_size * ENLARGE or 1
        self.search.turn_to(f"{self.place}estimating", self.reasons())
        likelier = outlook(self.models[FORGETS], self.search, self.estimate_size)
        self.doubted = likelier and opposite(likelier)


def outlook(model: Model, search: Search, size: int) -> str | None:
    from verified.methods import estimation  # brings in numpy

    return estimation.outlook(model, search, size)
