"""An evening in which one guest is in several games at once."""

from host.evening.announcements import claim_of
from tests.support.crowd import sale
from tests.support.script import amours


def seat_table(script, rules, players, name):
    game = script.write("game", game=rules, players=script.seats(players), options={}, table=name)
    script.game = script.evening.games[game]


def announce(script, type, **fields):
    """From the page of whoever the event names first, or Cupid's."""
    event = script.seats({"type": type, **fields})
    table = script.game.table
    guest = table.holder(claim_of(table, event).by)
    return script.write("announce", game=script.game.id, guest=guest, event=event)


def busy_evening():
    """Hugo is in Amours and on the terrace. The wedding has put Basile and Chloé out.

    Anaïs announced it, after Félix was refused. In the kitchen, a play was added and undone.
    """
    script = amours()
    asked = announce(script, "wedding", lovers=["Félix", "Jules"], witnesses=["Hugo", "Inès"])
    script.write("answer", game=script.game.id, target=asked, answer="refused")
    wedding = {"lovers": ["Anaïs", "Djamel"], "witnesses": ["Hugo", "Inès"]}
    announce(script, "wedding", **wedding)
    script.play("wedding", **wedding)
    script.ids["Zoé"] = script.write("guest", name="Zoé", token="z" * 26)
    seat_table(script, "magie", ["Hugo", "Inès", "Léon"], "Kitchen")
    won = script.play("win", player="Léon")
    missed = {"type": "play", "player": "Hugo", "row": "white", "value": 1, "count": 1}
    script.step("insert", target=won, event=missed)
    script.undo()
    seat_table(script, "candyman", ["Hugo", "Anaïs", "Basile", "Félix"], "Terrace")
    sale(script, "Hugo", "Anaïs", buyers=["Basile"])
    script.step("deal", order=[0, 1, 2, 3])
    return script
