"""Code written against the first release goes on working. `docs/python.md` makes the promise."""

import random
import subprocess
import sys
from functools import partial
from importlib import import_module

import pytest

from host.common.refusal import Refusal
from host.evening import table
from host.evening.entry import Entry
from host.evening.views import memories
from host.games import (
    DEALERS,
    DECKS,
    GAMES,
    amours,
    amours_deal,
    assassin,
    assassin_deal,
    candyman_deal,
    contrats,
    contrats_deck,
)
from host.games.fields import Fields
from host.games.roster import Roster
from host.games.rules import advance, begin
from tests.support import script as scripts
from tests.support.chaos import random_record


def test_a_former_module_can_be_the_first_import():
    code = "import host.games.contrats_deck as deck; print(len(deck.CONTRACTS))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "27"


def test_the_registries_hold_the_same_modules():
    assert DEALERS["amours"] is amours_deal and DECKS["contrats"] is contrats_deck
    assert GAMES["amours"].start is amours.start


@pytest.mark.parametrize("name", ["amours", "assassin", "candyman", "magie", "contrats"])
def test_each_rule_still_takes_json_fields(name):
    rules, rng, played = import_module(f"host.games.{name}"), random.Random(1901), set()
    for record in (random_record(rng, name) for _ in range(80)):
        game = record["events"] and begin(rules, Fields(record))
        for event in record["events"]:
            try:
                after = advance(rules, game, event)
            except Refusal:
                continue
            rule = rules.EVENTS[event["type"]]
            assert getattr(rules, rule.__name__) is rule
            alone, whole = rules.result(rule(game, Fields(event))), rules.result(after)
            assert (alone.over, alone.scores, alone.out) == (whole.over, whole.scores, whole.out)
            assert rules.play(game, Fields(event)) == after
            game = after
            played.add(event["type"])
    assert played == rules.EVENTS.keys()


def test_amours_and_its_deal_are_called_as_before():
    game = amours.start(tuple("ABCDEFGH"), Fields({}))
    game = amours.couples(game, Fields({"pairs": [list(p) for p in ("AB", "CD", "EF", "GH")]}))
    wedding = Fields({"type": "wedding", "lovers": ["A", "D"], "witnesses": ["E", "G"]})
    assert amours.wedding(game, wedding).score("A") == 2
    assert amours.fall(game, "A", Fields({"lover": "D"})).spouse_of("B") == "C"
    with pytest.raises(Refusal, match="not_a_list"):
        amours.wedding(game, Fields({}))
    lovers = amours_deal.deal(game, range(4), Fields({}))
    assert amours_deal.follow(lovers, game, wedding)["A"] == "F"
    assert amours_deal.follow({**lovers, "A": "F"}, game, wedding) is None
    assert amours_deal.outlasts(wedding)


def test_a_round_still_ends_its_deal():
    for dealer, endings in ((assassin_deal, {"round", "void"}), (candyman_deal, {"round"})):
        for kind in assassin.EVENTS:
            assert dealer.outlasts(Fields({"type": kind})) == (kind not in endings)


def test_the_helpers_still_take_json_fields():
    roster = Roster(tuple("ABCD")).join(Fields({"player": "E"})).leave(Fields({"player": "A"}))
    assert roster.present == tuple("BCDE")
    card = {"id": "1", "operation": 1, "cover": 2, "reward": 3}
    held = contrats.with_card(contrats.start(("A", "B"), Fields({})), card).cards
    investigated = partial(contrats.investigated, contrats.Killer(held), "A")
    assert investigated(Fields({})) == contrats.Killer(held, markers=1)
    assert investigated(Fields({"forfeit": "1"})) == contrats.Killer()


def test_a_deal_is_followed_from_an_entry():
    script = scripts.amours()
    event = {"type": "cupid", "named": script.seats(["Anaïs", "Félix"]), "right": True}
    move = Entry(script.draft("event", event=event))
    assert table.deal_after(script.game.table, move).contradicted_by == move.id


def test_memories_are_read_as_before():
    script = scripts.whole_evening()
    anais, djamel, hugo, maelys = script.seats(["Anaïs", "Djamel", "Hugo", "Maëlys"])
    after, event = list(memories.events(script.love))[1]
    wedding = memories.Wedding([anais, djamel], [hugo, maelys], after.move.at)
    assert memories.weddings(script.evening)[0] == wedding
    feats = {("spouse", anais), ("spouse", djamel), ("witness", hugo), ("witness", maelys)}
    assert set(memories.feats(after, event)) == feats
    assert list(memories.HONOURS) == ["witness", "detective", "spouse", "seller", "assassin"]
    assert memories.HONOURS["seller"] == ("Finest confectioner", "Sweets sold: {count}")
