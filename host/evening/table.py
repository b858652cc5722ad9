"""A game at one moment: its public state, who holds each seat, and its secret deal."""

from collections.abc import Collection, Iterator, Mapping
from dataclasses import dataclass, field, replace
from typing import Generic, assert_never

from host.common.refusal import Illegal
from host.common.translatable import N_
from host.evening import kinds
from host.games import DEALERS, GAMES
from host.games.fields import whole_number
from host.games.rules import E, Move, Result, Role, S, Secrets, State, read_event


@dataclass(frozen=True)
class Deal(Generic[Secrets]):
    id: str
    secrets: Secrets = field(repr=False)
    contradicted_by: str | None = None  # From that move on, the secrets stand still.


@dataclass(frozen=True, eq=False)
class Table(Generic[S, E]):
    """Immutable, and linked to the table before its `move`: an event, a deal or a new holder."""

    rules: str
    state: S
    holders: Mapping[str, str] = field(default_factory=dict)
    deal: Deal[object] | None = None
    move: kinds.Move | None = field(default=None, repr=False)
    previous: "Table[S, E] | None" = field(default=None, repr=False)
    event: E | None = field(default=None, repr=False)  # As read from `move`, if that is an event.

    def result(self) -> Result:
        return GAMES[self.rules].result(self.state)

    def holder(self, seat: str) -> str:
        """A seat is named after the guest who first sat in it."""
        return self.holders.get(seat, seat)

    def seat_of(self, guest: str) -> str | None:
        """Someone who was out and took over a seat has two: the one they took last counts."""
        for seat in (*reversed(list(self.holders)), guest):
            if seat in self.state.players and self.holder(seat) == guest:
                return seat
        return None

    def role(self, seat: str) -> Role | None:
        dealer = DEALERS.get(self.rules)
        secrets = self.deal.secrets if self.deal else None
        return dealer.role(secrets, self.state, seat) if dealer else None

    def history(self) -> Iterator["Table[S, E]"]:
        """The table after each move, latest first."""
        table = self
        while table.previous:
            yield table
            table = table.previous

    def played(self) -> Move[S, E] | None:
        """The event that led here, as its game's own code is given it."""
        if self.previous is None or self.event is None:
            return None
        return Move(self.previous.state, self.event, self.state)

    def plays(self) -> Iterator[tuple["Table[S, E]", Move[S, E]]]:
        """Each event that stands, latest first, with the table that it led to."""
        return ((table, move) for table in self.history() if (move := table.played()))


SomeTable = Table[State, object]  # Of whichever game.


def make_move(table: SomeTable, move: kinds.Move, guests: Collection[str]) -> SomeTable:
    match move.kind:
        case "event":
            after = event(table, move, guests)
        case "deal":
            after = deal(table, move)
        case "seat":
            after = seat(table, move, guests)
        case _:
            assert_never(move)
    return replace(after, move=move, previous=table)


def event(table: SomeTable, move: kinds.Event, guests: Collection[str]) -> SomeTable:
    happened = read_event(GAMES[table.rules], table.state, move.event)
    state = GAMES[table.rules].apply(table.state, happened)
    for newcomer in state.players[len(table.state.players) :]:
        check_free(table, newcomer, guests)
    return replace(table, state=state, deal=deal_after(table, move, happened), event=happened)


def deal_after(table: SomeTable, move: kinds.Event, happened: object) -> Deal[object] | None:
    """A secret never refuses an event: the deal only notes that it was contradicted."""
    if not table.deal:
        return None
    dealer = DEALERS[table.rules]
    if not dealer.outlasts(happened):
        return None
    if table.deal.contradicted_by:
        return table.deal
    secrets = dealer.follow(table.deal.secrets, table.state, happened)
    if secrets is None:
        return replace(table.deal, contradicted_by=move.id)
    return replace(table.deal, secrets=secrets)


def deal(table: SomeTable, move: kinds.Deal) -> SomeTable:
    if table.state.over:
        raise Illegal("game_over")
    dealer = DEALERS.get(table.rules)
    size = dealer.size(table.state) if dealer else 0
    if not dealer or not size:
        raise Illegal("nothing_to_deal")
    numbers = [whole_number(item) for item in move.order]
    order = [number for number in numbers if number is not None]
    if len(numbers) != size or sorted(order) != list(range(size)):
        raise Illegal("not_a_shuffle")
    return replace(table, deal=Deal(move.id, dealer.deal(table.state, order, move.raw)), event=None)


def seat(table: SomeTable, move: kinds.Seat, guests: Collection[str]) -> SomeTable:
    """A guest takes over a seat, with its points and its secret. The record does not change."""
    if table.state.over:
        raise Illegal("game_over")
    taken, guest = check_seat(table, move.seat), move.guest
    check_free(table, guest, guests)
    others = {name: holder for name, holder in table.holders.items() if name != taken}
    return replace(table, holders={**others, taken: guest}, event=None)


def check_seat(table: SomeTable, seat: str) -> str:
    if seat not in table.state.players:
        raise Illegal("unknown_player", player=seat)
    return seat


def check_free(table: SomeTable, guest: str, guests: Collection[str]) -> None:
    if guest not in guests:
        raise Illegal("unknown_guest")
    held = table.seat_of(guest)
    if held is not None and held not in table.result().out:
        raise Illegal("already_seated")


REFUSALS = {
    "nothing_to_deal": N_("There is nothing secret to deal at this point of the game."),
    "not_a_shuffle": N_("This deal does not fit the players. Deal again."),
    "unknown_guest": N_("This guest is not on the evening’s list. Add them first."),
    "already_seated": N_("This guest is already playing. Choose a latecomer or someone out."),
}
