EQUIPMENT = ["rifle", "laser", "constructor"]


def options(rng):
    return {}


def card(rng, name):
    return {
        "id": name,
        "operation": rng.choice([0, 4, 10, 999]),
        "cover": rng.choice([0, 2, 5]),
        "reward": rng.choice([0, 5, 5, 25]),
        "needs": rng.choice([None, [], rng.sample(EQUIPMENT, 2)]),
        "title": rng.choice([None, "Senator Brady", 7]),
    }


def event(rng, game):
    if rng.random() < (0.02 if game.cards else 0.8):
        count = game.table_size + rng.choice([0] * 8 + [-1, 1])
        names = ["__proto__", *map(str, range(1, count))]
        return {"type": "contracts", "cards": [card(rng, name) for name in names]}
    if not game.table:
        return {"type": rng.choice(["hit", "swap"])}
    contract = rng.choice(game.table if rng.random() < 0.95 else game.cards)
    if rng.random() < 0.1:
        name = rng.choice([f"new {len(game.cards)}"] * 3 + ["", rng.choice(game.cards).id])
        return {"type": "swap", "contract": contract.id, "card": card(rng, name)}
    player = rng.choice(game.players)
    forfeit = rng.choice([*game.killers[player].held, contract]).id
    return {
        "type": "hit",
        "player": player,
        "contract": contract.id,
        "operation": contract.operation + rng.choice([-1, 0, 0, 0, 1]),
        "cover": contract.cover + rng.choice([-3, -1, 0, 0, 0, 1]),
        "equipment": rng.choice([EQUIPMENT] * 4 + [None, ["rifle"]]),
        "forfeit": forfeit if rng.random() < 0.2 else None,
    }
