"""What the phone writes on the images to share, and in their texts."""

import json
import re
from datetime import datetime, timedelta
from itertools import combinations

import pytest

from host.cli.demo import NAMES
from host.common.randomness import new_token
from tests.support.mixtures import mixture
from tests.support.room import Room
from tests.support.script import Script, amours, whole_evening

STORY = "The story of the game"
LONG = [f"{letter}{'明' * 59}" for letter in "ABCDEF"]
LONG += [f"Mamie {letter}-Joséphine de Saint-Exupéry Boyer de Fonscolombe" for letter in "GHIJKLM"]


@pytest.fixture
def album(twin, stranger):
    pack = re.search(r'(?s)data-pack="en"[^>]*>(.*?)</script>', stranger.get("/").text)[1]
    return lambda entries: twin.call("album", entries, pack)


def card(cards, title):
    [found] = [each for each in cards if each["title"] == title]
    return found


def ink(found):
    return " ".join(line["text"] for line in found["written"])


def reveal(script):
    script.write("reveal", game=script.love.id, deal=script.love.table.deal.id)
    return script


def with_other_secrets(entries):
    """The same public evening, with other deals and tokens, and with wishes and hints."""
    changed = [
        entry
        | ({"order": [*entry["order"][1::-1], *entry["order"][2:]]} if "order" in entry else {})
        | ({"token": new_token()} if entry.get("token") else {})
        for entry in entries
    ]
    a, b, *_ = (entry["id"] for entry in entries if entry["kind"] == "guest")
    extra = [
        Script().draft("apart", guests=[a, b], apart=True),
        Script().draft("hint", guest=a, hint="The boss"),
        Script().draft("board", token=new_token()),
    ]
    return changed + extra


@pytest.mark.parametrize("seed", range(3))
def test_no_card_depends_on_a_token_a_wish_or_an_unrevealed_deal(seed, album):
    for entries in (mixture(seed, 200).entries, whole_evening().entries):
        cards = album(entries)
        assert STORY in [each["title"] for each in cards]
        assert album(with_other_secrets(entries)) == cards
        assert not any(entry["id"] in json.dumps(cards) for entry in entries)


def test_a_reveal_adds_the_lovers_to_the_story_and_to_nothing_else(album):
    script = whole_evening()
    before, after = album(script.entries), album(reveal(script).entries)
    assert [old["title"] for old, new in zip(before, after, strict=True) if old != new] == [STORY]
    assert "In secret" not in ink(card(before, STORY))
    # Chloé never married Félix, and nobody caught them.
    assert re.search("In secret.*(Chloé Félix|Félix Chloé)", ink(card(after, STORY)))
    assert card(album(with_other_secrets(script.entries)), STORY) != card(after, STORY)


def test_a_game_brought_back_to_life_has_no_story_and_loses_its_last_wedding(album):
    script = reveal(whole_evening())
    script.game = script.love
    script.undo()
    cards = album(script.entries)
    titles = ["The podium", "The awards", "Anaïs & Djamel", "Éloïse & Hugo"]
    assert [each["title"] for each in cards] == titles
    assert "So far" in ink(cards[0]) and "So far" in cards[0]["text"]


def test_the_story_tells_each_event_with_who_fell_and_who_married(album):
    told = ink(card(album(whole_evening().entries), STORY))
    assert (
        "1. Wedding Witnesses: Hugo and Maëlys. Basile out Chloé out & & Anaïs Djamel "
        "Anaïs & Djamel 2 rings 2. Divorce" in told
    )
    assert "4. Wedding" in told and "& (see 1) & (see 3) Anaïs Éloïse" in told


def test_the_story_tells_apart_a_guest_who_was_taken_off_the_list(album):
    script = whole_evening(["Chloé", "Chloé Martin", *NAMES[3:], "Zoé"])
    script.write("status", guest=script.ids["Chloé"], status="removed")
    assert "Chloé & Chloé M." in card(album(script.entries), STORY)["says"]


def test_a_certificate_names_whoever_held_the_seat_that_day(album):
    script = amours()
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Maëlys", "Maëlys"])
    script.step("seat", seat="Anaïs", guest="Basile")
    found = card(album(script.entries), "Anaïs & Djamel")
    assert ink(found).count("Maëlys") == 1 and "Basile" not in json.dumps(found)


def test_a_tie_shares_a_step_and_a_crowd_is_listed_whole(album):
    names = [f"Guest{number:03}" for number in range(200)]
    script = Script(names)
    for start in range(0, 200, 5):
        script.start("magie", names[start : start + 5]).play("win", player=names[start])
    found = card(album(script.entries), "The podium")
    assert "40 tied" in ink(found)
    assert re.findall(r"Guest\d+", ink(found)) == names[::5]
    assert re.findall(r"Guest\d+", found["text"]) == names[::5]


def test_the_longest_names_are_whole_inside_the_frame_and_touch_nothing(album):
    cards = album(reveal(whole_evening(LONG)).entries)
    assert len(cards) == 6
    for found in cards:
        letters = ink(found).replace(" ", "")
        named = [name for name in LONG if name in found["says"]]
        assert named and all(name.replace(" ", "") in letters for name in named)
        boxes = [line["box"] for line in found["written"]]
        assert all(left > -450 and right < 450 for left, _, right, _ in boxes)
        for a, b in combinations(boxes, 2):
            assert a[2] <= b[0] or b[2] <= a[0] or a[3] <= b[1] or b[3] <= a[1], found["title"]


@pytest.mark.parametrize(("hour", "day"), [(-1, "14"), (0.2, "14"), (5, "14"), (11, "15")])
def test_a_night_bears_the_day_on_which_it_began(hour, day, album, organiser):
    room = Room(script := whole_evening(), organiser)
    for entry in script.entries:
        entry["at"] = int((datetime(2027, 5, 15) + timedelta(hours=hour)).timestamp() * 1000)
    cards = album(script.entries)
    texts = [card(cards, title)["says"] for title in ("The podium", "The awards")]
    for text in (*texts, *room.paper("souvenir").texts(".overline")):
        assert re.search(f"May {day}, 2027|{day} May 2027", text)


def test_every_card_bears_the_date_that_the_host_gave(album):
    script = whole_evening()
    script.write("invitation", day=20939)
    cards = album(script.entries)
    for title in ("The podium", "The awards", "Anaïs & Djamel"):
        assert re.search("May 1, 2027|1 May 2027", card(cards, title)["says"]), title
