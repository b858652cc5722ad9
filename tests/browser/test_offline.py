"""The phone needs nothing. The server is really stopped, and its name is not localhost."""

import json

import pytest
from playwright.sync_api import expect

from host.cli.demo import NAMES
from host.evening.evening import Evening
from host.games import GAMES
from host.i18n.language import LANGUAGES
from tests.support.checkouts import copy_of_this, the_release
from tests.support.laptop import ROOT, Laptop, free_port, until
from tests.support.phone import Phone
from tests.support.script import Script, amours

WEDDING = ("Wedding", "Anaïs", "Djamel", "Hugo", "Inès", "Record")


def go_secure(handset, laptop, taps=("Start",)):
    """For a laptop that was started with `--https`."""
    handset.trust(laptop.request("/temoin-root.crt").read())
    phone = handset.switch_on(laptop).pair().tap("Settings", "Install Témoin", *taps)
    return phone.sees("This phone has all of Témoin.")


def play_offline(phone):
    """A new evening, and a whole game of Amours et Trahisons on the app's own deal."""
    phone.tap("Play Love and Betrayal").type("Your name", NAMES[7])
    phone.type("The others", "\n".join(NAMES[:7])).tap("Continue", "Pass my phone")
    phone.tap("Couples and family", "Arranged marriages", *NAMES[:8], "Continue", "Record")
    phone.tap("Begin play")
    for _ in range(2):
        phone.tap("More", "The deal")
        phone.tap("Anaïs", "I am Anaïs", "Show without holding")
        lover = phone.page.locator(".role-title").inner_text()
        phone.tap("Stop").sees("Show everyone their role").tap(
            "Back to the game", "Wedding", "Anaïs", lover
        )
        phone.sees("first witness?")
        phone.tap(
            *(["Basile", *(name for name in phone.choices() if name != "Basile")][:2]), "Record"
        )
    return phone.sees("win!").page.get_by_role("heading", name="win!").inner_text()


def assert_the_laptop_agrees(laptop, headline):
    [summary] = laptop.api("evenings")
    evening = Evening(laptop.entries(summary["id"]))
    winners = next(iter(evening.games.values())).table.result().winners
    assert headline == " and ".join(evening.guests[seat].name for seat in winners) + " win!"


@pytest.mark.journey
def test_over_plain_http_a_whole_game_survives_closing_the_browser(handset, laptop):
    phone = handset.switch_on(laptop).pair()
    laptop.kill()
    phone = handset.switch_on(laptop)
    phone.page.goto(laptop.url)
    assert phone.page.evaluate("[isSecureContext, 'serviceWorker' in navigator]") == [False, False]
    headline = play_offline(phone)

    phone = handset.switch_on(laptop)
    phone.page.goto(laptop.url)
    phone.sees(headline).has_unsent()
    evening = phone.page.url.split("#")[1].split("/g/")[0]
    for game in list(GAMES)[1:]:
        players = NAMES[:4] if GAMES[game].ABOUT.players[1] < 8 else ()
        phone.open(f"{evening}/new/{game}").tap(*players, "Continue").sees("Undo")
    for game in GAMES:
        phone.open(f"/rules/{game}").sees("In one minute").tap("Français").sees("En une minute")
        phone.tap(*list(LANGUAGES.values())[2:], "English")  # One button goes through them all.
    phone.open("/timer").tap("5 min").sees("Pause")
    laptop.start()
    phone.saved()
    assert_the_laptop_agrees(laptop, headline)


def test_over_https_it_is_installable_and_reloads_with_no_network(handset, laptop):
    laptop.kill()
    laptop.start("--https", "--https-port", str(free_port()))
    phone = go_secure(handset, laptop)
    secure = phone.page.url.split("#")[0]
    assert secure.startswith("https://laptop.test")
    session = phone.context.new_cdp_session(phone.page)
    assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    session.send("Network.clearBrowserCache")  # Only the service worker is left.
    laptop.kill()

    phone = handset.switch_on(laptop)
    phone.page.goto(secure)
    phone.page.reload()
    headline = play_offline(phone)
    phone.page.reload()
    phone.sees(headline).tap("Back", "Timer", "5 min").sees("The screen stays on")
    laptop.start()
    phone.saved()
    assert_the_laptop_agrees(laptop, headline)


