from host.cli.demo import NAMES
from tests.support.script import AWKWARD, Script

LONG = "Tante Marie de La Tour d’Auvergne-Lauraguais, la cousine"
CROWD = [LONG, *AWKWARD, *NAMES, *(f"Invité {number}" for number in range(8))]


def played(names, count, **options):
    """The roles go round the table. Every other Candyman is caught after one sweet."""
    script = Script(names).start("candyman", **options)
    for number in range(count):
        first = number % len(names)
        candyman, police, *others = names[first:] + names[:first]
        caught = number % 2 == 1
        buyers, accused = (others[:1], others[1:3]) if caught else (others, [])
        script.play(
            "round", candyman=candyman, police=police, buyers=buyers, accused=accused, caught=caught
        )
    return script


def show(phone, selector):
    phone.page.locator(selector).evaluate("element => element.scrollIntoView()")


def tour(phone, _):
    blank = phone.laptop.send(played(NAMES[:4], 0))
    small = phone.laptop.send(played(NAMES[:6], 6))
    crowd = played(CROWD, 14, target=100)
    crowd.play("leave", player="O'Neill")
    phone.laptop.send(crowd)

    phone.pair().open(f"/e/{blank.id}/new/candyman").tap("Anaïs")
    show(phone, ".chips.small >> nth=0")
    yield "options"
    phone.open(blank.path).sees(_("Enter the round"))
    yield "start"
    phone.open(small.path).sees(_("Standings"))
    yield "sheet"
    phone.tap(_("Enter the round"), "Anaïs", "Basile", "Chloé")
    yield "buyers"
    phone.tap(_("Wrongly accused: {name}").format(name="Djamel"))
    yield "accused"
    phone.tap(_("Caught"))
    yield "points"
    phone.tap(_("Record"), _("Correct round {n}").format(n=7))
    show(phone, ".answers")
    yield "correction"
    phone.tap(_("Cancel"), _("More"), _("End the game now")).sees(_("Rematch"))
    yield "end"
    phone.tap(_("Rules")).sees(_("our ruling"))
    yield "guide"
    show(phone, "figure")
    yield "diagram"
    show(phone, ".guide table:last-of-type")
    yield "example"

    phone.open(crowd.path).sees(_("Standings"))
    yield "crowd"
    phone.tap(_("Enter the round"), LONG, "W" * 60)
    yield "crowd-buyers"
    phone.tap(_("Everyone bought"))
    show(phone, ".score-list")
    yield "crowd-points"
    phone.tap(_("Cancel")).sees(_("Standings"))
    show(phone, ".candyman-sheet")
    phone.page.locator(".candyman-sheet").evaluate("sheet => sheet.scrollTo(400, 330)")
    yield "crowd-scrolled"
    phone.tap(_("Show all {count} players").format(count=len(CROWD)))
    show(phone, ".score-list")
    yield "crowd-standings"
    phone.tap(_("Enter the round"), LONG, "W" * 60, _("Everyone bought"), _("Record"))
    phone.sees(_("Rematch"))
    yield "crowd-end"
