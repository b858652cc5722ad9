"""Who is at the table, in the games that guests may join and leave between rounds."""

from collections.abc import Callable
from dataclasses import dataclass

from host.common.refusal import Illegal
from host.common.translatable import N_
from host.games.fields import Fields
from host.games.rules import Result, highest

FEWEST, MOST = 4, 30


@dataclass(frozen=True)
class Join:
    player: str


@dataclass(frozen=True)
class Leave:
    player: str


@dataclass(frozen=True)
class Roster:
    players: tuple[str, ...]  # In seat order, with late joiners last.
    away: frozenset[str] = frozenset()

    @property
    def present(self) -> tuple[str, ...]:
        return tuple(player for player in self.players if player not in self.away)

    @property
    def out(self) -> list[str]:
        return [player for player in self.players if player in self.away]

    def check_present(self, *players: str) -> None:
        for player in players:
            if player in self.away:
                raise Illegal("not_present", player=player)

    def read_join(self, event: Fields) -> Join:
        return Join(event.text("player"))

    def read_leave(self, event: Fields) -> Leave:
        return Leave(event.player("player", self.players))

    def join(self, event: Join) -> "Roster":
        """A new name, or someone who left and has their seat back."""
        player = event.player
        if not player:
            raise Illegal("nameless_player")
        if player in self.present:
            raise Illegal("already_present", player=player)
        if len(self.present) >= MOST:
            raise Illegal("table_full", limit=MOST)
        players = self.players if player in self.away else (*self.players, player)
        return Roster(players, self.away - {player})

    def leave(self, event: Leave) -> "Roster":
        player = event.player
        self.check_present(player)
        if len(self.present) <= FEWEST:
            raise Illegal("table_too_small", limit=FEWEST)
        return Roster(self.players, self.away | {player})

    def result(
        self, score: Callable[[str], int], over: bool, played: int, lowest_wins: bool
    ) -> Result:
        """Those who left keep their points, and can still win. It takes a round to win."""
        scores = {player: score(player) for player in self.players}
        ranked = {player: -points for player, points in scores.items()} if lowest_wins else scores
        winners = highest(ranked) if over and played else []
        return Result(over=over, winners=winners, scores=scores, out=self.out)


REFUSALS = {
    "not_present": N_("{player} has left the table. Let them join again first."),
    "already_present": N_("{player} is already at the table. Choose someone else."),
    "table_full": N_("At most {limit} can play at once. Someone must leave first."),
    "table_too_small": N_("At least {limit} must play. Let someone join first, or end the game."),
}
