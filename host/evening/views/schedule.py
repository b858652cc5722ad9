"""An evening's one date and hour, and its programme as it runs from that hour."""

from dataclasses import replace

from host.evening.evening import Evening
from host.evening.phase import follows_play
from host.evening.programme import DAY, MAX_ROUNDS, Programme, Round

USUAL_HOUR = 20 * 60
LONGEST_WAIT = 3 * 60  # From the invitation's hour to that of a stored programme.


def hour_of(evening: Evening) -> int | None:
    """In minutes since midnight. A stored programme may have had the only one."""
    given, programme = evening.invitation.start, evening.programme
    return programme.start if given is None and programme else given


def programme_of(evening: Evening) -> Programme | None:
    """A stored programme that a host had set later than the invitation now opens with a break."""
    if not (programme := evening.programme):
        return None
    start = USUAL_HOUR if (hour := hour_of(evening)) is None else hour
    own = start if programme.start in (None, USUAL_HOUR) else programme.start
    wait = (own - start) % DAY
    if not 0 < wait <= LONGEST_WAIT or len(programme.rounds) == MAX_ROUNDS:
        return replace(programme, start=start)
    behind, *rounds = (
        replace(each, start=each.start + wait) for each in (programme.behind, *programme.rounds)
    )
    rounds.insert(0, Round(0, wait, [], {}, "break"))
    minutes = min(DAY, programme.minutes + wait)
    return replace(programme, start=start, minutes=minutes, behind=behind, rounds=rounds)


def played_at(evening: Evening) -> int | None:
    """When something was first played: an evening, and even a game, may be set up weeks before."""
    for game in evening.unshelved():
        for table in reversed(list(game.table.history())):
            if table.move and follows_play(table):
                return table.move.at
    return None
