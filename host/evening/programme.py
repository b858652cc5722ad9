"""The games planned for an evening. The phone works out its times and tables; this checks them."""

from dataclasses import dataclass

from host.common.refusal import Illegal
from host.common.translatable import N_
from host.evening.entry import MAX_GUESTS
from host.games import GAMES
from host.games.fields import Fields

MAX_ROUNDS = 12
MAX_TABLES = 50  # In one round. The largest programme then fits in an entry.
DAY = 24 * 60
PAUSES = ("meal", "break")


@dataclass(frozen=True)
class Round:
    """Tables that play at the same time, or a pause in which none does."""

    start: int  # In minutes since the programme began.
    minutes: int
    games: list[str]  # As they were chosen. Each takes as many tables as it needs.
    tables: dict[str, list[int]]  # Each game's, by their number of players.
    pause: str | None = None


@dataclass(frozen=True)
class Programme:
    guests: int
    children: int  # Among the guests.
    start: int | None  # Only a stored one has an hour of its own: see `views/schedule.py`.
    minutes: int
    behind: Round  # It goes on beside the others.
    rounds: list[Round]


def read_programme(programme: Fields) -> Programme:
    guests = programme.integer("guests", 1, MAX_GUESTS)
    rounds = programme.items("rounds")
    if len(rounds) > MAX_ROUNDS:
        raise Illegal("programme_too_large", rounds=MAX_ROUNDS, tables=MAX_TABLES)
    return Programme(
        guests,
        programme.integer("children", 0, guests),
        programme.integer("start", 0, DAY - 1) if programme.has("start") else None,
        programme.integer("minutes", 1, DAY),
        read_round(Fields(programme.json.get("behind"), "behind")),
        [read_round(Fields(each, "rounds")) for each in rounds],
    )


def read_round(fields: Fields) -> Round:
    pause = fields.choice("pause", PAUSES) if fields.has("pause") else None
    chosen = () if pause else fields.items("games")
    games = [Fields({"games": game}).choice("games", GAMES) for game in chosen]
    given = Fields(fields.json.get("tables"), "tables")
    tables = {game: read_sizes(given, game) for game in dict.fromkeys(games) if given.has(game)}
    if max(len(games), sum(map(len, tables.values()))) > MAX_TABLES:
        raise Illegal("programme_too_large", rounds=MAX_ROUNDS, tables=MAX_TABLES)
    start = fields.integer("start", 0, MAX_ROUNDS * DAY)
    return Round(start, fields.integer("minutes", 0, DAY), games, tables, pause)


def read_sizes(tables: Fields, game: str) -> list[int]:
    fewest, most = GAMES[game].ABOUT.players
    return [Fields({game: size}).integer(game, fewest, most) for size in tables.items(game)]


REFUSALS = {
    "programme_too_large": N_(
        "A programme has at most {rounds} rounds of {tables} tables. Remove some."
    ),
}
