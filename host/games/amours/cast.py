"""A city for each starting couple and a character for each seat, from public facts alone."""

from collections.abc import Callable, Sequence

from host.games.amours import ball
from host.games.amours.rules import Amours
from host.games.definition import Cast, Household, Likeness
from host.games.fields import Fields

PRIME = 2**31 - 1


def cast(game_id: str, start: Amours, event: Fields, dealt: bool) -> Cast | None:
    """None with the real cards, which have characters and cities of their own."""
    if not dealt and event.json.get("cast") is not True:
        return None
    characters = shuffled(ball.CHARACTERS, game_id)
    cities = shuffled(ball.CITIES, f"{game_id} cities")
    place = start.players.index

    def household(home: Likeness, seats: Sequence[str]) -> Household:
        return Household(home, {seat: characters[place(seat)] for seat in seats})

    # By seat, so that correcting two couples leaves the others their cities.
    couples = (couple.partners for couple in start.couples)
    households = [household(cities[min(map(place, pair))], pair) for pair in couples]
    if start.cupid:
        households.append(household(ball.CUPID, [start.cupid]))
    return Cast(ball.TITLE, ball.PROLOGUE, households, ball.EPILOGUE)


def shuffled(items: Sequence[Likeness], seed: str) -> list[Likeness]:
    """The same order on every device: Lehmer's generator, whose products fit a script's numbers."""
    state, left, drawn = 0, list(items), []
    for letter in seed:
        state = (state * 131 + ord(letter)) % PRIME
    while left:
        state = state * 48271 % PRIME
        drawn.append(left.pop(state % len(left)))
    return drawn


def for_phone(translate: Callable[[str], str]) -> dict[str, object]:
    def said(each: Likeness) -> dict[str, str]:
        return {"art": each.art, "name": translate(each.name), "line": translate(each.line)}

    return {
        "title": translate(ball.TITLE),
        "prologue": list(map(translate, ball.PROLOGUE)),
        "epilogue": translate(ball.EPILOGUE),
        "characters": list(map(said, ball.CHARACTERS)),
        "cities": list(map(said, ball.CITIES)),
        "cupid": said(ball.CUPID),
    }
