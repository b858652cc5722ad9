"""What a game's steps have told its players, and what was taken back. It never reads the deal."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cache
from itertools import pairwise, takewhile, zip_longest
from typing import Literal

from host.evening import steps
from host.evening.game import Game
from host.evening.table import SomeTable
from host.games import DEALERS, DEFINITIONS
from host.games.panels import Words

Status = Literal["played", "corrected", "added", "undone", "restored"]


@dataclass(frozen=True)
class Item:
    step: int  # Which of the game's steps told it. A deal made in the same tap counts as that step.
    status: Status
    subject: SomeTable | None  # The table after the move, unless that move is no news by itself.
    then: SomeTable  # The game after that step.

    @property
    def kind(self) -> str:
        return self.subject.move.kind if self.subject and self.subject.move else ""


def feed(game: Game) -> list[Item]:
    """Earliest first. Each move is there once, as it was last told."""
    standing: dict[str, Item] = {}  # By move.
    undone: dict[str, Item] = {}  # By what it says, since it may be recorded afresh.
    unnamed: list[Item] = []
    facts, step = cache(facts_of), 0
    for before, after in pairwise(trail(game)):
        step += not (after.previous is before and after.move and after.move.together)
        gone, come = diverging(before, after)
        old = {identity(table): table for table in gone if facts(table)}
        new = {identity(table): table for table in reversed(come) if facts(table)}
        is_told = False
        for move, table in old.items():
            if move not in new:
                standing.pop(move, None)
                undone[facts(table)], is_told = Item(step, "undone", table, after), True
        for move, table in new.items():
            if move in old and move in standing and facts(old[move]) == facts(table):
                standing[move] = replace(standing[move], subject=table)
                continue
            status: Status = "corrected" if move in old else "added" if gone else "played"
            if undone.pop(facts(table), None) and move not in old:
                status = "restored"
            standing.pop(move, None)  # So that one step's items keep the order of play.
            standing[move], is_told = Item(step, status, table, after), True
        if not after.previous:  # The game starts again, and only its events are worth recalling.
            undone = {said: item for said, item in undone.items() if item.kind == "event"}
            unnamed = []
        elif gone and not is_told and (standing or undone):
            unnamed = [Item(step, "corrected", None, after)]
    items = sorted([*unnamed, *undone.values(), *standing.values()], key=lambda item: item.step)
    # The first deal is no news: the card itself tells of it.
    return items[1:] if items and (items[0].kind, items[0].status) == ("deal", "played") else items


def trail(game: Game) -> list[SomeTable]:
    """The table after each step. Only where roles last does the fold keep those of the undos."""
    dealer = DEALERS.get(game.rules)
    if dealer and not dealer.EACH_ROUND:
        return [game.done[0].table, *game.marked.values()]
    return [step.table for step in game.done]


def diverging(before: SomeTable, after: SomeTable) -> tuple[list[SomeTable], list[SomeTable]]:
    """Each one's tables since the last that they share, latest first. It looks no further back."""
    old: dict[SomeTable | None, None] = {}
    new: dict[SomeTable | None, None] = {}
    for was, now in zip_longest(lineage(before), lineage(after)):
        old[was] = new[now] = None
        if was in new or now in old:
            break
    return (
        list(takewhile(lambda table: table not in new, lineage(before))),
        list(takewhile(lambda table: table not in old, lineage(after))),
    )


def lineage(table: SomeTable | None) -> Iterator[SomeTable]:
    while table:
        yield table
        table = table.previous


def identity(table: SomeTable) -> str:
    assert table.move
    return steps.identity(table.move)


def facts_of(table: SomeTable) -> str:
    """What its move says, whatever the guests are called. Empty if it is no news."""
    if not (move := table.played()):
        return identity(table)  # A deal, or a takeover.
    words = Words(str, lambda one, _many, _count: one, " ".join, table.holder)
    return " ".join(sentences_of(table, words)) or ("over" if move.after.over else "")


def sentences_of(table: SomeTable, words: Words) -> list[str]:
    """The television's, with what led to them and who saw it."""
    declared, move = DEFINITIONS[table.rules], table.played()
    if not (move and declared.news and (news := declared.news(move, words))):
        return []
    sentences = news.sentences
    if briefing := declared.briefing:
        sentences = [briefing.cause(move, words), *sentences, briefing.witnesses(move, words)]
    return [sentence for sentence in sentences if sentence]
