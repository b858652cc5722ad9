"""A game that shared code has never met: it has roles and no kit, and its lowest score wins."""

import re
from dataclasses import dataclass, replace
from types import SimpleNamespace

import pytest

from host.games import DEALERS, DEFINITIONS, GAMES
from host.games.definition import Definition
from host.games.rules import About, Result, Role, RoleWording
from tests.support.script import Script


@dataclass(frozen=True)
class Forfeits:
    players: tuple[str, ...]
    faults: tuple[str, ...] = ()

    @property
    def over(self):
        return len(self.faults) == 3


def result(game):
    scores = {player: game.faults.count(player) for player in game.players}
    return Result(game.over, [p for p in scores if game.over and not scores[p]], scores, [])


RULES = SimpleNamespace(
    ABOUT=About("Forfeits", "Never laugh.", "Nothing.", "Ours.", (3, 8), (5, 10), lowest_wins=True),
    OPTIONS=(),
    start=lambda players, options: Forfeits(players),
    read=lambda game, event: event.player("player", game.players),
    apply=lambda game, player: replace(game, faults=(*game.faults, player)),
    result=result,
)
DEALER = SimpleNamespace(
    CARDS={
        name: RoleWording("Your role", f"The {name}", "Play.", "Smile.")
        for name in ("fool", "sage")
    },
    EACH_ROUND=False,
    round_number=lambda game: 1,
    size=lambda game: len(game.players),
    deal=lambda game, order, options: game.players[order[0]],
    outlasts=lambda event: True,
    follow=lambda fool, game, event: fool,
    role=lambda fool, game, seat: Role("fool" if seat == fool else "sage"),
)
BOARD = "b" * 26


@pytest.fixture
def script(monkeypatch):
    monkeypatch.setitem(DEFINITIONS, "forfeits", Definition(RULES, dealer=DEALER))
    monkeypatch.setitem(GAMES, "forfeits", RULES)
    monkeypatch.setitem(DEALERS, "forfeits", DEALER)
    script = Script(["Ana", "Ben", "Cléo"]).start("forfeits")
    script.write("board", token=BOARD)
    script.step("deal", order=[1, 0, 2])
    script.play("laugh", player="Ana")
    script.play("laugh", player="Ana")
    return script


@pytest.fixture
def read(script, organiser):
    def page(path):
        sent = organiser.post(
            f"/api/evenings/{script.id}/entries", json={"entries": script.entries}
        )
        assert sent.json == {"refused": []}
        return " ".join(re.sub(r"<[^>]*>", " ", organiser.get(path).text).split())

    return page


def test_the_board_ranks_the_lowest_score_first(script, read):
    assert read(f"/b/{BOARD}").endswith("Forfeits Points Ben 0 Cléo 0 Ana 2")
    script.play("laugh", player="Ben")
    assert "Forfeits Cléo wins! Points ♛ Cléo 0 Ben 1 Ana 2" in read(f"/b/{BOARD}")


def test_a_guest_sees_their_own_role_alone(script, read):
    page = read(f"/s/{script.token('Ben')}")
    assert "The fool" in page and "The sage" not in page
    assert "With Ana and Cléo." in page and "Points Ben 0 Cléo 0 Ana 2" in page


def test_a_guest_is_told_who_won(script, read):
    script.play("laugh", player="Ben")
    assert "Game: Forfeits The game is over. Cléo wins!" in read(f"/s/{script.token('Ana')}")


def test_the_keepsakes_name_its_winner(script, read):
    script.play("laugh", player="Ben")
    assert "Forfeits Cléo" in read(f"/print/{script.id}/souvenir")
    assert '"Forfeits","Cléo",0,"wins"' in read(f"/print/{script.id}/scores.csv")
    assert "Nobody has married yet." in read(f"/print/{script.id}/certificates")


def test_the_print_index_offers_its_rules_card_and_no_kit(read, organiser):
    assert "Forfeits Rules card" in read("/print/")
    assert organiser.get("/print/forfeits").status_code == 404
