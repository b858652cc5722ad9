"""The pack, counted from the rules so that the two cannot drift apart."""

from host.common.translatable import N_
from host.games.definition import Kit, Need
from host.games.magie.rules import HIGHEST, ROTTEN, RUNS


def pack() -> list[tuple[str, int | None]]:
    """Each card's kind and number, run by run. A rotten card has no number."""
    runs = [colour for colour, count in RUNS.items() for _ in range(count)]
    numbered = [(colour, value) for colour in runs for value in range(1, HIGHEST + 1)]
    return [*numbered, *[("rotten", None)] * ROTTEN]


PACKS = Need(N_("Packs of White Magic, Black Magic"), N_("52 cards each. The mat is optional."))
KIT = Kit(
    N_("Cards and mat"),
    N_("The 52 cards, and a mat for the two rows."),
    pack(),
    supplies=(PACKS,),
    pages=8,
)
