"""A poll is told that its page is unchanged only when that is so."""

from concurrent.futures import ThreadPoolExecutor

import pytest

from host.web.common import etags
from host.web.guest.outline import Outline
from host.web.guest.page import etag_of
from host.web.guest.view import view_of
from tests.support.busy_evening import busy_evening
from tests.support.mixtures import Mixture
from tests.support.room import Room


class Reader:
    """A guest's open page."""

    def __init__(self, app, token):
        self.client, self.path, self.etag = app.test_client(), f"/s/{token}", '"x"'

    def poll(self):
        answer = self.client.get(self.path, headers={"If-None-Match": self.etag})
        self.etag = answer.headers.get("ETag", self.etag)
        return answer

    def status(self, path=None, **headers):
        headers = {"If-None-Match": self.etag} | headers
        return self.client.get(path or self.path, headers=headers).status_code


@pytest.fixture
def room(organiser):
    room = Room(busy_evening(), organiser)
    room.board()
    return room


@pytest.fixture
def hugo(app, room):
    reader = Reader(app, room.script.token("Hugo"))
    assert [reader.poll().status_code for _ in range(2)] == [200, 304]
    return reader


def test_an_etag_stands_for_its_own_page_alone(hugo, room):
    assert hugo.status(f"{hugo.path}?lang=fr") == 200
    assert hugo.status(f"{hugo.path}?skip=1") == 200
    assert hugo.status(**{"Accept-Language": "fr"}) == 200
    for held in ("", '"another"'):
        assert hugo.status(**{"If-None-Match": held}) == 200
    assert hugo.status(f"/s/{room.script.token('Léon')}") == 200
    for path in (f"/s/{'b' * 26}", "/s/nothing", hugo.path[2:]):
        assert hugo.status(path) == 404


def test_a_replaced_slip_and_a_deleted_evening_are_never_called_unchanged(app, hugo, room):
    room.script.write("slip", guest=room.script.ids["Hugo"], token="n" * 26)
    room.board()
    renewed = Reader(app, "n" * 26)
    renewed.poll()
    assert renewed.etag == hugo.etag and renewed.status() == 304
    assert hugo.status() == 404
    room.client.delete(f"/api/evenings/{room.script.id}")
    assert renewed.status() == 404


def test_it_does_not_wait_for_a_busy_evening(app, hugo, room):
    with ThreadPoolExecutor() as other, app.extensions["temoin"].logbook.locks.of(room.script.id):
        assert other.submit(hugo.status).result(30) == 304


def test_only_so_many_etags_are_kept(app, hugo, monkeypatch):
    monkeypatch.setattr(etags, "MOST_PAGES", 3)
    assert {hugo.status(f"{hugo.path}?{number}") for number in range(9)} == {304}
    assert len(app.extensions["temoin"].etags.given) == 3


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
            kept += reader.poll().status_code == 304
            guest = script.evening.guests[id]
            with app.test_request_context(f"/?lang={guest.language}"):
                true = etag_of(view_of(script.evening, afresh, guest, 0))
            assert reader.etag == f'"{true}"', script.entries[-1]
    assert kept > 50
