"""One line of an evening's log, and the limits on what it may hold."""

import re

from host.common.refusal import Illegal, Malformed
from host.common.translatable import N_
from host.games.fields import Fields

MAX_GUESTS = 200
MAX_NAME = 60
MAX_ENTRIES = 20_000
MAX_REPLAYS = 50_000  # Moves that an evening's corrections replay, in all.
LAST_MOMENT = 4_102_444_800_000  # The year 2100, in milliseconds: any calendar can show it.

ID = re.compile(r"[0-9a-z]{8,40}")
TOKEN = re.compile(r"[0-9a-z]{26,40}")
# Spelt out, because Python and JavaScript disagree on what `\s` is.
BLANK = re.compile("[ \xa0\xad\u1680\u2000-\u200f\u202f\u205f-\u2064\u3000\ufeff]*")
# Unicode's default-ignorable characters, and the few others that draw nothing.
INVISIBLE = re.compile(
    "[\u034f\u061c\u115f\u1160\u17b4\u17b5\u180b-\u180f\u202a-\u202e\u2065-\u206f\u2800\u3164"
    "\ufe00-\ufe0f\uffa0\ufff0-\ufffc\U0001bca0-\U0001bca3\U0001d159\U0001d173-\U0001d17a"
    "\U000e0000-\U000e0fff]"
)
UNPRINTABLE = re.compile("[\0-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff]")


class Entry(Fields):
    """An `id`, a `kind` and a time, `at`, on the laptop's clock. `kinds.parse` types the rest."""

    def __init__(self, value: object) -> None:
        super().__init__(value, "entry")
        self.id = self.identifier("id")
        self.kind = self.text("kind")
        self.at = self.integer("at", 0, LAST_MOMENT)
        self.position = 0  # In the log. Clocks can jump, so results are told in this order.

    @property
    def saw(self) -> list[str] | None:
        """The changes that this one replaces. Stored logs may hold anything under this name."""
        ids = self.json.get("saw")
        return [each for each in ids if isinstance(each, str)] if isinstance(ids, list) else None

    def label(self, name: str) -> str:
        """An optional short text, else "". Stored logs may hold anything under any name."""
        text = self.json.get(name)
        fits = isinstance(text, str) and len(text) <= MAX_NAME and not UNPRINTABLE.search(text)
        return str(text) if fits and not BLANK.fullmatch(str(text)) else ""

    def identifier(self, name: str) -> str:
        return checked_id(self.text(name), name)

    def token(self, name: str = "token") -> str:
        if not TOKEN.fullmatch(value := self.text(name)):
            raise Malformed("not_a_token")
        return value

    def name(self, name: str = "name") -> str:
        return checked_name(self.text(name))


def checked_id(value: str, field: str) -> str:
    if not ID.fullmatch(value):
        raise Malformed("not_an_id", field=field)
    return value


def checked_name(name: str) -> str:
    if BLANK.fullmatch(name):
        raise Illegal("name_empty")
    if len(name) > MAX_NAME:
        raise Illegal("name_too_long", limit=MAX_NAME)
    if UNPRINTABLE.search(name):
        raise Illegal("name_unprintable")
    return name


def new_name(name: str) -> str:
    """Stricter than the fold, which must take every name that was ever stored."""
    if BLANK.fullmatch(INVISIBLE.sub("", checked_name(name))):
        raise Illegal("name_invisible")
    return name


REFUSALS = {
    "not_an_id": N_("“{field}” must be 8 to 40 lower-case letters and digits."),
    "not_a_token": N_("A slip’s token must be 26 to 40 lower-case letters and digits."),
    "name_empty": N_("Type a name first."),
    "name_invisible": N_("This name has only invisible characters. Type it again."),
    "name_too_long": N_("A name has at most {limit} characters. Shorten it."),
    "name_unprintable": N_("This name holds a character that cannot be shown. Type it again."),
}
