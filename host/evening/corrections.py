"""Replaces or adds an earlier event, by replaying the moves that came after it."""

from collections.abc import Collection, Mapping

from host.common.refusal import Illegal, Refusal
from host.common.translatable import N_
from host.evening import kinds
from host.evening.entry import Entry
from host.evening.table import SomeTable, make_move
from host.games.fields import Fields


def correct(table: SomeTable, entry: kinds.Correction, guests: Collection[str]) -> SomeTable:
    """An `amend` replaces its target. An `insert` goes just before it."""
    target, adds = entry.target, entry.kind == "insert"
    later: list[kinds.Move] = []
    for past in table.history():
        assert past.move and past.previous
        if past.move.id == target and (adds or past.move.kind == "event"):
            # An added event happened no later than its target, whose time and position it takes.
            written = (
                {**entry.json, "kind": "event", "at": past.move.at} if adds else past.move.json
            )
            corrected = with_event(written, entry.event, past.move.position)
            after = make_move(past.previous, corrected, guests)
            rest = ([past.move] if adds else []) + later[::-1]
            return replay(after, amended(rest, entry), guests)
        later.append(past.move)
    raise Illegal("unknown_event")


def with_event(written: Mapping[str, object], event: object, position: int) -> kinds.Event:
    entry = Entry({**written, "event": event})
    entry.position = position
    return kinds.Event.of(entry)


def amended(moves: list[kinds.Move], entry: kinds.Correction) -> list[kinds.Move]:
    """Later events may have to change with an added one, and hold only all together."""
    if entry.kind != "insert" or not (amends := entry.amends):
        return moves
    if amends.keys() - {move.id for move in moves if move.kind == "event"}:
        raise Illegal("unknown_event")
    return [
        with_event(move.json, amends[move.id], move.position) if move.id in amends else move
        for move in moves
    ]


def move_of(table: SomeTable, step: kinds.Game | kinds.Move | kinds.Correction) -> SomeTable | None:
    """The table after the move that a step made, added or corrected."""
    made = step.target if step.kind == "amend" else step.id
    return next((past for past in table.history() if past.move and past.move.id == made), None)


def replay(table: SomeTable, moves: list[kinds.Move], guests: Collection[str]) -> SomeTable:
    for move in moves:
        try:
            if not (table.state.over and plays_nothing(move)):
                table = make_move(table, move, guests)
        except Refusal as refusal:
            raise Illegal("breaks_later_moves", move=move.id, why=refusal.code) from refusal
    return table


def plays_nothing(move: kinds.Move) -> bool:
    """So it can be dropped when a correction ends the game sooner."""
    return move.kind != "event" or Fields(move.event).text("type") == "stop"


REFUSALS = {
    "unknown_event": N_("That event is no longer in the game, so it cannot be corrected."),
    "breaks_later_moves": N_(
        "This correction would make what came next impossible, so nothing has changed. "
        "Undo what came next first."
    ),
}
