from tests.support.script import AWKWARD, Script

NAMES = ["Anaïs", "Basile", "Chloé"]
TARGETS = [
    "Le banquier", "La comtesse", "Le notaire", "La diva", "Le préfet",
    "Le croupier", "La baronne", "Le juge", "Le colonel",
]  # fmt: skip
BRADY = {
    "id": "brady",
    "title": "Brady",
    "operation": 10,
    "cover": 5,
    "reward": 25,
    "needs": ["fusil", "laser"],
}


def laid_out(names=NAMES):
    """Brady, then contracts c1, c2… that need operation 4 and cover 2, and pay $5, $6…"""
    small = [
        {"id": f"c{n}", "title": title, "operation": 4, "cover": 2, "reward": 4 + n}
        for n, title in enumerate(TARGETS[: 3 * len(names)], start=1)
    ]
    script = Script(names).start("contrats")
    script.play("contracts", cards=[BRADY, *small])
    return script


def hit(script, player, contract, operation=4, cover=2, **more):
    script.play("hit", player=player, contract=contract, operation=operation, cover=cover, **more)


def largest():
    """Five awkward names, and sixteen contracts with the longest texts and numbers."""
    names = [*AWKWARD[:2], *AWKWARD[3:5], "W" * 60]
    titles = ["M" * 200, "<i>{title}</i>", 7, None]
    card = {"operation": 999, "cover": 999, "reward": 999, "needs": ["N" * 60]}
    script = Script(names).start("contrats")
    cards = [{**card, "id": f"c{n}", "title": titles[n % 4]} for n in range(16)]
    script.play("contracts", cards=cards)
    for n in range(7):
        hit(script, names[4], f"c{n}", 999, 999, equipment=card["needs"])
    for _ in range(3):
        hit(script, names[0], "c8", -999, -999, equipment=card["needs"])
    return script


def tour(phone, _):
    yield from typing(phone, _)
    yield from from_the_deck(phone, _)
    yield from playing(phone, _)
    yield from awkward(phone, _)


def typing(phone, _):
    phone.pair().open(phone.laptop.send(Script(NAMES[:2]).start("contrats")).path)
    phone.sees(_("Type the contracts"))
    yield "start"
    phone.tap(_("Type the contracts")).type(_("Target (optional)"), "Brady")
    phone.type(_("Operation"), "10").type(_("Cover"), "5").type(_("Reward"), "25")
    yield "typing"
    phone.tap(_("Add this contract"), "Brady")
    yield "correcting"
    phone.tap(_("Cancel")).sees(_("Throw away what you typed?"))
    phone.tap(_("Throw it away")).sees(_("Type the contracts"))


def from_the_deck(phone, _):
    phone.tap(_("Pick those on the table"), _("The Dawn Bugler"))
    yield "picking"
    phone.tap(_("Cancel"), _("Draw the contracts")).sees(_("Record"))
    yield "drawn"
    phone.tap(_("Record"), _("Change of target"))
    phone.page.locator(".question .contrats-card").first.tap()
    phone.sees(_("Draw one"))
    yield "reserve"
    phone.tap(_("Cancel"), _("Rules")).sees(_("our ruling"))
    for name, index in (("pile", 0), ("specials", 2), ("contracts", 3)):
        phone.page.locator(".contrats-list").nth(index).evaluate("e => e.scrollIntoView()")
        yield f"guide-{name}"


def playing(phone, _):
    script = laid_out()
    hit(script, "Anaïs", "c1")
    hit(script, "Basile", "c2", cover=1)
    phone.open(phone.laptop.send(script).path).page.reload()
    phone.tap(_("Done"))
    yield "board"
    phone.tap(_("Declare a hit"))
    yield "target"
    phone.tap("Brady", "Anaïs")
    yield "equipment"
    phone.tap(_("It is all there"))
    yield "total"
    phone.tap("11", _("Add up the cards"), "+2", "+3", "−2")
    yield "cards"
    phone.tap(_("Continue"))
    yield "forfeit"
    phone.tap(_("Takes a marker"))
    yield "ruling"
    phone.tap(_("Record")).sees(_("Change of target"))
    yield "chores"
    phone.tap(_("Change of target"), "La diva")
    yield "swap"
    phone.tap(_("Cancel"), _("More"), _("End the game now")).sees(_("Rematch"))
    yield "end"
    phone.tap(_("Rematch"), _("Continue")).sees(_("Use the kept contracts"))
    yield "kept"
    phone.tap(_("Use the kept contracts"))
    yield "table"
    phone.tap(_("The contracts"))
    yield "review"
    phone.tap(_("Cancel"), _("Rules")).sees(_("our ruling"))
    phone.page.locator(".guide figure").evaluate("e => e.scrollIntoView({block: 'center'})")
    yield "guide"


def awkward(phone, _):
    phone.open(phone.laptop.send(largest()).path).page.reload()
    phone.tap(_("Done"))
    yield "largest"
    phone.tap("M" * 60, "W" * 60)
    yield "largest-equipment"
    phone.tap(_("It is all there"), "999")
    yield "largest-total"
    phone.tap("998")
    yield "largest-forfeit"
    phone.tap(_("Takes a marker"))
    yield "largest-ruling"
    phone.tap(_("Cover") + " 998", "999", _("Record")).sees(_("Rematch"))
    yield "largest-end"
