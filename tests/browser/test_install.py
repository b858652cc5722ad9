"""Installing from the phone alone, with a real server and a root that the browser really trusts."""

import pytest
from playwright.sync_api import expect

from tests.support.installing import ticked
from tests.support.laptop import until
from tests.support.network import Networks
from tests.support.script import amours

OFFER = "the app always opens"
CAN_CARRY_ON = "can carry on without it"


def test_a_host_installs_with_no_terminal_and_reloads_with_the_laptop_gone(handset, laptop):
    script = laptop.send(amours())
    evening = f"/e/{script.id}"
    phone = handset.switch_on(laptop).pair().open(f"{evening}/check")
    phone.sees("must not be reloaded").never_sees(CAN_CARRY_ON)
    phone.open(f"{evening}/prepare").sees(OFFER).tap("Install Témoin")
    assert laptop.api("sync")["secure"] is None

    with phone.page.expect_event("requestfailed", lambda request: "https:" in request.url):
        phone.tap("Start").sees("CA certificate", "What this means")
    with phone.page.expect_download() as download:
        phone.tap("Download the certificate")
    expect(ticked(phone)).to_have_count(0)
    handset.trust(download.value.path().read_bytes())

    phone = handset.switch_on(laptop).open("/install")  # Chromium reads the store as it starts.
    expect(ticked(phone)).to_have_text(["Trust the laptop", "Keep the app on this phone"])
    secure = phone.page.url.split("#")[0]
    assert secure.startswith("https://laptop.test:")
    session = phone.context.new_cdp_session(phone.page)
    assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
    phone.page.goto(f"{secure}#{evening}/check")
    phone.sees(CAN_CARRY_ON).never_sees("must not be reloaded")

    phone.page.goto(laptop.link)  # Its QR code is plain HTTP, and leads back here.
    phone.page.wait_for_url(f"{secure}#/")
    phone.saved().page.goto(f"{secure}#{script.path}")
    phone.sees("6 couples")
    session.send("Network.clearBrowserCache")  # Only the service worker is left.
    laptop.kill()
    phone.tap("Wedding", "Anaïs", "Djamel", "Hugo", "Inès", "Record").sees("Offline, nothing")
    phone.page.on("dialog", lambda dialog: phone.errors.append(dialog.type) or dialog.accept())
    phone.page.reload()
    phone.sees("5 couples").has_unsent(1)
    laptop.start()  # With no option.
    phone.saved()
    assert laptop.entries(script.id)[-1]["event"]["type"] == "wedding"
    assert len(laptop.api("devices")) == 2  # The phone, once, and this test.


def test_an_iphone_gets_its_own_steps_and_goes_on_with_no_tap(handset, laptop):
    laptop.api("https", {"host": "laptop.test"})
    handset.trust(laptop.request("/temoin-root.crt").read())
    phone = handset.switch_on(laptop, user_agent="Mozilla/5.0 (iPhone) Safari/604.1").pair()
    phone.page.route("https://*/health", lambda route: route.abort())  # As if it were not trusted.
    phone.tap("Settings", "Install Témoin", "Start").sees("Profile Downloaded")
    for _ in range(3):  # More than one attempt.
        phone.page.wait_for_event("requestfailed")
    expect(ticked(phone.never_sees("Android"))).to_have_count(0)
    phone.page.unroute_all()
    expect(ticked(phone)).to_have_count(2)
    phone.page.evaluate("dispatchEvent(new Event('appinstalled'))")  # No test can accept the offer.
    expect(ticked(phone)).to_have_count(3)


def test_it_is_offered_once_and_never_where_it_is_turned_off(phone, new_phone, laptop):
    prepare = f"/e/{laptop.send(amours()).id}/prepare"
    phone.open(prepare).sees(OFFER).tap("No, thanks").never_sees(OFFER).page.reload()
    phone.saved().never_sees(OFFER).tap("Settings").sees("Install Témoin")

    laptop.kill()
    laptop.start("--no-https")
    other = new_phone().pair().open(prepare).sees("Before the party").saved().never_sees(OFFER)
    other.tap("Settings").sees("Paired devices").never_sees("Install Témoin")
    other.open("/install").tap("Start").sees("Installing is turned off here.")


LOSE_THE_LAPTOP_ONCE = """
const [{ serviceWorker }, fetchNow] = [navigator, fetch];
if (serviceWorker) serviceWorker.register = () => {
  delete serviceWorker.register;
  window.fetch = () => Promise.reject(new TypeError("Out of range"));
  setTimeout(() => window.fetch = fetchNow, 100);
  return fetch();
};
"""


def test_a_moment_out_of_range_is_not_taken_for_a_refusal(handset, laptop):
    laptop.api("https", {"host": "laptop.test"})
    handset.trust(laptop.request("/temoin-root.crt").read())
    phone = handset.switch_on(laptop).pair()
    phone.page.add_init_script(LOSE_THE_LAPTOP_ONCE)
    expect(ticked(phone.tap("Settings", "Install Témoin", "Start"))).to_have_count(2)


def test_a_warning_that_was_clicked_through_ticks_nothing(handset, laptop):
    laptop.api("https", {"host": "laptop.test"})
    phone = handset.switch_on(laptop).pair()
    with pytest.raises(Exception, match="ERR_CERT_AUTHORITY_INVALID"):
        phone.page.goto(f"https://laptop.test:{laptop.api('sync')['secure']['port']}/#/install")
    phone.page.locator("#details-button").click()
    phone.page.locator("#proceed-link").click()
    phone.sees("This browser has refused", "Download the certificate")
    expect(ticked(phone)).to_have_count(0)
    phone.errors = [error for error in phone.errors if "SSL certificate error" not in error]


@pytest.mark.parametrize("resolves", [True, False])
def test_it_is_installed_under_the_name_if_the_phone_finds_it(handset, tmp_path, resolves):
    with Networks(tmp_path) as networks:
        laptop = networks.laptop().join_wifi("192.168.1.20").start("--https")
        script = laptop.send(amours())
        device = networks.device().join("192.168.1.31")
        device.resolves_names = resolves
        handset.options |= device.launch_options(handset.options)
        handset.trust(laptop.request("/temoin-root.crt").read())
        assert not laptop.api("sync")["name"]

        phone = handset.switch_on(laptop).pair().tap("Settings", "Install Témoin", "Start")
        expect(ticked(phone)).to_have_count(2, timeout=30_000)
        host = laptop.lasting_name if resolves else "192.168.1.20"
        assert phone.page.url == f"https://{host}:1902/#/install" and laptop.api("sync")["name"]
        phone.tap("Back", "Noces de coton", "Continue").sees("6 couples")

        laptop.join_wifi("10.7.0.5")
        device.join("10.7.0.9")
        phone = handset.switch_on(laptop)
        phone.page.goto(f"https://{host}:1902/")
        phone.tap("Wedding", "Anaïs", "Djamel", "Hugo", "Inès", "Record").sees("5 couples")
        if resolves:
            until(lambda: laptop.entries(script.id)[-1].get("event", {}).get("type") == "wedding")
        else:
            phone.has_unsent(1)
        handset.switch_off()
