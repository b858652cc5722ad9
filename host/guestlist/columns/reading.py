"""What the host may choose, and what the reader gives back."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from host.common.refusal import Malformed
from host.common.translatable import N_
from host.guestlist.columns.layouts import Layout
from host.guestlist.lines import PreviewLine

QUESTIONS = {
    "encoding": N_("Which of these is spelt right?"),
    "sheet": N_("Which sheet lists the guests?"),
    "column": N_("Which are the guests’ names?"),
    "partners": N_("Which columns name partners or children?"),
    "replies": N_("Which column says who is coming?"),
    "meanings": N_("What do these replies mean?"),
    "names": N_("Who is on these lines?"),
}


@dataclass(frozen=True)
class Choices:
    """The host's last word. What is left as None is found out."""

    encoding: str | None = None
    sheet: str | None = None  # Its name, or its number.
    partners: str | None = None  # Layouts' keys with commas between them, or "none".
    replies: str | None = None  # A column's number, several joined by "+", or "none".
    meanings: Mapping[str, str] = field(default_factory=dict)  # By reply, or "others".


@dataclass(frozen=True)
class Setting:
    """Something that the host may change. Each option has a key, a heading and a sample."""

    options: list[Layout]
    chosen: list[str]


@dataclass(frozen=True)
class Reply:
    text: str
    meaning: str  # "yes", "no" or "pending"; "" if it cannot be told.
    count: int


@dataclass(frozen=True)
class Reading:
    """With no `layout`, there are no lines yet: someone must settle the first of `doubts`."""

    layouts: list[Layout]
    layout: str | None = None
    lines: list[PreviewLine] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    headings: str = ""  # The row of headings, which is not among the lines.
    settings: dict[str, Setting] = field(default_factory=dict)  # By the keys of `QUESTIONS`.
    replies: list[Reply] = field(default_factory=list)
    doubts: list[str] = field(default_factory=list)  # Keys of `QUESTIONS`.


def check_choice(name: str, choice: str, keys: Sequence[str]) -> str:
    if choice not in keys:
        raise Malformed("not_a_choice", field=name, choices=", ".join(keys))
    return choice
