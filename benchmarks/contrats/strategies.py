"""Three temperaments, and the plan that each makes from what it can see."""

from dataclasses import dataclass
from math import ceil

from benchmarks.contrats.table import View
from host.games.contrats import deck
from host.games.contrats.rules import Contract

POINTS_A_TURN = 3  # What a player expects of one card.
TURNS_TO_FIND = 6  # And of the search for one piece of equipment.


@dataclass(frozen=True)
class Strategy:
    name: str
    margin: int  # The cover that it allows for each face-down penalty.
    greed: float  # A contract's appeal is its reward to this power, over the turns that it takes.
    spite: float  # How often it attacks when it could build.
    forfeits_from: int  # With this many markers, it gives up a contract rather than take another.


STRATEGIES = (
    Strategy("cautious", margin=3, greed=0.5, spite=0, forfeits_from=1),
    Strategy("greedy", margin=1, greed=2, spite=0, forfeits_from=2),
    Strategy("saboteur", margin=2, greed=1, spite=0.4, forfeits_from=2),
)


@dataclass(frozen=True)
class Plan:
    """A contract, and what a player believes is still lacking for it."""

    contract: Contract
    short: dict[str, int]  # Points, on each line.
    missing: tuple[str, ...]  # Equipment that is not laid out.
    to_find: tuple[str, ...]  # Of that, what is not in the hideout either.

    @property
    def turns(self) -> int:
        building = sum(ceil(points / POINTS_A_TURN) for points in self.short.values())
        return building + len(self.missing) + TURNS_TO_FIND * len(self.to_find)


def plan_for(strategy: Strategy, view: View, contract: Contract) -> Plan:
    cover = view.cover - strategy.margin * view.hidden
    short = {
        "operation": max(0, contract.operation - view.operation),
        "cover": max(0, contract.cover - cover),
    }
    missing = to_find = contract.needs
    if contract.needs:
        laid_out, held = ({card.name for card in cards} for cards in (view.equipment, view.hand))
        missing = tuple(name for name in contract.needs if name not in laid_out)
        to_find = tuple(name for name in missing if name not in held)
        if deck.MARKET in view.hand:
            to_find = to_find[1:]
    return Plan(contract, short, missing, to_find)


def best_plan(strategy: Strategy, view: View) -> Plan:
    """Made afresh at each decision. Two turns are added for starting again after the hit."""
    plans = (plan_for(strategy, view, contract) for contract in worth_hitting(view))
    return max(plans, key=lambda plan: plan.contract.reward**strategy.greed / (plan.turns + 2))


def worth_hitting(view: View) -> tuple[Contract, ...]:
    """Nobody ends the game on a losing hit while a winning one is on the table."""
    game, me = view.game, view.game.killers[view.name]
    if me.hits + 1 < game.hits_to_end:
        return game.table
    behind = max(rival.money for rival in view.rivals) - me.money
    return tuple(contract for contract in game.table if contract.reward > behind) or game.table


def hit_to_declare(strategy: Strategy, view: View, stuck: bool) -> Contract | None:
    """The plan, once it is ready. With no card left to draw or play, the least risky gamble."""
    plan = best_plan(strategy, view)
    if not plan.turns:
        return plan.contract
    if not stuck:
        return None
    plans = (plan_for(strategy, view, contract) for contract in view.game.table)
    allowed = [plan for plan in plans if not plan.missing]
    gamble = min(allowed, key=lambda plan: (plan.short["cover"], plan.turns), default=None)
    return gamble.contract if gamble else None


def forfeit(strategy: Strategy, view: View) -> str | None:
    """The contract to give up for a blown cover, if any: the cheapest."""
    me = view.game.killers[view.name]
    if not me.held or me.markers < strategy.forfeits_from:
        return None
    return min(me.held, key=lambda contract: contract.reward).id
