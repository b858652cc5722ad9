"""What the board, a guest's page and the souvenir say when several things happen at once."""

from host.cli.demo import NAMES
from host.web.guest import outline, past
from tests.support.crowd import CROWD, many_games, sale
from tests.support.room import Room
from tests.support.script import Script, amours, whole_evening


def results(board):
    return [
        (node.attributes["data-headline"], node.attributes["data-says"])
        for node in board.all("data-kind")
        if node.attributes["data-kind"] == "result"
    ]


def test_a_game_that_ends_behind_two_others_is_announced_and_stays(organiser):
    room = Room(script := amours(), organiser)
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", "Inès"])
    love = script.game
    script.start("assassin", NAMES[:6]).start("candyman", NAMES[6:])
    sweets, script.game = script.game, love
    script.play("stop")
    script.game = sweets
    sale(script, "Hugo", "Inès")
    assert results(room.board()) == [("Love and Betrayal", "Anaïs and Djamel win!")]
    assert room.board().texts(".results") == ["Last result Love and Betrayal Anaïs and Djamel win!"]
    winner, over = room.guest("Anaïs"), "Game: Love and Betrayal The game is over."
    assert winner.texts(".victors") == ["Anaïs and Djamel win!"]
    assert winner.texts(".verdict") == [f"{over} Well played: you won!"]
    assert "you won" not in room.guest("Hugo").text

    script.start("magie", NAMES[:3])
    assert room.board().texts("h2") == ["Assassin", "Candyman", "White Magic, Black Magic"]
    page = room.guest("Anaïs")
    assert page.texts(".results") == ["Love and Betrayal ♛ Anaïs and Djamel win! Your rings: 2"]
    assert "Black Magic With Basile and Chloé. This game has no secret role." in page.text

    script.game = love
    script.undo()
    assert results(room.board()) == [] and room.guest("Anaïs").all(".results") == []


def test_a_game_without_roles_or_without_a_winner_has_its_result_too(organiser):
    room = Room(script := Script(NAMES[:4]), organiser)
    script.start("magie").play("win", player="Chloé")
    assert room.board().all(".panel")[0].texts("li")[:2] == ["♛ Chloé 0", "Anaïs –"]
    assert room.board().texts(".legend") == ["Cards in hand"]
    script.start("assassin").play("stop")
    assert [says for _, says in results(room.board())] == ["Nobody wins.", "Chloé wins!"]
    page = room.guest("Basile")
    assert (page.texts(".victors"), page.texts("dd")) == (["Nobody wins."], ["Chloé wins!"])


def test_nobody_leads_from_prison(organiser):
    room = Room(script := Script(NAMES[:3]).start("contrats"), organiser)
    cards = [{"id": str(n), "operation": 1, "cover": 1, "reward": 25} for n in range(10)]
    script.play("contracts", cards=cards)
    for contract, cover in (("0", 1), ("1", 0), ("1", 0), ("1", 0)):
        script.play("hit", player="Anaïs", contract=contract, operation=1, cover=cover)
    assert room.board().texts("li") == ["Basile $0", "Chloé $0", "Anaïs Under arrest $25"]


def test_the_richest_couple_comes_first_and_a_wedding_keeps_its_spouses(organiser):
    room = Room(script := amours(NAMES[:12]), organiser)
    script.ids["Zoé"] = script.write("guest", name="Zoé", token="z" * 26)
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", "Inès"])
    script.step("seat", seat="Anaïs", guest="Zoé")
    board = room.board()
    assert board.texts(".who")[0] == "Zoé & Djamel" and board.texts(".legend") == ["Rings"]
    assert board.texts(".aside") == ["Zoé took over from Anaïs."]
    assert "Anaïs and Djamel marry." in board.texts(".news")[0]
    script.play("stop")
    assert room.paper("certificates").texts(".spouses") == ["Anaïs & Djamel"]
    assert room.paper("souvenir").texts("dd")[:2] == ["Djamel and Zoé", "Zoé took over from Anaïs."]
    assert room.guest("Anaïs").texts(".victors") == ["Zoé and Djamel win!"]
    assert "you won" not in room.guest("Anaïs").text


