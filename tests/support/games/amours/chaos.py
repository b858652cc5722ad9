def options(rng):
    return {
        name: rng.choice([True, False, None])
        for name in ("chosen_lovers", "remarriage_breaks_ties")
    }


def event(rng, game):
    everyone = rng.sample(game.players, len(game.players))
    if rng.random() < (0.03 if game.couples else 0.8):
        return {
            "type": "couples",
            "pairs": [everyone[i : i + 2] for i in range(0, len(everyone) - 1, 2)],
        }
    playing = [player for player in everyone if game.is_in(player)]
    a, b, c = (playing if rng.random() < 0.9 else everyone)[:3]
    coin = rng.random() < 0.5
    witnesses = rng.choice([everyone[-2:], [game.cupid or a] * 2, [c, c], everyone[-2:]])
    lover = rng.choice([b, c, c, None])
    return rng.choice(
        [
            {"type": "wedding", "lovers": [a, b], "witnesses": witnesses},
            {"type": "wedding", "lovers": [a, b], "witnesses": witnesses},
            {"type": "divorce", "accuser": a, "named": b, "confessed": coin, "lover": lover},
            {"type": "cupid", "named": [a, b], "right": rng.random() < 0.8},
            {"type": "leave", "player": a, "with_spouse": coin, "lover": lover},
        ]
    )
