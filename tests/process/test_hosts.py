"""A shared server: hosts are strangers to each other, and have limits."""

import json
import shutil

import pytest

from host.store.access.sharing import Sharing
from host.web import create_app
from tests.support.data import DATA
from tests.support.holders import (
    evenings_of,
    new_host,
    send,
)
from tests.support.hosts import post
from tests.support.script import Script


@pytest.fixture
def serve(tmp_path):
    return lambda **terms: create_app(tmp_path / "data", None, Sharing(**terms))


def test_a_laptops_evenings_stay_its_own_on_a_shared_server(serve, tmp_path, later):
    release = DATA / "stored" / "1"
    expected = json.loads((release / "expected.json").read_text(encoding="utf-8"))
    (tmp_path / "data").mkdir()
    shutil.copy(release / "temoin.sqlite3", tmp_path / "data")
    app = serve(keep_days=180)
    later(1000)
    visitor, owner = new_host(app), app.test_client()
    owner.set_cookie("temoin_device", expected["cookie"])
    assert (evenings_of(visitor), evenings_of(owner)) == ([], [expected["evening"]])
    assert visitor.get(f"/api/evenings/{expected['evening']}/entries").status_code == 404


def test_new_hosts_are_limited_by_address(serve):
    app = serve(hosts_an_hour=2)
    for one, same, other in [
        ("192.0.2.1", "::ffff:192.0.2.1", "192.0.2.2"),
        ("2001:db8::1", "2001:db8::2", "2001:db8:0:1::1"),
    ]:
        for address in (one, same, other):
            new_host(app, address)
        refusal = app.test_client().post("/api/hosts", environ_base={"REMOTE_ADDR": one})
        assert refusal.status_code == 429 and "at most 2" in refusal.json["error"]["message"]


def test_a_signup_code_keeps_a_server_to_friends(serve):
    client = serve(signup_code="Noces 1901").test_client()
    answers = [client.post("/api/hosts", json=body) for body in ({}, {"code": "é"}, {"code": 1})]
    assert [each.status_code for each in answers] == [403, 403, 400]
    assert client.post("/api/hosts", json={"code": " noces 1901"}).status_code == 201


def test_past_the_number_of_evenings_nothing_is_stored_until_one_goes(serve):
    host, (one, two) = new_host(serve(host_evenings=1)), (Script(), Script())
    send(host, one)
    refusal = post(host, two)
    assert (refusal.status_code, refusal.json["error"]["code"]) == (403, "too_many_evenings")
    assert send(host, one, [one.draft("evening", name="Still open")]) == []
    host.delete(f"/api/evenings/{one.id}")
    assert send(host, two) == []


@pytest.mark.parametrize(
    ("terms", "code"), [("host_megabytes", "host_full"), ("total_megabytes", "server_full")]
)
def test_past_a_size_nothing_is_stored_until_room_is_made(serve, terms, code):
    app = serve(**{terms: 1})
    host, one, two = new_host(app), Script(), Script()
    for script in (one, two):
        for _ in range(40):
            script.write("evening", name="Heavy", padding="x" * 15_000)
    send(host, one)
    error = post(host, two).json["error"]
    assert error["code"] == code and "1 MB" in error["message"]
    assert evenings_of(host) == [one.id]
    other = new_host(app)
    assert (post(other, two).status_code == 200) == (code == "host_full")
    other.delete(f"/api/evenings/{two.id}")
    host.delete(f"/api/evenings/{one.id}")
    assert send(host, two) == []
