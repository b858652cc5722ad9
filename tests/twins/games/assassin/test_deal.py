import random

import pytest

from host.common.refusal import Refusal
from host.games.assassin.deal import CARDS, roles
from host.i18n.language import LANGUAGES, catalogue
from tests.support.script import Script
from tests.support.trace import trace_log

SIX = ["Ana", "Ben", "Cléo", "Dan", "Eva", "Félix"]


def dealt(**options):
    script = Script([*SIX, "Gaïa"]).start("assassin", SIX)
    script.step("deal", order=[5, 4, 3, 2, 1, 0], **options)
    return script


def cards(script):
    return [(role := script.role(name)) and role.card for name in script.ids]


def test_the_extras_come_in_from_six_players_unless_switched_off():
    assert roles(5, []) == ["assassin", "police", "citizen", "citizen", "citizen"]
    assert roles(6, []) == ["assassin", "police", "queen", "knight", "idiot", "citizen"]
    assert roles(6, ["queen", "idiot"]) == ["assassin", "police", "knight", *["citizen"] * 3]


def test_a_deal_survives_comings_and_goings_and_gives_the_newcomer_nothing():
    script = dealt(without=["knight"])
    script.play("join", player="Gaïa")
    script.play("leave", player="Cléo")
    assert cards(script) == ["citizen", "citizen", None, "queen", "police", "assassin", None]


@pytest.mark.parametrize("ending", ["round", "void"])
def test_a_deal_is_never_contradicted_and_ends_with_its_round(ending):
    script = dealt()
    script.play("accuse", police="Ana", suspect="Ben", found="assassin")
    assert not script.game.table.deal.contradicted_by
    script.play(ending, police="Ana", assassin="Ben", winner="police")
    assert cards(script) == [None] * 7


@pytest.mark.parametrize("without", [["police"], ["queen", 1], [None], "queen", {}])
def test_only_the_extras_can_be_left_out(without):
    with pytest.raises(Refusal):
        dealt(without=without)


def test_both_engines_deal_and_refuse_alike(twin):
    rng = random.Random(1901)
    script = dealt()
    script.play("leave", player="Ben")
    script.step("deal", order=rng.sample(range(5), 5))
    for name in ("Gaïa", "Ben"):
        script.play("join", player=name)
    for without in (None, [], ["queen"], ["idiot", "knight", "queen"], ["idiot", "idiot"]):
        script.step("deal", order=rng.sample(range(7), 7), without=without)
    script.play("void")
    step = {"game": script.game.id, "after": script.game.head, "order": list(range(7))}
    refused = [script.draft("deal", **step, without=bad) for bad in (["police"], [1], "queen")]
    entries = script.entries + refused
    assert twin.call("traceLog", entries) == trace_log(entries)


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_role_stands_out_by_the_length_of_its_text(language):
    _ = catalogue(language).gettext
    for part in ("does", "gesture"):
        lengths = [len(_(getattr(card, part))) for card in CARDS.values()]
        assert max(lengths) - min(lengths) <= 10, part
