"""Writes what a guest announces or answers. It is checked and committed under one lock."""

from collections.abc import Mapping
from typing import Literal

from limits import RateLimitItemPerMinute
from limits.strategies import RateLimiter

from host.common.randomness import now
from host.evening import kinds
from host.games.forms import Statement
from host.store.access import hosts
from host.store.logs.drafts import Draft
from host.store.logs.new_entries import new_entry
from host.web.common.site import site
from host.web.guest.interview import Interview
from host.web.guest.offers import NEW

RATE = RateLimitItemPerMinute(10)  # Of entries from one guest.
ENTRY_BYTES = 400  # About the largest that is written here.

Outcome = Literal["sent", "unsent", "too_fast"]


def send(
    evening_id: str, token: str, query: Mapping[str, str], after: str, limiter: RateLimiter
) -> Outcome:
    """Unlike `Logbook.note`, it raises if the entry is not stored: the guest must be told."""

    def write(draft_of: dict[str, Draft]) -> Outcome:
        draft = draft_of[evening_id]
        evening = draft.fold.evening
        guest = evening.guests.get(evening.tokens.get(token, ""))
        if not guest or guest.token != token:
            return "unsent"
        interview = Interview(evening, guest, query, now())
        if interview.is_sent:
            return "sent"
        if not (entry := entry_of(interview, after)):
            return "unsent"
        if not limiter.hit(RATE, evening_id, guest.id):
            return "too_fast"
        if terms := site().sharing:
            hosts.check_evening(terms, evening_id, ENTRY_BYTES)
        draft.add(new_entry(entry, interview.entry_id, interview.now), is_new=True)
        return "sent"

    return site().logbook.commit([evening_id], write)


def entry_of(interview: Interview, after: str) -> kinds.Parsed | None:
    """None unless this guest may say it now, and it still means what they were shown."""
    game, form = interview.game, interview.form
    if not game or not form or interview.waits_for or after != game.head:
        return None
    if not isinstance(said := interview.progress(form).next, Statement):
        return None
    if interview.target == NEW:
        return kinds.Announce(game=game.id, guest=interview.guest.id, event=said.event)
    if said.reply:
        return kinds.Answer(game=game.id, target=interview.target, answer=said.reply)
    return kinds.Event(game=game.id, after=after, event=said.event)
