"""Candyman: sweets sold with a wink, scored one round at a time from public facts only."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from host.common.refusal import Illegal
from host.common.translatable import N_
from host.games.fields import Fields
from host.games.roster import FEWEST, MOST, Join, Leave, Roster
from host.games.rules import About, Reader, Result, Stop, distinct, read_stop

ABOUT = About(
    title=N_("Candyman"),
    pitch=N_("Sell your sweets with a wink, under the nose of the police."),
    needs=N_("One card each, from any pack, or sealed roles."),
    credit=N_("A scored variant of the traditional game Assassin."),
    players=(FEWEST, MOST),
    minutes=(20, 45),
    age=8,
)
OPTIONS = ("rounds", "target")
ROUNDS, MOST_ROUNDS = 15, 99
TARGET, HIGHEST_TARGET = 21, 999


@dataclass(frozen=True)
class Candyman:
    roster: Roster
    rounds: int
    target: int
    totals: Mapping[str, int]  # Nothing for a player until their first round.
    played: int = 0
    stopped: bool = False

    @property
    def players(self) -> tuple[str, ...]:
        return self.roster.players

    @property
    def reached(self) -> bool:
        return any(total >= self.target for total in self.totals.values())

    @property
    def over(self) -> bool:
        return self.stopped or self.reached or self.played == self.rounds

    def score(self, player: str) -> int:
        return self.totals.get(player, 0)

    def customers(self, candyman: str, police: str) -> list[str]:
        """Those who can buy, or be wrongly accused."""
        return [player for player in self.roster.present if player not in (candyman, police)]


@dataclass(frozen=True)
class Round:
    candyman: str
    police: str
    buyers: tuple[str, ...]
    accused: tuple[str, ...]  # Only the wrongly accused.
    caught: bool


Event = Round | Join | Leave | Stop


def start(players: tuple[str, ...], options: Fields) -> Candyman:
    return Candyman(
        roster=Roster(players),
        rounds=options.integer("rounds", 1, MOST_ROUNDS, ROUNDS),
        target=options.integer("target", 1, HIGHEST_TARGET, TARGET),
        totals={},
    )


def read(game: Candyman, event: Fields) -> Event:
    return event.lookup("type", READERS)(game, event)


def read_round(game: Candyman, event: Fields) -> Round:
    return Round(
        candyman=event.player("candyman", game.players),
        police=event.player("police", game.players),
        buyers=event.players("buyers", game.players),
        accused=event.players("accused", game.players),
        caught=event.flag("caught"),
    )


def read_join(game: Candyman, event: Fields) -> Join:
    return game.roster.read_join(event)


def read_leave(game: Candyman, event: Fields) -> Leave:
    return game.roster.read_leave(event)


READERS: dict[str, Reader[Candyman, Event]] = {
    "round": read_round,
    "join": read_join,
    "leave": read_leave,
    "stop": read_stop,
}


def apply(game: Candyman, event: Event) -> Candyman:
    match event:
        case Round():
            return round_(game, event)
        case Join():
            return replace(game, roster=game.roster.join(event))
        case Leave():
            return replace(game, roster=game.roster.leave(event))
        case Stop():
            return replace(game, stopped=True)


def round_(game: Candyman, event: Round) -> Candyman:
    """A whole round, told once it is over."""
    candyman, police, buyers, accused = event.candyman, event.police, event.buyers, event.accused
    game.roster.check_present(candyman, police, *buyers, *accused)
    distinct([candyman, police, *buyers])
    distinct([candyman, police, *accused])
    customers = game.customers(candyman, police)
    if event.caught and len(buyers) == len(customers):
        raise Illegal("caught_after_last_sweet")

    arrest = 2 if event.caught else 0
    points = {player: buyers.count(player) + accused.count(player) for player in customers}
    points[candyman] = len(buyers) - arrest
    points[police] = arrest - len(accused)
    totals = {player: game.score(player) + points.get(player, 0) for player in game.players}
    return replace(game, totals=totals, played=game.played + 1)


def result(game: Candyman) -> Result:
    return game.roster.result(game.score, game.over, game.played, ABOUT.lowest_wins)


REFUSALS = {
    "caught_after_last_sweet": N_(
        "The last sweet ends the round before any arrest. Remove a buyer, or the arrest."
    ),
}
