"""What one guest may see of the games that are running, and nothing else."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from flask_babel import gettext as _
from markupsafe import Markup

from host.evening.clock import Clock
from host.evening.game import Game
from host.evening.guests import Guest
from host.games import DEALERS, GAMES
from host.games.rules import RoleWording
from host.i18n.language import filled
from host.web.common.content.roles import card_of, is_being_checked
from host.web.common.content.words import title_of
from host.web.common.site import listed
from host.web.guest.part import Part, part_of
from host.web.guest.scores import Scoreboard, Scores

MOST_IN_FULL = 3  # Games that nobody ended would otherwise make the page ever heavier.
MOST_COMPANIONS = 11  # A longer sentence reads worse than the scores, which name them all.


@dataclass(frozen=True)
class Secret:
    card: RoleWording
    seat: str
    mark: str
    round: int | None


@dataclass(frozen=True)
class Details:
    """All public, and alike for the whole table but for who is reading."""

    companions: str
    clock: Clock
    scores: Scores
    part: Part | None
    lesson: Markup
    begun: bool


@dataclass(frozen=True)
class Hand:
    """One game, as one guest sees it."""

    game: str
    rules: str
    title: str
    table_name: str
    players: int
    behind: bool
    out: bool
    taken_from: str  # Who had this seat before.
    has_roles: bool
    being_checked: bool
    secret: Secret | None
    details: Details | None


def hands(boards: Sequence[Scoreboard], guest: str, guests: Mapping[str, Guest]) -> list[Hand]:
    """Their table first, then what goes on behind it, then the games that they are out of."""

    def order(held: tuple[Scoreboard, str]) -> tuple[bool, bool]:
        board, seat = held
        return seat in board.result.out, GAMES[board.game.rules].ABOUT.behind

    seats = [(board, seat) for board in boards if (seat := board.table.seat_of(guest))]
    return [
        hand(*held, n < MOST_IN_FULL, guests) for n, held in enumerate(sorted(seats, key=order))
    ]


def hand(board: Scoreboard, seat: str, in_full: bool, guests: Mapping[str, Guest]) -> Hand:
    game, about = board.game, GAMES[board.game.rules].ABOUT
    card = card_of(game.table, seat, board.names, guests)
    former = [board.names[change.gone] for change in board.takeovers if change.seat == seat]
    return Hand(
        game=game.id,
        rules=game.rules,
        title=_(about.title),
        table_name=game.table_name,
        players=len(game.table.state.players),
        behind=about.behind,
        out=seat in board.result.out,
        taken_from=former[-1] if former else "",
        has_roles=game.rules in DEALERS,
        being_checked=is_being_checked(game.table),
        secret=Secret(card, seat, game.mark, round_of(game)) if card else None,
        details=details(board, seat) if in_full or about.behind else None,
    )


def details(board: Scoreboard, seat: str) -> Details:
    game, scores = board.game, board.scores(seat)
    others = [
        board.names[game.table.holder(other)]
        for other in game.table.state.players
        if other != seat and other not in board.result.out
    ]
    at_no_table = GAMES[game.rules].ABOUT.behind and scores.rows
    if not others or seat in board.result.out or at_no_table:
        companions = ""
    elif len(others) > MOST_COMPANIONS and scores.rows:
        companions = filled(_("With {count} other players."), {"count": len(others)})
    else:
        companions = filled(_("With {names}."), {"names": listed(others)})
    part = part_of(game, seat, board.names)
    return Details(companions, game.clock, scores, part, board.lesson(), len(game.done) > 1)


def round_of(game: Game) -> int | None:
    """None where one deal serves the whole game."""
    dealer = DEALERS[game.rules]
    return dealer.round_number(game.table.state) if dealer.EACH_ROUND else None


def handed_over(boards: Sequence[Scoreboard], guest: str) -> list[str]:
    """A sentence for each game that goes on with someone else in their seat."""
    told = []
    for board in boards:
        if board.table.seat_of(guest) is None:
            *_earlier, last = (change for change in board.takeovers if change.gone == guest)
            facts = {"game": title_of(board.game), "name": board.names[last.guest]}
            told.append(filled(_("{game}: {name} has taken over your seat."), facts))
    return told
