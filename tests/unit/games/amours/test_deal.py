import random
from itertools import permutations

import pytest

from host.cli.demo import NAMES
from tests.support.script import amours

SIXTEEN = (*NAMES, "Nour", "Oscar", "Paul")


def circle(script):
    """Walks from lover to spouse to lover until it is back at the start."""
    table = script.game.table
    seats = [table.state.couples[0].partners[0]]
    while True:
        seats.append(table.role(seats[-1]).seats["lover"])
        assert table.role(seats[-1]).seats["lover"] == seats[-2]
        if (spouse := table.state.spouse_of(seats[-1])) == seats[0]:
            return tuple(map(script.name, seats))
        seats.append(spouse)


def true_event(rng, script):
    state = script.game.table.state
    a = script.name(rng.choice(rng.choice(state.couples).partners))
    spouse = script.name(state.spouse_of(script.ids[a]))
    others = [name for name in script.ids if name not in (a, script.lover(a))]
    events = [
        {"type": "wedding", "lovers": [a, script.lover(a)], "witnesses": rng.sample(others, 2)},
        {"type": "divorce", "accuser": a, "named": script.lover(spouse), "confessed": True},
        {"type": "divorce", "accuser": a, "named": script.lover(a), "confessed": False},
        {"type": "leave", "player": a},
        {"type": "leave", "player": a, "with_spouse": True},
    ]
    if state.cupid_is_in:
        events.append({"type": "cupid", "named": [a, script.lover(a)], "right": True})
    return {**rng.choice(events), "lover": script.lover(a)}


def test_every_circle_comes_from_the_same_number_of_shuffles():
    circles = [circle(amours(NAMES[:8], list(order))) for order in permutations(range(4))]
    assert len(set(circles)) == 6
    assert {circles.count(each) for each in circles} == {4}


@pytest.mark.parametrize("count", range(8, 17))
def test_true_events_shorten_the_one_circle_by_a_couple_each(count):
    rng = random.Random(count)
    for _ in range(20):
        script = amours(SIXTEEN[:count], rng.sample(range(count // 2), count // 2))
        for couples in range(count // 2, 2, -1):
            assert len(circle(script)) == 2 * couples
            script.play(**true_event(rng, script))
        assert script.game.table.state.over
        assert script.game.notes == []


def test_each_newlywed_takes_the_lover_of_their_rival():
    script = amours()
    assert (script.lover("Basile"), script.lover("Chloé")) == ("Khadija", "Félix")
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", "Inès"])
    assert (script.lover("Djamel"), script.lover("Anaïs")) == ("Khadija", "Félix")


@pytest.mark.parametrize(
    "event",
    [
        {"type": "wedding", "lovers": ["Anaïs", "Félix"], "witnesses": ["Hugo", "Inès"]},
        {"type": "divorce", "accuser": "Basile", "named": "Félix", "confessed": True},
        {
            "type": "divorce",
            "accuser": "Basile",
            "named": "Djamel",
            "confessed": False,
            "lover": "Khadija",
        },
        {
            "type": "divorce",
            "accuser": "Basile",
            "named": "Félix",
            "confessed": False,
            "lover": "Hugo",
        },
        {"type": "cupid", "named": ["Anaïs", "Djamel"], "right": False},
        {"type": "cupid", "named": ["Anaïs", "Félix"], "right": True},
        {"type": "leave", "player": "Anaïs", "lover": "Félix"},
    ],
)
def test_a_contradiction_scores_as_with_cards_and_stays_noted(event):
    dealt, cards = amours(), amours(order=None)
    before = dealt.game.table.deal.secrets
    dealt.play(**event)
    cards.play(**event)
    assert [*dealt.game.table.result().scores.values()] == [
        *cards.game.table.result().scores.values()
    ]
    assert dealt.game.table.deal.secrets == before
    dealt.undo()
    assert [note.kind for note in dealt.game.notes] == ["contradiction"]
