"""What a long search needs from its caller: a deadline, a count of its work, and an audience."""

import math
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, nullcontext
from contextvars import ContextVar
from numbers import Real
from typing import Any, TypeVar

from verified.core.errors import BadInput, OutOfEffort, OutOfTime
from verified.core.progress import Progress

T = TypeVar("T")
NOTHING, CHECKING = "just begun", "checking the certificate"
# Searches run side by side, so each gets one thread unless the user has chosen otherwise.
THREADS = {"OMP_NUM_THREADS": "1", "OPENBLAS_NUM_THREADS": "1"}
_RUNNING: ContextVar["Search | None"] = ContextVar("running", default=None)


class Search:
    """`time_limit` is in seconds on the clock, and `effort` in seconds of counted work."""

    def __init__(
        self, time_limit: float | None = None, progress: bool = False, effort: float = math.inf
    ) -> None:
        if not (time_limit is None or isinstance(time_limit, Real) and time_limit == time_limit):
            raise BadInput(f"the time limit must be a number of seconds, not {time_limit!r}")
        self.started, self.time_limit = time.monotonic(), time_limit
        self.effort, self.spent = effort, 0.0
        self.status = NOTHING
        self.title = ""  # what is being tried
        self.earlier: list[str] = []  # how far each other attempt got
        self.best: Any = None  # the last result offered
        self.watch: Callable[[Any], None] | None = None  # sees each result offered
        self._progress = Progress() if progress else None

    @property
    def seconds_left(self) -> float:
        if self.time_limit is None:
            return math.inf
        return self.started + self.time_limit - time.monotonic()

    def run(self, function: Callable[..., T], *arguments: Any) -> T:
        """`function(*arguments, self)`, within the time limit whatever it calls.

        Under a limit it runs in another process, so what it takes and returns must pickle.
        """
        if self.seconds_left < math.inf:
            from verified.core import worker

            return worker.call(self, function, arguments)
        return self.run_here(function, *arguments)

    def run_here(self, function: Callable[..., T], *arguments: Any) -> T:
        """As `run`, but in this process, where the limit is noticed only at a report."""
        token = _RUNNING.set(self)
        try:
            return function(*arguments, self)
        finally:
            _RUNNING.reset(token)

    def spend(self, seconds: float) -> None:
        """Count work, in seconds of an ordinary core. It is never timed, so runs repeat exactly."""
        self.spent += seconds
        self.report(self.status)
        if self.spent > self.effort:
            raise OutOfEffort(self.account(f"the effort of {self.effort:g} s is spent"))

    def report(self, status: str) -> None:
        """Record how far the search has got. Raises OutOfTime past the time limit."""
        self.status = status
        if self.seconds_left < 0:
            raise self.out_of_time()
        self.show(status)

    def turn_to(self, title: str, earlier: Iterable[str] = (), status: str = NOTHING) -> None:
        """Name the attempt that now runs, so that a stop can say how far each one got."""
        self.title, self.earlier = title, list(earlier)
        self.report(status)

    def offer(self, result: Any) -> None:
        """Hand over the best result so far, which outlives a stop."""
        self.best = result
        if self.watch:
            self.watch(result)

    def account(self, cause: str) -> str:
        return "\n".join([*self.earlier, self._titled(f"{cause}; {self.status}")])

    def out_of_time(self) -> OutOfTime:
        return OutOfTime(self.account(f"the time limit of {self.time_limit:g} s ran out"))

    def show(self, status: str) -> None:
        if self._progress:
            self._progress.show(self._titled(status))

    @contextmanager
    def checking(self) -> Iterator[None]:
        """A check is never cut short, which would throw a finished proof away."""
        with self._progress.ticking(self._titled(CHECKING)) if self._progress else nullcontext():
            yield

    def close(self) -> None:
        """Clear the progress line, before anything else is printed."""
        if self._progress:
            self._progress.close()

    def _titled(self, text: str) -> str:
        return f"{self.title}: {text}" if self.title else text


def running() -> Search:
    """The search inside whose `run` the caller is; outside any, a silent one."""
    return _RUNNING.get() or Search()
