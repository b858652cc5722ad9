from host.cli.demo import NAMES
from tests.support.script import Script

SHEET = """Prénom;Nom;Conjoint;RSVP;Végétarien
Maëlle;Vasseur;Basile Vasseur;Avec plaisir;Non
Tristan;Galliot;oui;Bof;Oui
Odile;Ferrandi (arrive tard);;Ne sera pas là;Non
Total;3;;;"""
AGAIN = """Nom;RSVP
Cléo;Oui
Dan;Non
Eva;Oui
M. et Mme Zoltan et Marie-Bernadette Brissac;Oui
Invité 1;Oui"""


def tour(phone, _):
    phone.pair().open(f"/e/{phone.laptop.send(Script([])).id}/guests")
    phone.type(_("Names, one a line"), SHEET).tap(_("Add")).sees("Bof")
    yield "question"
    phone.tap(_("Coming")).sees(_("How it was read")).tap(_("Replies"))
    yield "preview"
    phone.tap(_("Replies"), _("Add and name their +{count}").format(count=1))
    yield "naming"

    script = Script(["Cléo", "Dan", "Eva"])
    cleo, dan, eva = script.ids.values()
    script.write("status", guest=cleo, status="absent", listed=True)
    script.write("status", guest=eva, status="removed")
    script.write("rename", guest=dan, name="Daniel")
    phone.open(f"/e/{phone.laptop.send(script).id}/guests")
    phone.type(_("Names, one a line"), AGAIN).tap(_("Add")).sees(_("To check"))
    yield "doubts"
    phone.page.locator(".dock button").tap()
    phone.sees(_("No longer coming")).never_sees(_("To check"))
    yield "read-again"

    script = Script(NAMES[:8]).start("amours", NAMES[:8])
    for pair in (NAMES[:2], NAMES[2:4], NAMES[4:6]):
        guests = [script.ids[name] for name in pair]
        script.write("married", guests=guests, married=False, proposed=True)
    script.write("dealing", way="pass")
    phone.open(phone.laptop.send(script).path).tap(_("Couples and family"), " & ".join(NAMES[:2]))
    yield "couples"
