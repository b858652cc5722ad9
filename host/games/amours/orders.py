"""Which rings and papers change hands, from public events alone. The host's phone says the same."""

from collections.abc import Iterator
from dataclasses import dataclass

from host.games.amours.rules import Amours, Couple, Event, Leave, Wedding
from host.games.panels import Papers
from host.games.rules import Move


@dataclass(frozen=True)
class Doubles:
    """Each end is a couple, or Cupid. Nobody is the box."""

    givers: tuple[str, ...]
    takers: tuple[str, ...]
    count: int


def new_couple(move: Move[Amours, Event]) -> Couple | None:
    return next((each for each in move.after.couples if each not in move.before.couples), None)


def doubles_moved(move: Move[Amours, Event]) -> Iterator[Doubles]:
    """The doubles of the couples that broke go to whoever gained some. The box makes it even."""
    before, after, formed = move.before, move.after, new_couple(move)
    takers: tuple[str, ...] = formed.partners if formed else ()
    if after.cupid and after.cupid_doubles > before.cupid_doubles:
        takers = (after.cupid,)
    if formed and formed.by_wedding:
        yield Doubles((), takers, 1)
    for couple in before.couples:
        if couple.doubles and couple not in after.couples:
            yield Doubles(couple.partners, takers, couple.doubles)


def passes(move: Move[Amours, Event]) -> list[tuple[str, str]]:
    """Each rival, with the newlywed who takes their paper. The last event of a game makes none."""
    if move.after.over or not isinstance(move.event, Wedding):
        return []
    a, b = move.event.lovers
    return [(move.before.spouse_of(b), a), (move.before.spouse_of(a), b)]


def parting(move: Move[Amours, Event]) -> tuple[str, ...]:
    """A couple who leave together, and whose lovers become each other's."""
    event = move.event
    if move.after.over or not (isinstance(event, Leave) and event.with_spouse):
        return ()
    return move.before.couple_of(event.player).partners


def papers_held(papers: Papers[Amours, Event]) -> tuple[dict[str, str], list[list[str]]]:
    """By seat, the first holder of its paper; then the same for each couple who left together."""
    firsts, parted = dict(papers.first_holders), []
    for move in papers.moves:
        for rival, newlywed in passes(move):
            firsts[newlywed] = firsts[rival]
        if couple := parting(move):
            parted.append([firsts[seat] for seat in couple])
    return firsts, parted
