"""A shared server's hosts: their links, their other phones, and what is taken back from those."""

import pytest

from host.evening.evening import Evening
from tests.support.holders import split
from tests.support.laptop import SharedServer, until
from tests.support.script import Script


@pytest.fixture
def laptop(tmp_path):
    """As a new host, who has one evening and has never opened a browser."""
    with SharedServer(tmp_path / "data").running("--hosts-an-hour=99") as server:
        server.script = server.send(Script(title="Chez Ana"))
        server.recovery = server.api("recovery", {})["recovery"]
        yield server


def new_host(new_phone):
    return new_phone(width=320).open("/").tap("Start hosting").sees("Keep my recovery link")


def recover(phone, link):
    phone.page.goto(link)
    return phone.tap("Bring my evenings here")


def shown_link(phone):
    return phone.page.locator(".invitation small").inner_text()


def test_a_phone_with_an_evening_that_it_has_not_sent_is_asked_first(new_phone, laptop):
    phone = new_host(new_phone)
    phone.page.route("**/api/evenings/**", lambda route: route.abort())
    phone.tap("Prepare a party").type("Name of the evening", "Chez Bob").tap("Create").has_unsent()
    recover(phone, laptop.recovery).sees("1 evening of its own").fits()
    phone.page.unroute("**/api/evenings/**")
    phone.tap("Cancel").sees("Chez Bob").saved().never_sees("Chez Ana")

    phone.open("/pair").type("Pairing code", laptop.api("invitations", {})["code"])
    phone.tap("Pair this device").sees("1 evening of its own").tap("Cancel")
    assert len(laptop.api("evenings")) == 1
    recover(phone, laptop.recovery).tap("Move them").sees("Chez Ana", "Chez Bob").saved()
    assert len(laptop.api("evenings")) == 2


def test_a_split_phone_is_offered_the_same(new_phone, laptop):
    phone = new_host(new_phone).tap("Prepare a party", "Create").saved()
    device = phone.page.evaluate("localStorage['temoin.device']")
    split(laptop.data, device, laptop.api("sync")["device"])
    phone.open("/").sees("Chez Ana").tap("Later").never_sees("two hosts")
    phone.open("/settings").tap("Erase all my data").sees("They are not erased.").tap("Cancel")
    phone.tap("Bring the evenings together").sees("1 evening of its own").tap("Move them")
    phone.sees("all have the same host").never_sees("two hosts")
    assert len(laptop.api("evenings")) == 2


def test_the_home_screen_app_which_has_the_cookie_alone_asks_to_keep_the_link(new_phone):
    safari, installed = new_host(new_phone), new_phone()
    installed.context.add_cookies(safari.context.cookies())
    installed.open("/").tap("Keep my recovery link", "Replace it", "Replace it")
    installed.sees("Send it to myself").tap("I have kept it").never_sees("I have kept it")
    safari.open("/recovery").sees("made on another phone").never_sees("I have kept it")


def test_unpairing_replaces_the_link_and_offers_new_slips(new_phone, laptop):
    lost = recover(new_phone(), laptop.recovery).sees("Chez Ana").open("/recovery")
    link = shown_link(lost.tap("Replace it", "Replace it"))
    phone = recover(new_phone(width=320), link).sees("Chez Ana").open("/devices")
    phone.page.locator(".device").nth(1).get_by_role("button", name="Unpair").tap()
    phone.sees("It may hold your recovery link").tap("Unpair")
    phone.sees("Replace the slips too?").tap("Replace them").sees("Send it to myself")
    assert shown_link(phone) != link
    evening = Evening(laptop.entries(laptop.script.id))
    for name, guest in laptop.script.ids.items():
        assert laptop.request(f"/s/{laptop.script.token(name)}").status != 200
        assert laptop.request(f"/s/{evening.guests[guest].token}").status == 200
    lost.sees("no longer paired").never_sees("/recover/")
    recover(lost, link).sees("has been replaced")

    laptop.api(f"devices/{laptop.api('sync')['device']}", method="DELETE")
    phone.open("/devices").sees("This device").tap("Unpair", "Unpair").sees("No phone is paired")
    recover(phone, shown_link(phone)).sees("Chez Ana").saved()


@pytest.mark.parametrize("answer", ["Replace them", "Cancel"])
def test_taking_back_a_cohost_offers_new_slips(new_phone, laptop, answer):
    script, phone = laptop.script, recover(new_phone(), laptop.recovery).sees("Chez Ana")
    laptop.request(laptop.api("invitations", {"evening": script.id})["link"], method="POST")
    phone.open(f"{script.path}/helpers").tap("Take it back", "Take it back")
    phone.sees("each guest of “Chez Ana”").tap(answer).saved()
    assert laptop.api(f"evenings/{script.id}/loans") == []
    slip = f"/s/{script.token('Hugo')}"
    until(lambda: (laptop.request(slip).status == 200) == (answer == "Cancel"))
