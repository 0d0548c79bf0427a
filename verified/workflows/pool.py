"""Runs one function over many jobs, on this machine's processes or on a Dask cluster."""

import multiprocessing
import os
import signal
import threading
from collections.abc import Callable, Generator, Sequence
from concurrent.futures import FIRST_COMPLETED, Future, ProcessPoolExecutor, wait
from concurrent.futures.process import BrokenProcessPool
from contextlib import ExitStack
from multiprocessing.connection import Connection
from typing import Any

from verified.core.errors import BadInput, import_extra

CONNECT_SECONDS = 10
DIED = "the worker died, perhaps for lack of memory"

# Each job's index and its result, as they finish. The result is None if the worker died.
Results = Generator[tuple[int, Any], None, None]


def cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_locally(function: Callable[[Any], Any], jobs: Sequence[Any], workers: int) -> Results:
    """One worker is this process. Closing the generator stops the others at once."""
    if min(workers, len(jobs)) <= 1:
        yield from enumerate(map(function, jobs))
        return
    context = multiprocessing.get_context("spawn")  # FLINT can hang after a fork
    lifeline, held = context.Pipe(duplex=False)
    waiting = list(reversed(range(len(jobs))))
    running: dict[Future, tuple[int, ProcessPoolExecutor]] = {}
    with lifeline, ExitStack() as pools, held:

        def start(pool: ProcessPoolExecutor | None) -> None:
            if waiting:
                # A pool for each worker, so that a death is laid to one job and spares the rest.
                pool = pool or pools.enter_context(
                    ProcessPoolExecutor(1, context, _prepare_worker, (lifeline,))
                )
                index = waiting.pop()
                running[pool.submit(function, jobs[index])] = index, pool

        for _ in range(min(workers, len(jobs))):
            start(None)
        while running:
            for future in wait(running, return_when=FIRST_COMPLETED).done:
                index, pool = running.pop(future)
                died = isinstance(future.exception(), BrokenProcessPool)
                start(None if died else pool)
                yield index, None if died else future.result()


def _prepare_worker(lifeline: Connection) -> None:
    """The worker lives only while its parent holds the other end of the pipe."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    for variable in ("OMP_NUM_THREADS", "OPENBLAS_NUM_THREADS"):
        os.environ.setdefault(variable, "1")

    def watch() -> None:
        multiprocessing.connection.wait([lifeline])
        os._exit(0)

    threading.Thread(target=watch, daemon=True).start()


def run_on_cluster(function: Callable[[Any], Any], jobs: Sequence[Any], address: str) -> Results:
    dask = import_extra("distributed", "dask")
    try:
        dask.comm.get_address_host_port(address)  # a Client given a bad address hangs on closing
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BadInput(f"cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        futures = {future: i for i, future in enumerate(client.map(function, jobs, pure=False))}
        for future in dask.as_completed(futures, loop=client.loop):
            try:
                result = future.result()
            except dask.KilledWorker:
                result = None
            except BadInput:
                raise
            except Exception as error:
                raise BadInput(
                    f"the cluster at {address} failed with {error!r}; is it still up, and is "
                    "this project installed on its scheduler and workers?"
                ) from None
            yield futures.pop(future), result
            future.release()
