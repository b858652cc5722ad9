"""An evening in which one guest is in several games at once."""

from tests.support.crowd import sale
from tests.support.script import amours


def seat_table(script, rules, players, name):
    game = script.write("game", game=rules, players=script.seats(players), options={}, table=name)
    script.game = script.evening.games[game]


def busy_evening():
    """Hugo is in Amours and on the terrace. The wedding has put Basile and Chloé out."""
    script = amours()
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", "Inès"])
    script.ids["Zoé"] = script.write("guest", name="Zoé", token="z" * 26)
    seat_table(script, "magie", ["Hugo", "Inès", "Léon"], "Kitchen")
    script.play("win", player="Léon")
    seat_table(script, "candyman", ["Hugo", "Anaïs", "Basile", "Félix"], "Terrace")
    sale(script, "Hugo", "Anaïs", buyers=["Basile"])
    script.step("deal", order=[0, 1, 2, 3])
    return script
