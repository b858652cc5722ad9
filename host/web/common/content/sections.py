"""Panels, for the board and a guest's page: a game as it stands, or the evening's standings."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from flask_babel import gettext as _

from host.evening.evening import Evening
from host.evening.game import Game
from host.evening.standings import standings
from host.evening.table import SomeTable
from host.evening.views.results import takeovers, victors
from host.games import DEFINITIONS
from host.games.panels import Panel, PanelLine, Scene, ranking
from host.games.rules import Move, State
from host.i18n.language import filled
from host.web.common.content.words import short_verdict, title_of, words_at


@dataclass(frozen=True)
class Section:
    title: str
    unit: str
    panel: Panel
    rules: str = ""
    asides: Sequence[str] = ()  # Under its lines.


def scene_at(table: SomeTable) -> Scene[State, object]:
    def moves() -> Iterator[tuple[Move[State, object], set[str]]]:
        for then, move in table.plays():
            yield move, {seat for seat in table.holders if then.holder(seat) != table.holder(seat)}

    return Scene(DEFINITIONS[table.rules].rules.ABOUT, table.state, table.result(), moves)


def section(game: Game, names: Mapping[str, str]) -> Section:
    table, declared = game.table, DEFINITIONS[game.rules]
    scene, words = scene_at(table), words_at(table, names)
    panel = declared.panel(scene, words) if declared.panel else ranking(scene, words)
    if table.state.over:
        winners = [names[guest] for guest in victors(table)]
        panel = replace(panel, remark=short_verdict(winners))
    # A seat keeps its score, so the room is told who earned the first of it.
    told = _("{guest} took over from {gone}.")
    asides = [
        filled(told, {"guest": names[change.guest], "gone": names[change.gone]})
        for change in takeovers(table)
    ]
    return Section(title_of(game), _(scene.about.unit), panel, game.rules, asides)


def standings_section(evening: Evening, names: Mapping[str, str]) -> Section | None:
    lines = [PanelLine(names[line.guest], line.points) for line in standings(evening)]
    return Section(_("Standings"), _("Points"), Panel(lines)) if lines else None
