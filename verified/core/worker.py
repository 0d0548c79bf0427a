"""Runs a search in another process, which is killed if one long call takes it past its limit."""

import math
import multiprocessing
import os
import signal
import threading
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from multiprocessing.connection import Connection
from typing import Any

from loky.backend import get_context
from loky.backend.reduction import dumps

from verified.core.errors import WorkerDied
from verified.core.search import CHECKING, THREADS, Search

GRACE_SECONDS = 0.2  # past the limit, for a search to stop by itself and so stay warm for the next
POLL_SECONDS = 0.05


class Worker:
    """loky's processes, unlike multiprocessing's, neither fork FLINT nor rerun the main script."""

    def __init__(self) -> None:
        self.pipe, far_pipe = multiprocessing.Pipe()
        far_lifeline, self._lifeline = multiprocessing.Pipe(duplex=False)
        self.process = get_context("loky").Process(
            target=_serve, args=(far_pipe, far_lifeline), daemon=True, env=THREADS | os.environ
        )
        # A daemon, such as a Dask worker, is denied children lest they outlive it. These cannot.
        parent = multiprocessing.current_process()
        with _STARTING, far_pipe, far_lifeline:
            daemon, parent.daemon = parent.daemon, False
            try:
                self.process.start()
            finally:
                parent.daemon = daemon

    def kill(self) -> None:
        self.process.terminate()
        self.process.join()
        self.pipe.close()
        self._lifeline.close()


_STARTING = threading.Lock()
_idle: list[Worker] = []
if hasattr(os, "register_at_fork"):
    os.register_at_fork(after_in_child=_idle.clear)


def call(
    search: Search,
    function: Callable[..., Any],
    arguments: tuple[Any, ...],
    cancelled: threading.Event | None = None,
) -> Any:
    """`function(*arguments, stand_in)` in a worker. What the stand-in is told reaches `search`."""
    worker = _take()
    job = (function, arguments, search.time_limit, search.started, search.effort - search.spent)
    try:
        worker.pipe.send_bytes(dumps((os.getcwd(), *job)))  # with a script's own functions
        error, result, spent = _follow(worker.pipe, search, cancelled or threading.Event())
    except BaseException:
        worker.kill()
        raise
    _idle.append(worker)
    search.spent += spent
    if error:
        raise error
    return result


def _take() -> Worker:
    while True:
        try:
            worker = _idle.pop()
        except IndexError:
            return Worker()
        if worker.process.is_alive():
            return worker


def _follow(pipe: Connection, search: Search, cancelled: threading.Event) -> Any:
    spared_until = 0.0  # a check is spared for as long as it lasts, and then has time to answer
    while not cancelled.is_set():
        if pipe.poll(POLL_SECONDS):
            try:
                kind, content = pipe.recv()
            except (EOFError, ConnectionError):
                break
            if kind == "done":
                return content
            if kind == "offer":
                search.offer(content)
            elif kind == "status":
                search.title, search.status, search.earlier = content
            else:
                spared_until = math.inf if content else time.monotonic() + GRACE_SECONDS
        elif search.seconds_left < -GRACE_SECONDS and time.monotonic() > spared_until:
            raise search.out_of_time()
        search.show(CHECKING if spared_until == math.inf else search.status)
    raise WorkerDied


class _StandIn(Search):
    """The worker's side of a search."""

    run = Search.run_here

    def __init__(self, pipe: Connection, limit: float | None, started: float, effort: float):
        super().__init__(limit, effort=effort)
        self.pipe, self.started, self._told = pipe, started, ("", 0.0)
        self.watch = lambda result: pipe.send(("offer", result))

    def show(self, status: str) -> None:
        title, then = self._told
        if title != self.title or time.monotonic() > then + POLL_SECONDS:
            self._told = self.title, time.monotonic()
            self.pipe.send(("status", (self.title, status, self.earlier)))

    @contextmanager
    def checking(self) -> Iterator[None]:
        self.pipe.send(("checking", True))
        try:
            yield
        finally:
            self.pipe.send(("checking", False))


def _serve(pipe: Connection, lifeline: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is the parent's business

    def die_with_parent() -> None:
        multiprocessing.connection.wait([lifeline])
        os._exit(0)

    threading.Thread(target=die_with_parent, daemon=True).start()
    try:
        while True:
            pipe.send(("done", _answer(pipe, *pipe.recv())))
    except (EOFError, ConnectionError):
        os._exit(0)


def _answer(
    pipe: Connection, folder: str, function: Callable[..., Any], arguments: tuple, *limits: Any
) -> tuple[Exception | None, Any, float]:
    search = _StandIn(pipe, *limits)
    try:
        os.chdir(folder)
        return None, search.run_here(function, *arguments), search.spent
    except Exception as error:
        error.add_note(f"In the worker process:\n{traceback.format_exc()}")
        return error, None, search.spent
