"""What each kit holds, worked out from the rules so that the two cannot drift apart."""

from host.games import amours, magie
from host.games.assassin import deal as assassin_deal
from host.games.roster import MOST


def magie_pack() -> list[tuple[str, int | None]]:
    """Each card's kind and number, run by run. A rotten card has no number."""
    runs = [colour for colour, count in magie.RUNS.items() for _ in range(count)]
    numbered = [(colour, value) for colour in runs for value in range(1, magie.HIGHEST + 1)]
    return [*numbered, *[("rotten", None)] * magie.ROTTEN]


def role_cards() -> list[str]:
    """One pack for Assassin and Candyman. All but two of a table may be citizens."""
    return ["assassin", "police", *assassin_deal.EXTRAS, "candyman", *["citizen"] * (MOST - 2)]


def ring_tokens() -> dict[str, int]:
    """The most that a full table can earn.

    Only a wedding brings out new rings: one double and two singles. It also leaves one couple
    fewer, nothing ever adds a couple, and the game ends at two.
    """
    weddings = max(amours.ABOUT.players) // 2 - 2
    return {"single": 2 * weddings, "double": weddings}
