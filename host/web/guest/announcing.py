"""What a guest's page says of announcements, and what it offers them. All of it is public."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from host.common.randomness import now
from host.evening.announcements import Announcement
from host.evening.evening import Evening
from host.evening.game import Game
from host.evening.guests import Guest
from host.games import DEFINITIONS
from host.web.common.content.announcements import Told, expiry, told
from host.web.common.content.words import title_of
from host.web.guest.offers import NEW, Offers, offers
from host.web.guest.outline import Outline
from host.web.guest.scores import Scoreboard

SINCE = "since"  # In a form's address: the game's last step on the page that opened it.


@dataclass(frozen=True)
class Link:
    label: str
    query: Mapping[str, str]


@dataclass(frozen=True)
class Notice:
    """One announcement."""

    id: str
    told: Told
    is_open: bool
    replies: list[Link]


@dataclass(frozen=True)
class InGame:
    id: str
    rules: str
    title: str  # Empty if this is the reader's only game.
    leads: bool  # It goes before the news, which is older.
    notices: list[Notice]
    offers: list[Link]
    waits: bool  # They would have offers, but for the one that stands.


@dataclass(frozen=True)
class Announcing:
    games: list[InGame]
    expires: float


def announcing_of(
    evening: Evening, known: Outline, guest: Guest, just_ended: Sequence[Scoreboard], skip: int
) -> Announcing:
    """Every guest sees what is open in any game, and a player also what became of the last."""
    moment, own = now(), [board.game for board in (*just_ended, *known.running.get(guest.id, []))]
    is_told = not skip and guest.status != "removed"
    boards = (*just_ended, *known.boards.values()) if is_told else ()
    games = [board.game for board in boards if DEFINITIONS[board.game.rules].announcer]

    def in_game(game: Game) -> InGame:
        offered = offers(game, guest, evening.guests, known.names, moment)
        closed = just_closed(game) if game in own else []
        listed = [*closed, *game.announcements.open[::-1]]
        notices = [notice(game, each, offered, known.names, moment) for each in listed]
        new, stands = links(game, NEW, offered), game.announcements.standing(moment)
        is_newer = any(
            (each.closed_by or each.entry).position > game.head_position for each in listed
        )
        is_latest = bool(stands or is_newer or any(each.replies for each in notices))
        return InGame(
            id=game.id,
            rules=game.rules,
            title="" if own == [game] else title_of(game),
            leads=is_latest and game in own,
            notices=notices,
            offers=[] if stands else new,
            waits=bool(stands and new and not offered.get(stands.entry.id)),
        )

    shown = [each for each in map(in_game, games) if each.notices or each.offers]
    opened = [each for game in games for each in game.announcements.open]
    return Announcing(shown, expiry(opened, moment))


def notice(
    game: Game, announcement: Announcement, offered: Offers, names: Mapping[str, str], moment: int
) -> Notice:
    target, words = announcement.entry.id, told(game, announcement, names, moment)
    return Notice(target, words, not announcement.outcome, links(game, target, offered))


def links(game: Game, target: str, offered: Offers) -> list[Link]:
    about = {"game": game.id, SINCE: game.head} | ({"target": target} if target else {})
    return [Link(form.label, {"form": form.name, **about}) for form in offered.get(target, [])]


def just_closed(game: Game) -> list[Announcement]:
    """Those that came to nothing, until the next step or announcement."""
    made = game.announcements.made.values()
    latest = max([game.head_position, *(each.entry.position for each in made)])
    return [
        each
        for each in made
        if each.closed_by
        and each.closed_by.position >= latest
        and each.outcome not in ("recorded", "repeated")
    ]
