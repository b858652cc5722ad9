"""On a shared server, a phone belongs to one host."""

import json
import shutil
import sqlite3
from contextlib import closing
from urllib.parse import urlsplit

import pytest

from host.evening.evening import Evening
from host.store.access.devices import hashed
from host.store.access.sharing import Sharing
from host.web import create_app
from tests.support.data import DATA
from tests.support.holders import (
    device_of,
    evenings_of,
    invitation,
    invited,
    log_of,
    new_host,
    send,
    split,
)
from tests.support.script import Script, amours

YES = {"move": "yes"}
STORED = DATA / "stored"


@pytest.fixture
def hers(ana):
    send(ana, script := Script())
    return script


@pytest.fixture
def his(bob):
    script = amours()
    script.start("candyman", list(script.ids)[:4])
    assert send(bob, script) == []
    return script


@pytest.fixture(params=["recovery", "pairing"])
def link(request, ana):
    return ana.recovery if request.param == "recovery" else invitation(ana)


def rehearse(client):
    script = Script()
    script.entries[0]["rehearsal"] = True
    assert send(client, script) == []
    return script


def recovered(app, link):
    phone = app.test_client()
    assert phone.post(link).status_code == 303
    return set(evenings_of(phone))


def test_after_a_rehearsal_the_link_makes_the_phone_that_hosts(ana, bob, hers, link, shared):
    rehearsal = rehearse(bob)
    assert bob.post(link).status_code == 303
    send(bob, new := Script())
    assert recovered(shared, ana.recovery) == {hers.id, rehearsal.id, new.id}
    assert bob.get("/api/sync").json["lent"] == {}
    bob.delete("/api/hosts/me")
    for script in (hers, rehearsal, new):
        assert shared.test_client().get(f"/s/{script.token('Hugo')}").status_code == 404


def test_without_a_yes_the_link_does_nothing(ana, bob, hers, his, link):
    before = [each.get(f"/api/{path}").json for each in (ana, bob) for path in ("sync", "recovery")]
    question = bob.post(link)
    assert question.status_code == 409 and "1 evening of its own" in question.text
    assert before == [
        each.get(f"/api/{path}").json for each in (ana, bob) for path in ("sync", "recovery")
    ]


def test_on_a_yes_evenings_move_with_their_slips_and_helpers(ana, bob, hers, his, link, shared):
    cohost, second = invited(bob, evening=his.id), invited(bob)
    captain, spare = invited(bob, evening=his.id, game=his.game.id), invitation(bob)
    bob.post(f"/api/devices/{device_of(captain)}", json={"label": "Zoé"})
    send(bob, deleted := Script())
    bob.delete(f"/api/evenings/{deleted.id}")
    slip = f"/s/{his.token('Hugo')}"
    assert shared.test_client().get(slip).status_code == 200
    helped = [each.get("/api/sync").json for each in (cohost, captain)]
    assert "other paired phones" in bob.post(link).text

    assert bob.post(link, data=YES).status_code == 303
    assert recovered(shared, ana.recovery) == set(evenings_of(second)) == {hers.id, his.id}
    assert log_of(ana, his) == his.entries
    assert shared.test_client().get(slip).status_code == 200
    assert [each.get("/api/sync").json for each in (cohost, captain)] == helped
    assert send(cohost, his, [his.draft("evening", name="Renamed")]) == []
    assert "Renamed" in shared.test_client().get(slip).text
    assert "Zoé" in [each["label"] for each in ana.get(f"/api/evenings/{his.id}/loans").json]
    assert ana.get("/api/sync").json["deleted"] == [deleted.id]
    assert [shared.test_client().post(old).status_code for old in (bob.recovery, spare)] == [
        403
    ] * 2


def test_a_guest_let_in_at_the_door_stays_in(ana, bob, his, shared):
    door, guest = f"/d/{'d' * 26}", shared.test_client()
    send(bob, his, [his.draft("door", token="d" * 26), his.draft("opening", open=True)])
    guest.get(door)
    guest.post(door, data={"guest": his.ids["Hugo"]})
    [caller] = bob.get(f"/api/evenings/{his.id}/door").json
    verdict = {"id": caller["id"], "shown": caller["shown"], "guest": his.ids["Hugo"]}
    bob.post(f"/api/evenings/{his.id}/door", json=verdict | {"let_in": True})
    for other in (ana, new_host(shared)):
        assert bob.post(other.recovery, data=YES).status_code == 303
        assert his.token("Hugo") in guest.get(door).headers["Location"]


