from host.cli.demo import NAMES
from tests.support.script import AWKWARD, Script

LONG = "W" * 60


def tour(phone, _):
    script = phone.laptop.send(Script(NAMES[:8]).start("assassin", rounds=3))
    crowd = phone.laptop.send(largest_table())
    phone.pair().open(f"/e/{script.id}/new/assassin").tap("Anaïs", _("A set number of rounds"))
    yield "options"
    phone.open(script.path).sees(_("Ace of diamonds"))
    yield "start"
    phone.tap(_("Choose the roles"), _("Queen"), _("Spanish pack")).sees("Rey de bastos")
    yield "cards"
    phone.tap(_("Back to the game"), _("Assassin wins"), "Anaïs").sees(_("Who was the assassin?"))
    yield "assassin"
    phone.tap("Basile", "Chloé")
    yield "round"
    phone.tap(_("Record")).sees(_("The series"))
    yield "series"
    phone.tap(_("Follow the round live"), "Djamel").sees(_("A death"))
    yield "death"
    phone.tap(_("Record"), _("Accusation"), "Hugo", "Anaïs").sees(_("An innocent"))
    yield "accusation"
    phone.tap(_("An innocent"), _("Record"))
    phone.tap(_("Accusation"), "Chloé", _("The assassin"), _("Record")).sees(_("Round the table"))
    yield "live"
    phone.tap(_("More"), _("Abandon this round")).sees(_("Record"))
    yield "abandon"
    phone.tap(_("Cancel"), _("Officer wins"), _("Record"))
    phone.tap(_("More"), _("End the game now")).sees(_("Rematch"))
    yield "end"
    phone.tap(_("Rules")).sees(_("our ruling"))
    for index in range(2):
        phone.page.locator("figure").nth(index).evaluate("e => e.scrollIntoView({block: 'center'})")
        yield f"guide-{index}"

    phone.open(crowd.path).sees(_("The officer’s mistake"))
    yield "crowd"
    phone.page.get_by_role("table").last.evaluate("e => e.scrollIntoView({block: 'center'})")
    yield "crowd-rounds"
    phone.tap(_("Assassin wins"), "constructor", "明")
    yield "crowd-round"
    phone.open(f"{crowd.path}/cards").sees(_("Optional roles"))
    yield "crowd-cards"
    for name in ("<b>Zoé</b>", "constructor"):
        phone.page.goto(f"{phone.laptop.url}/s/{crowd.token(name)}")
        phone.page.get_by_text(_("Show my role")).tap()
        yield f"role-{crowd.role(name).card}"


def largest_table():
    script = Script([*AWKWARD, *(f"Invité {number}" for number in range(22))]).start("assassin")
    script.play("round", police="O'Neill", assassin=LONG, accomplice="{a} %s", winner="assassin")
    script.play("round", police=LONG, assassin="__proto__", winner="police")
    script.step("deal", order=[0, 1, 2, 4, 3, *range(5, 30)])
    script.play("death", player="=1+1")
    script.play("accuse", police=LONG, suspect="<b>Zoé</b>", found="innocent")
    return script
