"""A guest asks at the door, and a host answers."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

import pytest

from host.common.randomness import new_token
from host.store.access.sharing import Sharing
from host.web import create_app
from tests.support.holders import new_host
from tests.support.porch import DOOR, Porch, page
from tests.support.script import AWKWARD, Script, amours


@pytest.fixture
def porch(app, organiser):
    return Porch(app, organiser, Script())


def restarted(porch, tmp_path, address="http://laptop.test"):
    porch.app = create_app(tmp_path / "data", lambda: address)
    porch.host.application = porch.app
    return porch.app


def warnings(porch, name):
    porch.knock(name)
    return porch.waiting()[-1]["choices"][0]["warnings"]


def test_a_yes_marks_the_guest_present_and_leads_that_browser_alone_to_their_page(porch):
    hugo, token = porch.script.ids["Hugo"], porch.script.token("Hugo")
    porch.write("status", guest=hugo, status="absent", at=4 * 10**12)  # A phone with a fast clock.
    real, impostor, onlooker = porch.knock("Hugo"), porch.knock("Hugo"), porch.caller()
    first, second = porch.waiting()
    assert [first["word"], second["word"]] == [real.word, impostor.word] and first["rival"]
    assert real.word != impostor.word and token[:8] not in real.scan().text + str(first)

    assert porch.answer(first).json == {"guest": hugo}
    assert porch.evening().guests[hugo].status == "present"
    assert real.scan("?lang=fr").location == f"/s/{token}?lang=fr"
    # Neither the word, nor the request's id, nor what the log holds stands for the cookie.
    for known in (first["id"] * 2, porch.entries("admit")[0]["browser"]):
        onlooker.client.set_cookie("temoin_door", known, path="/d/")
        for response in (impostor.scan(), onlooker.scan(), onlooker.ask(withdraw="1")):
            assert token[:8] not in response.text + str(response.headers)


def test_scanning_again_leads_back_until_the_slip_is_replaced(porch, tmp_path):
    hugo, own = porch.admit("Hugo"), f"/s/{porch.script.token('Hugo')}"
    hugo.client.application = restarted(porch, tmp_path)  # Before that phone heard the answer.
    assert hugo.scan().location == own
    porch.write("opening", open=False)
    porch.write("door", token="e" * 26)
    assert hugo.scan().location == own
    porch.write("slip", guest=porch.script.ids["Hugo"], token=new_token())
    assert hugo.scan().status_code == 404
    assert hugo.client.get(f"/d/{'e' * 26}").status_code == 200


def test_the_door_is_closed_until_it_is_opened(app, organiser, stranger):
    script = Script()
    script.write("door", token=DOOR)
    organiser.post(f"/api/evenings/{script.id}/entries", json={"entries": script.entries})
    closed = stranger.get(f"/d/{DOOR}")
    assert "The door is closed" in closed.text and closed.headers["Refresh"]
    assert "Refresh" not in stranger.get(f"/d/{DOOR}?live=1").headers
    asked = stranger.post(f"/d/{DOOR}", data={"guest": script.ids["Hugo"]}, follow_redirects=True)
    assert "Hugo" not in closed.text + asked.text and script.evening.name not in closed.text
    assert Porch(app, organiser, script).waiting() == []


@pytest.mark.parametrize("change", [("opening", {"open": False}), ("door", {"token": "e" * 26})])
def test_closing_the_door_or_replacing_its_code_stops_those_who_wait(change, porch):
    hugo, [request] = porch.knock("Hugo"), porch.waiting()
    porch.write(change[0], **change[1])
    assert porch.waiting() == [] and "Hugo" not in hugo.scan().text
    assert porch.answer(request).json["error"]["code"] == "knock_gone"


def test_the_door_shows_names_only(app, organiser):
    names = ["Zoé", "Emma", "élodie", "Eddy", "Œdipe", "Paul", "Oscar", "Hugo"]
    porch = Porch(app, organiser, amours(names))
    plain, ids = porch.caller().scan().text, porch.script.ids
    porch.write("hint", guest=ids["Zoé"], hint="Tom’s cousin")
    porch.write("child", guest=ids["Emma"], child=True)
    porch.write("status", guest=ids["Eddy"], status="absent")
    porch.write("apart", guests=[ids["Paul"], ids["Oscar"]], apart=True)
    porch.admit("Hugo")
    assert porch.caller().scan().text == plain
    porch.write("status", guest=ids["Paul"], status="removed")
    listed = page(porch.caller().scan()).all(".door-names")[0].texts("button")
    assert listed == ["Eddy", "élodie", "Emma", "Hugo", "Œdipe", "Oscar", "Zoé"]
    assert porch.caller().ask(guest=ids["Paul"]).status_code == 400


def test_a_long_list_is_searched_without_scripts_and_a_full_one_says_so(app, organiser):
    porch = Porch(app, organiser, Script([*(f"Guest {n}" for n in range(199)), "Anne-Chloé d’Œuf"]))
    found = page(porch.caller().scan("?q=DOEUF+chloe"))
    assert found.all(".door-names")[0].texts("button") == ["Anne-Chloé d’Œuf"]
    assert "Names shown: 1 of 200" in found.text
    assert page(porch.caller().scan()).texts("button")[2:5] == ["Guest 0", "Guest 1", "Guest 2"]
    porch.knock("Zoé")
    assert porch.answer(porch.waiting()[0]).json["error"]["code"] == "too_many_guests"
    assert len(porch.waiting()) == 1 and porch.entries("admit") == []


@pytest.mark.parametrize("name", AWKWARD)
def test_a_typed_name_is_added_by_a_yes_and_stays_text(name, porch):
    caller = porch.knock(f" {name}\n")
    assert page(caller.scan()).texts("h1") == [name] and len(porch.evening().guests) == 13
    guest = porch.answer(porch.waiting()[0]).json["guest"]
    added = porch.evening().guests[guest]
    assert added.name == name and caller.scan().location == f"/s/{added.token}"


@pytest.mark.parametrize(
    ("name", "reason"),
    [(" ", "Type a name"), ("x" * 61, "at most 60"), ("\u3164", "invisible"), ("a\0", "cannot be")],
)
def test_an_unfit_name_is_refused_in_words_and_kept_in_its_field(name, reason, porch):
    response = porch.caller().ask(name=name)
    assert response.status_code == 400 and reason in response.text
    assert f'value="{name}"' in response.text and porch.waiting() == []


@pytest.mark.parametrize(
    ("typed", "offered"),
    [
        ("chloe martin", ["Chloé Martin"]),
        ("Chloe", ["Chloé Martin", "Chloé Petit"]),
        ("Hugo Blanc", ["Hugo"]),
        ("Mathilda", ["Mathilde"]),
        ("Cloé Martine", ["Chloé Martin"]),
        ("chloepetit", ["Chloé Petit"]),
        ("Zoé", []),
        ("?", []),
    ],
)
def test_a_typed_name_is_offered_as_the_guests_that_it_resembles(typed, offered, app, organiser):
    porch = Porch(app, organiser, Script(["Chloé Martin", "Chloé Petit", "Hugo", "Mathilde"]))
    porch.knock(typed)
    [request] = porch.waiting()
    assert request["typed"] and [choice["name"] for choice in request["choices"]] == offered


def test_someone_who_picked_their_namesake_can_be_let_in_as_themself(porch):
    other = porch.script.write("guest", name="Hugo", token="h" * 26)
    porch.write("rename", guest=other, name="Hugo")
    hugo, [request] = porch.knock("Hugo"), porch.waiting()
    for unoffered in ("", porch.script.ids["Inès"]):
        assert porch.answer(request, guest=unoffered).status_code == 400
    porch.answer(request, guest=other)
    assert hugo.scan().location == f"/s/{'h' * 26}"


def test_the_host_is_warned_of_a_claim_or_an_opened_slip_even_after_a_restart(porch, tmp_path):
    assert warnings(porch, "Anaïs") == []
    porch.admit("Hugo").scan(follow_redirects=True)
    for _poll in range(3):
        porch.app.test_client().get(f"/s/{porch.script.token('Inès')}")
    assert len(porch.entries("scanned")) == 1
    restarted(porch, tmp_path)
    assert [warnings(porch, name) for name in ("Hugo", "Inès", "ines")] == [
        ["claimed"],
        ["scanned"],
        ["scanned"],
    ]
    porch.write("slip", guest=porch.script.ids["Inès"], token=new_token())
    assert warnings(porch, "Inès") == []


def test_a_slip_opened_before_there_was_a_door_writes_nothing_and_still_warns(app, organiser):
    script = amours()
    path = f"/api/evenings/{script.id}/entries"
    organiser.post(path, json={"entries": script.entries})
    app.test_client().get(f"/s/{script.token('Hugo')}")
    assert organiser.get(path).json["entries"] == script.entries
    assert warnings(Porch(app, organiser, script), "Hugo") == ["scanned", "secret"]


def test_a_new_slip_shuts_out_whoever_came_in_first(porch):
    impostor = porch.admit("Hugo")
    stolen = impostor.scan().location
    real = porch.admit("Hugo", new_slip=True)
    assert real.scan(follow_redirects=True).request.path not in (stolen, real.path)
    assert impostor.client.get(stolen).status_code == 404
    assert "Your request has lapsed" in impostor.scan("?asked=1").text


def test_a_no_writes_nothing_and_the_guest_may_ask_again(porch):
    hugo, before = porch.knock("Hugo"), len(porch.evening().ids)
    porch.answer(porch.waiting()[0], let_in=False)
    assert "did not let you in" in hugo.scan().text and len(porch.evening().ids) == before
    hugo.ask(guest=porch.script.ids["Inès"])
    [request] = porch.waiting()
    hugo.ask(withdraw="1")
    assert porch.waiting() == [] and porch.answer(request).status_code == 409


@pytest.mark.parametrize("verdicts", [(True, True), (True, False)])
def test_of_two_hosts_who_answer_at_once_one_decides_and_the_other_is_told(verdicts, porch, app):
    zoe, [request], together = porch.knock("Zoé"), porch.waiting(), Barrier(2)

    def answer(let_in):
        host = app.test_client()
        host.set_cookie("temoin_device", porch.host.get_cookie("temoin_device").value)
        together.wait()
        return porch.answer(request, host, let_in=let_in)

    with ThreadPoolExecutor() as pool:
        first, second = sorted(pool.map(answer, verdicts), key=lambda each: each.status_code)
    let_in = bool(first.json["guest"])
    assert second.json["error"]["code"] == ("already_let_in" if let_in else "already_turned_away")
    assert len(porch.evening().guests) == 13 + let_in
    assert zoe.scan().status_code == (303 if let_in else 200)


@pytest.mark.parametrize("name", ["Hugo", "Zoé"])
def test_a_yes_given_before_a_warning_showed_is_refused(name, porch):
    porch.knock(name), porch.knock(name)
    first, second = porch.waiting()
    porch.answer(first)
    assert porch.answer(second).json["error"]["code"] == "knock_changed"
    assert porch.waiting()[0]["choices"][0]["warnings"] == ["claimed"]


def test_a_poll_is_empty_until_something_that_it_shows_changes(porch):
    etags = []

    def changed():
        response = porch.host.get(f"{porch.api}/door", headers={"If-None-Match": ",".join(etags)})
        etags.extend(response.headers.getlist("ETag"))
        return response.status_code == 200

    assert [changed(), changed()] == [True, False]
    porch.knock("Hugo")
    assert [changed(), changed()] == [True, False]
    porch.app.test_client().get(f"/s/{porch.script.token('Hugo')}")
    assert [changed(), changed()] == [True, False]


def test_the_board_shows_the_code_only_while_the_door_is_open(porch):
    porch.write("board", token="b" * 26)
    assert page(porch.host.get(f"/b/{'b' * 26}")).all(".qr")
    porch.write("opening", open=False)
    assert not page(porch.host.get(f"/b/{'b' * 26}")).all(".qr")


def test_the_door_rescues_a_slip_that_was_printed_at_home(porch, tmp_path):
    for sheet in ("slips", "door"):
        assert "If it does not open" in porch.host.get(f"/print/{porch.script.id}/{sheet}").text
    restarted(porch, tmp_path, "http://venue.test")
    porch.admit("Hugo")
    evening, ids = porch.evening(), porch.script.ids
    assert evening.guests.printed[ids["Hugo"]] == "http://venue.test"
    assert evening.guests.printed[ids["Inès"]] == evening.door.poster == "http://laptop.test"


def test_online_no_page_speaks_of_a_laptop_or_its_wifi(tmp_path):
    app = create_app(tmp_path / "data", lambda: "http://laptop.test", Sharing())
    porch = Porch(app, new_host(app), Script())
    assert porch.admit("Inès").scan().location == f"/s/{porch.script.token('Inès')}"
    pages = [porch.caller().scan(), porch.knock("Hugo").scan()]
    for response in [*pages, porch.host.get(f"/print/{porch.script.id}/door")]:
        assert response.status_code == 200
        assert "Wi-Fi" not in response.text and "laptop" not in response.text.replace(
            "laptop.test", ""
        )


def test_a_door_s_token_belongs_to_one_evening(porch):
    other = Script()
    other.write("door", token=DOOR)
    answer = porch.host.post(f"/api/evenings/{other.id}/entries", json={"entries": other.entries})
    assert [refusal["code"] for refusal in answer.json["refused"]] == ["token_taken"]
    porch.knock("Hugo")
    [request], porch.api = porch.waiting(), f"/api/evenings/{other.id}"
    assert porch.waiting() == [] and porch.answer(request).status_code == 409
    assert porch.host.get(f"/print/{other.id}/door").status_code == 404
