"""Which card to draw, play or throw away. Every choice is made from a `View` alone."""

from collections.abc import Iterator
from dataclasses import dataclass

from benchmarks.contrats.strategies import Plan
from benchmarks.contrats.table import LINES, Card, View, kind_of
from host.games.contrats import deck
from host.games.contrats.deck import LineCard


@dataclass(frozen=True)
class Play:
    """A card on oneself is played by its hit end, and on a rival by its inquiry end."""

    card: Card
    on: str
    aim: str = ""  # The equipment or the contract that a special card names.


def line_cards(view: View, *lines: str) -> list[LineCard]:
    return [card for card in view.hand if isinstance(card, LineCard) and kind_of(card) in lines]


def to_trade(view: View, plan: Plan) -> list[LineCard]:
    """The two weakest cards, when equipment is wanted or the hideout is flush; else none."""
    cards = sorted(line_cards(view, *LINES), key=lambda card: card.bonus)
    wanted = plan.to_find or len(cards) >= 5
    return cards[:2] if wanted and len(cards) >= 3 else []


def piles_by_need(view: View, plan: Plan) -> list[str]:
    def spare(line: str) -> int:
        return sum(card.bonus for card in line_cards(view, line)) - plan.short[line]

    return sorted(LINES, key=spare)


def least_useful(view: View, plan: Plan) -> Card:
    def worth(card: Card) -> int:
        if isinstance(card, LineCard):
            return card.bonus
        return 9 if card.name in plan.missing or card is deck.MARKET else 0

    return min(view.hand, key=worth)


def choose(view: View, plan: Plan, spiteful: bool) -> Play | None:
    """Build, else attack, else prepare for later. Spite puts the attack first."""
    first, second = (attacks, builds) if spiteful else (builds, attacks)
    for plays in (first, second, sidelines):
        if play := next(plays(view, plan), None):
            return play
    return None


def builds(view: View, plan: Plan) -> Iterator[Play]:
    """What brings the plan nearer, best first."""
    me, hand = view.name, view.hand
    if deck.WITNESS in hand and view.hidden and plan.short["cover"]:
        yield Play(deck.WITNESS, me)
    if deck.TIP in hand and view.hindered and plan.short["operation"]:
        yield Play(deck.TIP, me)
    for name in plan.missing:
        yield from (Play(card, me) for card in hand if card.name == name)
        if deck.MARKET in hand:
            yield Play(deck.MARKET, me, name)
    useful = line_cards(view, *(line for line in LINES if plan.short[line]))
    useful.sort(key=lambda card: (-min(card.bonus, plan.short[kind_of(card)]), card.bonus))
    yield from (Play(card, me) for card in useful)


def attacks(view: View, plan: Plan) -> Iterator[Play]:
    """What hurts the richest rival, or of equals the one with the longest lines; best first."""
    rival = max(view.rivals, key=lambda rival: (rival.money, sum(rival.cards_on.values())))
    hand = view.hand
    if deck.TIP in hand and rival.cards_on["operation"]:
        yield Play(deck.TIP, rival.name)
    if deck.WITNESS in hand and rival.cards_on["cover"]:
        yield Play(deck.WITNESS, rival.name)
    if deck.MARKET in hand and rival.equipment and not plan.missing:
        yield Play(deck.MARKET, rival.name, rival.equipment[0].name)
    if deck.BREAK_IN in hand and rival.hand:
        yield Play(deck.BREAK_IN, rival.name)
    if deck.CHANGE in hand:
        others = [contract for contract in view.game.table if contract is not plan.contract]
        richest = max(others, key=lambda contract: contract.reward, default=plan.contract)
        if others or plan.to_find:
            yield Play(deck.CHANGE, rival.name, richest.id)
    if not plan.to_find:  # Else these cards are saved for a trade.
        cards = sorted(line_cards(view, *LINES), key=lambda card: card.bonus - card.penalty)
        yield from (Play(card, rival.name) for card in cards)


def sidelines(view: View, plan: Plan) -> Iterator[Play]:
    """Equipment that another contract on the table needs."""
    needed = {name for contract in view.game.table for name in contract.needs}
    for card in view.hand:
        if card.name in needed and card not in view.equipment:
            yield Play(card, view.name)
