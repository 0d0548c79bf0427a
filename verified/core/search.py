"""What a long search needs from its caller: a deadline and somewhere to show progress."""

import math
import sys
import time
from typing import Any

from verified.core.errors import OutOfEffort, OutOfTime

QUIET_SECONDS = 2.0
LOG_SECONDS = 5.0


class Search:
    def __init__(
        self, time_limit: float | None = None, progress: bool = False, effort: float = math.inf
    ) -> None:
        self.effort, self.spent = effort, 0.0
        self.started = self._shown = time.monotonic()
        self.time_limit = time_limit
        self.progress = progress
        self.status = "nothing was reached"
        self._bar: Any = None

    def spend(self, seconds: float) -> None:
        """Count work, in seconds of an ordinary core. It is never timed, so runs repeat exactly."""
        self.spent += seconds
        self.report(self.status)
        if self.spent > self.effort:
            raise OutOfEffort(f"stopped after about {self.effort:g} s of work; {self.status}")

    def report(self, status: str) -> None:
        """Record how far the search has got. Raises OutOfTime past the time limit."""
        self.status = status
        now = time.monotonic()
        if self.time_limit is not None and now - self.started > self.time_limit:
            raise OutOfTime(f"the time limit of {self.time_limit:g} s ran out; {status}")
        if not self.progress or now - self.started < QUIET_SECONDS:
            return
        if sys.stderr.isatty():
            if self._bar is None:
                from tqdm import tqdm

                self._bar = tqdm(bar_format="[{elapsed}] {desc}", leave=False)
            self._bar.set_description_str(status, refresh=False)
            self._bar.update()
        elif now - self._shown > LOG_SECONDS:
            self._shown = now
            print(f"[{now - self.started:.0f} s] {status}", file=sys.stderr, flush=True)

    def close(self) -> None:
        """Clear the progress line, before anything else is printed."""
        if self._bar is not None:
            self._bar.close()
            self._bar = None
