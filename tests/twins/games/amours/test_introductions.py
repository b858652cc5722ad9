"""Cities and characters: alike in both twins, steady through a game, and blind to the deal."""

import re
from dataclasses import asdict

import pytest

from host.cli.demo import NAMES
from host.evening.evening import Evening
from host.evening.views.cast import cast_of
from host.games.amours import ball
from host.games.amours.cast import for_phone, shuffled
from host.games.amours.rules import ABOUT
from host.i18n.language import catalogue
from tests.support.laptop import ROOT
from tests.support.room import BOARD, Room, read
from tests.support.script import AWKWARD, Script, amours

SIXTEEN = [*NAMES, "Noé", "Oscar", "Paul"]
PAIRS = [list(NAMES[n : n + 2]) for n in range(0, 12, 2)]


@pytest.fixture
def parts(twin):
    """Each seat's home and character, once the phone is found to agree."""

    def both(script):
        theirs = twin.call("amours/introductions", script.entries, for_phone(str))["households"]
        if not (cast := cast_of(script.game)):
            assert theirs is None
            return None
        assert theirs == [
            {
                "home": asdict(each.home),
                "members": [[s, asdict(c)] for s, c in each.members.items()],
            }
            for each in cast.households
        ]
        return {
            script.name(seat): (each.home, character)
            for each in cast.households
            for seat, character in each.members.items()
        }

    return both


def show(script, step):
    script.write("show", scene="introductions", subject=script.game.id, step=step)


@pytest.mark.parametrize("count", range(8, 17))
def test_each_couple_has_its_own_city_and_each_player_their_own_character(count, parts):
    names = SIXTEEN[:count]
    homes, characters = zip(*map(parts(amours(names)).get, names), strict=True)
    assert len(set(characters)) == count
    assert homes[0 : count - 1 : 2] == homes[1::2]
    assert len(set(homes)) == (count + 1) // 2
    assert (homes[-1] == ball.CUPID) == bool(count % 2)


def test_they_outlast_a_new_deal_a_wedding_its_correction_and_a_new_holder(parts):
    script = amours()
    first = parts(script)
    script.step("deal", order=[3, 1, 4, 0, 5, 2])
    assert parts(script) == first
    wedding = {"type": "wedding", "lovers": ["Anaïs", "Djamel"], "witnesses": ["Hugo", "Léon"]}
    target = script.step("event", event=wedding)
    script.step("amend", target=target, event=wedding | {"witnesses": ["Hugo", "Jules"]})
    script.step("seat", seat="Hugo", guest="Basile")
    assert parts(script) == first


def test_correcting_two_couples_changes_no_character_and_no_other_city(parts):
    script = amours()
    before, target = parts(script), script.game.done[1].entry.id
    pairs = [*(pair[::-1] for pair in PAIRS[:1:-1]), ["Anaïs", "Djamel"], ["Chloé", "Basile"]]
    script.step("amend", target=target, event={"type": "couples", "pairs": pairs})
    after = parts(script)
    assert [after[name][1] for name in NAMES] == [before[name][1] for name in NAMES]
    assert [after[name] for name in NAMES[4:]] == [before[name] for name in NAMES[4:]]
    assert after["Anaïs"][0] == after["Djamel"][0] != after["Basile"][0]


def test_the_deal_has_no_say_in_them():
    script = amours()
    other = Evening([*script.entries[:-1], script.entries[-1] | {"order": [5, 3, 1, 0, 2, 4]}])
    game = other.games[script.game.id]
    assert game.table.deal.secrets != script.game.table.deal.secrets
    assert cast_of(game) == cast_of(script.game)


def test_from_game_to_game_a_seat_gets_every_character():
    draws = [tuple(shuffled(ball.CHARACTERS, f"game{n:08}")) for n in range(500)]
    assert len(set(draws)) == len(draws)
    assert {draw[0] for draw in draws} == {draw[15] for draw in draws} == set(ball.CHARACTERS)


