"""A crowd passes the door, and a flood does not."""

import pytest

from host.web.door import knocks
from host.web.door.knocks import Knocks, TooManyKnocks
from host.web.door.words import WORDS
from tests.support.porch import DOOR, Porch
from tests.support.script import Script


class Clock:
    now = 0

    def __call__(self):
        return self.now


@pytest.fixture
def clock():
    return Clock()


@pytest.fixture
def porch(app, organiser, clock):
    app.extensions["temoin.knocks"] = Knocks(clock)
    return Porch(app, organiser, Script([f"Guest {n}" for n in range(34)]))


def accepted(door, addresses, token=DOOR):
    count = 0
    for address in addresses:
        try:
            door.add(token, f"browser {len(door.at(token))}", address, "Zoé", "")
            count += 1
        except TooManyKnocks:
            pass
    return count


def test_34_guests_from_one_address_pass_in_one_instant_each_with_their_own_word(porch):
    callers = [porch.knock(name) for name in porch.script.ids]
    for caller, guest in zip(callers, porch.script.ids.values(), strict=True):
        assert caller.ask(guest=guest).status_code == 303  # A double tap.
    waiting = porch.waiting()
    assert len({request["word"] for request in waiting}) == len(waiting) == 34
    assert {porch.answer(request).status_code for request in waiting} == {200}
    slips = [f"/s/{porch.script.token(name)}" for name in porch.script.ids]
    assert [caller.scan().location for caller in callers] == slips


def test_a_party_of_200_asks_from_one_address_in_one_instant_and_one_tap_lets_it_in(
    app, organiser, clock
):
    app.extensions["temoin.knocks"] = Knocks(clock)
    porch = Porch(app, organiser, Script([f"Guest {n}" for n in range(200)]))
    callers = [porch.knock(name) for name in porch.script.ids]
    waiting = porch.waiting()
    assert len({request["word"] for request in waiting}) == 200
    assert len(porch.let_in_together(waiting).json) == 200
    slips = [f"/s/{porch.script.token(name)}" for name in porch.script.ids]
    assert [caller.scan().location for caller in callers] == slips


def test_a_browser_that_keeps_asking_waits_a_minute_and_keeps_its_last_request(porch, clock):
    caller = porch.caller()
    answers = [caller.ask(name=f"Zoé {n}") for n in range(6)]
    assert [answer.status_code for answer in answers] == [303] * 5 + [429]
    assert answers[-1].headers["Retry-After"] == "60" and "Too many requests" in answers[-1].text
    assert [request["name"] for request in porch.waiting()] == ["Zoé 4"]
    clock.now += 60
    assert caller.ask(name="Zoé").status_code == 303


def test_one_address_cannot_fill_the_door_and_a_new_code_starts_afresh(porch, clock):
    assert accepted(porch.app.extensions["temoin.knocks"], ["192.0.2.7"] * 310) == 300
    clock.now += 61
    assert porch.caller().ask(name="Zoé").status_code == 429
    porch.knock("Guest 1", address="192.0.2.8")
    porch.write("door", token="e" * 26)
    porch.knock("Guest 2", token="e" * 26)
    assert [request["name"] for request in porch.waiting()] == ["Guest 2"]


def test_answered_requests_count_for_a_minute_and_words_never_run_out(clock):
    door, admitted = Knocks(clock), []
    for address in "aaabc":
        admitted.append(accepted(door, [address] * 310))
        waiting = door.waiting(DOOR)
        assert len({knock.word for knock in waiting}) == len(waiting)
        for knock in waiting:
            knock.state = "turned_away"
    assert admitted == [300, 300, 0, 200, 0]
    clock.now += 60
    assert accepted(door, map(str, range(450))) == 400 > len(WORDS)
    assert len({knock.word for knock in door.waiting(DOOR)}) == 400


def test_a_request_lapses_and_the_server_forgets_it(porch, clock, monkeypatch):
    caller, door = porch.knock("Guest 1"), porch.app.extensions["temoin.knocks"]
    monkeypatch.setattr(knocks, "REMEMBERED", 3)
    assert accepted(door, "abcd", "another door") == 2
    clock.now += knocks.LIFETIME
    assert porch.waiting() == [] and "has lapsed" in caller.scan("?asked=1").text
    assert accepted(door, "a", "a third") == 1 and list(door.doors) == ["a third"]


def test_one_address_cannot_shut_the_doors_of_a_whole_server(clock):
    door = Knocks(clock)
    assert sum(accepted(door, "a" * 300, f"door {n}") for n in range(7)) == 2000
    assert accepted(door, "b") == 1


def test_a_browser_without_cookies_is_told_and_bothers_no_host(porch):
    response = porch.app.test_client(use_cookies=False).post(f"/d/{DOOR}", data={"name": "Zoé"})
    assert response.status_code == 400 and "Allow cookies" in response.text
    assert porch.waiting() == []
