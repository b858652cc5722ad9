"""A shared server behind the project's own Caddyfile, over real HTTPS."""

import re

from tests.support.layout import faults
from tests.support.translations import OF_A_LAPTOP


def test_a_new_host_installs_deals_goes_offline_and_comes_back_while_a_guest_follows(
    caddy, playwright, launch_options, tmp_path
):
    def switch_on(name):
        return caddy.phone(playwright, launch_options, tmp_path / name, width=320)

    def proofread(phone):
        assert not OF_A_LAPTOP.search(phone.fits().text()) and not faults(phone.page, False)

    with switch_on("host") as host, switch_on("guest") as guest:
        host.context.grant_permissions(["clipboard-read", "clipboard-write"])
        proofread(host.open("/").sees("No account is needed"))
        host.tap("Start hosting").sees("Install Témoin").kept()
        assert [each["secure"] for each in host.context.cookies()] == [True]
        session = host.context.new_cdp_session(host.page)
        assert session.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        host.tap("Install Témoin").sees("It opens and reloads with no network.").tap("Back")
        proofread(host.tap("Keep my recovery link").sees("Send it to myself"))
        recovery = host.page.locator(".invitation small").inner_text()

        host.tap("Back", "Prepare a party", "Create", "Add guests")
        for name in ("Ana", "Ben", "Cléo", "Dan"):
            host.type("Names, one a line", name).tap("Add")
        host.saved().tap("Ana", "Send their link").sees("Copied.")
        guest.page.goto(host.page.evaluate("navigator.clipboard.readText()").split()[-1])
        host.tap(
            "Back", "Choose a game", "Candyman", "I am not playing", "Continue", "Everyone’s phone"
        )
        guest.sees(re.compile("^Round 1$")).page.locator(".role > summary").tap()
        proofread(host.sees("Seen by 1 of 4"))
        host.tap("Begin play").saved()

        session.send("Network.clearBrowserCache")
        host.context.set_offline(True)
        host.page.reload()
        host.tap("Enter the round", "Ana", "Ben", "Everyone bought", "Record").has_unsent()
        host.page.reload()
        proofread(host.sees("Round 2 of 15").has_unsent(1))
        host.context.set_offline(False)
        host.saved().tap("Deal the roles")
        proofread(guest.sees(re.compile("^Round 2$")))

        guest.page.goto(recovery)
        proofread(guest)
        guest.tap("Bring my evenings here").sees("4 guests")
        host.open("/settings").tap("Erase all my data", "Erase").sees("Start hosting")
        guest.sees("This phone is no longer paired.")