@pytest.mark.parametrize("level", ["http", "https"])
def test_an_upgrade_arrives_whole_and_never_in_the_middle_of_an_entry(
    level, handset, laptop, tmp_path
):
    script = laptop.send(amours())
    if level == "https":
        laptop.kill()
        laptop.start("--https", "--https-port", str(free_port()))
    phone = go_secure(handset, laptop) if level == "https" else handset.switch_on(laptop).pair()
    address = phone.page.url.split("#")[0]
    phone.page.goto(f"{address}#{script.path}")
    laptop.kill()
    phone.tap(*WEDDING, "Divorce", "Gaëlle").has_unsent(1)

    laptop.cwd = copy_of_this(tmp_path / "newer")
    bundle = laptop.cwd / "build" / "static" / "main.js"
    bundle.write_bytes(bundle.read_bytes().replace(b'("Wedding")', b'("Newer wedding")'))
    version = laptop.start().api("sync")["version"]
    phone.page.evaluate("window.sameOldPage = true")
    phone.page.wait_for_selector(f"html[data-kept='{version}']", state="attached")
    phone.saved().tap("Éloïse", "Confesses")
    assert phone.page.evaluate("window.sameOldPage")
    phone.tap("Record").sees("Newer wedding", "4 couples").kept()
    assert len(laptop.entries(script.id)) == len(script.entries) + 2

    laptop.kill()
    phone = handset.switch_on(laptop)
    phone.page.goto(address)
    phone.sees("Newer wedding")
    if level == "https":
        assert phone.page.evaluate("caches.keys()") == [f"temoin-{version}"]


@pytest.mark.parametrize("level", ["http", "https"])
def test_a_phone_that_holds_the_release_upgrades_and_loses_nothing(level, handset, tmp_path):
    laptop = Laptop(tmp_path / "data", cwd=the_release(tmp_path / "release"))
    secure = ("--https", "--https-port", str(free_port())) if level == "https" else ()
    try:
        script = laptop.start(*secure).send(amours())
        old = laptop.api("sync")["version"]
        assert laptop.request(f"/static/{old}/ui/morph.js").status == 200
        taps = ("Check, and go on", "Continue here")
        phone = go_secure(handset, laptop, taps) if secure else handset.switch_on(laptop).pair()
        address = phone.page.url.split("#")[0]
        phone.page.goto(f"{address}#{script.path}")
        phone.tap("My role", "Hugo").sees("I am not Hugo").saved().kept()
        laptop.kill()
        phone.tap("Back", *WEDDING, "Timer", "30 min", "Back").sees("2 entries waiting")

        laptop.cwd = ROOT
        new = laptop.start().api("sync")["version"]
        phone = handset.switch_on(laptop)
        phone.page.goto(address)
        phone.page.wait_for_selector(f"script[src='/static/{new}/main.js']", state="attached")
        phone.sees("5 couples", "Restart").saved().kept()
        kinds = [entry["kind"] for entry in laptop.entries(script.id)[len(script.entries) :]]
        assert kinds == ["host", "event", "timer"]

        laptop.kill()
        phone = handset.switch_on(laptop)
        phone.page.goto(address)
        phone.sees("Anaïs and Djamel marry.").tap("My role").sees("I am not Hugo")
        assert phone.page.locator("script[type=module]").get_attribute("src").split("/")[2] == new
        if secure:
            assert phone.page.evaluate("caches.keys()") == [f"temoin-{new}"]
    finally:
        laptop.kill()


@pytest.mark.offline
def test_the_phone_carries_its_log_to_the_laptops_new_address(phone, laptop):
    script, doomed = laptop.send(amours()), laptop.send(Script(title="Brouillon"))
    phone.sees("Brouillon").open(script.path).tap("My role", "Hugo").sees("I am not Hugo").saved()
    laptop.kill()
    phone.open(f"{doomed.path}/settings").tap("Delete the evening", "Delete")
    phone.sees("Deletion waiting").open(script.path).tap(*WEDDING).has_unsent(1)
    venue = Laptop(laptop.data, "venue.test").start()
    try:
        until(lambda: f"has moved from {laptop.url} to {venue.url}" in venue.terminal())
        phone.tap("Back", "Has the laptop moved?")
        phone.type("The laptop’s new address", venue.url.removeprefix("http://")).tap(
            "Carry everything there"
        )
        phone.sees("Almost there", "Noces de coton", "Continue here")
        assert phone.page.url == f"{venue.url}/#/arrive"
        code = venue.terminal().split("pairing code: ")[1][:9]
        phone.tap("Continue here")
        phone.type("Pairing code", code.lower()).tap("Pair this device", "Noces de coton").saved()
        assert [evening["id"] for evening in venue.api("evenings")] == [script.id]
        assert venue.entries(script.id)[-1]["event"]["type"] == "wedding"
        phone.tap("Love and Betrayal", "My role").sees("I am not Hugo")
    finally:
        venue.kill()


