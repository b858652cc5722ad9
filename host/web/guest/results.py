"""Who won the games that one guest played, a few at a time so that their page stays light."""

from dataclasses import dataclass

from flask_babel import gettext as _
from markupsafe import escape

from host.i18n.language import filled
from host.web.common.content.words import verdict
from host.web.guest.outline import Outline
from host.web.guest.past import Ending
from host.web.guest.scores import Scoreboard, Scores

MOST_RESULTS = 6
MOST_BYTES = 8000  # Of winners' names.


@dataclass(frozen=True)
class Result:
    game: str
    title: str
    verdict: str
    won: bool
    score: str
    rules: str


@dataclass(frozen=True)
class Results:
    last: Result | None  # Unless the guest has started another game since.
    final_scores: Scores | None  # Of that one.
    others: list[Result]
    skipped: int
    earlier: int | None  # How many to skip for the next few, if there are more.


def results_from(known: Outline, guest: str, skip: int) -> Results:
    endings, weight = known.past.endings.get(guest, []), 0
    shown: list[Result] = []
    for ending in endings[skip : skip + MOST_RESULTS]:
        weight += len(escape("".join(known.names[winner] for winner in ending.winners)).encode())
        if shown and weight > MOST_BYTES:
            break
        shown.append(result_of(ending, guest))
    earlier = skip + len(shown) if skip + len(shown) < len(endings) else None
    started = (board.game.appeared.position for board in known.running.get(guest, []))
    if shown and not skip and endings[0].position >= max(started, default=0):
        last = endings[0].board
        scores = last.scores(last.table.seat_of(guest))
        return Results(shown[0], scores, shown[1:], skip, earlier)
    return Results(None, None, shown, skip, earlier)


def result_of(ending: Ending, guest: str) -> Result:
    board = ending.board
    told = verdict([board.names[winner] for winner in ending.winners])
    won = guest in ending.winners
    game, score = board.game, own_score(board, guest)
    return Result(game.id, board.section().title, told, won, score, game.rules)


def own_score(board: Scoreboard, guest: str) -> str:
    """Nothing if someone else finished the game in their seat, or if nobody counted."""
    seat = board.table.seat_of(guest)
    total = str(board.total(seat)).replace("-", "−") if seat else ""
    if not any(map(str.isdigit, total)):
        return ""
    facts = {"total": total, "unit": board.section().unit.lower()}
    return filled(_("Your {unit}: {total}"), facts)
