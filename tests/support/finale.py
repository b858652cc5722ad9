"""Evenings that are ready for their finale."""

from host.common.randomness import new_token
from tests.support.script import Script


def reveal(script, game=None):
    game = game or script.game
    script.write("reveal", game=game.id, deal=game.table.deal and game.table.deal.id)


def open_board(script):
    token = new_token()
    script.write("board", token=token)
    return f"/b/{token}"


def banquet(names, rounds=1):
    """Tables of five play Candyman, and at each the next seat wins the next round."""
    script = Script(names)
    for turn in range(rounds):
        for number, at in enumerate(range(0, len(names), 5), 1):
            table = names[at : at + 5]
            setup = {"players": script.seats(table), "options": {"rounds": 1}}
            game = script.write("game", game="candyman", table=f"Table {number}", **setup)
            script.game = script.evening.games[game]
            police, seller = table[turn % 5], table[(turn + 1) % 5]
            script.play("round", candyman=seller, police=police, buyers=[], accused=[], caught=True)
    return script
