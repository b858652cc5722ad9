"""What a player of Amours et Trahisons may announce, and who must answer."""

from host.common.refusal import Illegal
from host.games.amours.rules import Amours, Cupid, Divorce, Event, Wedding, apply, read
from host.games.fields import Fields
from host.games.rules import Claim


def claim(game: Amours, event: Fields) -> Claim:
    """Raises `Refusal` if that cannot be announced now. Any answer in `event` is ignored."""
    if game.over:
        raise Illegal("game_over")
    announced = agreed(game, event)
    apply(game, announced)
    match announced:
        case Wedding(lovers=(a, b)):
            return Claim(a, (b,), f"wedding {pair(game, a, b)}")
        case Divorce(accuser, named):
            # It accuses today's spouse, so it does not outlive that marriage.
            spouse = game.spouse_of(accuser)
            return Claim(accuser, (named,), f"divorce {accuser} {spouse} {named}")
        case Cupid(named) if game.cupid:
            return Claim(game.cupid, named, f"cupid {pair(game, *named)}")
    raise Illegal("not_a_choice", field="type", choices="wedding, divorce, cupid")


def agreed(game: Amours, event: Fields) -> Event:
    """The event as it would be if nobody denied it."""
    return read(game, Fields({**event.json, "confessed": True, "right": True}))


def pair(game: Amours, *seats: str) -> str:
    return " ".join(player for player in game.players if player in seats)
