"""Our deck for Contrats, which the print sheet, the guide, the phone and the simulation all read.

`art` names a drawing in `templates/games/contrats/art.html`, and `sample` marks the cards that
were published with the rules. After changing a number, run `python -m benchmarks.contrats`.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import NamedTuple

from host.common.translatable import N_


@dataclass(frozen=True)
class Target:
    """A contract card. A record holds its name, and those of its `needs`, in English."""

    art: str
    name: str
    story: str
    operation: int
    cover: int
    reward: int
    needs: tuple["Special", ...] = ()
    sample: bool = False

    def face(self) -> dict[str, object]:
        """The card of a `contracts` or `swap` event, but for its id."""
        return {
            "title": self.name,
            "operation": self.operation,
            "cover": self.cover,
            "reward": self.reward,
            "needs": [equipment.name for equipment in self.needs],
        }


@dataclass(frozen=True)
class LineCard:
    """An operation or cover card: `bonus` is added to your line, `penalty` taken off a rival's."""

    art: str
    name: str
    bonus: int
    penalty: int
    copies: int
    sample: bool = False


@dataclass(frozen=True)
class Special:
    """`hit` and `inquiry` are what its two ends do, which may be the same."""

    art: str
    name: str
    hit: str
    inquiry: str
    copies: int
    sample: bool = False


def either_way(art: str, name: str, does: str, copies: int, sample: bool = False) -> Special:
    return Special(art, name, does, does, copies, sample)


OPERATION = (
    LineCard("signpost", N_("Route change"), 2, 2, copies=8, sample=True),
    LineCard("binoculars", N_("Stakeout"), 1, 2, copies=4),
    LineCard("plan", N_("Floor plan"), 2, 1, copies=8),
    LineCard("bell", N_("Bribed butler"), 3, 1, copies=6),
    LineCard("moon", N_("Moonless night"), 3, 2, copies=6),
    LineCard("hourglass", N_("Perfect timing"), 4, 1, copies=4),
)

COVER = (
    LineCard("moustache", N_("Disguise"), 2, 2, copies=10, sample=True),
    LineCard("newspaper", N_("Rumour"), 1, 3, copies=6),
    LineCard("passport", N_("False papers"), 2, 1, copies=6),
    LineCard("ticket", N_("Night at the opera"), 3, 1, copies=4),
    LineCard("bicycle", N_("Quick getaway"), 3, 4, copies=6),
    LineCard("house", N_("Safe house"), 4, 3, copies=4),
)

EQUIP = N_("Equipment. Lay it in front of you until a contract uses it up.")
RIFLE = either_way("rifle", N_("Sniper rifle"), EQUIP, copies=4)
LASER = either_way("sight", N_("Laser sight"), EQUIP, copies=3, sample=True)
POISON = either_way("vial", N_("Vial of poison"), EQUIP, copies=3)
KEY = either_way("key", N_("Skeleton key"), EQUIP, copies=3)
EQUIPMENT = (RIFLE, LASER, POISON, KEY)

TIP = Special(
    "telephone",
    N_("Informant’s tip"),
    hit=N_("Remove a face-up operation card from a player."),
    inquiry=N_("Remove a face-down operation card from a player."),
    copies=3,
    sample=True,
)
CHANGE = either_way(
    "arrows",
    N_("Change of target"),
    N_("Replace a contract on the table with the top one of the reserve."),
    copies=2,
    sample=True,
)
BREAK_IN = either_way(
    "lantern",
    N_("Break-in"),
    N_("Pick a card from a rival’s hideout, then keep it or discard it."),
    copies=3,
    sample=True,
)
WITNESS = Special(
    "eye",
    N_("Eyewitness"),
    hit=N_("Remove a face-down card from your cover, unseen."),
    inquiry=N_("Remove a face-up card from a rival’s cover."),
    copies=3,
)
MARKET = Special(
    "bag",
    N_("Black market"),
    hit=N_("Lay out any equipment from the special pile or its discards. Shuffle the pile."),
    inquiry=N_("Discard a piece of equipment that a rival has laid out."),
    copies=3,
)
TRICKS = (TIP, CHANGE, BREAK_IN, WITNESS, MARKET)
SPECIAL = (*EQUIPMENT, *TRICKS)

