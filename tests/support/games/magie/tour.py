from tests.support.script import AWKWARD, NAMES, Script

LONG = ["W" * 60, "Tante Marie de La Tour d’Auvergne-Lauraguais de Bouillon", *AWKWARD[:2]]


def magie(names=NAMES[:3], white=0, black=0):
    """A game whose rows stand at these places, after one card on each pile."""
    script = Script(names).start("magie")
    piles = [("white", n + 1) for n in range(white)] + [("black", n + 1) for n in range(black)]
    for turn, (row, value) in enumerate(piles):
        script.play("play", player=names[turn % len(names)], row=row, value=value, count=1)
    return script


def tour(phone, _):
    def say(sentence, **values):
        return _(sentence).format(**values).replace("\xa0", " ")

    def choice(name, what):
        return say("{name}: {choice}", name=name, choice=what)

    def white(value):
        return say("{value} white", value=value)

    scripts = magie(NAMES[:4]), magie(NAMES[:4], 4, 2), magie(white=6, black=6)
    blank, halfway, locked = map(phone.laptop.send, scripts)
    awkward = phone.laptop.send(magie([*LONG, "constructor"]))

    phone.pair().open(blank.path).sees(_("Rotten"))
    yield "deal"
    phone.tap(_("Just name the winner"))
    yield "winner"
    phone.open(halfway.path).sees(_("Pile"))
    yield "rows"
    phone.tap(white(4))
    yield "count"
    phone.tap("3")
    yield "play"
    phone.tap(_("Record"), say("Cheat!"))
    yield "call"
    phone.tap(choice("Basile", _("A wrong card")))
    yield "challenge"
    phone.tap(_("Record")).sees(_("On the table"))
    yield "picked-up"
    phone.open(locked.path).sees(
        _("Both rows are at 6: they start again from 1, on the old cards.")
    )
    yield "locked"
    phone.tap(white(1), "2", _("Record"), white(2), "13", _("Record")).sees(_("Nobody calls"))
    yield "last-card"
    phone.tap(_("Nobody calls"), _("Record")).sees(_("Rematch"))
    yield "end"
    phone.open(awkward.path).sees(_("Rotten"))
    yield "awkward-deal"
    phone.tap(choice("constructor", white(1)), "9", _("Record")).sees(_("Player"))
    yield "awkward-rows"
    phone.tap(white(1))
    yield "awkward-count"
    phone.tap("9", _("Record"), say("Cheat!"))
    yield "awkward-call"
    phone.tap(choice(LONG[1], _("All true")))
    yield "awkward-challenge"
    phone.tap(_("Record"), _("More"), _("End the game now")).sees(_("Rematch"))
    yield "awkward-end"
    phone.tap(_("Rules")).sees(_("our ruling"))
    yield "guide"
    for index, part in enumerate(phone.page.locator(".guide :is(table, figure)").all()):
        part.evaluate("element => element.scrollIntoView({block: 'center'})")
        yield f"guide-{index + 1}"
