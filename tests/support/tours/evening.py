from tests.support.script import AWKWARD


def tour(phone, _):
    phone.open("/").sees(_("Are you the host?"))
    yield "unpaired"
    phone.pair()
    yield "no-evening"
    phone.tap(f"{_('Play')} {_('Candyman')}")
    yield "who-plays"
    phone.type(_("Your name"), "Léa").type(_("The others"), "Hugo, Inès, Marie-Bernadette")
    phone.page.get_by_text(_("Points to reach, and other lengths")).tap()
    yield "names-typed"
    phone.tap(_("Back"), _("Prepare a party"))
    yield "new-evening"
    phone.type(_("Name of the evening"), "Les noces de Gaëlle et Jules").tap(_("Create"))
    phone.sees(_("Who is coming?"))
    yield "no-guest"
    phone.tap(_("Add guests")).type(
        _("Names, one a line"), "\n".join(["Chloé", "Chloé", *AWKWARD[:5]])
    )
    as_typed = (_("Add {names}").format(names=name) for name in (AWKWARD[0], *AWKWARD[3:5]))
    phone.tap(_("Add"), *as_typed).sees(_("Check the list")).page.locator(".dock button").tap()
    phone.sees("Chloé (2)")
    yield "guests"
    phone.type(_("Names, one a line"), AWKWARD[6]).tap(_("Add"), AWKWARD[6])
    yield "guest"
    phone.tap(_("Back"), _("Choose a game"))
    yield "games"
    phone.tap(_("Love and Betrayal"))
    yield "which-guest"
    phone.tap("O'Neill", "明")
    yield "too-few"
    phone.tap("明", _("Continue"), _("Our own cards")).sees(_("Deal the cards"))
    yield "own-cards"
    phone.tap(_("How roles are given"), _("Pass my phone"), _("Let the app deal"))
    phone.tap(_("Begin play")).sees(_("The story so far"))
    yield "awkward-names"
    phone.tap(_("Back")).sees(_("New game"))
    yield "evening"
    phone.tap(_("Timer"), _("{minutes} min").format(minutes=3))
    yield "timer"
    phone.tap(_("Full screen"))
    yield "timer-face"
    phone.tap(_("Back")).sees(_("Tap to start")).tap(_("Back"))
    yield "timer-strip"
    phone.tap(_("More"), _("Delete the evening"))
    yield "delete"
    phone.tap(_("Cancel"), _("Settings"))
    yield "settings"
    phone.tap(_("Paired devices"), _("Pair another device")).sees("/pair/")
    yield "devices"
    phone.page.goto(f"{phone.laptop.url}/s/nothing")
    yield "unknown-slip"
    phone.page.goto(f"{phone.laptop.url}/rules/")
    yield "rules"
