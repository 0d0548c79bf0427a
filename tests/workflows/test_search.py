"""Time limits that no call can overrun, progress, and saving from several threads."""

import os
import time
from concurrent.futures import ThreadPoolExecutor

import pytest

import verified
from verified import BadInput, Search
from verified.core import progress
from verified.core.errors import OutOfEffort, OutOfTime, WorkerDied
from verified.core.search import running

ISING = {"family": "ising", "lambda": 0.9, "degree": 2}


def stuck_in_one_call(search):
    search.offer("good")
    search.turn_to("second try", ["first try: too coarse"], "half way")
    sum(range(10**18))  # holds the interpreter's lock, and looks at no signal


def checking_past_the_limit(search):
    with running().checking():
        search.offer("checking")
        time.sleep(1)
    return "checked"


def expiring():
    """A search whose time runs out at its first offer, however slowly its worker starts."""
    search = Search(time_limit=60, progress=True)
    search.watch = lambda _: setattr(search, "time_limit", 0)
    return search


def test_a_call_that_never_returns_is_stopped_and_its_best_result_kept():
    search = expiring()
    with pytest.raises(OutOfTime) as stop:
        search.run(stuck_in_one_call)
    assert str(stop.value).split("\n") == [
        "first try: too coarse",
        "second try: the time limit of 0 s ran out; half way",
    ]
    assert search.best == "good"


def test_a_check_is_not_cut_short_and_shows_that_it_runs(monkeypatch, capsys):
    monkeypatch.setattr(progress, "QUIET_SECONDS", 0)
    monkeypatch.setattr(progress, "LOG_SECONDS", 0.1)
    for search in (expiring(), Search(progress=True)):
        assert search.run(checking_past_the_limit) == "checked"
        assert "s] checking the certificate" in capsys.readouterr().err


def test_a_worker_that_dies_is_reported_and_replaced():
    with pytest.raises(WorkerDied):
        Search(60).run(lambda search: os._exit(1))
    assert Search(60).run(lambda search: os.getpid()) != os.getpid()


def test_a_limit_that_does_not_bind_changes_nothing():
    model = {"family": "f81", "pi": [0.1, 0.9], "lambda": 0.69, "degree": 2}
    assert verified.prove(model, time_limit=60).data == verified.prove(model).data


def test_effort_is_counted():
    search = Search(effort=1)
    search.spend(1)
    with pytest.raises(OutOfEffort):
        search.spend(0.01)


@pytest.mark.parametrize("limit", ["5", float("nan")])
def test_a_time_limit_is_a_number(limit):
    with pytest.raises(BadInput, match="number of seconds"):
        verified.prove(ISING, time_limit=limit)


def test_one_path_is_saved_from_several_threads(tmp_path):
    certificate = verified.prove(ISING)
    with ThreadPoolExecutor(4) as threads:
        list(threads.map(certificate.save, [tmp_path / "one.yaml"] * 200))
    assert [path.read_bytes() for path in tmp_path.iterdir()] == [certificate.data]


def test_dir_lists_the_api():
    assert {"prove", "threshold", "sweep", "Certificate"} <= set(dir(verified))
    assert all(hasattr(verified, name) for name in dir(verified))
