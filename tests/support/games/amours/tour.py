from tests.support.script import Script, amours


def tour(phone, _):
    blank, script = phone.laptop.send(Script().start("amours")), phone.laptop.send(amours())
    phone.pair().open(blank.path)
    yield "start"
    phone.tap(_("Couples and family"))
    yield "family"
    phone.tap(_("Who starts married"), "Anaïs", "Hugo", "Léon")
    yield "married"
    phone.tap(_("Done"), _("Sort the sides first"), "Anaïs", "Chloé")
    yield "sides"
    phone.tap(
        _("Cancel"), _("Couples and family"), _("We use the real cards"), "Anaïs", "Hugo", "Léon"
    )
    yield "couples"
    phone.open(script.path).tap(_("Start the clock"))
    yield "dealt"
    phone.tap(_("Make the introductions"), _("Next"))
    yield "introduction"
    phone.tap(_("Back"))
    phone.tap(_("Wedding"), "Anaïs", "Djamel")
    yield "witness"
    phone.tap("Éloïse", "Maëlys")
    yield "wedding"
    phone.tap(_("Record")).sees(_("On the table"))
    yield "rings"
    phone.tap(_("Yes"))
    yield "game"
    phone.tap(_("My role"))
    yield "who"
    phone.tap("Hugo", _("Show without holding"))
    yield "my-role"
    phone.tap(_("Back"), _("Game clock"), _("{minutes} min").format(minutes=45))
    yield "clock"
    phone.tap(_("Back"), _("More"))
    yield "more"
    phone.tap(_("Someone comes or goes"))
    yield "people"
    phone.tap(_("Back"), _("This table"))
    yield "table"
    phone.tap(_("Back"), _("Someone comes or goes"), _("Someone takes over a seat"), "Jules")
    yield "seat"
    phone.tap(_("Cancel"), _("Cupid"), "Hugo", "Léon", _("Cupid is right"), _("Record"))
    phone.open_notice().sees(_("A name is wrong"))
    yield "contradiction"
    phone.tap(_("Something happened before"))
    yield "missed"
    phone.tap(_("Wedding"), "Gaëlle", "Inès", "Éloïse", "Maëlys")
    yield "missed-refused"
    phone.tap(_("Just before"))
    yield "missed-when"
    phone.tap(_("Cancel"))
    phone.tap(_("Undo"), _("More"), _("End the game now")).sees(_("Rematch"))
    yield "end"
    phone.tap(_("Undo"), _("Rules")).sees(_("our ruling"))
    yield "guide"
    for step in (0, 4, 6):
        phone.page.locator("figure.deal").nth(step).evaluate("e => e.parentNode.scrollIntoView()")
        yield f"deal-{step}"
    phone.saved().page.goto(f"{phone.laptop.url}/s/{script.token('Djamel')}")
    yield "guest"
    phone.page.get_by_text(_("Show my role")).tap()
    yield "guest-role"
    phone.page.goto(f"{phone.laptop.url}/print/{script.id}/slips")
    yield "slips"
