from host.games.magie import HIGHEST, ROWS


def options(rng):
    return {}


def event(rng, game):
    anyone = rng.choice(game.players)
    roll = rng.random()
    if roll < (0.4 if game.empty_handed else 0.005):
        return {"type": "win", "player": anyone}
    if roll < (0.8 if game.empty_handed else 0.1):
        return {"type": "challenge", "challenger": anyone, "honest": rng.random() < 0.5}
    player = game.turn if game.turn and rng.random() < 0.95 else anyone
    row = rng.choice(ROWS)
    # Mostly one card on the next pile, so that rows lock and restart before a hand is empty.
    playable = game.next_rows[row].playable or (HIGHEST,)
    value = rng.choice([*playable, *[playable[-1]] * 7, rng.randint(0, HIGHEST + 1)])
    hand = game.hands[player]
    [count] = rng.choices([1, 2, hand, hand + 1], weights=[30, 8, 1, 1])
    return {"type": "play", "player": player, "row": row, "value": value, "count": count}
