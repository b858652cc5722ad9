"""Every kind of entry, with its fields: the one declaration for both writing and reading a log.

`Rename(guest=..., name=...)` is a draft, and `parse` gives a log's entry its class. A field is
checked when it is read, and never kept: the server holds its entries as text.
"""

import re
from collections.abc import Callable, Mapping, Sequence
from typing import Any, Literal, Self, TypeVar, cast, dataclass_transform, get_args

from host.common.refusal import Illegal, Malformed
from host.evening.entry import LAST_MOMENT, UNPRINTABLE, Entry, checked_name
from host.evening.programme import DAY
from host.games import GAMES
from host.games.fields import Fields, whole_number

T = TypeVar("T")
Reader = Callable[[Entry, str], T]
Presence = Literal["present", "absent", "removed"]
Phase = Literal["prepared", "open", "begun"]  # In the order in which a game goes through them.
Way = Literal["cards", "phones", "pass", "paper"]  # How roles are given.
Only = Literal["limit", "running"]
Stage = Literal["shown", "read"]
Reply = Literal["denied", "refused", "withdrawn", "aside"]  # Those that record no event.

PHASES: tuple[Phase, ...] = get_args(Phase)
LAST_DAY = LAST_MOMENT // (DAY * 60_000)
LAST_STEP = 10_000
MAX_WORDING = 200
LANGUAGE = re.compile(r"([a-z]{2})?")

# These refuse a value that does not fit.

text, texts, flag, items = Entry.text, Entry.texts, Entry.flag, Entry.items


def integer(high: int) -> Reader[int]:
    return lambda entry, name: entry.integer(name, 0, high)


def one_of(choices: tuple[T, ...]) -> Reader[T]:
    named = {str(each): each for each in choices}
    return lambda entry, name: entry.lookup(name, named)


def rules(entry: Entry, name: str) -> str:
    return entry.choice(name, GAMES)


def name_or_empty(entry: Entry, name: str) -> str:
    return (typed := entry.text(name)) and checked_name(typed)


def language_code(entry: Entry, name: str) -> str:
    """Any language, so that a log opens in a Témoin that has not been translated into it."""
    if not LANGUAGE.fullmatch(code := entry.text(name)):
        raise Malformed("not_a_choice", field=name, choices="aa … zz")
    return code


def wording(entry: Entry, name: str) -> str:
    if len(typed := entry.text(name)) > MAX_WORDING:
        raise Illegal("wording_too_long", limit=MAX_WORDING)
    if UNPRINTABLE.search(typed):
        raise Illegal("wording_unprintable")
    return typed


def scene_name(entry: Entry, name: str) -> str:
    return entry.text(name) and entry.label(name)


def json_object(entry: Entry, name: str) -> Mapping[str, object]:
    return Fields(entry.json.get(name), name).json


# These refuse nothing: their fields were once unknown, so stored logs may hold anything there.

label = Entry.label


def is_true(entry: Entry, name: str) -> bool:
    return entry.json.get(name) is True


def ids(entry: Entry, name: str) -> Sequence[str] | None:
    return entry.saw


def number_or_zero(entry: Entry, name: str) -> int:
    return whole_number(entry.json.get(name)) or 0


def text_or_none(entry: Entry, name: str) -> str | None:
    return value if isinstance(value := entry.json.get(name), str) else None


def one_or_none(choices: tuple[T, ...]) -> Reader[T | None]:
    return lambda entry, name: next((one for one in choices if one == entry.json.get(name)), None)


def unchecked(entry: Entry, name: str) -> object:
    """For the game's own rules, or the phone, to read."""
    return entry.json.get(name)


class Field:
    def __init__(self, read: Reader[object], default: object) -> None:
        self.read, self.default = read, default

    def __set_name__(self, owner: type, name: str) -> None:
        self.name = name

    def __get__(self, entry: "Typed | None", owner: type) -> object:
        if entry is None:
            return self
        if self.default is ... or entry.raw.has(self.name):
            return self.read(entry.raw, self.name)
        return self.default


def field(read: Reader[T], *, default: T | Any = ...) -> T:
    """With a `default`, it may be absent or `null`."""
    return cast(T, Field(read, default))


@dataclass_transform(kw_only_default=True, eq_default=False, field_specifiers=(field,))
class Declared(type):
    """Has type checkers take a kind's fields as the arguments of its constructor."""

    def __new__(cls, name: str, bases: tuple[type, ...], body: dict[str, object]) -> "Declared":
        return super().__new__(cls, name, bases, {"__slots__": (), **body})  # A fold keeps many.


