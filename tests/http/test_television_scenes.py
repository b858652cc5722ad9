"""What the board holds, by itself and when the host directs it."""

import pytest

from host.cli.demo import NAMES
from host.common.randomness import new_token
from host.web.board import page
from host.web.board.scenes import SCENES
from tests.support.room import BOARD, Room, read
from tests.support.script import AWKWARD, Script, amours, whole_evening
from tests.support.seated_crowd import CROWD, seated


def on_air(room):
    return room.get(f"/b/{BOARD}").headers["Temoin-Scene"]


def test_forty_tables_are_all_there_in_the_order_of_their_numbers(organiser):
    board = Room(seated(CROWD, 5), organiser).board()
    assert board.texts("h2") == [f"Assassin · Table {number}" for number in range(1, 41)]
    assert board.texts(".who") == CROWD


def test_one_table_stays_up_with_its_result_until_the_room_moves_on(organiser):
    room = Room(script := seated(NAMES[:6], 3, "magie"), organiser)
    script.write("show", scene="table", subject=script.game.id)
    assert room.board().texts(".who") == list(NAMES[3:6])
    script.play("win", player="Félix")
    assert room.board().texts(".remark") == ["Félix wins!"] and on_air(room) == "table"
    script.start("assassin", NAMES[2:6])
    assert len(room.board().all(".panel")) == 2 and on_air(room) == ""


def test_a_finished_table_and_its_wedding_stay_until_its_players_move_on(organiser):
    def news():
        return [each.attributes["data-key"] for each in room.board().all("data-key")]

    room = Room(script := Script(NAMES).start("amours", NAMES[:8]), organiser)
    script.play("couples", pairs=[NAMES[n : n + 2] for n in range(0, 8, 2)])
    love = script.game
    sweets, script.game = script.start("candyman", NAMES[8:]).game, love
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", "Félix"])
    script.play("stop")
    wedding_and_win, script.game = news(), sweets
    script.play("round", candyman="Inès", police="Jules", buyers=[], accused=[], caught=True)
    script.start("magie", NAMES[8:11])
    assert len(wedding_and_win) == 2 and set(wedding_and_win) <= set(news())
    assert "Love and Betrayal" in room.board().texts(".title")
    script.start("assassin", NAMES[:5])
    assert "Love and Betrayal" not in room.board().texts(".title")
    assert set(wedding_and_win) <= set(news()) and not room.board().all(".news")


def test_the_standings_never_give_the_podium_away_by_themselves(organiser):
    board = Room(whole_evening(), organiser).board()
    assert board.texts("h2") == ["Candyman"] and not board.all("data-rank")


def test_a_finale_that_was_left_on_ends_with_the_next_game_whatever_its_clock(organiser):
    room = Room(script := whole_evening(), organiser)
    script.start("magie", NAMES[:3])
    script.entries[-1]["at"] += 3_600_000
    script.write("show", scene="finale", subject="podium")
    script.play("win", player="Anaïs")
    assert on_air(room) == "finale"
    script.start("assassin")
    assert on_air(room) == ""
    script.play("stop")
    assert on_air(room) == ""


@pytest.mark.parametrize("scene", ["table", "seats", "door", "standings", "unheard of", "../page"])
def test_a_scene_with_nothing_to_show_is_the_usual_board(scene, organiser):
    room = Room(script := Script().start("assassin"), organiser)
    script.write("show", scene=scene, subject=script.game.id)
    script.write("shelve", game=script.game.id, shelved=True)
    assert room.board().texts(".greeting") == ["Welcome"] and on_air(room) == ""


def test_everyone_finds_their_table_under_their_initial(organiser):
    script = Script(["Zoé", "Émile", "Eddy", "Emma", "ana", "Ben", "Cyd", "Dan", "Idle", "New"])
    script.start("amours", list(script.ids)[:8]).start("magie", ["Zoé", "Émile", "Ben"])
    script.write("table", game=script.game.id, table="<Salon>")
    script.step("seat", seat="Ben", guest="New")
    script.write("status", guest=script.ids["Cyd"], status="absent")
    script.write("show", scene="seats")
    assert Room(script, organiser).board().all(".seats")[0].texts("li") == [
        *(f"{name} Love and Betrayal" for name in ("ana", "Ben", "Dan", "Eddy")),
        "Émile <Salon>",
        "Emma Love and Betrayal",
        "New <Salon>",
        "Zoé <Salon>",
    ]


def test_find_your_table_does_not_come_back_with_the_next_round(organiser):
    room = Room(script := Script().start("assassin"), organiser)
    script.write("show", scene="seats")
    assert on_air(room) == "seats"
    script.play("stop")
    script.start("assassin")
    assert on_air(room) == ""


