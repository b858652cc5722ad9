from tests.support.script import amours


def tour(phone, _):
    script = phone.laptop.send(amours())
    phone.pair().open(script.path).tap(_("Rules")).sees(_("our ruling"))
    yield "app"
    phone.type(_("Search the rules"), "cupid")
    yield "found"
    phone.open("/rules/contrats/3").sees(_("our ruling")).type(_("Search the rules"), "laser")
    yield "tables"
    phone.type(_("Search the rules"), "zzz").sees(_("Nothing found. Try another word."))
    yield "nothing"
    phone.page.goto(f"{phone.laptop.url}/s/{script.token('Hugo')}")
    phone.tap(_("Rules in full")).sees(_("our ruling"))
    yield "guest"
    phone.page.locator(".guide-answers a").first.tap()
    yield "section"
    phone.tap(_("All the games")).sees(_("The rules"))
    yield "games"
