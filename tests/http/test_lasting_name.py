"""Paper for elsewhere, and a device's move to the name. Nothing here announces it."""

import errno
import os
import re
from pathlib import Path

import pytest

from host.store.lasting_name import LastingName
from host.web import create_app
from host.web.common.moves import KEYS_EACH
from tests.support.holders import device_of, invited, log_of, send
from tests.support.programme import MIXED, planned
from tests.support.script import amours

HERE, NAME = "http://192.168.1.20:1901", "http://temoin-k7f2.local:1901"


@pytest.fixture
def app(tmp_path):
    made = create_app(tmp_path, lambda: HERE)
    (tmp_path / "name").write_text("temoin-k7f2.local\n")
    made.extensions["temoin"].name = LastingName(tmp_path)
    return made


@pytest.fixture
def script(organiser):
    script = amours()
    script.write("door", token="d" * 26)
    send(organiser, script)
    return script


def noted(client, script, kind):
    return [entry["address"] for entry in log_of(client, script) if entry["kind"] == kind]


def key_of(client):
    return client.post("/api/moves").json["key"]


def arrive(client, key):
    return client.post(f"{NAME}/api/moves/{key}", headers={"Origin": NAME}).status_code


def device_at_the_name(client):
    return client.get(f"{NAME}/api/sync").json.get("device")


def test_a_name_is_drawn_once_and_stays_on(tmp_path):
    first = LastingName(tmp_path)
    assert re.fullmatch(r"temoin-\w{4}\.local", first.host) and not LastingName(tmp_path).is_on
    first.turn_on()
    assert (LastingName(tmp_path).host, LastingName(tmp_path).is_on) == (first.host, True)


@pytest.mark.parametrize("damage", [b"", b"\xff\x00", b"bank.example"])
def test_a_file_that_holds_no_name_gets_one(damage, tmp_path):
    (tmp_path / "name").write_bytes(damage)
    assert LastingName(tmp_path).host == (tmp_path / "name").read_text().strip() != ""


@pytest.mark.parametrize("number", [errno.ENOSPC, errno.EROFS])
def test_a_disk_that_cannot_keep_the_name_on_gets_a_sentence_and_no_paper(
    number, organiser, script, monkeypatch
):
    def refuse(_path):
        raise OSError(number, os.strerror(number))

    monkeypatch.setattr(Path, "touch", refuse)
    sheet = organiser.get(f"/print/{script.id}/slips?where=elsewhere")
    for answer in (sheet, organiser.post("/api/name")):
        assert answer.status_code == 503 and "Check that its disk has room" in answer.text
    assert organiser.get("/api/sync").json["name"] == ""
    assert noted(organiser, script, "printed") == []


@pytest.mark.parametrize(("sheet", "kind"), [("slips", "printed"), ("door", "poster")])
def test_paper_has_the_address_for_here_and_the_name_for_elsewhere(sheet, kind, organiser, script):
    def printed(query):
        text = organiser.get(f"/print/{script.id}/{sheet}{query}").text
        assert 'class="warning">' not in text
        return {url for url in (HERE, NAME) if url.removeprefix("http://") in text}

    assert printed("") == {HERE} and organiser.get("/api/sync").json["name"] == ""
    assert printed("?where=elsewhere") == {NAME} and organiser.get("/api/sync").json["name"] == NAME
    assert printed("?where=here") == {HERE}
    assert noted(organiser, script, kind) == [HERE, NAME, HERE]
    assert organiser.get(f"/print/{script.id}/{sheet}?where=moon").status_code == 400


def test_a_programmes_slips_and_rules_cards_follow_the_same_answer(organiser):
    send(organiser, script := planned(MIXED))
    for where, url, other in (("elsewhere", NAME, HERE), ("here", HERE, NAME)):
        page = organiser.get(f"/print/{script.id}/programme?where={where}").text
        assert f"{url}/rules/amours" in page and f"{url.removeprefix('http://')}/s" in page
        assert other.removeprefix("http://") not in page


def test_rules_cards_have_the_name_once_it_is_on(organiser):
    before = organiser.get("/print/rules/amours").text
    assert HERE in before and "where=elsewhere" in before
    organiser.post("/api/name")
    assert NAME in organiser.get("/print/rules/amours").text


def test_showing_a_code_does_not_forget_that_its_slip_has_the_name(organiser, script):
    organiser.get(f"/print/{script.id}/slips?where=elsewhere")
    organiser.get(f"/print/{script.id}/code/{script.ids['Hugo']}.svg")
    assert noted(organiser, script, "printed") == [NAME]


def test_a_sheet_says_when_an_option_keeps_the_name_from_working(app, organiser, script):
    site, path = app.extensions["temoin"], f"/print/{script.id}/slips?where=elsewhere"
    assert "was started with" not in organiser.get(path).text
    site.has_one_address = True
    assert "was started with --host" in organiser.get(path).text
    site.name = None
    assert f"wherever {HERE} leads to the laptop" in organiser.get(path).text
    assert noted(organiser, script, "printed") == [NAME, HERE]
    assert organiser.post("/api/name").status_code == 404


@pytest.mark.parametrize("scheme", ["http", "https"])
def test_the_app_may_try_the_name_in_its_own_scheme_and_no_other_site(scheme, stranger):
    policy = stranger.get(f"{scheme}://192.168.1.20:1901/").headers["Content-Security-Policy"]
    allowed = f"'self' https://192.168.1.20:* {scheme}://temoin-k7f2.local:*"
    assert policy.endswith(f"connect-src {allowed}")


def test_a_move_keeps_the_device_and_its_key_serves_once(app, organiser):
    key = key_of(organiser)
    assert device_at_the_name(organiser) is None
    assert arrive(organiser, key) == 204
    assert device_at_the_name(organiser) == device_of(organiser)
    assert arrive(app.test_client(), key) == 404


def test_two_tabs_of_one_phone_can_move_at_once(organiser):
    keys = [key_of(organiser), key_of(organiser)]
    assert [arrive(organiser, key) for key in keys] == [204, 204]


def test_a_device_holds_only_its_latest_keys(organiser):
    keys = [key_of(organiser) for _ in range(KEYS_EACH + 1)]
    assert [arrive(organiser, key) for key in keys] == [404] + [204] * KEYS_EACH


def test_a_key_lapses_with_time_and_with_its_device(organiser, stranger, later):
    key = key_of(organiser)
    later(1 / 24)
    assert arrive(stranger, key) == 404
    key = key_of(organiser)
    organiser.delete(f"/api/devices/{device_of(organiser)}")
    assert arrive(stranger, key) == 404


def test_a_host_at_the_name_stays_who_they_are(organiser, script):
    arrive(organiser, key_of(organiser))
    assert arrive(organiser, key_of(invited(organiser, evening=script.id))) == 404
    assert arrive(organiser, key_of(invited(organiser))) == 204
    assert device_at_the_name(organiser) == device_of(organiser)