class Typed(metaclass=Declared):
    __slots__ = ("raw",)

    def __init__(self, **fields: object) -> None:
        """A draft. `new_entry` gives it its id and its time."""
        self.raw = Entry({"id": "00000000", "kind": vars(type(self))["kind"], "at": 0, **fields})

    @classmethod
    def of(cls, raw: Entry) -> Self:
        entry = cls.__new__(cls)
        entry.raw = raw
        return entry

    @property
    def json(self) -> Mapping[str, object]:
        """As it was written, with the fields that no kind declares."""
        return self.raw.json

    @property
    def id(self) -> str:
        return self.raw.id

    @property
    def at(self) -> int:
        return self.raw.at

    @property
    def position(self) -> int:
        return self.raw.position


class Change(Typed):
    """It sets a single value, and beats the changes that it `saw`."""

    saw: Sequence[str] | None = field(ids, default=None)


class Noted(Typed):
    """A game may note it. `deal` is the one that was on the phone's screen."""

    deal: str | None = field(text_or_none, default=None)


class InGame(Noted):
    game: str = field(text)


class Step(InGame):
    after: str = field(text)
    together: bool = field(is_true, default=False)
    interim: bool = field(is_true, default=False)
    statuses: object = field(unchecked, default=None)
    again: str | None = field(text_or_none, default=None)


class Timing(Change):
    elapsed: int = field(integer(LAST_MOMENT))
    running: bool = field(flag)
    limit: int = field(integer(LAST_MOMENT), default=0)
    added: int = field(number_or_zero, default=0)
    only: Only | None = field(one_or_none(get_args(Only)), default=None)
    automatic: bool = field(is_true, default=False)


# The evening's own.


class Evening(Change):
    kind: Literal["evening"] = "evening"
    name: str = field(Entry.name)
    rehearsal: bool = field(is_true, default=False)


class Programme(Change):
    kind: Literal["programme"] = "programme"
    programme: Mapping[str, object] | None = field(json_object, default=None)


class Invitation(Change):
    kind: Literal["invitation"] = "invitation"
    day: int | None = field(integer(LAST_DAY), default=None)
    start: int | None = field(integer(DAY - 1), default=None)
    place: str = field(wording, default="")
    dress: str | None = field(wording, default=None)


class Dealing(Change):
    kind: Literal["dealing"] = "dealing"
    way: Way = field(one_of(get_args(Way)))


class Rings(Change):
    kind: Literal["rings"] = "rings"
    rings: bool = field(flag)


class Timer(Timing):
    kind: Literal["timer"] = "timer"


class Game(Typed):
    kind: Literal["game"] = "game"
    game: str = field(rules)
    players: Sequence[str] = field(texts)
    options: Mapping[str, object] | None = field(json_object, default=None)
    table: str = field(label, default="")
    rematch: str = field(label, default="")
    phase: Phase | None = field(one_or_none(PHASES), default=None)
    saw: Sequence[str] | None = field(ids, default=None)


class Host(Noted):
    kind: Literal["host"] = "host"
    guest: str = field(text)
    phone: str = field(Entry.identifier)


class Captain(InGame):
    kind: Literal["captain"] = "captain"
    guest: str = field(text)
    phone: str = field(Entry.identifier)


OfEvening = Evening | Programme | Invitation | Dealing | Rings | Timer | Game | Host | Captain

# The guests'.


class Guest(Typed):
    kind: Literal["guest"] = "guest"
    name: str = field(Entry.name)
    token: str = field(Entry.token)
    written: str | None = field(text_or_none, default=None)


class GuestChange(Change):
    guest: str = field(text)


class Rename(GuestChange):
    kind: Literal["rename"] = "rename"
    name: str = field(Entry.name)


class Status(GuestChange):
    kind: Literal["status"] = "status"
    status: Presence = field(one_of(get_args(Presence)))
    listed: bool = field(is_true, default=False)


class Child(GuestChange):
    kind: Literal["child"] = "child"
    child: bool = field(flag)


class Hint(GuestChange):
    kind: Literal["hint"] = "hint"
    hint: str = field(name_or_empty)


class Language(GuestChange):
    kind: Literal["language"] = "language"
    language: str = field(language_code)


class Slip(GuestChange):
    kind: Literal["slip"] = "slip"
    token: str = field(Entry.token)


class Apart(Change):
    kind: Literal["apart"] = "apart"
    guests: Sequence[str] = field(texts)
    apart: bool = field(flag)


class Married(Change):
    kind: Literal["married"] = "married"
    guests: Sequence[str] = field(texts)
    married: bool = field(flag)
    proposed: bool = field(is_true, default=False)


class Printed(Typed):
    kind: Literal["printed"] = "printed"
    address: str = field(text)
    guests: Sequence[str] = field(texts)


