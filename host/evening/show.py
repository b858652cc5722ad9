"""What the host has put on the television."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Show:
    scene: str = ""  # With none, the board follows the evening by itself.
    subject: str = ""  # A game, or its rules.
    step: int = 0
    at: int = 0
    position: int = 0  # In the log: what arrives later may end the scene.
