"""Who won the games that one guest played, a few at a time so that their page stays light."""

from dataclasses import dataclass

from flask_babel import gettext as _
from markupsafe import escape

from host.games import GAMES
from host.web.guest.outline import Outline

MOST_RESULTS = 6
MOST_BYTES = 8000  # Of winners' names.


@dataclass(frozen=True)
class Result:
    rules: str
    title: str
    winners: list[str]
    won: bool


@dataclass(frozen=True)
class Results:
    news: Result | None  # The last, unless the guest has started another game since.
    others: list[Result]
    skipped: int
    earlier: int | None  # How many to skip for the next few, if there are more.


def results_from(known: Outline, guest: str, skip: int) -> Results:
    endings, weight = known.endings.get(guest, []), 0
    shown: list[Result] = []
    for ending in endings[skip : skip + MOST_RESULTS]:
        winners = [known.names[winner] for winner in ending.winners]
        weight += len(escape("".join(winners)).encode())
        if shown and weight > MOST_BYTES:
            break
        rules = ending.table.rules
        shown.append(Result(rules, _(GAMES[rules].ABOUT.title), winners, guest in ending.winners))
    earlier = skip + len(shown) if skip + len(shown) < len(endings) else None
    started = (game.done[0].entry.at for game in known.running.get(guest, []))
    if shown and not skip and endings[0].at >= max(started, default=0):
        return Results(shown[0], shown[1:], skip, earlier)
    return Results(None, shown, skip, earlier)
