"""However Témoin is told to stop, the database's one file holds everything."""

import shutil
import signal
import sqlite3
import sys
from contextlib import closing

import pytest

from host.serving import signals
from tests.support.laptop import TEMOIN, Laptop, SharedServer
from tests.support.script import amours

posix = pytest.mark.skipif(sys.platform == "win32", reason="needs signals")


@posix
@pytest.mark.parametrize("kind", [Laptop, SharedServer])
@pytest.mark.parametrize("names", ["SIGHUP SIGHUP", "SIGTERM", "SIGINT"])
def test_a_copy_of_the_database_has_the_latest_evening(tmp_path, request, kind, names):
    inherited = signal.signal(signal.SIGHUP, signal.SIG_DFL)  # The tests may run under nohup.
    request.addfinalizer(lambda: signal.signal(signal.SIGHUP, inherited))
    running = kind(tmp_path / "data").start()
    request.addfinalizer(running.kill)
    script = running.send(amours())
    for name in names.split():
        running.process.send_signal(getattr(signal, name))
    assert running.process.wait(30) == 0
    copy = shutil.copy(running.data / "temoin.sqlite3", tmp_path / "copy.sqlite3")
    with closing(sqlite3.connect(copy)) as database:
        assert database.execute("SELECT count(*) FROM entries").fetchone() == (len(script.entries),)
    assert not (running.data / "temoin.sqlite3-wal").exists()


@posix
def test_it_outlives_its_terminal_under_nohup(tmp_path, request):
    running = Laptop(tmp_path / "data", command=["nohup", *TEMOIN]).start()
    request.addfinalizer(running.kill)
    running.process.send_signal(signal.SIGHUP)
    for _ in range(20):
        running.send(amours())
    assert running.process.poll() is None


@pytest.mark.parametrize(("event", "expected"), [(0, []), (2, [signal.SIGTERM, "waits"])])
def test_a_closed_windows_console_stops_it_and_waits(monkeypatch, event, expected):
    happened = []
    monkeypatch.setattr(signal, "raise_signal", happened.append)
    monkeypatch.setattr(signals.time, "sleep", lambda seconds: happened.append("waits"))
    assert not signals.on_console_event(event)  # Python's own handler still takes Ctrl+C.
    assert happened == expected
