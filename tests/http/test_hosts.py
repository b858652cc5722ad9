"""A shared server: hosts are strangers to each other, and have limits."""

import re
import sqlite3
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from host.common.randomness import short_code
from host.evening.evening import Evening
from host.i18n.language import LANGUAGES
from host.store.access.sharing import Sharing
from host.web import create_app
from host.web.organiser.guest_lists import READERS
from tests.support.holders import (
    device_of,
    evenings_of,
    invitation,
    invited,
    log_of,
    send,
)
from tests.support.hosts import post
from tests.support.script import Script, amours
from tests.support.templates import with_compiled_templates
from tests.support.translations import OF_A_LAPTOP

with_a_term = pytest.mark.parametrize("shared", [{"keep_days": 180}], indirect=True)


@pytest.fixture
def shared(request, tmp_path):
    terms = Sharing(**getattr(request, "param", {}))
    app = create_app(tmp_path / "data", lambda: "http://server.test", terms)
    return with_compiled_templates(app)


@pytest.fixture
def script(ana):
    script = amours()
    script.write("board", token="b" * 26)
    assert send(ana, script) == []
    return script


def stored(tmp_path):
    return b"".join(file.read_bytes() for file in (tmp_path / "data").glob("temoin.sqlite3*"))


def test_a_laptop_takes_no_hosts(stranger, organiser):
    for client in (stranger, organiser):
        answer = client.post("/api/hosts")
        assert (answer.status_code, answer.headers.get("Set-Cookie")) == (403, None)


@pytest.mark.parametrize(("url", "secure"), [("https://a.test", True), ("http://a.test", False)])
def test_the_cookie_is_secure_when_the_public_address_is(tmp_path, url, secure):
    app = create_app(tmp_path, lambda: url, Sharing())
    assert ("Secure" in app.test_client().post("/api/hosts").headers["Set-Cookie"]) == secure


def test_a_second_tap_leaves_no_evening_behind(ana, script):
    assert ana.post("/api/hosts").status_code == 200
    assert evenings_of(ana) == [script.id]


def test_nothing_that_one_host_does_reaches_another(ana, bob, script, shared):
    before, spare = bob.get("/api/sync"), invitation(bob)
    shared.test_client().get(f"/s/{script.token('Hugo')}")
    send(ana, Script())
    ana.delete(f"/api/devices/{device_of(invited(ana))}")
    ana.delete(f"/api/evenings/{script.id}")
    assert bob.get("/api/sync", headers={"If-None-Match": before.get_etag()[0]}).status_code == 304
    assert shared.test_client().post(spare).status_code == 303
    assert bob.get(f"/api/evenings/{script.id}/entries").status_code == 404
    assert send(bob, script) == []  # Her tombstone is not his.


def test_the_second_host_to_open_a_backup_gets_fresh_slips(ana, bob, script, shared):
    ana.get(f"/print/{script.id}/slips")
    backup = log_of(ana, script)
    assert send(bob, script, backup) == send(bob, script, backup) == []
    hers, his = Evening(log_of(ana, script)), Evening(log_of(bob, script))
    assert hers.tokens == script.evening.tokens and not hers.tokens.reissued
    assert len(his.tokens) == len(hers.tokens) and not his.tokens.keys() & hers.tokens.keys()
    assert his.tokens.reissued and not his.guests.printed
    send(bob, script, [script.draft("evening", name="Bob’s own")])
    guest = shared.test_client()
    for evening, name in ((hers, script.evening.name), (his, "Bob’s own")):
        assert name in guest.get(f"/s/{evening.guests[script.ids['Hugo']].token}").text
        assert name in guest.get(f"/b/{evening.television.token}").text
    bob.get(f"/print/{script.id}/slips")
    assert Evening(log_of(bob, script)).guests.printed
    assert bob.post(invitation(ana, evening=script.id)).status_code == 409
    bob.delete(f"/api/evenings/{script.id}")
    assert log_of(ana, script) == backup
    assert log_of(invited(ana, bob, evening=script.id), script) == backup


