from host.games.assassin import FINDINGS, SIDES


def options(rng):
    return {"rounds": rng.choice([None, 1, 2, 3, 5, 99])}


def event(rng, game):
    everyone = rng.sample(game.players, len(game.players))
    likely = [player for player in everyone if player in game.alive]
    a, b, c = (likely if len(likely) > 2 and rng.random() < 0.8 else everyone)[:3]
    inquiry = game.inquiry

    def usually(known, other):
        """Mostly what the round has shown, or no round would ever end."""
        return rng.choice(known) if known and rng.random() < 0.8 else other

    police = usually([inquiry.police] if inquiry.police else [], a)
    assassin = usually(inquiry.found("assassin"), rng.choice([b, b, *inquiry.accused]))
    accomplice = usually(inquiry.found("accomplice"), rng.choice([c, None]))
    roles = {"police": police, "assassin": assassin, "accomplice": accomplice}
    weighted = [
        (3, {"type": "death", "player": rng.choice([b, c, police])}),
        (2, {"type": "revive", "player": usually(sorted(inquiry.dead), a)}),
        (6, {"type": "accuse", "police": police, "suspect": b, "found": rng.choice(FINDINGS)}),
        (4, {"type": "round", **roles, "winner": rng.choice(SIDES)}),
        (1, {"type": "void"}),
        (1, {"type": "join", "player": rng.choice([a, *game.roster.out, f"N{len(everyone)}"])}),
        (2, {"type": "leave", "player": a}),
    ]
    weights, events = zip(*weighted, strict=True)
    return rng.choices(events, weights)[0]
