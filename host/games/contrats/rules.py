"""Contrats: hired killers, their hits, and the inquiry that closes in on them."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import reduce

from host.common.refusal import Illegal
from host.common.translatable import N_
from host.games.fields import Fields
from host.games.persistent import Appended, TextSet
from host.games.rules import About, Reader, Result, Stop, highest, read_stop

ABOUT = About(
    title=N_("Contracts"),
    pitch=N_("Hit the richest targets, and keep your cover."),
    needs=N_("Contract, operation, cover and special cards, and a few markers."),
    credit=N_("After an unnamed prototype; the title is ours. Témoin is an unofficial companion."),
    players=(2, 5),
    minutes=(15, 40),
    unit=N_("Money"),
    age=12,
)
OPTIONS = ()

LIMIT = 999  # Of any level or reward.
ARREST = 3  # Investigation markers.


@dataclass(frozen=True)
class Contract:
    id: str
    operation: int
    cover: int
    reward: int
    needs: tuple[str, ...]


@dataclass(frozen=True)
class Killer:
    held: tuple[Contract, ...] = ()
    hits: int = 0  # A contract that was given up still counts.
    markers: int = 0

    @property
    def money(self) -> int:
        return sum(contract.reward for contract in self.held)

    @property
    def arrested(self) -> bool:
        return self.markers >= ARREST


@dataclass(frozen=True)
class Contrats:
    players: tuple[str, ...]
    killers: Mapping[str, Killer]
    cards: Sequence[Contract] = ()  # Every contract that this game has had.
    table: tuple[Contract, ...] = ()
    played: bool = False
    stopped: bool = False
    ids: TextSet = field(default=TextSet(), compare=False, repr=False)  # Those of `cards`.

    @property
    def table_size(self) -> int:
        return 3 * len(self.players) + 1

    @property
    def hits_to_end(self) -> int:
        """Half of the starting targets, rounded up."""
        return (self.table_size + 1) // 2

    @property
    def free(self) -> list[str]:
        return [player for player in self.players if not self.killers[player].arrested]

    @property
    def ending(self) -> str | None:
        """Why the game is over, if it is."""
        if self.stopped:
            return "stopped"
        if len(self.free) == 1:
            return "last_free"
        if any(killer.hits >= self.hits_to_end for killer in self.killers.values()):
            return "half_hit"
        return "no_contract" if self.cards and not self.table else None

    @property
    def over(self) -> bool:
        return self.ending is not None

    def on_table(self, contract_id: str) -> Contract:
        for contract in self.table:
            if contract.id == contract_id:
                return contract
        raise Illegal("contract_not_on_table")


@dataclass(frozen=True)
class Contracts:
    cards: tuple[Contract, ...]


@dataclass(frozen=True)
class Hit:
    player: str
    contract: Contract
    operation: int
    cover: int
    forfeit: str | None = None  # The id of the contract given up, when the cover fails.


@dataclass(frozen=True)
class Swap:
    contract: Contract
    card: Contract


Event = Contracts | Hit | Swap | Stop


def start(players: tuple[str, ...], options: Fields) -> Contrats:
    return Contrats(players, killers=dict.fromkeys(players, Killer()))


def read(game: Contrats, event: Fields) -> Event:
    reader = event.lookup("type", READERS)
    if (reader is read_contracts) == bool(game.cards):
        raise Illegal("contracts_once" if game.cards else "contracts_first")
    return reader(game, event)


def read_contracts(game: Contrats, event: Fields) -> Contracts:
    cards = event.items("cards")
    if len(cards) != game.table_size:
        raise Illegal("contract_count", needed=game.table_size, count=len(cards))
    for card in cards:
        game = with_card(game, card)
    return Contracts(tuple(game.cards))


def read_hit(game: Contrats, event: Fields) -> Hit:
    player = event.player("player", game.players)
    if game.killers[player].arrested:
        raise Illegal("killer_arrested", player=player)
    contract = game.on_table(event.text("contract"))
    equipment = event.texts("equipment") if event.has("equipment") else ()
    if missing := [item for item in contract.needs if item not in equipment]:
        raise Illegal("equipment_missing", equipment=", ".join(missing))
    operation = event.integer("operation", -LIMIT, LIMIT)
    cover = event.integer("cover", -LIMIT, LIMIT)
    if event.has("forfeit") and verdict(contract, operation, cover) != "exposed":
        raise Illegal("forfeit_needless")
    forfeit = event.text("forfeit") if event.has("forfeit") else None
    return Hit(player, contract, operation, cover, forfeit)


def read_swap(game: Contrats, event: Fields) -> Swap:
    old = game.on_table(event.text("contract"))
    return Swap(old, read_card(game, event.json.get("card")))


READERS: dict[str, Reader[Contrats, Event]] = {
    "contracts": read_contracts,
    "hit": read_hit,
    "swap": read_swap,
    "stop": read_stop,
}


def apply(game: Contrats, event: Event) -> Contrats:
    if not isinstance(event, Contracts | Stop):
        game = replace(game, played=True)
    match event:
        case Contracts():
            return contracts(game, event)
        case Hit():
            return hit(game, event)
        case Swap():
            return swap(game, event)
        case Stop():
            return replace(game, stopped=True)


def contracts(game: Contrats, event: Contracts) -> Contrats:
    """Three contracts a player, and one more, are laid out."""
    ids = reduce(TextSet.plus, (card.id for card in event.cards), TextSet())
    return replace(game, cards=event.cards, ids=ids, table=event.cards)


def hit(game: Contrats, event: Hit) -> Contrats:
    """A player turns up both their lines, against a contract on the table."""
    player, contract, killer = event.player, event.contract, game.killers[event.player]
    outcome = verdict(contract, event.operation, event.cover)
    if outcome == "exposed":
        return with_killer(game, player, investigated(killer, player, event))
    if outcome == "missed":
        return game
    killer = replace(killer, held=(*killer.held, contract), hits=killer.hits + 1)
    table = tuple(other for other in game.table if other.id != contract.id)
    return replace(with_killer(game, player, killer), table=table)


def swap(game: Contrats, event: Swap) -> Contrats:
    """Change of target: a new contract takes the place of one that never returns."""
    table = tuple(event.card if other.id == event.contract.id else other for other in game.table)
    return replace(with_contract(game, event.card), table=table)


def verdict(contract: Contract, operation: int, cover: int) -> str:
    """Cover is judged first, and reaching a level exactly is enough."""
    if cover < contract.cover:
        return "exposed"
    return "missed" if operation < contract.operation else "done"


def investigated(killer: Killer, player: str, event: Hit) -> Killer:
    """A cover failure costs a marker, or a contract won earlier."""
    if event.forfeit is None:
        return replace(killer, markers=killer.markers + 1)
    held = tuple(contract for contract in killer.held if contract.id != event.forfeit)
    if len(held) == len(killer.held):
        raise Illegal("forfeit_not_held", player=player)
    return replace(killer, held=held)


def with_killer(game: Contrats, player: str, killer: Killer) -> Contrats:
    return replace(game, killers={**game.killers, player: killer})


def with_card(game: Contrats, value: object) -> Contrats:
    """The game once it has seen one more contract, under an id of its own."""
    return with_contract(game, read_card(game, value))


def with_contract(game: Contrats, contract: Contract) -> Contrats:
    return replace(game, cards=Appended(game.cards, contract), ids=game.ids.plus(contract.id))


def read_card(game: Contrats, value: object) -> Contract:
    card = Fields(value, "card")
    contract = Contract(
        id=card.text("id"),
        operation=card.integer("operation", 0, LIMIT),
        cover=card.integer("cover", 0, LIMIT),
        reward=card.integer("reward", 0, LIMIT),
        needs=card.texts("needs") if card.has("needs") else (),
    )
    if not contract.id:
        raise Illegal("contract_id_empty")
    if contract.id in game.ids:
        raise Illegal("contract_id_taken", id=contract.id)
    return contract


def winners(game: Contrats) -> list[str]:
    """Of those still free: the most money, then the fewest markers."""
    if not game.over or not game.played:
        return []
    richest = highest({player: game.killers[player].money for player in game.free})
    return highest({player: -game.killers[player].markers for player in richest})


def result(game: Contrats) -> Result:
    return Result(
        over=game.over,
        winners=winners(game),
        scores={player: game.killers[player].money for player in game.players},
        out=[player for player in game.players if game.killers[player].arrested],
    )


REFUSALS = {
    "contracts_first": N_("Lay out the contracts before anything else."),
    "contracts_once": N_("The contracts are already laid out. Correct them instead."),
    "contract_count": N_("Lay out {needed} contracts, not {count}: three a player, and one more."),
    "contract_id_empty": N_("A contract has an empty “id”. Give it one."),
    "contract_id_taken": N_("This game has already had a contract “{id}”. Choose another id."),
    "contract_not_on_table": N_("This contract is not on the table. Choose one that is."),
    "killer_arrested": N_("{player} is under arrest. Choose someone who is still free."),
    "equipment_missing": N_("No hit without this equipment: {equipment}. Choose another contract."),
    "forfeit_needless": N_("The cover held, so there is no marker to avoid. Give up no contract."),
    "forfeit_not_held": N_("{player} does not hold this contract. Give up another, or none."),
}