def test_a_host_who_accepts_an_invitation_to_an_evening_keeps_their_own(ana, bob, script):
    own, next_one = Script(), Script()
    send(bob, own)
    invited(ana, bob, evening=script.id)
    send(bob, next_one)
    assert set(evenings_of(bob)) == {own.id, next_one.id, script.id}
    assert evenings_of(ana) == [script.id]
    assert ana.post(f"/api/devices/{device_of(bob)}", json={"label": "Bob"}).status_code == 204
    assert [each["label"] for each in bob.get("/api/devices").json] == ["? · ?"]
    assert ana.delete(f"/api/devices/{device_of(bob)}").status_code == 204
    assert set(evenings_of(bob)) == {own.id, next_one.id}


def test_a_captain_can_become_a_host(ana, script):
    script.start("candyman")
    send(ana, script)
    captain, own = invited(ana, evening=script.id, game=script.game.id), Script()
    assert captain.post("/api/hosts").status_code == 201
    send(captain, own)
    assert set(evenings_of(captain)) == {own.id, script.id}
    assert captain.get(f"/print/{script.id}/slips").status_code == 403


def test_links_act_only_after_a_tap_and_their_previews_name_nothing(ana, script, shared):
    for link in (invitation(ana), invitation(ana, evening=script.id), ana.recovery):
        phone = shared.test_client()
        page = phone.get(link)
        assert page.status_code == 200 and script.evening.name not in page.text
        assert phone.get("/api/evenings").status_code == 401
        assert phone.post(link).status_code == 303
        assert evenings_of(phone) == [script.id]


def test_the_preview_of_a_guests_link_does_not_count_as_opening_it(ana, script, shared):
    send(ana, script, [script.draft("door", token="d" * 26)])
    before, slip, visitor = log_of(ana, script), f"/s/{script.token('Hugo')}", shared.test_client()
    assert visitor.get(slip).status_code == 200 and log_of(ana, script) == before
    visitor.get(slip, headers={"If-None-Match": ""})
    assert log_of(ana, script)[-1]["kind"] == "scanned"


def test_no_page_or_sheet_speaks_of_a_laptop_and_slips_have_no_short_code(ana, script):
    more = [script.draft("door", token="d" * 26), script.draft("opening", open=True)]
    send(ana, script, more)
    sheets = [f"/print/{script.id}/{name}" for name in ("slips", "door", f"ink/{script.game.id}")]
    pages = [f"/s/{script.token('Hugo')}", f"/b/{'b' * 26}", f"/d/{'d' * 26}", "/s/unknown"]
    for path in (*sheets, *pages, "/print/", "/print/rules", "/rules/amours", "/privacy"):
        for language in LANGUAGES:
            text = re.sub("<[^>]*>", "", ana.get(f"{path}?lang={language}").text)
            assert not OF_A_LAPTOP.search(text), (path, OF_A_LAPTOP.search(text))
    assert short_code(script.token("Hugo")) not in ana.get(sheets[0]).text
    assert ana.get(f"/s?code={short_code(script.token('Hugo'))}").status_code == 404


def test_a_recovery_link_works_until_it_is_replaced(ana, bob, script, shared):
    assert bob.post(ana.recovery).status_code == 303  # He had begun afresh, with nothing yet.
    send(bob, own := Script())
    assert set(evenings_of(ana)) == {script.id, own.id}
    new = ana.post("/api/recovery").json
    assert bob.get("/api/recovery").json["mark"] == new["mark"]
    assert shared.test_client().post(ana.recovery).status_code == 403
    assert shared.test_client().post(urlsplit(new["recovery"]).path).status_code == 303


