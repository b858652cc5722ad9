"""For `mypy --strict`, which fails here if one of these slips in a log stops being an error."""

from typing import assert_never

from host.evening import kinds
from host.evening.game import Game
from host.store.logs.logbook import Logbook
from host.store.logs.new_entries import new_entry


def writing(logbook: Logbook, token: str) -> None:
    new_entry(kinds.Door(token=token))
    new_entry(kinds.Dorr(token=token))  # type: ignore[attr-defined]
    new_entry(kinds.Door(tokn=token))  # type: ignore[call-arg]
    new_entry(kinds.Door())  # type: ignore[call-arg]
    new_entry(kinds.Show(scene="door", subjcet=""))  # type: ignore[call-arg]
    new_entry(kinds.Opening(open="yes"))  # type: ignore[arg-type]
    new_entry(kinds.Status(guest="", status="gone"))  # type: ignore[arg-type]
    logbook.note("", {"kind": "door", "token": token})  # type: ignore[arg-type]


def reading(entry: kinds.Parsed, game: Game) -> None:
    if entry.kind == "door":
        print(entry.token)
        print(entry.tokn)  # type: ignore[attr-defined]
    print(entry.kind == "dorr")  # type: ignore[comparison-overlap]
    print(game.done[-1].entry.target)  # type: ignore[union-attr]


def leaving_a_kind_out(entry: kinds.OfTelevision) -> None:
    match entry.kind:
        case "board" | "show":
            pass
        case _:
            assert_never(entry)  # type: ignore[arg-type]
