"""Shows on standard error that a long job is running."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

QUIET_SECONDS = 2.0  # a job shorter than this shows nothing
LOG_SECONDS = 5.0  # between lines, when they go to a file and cannot be rewritten
TICK_SECONDS = 0.5


class Progress:
    def __init__(self) -> None:
        self.started = self._shown = time.monotonic()
        self._bar: Any = None

    def show(self, status: str) -> None:
        now = time.monotonic()
        if now - self.started < QUIET_SECONDS:
            return
        if sys.stderr.isatty():
            if self._bar is None:
                from tqdm import tqdm

                self._bar = tqdm(bar_format="{desc}", leave=False)
            self._bar.set_description_str(f"[{now - self.started:.0f} s] {status}", refresh=False)
            self._bar.update()
        elif now - self._shown > LOG_SECONDS:
            self._shown = now
            print(f"[{now - self.started:.0f} s] {status}", file=sys.stderr, flush=True)

    @contextmanager
    def ticking(self, status: str) -> Iterator[None]:
        """Keep showing one status, during a job that reports nothing itself."""
        done = threading.Event()

        def tick() -> None:
            while not done.wait(TICK_SECONDS):
                self.show(status)

        ticker = threading.Thread(target=tick, daemon=True)
        ticker.start()
        try:
            yield
        finally:
            done.set()
            ticker.join()

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
            self._bar = None
