"""Magie blanche et magie noire: two rows of face-down piles. Only the cards are counted."""

from collections.abc import Mapping
from dataclasses import dataclass, replace

from host.common.refusal import Illegal
from host.common.translatable import N_
from host.games.fields import Fields
from host.games.rules import About, Reader, Result, Stop, read_stop

ABOUT = About(
    title=N_("White Magic, Black Magic"),
    pitch=N_("Bluff your cards away, and catch the cheats."),
    needs=N_("The game’s own pack of 52 cards."),
    credit=N_("A game by PGC. Témoin is an unofficial companion."),
    players=(3, 5),
    minutes=(15, 30),
    lowest_wins=True,
    unit=N_("Cards in hand"),
    age=10,
)
OPTIONS = ()

ROWS = ("white", "black")
HIGHEST = 6  # Runs and rows go from 1 to this.
RUNS = {"white": 3, "black": 3, "mixed": 1}
ROTTEN = 10
NUMBERED = HIGHEST * sum(RUNS.values())


@dataclass(frozen=True)
class Cards:
    rotten: int
    numbered: int

    @property
    def total(self) -> int:
        return self.rotten + self.numbered


PACK = Cards(ROTTEN, NUMBERED)
DEALS = {  # Each player's hand, by the number of players.
    3: Cards(rotten=3, numbered=14),
    4: Cards(rotten=2, numbered=10),
    5: Cards(rotten=2, numbered=8),
}


@dataclass(frozen=True)
class Row:
    place: int = 0
    piles: tuple[int, ...] = (0,) * HIGHEST  # After a restart, old cards lie beyond `place`.

    @property
    def locked(self) -> bool:
        return self.place == HIGHEST

    @property
    def playable(self) -> tuple[int, ...]:
        """The values that may be announced: the row's place, or the next."""
        if self.locked:
            return ()
        return (self.place, self.place + 1) if self.place else (1,)

    def pile(self, value: int) -> int:
        return self.piles[value - 1]

    def with_pile(self, value: int, size: int, place: int) -> "Row":
        return Row(place, (*self.piles[: value - 1], size, *self.piles[value:]))


@dataclass(frozen=True)
class Claim:
    player: str
    row: str
    value: int


@dataclass(frozen=True)
class Magie:
    players: tuple[str, ...]
    hands: Mapping[str, int]
    rows: Mapping[str, Row]
    turn: str | None = None  # Until the first play, anyone may start.
    claim: Claim | None = None  # The last play, while it can be challenged.
    winner: str | None = None
    stopped: bool = False

    @property
    def over(self) -> bool:
        return self.stopped or self.winner is not None

    @property
    def empty_handed(self) -> str | None:
        return next((player for player in self.players if not self.hands[player]), None)

    @property
    def restarts(self) -> bool:
        return all(row.locked for row in self.rows.values())

    @property
    def next_rows(self) -> Mapping[str, Row]:
        """The rows as the next play finds them: two locked rows start again."""
        if not self.restarts:
            return self.rows
        return {colour: replace(row, place=0) for colour, row in self.rows.items()}

    def after(self, player: str) -> str:
        return self.players[(self.players.index(player) + 1) % len(self.players)]


@dataclass(frozen=True)
class Play:
    player: str
    row: str
    value: int
    count: int


@dataclass(frozen=True)
class Challenge:
    challenger: str
    honest: bool


@dataclass(frozen=True)
class Win:
    player: str


Event = Play | Challenge | Win | Stop


def start(players: tuple[str, ...], options: Fields) -> Magie:
    return Magie(
        players=players,
        hands=dict.fromkeys(players, DEALS[len(players)].total),
        rows=dict.fromkeys(ROWS, Row()),
    )


def read(game: Magie, event: Fields) -> Event:
    return event.lookup("type", READERS)(game, event)


