"""The board's panels: one for each table, and the standings."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from flask_babel import gettext as _

from host.evening.evening import Evening
from host.evening.game import Game
from host.evening.standings import ranks
from host.evening.views.results import ending
from host.games import GAMES
from host.web.board.bilingual import versions
from host.web.board.news import key_of
from host.web.common.content.sections import Section, section, standings_section
from host.web.door.names import alphabetical


@dataclass(frozen=True)
class BoardPanel:
    key: str
    versions: list[Section]  # One a language.
    table_name: str = ""
    ranks: Mapping[int | str, int] | None = None  # By total, since ties share one.


def card_of(game: Game, names: Mapping[str, str]) -> BoardPanel:
    def titled() -> Section:
        return replace(section(game, names), title=_(GAMES[game.rules].ABOUT.title))

    return BoardPanel(key_of(game.id), versions(titled), game.table_name)


def standings_card(evening: Evening, names: Mapping[str, str]) -> BoardPanel | None:
    found = [each for each in versions(lambda: standings_section(evening, names)) if each]
    if not found:
        return None
    return BoardPanel("standings", found, ranks=ranks(line.total for line in found[0].panel.lines))


def tables_on_show(evening: Evening) -> list[Game]:
    """A finished table stays, whatever the others do, until one of its players starts a game."""
    games = evening.unshelved()
    started: dict[str, int] = {}  # The position of each guest's latest game.
    for game in games:
        for guest in game.done[0].table.state.players:
            started[guest] = game.appeared.position

    def is_left(game: Game) -> bool:
        guests, end = map(game.table.holder, game.table.state.players), ending(game).position
        return any(started.get(guest, 0) > end for guest in guests)

    return [game for game in games if not (game.table.state.over and is_left(game))]


def in_room_order(games: list[Game]) -> list[Game]:
    """Those that go on behind the others, then by name. No score moves a table."""
    return sorted(
        games, key=lambda g: (not GAMES[g.rules].ABOUT.behind, alphabetical(g.table_name))
    )
