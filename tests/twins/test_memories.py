"""Weddings, honours and the podium, on the laptop and on the phone."""

from dataclasses import asdict

import pytest

from host.evening.standings import podium
from host.evening.views.memories import HONOURS, honours, weddings
from host.web.app.pack import pack
from tests.support.mixtures import mixture
from tests.support.script import Script, whole_evening


def memories(evening):
    return {
        "weddings": [asdict(wedding) for wedding in weddings(evening)],
        "honours": [
            {"award": honour.award, "guests": honour.guests, "count": honour.count}
            for honour in honours(evening)
        ],
        "podium": [asdict(tier) for tier in podium(evening)],
    }


def test_the_phone_remembers_what_the_laptop_does(twin):
    awarded = set()
    for script in [whole_evening(), *map(mixture, range(6))]:
        ours = memories(script.evening)
        assert twin.call("memories", script.entries) == ours
        awarded |= {honour["award"] for honour in ours["honours"]}
    assert awarded == HONOURS.keys()


def test_the_phone_has_the_words_of_every_award(app):
    with app.app_context():
        english, french = (pack(language)["awards"] for language in ("en", "fr"))
    assert english["seller"] == {"title": "Finest confectioner", "measure": "Sweets sold: {count}"}
    assert all(french[name] != english[name] for name in HONOURS)


@pytest.mark.parametrize(
    ("winners", "tiers"),
    [
        ("", []),
        ("AAABBC", [(1, "A"), (2, "B"), (3, "C")]),
        ("AB", [(1, "AB"), (3, "CDE")]),
        ("A", [(1, "A"), (2, "BCDE")]),
        ("AABC", [(1, "A"), (2, "BC")]),
        ("ABCD", [(1, "ABCD")]),
    ],
)
def test_ties_share_a_place_on_the_podium_and_use_up_the_next(winners, tiers, twin):
    script = Script("ABCDE")
    for winner in winners:
        script.start("candyman", rounds=1)
        script.play("round", candyman="E", police=winner, buyers=[], accused=[], caught=True)
    found = podium(script.evening)
    assert [(tier.rank, "".join(map(script.name, tier.guests))) for tier in found] == tiers
    assert twin.call("memories", script.entries) == memories(script.evening)
