from host.cli.demo import NAMES
from tests.support.script import in_phase


def tour(phone, _):
    script = phone.laptop.send(in_phase("amours", NAMES[:11]))
    phone.pair().open(script.path).sees(_("How are roles given?"))
    yield "question"
    phone.tap(_("Pass my phone")).sees(_("Let the app deal"))
    yield "undealt"
    phone.tap(_("Let the app deal")).sees(_("Begin play"))
    yield "pass"
    phone.tap(_("How roles are given"))
    yield "change"
    phone.tap(_("Paper")).sees(_("Begin play"))
    yield "paper"
    phone.tap(_("How roles are given"), _("Everyone’s phone"))
    phone.page.wait_for_function("() => document.images[0]?.complete")
    yield "phones"
    script = phone.laptop.send(in_phase("assassin", NAMES[:7]))
    phone.open(script.path).tap(_("Our own cards")).sees(_("Before each round"))
    yield "cards"
