"""The programmes that the phone proposes, and what they need."""

from itertools import pairwise

import pytest

from host.evening.programme import read_programme
from host.evening.views.needs import copies, kit_owner, to_bring
from host.games import DEFINITIONS, GAMES
from host.games.fields import Fields
from host.web.app.pack import pack
from tests.support.programme import PROGRAMME, ROUND, planned
from tests.support.room import Room

PARTIES = [
    {"guests": guests, "children": children, "minutes": minutes}
    for guests in (*range(2, 41), 57, 99, 200)
    for children in (0, guests // 3)
    for minutes in (30, 65, 90, 240, 720)
]


@pytest.fixture
def plan(app, twin):
    """What the phone makes of each party."""
    with app.app_context():
        words = pack("en")
    usual = {"children": 0, "start": 20 * 60, "minutes": 240}
    return lambda *parties: twin.call("programmes", words, [usual | each for each in parties])


def seated(round):
    return sum(map(sum, round.tables.values()))


def read(proposed):
    return read_programme(Fields(proposed["programme"]))


def test_every_proposal_seats_everyone_and_ends_on_time(plan):
    for programme in map(read, plan(*PARTIES)):  # Reading it checks the size of each table.
        assert programme.rounds, programme
        for round in programme.rounds:
            assert seated(round) == programme.guests, programme
            assert round.start + round.minutes <= programme.minutes, programme
            for about in (GAMES[game].ABOUT for game in round.tables):
                assert about.minutes[0] <= round.minutes <= about.minutes[1] + 5, programme
                assert not about.behind
        for one, other in pairwise(programme.rounds):
            assert other.start >= one.start + one.minutes + 10, programme
            assert one.games != other.games or programme.guests < 3, programme


def test_amours_runs_beside_the_tables_for_the_adults_if_there_is_time(plan):
    for programme in map(read, plan(*PARTIES)):
        adults, behind = programme.guests - programme.children, programme.behind
        assert seated(behind) == (adults if adults >= 8 and programme.minutes >= 90 else 0)
        assert behind.start + behind.minutes <= programme.minutes
        assert not behind.games or behind.start < programme.rounds[0].start


def test_a_long_evening_opens_with_one_game_then_varies_with_few_packs(plan):
    for programme in map(read, plan({"guests": 10}, {"guests": 34}, {"guests": 200})):
        assert programme.rounds[0].games == ["assassin"]
        games = {game for round in programme.rounds for game in round.games}
        assert games >= {"assassin", "candyman"} and (len(games) >= 3 or programme.guests > 10)
        assert max(len(copies(programme, [game])) for game in ("magie", "contrats")) <= 2


def test_no_pack_is_printed_for_a_few_of_the_guests(plan):
    parties = [{"guests": n, "minutes": m} for n in (*range(2, 61), 200) for m in (180, 240)]
    for programme in map(read, plan(*parties)):
        for game in {game for round in programme.rounds for game in round.games}:
            seats = sum(sum(round.tables.get(game, ())) for round in programme.rounds)
            assert 4 * seats >= programme.guests, programme


@pytest.mark.parametrize("game", GAMES)
def test_the_pages_that_are_weighed_are_those_that_are_printed(game, organiser):
    table = ROUND | {"games": [game], "tables": {game: [min(12, GAMES[game].ABOUT.players[1])]}}
    room = Room(planned(PROGRAMME | {"rounds": [table]}), organiser)
    sheets = room.paper("programme?without=slips&without=rules").all(".sheet")
    assert len(sheets) - 2 == DEFINITIONS[kit_owner(game)].kit.pages


def test_a_new_proposal_fits_its_games_round_the_meal(plan):
    meal = {"games": [], "minutes": 60, "pause": "meal"}
    before = [{"games": ["magie"], "minutes": 30}, meal]
    (programme,) = map(read, plan({"guests": 34, "before": before}))
    assert [round.pause for round in programme.rounds] == [None, "meal", None, None]
    for one, other in pairwise(programme.rounds):
        gap = other.start - one.start - one.minutes
        assert gap == 0 if one.pause or other.pause else gap >= 10
    assert programme.rounds[-1].start + programme.rounds[-1].minutes <= programme.minutes


def test_packs_serve_again_in_later_rounds_and_in_the_other_game_that_they_play(plan):
    games = [["assassin"] * 3, ["assassin", "candyman", "magie", "magie"], ["magie", "candyman"]]
    rounds = [{"games": each, "minutes": 30} for each in games]
    (proposed,) = plan({"guests": 34, "children": 4, "behind": ["amours"], "rounds": rounds})
    assert proposed["programme"]["behind"]["tables"] == {"amours": [16, 14]}
    assert {need["label"]: need["count"] for need in proposed["needs"]} == {
        "Single rings": 12 + 10,
        "Double rings": 6 + 5,
        "Packs of role cards": 3,
        "Chairs": 34,
        "Packs of White Magic, Black Magic": 2,
        "Tables to play on": 2,
    }
    assert proposed["cards"] == 2 + 3 + 2 + 2
    # The rounds have circles of 12, 11 and 11, of 12 and 12, then of 15 and 14.
    assert copies(read(proposed), ["assassin", "candyman"]) == [15, 14, 11]


def test_paper_and_the_phone_list_the_same_things(plan):
    for proposed in plan(*PARTIES, {"guests": 20, "behind": ["amours"], "rounds": []}):
        programme = read(proposed)
        ours = [{"label": n.label, "hint": n.hint, "count": c} for n, c in to_bring(programme)]
        assert proposed["needs"] == ours
        assert proposed["cards"] == sum(len(copies(programme, [game])) for game in GAMES)
