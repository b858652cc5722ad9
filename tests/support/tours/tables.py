from tests.support.crowd import crowd


def tour(phone, _):
    script = crowd(34)
    script.write("child", guest=script.ids["Hugo"], child=True)
    script.write("status", guest=script.ids["Inès"], status="absent")
    phone.laptop.send(script)
    phone.pair().open(script.path).tap(_("Seat everyone"))
    phone.tap(_("Assassin"), _("White Magic, Black Magic"), _("Love and Betrayal"))
    yield "games"
    phone.tap(_("Propose tables")).button("Chloé").first.tap()
    yield "proposal"
    phone.page.locator(".dock button").tap()
    phone.sees(_("Everyone is playing."))
    script.write("status", guest=script.ids["Inès"], status="present")
    phone.laptop.send(script)
    phone.sees(_("Has not played yet"))
    yield "room"
