"""Chooses where to try a proof next: always the step that narrows most for its likely cost."""

import math
from collections.abc import Iterable, Iterator
from contextlib import closing
from fractions import Fraction
from typing import NamedTuple

from verified.core.certificate import Certificate
from verified.core.errors import NoProof
from verified.core.search import Search
from verified.methods import FORGETS, REMEMBERS, SIDES
from verified.methods.kesten_stigum import ratio
from verified.models.document import shown
from verified.workflows.attempts import (
    ENLARGE,
    ESTIMATE,
    LARGEST_ESTIMATE,
    Contest,
    outlook,
)

from .axis import Axis
from .bracket import Side

INWARD = {FORGETS: 1, REMEMBERS: -1}
# Costs, in counted seconds.
LEAST_COST = 0.2  # what a proof is first allowed
GAMBLE = 0.5  # what is risked on reaching the goal in one step
GROWTH = 3  # a proof half as far from the threshold is expected to cost this many times more
PATIENCE = 2  # the allowance grows by this factor whenever it was not enough
CHECK_COST = 5e-6  # for each byte of a certificate
# Steps, as shares of the way to where the threshold is thought to be.
CAREFUL, BOLD = Fraction(1, 2), Fraction(7, 8)  # bold, while proofs cost next to nothing
STRETCH = Fraction(3, 2)  # a step grows by up to this factor, if that makes it the last
# The least steps worth taking: as a share of the goal, and of the width beside a failure.
LEAST_OF_GOAL, LEAST_OF_WIDTH = Fraction(1, 16), Fraction(1, 16)
AIM = Fraction(1, 4)  # the estimate places the threshold to within this share of the width
PROOFS_PER_ESTIMATE = 60  # larger estimates are made once the work is this many times their cost
MOST_PAUSED = 2  # on each side, as each holds its memory


class Move(NamedTuple):
    worth: float  # the width gained for each second
    claim: str
    place: Fraction
    effort: float


def narrow(
    axis: Axis, ends: list[Fraction], goal: Fraction, proved: dict[str, Fraction], search: Search
) -> None:
    """Offers each better Side to `search`, until the width is `goal`. Else raises NoProof."""
    with closing(Narrowing(axis, ends, goal, proved, search)) as narrowing:
        narrowing.run()


