"""Evenings with many guests or many games."""

from host.cli.demo import NAMES
from host.games import DEALERS, GAMES
from tests.support.script import Script

MORE = "Nour Oscar Pénélope Quentin Rosalie Samir Théodore Ursule Victor Wassila Xavier Yasmine Zoé"


def crowd(count):
    firsts = [*NAMES, *MORE.split()]
    lasts = ["", "Blanc", "Costa", "Diallo", "Evans", "Faure", "Girard", "Haddad"]
    return Script([f"{first} {last}".strip() for last in lasts for first in firsts][:count])


def two_games(rules):
    """The first guests are in the fullest Amours and at the fullest table, both just dealt."""
    script = crowd(34)
    names = list(script.ids)
    script.start("amours", names[:16])
    script.play("couples", pairs=[names[index : index + 2] for index in range(0, 16, 2)])
    script.step("deal", order=list(range(8)))
    players = names[: GAMES[rules].ABOUT.players[1]]
    script.start(rules, players)
    if rules in DEALERS:
        script.step("deal", order=list(range(len(players))))
    return script


CROWD = [f"Invité {number:02}" for number in range(34)]


def sale(script, seller, police, buyers=(), accused=()):
    script.play(
        "round", candyman=seller, police=police, buyers=buyers, accused=accused, caught=True
    )


def many_games(names, count, size=6):
    """All but the first two players of each game share its win."""
    script = Script(names)
    for number in range(count):
        seller, police, *others = players = (names * 9)[2 * number : 2 * number + size]
        script.start("candyman", players, rounds=1)
        sale(script, seller, police, accused=others)
    return script
