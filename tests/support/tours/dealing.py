from host.cli.demo import NAMES
from tests.support.script import Script


def tour(phone, _):
    script = phone.laptop.send(Script(NAMES[:7]).start("candyman"))
    phone.pair().open(script.path)
    yield "offer"
    phone.tap(_("More"), _("The deal"))
    yield "ways"
    phone.tap(_("Pass my phone"))
    yield "give"
    phone.tap(_("I am {name}").format(name="Anaïs"), _("Show without holding"))
    yield "look"
    phone.tap(_("Show it to everyone"), _("Yes, show it"))
    yield "large"
    phone.tap(_("Put it away"), *[_("Skip")] * 6).sees(_("Back to the game"))
    yield "left"
    phone.tap(_("Back to the game")).sees(_("Show everyone their role"))
    yield "seen"
    phone.tap(_("Print the slips")).sees(_("Where will you play?"))
    yield "where"
    phone.tap(_("Back")).sees(_("Show everyone their role"))
    phone.tap(_("Show the codes here")).page.wait_for_function("() => document.images[0]?.complete")
    yield "code"
    phone.open(script.path).sees(_("Reveal the roles"))
    yield "dealt"
    phone.tap(_("Reveal the roles"), _("Reveal"), _("Cancel")).sees(_("The roles, revealed"))
    yield "revealed"
    for name, path in [
        ("guest", f"/s/{script.token('Basile')}"),
        ("short-code", "/s?code=wrong"),
        ("role", "/rules/assassin/queen"),
        ("hat", f"/print/{script.id}/ink/{script.game.id}"),
    ]:
        phone.page.goto(phone.laptop.url + path)
        yield name
