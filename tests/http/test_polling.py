"""What a guest's page and the board cost while they wait, and what they say on a shared server."""

import re
import time

import pytest
from sqlalchemy import event

from host.common.randomness import short_code
from host.i18n.language import LANGUAGES
from host.store.access.sharing import Sharing
from host.store.logs.logbook import Logbook
from host.store.models import db
from host.web import create_app
from host.web.common.poll_interval import CALM, LIVELY
from host.web.guest import page
from tests.support.busy_evening import busy_evening
from tests.support.entries import send
from tests.support.room import BOARD, Room
from tests.support.script import Script


def poll(room, name, etag):
    room.get("/nothing")  # Sends what has been written.
    return room.client.get(f"/s/{room.script.token(name)}", headers={"If-None-Match": etag})


def test_an_idle_poll_makes_one_query_and_draws_nothing(app, organiser, monkeypatch):
    room, queries = Room(busy_evening(), organiser), []
    etag = poll(room, "Hugo", '"stale"').headers["ETag"]
    send(organiser, Script())  # Another evening is written to meanwhile.
    with app.app_context():
        event.listen(db.engine, "before_cursor_execute", lambda *query: queries.append(query))
    monkeypatch.setattr(page, "view_of", None)
    for held in (etag, f"W/{etag}"):
        queries.clear()
        answer = poll(room, "Hugo", held)
        assert (answer.status_code, answer.headers["ETag"], len(queries)) == (304, etag, 1)
        assert answer.headers["Temoin-Time"]


def test_a_poll_learns_at_once_of_a_new_slip_or_a_deletion(organiser):
    room = Room(script := Script(), organiser)
    path, held = (
        f"/s/{script.token('Hugo')}",
        {"If-None-Match": poll(room, "Hugo", "x").headers["ETag"]},
    )
    script.write("slip", guest=script.ids["Hugo"], token="n" * 26)
    assert poll(room, "Hugo", "x").status_code == 200
    assert organiser.get(path, headers=held).status_code == 404
    organiser.delete(f"/api/evenings/{script.id}")
    assert poll(room, "Hugo", "x").status_code == 404


def test_a_poll_learns_at_once_of_what_a_command_wrote(app, organiser):
    room = Room(script := Script(), organiser)
    etag = poll(room, "Hugo", "x").headers["ETag"]
    with app.app_context():
        Logbook().extend(script.id, [script.draft("evening", name="Imported")])
    assert "Imported" in poll(room, "Hugo", etag).text


def test_a_page_is_sent_again_only_to_those_for_whom_it_changed(organiser):
    room = Room(script := busy_evening(), organiser)
    etags = {name: poll(room, name, "").headers["ETag"] for name in script.ids}
    sent = room.client.get(
        f"/s/{script.token('Hugo')}?lang=fr", headers={"If-None-Match": etags["Hugo"]}
    )
    assert sent.status_code == 200
    script.step("deal", order=[0, 1, 2, 3])  # The same roles: even so, all must look again.
    told = {name for name, etag in etags.items() if poll(room, name, etag).status_code == 200}
    assert told == {"Hugo", "Anaïs", "Basile", "Félix"}


def test_pages_ask_less_often_when_nothing_is_running(organiser, monkeypatch):
    def paces():
        etag = poll(room, "Ana", "").headers["ETag"]
        answers = (poll(room, "Ana", etag), poll(room, "Dan", ""), room.get(f"/b/{BOARD}"))
        return [int(answer.headers["Temoin-Poll"]) for answer in answers]

    room = Room(script := Script(["Ana", "Ben", "Cyd", "Dan"]), organiser)
    assert paces() == [CALM, CALM, LIVELY] and 2 * LIVELY < CALM < 5000
    script.start("magie", ["Ana", "Ben", "Cyd"])
    assert paces() == [LIVELY, CALM, LIVELY]
    script.play("stop")
    script.write("timer", running=True, elapsed=0, limit=600_000)
    assert paces() == [LIVELY] * 3
    script.write("timer", running=True, elapsed=600_000, limit=600_000)
    assert paces() == [CALM, CALM, LIVELY]  # The board must answer its remote.
    later = time.time() + 301
    monkeypatch.setattr(time, "time", lambda: later)
    assert paces() == [CALM] * 3


HARDWARE = re.compile("laptop|ordinateur|terminal|wi.?fi|certifica", re.IGNORECASE)


@pytest.fixture
def shared_room(tmp_path):
    client = create_app(tmp_path / "shared", lambda: "http://localhost", Sharing()).test_client()
    assert client.post("/api/hosts", json={}).status_code == 201
    room = Room(busy_evening(), client)
    room.board()
    return room


@pytest.mark.parametrize("language", LANGUAGES)
def test_on_a_shared_server_no_page_speaks_of_a_laptop(language, shared_room, organiser):
    def said(room, *more):
        guests = (f"/s/{room.script.token(name)}" for name in ("Hugo", "Chloé", "Zoé"))
        pages = (room.get(f"{path}?lang={language}") for path in (f"/b/{BOARD}", *guests, *more))
        return [HARDWARE.findall(each.text.replace("laptop.test", "")) for each in pages]

    assert all(said(Room(busy_evening(), organiser)))
    assert not any(said(shared_room, "/s/nothing", "/b/nothing", "/s"))


def test_a_shared_server_has_no_short_codes(shared_room, organiser):
    def statuses(room):
        paths = ["/s", "/s/", f"/s?code={short_code(room.script.token('Hugo'))}"]
        return [room.get(path).status_code for path in paths]

    assert statuses(Room(Script(), organiser)) == [200, 200, 303]
    assert statuses(shared_room) == [404] * 3
