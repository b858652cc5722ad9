"""For `mypy --strict`, which fails here if one of these mistakes stops being an error."""

from host.evening.game import Game
from host.evening.table import Table
from host.games.amours import deal
from host.games.amours import rules as amours
from host.games.definition import Definition
from host.games.fields import Fields
from host.games.magie import rules as magie


def shared_code_knows_no_games_insides(game: Game) -> None:
    print(game.table.state.played)  # type: ignore[attr-defined]
    if game.table.event and game.table.deal:
        print(game.table.event.lovers)  # type: ignore[attr-defined]
        print(game.table.deal.secrets["seat"])  # type: ignore[index]


def a_rule_takes_only_its_own_event(table: Table[amours.Amours, amours.Event]) -> None:
    amours.wedding(table.state, amours.Leave("Ana"))  # type: ignore[arg-type]
    amours.wedding(table.state, Fields({}))  # type: ignore[arg-type]
    magie.result(table.state)  # type: ignore[arg-type]


def a_dealer_fits_only_its_own_game() -> Definition[magie.Magie, magie.Event, deal.Lovers]:
    return Definition(magie, dealer=deal)  # type: ignore[arg-type]
