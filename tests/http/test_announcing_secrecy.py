"""Nobody can test a guess by announcing: every step gets the same answer under any deal."""

import copy
import gzip
import time

import pytest

from host.cli.demo import NAMES
from host.evening.evening import Evening
from host.web import create_app
from host.web.guest import form as route
from host.web.guest.padding import CARD, ETAG
from tests.support.announcing import Party, Tab
from tests.support.script import amours
from tests.support.templates import with_compiled_templates

NINE = NAMES[:9]
CUPID = NINE[-1]
ORDERS = [[0, 1, 2, 3], [0, 2, 3, 1], [0, 3, 1, 2]]  # Anaïs has another lover in each.
WEDDING = ("Anaïs", "We are getting married", "Djamel", "Hugo", CUPID, "Announce it")
DIVORCE = ("Anaïs", "I am divorcing", "Gaëlle", "Announce it")
ACCUSATION = (CUPID, "I accuse", "Anaïs", "Djamel", "Announce it")
STORIES = {
    "yes": [WEDDING, ("Djamel", "I do", "Confirm")],
    "no": [WEDDING, ("Djamel", "No", "Confirm")],
    "withdrawn": [WEDDING, ("Anaïs", "Withdraw it", "Confirm")],
    "confessed": [DIVORCE, ("Gaëlle", "I confess", "Confirm")],
    "denied": [
        ("Anaïs", "I am divorcing", "Éloïse", "Announce it"),
        ("Éloïse", "I deny it", "Confirm"),
        ("Anaïs", "Say who falls with me", "Djamel", "Confirm"),
    ],
    "right": [ACCUSATION, ("Djamel", "I confess", "Confirm")],
    "wrong": [ACCUSATION, ("Anaïs", "I deny it", "Confirm")],
}


@pytest.fixture
def parties(tmp_path, monkeypatch):
    """One evening on three laptops, alike but for the shuffle."""
    original, moment, made = amours(NINE), time.time(), []
    monkeypatch.setattr(time, "time", lambda: moment)
    for number, order in enumerate(ORDERS):
        script = copy.copy(original)
        script.entries = [*original.entries[:-1], original.entries[-1] | {"order": order}]
        script.evening = Evening(script.entries)
        script.game = script.evening.games[original.game.id]
        app = with_compiled_templates(create_app(tmp_path / str(number), lambda: "http://a.test"))
        host = app.test_client()
        host.get(f"/pair/{app.extensions['temoin'].invitations.issue().key}")
        made.append(Party(script, host))
    assert len({party.script.lover("Anaïs") for party in made}) == len(ORDERS)
    return made


def observed(tab, response):
    """All of an answer but a role card's words, and its size as a browser gets it."""
    headers, body = dict(response.headers), response.data
    if CARD.search(body):
        packed = tab.client.get(response.request.url, headers={"Accept-Encoding": "gzip"}).data
        assert CARD.search(gzip.decompress(packed))
        headers |= {"ETag": len(headers["ETag"]), "Content-Length": len(packed)}
        body = CARD.sub(b"", ETAG.sub(b"", body))
    return response.request.url, response.status, headers, body


def every_step(tab, seen):
    """Follows each choice from here on."""
    seen.append(observed(tab, tab.response))
    here = tab.url
    for link in [each.attributes["href"] for each in tab.main.all(".chip")]:
        tab.url = here
        every_step(tab.go(link), seen)


def assert_alike(parties, look):
    first, *others = map(look, parties)
    for other in others:
        for mine, theirs in zip(first, other, strict=True):
            assert mine == theirs
    return len(first)


def test_every_choice_of_every_form_is_alike(parties, monkeypatch):
    monkeypatch.setattr(route, "new_id", lambda: "key")

    def look(party):
        seen = []
        for name, label, *_rest in (WEDDING, DIVORCE, ACCUSATION):
            every_step(party.page(name).tap(label), seen)
        return seen

    assert assert_alike(parties, look) > 350


@pytest.mark.parametrize("story", STORIES)
def test_every_page_and_answer_is_alike_until_the_event_is_recorded(parties, story, monkeypatch):
    def look(party):
        keys, seen = iter(range(1000)), []
        monkeypatch.setattr(route, "new_id", lambda: str(next(keys)))
        waiting = party.page("Félix").tap("I am divorcing", "Chloé").request()
        for name, *taps in STORIES[story]:
            for reader in NINE:
                page = party.page(reader)
                seen.append(observed(page, page.response))
                for button in page.buttons if page.announced else []:
                    every_step(party.page(reader).tap(button), seen)
            tab = party.page(name).tap(*taps[:-1])
            request = tab.request()
            tab.post(*request).post(*request)
            late = Tab(party.host.application).post(waiting[0], {"after": "an older step"})
            answers = [each for each in tab.answers if "announce" in each.request.path]
            seen += [observed(tab, each) for each in (*answers, *late.answers)]
        return seen

    assert assert_alike(parties, look) > 3 * len(NINE)
    if parties[0].kinds()[-1] == "event":  # It was true under some deals, and false under others.
        assert len({bool(party.sync().game.table.deal.contradicted_by) for party in parties}) == 2