def test_a_typed_code_asks_too(ana, bob, hers, his):
    body = {"code": ana.post("/api/invitations").json["code"]}
    assert bob.post("/api/pair", json=body).json["error"]["code"] == "own_evenings"
    assert evenings_of(ana) == [hers.id]
    assert bob.post("/api/pair", json=body | {"move": True}).status_code == 204
    assert set(evenings_of(ana)) == {hers.id, his.id}


def test_evenings_that_only_the_phone_has_are_asked_about(ana, hers, link, shared):
    phone = shared.test_client()
    assert phone.post(link, data={"evenings": [hers.id, "n" * 16]}).status_code == 409
    assert phone.get("/api/sync").status_code == 401
    assert phone.post(link, data={"evenings": [hers.id]}).status_code == 303


def test_unasked_no_other_phone_follows(ana, bob, hers):
    rehearsal, second = rehearse(bob), invited(bob)
    assert bob.post(ana.recovery).status_code == 303
    assert (evenings_of(bob), evenings_of(second)) == ([hers.id], [rehearsal.id])


def test_helpers_of_each_other_become_plain_hosts(ana, bob, hers, his):
    invited(ana, bob, evening=hers.id)
    invited(bob, ana, evening=his.id)
    bob.post(ana.recovery, data=YES)
    assert [each["loans"] for each in ana.get("/api/devices").json] == [[], []]


def test_two_copies_of_an_evening_become_one(ana, bob, hers, shared):
    send(bob, hers)
    hers.write("guest", name="Zébulon", token="z" * 26)
    send(bob, hers)
    assert bob.post(ana.recovery, data=YES).status_code == 303
    assert (evenings_of(bob), log_of(bob, hers)) == ([hers.id], hers.entries)
    for token in (hers.token("Hugo"), "z" * 26):
        assert shared.test_client().get(f"/s/{token}").status_code == 200


@pytest.mark.parametrize("difference", ["step", "slips"])
def test_nothing_moves_if_two_copies_cannot_be_one(ana, bob, his, difference):
    send(ana, his)
    send(bob, other := Script())
    if difference == "slips":
        for host in (ana, bob):
            host.get(f"/print/{his.id}/slips")
    else:
        his.play("stop")
        stop = his.entries[-1]
        assert send(ana, his) == send(bob, his, [stop | {"id": "otherstop"}]) == []
    before = log_of(ana, his), log_of(bob, his)
    refusal = bob.post(ana.recovery, data=YES)
    assert refusal.status_code == 409 and his.evening.name in refusal.text
    assert (log_of(ana, his), log_of(bob, his)) == before
    assert (evenings_of(ana), set(evenings_of(bob))) == ([his.id], {his.id, other.id})


def test_a_copy_that_the_other_host_deleted_stays_deleted(ana, bob, his):
    cohost = invited(bob, evening=his.id)
    send(ana, his)
    ana.delete(f"/api/evenings/{his.id}")
    bob.post(ana.recovery, data=YES)
    for phone in (ana, cohost):
        summary = phone.get("/api/sync").json
        assert (list(summary["evenings"]), summary["deleted"]) == ([f"{his.id}r"], [his.id])


def test_a_limit_stops_real_evenings_but_no_rehearsal_bars_the_way(tmp_path):
    app = create_app(tmp_path, None, Sharing(host_evenings=1))
    ana, bob, cyd = (new_host(app) for _ in range(3))
    send(ana, hers := Script())
    send(bob, his := Script())
    rehearse(cyd)
    assert bob.post(ana.recovery, data=YES).status_code == 403
    assert cyd.post(ana.recovery).status_code == 303
    assert list(map(evenings_of, (ana, bob, cyd))) == [[hers.id], [his.id], [hers.id]]


def test_a_phone_split_between_the_former_host_and_a_third_gains_nothing(
    ana, bob, hers, his, shared, tmp_path
):
    split(tmp_path / "data", device_of(cyd := new_host(shared)), device_of(bob))
    bob.post(ana.recovery, data=YES)
    assert evenings_of(cyd) == [his.id]


def test_a_split_phone_that_loses_its_host_gives_the_other_nothing(ana, bob, hers, his, tmp_path):
    split(tmp_path / "data", device_of(bob), device_of(ana))
    bob.delete("/api/hosts/me")
    resent = bob.post(f"/api/evenings/{his.id}/entries", json={"entries": his.entries})
    assert resent.status_code == 403
    assert evenings_of(ana) == evenings_of(bob) == [hers.id]


