"""The Python side of the comparisons with `trace.ts`."""

from dataclasses import asdict

from host.common.refusal import Refusal
from host.evening.evening import Evening
from host.evening.standings import standings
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
    return {
        "name": evening.name,
        "rehearsal": evening.rehearsal,
        "invitation": asdict(evening.invitation),
        "programme": evening.programme and asdict(evening.programme),
        "names": sorted(map(list, full_names(evening).items())),
        "short": sorted(map(list, short_names(evening).items())),
        "standings": [asdict(line) for line in standings(evening)],
        "board": evening.board,
        "door": [evening.door, evening.door_open, evening.poster, sorted(evening.scanned)],
        "admitted": [list(item) for item in evening.admitted.items()],
        "guests": [asdict(guest) for guest in evening.guests.values()],
        "apart": sorted(map(list, evening.apart)),
        "hosts": [list(item) for item in evening.hosts.items()],
        "captains": [list(item) for item in evening.captains.items()],
        "reissued": evening.reissued,
        "show": asdict(evening.show),
        "television": asdict(evening.television),
        "printed": sorted(map(list, evening.printed.items())),
        "timer": [evening.timer.reading(2 * 10**12), evening.timer.limit],
        "games": [game_portrait(game) for game in evening.games.values()],
    }


def game_portrait(game):
    table = game.table
    return {
        "head": game.head,
        "table": [game.table_name, game.rematch_of],
        "steps": [len(game.done), len(game.undone)],
        "result": plain(table.result()),
        "holders": [table.holder(seat) for seat in table.state.players],
        "roles": [(role := table.role(seat)) and asdict(role) for seat in table.state.players],
        "contradicted": table.deal and table.deal.contradicted_by,
        "notes": [[note.kind, note.entry.id, note.deal] for note in game.notes],
        "clock": [game.clock.reading(2 * 10**12), game.clock.limit],
        "seen": [game.mark, game.marks, sorted(game.seen)],
        "shelved": game.shelved,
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
