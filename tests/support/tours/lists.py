from tests.support.script import Script

SHEET = """Prénom;Nom;Conjoint;RSVP;Végétarien
Maëlle;Vasseur;Basile Vasseur;Avec plaisir;Non
Tristan;Galliot;oui;Bof;Oui
Odile;Ferrandi (arrive tard);;Ne sera pas là;Non
Total;3;;;"""


def tour(phone, _):
    phone.pair().open(f"/e/{phone.laptop.send(Script([])).id}/guests")
    phone.type(_("Names, one a line"), SHEET).tap(_("Add")).sees("Bof")
    yield "question"
    phone.tap(_("Coming")).sees(_("How it was read")).tap(_("Replies"))
    yield "preview"
    phone.tap(_("Replies"), _("Add and name their +{count}").format(count=1))
    yield "naming"
