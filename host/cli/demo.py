"""An evening to look round: thirteen guests, and Amours et Trahisons half played."""

import time
from typing import Any

from host.common.randomness import new_id, new_token, shuffle
from host.evening import kinds
from host.evening.evening import Evening
from host.games.amours.rules import Amours, draw_couples
from host.i18n.language import _
from host.store import settings
from host.store.evening_rows import rows_of
from host.store.keys import HOME
from host.store.logs.logbook import Logbook
from host.store.logs.new_entries import new_entry

NAMES = (
    "Anaïs", "Basile", "Chloé", "Djamel", "Éloïse", "Félix", "Gaëlle",
    "Hugo", "Inès", "Jules", "Khadija", "Léon", "Maëlys",
)  # fmt: skip
MINUTE = 60_000


def ensure_demo(logbook: Logbook) -> str:
    """Adds the evening unless it is already there, and returns the screen of its game."""
    evening_id = settings.recall("demo")
    if not evening_id or not any(row.id == evening_id and row.length for row in rows_of(HOME)):
        evening_id = new_id()
        logbook.append(evening_id, demo_log())
        settings.remember("demo", evening_id)
    with logbook.open(evening_id) as evening:
        return f"#/e/{evening_id}/g/{next(iter(evening.games))}"


def demo_log() -> list[dict[str, Any]]:
    """Played through the real rules, on a real shuffle."""
    evening, log = Evening(), []
    start = int(time.time() * 1000) - 24 * MINUTE

    def write(draft: kinds.Parsed, minute: int = 0) -> str:
        log.append(new_entry(draft, at=start + minute * MINUTE))
        evening.apply(log[-1])
        return str(log[-1]["id"])

    write(kinds.Evening(name=_("The wedding of the year")))
    guests = [write(kinds.Guest(name=name, token=new_token())) for name in NAMES]
    game = evening.games[write(kinds.Game(game="amours", players=guests))]

    def play(minute: int, **event: Any) -> None:
        write(kinds.Event(game=game.id, after=game.head, event=event), minute)

    def lover_of(seat: str) -> str:
        role = game.table.role(seat)
        assert role
        return role.seats["lover"]

    # Unshuffled, so that every demo shows the same couples, and Maëlys as Cupid.
    pairs = draw_couples(guests[::2], guests[1::2], guests, draw=range)
    play(0, type="couples", pairs=[list(pair) for pair in pairs])
    write(kinds.Deal(game=game.id, after=game.head, order=shuffle(6)))
    write(kinds.Clock(game=game.id, elapsed=0, running=True))

    lovers = [guests[2], lover_of(guests[2])]
    witness = next(guest for guest in guests[4:] if guest not in lovers)
    play(11, type="wedding", lovers=lovers, witnesses=[witness, guests[12]])

    state = game.table.state
    assert isinstance(state, Amours)
    accuser = next(
        partner
        for couple in state.couples
        for partner in couple.partners
        if partner not in lovers and lover_of(state.spouse_of(partner)) not in lovers
    )
    named = lover_of(state.spouse_of(accuser))
    play(19, type="divorce", accuser=accuser, named=named, confessed=True)
    return log
