"""The list of what a guest's page may show. Its template is given this, and nothing else."""

from dataclasses import dataclass
from itertools import islice

from host.evening.clock import Clock
from host.evening.evening import Evening
from host.evening.guests import Guest
from host.evening.views.memories import Wedding
from host.web.guest.announcing import Announcing, announcing_of
from host.web.guest.hands import MOST_IN_FULL, Hand, handed_over, hands
from host.web.guest.news import GameNews
from host.web.guest.outline import Outline
from host.web.guest.results import MOST_RESULTS, Results, results_from
from host.web.guest.scores import Scoreboard

LEADERS = 5


@dataclass(frozen=True)
class Rung:
    rank: int
    name: str
    points: int
    theirs: bool


@dataclass(frozen=True)
class Ladder:
    """The top of the standings, and the guest's own line wherever it is."""

    rungs: list[Rung]
    size: int
    rank: int = 0  # Until they have played a game that someone won.
    played: int = 0
    wins: int = 0


@dataclass(frozen=True)
class View:
    evening: str
    rehearsal: bool
    name: str
    status: str
    timer: Clock
    announcing: Announcing
    news: list[GameNews]
    past_news: list[GameNews]  # It waits below the games that have come since.
    hands: list[Hand]
    handed_over: list[str]
    elsewhere: list[str]  # The games that they could watch or join, while they are at no table.
    results: Results
    ladder: Ladder | None
    weddings: list[str]  # The spouses of each of their own.


def view_of(evening: Evening, known: Outline, guest: Guest, skip: int) -> View:
    """Once off the list, a guest keeps what is their own, and hears no more of the others."""
    boards = [] if skip else known.running.get(guest.id, [])
    held = hands(boards, guest.id, evening.guests)
    own, invited = set(boards), guest.status != "removed"
    idle = guest.status == "present" and all(hand.behind or hand.out for hand in held)
    others = reversed(known.boards.values()) if idle and not skip else ()
    results = results_from(known, guest.id, skip)
    ended = (
        [] if skip else [each.board for each in known.past.endings.get(guest.id, [])[:MOST_RESULTS]]
    )
    just_ended, before = (ended[:1], ended[1:]) if results.last else ([], ended)
    return View(
        evening=evening.name,
        rehearsal=evening.rehearsal,
        name=known.names[guest.id],
        status=guest.status,
        timer=evening.timer if invited else Clock(),
        announcing=announcing_of(evening, known, guest, just_ended, skip),
        news=news_of([*just_ended, *boards], guest.id, evening.rings, MOST_IN_FULL),
        past_news=news_of(before, guest.id, evening.rings, 1),
        hands=held,
        handed_over=handed_over(boards, guest.id),
        elsewhere=[board.section().title for board in others if board not in own],
        results=results,
        ladder=None if skip else ladder(known, guest.id, LEADERS if invited else 0),
        weddings=[
            " & ".join(known.names[spouse] for spouse in wedding.spouses)
            for wedding in weddings_of(known, guest.id)
        ],
    )


def news_of(boards: list[Scoreboard], guest: str, tokens: bool | None, most: int) -> list[GameNews]:
    seated = (board for board in boards if board.table.seat_of(guest))
    every = (news for board in seated if (news := board.news(guest, tokens)))
    return list(islice(every, most))


def weddings_of(known: Outline, guest: str) -> list[Wedding]:
    over = [ending.board for ending in known.past.endings.get(guest, [])]
    every = (each for board in (*over, *known.running.get(guest, [])) for each in board.weddings)
    return sorted((each for each in every if guest in each.spouses), key=lambda each: each.at)


def ladder(known: Outline, guest: str, leaders: int) -> Ladder | None:
    places = known.past.places
    shown = dict(islice(places.items(), leaders))
    if own := places.get(guest):
        shown[guest] = own
    rungs = [
        Rung(place.rank, known.names[who], place.standing.points, who == guest)
        for who, place in shown.items()
    ]
    if own:
        return Ladder(rungs, len(places), own.rank, own.standing.played, own.standing.wins)
    return Ladder(rungs, len(places)) if rungs else None
