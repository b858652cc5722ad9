"""A game's tables as guests were shown them, which a correction cannot always rewrite."""

from dataclasses import replace

from host.evening import kinds
from host.evening.game import Game
from host.evening.table import SomeTable


def as_shown(game: Game) -> list[SomeTable]:
    """The table after each move, earliest first, each linked to the one before.

    Once play has begun, correcting a move from before the deal leaves the past as it was dealt. If
    the roles were not then dealt afresh, the corrected table comes next, with no event.
    """
    tables: list[SomeTable] = []
    places: dict[str, int] = {}
    dealt_at, played = -1, False
    for step, following in zip(game.done[1:], [*game.done[2:], None], strict=False):
        entry, table = step.entry, step.table
        start = places[entry.target] if isinstance(entry, kinds.Correction) else len(tables)
        if start > dealt_at or not played:
            del tables[start:]
            for made in since(table, entry.target if entry.kind == "amend" else entry.id):
                assert made.move
                dealt_at = len(tables) if made.move.kind == "deal" else dealt_at
                played = played or bool(made.event and made.deal)
                places[made.move.id] = len(tables)
                tables.append(made)
            continue
        places[entry.id] = start  # An event that it adds may be corrected in turn.
        if not table.state.over and not (
            following and following.entry.kind == "deal" and following.entry.together
        ):
            tables.append(replace(table, event=None))
    linked = [game.done[0].table]
    for table in tables:
        linked.append(replace(table, previous=linked[-1]))
    return linked[1:]


def since(table: SomeTable, move: str) -> list[SomeTable]:
    """The table that this move led to, and all later ones."""
    tables = []
    for past in table.history():
        tables.append(past)
        if past.move and past.move.id == move:
            break
    return tables[::-1]
