"""Games that go on at once never share a name, in either twin, however they were started."""

from host.cli.demo import NAMES
from tests.support.room import Room
from tests.support.script import Script, amours
from tests.support.table_names import start


def test_a_guests_page_follows_each_change_of_name(organiser):
    room = Room(script := Script(), organiser)
    first = start(script, "magie")
    assert "Table" not in room.guest(NAMES[0]).text
    start(script, "magie")
    assert "Your table Table 1" in room.guest(NAMES[0]).text
    script.game = first
    script.play("win", player=NAMES[0])
    assert "Magic · Table 1" in room.guest(NAMES[0]).text
    script.write("table", game=first.id, table="Salon")
    page = room.guest(NAMES[0]).text
    assert "Magic · Salon" in page
    assert "Table 1" not in page


def test_the_board_shows_the_games_behind_first(organiser):
    script = Script()
    start(script)
    script.start("amours").start("amours")
    assert Room(script, organiser).board().texts("h2") == [
        "Love and Betrayal · Table 1",
        "Love and Betrayal · Table 2",
        "Assassin",
    ]


def test_the_board_and_the_keepsakes_name_the_table_and_the_spreadsheet_does_not(organiser):
    script, name = amours(), "<b>Salon</b>"
    room = Room(script, organiser)
    script.write("table", game=script.game.id, table=name)
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", "Inès"])
    start(script), start(script), start(script)
    board = room.board()
    others = [f"Assassin · Table {number}" for number in (1, 2, 3)]
    assert board.texts("h2") == [f"Love and Betrayal · {name}", *others]
    assert f"Wedding · {name}" in board.text
    assert name in room.paper("certificates").text
    start(script, "magie", table="Véranda")
    script.play("win", player=NAMES[0])
    assert "White Magic, Black Magic · Véranda" in room.paper("souvenir").texts("dt")
    scores = room.get(f"/print/{script.id}/scores.csv").text
    assert "White Magic, Black Magic" in scores
    assert "Véranda" not in scores
