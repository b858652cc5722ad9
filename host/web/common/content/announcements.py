"""What everyone is told of a guest's announcement. All of it is public."""

import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from flask_babel import gettext as _

from host.evening.announcements import Announcement
from host.evening.game import Game
from host.games import DEFINITIONS
from host.games.fields import Fields
from host.web.common.content.words import words_at


@dataclass(frozen=True)
class Told:
    sentence: str
    status: str  # Who is awaited, or why nobody is any longer.


def told(game: Game, announcement: Announcement, names: Mapping[str, str], now: int) -> Told:
    """True until the next entry, or `announcement.deadline`."""
    announcer, words = DEFINITIONS[game.rules].announcer, words_at(game.table, names)
    assert announcer
    event, denied = Fields(announcement.entry.event), announcement.denied
    sentence = " ".join(announcer.tell(announcement.table.state, event, denied, words))
    if announcement.outcome:
        status = outcome_of(announcement)
    elif not game.announcements.allowed:
        status = _("A host will finish this.")
    elif denied or now < announcement.deadline:
        status = announcer.awaiting(announcement.awaited, denied, words)
    else:
        status = _("No answer in three minutes: a host will finish this.")
    return Told(sentence, status)


def expiry(announcements: Iterable[Announcement], moment: int) -> float:
    """When a page that shows these changes, with no new entry."""
    ahead = [each.deadline for each in announcements if moment < each.deadline]
    return min(ahead, default=math.inf)


def outcome_of(announcement: Announcement) -> str:
    outcomes = {
        "refused": _("The answer is no: nothing changes."),
        "withdrawn": _("This announcement was withdrawn: nothing changes."),
        "aside": _("A host set this announcement aside: nothing changes."),
        "lapsed": _("This announcement has lapsed: it no longer fits the game."),
    }
    return str(outcomes.get(announcement.outcome or "", ""))
