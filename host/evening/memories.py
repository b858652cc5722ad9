"""What an evening leaves behind: its weddings, its honours, and each game's record."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from host.evening.evening import Evening
from host.evening.game import Game
from host.evening.table import Table
from host.games.fields import N_


@dataclass(frozen=True)
class Wedding:
    spouses: list[str]
    witnesses: list[str]
    at: int


@dataclass(frozen=True)
class Honour:
    title: str
    measure: str
    guests: list[str]
    count: int


HONOURS = {
    "witness": (N_("Most faithful witness"), N_("Weddings witnessed: {count}")),
    "detective": (N_("Best detective"), N_("Culprits unmasked: {count}")),
    "spouse": (N_("Incurable romantic"), N_("Weddings celebrated: {count}")),
    "seller": (N_("Finest confectioner"), N_("Sweets sold: {count}")),
    "assassin": (N_("Perfect crime"), N_("Rounds won as the assassin: {count}")),
}


def events(game: Game) -> Iterator[tuple[Table, Any]]:
    """Each event that stands, in order, with the table that it led to."""
    for table in reversed(list(game.table.history())):
        if table.move and table.move.kind == "event":
            yield table, table.move.json["event"]


def all_events(evening: Evening) -> Iterator[tuple[Table, Any]]:
    return (each for game in evening.unshelved() for each in events(game))


def weddings(evening: Evening) -> list[Wedding]:
    return [
        Wedding(
            [table.holder(seat) for seat in event["lovers"]],
            [table.holder(seat) for seat in dict.fromkeys(event["witnesses"])],
            table.move.at,
        )
        for table, event in all_events(evening)
        if event["type"] == "wedding" and table.move
    ]


def feats(table: Table, event: Any) -> list[tuple[str, str]]:
    """The honours that one event counts towards, each with its seat."""
    match table.rules, event["type"]:
        case "amours", "wedding":
            witnesses = [("witness", seat) for seat in set(event["witnesses"])]
            return witnesses + [("spouse", seat) for seat in event["lovers"]]
        case "amours", "divorce" if event["confessed"]:
            return [("detective", event["accuser"])]
        case "amours", "cupid" if event["right"]:
            return [("detective", table.state.cupid)]
        case "candyman", "round":
            sales = [("seller", event["candyman"])] * len(event["buyers"])
            return sales + [("detective", event["police"])] * event["caught"]
        case "assassin", "round":
            return [
                ("detective" if event["winner"] == "police" else "assassin", event[event["winner"]])
            ]
    return []


def honours(evening: Evening) -> list[Honour]:
    counts: dict[str, Counter[str]] = {name: Counter() for name in HONOURS}
    for table, event in all_events(evening):
        for honour, seat in feats(table, event):
            counts[honour][table.holder(seat)] += 1
    found = []
    for name, count in counts.items():
        most = max(count.values(), default=0)
        best = [guest for guest in evening.guests if most and count[guest] == most]
        if 0 < len(best) <= 3:  # Shared by more, it honours nobody.
            found.append(Honour(*HONOURS[name], best, most))
    return found


def record_of(game: Game, names: dict[str, str]) -> dict[str, object]:
    """The public history, for `temoin score`, with each seat named after its last holder."""
    table = game.table
    labels: dict[str, str] = {}
    for seat in table.state.players:
        holder = table.holder(seat)
        labels[seat] = (
            names[holder]
            if table.seat_of(holder) == seat
            else f"{names[holder]} [{len(labels) + 1}]"
        )

    def named(value: object) -> object:
        if isinstance(value, list):
            return [named(item) for item in value]
        return labels.get(value, value) if isinstance(value, str) else value

    setup = game.done[0].entry.json
    played = [{key: named(value) for key, value in event.items()} for _, event in events(game)]
    return {
        "game": game.rules,
        "players": named(setup["players"]),
        "options": setup.get("options"),
        "events": played,
    }
