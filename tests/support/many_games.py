from tests.support.script import Script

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