def test_a_phone_that_the_second_format_split_keeps_all_and_can_join(tmp_path):
    expected = json.loads((STORED / "2" / "expected.json").read_text(encoding="utf-8"))
    file = shutil.copy(STORED / "2" / "temoin.sqlite3", tmp_path)
    with closing(sqlite3.connect(file)) as database, database:
        database.execute("INSERT INTO hosts VALUES ('other', 'salt', 'hash', 0)")
        row = hashed("secret"), "other"
        database.execute("INSERT INTO devices VALUES ('split', ?, 'Phone', 0, ?)", row)
        database.execute("INSERT INTO loans VALUES ('split', 'home', '', '', 'Phone', 0, 0)")
        database.execute("INSERT INTO loans VALUES ('split', 'gone', 'e', 'g', 'Zoé', 0, 1)")
    app = create_app(tmp_path, None, Sharing())
    owner, phone, own = app.test_client(), app.test_client(), Script()
    owner.set_cookie("temoin_device", expected["cookie"])
    phone.set_cookie("temoin_device", "secret")
    send(phone, own)
    assert set(evenings_of(phone)) == {expected["evening"], own.id}
    assert phone.get("/api/recovery").json["split"]
    assert phone.post("/api/hosts/join").json["error"]["code"] == "own_evenings"
    assert evenings_of(owner) == [expected["evening"]]
    assert phone.post("/api/hosts/join", json={"move": True}).status_code == 204
    assert set(evenings_of(owner)) == set(evenings_of(phone)) == {expected["evening"], own.id}
    assert phone.post("/api/hosts/join").json["error"]["code"] == "not_split"
    with closing(sqlite3.connect(file)) as database:
        assert database.execute("SELECT label FROM loans WHERE ended").fetchall() == [("",)]


def test_a_first_format_laptops_phone_takes_its_evenings_along(tmp_path):
    expected = json.loads((STORED / "1" / "expected.json").read_text(encoding="utf-8"))
    shutil.copy(STORED / "1" / "temoin.sqlite3", tmp_path)
    app = create_app(tmp_path, None, Sharing())
    ana, phone = new_host(app), app.test_client()
    phone.set_cookie("temoin_device", expected["cookie"])
    assert phone.post(ana.recovery, data=YES).status_code == 303
    entries = ana.get(f"/api/evenings/{expected['evening']}/entries").json["entries"]
    assert len(Evening(entries).ids) == expected["entries"]
    assert expected["lover"] in app.test_client().get(f"/s/{expected['slip']}").text


def test_the_server_knows_whether_the_link_has_been_kept(ana, shared):
    def status():
        return ana.get("/api/recovery").json

    first = status()
    assert not first["kept"]
    assert ana.post("/api/recovery/kept", json=first).status_code == 204 and status()["kept"]
    new = ana.post("/api/recovery").json
    assert ana.post("/api/recovery/kept", json=first).status_code == 409 and not status()["kept"]
    recovered(shared, urlsplit(new["recovery"]).path)
    assert status()["kept"]


@pytest.mark.parametrize("how", ["made it", "used it", "was invited", "is split"])
def test_a_phone_that_had_everything_cannot_come_back_by_the_link(ana, bob, how, shared, tmp_path):
    other = bob
    if how == "is split":
        split(tmp_path / "data", device_of(bob), device_of(ana))
    else:
        other.post(ana.recovery if how == "used it" else invitation(ana))
    stays, goes = (other, ana) if how == "made it" else (ana, other)
    assert stays.delete(f"/api/devices/{device_of(goes)}").status_code == 204
    assert goes.post(ana.recovery).status_code == 403
    assert stays.get("/api/recovery").json == {"mark": "", "kept": False, "split": False}
    assert stays.post("/api/recovery/kept", json={"mark": ""}).status_code == 409


def test_unpairing_a_cohost_leaves_the_link_alone(ana, hers, shared):
    ana.delete(f"/api/devices/{device_of(invited(ana, evening=hers.id))}")
    assert recovered(shared, ana.recovery) == {hers.id}


def test_whoever_unpairs_their_last_phone_is_given_a_way_back(ana, hers, shared):
    new = ana.delete(f"/api/devices/{device_of(ana)}").json["recovery"]
    assert ana.post(ana.recovery).status_code == 403
    assert recovered(shared, urlsplit(new).path) == {hers.id}
