from host.cli.demo import NAMES
from tests.support.script import amours

LONG = "W" * 60


def tour(phone, _):
    script = amours([*NAMES[:9], LONG, NAMES[10]])

    def open_page(name):
        phone.page.goto(f"{phone.laptop.url}/s/{phone.laptop.send(script).token(name)}")
        return phone

    open_page("Anaïs")
    yield "offers"
    phone.tap(_("We are getting married")).sees(LONG)
    yield "lover"
    phone.tap("Djamel", LONG).sees(_("Who was the second witness?"))
    yield "witness"
    phone.tap("Khadija").sees(_("Say it aloud"))
    yield "aloud"
    phone.tap(_("Announce it")).sees(_("Withdraw it"))
    yield "announced"
    open_page("Hugo").page.goto(f"{phone.page.url}?form=divorce&game={script.game.id}")
    phone.sees(_("Another announcement came first. Yours waits, three minutes at most."))
    yield "waiting"
    open_page("Djamel")
    yield "awaited"
    phone.tap(_("No"), _("Confirm")).sees(_("The answer is no: nothing changes."))
    yield "refused"
    phone.tap(_("I am divorcing"), "Inès", _("Announce it")).sees(_("Rules in full"))
    open_page("Inès").tap(_("I deny it")).sees(_("Say it aloud"))
    yield "denying"
    phone.tap(_("Confirm")).sees(_("Rules in full"))
    open_page("Djamel")
    yield "denied"
    phone.tap(_("Say who falls with me"), "Anaïs").sees(_("Say it aloud"))
    yield "falling"
    phone.tap(_("Confirm")).sees(_("Rules in full")).page.go_back()
    phone.sees(_("Back to my page"))
    yield "sent"

    event = script.seats({"type": "cupid", "named": ["Hugo", "Inès"]})
    script.write("announce", game=script.game.id, guest=script.ids["Khadija"], event=event, at=0)
    open_page("Khadija")
    yield "overdue"
    phone.tap(_("I accuse"), "Hugo", "Félix").sees(_("Say it aloud"))
    phone.context.set_offline(True)
    phone.tap(_("Announce it")).page.wait_for_selector(".failure")
    phone.page.wait_for_selector(".offline")
    yield "cut-off"
