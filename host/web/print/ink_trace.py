"""A sheet of ink slips holds every secret, so it is served only once the story says so."""

import hashlib
import json
import sqlite3
import time
from collections.abc import Sequence

from flask import request
from flask_babel import gettext as _
from sqlalchemy.exc import DatabaseError

from host.common.randomness import new_id
from host.evening import kinds
from host.evening.game import Game
from host.store.logs.new_entries import new_entry
from host.web.common.access import holder
from host.web.common.errors import Problem
from host.web.common.site import site

VISIT_MS = 10 * 60 * 1000


def traced_visit(evening_id: str, games: Sequence[Game], guests: Sequence[str]) -> str:
    """Names the visit in `?visit=` if it is still going on, else a new one, noted in the story."""
    visit = request.args.get("visit", "")
    if all(is_going_on(visit, game, guests) for game in games):
        return visit
    visit = new_id()
    lines = [new_entry(kinds.Ink(game=game.id), trace_id(visit, game, guests)) for game in games]
    write(evening_id, lines)
    return visit


def is_going_on(visit: str, game: Game, guests: Sequence[str]) -> bool:
    known, now = trace_id(visit, game, guests), time.time() * 1000
    lines = (note.entry for note in game.notes if note.kind == "ink")
    return any(line.id == known and 0 <= now - line.at < VISIT_MS for line in lines)


def trace_id(visit: str, game: Game, guests: Sequence[str]) -> str:
    """Binds a visit to its device and its sheet, so that a kept address opens no other."""
    facts = json.dumps([visit, holder().id, game.head, sorted(set(guests))])
    return hashlib.sha256(facts.encode()).hexdigest()[:16]


def write(evening_id: str, entries: Sequence[object]) -> None:
    try:
        refused = site().logbook.append(evening_id, list(entries))
    except (DatabaseError, sqlite3.Error):
        message = _(
            "No sheet was made: the story must note it, and the laptop cannot save. "
            "Check that its disk has room, or pass the phone instead."
        )
        raise Problem(503, "storage", message) from None
    if refused:
        message = _(
            "No sheet was made: the story must note it, and this evening is full. "
            "Start a new evening."
        )
        raise Problem(409, refused[0].code, message)
