from tests.support.busy_evening import busy_evening
from tests.support.script import amours


def tour(phone, _):
    script = busy_evening()
    script.write("timer", running=True, elapsed=300_000, limit=300_000)
    script.write("clock", game=script.game.id, running=False, elapsed=0, limit=900_000)
    script.write("rename", guest=script.ids["Inès"], name="W" * 60)
    script.step("seat", seat="Félix", guest="Chloé")
    phone.page.goto(f"{phone.laptop.url}/s/{phone.laptop.send(script).token('Chloé')}")
    phone.page.get_by_text(_("The rules in a minute")).first.tap()
    yield "two-games"

    script = amours()
    script.write("rename", guest=script.ids["Anaïs"], name="W" * 60)
    script.write("ink", game=script.game.id)
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", "Inès"])
    script.play("wedding", lovers=["Éloïse", "Hugo"], witnesses=["Chloé", "Inès"])
    script.undo()
    script.play("wedding", lovers=["Éloïse", "Jules"], witnesses=["Chloé", "Hugo"])
    phone.page.goto(f"{phone.laptop.url}/s/{phone.laptop.send(script).token('Chloé')}")
    yield "news"
