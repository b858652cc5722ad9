"""The rules, the deals and the memories, given the games' typed events."""

import random
from contextlib import suppress
from typing import get_args

import pytest

from host.common.refusal import Refusal
from host.evening.views import memories
from host.games import DEALERS, DECKS, GAMES, amours, assassin, candyman, contrats
from host.games.fields import Fields
from host.games.roster import Join, Leave, Roster
from host.games.rules import Stop, begin, read_event
from tests.support import script as scripts
from tests.support.chaos import random_record


def test_the_registries_hold_the_packages_own_modules():
    assert DEALERS["amours"] is amours.deal and DECKS["contrats"] is contrats.deck
    assert len(contrats.deck.CONTRACTS) == 27


@pytest.mark.parametrize("name", GAMES)
def test_every_type_of_event_is_read_into_a_class_of_its_own_and_played(name):
    rules, rng, played = GAMES[name], random.Random(1901), set()
    for record in (random_record(rng, name) for _ in range(80)):
        game = record["events"] and begin(rules, Fields(record))
        for value in record["events"]:
            with suppress(Refusal):
                event = read_event(rules, game, value)
                game = rules.apply(game, event)
                played.add((value["type"], type(event)))
    assert sorted(kind for kind, _ in played) == sorted(rules.READERS)
    assert {each for _, each in played} == set(get_args(rules.Event))


def test_a_wedding_scores_and_moves_the_lovers_on():
    game = amours.start(tuple("ABCDEFGH"), Fields({}))
    game = amours.couples(game, amours.Couples(tuple(map(tuple, ("AB", "CD", "EF", "GH")))))
    wedding = amours.Wedding(lovers=("A", "D"), witnesses=("E", "G"))
    assert amours.wedding(game, wedding).score("A") == 2
    assert amours.fall(game, "A", amours.Leave("A", lover="D")).spouse_of("B") == "C"
    with pytest.raises(Refusal, match="not_a_list"):
        amours.read(game, Fields({"type": "wedding"}))
    lovers = amours.deal.deal(game, range(4), Fields({}))
    assert amours.deal.follow(lovers, game, wedding)["A"] == "F"
    assert amours.deal.follow({**lovers, "A": "F"}, game, wedding) is None
    assert amours.deal.outlasts(wedding)


def test_only_the_end_of_a_round_ends_its_deal():
    others = [Join("E"), Leave("A"), Stop()]
    inquiry = [assassin.Death("A"), assassin.Revive("A"), assassin.Accuse("A", "B", "innocent")]
    assert all(map(assassin.deal.outlasts, [*inquiry, *others]))
    assert not assassin.deal.outlasts(assassin.Round("A", "B", None, "police"))
    assert not assassin.deal.outlasts(assassin.Void())
    assert all(map(candyman.deal.outlasts, others))
    assert not candyman.deal.outlasts(candyman.Round("A", "B", (), (), caught=True))


def test_a_latecomer_sits_last():
    assert Roster(tuple("ABCD")).join(Join("E")).leave(Leave("A")).present == tuple("BCDE")


def test_a_cover_failure_costs_a_marker_or_a_contract():
    contract = contrats.Contract("1", operation=1, cover=2, reward=3, needs=())
    killer = contrats.Killer((contract,))
    exposed, forfeiting = (contrats.Hit("A", contract, 1, 0, forfeit) for forfeit in (None, "1"))
    assert contrats.investigated(killer, "A", exposed) == contrats.Killer((contract,), markers=1)
    assert contrats.investigated(killer, "A", forfeiting) == contrats.Killer()


def test_a_deal_notes_the_entry_that_contradicts_it():
    script = scripts.amours()
    script.play("cupid", named=["Anaïs", "Félix"], right=True)
    assert script.game.table.deal.contradicted_by == script.entries[-1]["id"]


def test_a_wedding_is_remembered_and_counts_towards_two_honours():
    script = scripts.whole_evening()
    anais, djamel, hugo, maelys = script.seats(["Anaïs", "Djamel", "Hugo", "Maëlys"])
    after, _ = list(memories.events(script.love))[1]
    wedding = memories.Wedding([anais, djamel], [hugo, maelys], after.move.at, "amours", "")
    assert memories.weddings(script.evening)[0] == wedding
    feats = {(award.name, seat) for award, seat in memories.earned("amours", after.played())}
    assert feats == {("spouse", anais), ("spouse", djamel), ("witness", hugo), ("witness", maelys)}
    assert list(memories.HONOURS) == ["witness", "detective", "spouse", "seller", "assassin"]
    assert memories.HONOURS["seller"] == ("Finest confectioner", "Sweets sold: {count}")
