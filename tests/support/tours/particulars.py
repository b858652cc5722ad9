from itertools import pairwise

from host.cli.demo import NAMES
from tests.support.script import Script


def tour(phone, _):
    script = Script([*NAMES, "Zoé", "Yann", "Ulysse", "Rose", "Nour"]).start("amours", NAMES[:8])
    for pair in pairwise(NAMES[1:5]):
        script.write("apart", guests=script.seats(pair), apart=True)
    phone.laptop.send(script)
    phone.pair().open(f"/e/{script.id}/guests/{script.ids['Anaïs']}").tap(_("Child"))
    yield "guest"
    phone.tap(_("Keep apart"), "Basile")
    yield "apart"
    phone.open(script.path).tap(_("Let the app deal"))
    yield "clash"
    phone.page.locator("main button.row").first.tap()
    phone.tap(_("Let the app deal")).open_notice().tap(_("Read the note"))
    yield "note"