def test_a_new_holder_is_not_shown_the_gains_of_the_last(organiser):
    room = Room(script := Script(NAMES[:6]).start("candyman", NAMES[:5]), organiser)
    sale(script, "Basile", "Anaïs")
    script.step("seat", seat="Anaïs", guest="Félix")
    sale(script, "Basile", "Chloé", buyers=["Anaïs"])
    assert room.board().texts("li")[0] == "Félix · +1 3"


def test_a_removed_guest_and_their_namesake_are_told_apart(organiser):
    room = Room(script := Script(["Ana", "Ana Martin", "Ben"]), organiser)
    script.start("magie").play("win", player="Ana")
    script.write("status", guest=script.ids["Ana"], status="removed")
    assert room.board().texts(".who")[:3] == ["♛ Ana", "Ana M.", "Ben"]


def test_a_time_limit_shows_until_its_game_ends(organiser):
    room = Room(script := Script(NAMES[:4]).start("assassin"), organiser)
    script.write("clock", game=script.game.id, running=True, elapsed=1000, limit=60_000)
    [clock] = room.board().all(".countdown")
    assert (clock.text, clock.attributes["data-left"]) == ("Assassin Time is up", "59000")
    script.play("stop")
    assert room.board().all(".countdown") == []


def test_the_souvenir_and_the_standings_leave_nobody_out(organiser):
    room = Room(many_games(CROWD, 20), organiser)
    souvenir = room.paper("souvenir")
    assert souvenir.texts("dt").count("Candyman") == 20
    assert sorted(souvenir.texts("span")) == CROWD
    room.script.write("show", scene="standings")
    assert sorted(room.board().texts(".who")) == CROWD
    assert len(results(room.board())) == 20


def test_the_souvenir_ranks_everyone_and_ties_share_a_rank(organiser):
    [ranking] = Room(whole_evening(), organiser).paper("souvenir").all(".ranking")
    assert ranking.texts("li")[3:5] == ["1 Félix 4", "5 Chloé 2"]


def test_a_page_with_no_sheet_does_not_offer_to_print(organiser):
    def offers():
        pages = (room.get(f"/print/{script.id}/{name}") for name in ("certificates", "souvenir"))
        return [('id="print"' in page.text, "Print on A4" in page.text) for page in pages]

    room = Room(script := amours(), organiser)
    assert offers() == [(False, False)] * 2
    script.play("wedding", lovers=["Anaïs", "Djamel"], witnesses=["Hugo", "Inès"])
    script.play("stop")
    assert offers() == [(True, True)] * 2


def test_a_guest_finds_every_result_on_pages_that_stay_light(organiser, monkeypatch):
    names = [f"{number:02}{'𝕎' * 58}" for number in range(30)]
    room = Room(many_games(names, 8, size=30), organiser)
    shown = " ".join(room.board().texts(".results")[:1])
    assert sum(name in shown for name in names) == 28
    found, query = 0, ""
    while query is not None:
        assert len(room.get(f"/s/{room.script.token(names[0])}{query}").data) < 50_000
        page = room.guest(names[0], query)
        found += len(page.all(".victors") + page.all("dd"))
        query = next((a.attributes["href"] for a in page.all("a") if "Earlier" in a.text), None)
    assert found == 8
    for skip in ("-1", "x", "9" * 30):
        room.guest(names[0], f"?skip={skip}")

    monkeypatch.setattr(outline, "ended", None)  # A poll that went through the games would fail.
    monkeypatch.setattr(past, "victors", None)
    room.guest(names[0])


def test_the_guide_sends_its_number_of_players_with_the_language(stranger):
    page = stranger.get("/rules/amours?players=13").text
    assert 'form="language" name="players" value="13" data-couples="6" data-odd checked' in page
    assert 'form="language" name="lang" value="fr"' in page
