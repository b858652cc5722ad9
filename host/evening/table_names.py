"""Tells apart the games that go on at once, whoever started them and whatever they were called."""

import re
from typing import Protocol

from host.evening import kinds

NUMBERED = re.compile(r"Table [0-9]+")  # The word is the same in French.


class Played(Protocol):
    rules: str
    table_name: str

    def goes_on_at(self, moment: int) -> bool: ...


class TableNames:
    """A name stays once it is given, since the room has heard it. No call walks all the games."""

    def __init__(self) -> None:
        self.holders: dict[str, Played] = {}  # The last to take each name.
        self.playing: dict[str, list[Played]] = {}  # By rules. Some have ended since.
        self.counts: dict[str, int] = {}  # Where the search for a spare name resumes.

    def admit(self, game: Played, entry: kinds.Parsed) -> None:
        """This entry started the game, opened it, renamed it or brought it back."""
        peers = self.playing.setdefault(game.rules, [])
        while peers and (peers[-1] is game or not peers[-1].goes_on_at(entry.at)):
            peers.pop()
        if name := game.table_name:
            if self.is_taken(name, game, entry.at):
                renumbered = entry.kind in ("game", "phase") and NUMBERED.fullmatch(name)
                name = self.spare("" if renumbered else name)
            self.give(game, name)
        for each in (peers[-1], game) if peers else ():
            if not each.table_name:
                self.give(each, self.spare(""))
        peers.append(game)

    def is_taken(self, name: str, game: Played, moment: int) -> bool:
        holder = self.holders.get(name, game)
        return holder is not game and holder.table_name == name and holder.goes_on_at(moment)

    def give(self, game: Played, name: str) -> None:
        game.table_name = name
        self.holders[name] = game

    def spare(self, like: str) -> str:
        """One that no table has had: "Terrace (2)", or with nothing to go by, "Table 3"."""
        count = self.counts.get(like, 2 if like else 1)
        while (name := f"{like} ({count})" if like else f"Table {count}") in self.holders:
            count += 1
        self.counts[like] = count
        return name