def test_the_doors_code_leaves_when_the_door_closes(organiser):
    room = Room(script := Script().start("assassin"), organiser)
    script.write("door", token=new_token())
    script.write("opening", open=True)
    script.write("show", scene="door")
    assert len(room.board().all(".qr")) == 1 and not room.board().all(".panel")
    script.write("opening", open=False)
    assert not room.board().all(".qr") and room.board().all(".panel")


def test_standings_can_be_shown_during_a_game_and_ties_share_a_rank(organiser):
    room = Room(script := seated(AWKWARD[:6], 3, "magie"), organiser)
    script.play("win", player="__proto__")
    script.write("show", scene="standings")
    lines = room.board().all("data-rank")
    assert [(line.attributes["data-rank"], line.text) for line in lines] == [
        ("1", "__proto__ 3"),
        ("2", "constructor 1"),
        ("2", "{a} %s 1"),
    ]


def test_several_time_limits_each_go_to_their_own_table(organiser):
    room = Room(script := seated(CROWD[:15], 5), organiser)
    for game in script.evening.running()[1:]:
        script.write("clock", game=game.id, running=True, elapsed=0, limit=60_000)
    board = room.board()
    assert [len(panel.all(".countdown")) for panel in board.all(".panel")] == [0, 1, 1]
    assert not board.all("header")[0].all(".countdown")


def test_only_weddings_and_wins_are_celebrated_and_none_during_a_lesson(organiser, monkeypatch):
    def occasions():
        return [each.attributes["data-occasion"] for each in room.board().all("data-occasion")]

    room = Room(script := amours(), organiser)
    script.play("divorce", accuser="Jules", named="Léon", confessed=True)
    assert occasions() == [""]
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", "Inès"])
    script.play("stop")
    script.write("show", scene="standings")
    assert occasions() == ["wedding", "win"]
    monkeypatch.setattr(page, "INTERRUPTIBLE", ())
    script.write("show", scene="standings")
    assert occasions() == [] and room.board().all("data-hushed")


@pytest.mark.parametrize("asked", ["by the phone", "by the address"])
def test_both_languages_show_at_once_and_the_same_words_only_once(asked, organiser):
    room = Room(script := amours(), organiser)
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", "Inès"])
    script.start("candyman")
    assert "Alliances" not in room.get(f"/b/{BOARD}").text
    script.write("television", both=asked == "by the phone", sounds=False)
    board = read(room.get(f"/b/{BOARD}?lang=fr{'&both' * (asked == 'by the address')}"))
    assert board.texts("h2") == ["Amours et Trahisons Love and Betrayal", "Candyman"]
    assert board.texts(".legend") == ["Alliances Rings", "Points"]
    [news] = board.all("data-key")
    assert news.attributes["data-says"].startswith("Anaïs et Djamel se marient.")
    assert news.attributes["data-says-too"].startswith("Anaïs and Djamel marry.")


def test_no_scene_depends_on_the_deal(organiser):
    room, pages = Room(script := amours(NAMES[:12], order=None), organiser), set()
    love = script.game
    script.start("magie", NAMES[:3]).play("win", player="Anaïs")
    script.game = love
    for order in ([0, 1, 2, 3, 4, 5], [4, 2, 5, 0, 3, 1]):
        script.step("deal", order=order)
        texts = []
        for scene in ("", *SCENES):
            script.write("show", scene=scene, subject=love.id)
            texts.append(room.get(f"/b/{BOARD}").text)
        pages.add(tuple(texts))
    assert len(pages) == 1 and len(set(texts)) >= 4


def test_a_poll_that_finds_nothing_new_draws_nothing(organiser, monkeypatch):
    def poll(query=""):
        return organiser.get(f"/b/{BOARD}{query}", headers={"If-None-Match": f"W/{etag}"})

    room = Room(script := amours(), organiser)
    etag = room.get(f"/b/{BOARD}").headers["ETag"]
    assert [poll(query).status_code for query in ("?lang=fr", "?both")] == [200, 200]
    with monkeypatch.context() as patch:
        patch.setattr(page, "shown", None)
        assert poll().status_code == 304 and poll().headers["Temoin-Time"]
    for fields, status in [
        ({"kind": "hint", "guest": script.ids["Hugo"], "hint": "Cousin"}, 304),
        ({"kind": "show", "scene": "seats"}, 200),
        ({"kind": "board", "token": new_token(), "saw": ["theboard"]}, 404),
    ]:
        script.write(**fields)
        room.get("/nothing")  # Sends what has been written.
        assert poll().status_code == status
