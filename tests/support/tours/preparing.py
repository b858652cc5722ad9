def tour(phone, _):
    phone.pair().tap(_("Try it with pretend guests")).sees(_("Delete the rehearsal"))
    yield "rehearsal"
    phone.tap(_("Programme")).page.locator("a.row").first.tap()
    phone.type(_("Guests, counting you"), "34").type(_("Children among them"), "3")
    yield "party"
    phone.tap(_("Propose a programme")).sees(_("Fit the tables to the list"))
    yield "programme"
    phone.tap(_("Change")).sees(_("Number of tables"))
    yield "round"
    phone.tap(_("Done"), _("Add a meal or a break")).sees(_("Minutes"))
    yield "meal"
    phone.tap(_("Done"), _("Sealed roles")).sees(_("Deal in advance"))
    yield "sealed-roles"
    phone.tap(_("Deal in advance"), _("Propose tables")).sees(_("To move someone, tap their name."))
    phone.page.locator(".button.primary").tap()
    phone.tap(_("Deal the roles"), _("Let the app deal"), _("Someone has not come"), "Emma")
    phone.tap(_("Back")).sees(_("New deal for those who came"))
    yield "prepared-game"
    phone.tap(_("Back"), _("What to bring")).sees(_("Chairs"))
    yield "to-bring"
    phone.tap(_("Back"), _("Back"), _("Prepare"), _("Invitation")).type(_("Date"), "2027-05-01")
    yield "invitation"
    phone.tap(_("Back")).sees(_("Before the party")).tap(_("Back"), _("Rules"))
    yield "guides"
