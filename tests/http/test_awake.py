"""Sleep and the screen's lock. The system's answers are stood in for."""

import time
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from wakepy import keep

from host.serving import awake
from host.web.board.local import GRACE_SECONDS, has_local_board
from tests.support.laptop import until
from tests.support.script import amours


@pytest.fixture
def system(monkeypatch):
    """`held` is what it has granted and not been given back."""
    state = SimpleNamespace(held=[], running=True, presenting=True)

    def mode(name):
        @contextmanager
        def ask(on_fail):
            granted = getattr(state, name)
            if isinstance(granted, OSError):
                raise granted
            state.held.extend([name] * granted)
            yield SimpleNamespace(active=granted)
            if granted:
                state.held.remove(name)

        return ask

    for name in ("running", "presenting"):
        monkeypatch.setattr(keep, name, mode(name))
    monkeypatch.setattr(awake, "CHECK_SECONDS", 0.01)
    return state


@pytest.mark.parametrize(
    ("modern_standby", "running", "presenting", "expected"),
    [
        (False, True, True, "running"),
        (False, False, True, "presenting"),
        (False, OSError(), True, "presenting"),
        (True, True, True, "presenting"),
        (True, True, False, "running"),
        (False, False, False, "warned"),
    ],
)
def test_the_screen_is_held_only_where_the_laptop_would_otherwise_sleep(
    system, monkeypatch, modern_standby, running, presenting, expected
):
    monkeypatch.setattr(awake, "sleeps_with_its_screen", lambda: modern_standby)
    system.running, system.presenting, checks, warned = running, presenting, [], []
    with awake.kept_awake(lambda: checks.append(1), lambda: warned.append("warned")):
        until(lambda: checks)
        assert system.held + warned == [expected]
    until(lambda: not system.held)


def test_the_screen_is_held_while_it_is_needed_and_no_longer(system):
    needed = []
    with awake.kept_awake(lambda: bool(needed), pytest.fail):
        for _ in range(2):
            until(lambda: system.held == ["running"])
            needed.append(True)
            until(lambda: system.held == ["running", "presenting"])
            needed.clear()
        until(lambda: system.held == ["running"])


@pytest.mark.parametrize("modern", [True, False])
def test_windows_is_asked_whether_it_has_modern_standby(modern):
    def capabilities(answer):
        answer[:] = [int(modern == (offset == 20)) for offset in range(76)]

    assert awake.has_modern_standby(SimpleNamespace(GetPwrCapabilities=capabilities)) is modern


@pytest.mark.parametrize(
    ("laptop", "viewer", "how", "expected"),
    [
        ("127.0.0.1", "127.0.0.1", {}, True),
        ("192.168.1.20", "192.168.1.20", {}, True),
        ("192.168.1.20", "192.168.1.21", {}, False),
        ("127.0.0.1", "127.0.0.1", {"method": "HEAD"}, False),
        ("127.0.0.1", "127.0.0.1", {"headers": {"X-Forwarded-For": "203.0.113.7"}}, False),
        ("127.0.0.1", "127.0.0.1", {"path": "/b/" + "x" * 26}, False),
        ("127.0.0.1", "127.0.0.1", {"path": "/"}, False),
    ],
)
def test_only_a_board_on_the_laptop_itself_needs_its_screen(
    app, organiser, stranger, monkeypatch, laptop, viewer, how, expected
):
    script, site = amours(), app.extensions["temoin"]
    script.write("board", token="b" * 26)
    organiser.post(f"/api/evenings/{script.id}/entries", json={"entries": script.entries})
    ends = {"SERVER_NAME": laptop, "REMOTE_ADDR": viewer}
    stranger.open(**{"path": "/b/" + "b" * 26, **how}, environ_overrides=ends)
    assert has_local_board(site) is expected
    later = time.monotonic() + GRACE_SECONDS
    monkeypatch.setattr(time, "monotonic", lambda: later)
    assert not has_local_board(site)
