"""The games, pure and immutable, one package each. `static/games/` holds their rules' twins."""

from importlib import import_module

from host.games.definition import Casting, Deck, Definition
from host.games.rules import Dealer, Rules, State

# The registry, in the order that hosts see.
NAMES = (
    "amours",
    "assassin",
    "candyman",
    "magie",
    "contrats",
)

# Each package checks its own `GAME` against its own types. From here on those are hidden: shared
# code can only hand a game's state, events and secrets back to that game.
DEFINITIONS: dict[str, Definition[State, object, object]] = {
    name: import_module(f"{__name__}.{name}").GAME for name in NAMES
}
GAMES: dict[str, Rules[State, object]] = {name: game.rules for name, game in DEFINITIONS.items()}
DEALERS: dict[str, Dealer[State, object, object]] = {
    name: game.dealer for name, game in DEFINITIONS.items() if game.dealer
}
DECKS: dict[str, Deck] = {name: game.deck for name, game in DEFINITIONS.items() if game.deck}
CASTINGS: dict[str, Casting[State]] = {
    name: game.casting for name, game in DEFINITIONS.items() if game.casting
}
