"""Whole evenings, read after every tap: each result is told, and each deed to whoever did it.

Who sat where is worked out here from the log's own entries, apart from the code under test.
"""

import re
from collections import Counter
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

import pytest

from host.common.refusal import Refusal
from host.evening.table import Table
from host.evening.views import memories
from host.games import DEFINITIONS, GAMES
from host.games.panels import Words
from host.web.board import page as board_page
from host.web.guest import past
from tests.support.mixtures import Mixture, sittings
from tests.support.room import Room
from tests.support.script import amours

SEEDS, TAPS = (13,), 90  # In this evening each of the five games is won.


class Restless(Mixture):
    """Seats change hands more often, since that is when the wrong person gets named."""

    def print_ink(self):
        self.take_over()

    def evening_long(self):
        """Yields after each tap. The last ones end the games that are still running."""
        for _ in range(TAPS):
            yield self.tap()
        for game in self.running():
            self.game = game
            with suppress(Refusal):
                yield self.stop()


def deeds(room, game):
    """Each event that stands, with the names of those who were in the seats."""
    for table, sitting in sittings(game):
        if move := table.played():
            yield move, {seat: room.script.name(guest) for seat, guest in sitting.items()}


def named(room, text):
    return sorted(word for word in re.findall(r"\w+", text) if word in room.script.ids)


def outcome(room, game):
    *_, (table, sitting) = sittings(game)
    winners = {room.script.name(sitting[seat]) for seat in table.result().winners}
    title = " · ".join(filter(None, [GAMES[game.rules].ABOUT.title, game.table_name]))
    return title, sorted(winners)


def over(room):
    return [game for game in room.script.evening.games.values() if game.table.state.over]


def sat_in(game):
    return {guest for _, sitting in sittings(game) for guest in sitting.values()}


def results_for(room, guest):
    found, query = [], ""
    while query is not None:
        page = room.guest(room.script.name(guest), query)
        for last in filter(lambda each: each.all(".verdict"), page.all(".game")):
            # The winners are named once: in that game's news, while it is on the page.
            told = last.attributes["id"].replace("over-", "news-")
            news = [each for each in page.all(".news") if each.attributes["id"] == told]
            [winners] = [text for each in (last, *news) for text in each.texts(".victors")]
            found.append((last.texts("h2")[0].removeprefix("Game: "), winners))
        for ended in page.all(".results"):
            found += zip(ended.texts("dt"), ended.texts("dd"), strict=True)
        query = next((a.attributes["href"] for a in page.all("a") if "Earlier" in a.text), None)
    return sorted((title, named(room, text)) for title, text in found)


def check_announced(room, board, guests):
    """Returns each result by its key. The board announces one whenever its key is new."""
    told = [each.attributes for each in board.all("data-kind")]
    told = {
        each["data-key"]: (each["data-headline"], named(room, each["data-says"]))
        for each in told
        if each["data-kind"] == "result"
    }
    assert sorted(told.values()) == sorted(outcome(room, game) for game in over(room)), "board"
    staying = named(room, " ".join(board.texts(".results")))
    assert staying == sorted(name for _, names in told.values() for name in names), "strip"
    for guest in guests:
        theirs = sorted(outcome(room, game) for game in over(room) if guest in sat_in(game))
        assert results_for(room, guest) == theirs, "guest"
    return told


def check_board_names(room, board):
    news, handovers, gains = [], set(), {}
    for game in room.script.evening.games.values():
        title, tell = GAMES[game.rules].ABOUT.title, DEFINITIONS[game.rules].news
        said, earned = [], gains.setdefault(title, set())
        for move, names in deeds(room, game):
            said.append(tell and tell(move, Words(str, lambda *a: a[0], " ".join, names.get)))
            before, after = (GAMES[game.rules].result(s).scores for s in (move.before, move.after))
            earned |= {(names[seat], after[seat] - before.get(seat, 0)) for seat in after}
        news += [named(room, " ".join(each.sentences)) for each in said if each][-1:]
        seats = [sitting for _, sitting in sittings(game)]
        for before, after in pairwise(seats):
            handovers |= {(after[s], before[s]) for s in before if before[s] != after[s]}
    for strip in board.all(".news"):
        assert all(named(room, text) in news for text in strip.texts("li")), "news"
    sentences = {"{} took over from {}.".format(*map(room.script.name, two)) for two in handovers}
    assert set(board.texts(".aside")) <= sentences, "takeover"
    for line in (line for line in board.all("li") if line.all(".gain")):
        [name] = named(room, line.text)
        shown = {(name, int(gain.replace("−", "-"))) for gain in line.texts(".gain") if gain != "·"}
        assert shown <= gains["Candyman"], "gains"


