"""Prepared at home, played elsewhere: real networks, real multicast DNS, and paper."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from host.cli.demo import NAMES
from tests.support.crowd import crowd
from tests.support.door import door_link
from tests.support.laptop import until
from tests.support.network import Networks
from tests.support.paper import Paper, module_mm
from tests.support.programme import MIXED, planned
from tests.support.script import Script, amours

NOTICE = "The slips may not open on this Wi-Fi."


@pytest.fixture
def networks(tmp_path):
    with Networks(tmp_path) as made:
        yield made


@pytest.fixture
def laptop(networks):
    started = networks.laptop().join_wifi("192.168.1.20").start()
    yield started
    assert "Traceback" not in started.terminal()


@pytest.fixture
def phone_at(networks, laptop, playwright, launch_options):
    def make(address, **options):
        device = networks.device().join(address)
        phone = networks.enter_context(device.phone(playwright, launch_options, laptop, **options))
        phone.device = device
        return phone

    return make


def print_for_elsewhere(host, script):
    host.open(f"/e/{script.id}/prepare").tap("Print the slips", "Elsewhere")
    host.page.wait_for_url("**/slips*")
    return Paper(host.page)


def go_to_the_venue(laptop, host):
    laptop.join_wifi("10.0.7.4")
    host.device.join("10.0.7.50")
    until(lambda: host.device.resolve(laptop.lasting_name) == ["10.0.7.4"])


def hostname(phone):
    return urlsplit(phone.page.url).hostname


def identity(phone):
    return phone.page.evaluate("['phone', 'device'].map((key) => localStorage[`temoin.${key}`])")


def test_34_slips_printed_at_home_open_their_roles_at_the_venue(laptop, phone_at):
    script, lovers = crowd(34), {}
    names = list(script.ids)
    for table in (names[:12], names[12:24], names[24:]):
        pairs = [table[at : at + 2] for at in range(0, len(table), 2)]
        script.start("amours", table).play("couples", pairs=pairs)
        script.step("deal", order=list(range(len(pairs))))
        lovers |= {name: script.lover(name) for name in table}
    laptop.send(script)
    host = phone_at("192.168.1.31").pair()
    at_home, process = identity(host), laptop.process

    paper = print_for_elsewhere(host, script)
    slips = dict(zip(names, paper.scanned(), strict=True))
    assert min(module_mm(code) for page in paper.codes() for code in page) >= 0.6
    assert "".join(paper.texts).count("If it does not open") == 34
    host.tap("Back").sees("Before the party")
    assert (hostname(host), identity(host)) == (laptop.lasting_name, at_home)

    go_to_the_venue(laptop, host)
    guest = phone_at("10.0.7.51")
    for name, link in slips.items():
        assert guest.page.goto(link).server_addr()["ipAddress"] == "10.0.7.4"
        with guest.page.expect_response(lambda answer: answer.request.method == "POST"):
            guest.page.locator("summary").first.tap()
        expect(guest.page.locator(".role-title").first).to_have_text(lovers[name])

    host.page.goto(f"http://{laptop.lasting_name}:1901/#{script.path}")
    host.sees("Seen by 10 of 10").saved().never_sees(NOTICE)
    assert laptop.process is process and process.poll() is None


def test_a_phone_follows_a_name_that_the_laptop_turned_on_with_what_it_has_not_sent(
    laptop, phone_at
):
    script = laptop.send(amours())
    host = phone_at("192.168.1.31").pair().open(f"/e/{script.id}/guests").sees("Hugo")
    host.page.evaluate("localStorage['temoin.assassin-live'] = 'on'")
    devices, before = len(laptop.api("devices")), identity(host)
    # The laptop turns this entry down at the old address, so only the move can deliver it.
    full = {"status": 403, "json": {"error": {"code": "limit", "message": "Full."}}}
    host.page.route(
        f"{laptop.url}/api/evenings/*/entries*",
        lambda route: (
            route.fulfill(**full, headers={"Temoin-Time": str(script.entries[-1]["at"])})
            if route.request.method == "POST"
            else route.continue_()
        ),
    )
    host.tap("Hugo", "Replace their slip").has_unsent(1)

    laptop.api("name", method="POST")
    host.page.wait_for_url(f"http://{laptop.lasting_name}:1901/#/e/{script.id}/guests/*")
    host.sees("Hugo").saved()
    assert laptop.entries(script.id)[-1]["kind"] == "slip"
    assert (identity(host), len(laptop.api("devices"))) == (before, devices)
    assert host.page.evaluate("localStorage['temoin.assassin-live']") == "on"


def test_where_the_name_fails_the_phone_stays_and_one_notice_offers_the_welcome_code(
    laptop, phone_at
):
    script = laptop.send(amours())
    host = phone_at("192.168.1.31")
    host.device.resolves_names = False
    links = print_for_elsewhere(host.pair(), script).scanned()
    assert {urlsplit(link).hostname for link in links} == {laptop.lasting_name}
    host.tap("Back").sees("Before the party")
    assert hostname(host) == "192.168.1.20"

    laptop.device.leave()
    host.open(f"/e/{script.id}/guests").tap("Hugo", "Replace their slip").has_unsent(1)
    go_to_the_venue(laptop, host)
    host.page.goto("http://192.168.1.20:1901/#/moved")
    host.type("The laptop’s new address", "10.0.7.4").tap("Carry everything there", "Continue here")
    host.page.goto(laptop.api("invitations", {})["link"])
    host.open(f"/e/{script.id}").saved().sees(NOTICE)
    assert laptop.entries(script.id)[-1]["kind"] == "slip"
    expect(host.page.locator(".notice")).to_have_count(1)

    host.tap("Show the welcome code").page.get_by_alt_text("The welcome code").wait_for()
    assert Paper(host.page).scanned() == [door_link(laptop, script.id)]

    host.tap("Back").sees(NOTICE).open(script.path).open_notice().sees(NOTICE)
    script.write("dealing", way="paper")  # The game then needs no slip.
    laptop.send(script)
    host.never_sees(NOTICE).open(f"/e/{script.id}").sees(NOTICE)
    script.write("scanned", guests=list(script.ids.values()))  # Their own phones can resolve it.
    laptop.send(script)
    host.never_sees(NOTICE)


def test_a_phone_that_is_paired_at_the_venue_tries_the_name_and_says_nothing(laptop, phone_at):
    script = laptop.send(amours())
    laptop.request(f"/print/{script.id}/slips?where=elsewhere", headers={"Cookie": laptop.cookie})
    cohost = phone_at("192.168.1.31")
    go_to_the_venue(laptop, cohost)
    link = laptop.api("invitations", {"evening": script.id})["link"]
    with cohost.page.expect_response(f"http://{laptop.lasting_name}:1901/health") as answer:
        cohost.page.goto(link)
    assert answer.value.ok
    cohost.open(f"/e/{script.id}").saved().never_sees(NOTICE)
    assert hostname(cohost) == "10.0.7.4"


def test_a_name_that_fails_at_home_raises_no_notice_and_goes_on_one_more_slip(laptop, phone_at):
    script = laptop.send(Script(NAMES[:8]))
    host = phone_at("192.168.1.31")
    host.device.resolves_names = False
    print_for_elsewhere(host.pair(), script)
    host.tap("Back", "Before the party").sees(NOTICE)  # There, the host has asked about this Wi-Fi.
    host.open(f"/e/{script.id}").sees("8 guests").never_sees(NOTICE)
    host.tap("Guests", "Hugo", "Print their slip").page.wait_for_url("**/slips*")
    assert [urlsplit(link).hostname for link in Paper(host.page).scanned()] == [laptop.lasting_name]

    script.write("invitation", day=script.entries[-1]["at"] // 86_400_000 - 1)
    host.open(f"/e/{laptop.send(script).id}").sees(NOTICE)


def test_with_no_network_sealed_roles_take_the_place_of_slips(laptop, phone_at):
    script = laptop.send(planned(MIXED))
    host = phone_at("192.168.1.31").pair().open(f"/e/{script.id}/prepare")
    host.tap("Print the slips", "With no network").page.wait_for_url("**/sealed")
    host.tap("Back").sees("Before the party")
    host.open(f"/e/{script.id}/bring").tap("Print it all", "With no network")
    host.page.get_by_text("Everything for the evening").wait_for()
    expect(host.page.locator(".slip")).to_have_count(0)
    assert laptop.api("sync")["name"] == ""
