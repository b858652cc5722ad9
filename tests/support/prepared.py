"""Games of Amours that are dealt ahead."""

import random


def deal_ahead(script, names, table="", seed=0):
    """Neighbours are married."""
    game = script.write(
        "game", game="amours", players=script.seats(names), table=table, phase="prepared"
    )
    script.game, count = script.evening.games[game], len(names) // 2
    script.play("couples", pairs=[names[2 * i : 2 * i + 2] for i in range(count)])
    script.step("deal", order=random.Random(seed).sample(range(count), count))
    return script.game


def move_to(phase, script, game):
    saw = [change.id for change in game.phasing.changes]
    script.write("phase", game=game.id, phase=phase, saw=saw)
