"""The cards on the table, which the engine never sees, and what one player knows of them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random

from host.games import contrats
from host.games.contrats import deck
from host.games.contrats.deck import PILES, LineCard, Special
from host.games.contrats.rules import Contrats
from host.games.fields import Fields
from host.games.rules import advance, begin

Card = LineCard | Special

HIDEOUT = 7
LINES = ("operation", "cover")
KINDS = {card.name: kind for kind, cards in PILES.items() for card in cards}
OPENING_HAND = ("operation", "operation", "cover", "cover", "special")


def kind_of(card: Card) -> str:
    return KINDS[card.name]


@dataclass
class Line:
    """Your own operation cards lie face down, and so do the rivals' cards on your cover."""

    own: list[LineCard] = field(default_factory=list)
    rivals: list[LineCard] = field(default_factory=list)

    @property
    def bonus(self) -> int:
        return sum(card.bonus for card in self.own)

    @property
    def total(self) -> int:
        return self.bonus - sum(card.penalty for card in self.rivals)


@dataclass
class Seat:
    hand: list[Card] = field(default_factory=list)
    equipment: list[Special] = field(default_factory=list)
    lines: dict[str, Line] = field(default_factory=lambda: {line: Line() for line in LINES})


@dataclass(frozen=True)
class Rival:
    """What anyone can see of a player. Face-down cards can only be counted."""

    name: str
    money: int
    hand: int
    cards_on: dict[str, int]  # Their own, on each line.
    equipment: tuple[Special, ...]


@dataclass(frozen=True)
class View:
    """All that a strategy is given. The value of the penalties on its cover is not here."""

    name: str
    game: Contrats
    hand: tuple[Card, ...]
    equipment: tuple[Special, ...]
    operation: int
    cover: int  # The face-up cards alone.
    hidden: int  # How many cards lie face down on the cover.
    hindered: bool  # Whether a rival's card lies on the operation line.
    rivals: tuple[Rival, ...]  # Those still free, from the next to play.


class Table:
    """Every event goes through the real engine, and is kept in `events`."""

    def __init__(self, players: tuple[str, ...], chance: Random, house_rule: bool = False) -> None:
        self.chance = chance
        self.piles = {
            kind: self.shuffled(card for card in cards for _ in range(card.copies))
            for kind, cards in PILES.items()
        }
        self.discards: dict[str, list[Card]] = {kind: [] for kind in PILES}
        self.seats = {player: Seat() for player in players}
        self.reserve = [{"id": target.art, **target.face()} for target in deck.CONTRACTS]
        chance.shuffle(self.reserve)
        self.events: list[dict[str, object]] = []
        self.game: Contrats = begin(contrats, Fields({"players": list(players)}))
        self.record("contracts", cards=[self.reserve.pop() for _ in range(self.game.table_size)])
        for place, seat in enumerate(self.seats.values()):
            handicapped = house_rule and len(players) == 2 and place == 0
            for kind in OPENING_HAND[1:] if handicapped else OPENING_HAND:
                self.draw(seat, kind)

    def shuffled(self, cards: Iterable[Card]) -> list[Card]:
        pile = list(cards)
        self.chance.shuffle(pile)
        return pile

    def record(self, kind: str, **fields: object) -> None:
        self.events.append({"type": kind, **fields})
        self.game = advance(contrats, self.game, self.events[-1])

    def can_draw(self, kind: str) -> bool:
        return bool(self.piles[kind] or self.discards[kind])

    def draw(self, seat: Seat, kind: str) -> None:
        """An empty pile is remade from its discards."""
        if not self.piles[kind]:
            self.piles[kind], self.discards[kind] = self.shuffled(self.discards[kind]), []
        seat.hand.append(self.piles[kind].pop())

    def discard(self, *cards: Card) -> None:
        for card in cards:
            self.discards[kind_of(card)].append(card)

    def clear(self, seat: Seat, *lines: str) -> None:
        for line in lines:
            self.discard(*seat.lines[line].own, *seat.lines[line].rivals)
            seat.lines[line] = Line()

    def view(self, player: str) -> View:
        seat, free = self.seats[player], self.game.free
        place = free.index(player)
        return View(
            name=player,
            game=self.game,
            hand=tuple(seat.hand),
            equipment=tuple(seat.equipment),
            operation=seat.lines["operation"].total,
            cover=seat.lines["cover"].bonus,
            hidden=len(seat.lines["cover"].rivals),
            hindered=bool(seat.lines["operation"].rivals),
            rivals=tuple(self.rival(name) for name in free[place + 1 :] + free[:place]),
        )

    def rival(self, name: str) -> Rival:
        seat = self.seats[name]
        cards_on = {kind: len(line.own) for kind, line in seat.lines.items()}
        money = self.game.killers[name].money
        return Rival(name, money, len(seat.hand), cards_on, tuple(seat.equipment))
