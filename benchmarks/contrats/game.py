"""One whole game, turn by turn."""

from collections.abc import Mapping
from random import Random

from benchmarks.contrats import choices
from benchmarks.contrats.choices import Play
from benchmarks.contrats.strategies import Strategy, best_plan, forfeit, hit_to_declare
from benchmarks.contrats.table import HIDEOUT, LINES, Seat, Table, kind_of
from host.games.contrats import deck
from host.games.contrats.deck import LineCard
from host.games.contrats.rules import Contract, verdict

MOST_TURNS = 480  # Two hours. A game that is still going then did not end by the rules.


def play_game(
    players: Mapping[str, Strategy], chance: Random, house_rule: bool = False
) -> tuple[Table, int]:
    """The table at the end, and the number of turns played. The first player starts."""
    table, turns = Table(tuple(players), chance, house_rule), 0
    while True:
        for player, strategy in players.items():
            if table.game.over or turns == MOST_TURNS:
                return table, turns
            if not table.game.killers[player].arrested:
                take_turn(table, player, strategy)
                turns += 1


def take_turn(table: Table, player: str, strategy: Strategy) -> None:
    seat = table.seats[player]
    draw(table, player, strategy)

    view = table.view(player)
    spiteful = table.chance.random() < strategy.spite
    if play := choices.choose(view, best_plan(strategy, view), spiteful):
        play_card(table, player, play)

    while len(seat.hand) > HIDEOUT:
        view = table.view(player)
        card = choices.least_useful(view, best_plan(strategy, view))
        seat.hand.remove(card)
        table.discard(card)

    stuck = not play and not any(map(table.can_draw, LINES))
    if contract := hit_to_declare(strategy, table.view(player), stuck):
        declare_hit(table, player, strategy, contract)


def draw(table: Table, player: str, strategy: Strategy) -> None:
    seat, view = table.seats[player], table.view(player)
    plan = best_plan(strategy, view)
    if (traded := choices.to_trade(view, plan)) and table.can_draw("special"):
        for card in traded:
            seat.hand.remove(card)
        table.discard(*traded)
        table.draw(seat, "special")
    elif pile := next(filter(table.can_draw, choices.piles_by_need(view, plan)), None):
        table.draw(seat, pile)


def play_card(table: Table, player: str, play: Play) -> None:
    seat, card = table.seats[player], play.card
    seat.hand.remove(card)
    if isinstance(card, LineCard):
        line = table.seats[play.on].lines[kind_of(card)]
        (line.own if play.on == player else line.rivals).append(card)
    elif card in deck.EQUIPMENT:
        seat.equipment.append(card)
    else:
        if play.on == player:
            help_oneself(table, seat, play)
        else:
            hinder(table, seat, table.seats[play.on], play)
        table.discard(card)


def help_oneself(table: Table, seat: Seat, play: Play) -> None:
    if play.card is deck.TIP:
        remove(table, seat.lines["operation"].rivals, by="penalty")
    elif play.card is deck.WITNESS:
        remove(table, seat.lines["cover"].rivals)
    elif play.card is deck.MARKET:
        wanted = next(item for item in deck.EQUIPMENT if item.name == play.aim)
        for pile in (table.discards["special"], table.piles["special"]):
            if wanted in pile:
                pile.remove(wanted)
                seat.equipment.append(wanted)
                break
        table.chance.shuffle(table.piles["special"])


def hinder(table: Table, seat: Seat, rival: Seat, play: Play) -> None:
    if play.card is deck.TIP:
        remove(table, rival.lines["operation"].own)
    elif play.card is deck.WITNESS:
        remove(table, rival.lines["cover"].own, by="bonus")
    elif play.card is deck.MARKET:
        use_up(table, rival, play.aim)
    elif play.card is deck.BREAK_IN:
        seat.hand.append(rival.hand.pop(table.chance.randrange(len(rival.hand))))
    elif play.card is deck.CHANGE and table.reserve:
        table.record("swap", contract=play.aim, card=table.reserve.pop())


def remove(table: Table, cards: list[LineCard], by: str | None = None) -> None:
    """Of face-up cards, the highest `by` goes. Of face-down ones, any."""
    card = max(cards, key=lambda card: getattr(card, by)) if by else table.chance.choice(cards)
    cards.remove(card)
    table.discard(card)


def use_up(table: Table, seat: Seat, name: str) -> None:
    item = next(item for item in seat.equipment if item.name == name)
    seat.equipment.remove(item)
    table.discard(item)


def declare_hit(table: Table, player: str, strategy: Strategy, contract: Contract) -> None:
    seat = table.seats[player]
    operation, cover = (seat.lines[line].total for line in LINES)
    outcome = verdict(contract, operation, cover)
    table.record(
        "hit",
        player=player,
        contract=contract.id,
        operation=operation,
        cover=cover,
        equipment=[item.name for item in seat.equipment],
        forfeit=forfeit(strategy, table.view(player)) if outcome == "exposed" else None,
    )
    table.clear(seat, *(["operation"] if outcome == "missed" else LINES))
    if outcome == "done":
        for name in contract.needs:
            use_up(table, seat, name)
    if table.game.killers[player].arrested:
        table.discard(*seat.hand, *seat.equipment)
        table.seats[player] = Seat()
