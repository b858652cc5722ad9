"""Reads untrusted JSON one field at a time, and says why when it cannot."""

from collections.abc import Collection, Mapping
from typing import TypeVar

from host.common.refusal import Illegal, Malformed, Refusal
from host.common.translatable import N_

# `docs/python.md` gives the refusals at this path.
__all__ = ["REFUSALS", "Fields", "Illegal", "Malformed", "Refusal", "whole_number"]

T = TypeVar("T")


def whole_number(value: object) -> int | None:
    """JSON has one kind of number, so 3.0 is 3. `true` is not a number."""
    if isinstance(value, float) and value.is_integer():
        return int(value)
    return value if type(value) is int else None


class Fields:
    """A JSON object. An absent field and a `null` one are the same."""

    def __init__(self, value: object, name: str = "event") -> None:
        if not isinstance(value, dict):
            raise Malformed("not_an_object", field=name)
        self.json: Mapping[str, object] = value

    def has(self, name: str) -> bool:
        return self.json.get(name) is not None

    def text(self, name: str) -> str:
        value = self.json.get(name)
        if not isinstance(value, str):
            raise Malformed("not_text", field=name)
        return value

    def flag(self, name: str, default: bool | None = None) -> bool:
        value = self.json[name] if self.has(name) else default
        if not isinstance(value, bool):
            raise Malformed("not_a_flag", field=name)
        return value

    def integer(self, name: str, low: int, high: int, default: int | None = None) -> int:
        value = whole_number(self.json[name]) if self.has(name) else default
        if value is None or not low <= value <= high:
            raise Malformed("not_in_range", field=name, low=low, high=high)
        return value

    def items(self, name: str) -> tuple[object, ...]:
        value = self.json.get(name)
        if not isinstance(value, list):
            raise Malformed("not_a_list", field=name)
        return tuple(value)

    def texts(self, name: str) -> tuple[str, ...]:
        return tuple(Fields({name: item}).text(name) for item in self.items(name))

    def choice(self, name: str, choices: Collection[str]) -> str:
        value = self.text(name)
        if value not in choices:
            raise Malformed("not_a_choice", field=name, choices=", ".join(choices))
        return value

    def lookup(self, name: str, table: Mapping[str, T]) -> T:
        return table[self.choice(name, table)]

    def player(self, name: str, players: Collection[str]) -> str:
        player = self.text(name)
        if player not in players:
            raise Illegal("unknown_player", player=player)
        return player

    def players(self, name: str, players: Collection[str]) -> tuple[str, ...]:
        return tuple(Fields({name: item}).player(name, players) for item in self.items(name))

    def pair(self, name: str, players: Collection[str]) -> tuple[str, str]:
        pair = self.players(name, players)
        if len(pair) != 2:
            raise Malformed("not_a_pair", field=name)
        return pair[0], pair[1]


REFUSALS = {
    "not_an_object": N_("“{field}” must be a JSON object, between braces."),
    "not_text": N_("“{field}” must be given, as text."),
    "not_a_flag": N_("“{field}” must be true or false."),
    "not_in_range": N_("“{field}” must be a whole number from {low} to {high}."),
    "not_a_list": N_("“{field}” must be given, as a list."),
    "not_a_choice": N_("“{field}” must be one of: {choices}."),
    "not_a_pair": N_("“{field}” must name exactly two players."),
    "unknown_player": N_("{player} is not in this game. Choose one of its players."),
}
