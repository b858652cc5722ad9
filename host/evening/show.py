"""What the host has put on the television."""

from dataclasses import dataclass

from host.evening.entry import Entry

LAST_STEP = 10_000


@dataclass(frozen=True)
class Show:
    scene: str = ""  # With none, the board follows the evening by itself.
    subject: str = ""  # A game, or its rules.
    step: int = 0
    at: int = 0
    position: int = 0  # In the log: what arrives later may end the scene.


def read_show(entry: Entry) -> Show:
    entry.text("scene")
    step = entry.integer("step", 0, LAST_STEP, 0)
    return Show(entry.label("scene"), entry.label("subject"), step, entry.at, entry.position)


@dataclass(frozen=True)
class Television:
    """It holds whatever the scene."""

    both: bool = False  # Both languages at once.
    sounds: bool = False


def read_television(entry: Entry) -> Television:
    return Television(entry.flag("both"), entry.flag("sounds"))
