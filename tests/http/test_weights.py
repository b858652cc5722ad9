"""What a fold may weigh, and what becomes of those that do not fit in memory together."""

import gc
import tracemalloc

import msgspec
import pytest

from host.common.json_input import MEGABYTE
from host.common.randomness import new_token
from host.evening.backup import Saved
from host.store.logs import backups, drafts, folds
from host.store.logs.folds import Fold
from host.store.logs.logbook import Logbook
from host.store.logs.stored_entries import log_row
from tests.support import long_logs
from tests.support.script import amours


@pytest.fixture
def logbook(app):
    return app.extensions["temoin"].logbook


@pytest.fixture
def one_megabyte(monkeypatch):
    for module in (folds, drafts):
        monkeypatch.setattr(module, "MAX_MEGABYTES", 1)


def send(client, script):
    path = f"/api/evenings/{script.id}/entries"
    return client.post(path, json={"entries": script.entries}).json["refused"]


def traced(action):
    """What it returns, the bytes that this keeps, and the most that it took."""
    tracemalloc.start()
    try:
        result = action()
        gc.collect()
        return result, *tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()


@pytest.mark.parametrize(
    ("log", "count"),
    [
        (long_logs.rounds, 500),
        (long_logs.swaps, 500),
        (long_logs.removed_guests, 500),
        (long_logs.running_games_and_hosts, 50),
        (long_logs.comings_and_goings, 800),
        (long_logs.corrections, 50),
        (long_logs.unknown_fields, 20),
    ],
)
def test_a_fold_takes_little_more_than_it_is_thought_to(log, count):
    entries = list(enumerate(log(count).entries))
    fold, kept, _ = traced(
        lambda: Fold(log_row(n, msgspec.json.encode(each)) for n, each in entries)
    )
    assert len(fold.evening.ids) == len(entries)
    assert kept < 1.5 * fold.size


@pytest.mark.parametrize(
    "script",
    [
        long_logs.running_games_and_hosts(45),
        long_logs.comings_and_goings(400),
        long_logs.unknown_fields(5, in_steps=True),
    ],
    ids=["notes", "seats", "lists"],
)
def test_a_heavy_evening_takes_no_more_but_a_stored_one_opens_whole(
    app, organiser, logbook, script, one_megabyte
):
    first, *_ = send(organiser, script)
    assert (first["code"], first["details"]) == ("evening_too_large", {"limit": 1})
    assert logbook.folds.get(script.id).size <= MEGABYTE
    with app.app_context():
        backups.restore(logbook, [Saved(script.id, script.entries)])
        assert len(Logbook().evening(script.id).ids) == len(script.entries)
    assert send(organiser, script) == []


def test_refused_corrections_stop_being_replayed(organiser, one_megabyte):
    script = long_logs.corrections(0)
    first = script.game.head
    for _ in range(50):
        script.play("join", player="Hugo"), script.play("leave", player="Hugo")
    script.play("join", player="Hugo")
    event = {"type": "leave", "player": script.ids["Inès"]}
    fields = {"game": script.game.id, "after": script.game.head, "target": first, "event": event}
    script.entries += [script.draft("amend", **fields) for _ in range(100)]
    codes = [each["code"] for each in send(organiser, script)]
    assert (codes[0], codes[-1]) == ("breaks_later_moves", "too_many_corrections")
    assert codes.count("breaks_later_moves") < 15


def test_unknown_fields_are_kept_but_never_decoded_all_at_once(organiser):
    script = long_logs.unknown_fields(40)
    assert send(organiser, script) == []
    covers, _, most = traced(lambda: organiser.get("/api/evenings").json)
    assert len(covers) == 1
    assert most < 3 * len(msgspec.json.encode(script.entries))
    assert organiser.get(f"/api/evenings/{script.id}/entries").json["entries"] == script.entries


@pytest.mark.parametrize("page", ["s", "b"], ids=["guest", "television"])
def test_an_idle_poll_does_not_fold_an_evicted_evening(app, organiser, logbook, page):
    script, client, board = amours(), app.test_client(), new_token()
    script.write("board", token=board)
    send(organiser, script)
    path = f"/s/{script.token('Hugo')}" if page == "s" else f"/b/{board}"
    held = {"If-None-Match": client.get(path).headers["ETag"]}
    usual = client.get(path, headers=held)

    def poll(query=""):
        logbook.folds.drop(script.id)
        return client.get(path + query, headers=held)

    assert (idle := poll()).status_code == 304
    assert not logbook.folds.kept
    assert sorted(idle.headers.keys()) == sorted(usual.headers.keys())
    assert poll("?lang=fr").status_code == 200
    script.write("evening", name="Noces de papier")
    send(organiser, script)
    assert "Noces de papier" in poll().text
    organiser.delete(f"/api/evenings/{script.id}")
    assert poll().status_code == 404
