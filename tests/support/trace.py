"""The Python side of the comparisons with `trace.ts`."""

from dataclasses import asdict, is_dataclass

from host.common.refusal import Refusal
from host.evening.evening import Evening
from host.evening.game import Game
from host.evening.kinds import Typed
from host.evening.programme import Programme
from host.evening.standings import standings
from host.evening.table import Table
from host.evening.views.names import full_names, short_names
from host.games import GAMES
from host.games.fields import Fields
from host.games.rules import advance, begin


def plain(result):
    return {**asdict(result), "scores": [list(item) for item in result.scores.items()]}


def refused(refusal):
    return {"code": refusal.code, "details": refusal.details}


def trace_record(record):
    """A refused event is skipped, so that one game can try many illegal ones."""
    rules = GAMES[record["game"]]
    try:
        game = begin(rules, Fields(record))
    except Refusal as refusal:
        return [refused(refusal)]
    trace = [plain(rules.result(game))]
    for event in record["events"]:
        try:
            game = advance(rules, game, event)
            trace.append(plain(rules.result(game)))
        except Refusal as refusal:
            trace.append(refused(refusal))
    return trace


def portrait(evening):
    """All that the fold holds, found by walking it, and what is read from it."""
    parts = {id(part): name for name, part in vars(evening).items() if is_part(part)}

    def inside(value):
        held = {name: drawn(each) for name, each in getattr(value, "__dict__", {}).items()}
        if isinstance(value, dict):
            held["items"] = [[joined(key), drawn(item)] for key, item in value.items()]
        return held

    def drawn(value):
        if id(value) in parts:
            return parts[id(value)]
        if isinstance(value, Game | Typed):
            return value.id
        if isinstance(value, Programme):
            return asdict(value)  # Its dictionaries are plain objects in JavaScript.
        if isinstance(value, Table):
            return value.move and value.move.id
        if isinstance(value, list | tuple):
            return list(map(drawn, value))
        if isinstance(value, set):
            return sorted(map(joined, value), key=str)
        return inside(value) if isinstance(value, dict) or hasattr(value, "__dict__") else value

    return {
        **{
            name: inside(part) if id(part) in parts else drawn(part)
            for name, part in vars(evening).items()
        },
        "games": [
            inside(game) | outcome(game.table) | {"phase": game.phase}
            for game in evening.games.values()
        ],
        "names": sorted(map(list, full_names(evening).items())),
        "short": sorted(map(list, short_names(evening).items())),
        "standings": [asdict(line) for line in standings(evening)],
    }


def joined(key):
    """JavaScript has no tuples to key by."""
    return " ".join(key) if isinstance(key, tuple) else key


def is_part(value):
    """Parts refer to each other, so each is drawn once, and named elsewhere."""
    return hasattr(value, "__dict__") and not is_dataclass(value)


def outcome(table):
    """Each twin keeps a game's state in its own way, so a table is compared by what it tells."""
    return {
        "result": plain(table.result()),
        "holders": [table.holder(seat) for seat in table.state.players],
        "roles": [(role := table.role(seat)) and asdict(role) for seat in table.state.players],
        "contradicted": table.deal and table.deal.contradicted_by,
    }


def trace_log(entries):
    evening, trace = Evening(), []
    for entry in entries:
        try:
            evening.apply(entry)
            trace.append(portrait(evening))
        except Refusal as refusal:
            trace.append(refused(refusal))
    return trace
