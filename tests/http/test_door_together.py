"""One tap lets in all whose name nothing else holds, and a phone holds one guest."""

import pytest

from tests.support.porch import Porch, page
from tests.support.script import Script, amours


@pytest.fixture
def porch(app, organiser):
    return Porch(app, organiser, Script())


def is_in(caller):
    return caller.scan().status_code == 303


def test_one_tap_lets_in_listed_and_new_guests_each_to_their_own_page(app, organiser):
    porch = Porch(app, organiser, amours())
    callers = {"Hugo": porch.knock("Hugo"), "Inès": porch.knock("ines"), "Zoé": porch.knock("Zoé")}
    assert not any(map(is_in, callers.values()))
    shown = porch.waiting()
    answer = porch.let_in_together(shown).json
    assert [each["id"] for each in answer] == [request["id"] for request in shown]
    for (name, caller), each in zip(callers.items(), answer, strict=True):
        guest = porch.evening().guests[each["guest"]]
        assert (guest.name, caller.scan().location) == (name, f"/s/{guest.token}")
    assert porch.let_in_together(shown).json == [] and len(porch.entries("admit")) == 3


def test_whoever_asked_after_the_hosts_screen_was_drawn_still_waits(porch):
    hugo, changed = porch.knock("Hugo"), porch.knock("Inès")
    shown, late = porch.waiting(), porch.knock("Chloé")
    changed.ask(guest=porch.script.ids["Anaïs"])
    porch.let_in_together(shown)
    assert [is_in(each) for each in (hugo, changed, late)] == [True, False, False]
    assert [request["name"] for request in porch.waiting()] == ["Chloé", "Anaïs"]


HOLDERS = {
    "a phone that was let in": lambda porch, _: porch.admit("Hugo"),
    "a phone that waits": lambda porch, _: porch.knock("Hugo"),
    "a phone that typed it": lambda porch, _: porch.knock("hugo"),
    "an opened slip": lambda porch, _: porch.host.get(f"/s/{porch.script.token('Hugo')}"),
    "a host": lambda porch, hugo: porch.write("host", guest=hugo, phone="p" * 16),
    "a namesake": lambda porch, _: porch.write("guest", name="Hugo", token="h" * 26),
    "a removal": lambda porch, hugo: porch.write("status", guest=hugo, status="removed"),
}


@pytest.mark.parametrize("holder", HOLDERS)
def test_a_name_that_is_held_needs_the_word_even_if_the_screen_did_not_know(holder, porch):
    hugo, ines = porch.knock("Hugo"), porch.knock("Inès")
    stale = porch.waiting()
    assert [request["free"] for request in stale] == [True, True]
    HOLDERS[holder](porch, porch.script.ids["Hugo"])
    porch.let_in_together(stale)
    assert is_in(ines) and not any(request["free"] for request in porch.waiting())
    assert porch.let_in_together(porch.waiting()).json == [] and not is_in(hugo)
    porch.answer(porch.waiting()[0])
    assert is_in(hugo)


def test_a_name_that_changed_since_it_was_read_is_not_let_in(porch):
    porch.knock("Hugo")
    shown = porch.waiting()
    porch.write("rename", guest=porch.script.ids["Hugo"], name="Victor")
    assert porch.let_in_together(shown).json == []


def test_a_typed_name_that_is_only_like_a_guests_is_put_to_the_host(porch):
    porch.knock("Hugo Blanc")
    assert porch.let_in_together(porch.waiting()).json == []


def test_new_names_that_the_list_has_no_room_for_hold_up_nobody(app, organiser):
    porch = Porch(app, organiser, Script([f"Guest {n}" for n in range(199)]))
    callers = [porch.knock(name) for name in ("Zoé", "Odile", "Guest 7")]
    porch.let_in_together(porch.waiting())
    assert list(map(is_in, callers)) == [False, False, True]


def test_a_closed_door_lets_nobody_in(porch):
    porch.knock("Hugo")
    shown = porch.waiting()
    porch.write("opening", open=False)
    assert porch.let_in_together(shown).json == [] == porch.entries("admit")


@pytest.mark.parametrize("callers", [None, "all", [7], [{"id": "x"}]])
def test_the_tap_must_say_whom_it_showed(callers, porch):
    hugo = porch.knock("Hugo")
    response = porch.host.post(f"{porch.api}/door/together", json={"callers": callers})
    assert response.status_code == 400 and not is_in(hugo)


def test_a_second_person_cannot_ask_from_a_phone_that_is_in(porch):
    phone = porch.admit("Hugo")
    phone.ask(guest=porch.script.ids["Inès"])
    assert porch.waiting() == [] and phone.scan().location == f"/s/{porch.script.token('Hugo')}"


def test_a_phone_whose_name_was_removed_asks_afresh_and_then_holds_only_the_new_one(porch):
    phone, ids = porch.admit("Hugo"), porch.script.ids
    first = phone.scan().location
    porch.write("status", guest=ids["Hugo"], status="removed")
    assert "Inès" in page(phone.scan()).texts("button")
    phone.ask(guest=ids["Inès"])
    porch.let_in_together(porch.waiting())
    assert phone.scan().location == f"/s/{porch.script.token('Inès')}"
    porch.write("status", guest=ids["Hugo"], status="present")
    assert phone.client.get(first).status_code == 404


def test_a_removal_that_is_undone_gives_the_phone_its_guest_back_and_no_other(porch):
    phone, ids = porch.admit("Hugo"), porch.script.ids
    porch.write("status", guest=ids["Hugo"], status="removed")
    phone.ask(guest=ids["Inès"])
    [request] = porch.waiting()
    porch.write("status", guest=ids["Hugo"], status="present")
    assert porch.waiting() == [] == porch.let_in_together([request]).json
    assert porch.answer(request).json["error"]["code"] == "knock_gone"
    assert phone.scan().location == f"/s/{porch.script.token('Hugo')}"


def test_a_phone_that_asks_for_its_removed_name_is_not_taken_for_another_phone(porch):
    phone = porch.admit("Hugo")
    own = phone.scan(follow_redirects=True).request.path
    porch.write("status", guest=porch.script.ids["Hugo"], status="removed")
    phone.ask(name="Hugo")
    [request] = porch.waiting()
    assert request["choices"][0]["warnings"] == ["removed"]
    porch.answer(request)
    assert phone.scan().location == own