class Narrowing:
    """A place is a value times `direction`, so that non-reconstruction is always at the left."""

    def __init__(
        self,
        axis: Axis,
        ends: list[Fraction],
        goal: Fraction,
        proved: dict[str, Fraction],
        search: Search,
    ) -> None:
        self.axis, self.goal, self.search = axis, goal, search
        self.direction = self._direction(ends, proved)
        self.edge = dict(zip(SIDES, sorted(self.direction * end for end in ends), strict=True))
        self.edge |= {claim: self.direction * value for claim, value in proved.items()}
        self.proved = set(proved)  # the edges that are proofs, and not just ends of the interval
        self.allowance = dict.fromkeys(SIDES, LEAST_COST)  # for each side's next new search
        self.tried: dict[str, dict[Fraction, Contest]] = {claim: {} for claim in SIDES}
        self.estimates: dict[Fraction, str | None] = {}
        self.estimate_size = 1

    @property
    def width(self) -> Fraction:
        return self.edge[REMEMBERS] - self.edge[FORGETS]

    @property
    def reached(self) -> bool:
        return len(self.proved) == 2 and self.width <= self.goal

    def run(self) -> None:
        self._try_instant_methods()
        self._try_last_step()
        while not self.reached:
            self._aim()
            steps = [step for claim in SIDES for step in self._steps(claim)]
            if not steps:
                raise NoProof(self._reasons())
            self._take(max(steps))

    def close(self) -> None:
        for tried in self.tried.values():
            for contest in tried.values():
                contest.close()

    def _direction(self, ends: list[Fraction], proved: dict[str, Fraction]) -> int:
        if len(proved) == 2:
            return 1 if proved[FORGETS] < proved[REMEMBERS] else -1

        def strength(value: Fraction) -> tuple[int, float]:
            model = self.axis.model(value)
            if self.axis.monotone(ends):
                return 0, ratio(model)
            side = REMEMBERS if ratio(model) > 1 else outlook(model, self.search, 1)
            return -INWARD.get(side or "", 0), ratio(model)

        return 1 if strength(ends[0]) <= strength(ends[1]) else -1

    def _contest(self, claims: Iterable[str], place: Fraction) -> Contest:
        value = self.direction * place
        where = f"at {self.axis.key} = {shown(value)}, "
        return Contest(self.axis.at(value), list(claims), self.search, place=where)

    def _try_instant_methods(self) -> None:
        """Take each side as far as they reach. For the right that is the Kesten-Stigum bound."""
        undecided = []

        def probe(place: Fraction) -> None:
            if found := self._contest(SIDES, place).open():
                self._accept(place, found, 0)
            else:
                undecided.append(place)

        for claim in SIDES:
            if claim not in self.proved and self.width > 0:
                probe(self.edge[claim])
        self._require_room()
        while not self.reached:
            gap = _widest_gap(self.edge[FORGETS], self.edge[REMEMBERS], undecided)
            if (place := self._middle(*gap, self.goal * LEAST_OF_GOAL)) is None:
                return
            probe(place)

    def _try_last_step(self) -> None:
        """The Kesten-Stigum bound is often sharp, and then a cone may reach it in one step."""
        if self.reached or REMEMBERS not in self.proved or self.axis.whole:
            return
        slack = self.goal * LEAST_OF_GOAL / 2
        place = self._near(self.edge[REMEMBERS] - self.goal + slack, slack)
        if place > self.edge[FORGETS]:
            with closing(self._contest([FORGETS], place)) as contest:
                if found := contest.open() or contest.advance(GAMBLE, estimate=True):
                    self._accept(place, found, contest.spent)

    def _require_room(self) -> None:
        if self.width <= 0:
            raise NoProof(f"{min(self.proved)} holds at both ends of the interval")

    def _zone(self) -> tuple[Fraction, Fraction]:
        """From the last place proved or estimated to forget, to the first to remember."""
        left, right = self.edge[FORGETS], self.edge[REMEMBERS]
        for place, side in self.estimates.items():
            if side and left < place < right:
                left, right = (place, right) if side == FORGETS else (left, place)
        return left, right

    def _aim(self) -> None:
        larger = self.estimate_size * ENLARGE
        if (
            larger <= LARGEST_ESTIMATE
            and self.search.spent > PROOFS_PER_ESTIMATE * ESTIMATE * larger
        ):
            self.estimate_size, self.estimates = larger, {}
        while True:
            gap = _widest_gap(*self._zone(), self.estimates)
            if (place := self._middle(*gap, self.width * AIM)) is None:
                return
            value = self.direction * place
            self.search.turn_to(f"at {self.axis.key} = {shown(value)}, estimating")
            self.estimates[place] = outlook(self.axis.model(value), self.search, self.estimate_size)

    def _middle(self, left: Fraction, right: Fraction, finest: Fraction) -> Fraction | None:
        if right - left <= max(finest, Fraction(self.axis.whole)):
            return None
        return self._near((left + right) / 2, (right - left) / 10)

    def _near(self, place: Fraction, slack: Fraction) -> Fraction:
        """The shortest decimal within `slack` of the place, or the nearest whole number."""
        unit = Fraction(1)
        while not self.axis.whole and abs(round(place / unit) * unit - place) > slack:
            unit /= 10
        return round(place / unit) * unit

    def _steps(self, claim: str) -> Iterator[Move]:
        """Going on with a paused search, or starting one short of all that have not succeeded."""
        edge, tried = self.edge[claim], self.tried[claim]
        bonus = 0 if claim in self.proved else self.width  # without this side there is no bracket
        for place, contest in tried.items():
            if contest.alive:
                effort = 2 * max(contest.spent, LEAST_COST)
                yield Move((abs(place - edge) + bonus) / effort, claim, place, effort)
        if claim in self.proved:
            fresh = self._next_place(claim)
        else:  # an end may be costlier than a place inside, as when its degree is huge
            fresh = (
                edge if edge not in tried else self._next_place(claim) if len(tried) < 2 else None
            )
            if edge in tried and tried[edge].doubted == claim:
                fresh = None
        if fresh is not None:
            effort = self.allowance[claim]
            yield Move((abs(fresh - edge) + bonus) / effort, claim, fresh, effort)

    def _next_place(self, claim: str) -> Fraction | None:
        edge, inward, tried = self.edge[claim], INWARD[claim], self.tried[claim]
        zone = [abs(place - edge) for place in self._zone()]
        unproved = {abs(place - edge): contest for place, contest in tried.items() if place != edge}
        barrier, least = min([max(zone), *unproved]), self.goal * LEAST_OF_GOAL
        if barrier in unproved and not unproved[barrier].alive:
            least = max(least, self.width * LEAST_OF_WIDTH)
        aim = min(barrier, sum(zone, Fraction(0)) / 2)
        bold = self.allowance[claim] == LEAST_COST and barrier not in unproved
        step = aim * (BOLD if bold else CAREFUL)
        enough = self.width - self.goal
        if self.axis.whole:
            step = Fraction(max(1, math.floor(step)))
            step = min(step, enough) if enough > 0 else step
            return edge + inward * step if step < barrier else None
        if 0 < enough <= step * STRETCH and enough < aim:
            slack = min(aim - enough, self.goal * LEAST_OF_GOAL) / 4
            return self._near(edge + inward * (enough + slack), slack)
        return self._near(edge + inward * step, step / 16) if step >= least else None

    def _take(self, step: Move) -> None:
        _, claim, place, effort = step
        tried, found = self.tried[claim], None
        if new := place not in tried:
            tried[place] = self._contest([claim], place)
            found = tried[place].open()
        contest = tried[place]
        # The estimate has vouched for a place inside, but not for an end.
        if found := found or contest.advance(effort, estimate=claim not in self.proved):
            self._accept(place, found, contest.spent)
            self._require_room()
        elif contest.alive and new:  # perhaps no proof at all is so cheap
            self.allowance[claim] *= PATIENCE
        elif not contest.alive and self.estimates.get(place) == claim:
            self.estimates[place] = None
        paused = sorted((p for p in tried if tried[p].alive), key=lambda p: INWARD[claim] * p)
        for farther in paused[MOST_PAUSED:]:
            tried.pop(farther).close()

    def _accept(self, place: Fraction, found: Certificate, spent: float) -> None:
        claim = found.claim
        self.edge[claim] = place
        self.allowance[claim] = max(LEAST_COST, GROWTH * (spent + CHECK_COST * len(found.data)))
        self.proved.add(claim)
        self.search.offer(Side(self.direction * place, found))
        for tried in self.tried.values():
            for other in list(tried):
                if INWARD[claim] * (place - other) >= 0:
                    tried.pop(other).close()

    def _reasons(self) -> str:
        """Why the nearest failure on each side failed."""
        lines = []
        for claim, tried in self.tried.items():
            if tried:
                contest = tried[min(tried, key=lambda place: INWARD[claim] * place)]
                lines += contest.reasons() or contest.obstacles
        return "\n".join(lines) or "no value is left to try"


def _widest_gap(
    left: Fraction, right: Fraction, undecided: Iterable[Fraction]
) -> tuple[Fraction, Fraction]:
    """The wider of the two stretches that lead from an edge to the undecided places."""
    inside = [place for place in undecided if left <= place <= right]
    gaps = (left, min(inside, default=right)), (max(inside, default=left), right)
    return max(gaps, key=lambda gap: gap[1] - gap[0])