def test_a_stored_game_keeps_its_cast():
    assert [each.art for each in shuffled(ball.CHARACTERS, "0123456789abcdef")[:3]] == [
        "archaeologist",
        "chemist",
        "photographer",
    ]
    assert [each.art for each in shuffled(ball.CITIES, "0123456789abcdef")[:3]] == [
        "athens",
        "petersburg",
        "pisa",
    ]


def test_the_real_cards_keep_their_own_characters(parts):
    assert parts(Script().start("amours")) is None
    assert parts(amours(order=None)) is None
    assert parts(amours(order=None, chosen_lovers=True)) is None
    drawn = Script().start("amours", chosen_lovers=True)
    drawn.step("event", event={"type": "couples", "pairs": PAIRS, "cast": True})
    assert set(parts(drawn)) == set(NAMES)


def test_each_has_a_drawing_and_there_are_enough_for_the_largest_table():
    drawn = re.findall(r'<symbol id="(\w+)"', (ROOT / "static/games/amours/cast.svg").read_text())
    assert drawn == [each.art for each in (*ball.CHARACTERS, ball.CUPID, *ball.CITIES)]
    assert min(len(ball.CHARACTERS), len(ball.CITIES)) >= max(ABOUT.players)


def test_the_board_goes_from_the_prologue_through_each_couple_to_everyone(organiser, parts):
    script = amours([*AWKWARD, "Maëlys"])
    room, cast = Room(script, organiser), parts(script)
    show(script, 0)
    assert room.board().all(".prologue")[0].texts("p") == list(ball.PROLOGUE)
    for step, names in enumerate([AWKWARD[:2], AWKWARD[2:4], AWKWARD[4:6]], 1):
        show(script, step)
        page = room.board()
        assert page.texts("h2") == [cast[names[0]][0].name]
        assert page.texts(".calling") == [cast[name][1].name for name in names]
    show(script, 1)
    assert room.board().texts("h3") == AWKWARD[:2]
    both = read(room.get(f"/b/{BOARD}?both")).text
    for line in (cast["O'Neill"][1].line, catalogue("fr").gettext(cast["O'Neill"][1].line)):
        assert " ".join(line.split()) in both
    show(script, 5)
    assert room.board().texts("h2") + room.board().texts("h3") == ["The Black Cupid", "Maëlys"]
    show(script, 999)
    assert len(room.board().all(".company")[0].all("b")) == 9


def test_a_forgotten_scene_gives_way_when_the_game_goes_on(organiser, twin):
    script = amours()
    room = Room(script, organiser)

    def is_on():
        on = bool(room.board().all(".introductions"))
        assert twin.call("amours/introductions", script.entries, for_phone(str))["onAir"] == on
        return on

    show(script, 1)
    script.step("deal", order=[1, 0, 2, 3, 4, 5])
    assert is_on()
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", "Léon"])
    assert not is_on()
    show(script, 1)
    assert is_on()


def test_a_scene_with_no_cast_leaves_the_board_as_it_is(organiser):
    script = amours(order=None)
    room = Room(script, organiser)
    for subject in (script.game.id, "nosuchgame", script.start("candyman").game.id):
        usual = room.board().text
        script.write("show", scene="introductions", subject=subject)
        assert room.board().text == usual
        assert not room.board().all(".introductions")


def test_a_guest_reads_their_part_and_whoever_takes_their_seat_inherits_it(organiser, parts):
    script = amours()
    home, character = parts(script)["Hugo"]
    room = Room(script, organiser)
    expected = [f"In public, you are {character.name} · {home.name} “{character.line}”"]
    assert room.guest("Hugo").texts(".character") == expected
    script.ids["Zoé"] = script.write("guest", name="Zoé", token="z" * 26)
    script.step("seat", seat="Hugo", guest="Zoé")
    assert room.guest("Zoé").texts(".character") == expected
    company = room.guest("Anaïs").all(".company")[0].texts("dd")
    assert len(company) == len(NAMES)
    assert f"Zoé {character.name}" in company
