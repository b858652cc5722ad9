"""Scores as a spreadsheet."""

import csv
import io
from collections.abc import Callable, Iterable

from host.evening.evening import Evening
from host.evening.views.names import full_names
from host.games import GAMES

# Excel splits on the list separator of its own language.
SEPARATORS = {"en": ",", "fr": ";"}


def scores_csv(evenings: Iterable[Evening], language: str, _: Callable[[str], str]) -> bytes:
    """A line for each player of each game. The byte-order mark tells Excel that it is UTF-8."""
    text = io.StringIO()
    sheet = csv.writer(text, delimiter=SEPARATORS.get(language, ","), quoting=csv.QUOTE_NONNUMERIC)
    sheet.writerow([_("Evening"), _("Number"), _("Game"), _("Player"), _("Score"), _("Result")])
    for evening in evenings:
        names = full_names(evening)
        games = evening.unshelved()
        for number, game in enumerate(games, 1):
            result, title = game.table.result(), _(GAMES[game.rules].ABOUT.title)
            for seat, score in result.scores.items():
                outcome = (
                    _("wins") if seat in result.winners else "" if result.over else _("under way")
                )
                player = as_text(names[game.table.holder(seat)])
                sheet.writerow([as_text(evening.name), number, title, player, score, outcome])
    return text.getvalue().encode("utf-8-sig")


def as_text(name: str) -> str:
    """A spreadsheet would run "=1+1", and turn "007" or "1/2" into a number or a date."""
    risky = name.lstrip()[0] in "=+-@＝＋－＠" or not any(map(str.isalpha, name))
    return f"'{name}" if risky else name
