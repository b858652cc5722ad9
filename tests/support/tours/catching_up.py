from tests.support.busy_evening import announce, seat_table
from tests.support.script import amours


def tour(phone, _):
    script = amours()
    script.write("rings", rings=True)
    love, path = script.game, script.path
    seat_table(script, "magie", ["Hugo", "Inès", "Léon"], "Cuisine")
    phone.pair().open(phone.laptop.send(script).path).sees("Cuisine")
    script.game = love
    for lovers in (["Anaïs", "Djamel"], ["Éloïse", "Hugo"]):
        announce(script, "wedding", lovers=lovers, witnesses=["Maëlys", "Inès"])
        script.play("wedding", lovers=lovers, witnesses=["Maëlys", "Inès"])
    announce(script, "divorce", accuser="Inès", named="Léon")
    phone.laptop.send(script)
    phone.sees(_("Meanwhile"))
    yield "elsewhere"
    phone.open(path).sees(_("Set aside"))
    yield "open"
    phone.tap(_("Enter the answer"))
    yield "answer"
    phone.tap(_("Cancel"), _("More"), _("This table"))
    yield "switch"
    phone.open(path).sees(_("Set aside")).context.set_offline(True)
    script.play("divorce", accuser="Inès", named="Léon", confessed=True)
    phone.laptop.send(script)
    phone.tap(_("Enter the answer"), _("Denies it"), "Anaïs", _("Record"))
    phone.context.set_offline(False)
    phone.sees(_("Some changes need your decision.")).open("/held").sees(_("Record this result"))
    yield "difference"