# Cheapest first; a card's number is its rank here. Then: operation, cover, reward, needs.
CONTRACTS = (
    Target("umbrella", N_("The Umbrella Thief"),
           N_("Always leaves with a better one."), 3, 2, 5),
    Target("bugle", N_("The Dawn Bugler"),
           N_("The whole street has chipped in."), 4, 1, 5),
    Target("quill", N_("The Sunday Poet"),
           N_("Threatens a second volume."), 2, 3, 6),
    Target("glass", N_("The Tipsy Sommelier"),
           N_("Tastes everything. Twice."), 4, 2, 6),
    Target("rings", N_("The Endless Best Man"),
           N_("His speech began on Tuesday."), 3, 3, 7),
    Target("watch", N_("The Late Stationmaster"),
           N_("Soon late in both senses."), 5, 2, 7),
    Target("letter", N_("The Nosy Concierge"),
           N_("Has already read this contract."), 3, 4, 8),
    Target("dice", N_("The Crooked Croupier"),
           N_("His dice have seven sides."), 5, 3, 9),
    Target("crystal", N_("Madame Zora"),
           N_("She will not see it coming."), 4, 4, 9),
    Target("scales", N_("Notary Pinchpenny"),
           N_("Appears in every will he writes."), 6, 3, 10),
    Target("flask", N_("Doctor Placebo"),
           N_("No patient has ever come back to complain."), 5, 4, 11),
    Target("anchor", N_("Captain Bilgewater"),
           N_("Three shipwrecks, all in harbour."), 7, 3, 12),
    Target("toque", N_("Chef Flambard"),
           N_("Never tastes his own soup. Until tonight."), 4, 3, 13, (POISON,)),
    Target("palette", N_("The Forger of Montmartre"),
           N_("Accept no imitations."), 6, 5, 13),
    Target("medal", N_("Colonel Bluster"),
           N_("Hero of battles that never took place."), 8, 4, 14),
    Target("balloon", N_("The Vain Aeronaut"),
           N_("Looks down on everyone."), 6, 2, 15, (RIFLE,)),
    Target("notes", N_("Diva Fortissima"),
           N_("This farewell tour is the last."), 7, 5, 15),
    Target("gavel", N_("Judge Slumber"),
           N_("Try not to wake him."), 5, 4, 16, (KEY,)),
    Target("teacup", N_("The Sevenfold Widow"),
           N_("Whatever you do, refuse the tea."), 7, 6, 17),
    Target("hat", N_("Baron Humbug"),
           N_("Has sold the Eiffel Tower three times."), 9, 5, 18),
    Target("fan", N_("Countess Belladonna"),
           N_("A taste of her own medicine."), 6, 6, 21, (POISON,)),
    Target("engine", N_("The Railway Tycoon"),
           N_("The end of the line."), 10, 6, 22),
    Target("safe", N_("Banker Goldbrick"),
           N_("Sleeps in his own vault."), 8, 5, 23, (KEY,)),
    Target("mask", N_("The Masked Ambassador"),
           N_("Spies for four countries, and mixes them up."), 8, 5, 23, (LASER,)),
    Target("column", N_("Senator Brady"),
           N_("His last term."), 10, 5, 25, (RIFLE, LASER), sample=True),
    Target("diamond", N_("The Diamond Queen"),
           N_("Only the diamonds are for ever."), 9, 6, 26, (RIFLE,)),
    Target("crown", N_("Grand Duke Anatole"),
           N_("Eleven heirs, all in a hurry."), 9, 7, 30, (POISON, KEY)),
)  # fmt: skip

BANDS = (range(5, 10), range(10, 20), range(20, 31))  # Of rewards: one, two and three stars.
MARKERS = 15  # Three for each of five players.
SUMMARIES = 3  # Of a turn, to share. They fill the last page.

PILES: dict[str, tuple[LineCard | Special, ...]] = {
    "operation": OPERATION,
    "cover": COVER,
    "special": SPECIAL,
}


class Printed(NamedTuple):
    kind: str
    card: Target | LineCard | Special | None = None


def every_card() -> list[Printed]:
    """Each copy of each card, in the order of the sheets."""
    cards = [Printed("contract", target) for target in CONTRACTS]
    for kind, pile in PILES.items():
        cards += [Printed(kind, card) for card in pile for _ in range(card.copies)]
    return cards + [Printed("marker")] * MARKERS + [Printed("summary")] * SUMMARIES


def for_phone(translate: Callable[[str], str]) -> dict[str, object]:
    """The contracts as a record holds them, and each of their words in the reader's language."""
    names = [target.name for target in CONTRACTS] + [item.name for item in EQUIPMENT]
    return {
        "contracts": [target.face() for target in CONTRACTS],
        "words": [(name, translate(name)) for name in names],
    }
