def options(rng):
    return {
        "rounds": rng.choice([None, None, 1, 3, 99]),
        "target": rng.choice([None, None, 1, 5, 60, 999]),
    }


def event(rng, game):
    roll = rng.random()
    if roll < 0.15:
        guests = [*game.roster.out, rng.choice(game.players), f"Late {rng.randrange(9)}", ""]
        return {"type": "join", "player": rng.choice(guests)}
    if roll < 0.3:
        return {"type": "leave", "player": rng.choice(game.players)}
    seats = game.roster.present if rng.random() < 0.9 else game.players
    candyman, police, *others = rng.sample(seats, len(seats))
    sold = rng.choice([0, 1, len(others), rng.randint(0, len(others))])
    return {
        "type": "round",
        "candyman": candyman,
        "police": police,
        "buyers": others[:sold],
        "accused": rng.sample(others if rng.random() < 0.9 else seats, rng.randint(0, 2)),
        "caught": rng.random() < 0.5,
    }
