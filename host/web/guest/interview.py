"""One of a guest's forms, as far as it is filled in. Its address holds all of its state."""

import hashlib
from collections.abc import Mapping
from dataclasses import dataclass

from host.evening.evening import Evening
from host.evening.guests import Guest
from host.games.forms import Form, Question, Statement
from host.web.guest.offers import NEW, offers
from host.web.guest.outline import outline


class Unanswered(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


@dataclass(frozen=True)
class Progress:
    answered: list[tuple[Question, str]]
    next: Question | Statement


class Interview:
    """`query` has the `game`, the `form`, its `key`, perhaps a `target`, and the answers so far."""

    def __init__(self, evening: Evening, guest: Guest, query: Mapping[str, str], now: int) -> None:
        self.guest, self.query, self.now = guest, query, now
        self.names = outline(evening).names
        self.game = game = evening.games.get(query.get("game", ""))
        self.target = query.get("target", NEW)
        self.offers = offers(game, guest, evening.guests, self.names, now) if game else {}
        forms = self.offers.get(self.target, [])
        self.form = next((form for form in forms if form.name == query.get("form")), None)
        self.waits_for = game.announcements.standing(now) if game and self.target == NEW else None
        self.entry_id = entry_id(guest.id, query.get("key", ""))
        self.is_sent = self.entry_id in evening.ids

    def progress(self, form: Form) -> Progress:
        """An answer that the game has since ruled out is asked for again. The others are kept."""
        answered: list[tuple[Question, str]] = []

        def ask(question: Question) -> str:
            value = self.query.get(question.name, "")
            if value not in question.choices:
                raise Unanswered(question)
            answered.append((question, value))
            return value

        try:
            return Progress(answered, form.fill(ask))
        except Unanswered as stop:
            return Progress(answered, stop.question)


def entry_id(guest: str, key: str) -> str:
    """A guest can choose their form's key. Hashed, it cannot take the id of anyone else's entry."""
    return hashlib.sha256(f"{guest} {key}".encode()).hexdigest()[:24]
