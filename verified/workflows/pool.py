"""Runs one function over many jobs, on this machine's processes."""

import os
import threading
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from typing import Any

from verified.core.errors import WorkerDied
from verified.core.search import Search

DIED = str(WorkerDied())

# Each job's index and its result, as they finish. The result is None if the worker died.
Results = Generator[tuple[int, Any], None, None]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_locally(function: Callable[[Any], Any], jobs: Sequence[Any], workers: int) -> Results:
    """One worker is this process. Closing the generator stops the others at once."""
    if min(workers, len(jobs)) <= 1:
        yield from enumerate(map(function, jobs))
        return
    from verified.core import worker

    cancelled = threading.Event()

    def run(job: Any) -> Any:
        try:
            return worker.call(Search(), _apply, (function, job), cancelled)
        except WorkerDied:
            return None

    with ThreadPoolExecutor(workers) as threads:
        try:
            futures = {threads.submit(run, job): index for index, job in enumerate(jobs)}
            for future in as_completed(futures):
                yield futures.pop(future), future.result()
        finally:
            threads.shutdown(wait=False, cancel_futures=True)
            cancelled.set()


def _apply(function: Callable[[Any], Any], job: Any, search: Search) -> Any:
    return function(job)
