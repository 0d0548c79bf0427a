"""What a long search needs from its caller: a deadline and somewhere to show progress."""

import sys
import time
from typing import Any

from verified.core.errors import OutOfTime

QUIET_SECONDS = 2.0
LOG_SECONDS = 5.0


class Search:
    def __init__(self, time_limit: float | None = None, progress: bool = False) -> None:
        self.started = self._shown = time.monotonic()
        self.time_limit = time_limit
        self.progress = progress
        self.status = "nothing was reached"
        self._bar: Any = None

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
