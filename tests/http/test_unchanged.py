"""Polls that the server answers from memory: always rightly, and without waiting for anything."""

import threading
import time
from types import SimpleNamespace

import pytest
from werkzeug.test import create_environ

from host.store.logs import logbook
from host.web.guest.outline import Outline
from host.web.guest.page import etag_of
from host.web.guest.view import view_of
from tests.support.busy_evening import busy_evening
from tests.support.mixtures import Mixture
from tests.support.room import Room


@pytest.fixture(autouse=True)
def trusting(monkeypatch):
    monkeypatch.setattr(logbook, "TRUST", 3600)


class Reader:
    """A guest's open page."""

    def __init__(self, app, token):
        self.app, self.client, self.path, self.etag = app, app.test_client(), f"/s/{token}", '"x"'

    def poll(self):
        answer = self.client.get(self.path, headers={"If-None-Match": self.etag})
        self.etag = answer.headers.get("ETag", self.etag)
        return answer

    def at_once(self, path=None, method="GET", **headers):
        headers = {"If-None-Match": self.etag} | {k.replace("_", "-"): headers[k] for k in headers}
        environ = create_environ(path or self.path, method=method, headers=headers)
        return self.app.config["UNCHANGED"](environ)


@pytest.fixture
def room(organiser):
    room = Room(busy_evening(), organiser)
    room.board()
    return room


@pytest.fixture
def hugo(app, room):
    reader = Reader(app, room.script.token("Hugo"))
    assert reader.at_once() is None
    assert reader.poll().status_code == 200
    assert reader.at_once()
    return reader


def test_it_says_all_that_the_route_would(hugo):
    quick, answer = hugo.at_once(), hugo.poll()
    assert answer.status_code == 304
    assert 0 <= int(answer.headers.pop("Temoin-Time")) - int(quick.pop("Temoin-Time")) < 60_000
    assert quick == dict(answer.headers)
    assert hugo.at_once(**{"If-None-Match": f"W/{hugo.etag}"})


def test_any_other_request_is_left_to_its_route(hugo, room):
    assert hugo.at_once(f"{hugo.path}?lang=fr") is None
    assert hugo.at_once(f"{hugo.path}?skip=1") is None
    assert hugo.at_once(Accept_Language="fr") is None
    assert hugo.at_once(method="POST") is None
    for held in ("", '"another"'):
        assert hugo.at_once(**{"If-None-Match": held}) is None
    for path in (f"/s/{room.script.token('Léon')}", f"/s/{'b' * 26}", "/s/nothing", hugo.path[2:]):
        assert hugo.at_once(path) is None


def test_a_replaced_slip_and_a_deleted_evening_are_never_called_unchanged(app, hugo, room):
    room.script.write("slip", guest=room.script.ids["Hugo"], token="n" * 26)
    room.board()
    renewed = Reader(app, "n" * 26)
    renewed.poll()
    assert renewed.etag == hugo.etag and renewed.at_once()
    assert hugo.at_once() is None
    room.client.delete(f"/api/evenings/{room.script.id}")
    assert renewed.at_once() is None


def test_it_waits_neither_for_a_busy_evening_nor_for_the_disk(app, hugo, room, monkeypatch):
    answers = []
    with app.extensions["temoin"].logbook.locks.of(room.script.id):
        other = threading.Thread(target=lambda: answers.append(hugo.at_once()))
        other.start(), other.join(30)
    assert answers == [None] and hugo.at_once()
    later = time.monotonic() + logbook.TRUST  # A command may have written by then.
    monkeypatch.setattr(logbook, "time", SimpleNamespace(monotonic=lambda: later))
    assert hugo.at_once() is None


def test_a_step_at_another_table_leaves_a_page_known(app, hugo, room):
    leon = Reader(app, room.script.token("Léon"))
    leon.poll()
    room.script.step("deal", order=[3, 2, 1, 0])
    room.board()
    assert hugo.poll().status_code == 200
    assert leon.at_once()


def sundry(script):
    """One of the entries that are no step of a game."""
    rng, game = script.rng, script.game.id
    guest, words = rng.choice([*script.ids.values()]), f"Name {rng.randrange(1000)}"
    clock = {"running": rng.random() < 0.5, "elapsed": rng.randrange(9000), "limit": 60_000}
    kind, fields = rng.choice(
        [
            ("evening", {"name": words}),
            ("rename", {"guest": guest, "name": words}),
            ("hint", {"guest": guest, "hint": words}),
            ("language", {"guest": guest, "language": rng.choice(["en", "fr"])}),
            ("status", {"guest": guest, "status": "absent"}),
            ("timer", clock),
            ("clock", {"game": game, **clock}),
            ("table", {"game": game, "table": words}),
            ("shelve", {"game": game, "shelved": not script.game.shelved}),
            ("seen", {"game": game, "guest": guest, "mark": script.game.mark}),
        ]
    )
    script.write(kind, **fields)


@pytest.mark.parametrize("seed", range(2))
def test_through_a_whole_evening_a_page_kept_from_before_is_still_the_true_one(
    seed, app, organiser
):
    room, kept = Room(script := Mixture(seed), organiser), 0
    readers = {id: Reader(app, script.evening.guests[id].token) for id in script.ids.values()}
    readers = dict([*readers.items()][::3])
    for tap in range(110):
        sundry(script) if tap % 2 else script.tap()
        room.get("/nothing")
        afresh = Outline(script.evening, None)
        for id, reader in readers.items():
            kept += bool(reader.at_once())
            reader.poll()
            guest = script.evening.guests[id]
            with app.test_request_context(f"/?lang={guest.language}"):
                true = etag_of(view_of(script.evening, afresh, guest, 0))
            assert reader.etag == f'"{true}"', script.entries[-1]
    assert kept > 50
