"""The forms that a guest may fill in now. The pages and the write both ask here, and no deal."""

from collections.abc import Mapping

from host.evening.announcements import Announcement
from host.evening.game import Game
from host.evening.guests import Guest
from host.evening.views.results import takeovers
from host.games import DEFINITIONS
from host.games.fields import Fields
from host.games.forms import Form, Player
from host.web.common.content.sections import scene_at
from host.web.common.content.words import words_at

# By the id of the announcement that they answer. Under NEW, those that make one.
Offers = dict[str, list[Form]]
NEW = ""


def offers(
    game: Game, guest: Guest, guests: Mapping[str, Guest], names: Mapping[str, str], now: int
) -> Offers:
    """A form for a new announcement stays open while another stands, and waits its turn."""
    announcer, seat = DEFINITIONS[game.rules].announcer, game.table.seat_of(guest.id)
    is_on = game.is_running and game.announcements.allowed
    if not announcer or not seat or not is_on or guest.status == "removed":
        return {}
    player = Player(seat, scene_at(game.table), present(game, guests), words_at(game.table, names))

    def replies(each: Announcement) -> list[Form]:
        return announcer.replies(player, Fields(each.entry.event), each.denied)

    opened = game.announcements.open
    # Whoever was denied has lost, and must not get out of it by doing something else first.
    if owed := [each for each in opened if each.denied and seat in each.awaited]:
        return {each.entry.id: replies(each) for each in owed}
    in_time = {each.entry.id: replies(each) for each in opened if now < each.deadline}
    return {NEW: announcer.offers(player), **in_time}


def present(game: Game, guests: Mapping[str, Guest]) -> set[str]:
    """Someone who holds two seats is in the one that they play, unless they gave it up."""
    table, left = game.table, set[str]()
    for change in takeovers(table):
        left = (left | {change.gone}) - {change.guest}
    holders = {table.holder(seat) for seat in table.state.players} - left
    seats = (table.seat_of(guest) for guest in holders if guests[guest].status == "present")
    return {seat for seat in seats if seat}