def check_paper_names(room):
    weddings, feats = [], {}
    for game in room.script.evening.games.values():
        declared = DEFINITIONS[game.rules]
        for move, names in deeds(room, game):
            if wed := declared.marriage and declared.marriage(move):
                weddings.append([sorted(map(names.get, p)) for p in (wed.spouses, wed.witnesses)])
            for award, seat in declared.feats(move) if declared.feats else ():
                feats.setdefault(award.title, Counter())[names[seat]] += 1
    assert weddings == [
        [named(room, sheet.texts(part)[0]) for part in (".spouses", ".signatures")]
        for sheet in room.paper("certificates").all(".certificate")
    ], "certificates"

    expected = [each for game in over(room) if (each := outcome(room, game))[1]]
    for title, counts in feats.items():
        best = sorted(name for name in counts if counts[name] == max(counts.values()))
        expected += [(title, best)] * (len(best) <= 3)
    souvenir = room.paper("souvenir")
    rows = zip(souvenir.texts("dt"), souvenir.texts("dd"), strict=True)
    printed = [(title, named(room, text)) for title, text in rows if title]
    assert sorted(printed) == sorted(expected), "souvenir"


@pytest.mark.parametrize("seed", SEEDS)
def test_every_ended_game_is_announced_and_nobody_is_named_for_another(seed, organiser):
    room, told = Room(script := Restless(seed), organiser), {}
    now = []
    for _ in script.evening_long():
        before, now = now, over(room)
        if room.sent == len(script.entries):
            continue
        board, game = room.board(), script.game
        ending = game in before or game in now
        earlier, told = told, check_announced(room, board, sat_in(game) if ending else ())
        assert all(earlier[key] == told[key] for key in told.keys() & earlier.keys()), "key"
        check_board_names(room, board)
        check_paper_names(room)
    assert sum(bool(winners) for _, winners in told.values()) >= 2


def with_last_holders(tables):
    """The fault of naming whoever holds a seat now."""
    return lambda game: [(replace(t, holders=game.table.holders), e) for t, e in tables(game)]


def plays_with_last_holders(table, plays=Table.plays):
    return [(replace(then, holders=table.holders), move) for then, move in plays(table)]


FAULTS = {
    "board": (board_page, "ended", lambda evening, all=board_page.ended: all(evening)[:1]),
    "guest": (past, "everyone_at", lambda table: set(table.state.players)),
    "certificates": (memories, "events", with_last_holders(memories.events)),
    "news": (Table, "plays", plays_with_last_holders),
}


@pytest.mark.parametrize("check", FAULTS)
def test_the_checks_can_fail(check, organiser, monkeypatch):
    room = Room(script := amours(), organiser)
    script.ids["Zoé"] = script.write("guest", name="Zoé", token="z" * 26)
    love = script.game
    script.start("magie", ["Hugo", "Inès", "Léon"]).play("win", player="Hugo")
    script.game = love
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", "Inès"])
    script.step("seat", seat="Anaïs", guest="Zoé")
    script.play("stop")

    def check_all():
        check_announced(room, board := room.board(), [script.ids["Zoé"]])
        check_board_names(room, board)
        check_paper_names(room)

    check_all()
    monkeypatch.setattr(*FAULTS[check])
    script.write("rename", guest=script.ids["Maëlys"], name="Ma")  # Results are worked out anew.
    with pytest.raises(AssertionError, match=f"^{check}"):
        check_all()
