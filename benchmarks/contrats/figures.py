"""Many games, boiled down to the figures that the deck is judged on."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import product
from random import Random
from statistics import median, quantiles

from benchmarks.contrats.game import play_game
from benchmarks.contrats.strategies import STRATEGIES, Strategy
from host.games import contrats
from host.games.contrats import deck

SECONDS_A_TURN = 15


@dataclass(frozen=True)
class Run:
    games: int
    seed: int
    house_rule: bool  # Of two players, the first is dealt one operation card, not two.


@dataclass
class Tally:
    """A shared win is split. A game that does not end has no winner."""

    players: int
    minutes: list[float] = field(default_factory=list)
    ended: int = 0
    with_arrest: int = 0
    seat_wins: dict[int, float] = field(default_factory=dict)
    wins: dict[str, float] = field(default_factory=dict)  # By strategy, like `seats`.
    seats: Counter[str] = field(default_factory=Counter)
    laid_out: Counter[str] = field(default_factory=Counter)  # By contract, like `completed`.
    completed: Counter[str] = field(default_factory=Counter)

    def play(self, strategies: Sequence[Strategy], chance: Random, house_rule: bool) -> None:
        players = {str(seat): strategy for seat, strategy in enumerate(strategies)}
        table, turns = play_game(players, chance, house_rule)
        game, result = table.game, contrats.result(table.game)
        self.minutes.append(turns * SECONDS_A_TURN / 60)
        self.ended += result.over
        self.with_arrest += bool(result.out)
        self.seats.update(strategy.name for strategy in strategies)
        for seat in map(int, result.winners):
            name, share = strategies[seat].name, 1 / len(result.winners)
            self.seat_wins[seat] = self.seat_wins.get(seat, 0) + share
            self.wins[name] = self.wins.get(name, 0) + share
        replaced = {event["contract"] for event in table.events if event["type"] == "swap"}
        gone = (card.id for card in game.cards if card not in game.table)
        self.laid_out.update(card.id for card in game.cards)
        self.completed.update(card for card in gone if card not in replaced)

    def percent(self, count: float) -> float:
        return 100 * count / len(self.minutes)

    @property
    def median_minutes(self) -> float:
        return median(self.minutes)

    @property
    def long_minutes(self) -> float:
        """Nine games in ten are over by then."""
        return quantiles(self.minutes, n=10)[-1]

    @property
    def seat_rates(self) -> list[float]:
        return [self.percent(self.seat_wins.get(seat, 0)) for seat in range(self.players)]

    @property
    def seat_gap(self) -> float:
        return max(abs(rate - 100 / self.players) for rate in self.seat_rates)

    def win_rate(self, strategy: Strategy) -> float:
        return 100 * self.wins.get(strategy.name, 0) / max(1, self.seats[strategy.name])

    def completion(self, band: range) -> float:
        """The percentage of this price band's contracts that were won, of those laid out."""
        cards = [target.art for target in deck.CONTRACTS if target.reward in band]
        laid_out = sum(self.laid_out[card] for card in cards)
        return 100 * sum(self.completed[card] for card in cards) / max(1, laid_out)


def tally(line_ups: Sequence[Sequence[Strategy]], run: Run) -> Tally:
    """The line-ups take turns. Each game has a seed of its own, so any one can be replayed."""
    figures = Tally(players=len(line_ups[0]))
    for number in range(run.games):
        line_up = line_ups[number % len(line_ups)]
        names = " ".join(strategy.name for strategy in line_up)
        figures.play(line_up, Random(f"{run.seed} {number} {names}"), run.house_rule)
    return figures


def mixed(players: int, run: Run) -> Tally:
    """Every way of seating the strategies, tables of one kind included."""
    line_ups = list(product(STRATEGIES, repeat=players))
    Random(run.seed).shuffle(line_ups)  # The last round of them is cut short.
    return tally(line_ups, run)


def duel(first: Strategy, second: Strategy, run: Run) -> Tally:
    """Each starts half of the games."""
    return tally([(first, second), (second, first)], run)
