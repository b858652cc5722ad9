"""The television's part of the fold."""

from typing import assert_never

from host.evening import kinds
from host.evening.latest import LatestValues
from host.evening.show import Show
from host.evening.tokens import Tokens


class Television:
    def __init__(self, latest: LatestValues, tokens: Tokens) -> None:
        self.latest, self.tokens = latest, tokens
        self.token = ""  # In the board's link.
        self.show = Show()
        self.both = False  # Both languages at once.
        self.sounds = False

    def apply(self, entry: kinds.OfTelevision) -> None:
        match entry.kind:
            case "board":
                self.token = self.tokens.change(entry)
            case "show":
                show = Show(entry.scene, entry.subject, entry.step, entry.at, entry.position)
                self.show = self.latest.change(entry, show)
            case "television":
                self.both, self.sounds = self.latest.change(entry, (entry.both, entry.sounds))
            case _:
                assert_never(entry)
