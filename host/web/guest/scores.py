"""A game's public state: the board's own panel, drawn once for all who play in it."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from flask_babel import gettext as _
from markupsafe import Markup

from host.evening.game import Game
from host.evening.views.memories import Wedding, weddings_in
from host.evening.views.results import Takeover, takeovers
from host.games import GAMES
from host.games.panels import PanelLine
from host.games.rules import Result
from host.web.common.content.lessons import facts_of, last_cast, passages, slides_for
from host.web.common.content.sections import Section, section
from host.web.common.site import language
from host.web.guest.drawing import draw
from host.web.guest.news import GameNews, NewsWriter


@dataclass(frozen=True)
class Scores:
    """`rows` has the cells of each line, and whether that line is the reader's."""

    unit: str
    remark: str
    has_gains: bool
    rows: list[tuple[Markup, bool]]
    asides: Sequence[str]


class Scoreboard:
    def __init__(self, game: Game, names: Mapping[str, str]) -> None:
        self.game, self.table, self.names = game, game.table, names
        self.table_name = game.table_name
        self.sections: dict[str, Section] = {}  # By language.
        self.cells: dict[str, list[Markup]] = {}
        self.lessons: dict[str, Markup] = {}
        self.writers: dict[str, tuple[object, NewsWriter]] = {}  # Each with what it was made from.

    def stands(self, names: Mapping[str, str]) -> bool:
        """Until its game moves on, or a name changes."""
        same = self.table is self.game.table and self.table_name == self.game.table_name
        return same and self.names == names

    @cached_property
    def result(self) -> Result:
        return self.table.result()

    @cached_property
    def takeovers(self) -> list[Takeover]:
        return takeovers(self.table)

    @cached_property
    def weddings(self) -> list[Wedding]:
        return weddings_in(self.game)

    def section(self) -> Section:
        if (code := language()) not in self.sections:
            self.sections[code] = section(self.game, self.names)
        return self.sections[code]

    def lesson(self) -> Markup:
        if (code := language()) not in self.lessons:
            self.lessons[code] = lesson_of(self.game)
        return self.lessons[code]

    def news(self, guest: str, tokens: bool | None) -> GameNews | None:
        """An undo and its redo, or a sheet of sealed roles, leave the table as it was."""
        code, version = language(), (self.game.head, len(self.game.notes))
        if code not in self.writers or self.writers[code][0] != version:
            self.writers[code] = version, NewsWriter(self.game, self.names)
        return self.writers[code][1].news_for(guest, tokens)

    def scores(self, seat: str | None) -> Scores:
        shown = self.section()
        lines = shown.panel.lines
        if (code := language()) not in self.cells:
            self.cells[code] = [cells_of(line, shown.rules) for line in lines]
        rows = list(zip(self.cells[code], (seat in line.seats for line in lines), strict=True))
        if seat and rows and not any(theirs for _cells, theirs in rows):
            name = self.names[self.table.holder(seat)]
            own = PanelLine(name, self.total(seat), note=_("out"))
            rows.append((cells_of(own, shown.rules), True))
        has_gains = any(line.gains for line in lines)
        return Scores(shown.unit, shown.panel.remark, has_gains, rows, shown.asides)

    def total(self, seat: str) -> int | str:
        """As the game writes it. A panel may leave out those who are out."""
        totals = (line.total for line in self.section().panel.lines if seat in line.seats)
        return next(totals, self.result.scores[seat])


def cells_of(line: PanelLine, rules: str) -> Markup:
    return draw("guest/line.html", line=line, rules=rules)


def lesson_of(game: Game) -> Markup:
    slides = slides_for(passages(game.rules, language()), facts_of(game, last_cast(game)))
    facts = {"game": game.id, "rules": game.rules, "title": _(GAMES[game.rules].ABOUT.title)}
    return draw("guest/lesson.html", slides=slides, **facts) if slides else Markup()
