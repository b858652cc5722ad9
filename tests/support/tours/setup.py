from host.common.randomness import new_token
from tests.support.script import amours


def tour(phone, _):
    script = phone.laptop.send(amours())
    phone.open("/pair")
    yield "pair"
    phone.pair().open(f"/e/{script.id}/prepare").sees(_("No, thanks"))
    yield "install-offer"
    phone.tap(_("Install Témoin")).sees(_("Trust the laptop"))
    yield "install"
    phone.tap(_("Start")).sees("SHA-256")
    yield "install-trust"
    for screen in ("settings", "moved", f"e/{script.id}/check", f"e/{script.id}/settings"):
        phone.open(f"/{screen}")
        yield screen.replace(f"/{script.id}/", "-")
    phone.open("/laptop").sees("/pair/")
    yield "laptop"
    phone.open(script.path).sees(_("The story so far")).context.set_offline(True)
    phone.tap(_("Wedding"), "Anaïs", "Djamel", "Hugo", "Inès", _("Record"))
    phone.open(f"/e/{script.id}/guests").type(_("Names, one a line"), "Zoé").tap(_("Add"))
    script.write("guest", name="Zoé", token=new_token())
    script.play("wedding", lovers=["Djamel", "Anaïs"], witnesses=["Hugo", "Léon"])
    script.play("divorce", accuser="Gaëlle", named="Éloïse", confessed=True)
    phone.laptop.send(script)
    phone.context.set_offline(False)
    phone.tap(_("Check them"))
    yield "namesake"
    phone.tap(_("One guest")).sees(_("The result"))
    yield "clash"
