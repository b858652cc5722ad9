from urllib.parse import urlsplit

import pytest

from host.web.common.invitations import LIFETIME
from tests.support.script import amours


@pytest.fixture
def invitations(app):
    return app.extensions["temoin"].invitations


def test_an_unpaired_browser_gets_the_rules_and_nothing_else(stranger):
    assert stranger.get("/api/evenings").status_code == 401
    assert stranger.get("/print/anything/slips").status_code == 401
    assert stranger.get("/rules/amours").status_code == 200
    assert "/rules/" in stranger.get("/").text


def test_the_key_is_traded_for_a_lasting_private_cookie(stranger, invitations):
    key = invitations.issue().key
    response = stranger.get(f"/pair/{key}")
    cookie = stranger.get_cookie("temoin_device")
    assert response.location == "/"
    assert (cookie.http_only, cookie.same_site, cookie.max_age) == (True, "Lax", 400 * 86400)
    assert key not in cookie.value
    assert stranger.get("/api/evenings").json == []


def test_a_key_works_for_fifteen_minutes(app, invitations):
    key, issued = invitations.issue().key, invitations.now()
    invitations.now = lambda: issued + LIFETIME - 5
    assert app.test_client().get(f"/pair/{key}").status_code == 303
    invitations.now = lambda: issued + LIFETIME + 1
    assert app.test_client().get(f"/pair/{key}").status_code == 403
    assert app.test_client().get("/pair/é").status_code == 403


def test_one_device_can_invite_another_and_unpair_it(organiser, stranger):
    stranger.get(organiser.post("/api/invitations").json["link"].removeprefix("http://laptop.test"))
    [other] = [device for device in organiser.get("/api/devices").json if not device["current"]]
    assert organiser.delete(f"/api/devices/{other['id']}").status_code == 204
    assert stranger.get("/api/evenings").status_code == 401
    assert organiser.get("/api/evenings").status_code == 200


def pair_with(organiser, client):
    client.get(urlsplit(organiser.post("/api/invitations").json["link"]).path)
    return client.get("/api/sync").json["device"]


def test_devices_are_told_apart_and_can_be_named(app, organiser):
    first, second = (pair_with(organiser, app.test_client()) for _ in range(2))

    def listed(field):
        return {device["id"]: device[field] for device in organiser.get("/api/devices").json}

    def name(device, label):
        return organiser.post(f"/api/devices/{device}", json={"label": label}).status_code

    assert len(set(listed("label").values())) == 3
    assert listed("heard_at")[first] >= listed("paired_at")[first]
    assert [name(first, " Léa "), name(first, "Léa"), name(second, "Léa")] == [204] * 3
    assert [name(first, label) for label in ("", "\u3164", "x" * 61, 7)] == [400] * 4
    assert name("nobody", "Léa") == 404
    assert [listed("label")[device] for device in (first, second)] == ["Léa", "Léa (2)"]


def test_a_deletion_made_on_a_device_that_is_no_longer_paired_is_refused(organiser, stranger):
    script = amours()
    organiser.post(f"/api/evenings/{script.id}/entries", json={"entries": script.entries})
    old = pair_with(organiser, stranger)
    etag = {"If-None-Match": stranger.get("/api/sync").headers["ETag"]}
    organiser.delete(f"/api/devices/{old}")
    new = pair_with(organiser, stranger)
    assert stranger.get("/api/sync", headers=etag).json["device"] == new != old
    assert stranger.delete(f"/api/evenings/{script.id}?by={old}").status_code == 409
    assert len(organiser.get("/api/evenings").json) == 1
    assert organiser.delete(f"/api/evenings/{script.id}?by={new}").status_code == 204


@pytest.mark.parametrize("origin", ["http://other.test", "null", "http://localhost:81"])
def test_a_write_from_another_origin_is_refused(organiser, origin):
    script = amours()
    url, body = f"/api/evenings/{script.id}/entries", {"entries": script.entries}
    assert organiser.post(url, json=body, headers={"Origin": origin}).status_code == 403
    assert organiser.get("/api/evenings").json == []


def test_the_shell_is_the_same_for_everyone_and_can_be_kept(organiser, stranger):
    shell = stranger.get("/", headers={"Accept-Language": "fr"})
    assert shell.data == organiser.get("/").data
    assert shell.cache_control.max_age == 365 * 86400
    assert "unsafe" not in shell.headers["Content-Security-Policy"]
    assert shell.headers["Referrer-Policy"] == "no-referrer"


@pytest.mark.parametrize(
    ("query", "accepted", "title"),
    [
        ("", "xx, fr-CA;q=0.8, en;q=0.5", "Amours et Trahisons"),
        ("", "xx", "Love and Betrayal"),
        ("?lang=en", "fr", "Love and Betrayal"),
        ("?lang=xx", "fr", "Amours et Trahisons"),
    ],
)
def test_the_guide_follows_the_browser_unless_told(stranger, query, accepted, title):
    page = stranger.get(f"/rules/amours{query}", headers={"Accept-Language": accepted})
    assert f"<h1>{title}</h1>" in page.text


def test_an_unpaired_phone_cannot_come_back_by_any_link_or_code_it_has_seen(organiser, stranger):
    first = organiser.post("/api/invitations").json
    stranger.get(urlsplit(first["link"]).path)
    own = stranger.post("/api/invitations").json
    [other] = [device for device in organiser.get("/api/devices").json if not device["current"]]
    organiser.delete(f"/api/devices/{other['id']}")
    for invitation in (first, own):
        assert stranger.get(urlsplit(invitation["link"]).path).status_code == 403
        assert stranger.post("/api/pair", json={"code": invitation["code"]}).status_code == 400
    code = organiser.post("/api/invitations").json["code"]
    assert stranger.post("/api/pair", json={"code": code}).status_code == 204
