"""The news that a player's page leads with. All of it is public, and none of it needs a look."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import groupby

from flask_babel import gettext as _

from host.evening.game import Game
from host.evening.table import SomeTable
from host.evening.views.results import victors
from host.games import DEFINITIONS
from host.games.panels import Briefing, Order, Papers, Reader
from host.games.rules import State
from host.i18n.language import filled
from host.web.common.content.roles import is_being_checked
from host.web.common.content.words import title_of, verdict, words_at
from host.web.guest.feed import Item, feed, identity, sentences_of

MOST_STEPS = 16  # Twice the events of the longest game that has news.


@dataclass(frozen=True)
class Story:
    status: str  # In words, unless it was simply played.
    headline: str
    sentences: list[str]
    undone: bool


@dataclass(frozen=True)
class Orders:
    sentences: list[str]
    if_tokens: list[str]  # While no host has said whether the table has any.


@dataclass(frozen=True)
class Bulletin:
    """What one step told everyone, and what it asks of the reader."""

    step: int
    stories: list[Story]
    orders: Orders


@dataclass(frozen=True)
class GameNews:
    game: str
    rules: str
    title: str
    latest: Bulletin
    earlier: list[Bulletin]  # The latest first.
    is_cut: bool
    look: bool  # Whether everyone is to look at their card.
    being_checked: bool
    verdict: str
    out: list[str]  # Why the reader is out, and what is left to them.


class NewsWriter:
    """One game's news in one language, worded once for all its players."""

    def __init__(self, game: Game, names: Mapping[str, str]) -> None:
        self.game, self.table, self.names = game, game.table, names
        self.briefing: Briefing[State, object] | None = DEFINITIONS[game.rules].briefing
        items = feed(game) if DEFINITIONS[game.rules].news else []
        steps = [list(told) for _step, told in groupby(items, lambda item: item.step)][::-1]
        self.steps, self.is_cut = steps[:MOST_STEPS], len(steps) > MOST_STEPS
        self.stories = [[self.story(item) for item in told] for told in self.steps]
        deal = self.table.deal
        sheets = (note for note in reversed(game.notes) if note.kind == "ink")
        self.ink = next((each.step.table for each in sheets if deal and each.deal == deal.id), None)
        tables = [self.table, *(told[-1].then for told in self.steps)] if self.steps else []
        self.papers = {table: self.papers_at(table) for table in tables}

    def story(self, item: Item) -> Story:
        statuses = {
            "played": "",
            "corrected": _("Correction"),
            "added": _("This happened earlier"),
            "undone": _("Taken back: this no longer counts"),
            "restored": _("This counts after all"),
        }
        if not item.subject:
            return Story("", _("Correction"), [_("Something earlier has been corrected.")], False)
        return Story(statuses[item.status], *self.worded(item.subject), item.status == "undone")

    def worded(self, table: SomeTable) -> tuple[str, list[str]]:
        assert table.move and table.previous
        words, tell = words_at(table, self.names), DEFINITIONS[table.rules].news
        if table.move.kind == "deal":
            again = table.previous.deal
            told = _("The app deals again.") if again else _("The app deals the secret roles.")
            return _("New roles"), [told]
        if table.move.kind == "seat":
            gone, guest = self.handover(table, table.move.seat)
            told = _("{gone} goes home, and {guest} takes over the seat.")
            return _("A seat changes hands"), [filled(told, {"gone": gone, "guest": guest})]
        if tell and (move := table.played()) and (news := tell(move, words)):
            return news.headline, sentences_of(table, words)
        return _("The end"), [_("The game stops here.")]

    def handover(self, table: SomeTable, seat: str) -> tuple[str, str]:
        assert table.previous
        return self.names[table.previous.holder(seat)], self.names[table.holder(seat)]

    def news_for(self, guest: str, tokens: bool | None) -> GameNews | None:
        """`tokens` is whether the table has any, if a host has said."""
        if not self.steps:
            return None
        table, is_current = self.table, True
        bulletins: list[Bulletin] = []
        for told, stories in zip(self.steps, self.stories, strict=True):
            # What the reader should hold replaces the orders that came before.
            restates = len(told) > 1 or told[0].status != "played" or told[0].kind == "deal"
            orders = self.orders(told[-1].then, guest, restates) if is_current else []
            if not bulletins and self.ink and not self.papers[table] and is_playing(table, guest):
                stale = _("Your sealed role may be out of date: go by the card on this page.")
                orders.append(Order("roles", stale))
            bulletins.append(Bulletin(told[0].step, stories, self.given(orders, tokens)))
            is_current = is_current and not restates
        over, checking = table.state.over, is_being_checked(table)
        return GameNews(
            game=self.game.id,
            rules=table.rules,
            title=title_of(self.game),
            latest=bulletins[0],
            earlier=bulletins[1:],
            is_cut=self.is_cut,
            look=bool(table.deal) and not over and not checking,
            being_checked=checking and not over,
            verdict=verdict([self.names[each] for each in victors(table)]) if over else "",
            out=self.why_out(guest),
        )

    def orders(self, table: SomeTable, guest: str, restates: bool) -> list[Order]:
        """For the step that led to `table`."""
        if not (self.briefing and table.move and (seat := table.seat_of(guest))):
            return []
        taken = table.move.seat if table.move.kind == "seat" else None
        if restates or seat == taken:
            return self.holdings(self.briefing, guest, self.table.seat_of(guest) or seat)
        reader = self.reader(table, seat)
        if move := table.played():
            if reader.papers and not reader.papers.moves:  # Printed since, they have it all.
                reader = replace(reader, papers=None)
            return self.briefing.after_event(move, reader)
        if taken and reader.papers:
            gone, _guest = self.handover(table, taken)
            return self.briefing.after_takeover(table.state, taken, gone, reader)
        return []

    def holdings(self, briefing: Briefing[State, object], guest: str, seat: str) -> list[Order]:
        """As of now, whichever step called for them. Someone who was out may have two seats."""
        table, scores = self.table, self.table.result().scores
        orders = briefing.holdings(table.state, self.reader(table, seat))
        if any(scores[each] for each in scores if each != seat and table.holder(each) == guest):
            orders.append(Order("tokens", _("Keep the tokens of your former seat apart.")))
        return orders

    def reader(self, table: SomeTable, seat: str) -> Reader[State, object]:
        return Reader(seat, words_at(table, self.names), bool(table.deal), self.papers[table])

    def given(self, orders: Sequence[Order], tokens: bool | None) -> Orders:
        goes_on = not self.table.state.over
        roles = goes_on and not is_being_checked(self.table)
        allowed = {"tokens": tokens, "roles": roles, "other": goes_on}
        return Orders(
            [order.sentence for order in orders if allowed[order.about]],
            [order.sentence for order in orders if allowed[order.about] is None],
        )

    def papers_at(self, table: SomeTable) -> Papers[State, object] | None:
        """None if none is in use: no sealed roles were printed, or they tell of another game."""
        played = list(table.plays())[::-1]
        start = self.ink if table.deal else played[0][0] if played else None
        if not (start and self.briefing):
            return None
        printed, basis = list(start.plays())[::-1], self.briefing.role_basis
        was, now = (
            [(identity(at), type(move.event), basis(move.after)) for at, move in plays]
            for plays in (printed, played[: len(printed)])
        )
        if was != now:
            return None
        firsts = {seat: self.names[start.holder(seat)] for seat in table.state.players}
        return Papers(firsts, [move for _at, move in played[len(printed) :]])

    def why_out(self, guest: str) -> list[str]:
        seat = self.table.seat_of(guest)
        if not (self.briefing and seat and seat in self.table.result().out):
            return []
        at, move = next(
            (at, move)
            for at, move in self.table.plays()
            if at.previous and seat not in at.previous.result().out
        )
        return self.briefing.why_out(move, self.table.state, seat, words_at(at, self.names))


def is_playing(table: SomeTable, guest: str) -> bool:
    return not table.state.over and table.seat_of(guest) not in (None, *table.result().out)
