"""No trace, no sheet; and one visit, one trace."""

import re
import sqlite3
import time

import pytest
from sqlalchemy import event

from host.evening import evening
from host.store.models import db
from host.web.print.ink_trace import VISIT_MS
from tests.support.script import amours


class Desk:
    def __init__(self, client):
        self.client, self.script = client, amours()
        self.log = f"/api/evenings/{self.script.id}/entries"
        self.sheet = f"/print/{self.script.id}/ink/{self.script.game.id}"
        self.send()

    def send(self):
        assert self.client.post(self.log, json={"entries": self.script.entries}).json == {
            "refused": []
        }

    def visit(self, client=None, **query):
        response = (client or self.client).get(self.sheet, query_string=query)
        assert response.status_code == 200 and 'class="ink-role' in response.text
        return re.search(r'data-visit="(\w+)"', response.text)[1]

    def traces(self):
        return [entry["kind"] for entry in self.client.get(self.log).json["entries"]].count("ink")


@pytest.fixture
def desk(organiser):
    return Desk(organiser)


def test_a_visit_is_one_line_in_any_language_and_the_next_is_another(desk):
    visit = desk.visit()
    assert desk.visit(visit=visit) == desk.visit(visit=visit, lang="fr") == visit
    assert desk.traces() == 1
    assert desk.visit() != visit
    assert desk.traces() == 2


def test_a_made_up_visit_is_a_new_one(desk):
    desk.visit()
    ids = [entry["id"] for entry in desk.client.get(desk.log).json["entries"]]
    for visit in (ids[0], ids[-1], "", "é" * 500):
        desk.visit(visit=visit)
    assert desk.traces() == 5


@pytest.mark.parametrize("change", ["deal", "wedding", "guests", "device", "later", "earlier"])
def test_a_kept_address_opens_nothing_else_unnoticed(change, desk, app, monkeypatch):
    script = desk.script
    again = {"guest": script.ids["Hugo"]}
    visit = desk.visit(**again)
    if change == "deal":
        script.step("deal", order=[5, 4, 3, 2, 1, 0])
    elif change == "wedding":
        script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", "Inès"])
    elif change == "guests":
        again = {}
    elif change == "device":
        again["client"] = app.test_client()
        again["client"].get(f"/pair/{app.extensions['temoin'].invitations.issue().key}")
    else:
        then = time.time() + VISIT_MS / 1000 * (1 if change == "later" else -1)
        monkeypatch.setattr(time, "time", lambda: then)
    desk.send()
    assert desk.visit(visit=visit, **again) != visit
    assert desk.traces() == 2


def assert_no_sheet(desk, status, reasons):
    for language, reason in zip(("en", "fr"), reasons, strict=True):
        response = desk.client.get(f"{desk.sheet}?lang={language}")
        assert response.status_code == status
        assert reason in response.text and 'id="back"' in response.text
        assert not any(name in response.text for name in desk.script.ids)
    assert desk.traces() == 0


def test_a_full_evening_gives_no_sheet(desk, monkeypatch):
    monkeypatch.setattr(evening, "MAX_ENTRIES", len(desk.script.entries))
    assert_no_sheet(desk, 409, ("this evening is full", "cette soirée est pleine"))


def test_a_full_disk_gives_no_sheet_until_it_has_room(desk, app):
    def full(cursor, statement, *_):
        if statement.startswith("INSERT"):
            raise sqlite3.OperationalError("database or disk is full")

    with app.app_context():
        engine = db.engine
    event.listen(engine, "do_execute", full)
    assert_no_sheet(desk, 503, ("its disk has room", "de la place sur son disque"))
    event.remove(engine, "do_execute", full)
    desk.visit()
    assert desk.traces() == 1
