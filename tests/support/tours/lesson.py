from tests.support.script import Script


def tour(phone, _):
    script = Script().start("amours")
    script.write("board", token="b" * 26)
    phone.pair().open(phone.laptop.send(script).path).tap(_("Teach the game"), _("Next"))
    yield "slide"