OfAGuest = Rename | Status | Child | Hint | Language | Slip
OfGuests = Guest | OfAGuest | Apart | Married | Printed

# The television's.


class Board(Change):
    kind: Literal["board"] = "board"
    token: str = field(Entry.token)


class Show(Change):
    kind: Literal["show"] = "show"
    scene: str = field(scene_name)
    subject: str = field(label, default="")
    step: int = field(integer(LAST_STEP), default=0)


class Television(Change):
    kind: Literal["television"] = "television"
    both: bool = field(flag)
    sounds: bool = field(flag)


OfTelevision = Board | Show | Television

# The door's.


class Door(Change):
    kind: Literal["door"] = "door"
    token: str = field(Entry.token)


class Opening(Change):
    kind: Literal["opening"] = "opening"
    open: bool = field(flag)


class Poster(Typed):
    kind: Literal["poster"] = "poster"
    address: str = field(text)


class Scanned(Typed):
    kind: Literal["scanned"] = "scanned"
    guests: Sequence[str] = field(texts)


class Admit(Noted):
    kind: Literal["admit"] = "admit"
    guest: str = field(text)
    browser: str = field(Entry.identifier)


OfDoor = Door | Opening | Poster | Scanned | Admit

# A game's.


class Event(Step):
    kind: Literal["event"] = "event"
    event: object = field(unchecked)


class Deal(Step):
    """Its game's dealer may read fields of its own."""

    kind: Literal["deal"] = "deal"
    order: Sequence[object] = field(items)


class Seat(Step):
    kind: Literal["seat"] = "seat"
    seat: str = field(text)
    guest: str = field(text)


class Amend(Step):
    kind: Literal["amend"] = "amend"
    target: str = field(text)
    event: object = field(unchecked)


class Insert(Step):
    """Its event goes just before the move that is its `target`."""

    kind: Literal["insert"] = "insert"
    target: str = field(text)
    event: object = field(unchecked)
    amends: Mapping[str, object] | None = field(json_object, default=None)  # Later events, by id.


class Undo(Step):
    kind: Literal["undo"] = "undo"
    target: str = field(text)


class Redo(Step):
    kind: Literal["redo"] = "redo"
    target: str = field(text)


class Reveal(InGame):
    kind: Literal["reveal"] = "reveal"
    seat: str | None = field(text, default=None)


class Seen(InGame):
    kind: Literal["seen"] = "seen"
    guest: str = field(text)
    mark: str = field(text)


class Look(InGame):
    kind: Literal["look"] = "look"
    guest: str = field(text)
    mark: str = field(text)
    own: bool = field(flag, default=False)
    stage: Stage | None = field(one_or_none(get_args(Stage)), default=None)


class Withdraw(InGame):
    kind: Literal["withdraw"] = "withdraw"


class Ink(InGame):
    kind: Literal["ink"] = "ink"


class Clock(Timing):
    kind: Literal["clock"] = "clock"
    game: str = field(text)


class Shelve(Change):
    kind: Literal["shelve"] = "shelve"
    game: str = field(text)
    shelved: bool = field(flag)


class Table(Change):
    kind: Literal["table"] = "table"
    game: str = field(text)
    table: str = field(name_or_empty)


class PhaseChange(Change):
    kind: Literal["phase"] = "phase"
    game: str = field(text)
    phase: Phase = field(one_of(PHASES))


class Announce(InGame):
    """Its `event` lacks what the answer will say."""

    kind: Literal["announce"] = "announce"
    guest: str = field(text)
    event: object = field(unchecked)


class Answer(InGame):
    kind: Literal["answer"] = "answer"
    target: str = field(text)
    answer: Reply = field(one_of(get_args(Reply)))


class Announcing(Change):
    kind: Literal["announcing"] = "announcing"
    game: str = field(text)
    allowed: bool = field(flag)


Move = Event | Deal | Seat
Correction = Amend | Insert
AnyStep = Move | Correction | Undo | Redo
GameChange = Clock | Shelve | Table | PhaseChange
OfAnnouncements = Announce | Answer | Announcing
OfGame = AnyStep | Reveal | Seen | Look | Withdraw | Ink | GameChange | OfAnnouncements
Notable = AnyStep | Reveal | Seen | Look | Withdraw | Ink | Host | Captain | Admit

Parsed = OfEvening | OfGuests | OfTelevision | OfDoor | OfGame
KINDS: dict[str, type[Parsed]] = {each.kind: each for each in get_args(Parsed)}
CORRECTIONS = (Amend.kind, Insert.kind)


def parse(raw: Entry) -> Parsed:
    entry = raw.lookup("kind", KINDS).of(raw)
    raw.kind = entry.kind  # One string for all the entries of a kind.
    return entry