def read_play(game: Magie, event: Fields) -> Play:
    if game.empty_handed:
        raise Illegal("last_card_down", player=game.empty_handed)
    player = event.player("player", game.players)
    if game.turn and player != game.turn:
        raise Illegal("other_seat_plays", player=game.turn)
    colour = event.choice("row", ROWS)
    row = game.next_rows[colour]
    if row.locked:
        raise Illegal("row_locked")
    value = event.integer("value", 1, HIGHEST)
    if value not in row.playable:
        raise Illegal("pile_out_of_reach", next=row.place + 1)
    return Play(player, colour, value, event.integer("count", 1, PACK.total))


def read_challenge(game: Magie, event: Fields) -> Challenge:
    claim = open_claim(game)
    challenger = event.player("challenger", game.players)
    if challenger == claim.player:
        raise Illegal("own_play_challenged")
    return Challenge(challenger, event.flag("honest"))


def read_win(game: Magie, event: Fields) -> Win:
    return Win(event.player("player", game.players))


READERS: dict[str, Reader[Magie, Event]] = {
    "play": read_play,
    "challenge": read_challenge,
    "win": read_win,
    "stop": read_stop,
}


def apply(game: Magie, event: Event) -> Magie:
    match event:
        case Play():
            return put_down(game, event)
        case Challenge():
            return challenge(game, event)
        case Win():
            return win(game, event)
        case Stop():
            return replace(game, stopped=True)


def put_down(game: Magie, event: Play) -> Magie:
    """Cards go face down on a row's last pile, or start its next."""
    player, value, count = event.player, event.value, event.count
    if count > game.hands[player]:
        raise Illegal("more_than_in_hand", player=player, held=game.hands[player])
    row = game.next_rows[event.row]
    return replace(
        game,
        hands={**game.hands, player: game.hands[player] - count},
        rows={**game.next_rows, event.row: row.with_pile(value, row.pile(value) + count, value)},
        turn=game.after(player),
        claim=Claim(player, event.row, value),
    )


def challenge(game: Magie, event: Challenge) -> Magie:
    """The whole pile is turned up. Whoever was wrong takes it, and its row steps back."""
    claim = open_claim(game)
    taker = event.challenger if event.honest else claim.player
    row = game.rows[claim.row]
    return replace(
        game,
        hands={**game.hands, taker: game.hands[taker] + row.pile(claim.value)},
        rows={**game.rows, claim.row: row.with_pile(claim.value, 0, claim.value - 1)},
        claim=None,
        winner=game.empty_handed if event.honest else None,
    )


def win(game: Magie, event: Win) -> Magie:
    """A last card that nobody challenged, or the word of a table that tracked nothing."""
    if game.empty_handed and event.player != game.empty_handed:
        raise Illegal("other_hand_empty", player=game.empty_handed)
    return replace(game, hands={**game.hands, event.player: 0}, winner=event.player)


def open_claim(game: Magie) -> Claim:
    if not game.claim:
        raise Illegal("no_play_to_challenge")
    return game.claim


def winners(game: Magie) -> list[str]:
    if game.winner:
        return [game.winner]
    if not game.stopped or not game.turn:
        return []
    fewest = min(game.hands.values())
    return [player for player in game.players if game.hands[player] == fewest]


def result(game: Magie) -> Result:
    return Result(over=game.over, winners=winners(game), scores=dict(game.hands), out=[])


REFUSALS = {
    "last_card_down": N_("{player} has no cards left. Challenge that play, or record the win."),
    "other_seat_plays": N_("{player} plays next, and nobody passes. Enter that play first."),
    "row_locked": N_("That row has reached 6 and is locked. Play on the other one."),
    "pile_out_of_reach": N_("A row grows one pile at a time. Play on its last, or start {next}."),
    "more_than_in_hand": N_("{player} has only {held} in hand. Put down fewer cards."),
    "no_play_to_challenge": N_("A challenge comes straight after a play. Enter the play first."),
    "own_play_challenged": N_("Nobody challenges their own play. Choose another player."),
    "other_hand_empty": N_("{player} has no cards left. Name that player as the winner."),
}