@pytest.mark.offline
def test_a_wifi_that_answers_nothing_blocks_no_tap(phone, laptop):
    phone.open(laptop.send(amours()).path).sees("6 couples")
    swallowed = []
    phone.context.route("**/api/**", lambda route: swallowed.append(route))
    phone.tap(*WEDDING, "Undo", "Redo").sees("5 couples").has_unsent(3)
    phone.context.unroute_all(behavior="ignoreErrors")
    phone.saved()


@pytest.mark.offline
def test_two_tabs_offline_lose_nothing(phone, laptop):
    script = laptop.send(amours())
    tab = Phone(phone.context, laptop).open(script.path).sees("6 couples")
    phone.open(script.path).sees("6 couples")
    laptop.kill()
    phone.page.bring_to_front()
    phone.tap(*WEDDING)
    tab.page.bring_to_front()
    tab.sees("5 couples").tap("Divorce", "Gaëlle", "Éloïse", "Confesses", "Record").has_unsent(2)
    phone.sees("4 couples")
    tab.page.close()
    laptop.start()
    phone.saved()
    assert len(laptop.entries(script.id)) == len(script.entries) + 2


def test_blocked_storage_is_said_at_once_and_the_evening_goes_on(new_phone, laptop):
    script, phone = laptop.send(amours()), new_phone()
    phone.context.add_init_script(
        "for (const name of ['indexedDB', 'localStorage'])"
        "  Object.defineProperty(window, name, {get() { throw new DOMException('Blocked') }})"
    )
    phone.pair().sees("storage is full or blocked").open(script.path).tap(*WEDDING).sees(
        "5 couples"
    ).saved()
    assert len(laptop.entries(script.id)) == len(script.entries) + 1


@pytest.mark.offline
def test_full_storage_is_said_at_once_and_a_file_keeps_the_evening(phone, new_phone, laptop):
    script = laptop.send(amours())
    phone.open(script.path).sees("6 couples")
    laptop.kill()
    phone.page.evaluate(
        "() => { IDBObjectStore.prototype.put = () => { throw new DOMException('Full') } }"
    )
    phone.tap(*WEDDING).sees("storage is full or blocked", "5 couples")
    with phone.page.expect_download() as download:
        phone.open_notice().tap("Save to a file")
    assert download.value.suggested_filename == "temoin-noces-de-coton.json"
    saved = download.value.path().read_bytes()
    phone.page.close()

    laptop.start()
    other = new_phone().pair().sees("Noces de coton").tap("Settings")
    newer = json.dumps({**json.loads(saved), "version": 2}).encode()
    for content, words in [
        (saved[:-9], "cut short"),
        (newer, "A newer Témoin"),
        (saved, "1 change added"),
        (saved, "here already"),
    ]:
        file = {"name": "saved.json", "mimeType": "application/json", "buffer": content}
        other.page.get_by_label("Open a saved file").set_input_files(file)
        other.sees(words)
    other.saved()
    assert laptop.entries(script.id)[-1]["event"]["type"] == "wedding"


@pytest.mark.offline
def test_the_check_before_the_party_sees_slips_and_a_guests_phone(phone, laptop):
    laptop.kill()  # So that no guest has reached it yet.
    script = laptop.start().send(Script())
    phone.open(script.path).tap("Prepare", "Before the party")
    checked = phone.page.get_by_text("Checked")
    expect(checked).to_have_count(1)
    laptop.request(f"/print/{script.id}/slips", headers={"Cookie": laptop.cookie})
    expect(checked).to_have_count(2)
    laptop.request("/s")
    expect(checked).to_have_count(3)