def test_a_host_erases_all_of_theirs_and_nothing_else(ana, bob, script, shared, tmp_path):
    send(bob, own := Script(["Zébulon"], "Bob’s own"))
    second, spare = invited(ana), invitation(ana)
    invited(ana, bob, evening=script.id)
    assert ana.delete("/api/hosts/me").status_code == 204
    assert [each.get("/api/sync").status_code for each in (ana, second)] == [401, 401]
    assert [ana.post(link).status_code for link in (ana.recovery, spare)] == [403, 403]
    assert ana.get(f"/s/{script.token('Hugo')}").status_code == 404
    assert (evenings_of(bob), bob.get("/api/sync").json["deleted"]) == ([own.id], [script.id])
    assert b"Hugo" not in stored(tmp_path) and "Zébulon".encode() in stored(tmp_path)


def test_a_laptops_host_cannot_name_a_shared_hosts_evening(ana, script, tmp_path):
    with closing(sqlite3.connect(tmp_path / "data" / "temoin.sqlite3")) as database:
        [(key,)] = database.execute("SELECT id FROM evenings")
    app = create_app(tmp_path / "data")
    owner = app.test_client()
    owner.get(f"/pair/{app.extensions['temoin'].invitations.issue().key}")
    assert evenings_of(owner) == []
    assert owner.post("/api/invitations", json={"evening": key}).status_code == 404
    assert owner.get(f"/api/evenings/{key.replace('/', '%2F')}/entries").status_code == 404


def test_one_guest_list_is_read_at_a_time(ana):
    with READERS:
        assert ana.post("/api/guest-lists", data="Ana").status_code == 503
    assert ana.post("/api/guest-lists", data="Ana").json["lines"][0]["name"] == "Ana"


def test_strangers_guesses_lock_out_only_themselves(ana, shared):
    def guess(code, address):
        asked = {"json": {"code": code}, "environ_base": {"REMOTE_ADDR": address}}
        return shared.test_client().post("/api/pair", **asked).status_code

    for stranger in range(10):
        assert [guess("wrong", f"198.51.100.{stranger}") for _ in range(6)] == [400] * 5 + [429]
    assert guess(ana.post("/api/invitations").json["code"], "192.0.2.9") == 204


def test_by_default_nothing_expires(ana, bob, script, later):
    cohost = invited(ana, evening=script.id)
    later(3650)
    assert evenings_of(ana) == evenings_of(cohost) == [script.id]
    assert ana.get(f"/s/{script.token('Hugo')}").status_code == 200
    assert ana.application.test_client().post(bob.recovery).status_code == 303
    assert "Nothing expires" in ana.get("/privacy").text


@with_a_term
def test_with_a_term_the_page_does_not_count_on_the_phones_copy(ana):
    page = ana.get("/privacy").text
    assert "180 days" in page and "Save to a file" in page
    assert "Nothing expires" not in page and "Your phone keeps it" not in page


@with_a_term
@pytest.mark.parametrize("days_before", [0, 200])
def test_a_deleted_evening_never_comes_back(ana, script, later, days_before):
    later(days_before)
    assert bool(evenings_of(ana)) == (not days_before)
    ana.delete(f"/api/evenings/{script.id}")
    later(3650)
    assert ana.get("/api/sync").json["deleted"] == [script.id]
    assert post(ana, script).status_code == 410


@with_a_term
def test_an_unused_evening_goes_with_no_trace_and_can_come_back(ana, script, later, tmp_path):
    send(ana, used := Script(["Zébulon"]))
    cohost, slip = invited(ana, evening=script.id), f"/s/{script.token('Hugo')}"
    later(100)
    ana.get("/api/sync")
    log_of(ana, used)
    assert ana.get(slip).status_code == 200
    later(100)
    summary = ana.get("/api/sync").json
    assert (list(summary["evenings"]), summary["deleted"]) == ([used.id], [])
    assert script.id.encode() not in stored(tmp_path)
    assert (ana.get(slip).status_code, cohost.get("/api/sync").status_code) == (404, 401)
    assert send(ana, script) == []
    assert ana.get(slip).status_code == 200


@with_a_term
def test_a_host_who_never_comes_back_is_forgotten(ana, bob, script, later):
    later(399)
    assert "Max-Age" in bob.get("/api/sync").headers["Set-Cookie"]
    later(2)
    assert [bob.post(ana.recovery).status_code, bob.get("/api/sync").status_code] == [403, 200]
