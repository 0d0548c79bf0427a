"""Runs one function over many jobs, on a Dask cluster."""

import queue
import time
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from verified.core.errors import BadInput, import_extra
from verified.workflows.pool import Results

CONNECT_SECONDS = 10
NO_WORKER_SECONDS = 30.0  # time for one to start, or to be restarted after it died
LOOK_SECONDS = 1.0


def run_on_cluster(function: Callable[[Any], Any], jobs: Sequence[Any], address: str) -> Results:
    dask = import_extra("distributed", "dask")
    try:
        dask.comm.get_address_host_port(address)  # a Client given a bad address hangs on closing
        client = dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError) as error:
        raise BadInput(f"cannot reach a Dask scheduler at {address}: {error}") from None
    with client:
        futures = {future: i for i, future in enumerate(client.map(function, jobs, pure=False))}
        try:
            for future in _finishing(client, list(futures), address):
                try:
                    result = future.result()
                except dask.KilledWorker:
                    result = None
                yield futures.pop(future), result
                future.release()
        except BadInput:
            raise
        except Exception as error:
            raise BadInput(
                f"the cluster at {address} failed with {error!r}; is it still up, and is "
                "this project installed on its scheduler and workers?"
            ) from None


def _finishing(client: Any, futures: list[Any], address: str) -> Iterator[Any]:
    """As Dask's as_completed, which would wait for ever on a cluster with no worker."""
    finished: queue.SimpleQueue[Any] = queue.SimpleQueue()
    for future in futures:
        future.add_done_callback(finished.put)
    for _ in futures:
        staffed = time.monotonic()
        while True:
            try:
                yield finished.get(timeout=LOOK_SECONDS)
                break
            except queue.Empty:
                if client.nthreads():
                    staffed = time.monotonic()
            if time.monotonic() - staffed > NO_WORKER_SECONDS:
                raise BadInput(
                    f"the cluster at {address} has had no worker for {NO_WORKER_SECONDS:g} s; "
                    "start one and run the sweep again, which resumes it"
                )
