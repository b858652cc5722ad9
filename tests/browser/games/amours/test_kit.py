from pypdfium2 import PdfDocument

from host.games import amours
from host.games.fields import Fields
from host.games.rules import advance
from tests.support.kits import PRINTINGS
from tests.support.paper import pictures


def test_the_rings_are_just_enough_for_sixteen_players_who_do_nothing_but_marry(in_chromium):
    """No game earns more: only a wedding makes rings, and no event adds a couple."""
    players = tuple("ABCDEFGHIJKLMNOP")
    game = amours.start(players, Fields({}))
    pairs = [list(players[seat : seat + 2]) for seat in range(0, 16, 2)]
    game = advance(amours, game, {"type": "couples", "pairs": pairs})
    while not game.over:
        lovers, exes = zip(*(couple.partners for couple in game.couples[:2]), strict=True)
        wedding = {"type": "wedding", "lovers": list(lovers), "witnesses": list(exes)}
        game = advance(amours, game, wedding)
    singles, doubles = sum(game.singles.values()), sum(couple.doubles for couple in game.couples)
    assert pictures(in_chromium.open("amours").page) == {
        "Single ring": singles,
        "Double ring": doubles,
    }
    assert [len(PdfDocument(in_chromium.page.pdf(format=size))) for size, _ in PRINTINGS] == [1, 1]
