"""A search that can be paused and resumed, so that several can take turns."""

from collections.abc import Callable
from contextvars import copy_context
from typing import Any

from greenlet import greenlet

from verified.core.errors import NoProof, Stopped
from verified.core.search import Search


class Task(Search):
    """Runs `work(self)` as part of `search`, and pauses in `spend` once its effort is used."""

    def __init__(self, title: str, work: Callable[[Search], Any], search: Search) -> None:
        super().__init__(effort=0)
        self.title, self.search = title, search
        self.failed = False  # if so, `status` is the reason
        self._work = greenlet(lambda: work(self))
        self._work.gr_context = copy_context()

    @property
    def ended(self) -> bool:
        return self._work.dead

    def report(self, status: str) -> None:
        self.status = status
        self.search.report(status)

    def spend(self, seconds: float) -> None:
        self.spent += seconds
        while self.spent > self.effort:
            self.pause()
        self.search.spend(seconds)

    def pause(self) -> None:
        self._work.parent.switch(None)

    def advance(self, effort: float, others: list[str]) -> Any:
        """The work's result, or None if it paused or failed. `others` say how far they have got."""
        self.effort = effort
        self.search.turn_to(self.title, others, self.status)
        try:
            return self._work.switch()
        except Stopped:
            raise
        except NoProof as error:
            self.fail(str(error))
        except MemoryError:
            self.fail("out of memory")
        return None

    def fail(self, reason: str) -> None:
        self.failed, self.status = True, reason
        self.close()

    def close(self) -> None:
        if self._work:  # paused, and holding its memory
            self._work.throw()
