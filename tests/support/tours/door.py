from tests.support.door import door_link, knock, knock_unseen
from tests.support.script import amours


def tour(phone, _):
    script, laptop = amours(), phone.laptop
    script.write("scanned", guests=[script.ids["Chloé"]])
    laptop.send(script)
    phone.pair().open(f"/e/{script.id}/door").tap(_("Open the door"))
    phone.page.get_by_alt_text(_("The welcome code")).wait_for()
    link = door_link(laptop, script.id)
    for name in ("chloe", "Hugo", "W" * 60):
        knock_unseen(laptop, link, name)
    phone.sees("W" * 60)
    yield "requests"
    phone.page.goto(link)
    yield "names"
    knock(phone, link, "Éloïse")
    phone.page.wait_for_url("**live=1")
    yield "word"
