"""One evening never holds up another, and no request costs far more than it weighs."""

import threading
from concurrent.futures import FIRST_COMPLETED, ThreadPoolExecutor, wait

import pytest

from host.evening.backup import Saved
from host.evening.entry import MAX_REPLAYS
from host.evening.guests import Guests
from host.store.logs import backups, drafts, folds, locks
from host.store.logs.cache import ROOM
from host.store.logs.locks import MOST_WAITING
from host.store.logs.logbook import Logbook
from tests.support import long_logs
from tests.support.entries import read, send
from tests.support.script import Script, amours


@pytest.fixture
def logbook(app):
    return app.extensions["temoin"].logbook


@pytest.fixture
def folded(monkeypatch):
    """The id of each entry that is folded from now on."""
    ids, real = [], folds.Fold.apply
    monkeypatch.setattr(
        folds.Fold, "apply", lambda self, *given: ids.append(given[0].id) or real(self, *given)
    )
    return ids


def poll(client, script):
    return client.get(f"/s/{script.token('Hugo')}").status_code


def test_a_slow_write_delays_its_own_evening_and_keeps_few_threads(app, organiser, monkeypatch):
    slow, other = amours(), amours()
    send(organiser, slow), send(organiser, other)
    slow.write("host", guest=slow.ids["Hugo"], phone="slowphone"), other.play("stop")
    entered, released = threading.Event(), threading.Event()
    monkeypatch.setattr(Guests, "set_host", lambda *_: entered.set() or released.wait(60))
    with ThreadPoolExecutor(9) as threads:
        try:
            writing = threads.submit(send, organiser, slow)
            assert entered.wait(30)
            waiting = {threads.submit(poll, app.test_client(), slow) for _ in range(8)}
            while len(waiting) > MOST_WAITING:
                done, waiting = wait(waiting, 30, FIRST_COMPLETED)
                assert {each.result() for each in done} == {503}
            assert send(organiser, other).status_code == poll(organiser, other) == 200
            assert len(organiser.get("/api/evenings").json) == 2
            assert not writing.done()
        finally:
            released.set()
    assert [each.result() for each in waiting] == [200] * MOST_WAITING
    assert read(organiser, slow)["entries"] == slow.entries


def test_long_logs_are_read_one_at_a_time(organiser, logbook, monkeypatch):
    def statuses(script):
        path = f"/api/evenings/{script.id}/entries"
        answers = organiser.get(path), organiser.post(f"{path}?since=0", json={"entries": []})
        return [each.status_code for each in answers]

    short, long = Script(), long_logs.unknown_fields(3)
    send(organiser, short), send(organiser, long)
    monkeypatch.setattr(locks, "LONG_LOG", 30_000)
    monkeypatch.setattr(locks, "MOST_WAITING", 0)
    with ThreadPoolExecutor() as other, logbook.locks.to_read(45_000):
        assert list(other.map(statuses, (short, long))) == [[200, 200], [503, 503]]
    assert statuses(long) == [200, 200]


def test_an_evening_deleted_while_the_list_is_read_is_left_out(organiser, monkeypatch):
    kept, gone = Script(title="Gardée"), Script(title="Effacée")
    for script in (kept, gone):
        send(organiser, script)
    summary_of = Logbook.summary_of

    def after_a_deletion(logbook, row):
        with ThreadPoolExecutor() as other_phone:
            other_phone.submit(organiser.delete, f"/api/evenings/{gone.id}").result()
        return summary_of(logbook, row)

    monkeypatch.setattr(Logbook, "summary_of", after_a_deletion)
    listed = organiser.get("/api/evenings")
    assert listed.status_code == 200
    assert [each["name"] for each in listed.json] == ["Gardée"]


def test_forty_evenings_stay_folded_whatever_is_refused(organiser, folded):
    gone, *scripts = [amours() for _ in range(41)]
    for script in (gone, *scripts):
        send(organiser, script)
    organiser.delete(f"/api/evenings/{gone.id}")
    folded.clear()
    assert send(organiser, gone).status_code == 410
    assert send(organiser, scripts[0], [0] * 500).status_code == 400
    assert {poll(organiser, script) for script in scripts} == {200}
    assert folded == []


def test_folds_past_their_room_go_oldest_first(organiser, logbook):
    scripts = [amours() for _ in range(5)]
    send(organiser, scripts[0])
    logbook.folds.room = int(2.5 * logbook.folds.get(scripts[0].id).size)
    for script in scripts[1:]:
        poll(organiser, scripts[0])
        send(organiser, script)
    assert set(logbook.folds.kept) == {scripts[n].id for n in (0, 3, 4)}
    assert poll(organiser, scripts[1]) == 200
    assert 1000 * logbook.folds.get(scripts[1].id).size < ROOM


def test_what_a_command_writes_meanwhile_is_kept_too(app, organiser, monkeypatch):
    script = Script()
    send(organiser, script)
    ours, theirs = (script.draft("evening", name=name) for name in ("Phone", "Command"))
    real = drafts.commit

    def overtaken(*arguments):
        monkeypatch.setattr(drafts, "commit", real)
        with app.app_context():
            Logbook().extend(script.id, [theirs])
        real(*arguments)

    monkeypatch.setattr(drafts, "commit", overtaken)
    assert send(organiser, script, [ours]).status_code == 200
    assert read(organiser, script)["entries"] == [*script.entries, theirs, ours]


def test_junk_is_refused_whole_in_one_sentence(organiser):
    script = Script()
    response = send(organiser, script, [*script.entries, *[0] * 100_000])
    assert (response.status_code, response.json["error"]["code"]) == (400, "not_entries")
    assert len(response.data) < 300
    assert organiser.get("/api/evenings").json == []
    assert send(organiser, script).status_code == 200
    assert read(organiser, script)["entries"] == script.entries


def test_corrections_stop_at_their_limit_but_a_stored_log_opens_whole(
    app, organiser, logbook, twin
):
    script = Script().start("candyman")
    first = script.play("leave", player="Hugo")
    for _ in range(250):
        script.play("join", player="Hugo"), script.play("leave", player="Hugo")
    for _ in range(MAX_REPLAYS // 500 + 1):
        script.step("amend", target=first, event={"type": "leave", "player": "Hugo"})
    [refusal] = send(organiser, script).json["refused"]
    assert (refusal["index"], refusal["code"]) == (len(script.entries) - 1, "too_many_corrections")
    assert "50000" in refusal["message"]
    assert twin.call("firstTooCostly", script.entries) == refusal["index"]
    with app.app_context():
        assert backups.restore(logbook, [Saved(script.id, script.entries)]) == 1
        assert Logbook().evening(script.id).games[script.game.id].head == script.game.head
    assert send(organiser, script).status_code == 200
