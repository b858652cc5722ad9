"""The secret parts of an evening's links: the slips', the board's and the door's."""

from host.common.refusal import Illegal
from host.common.translatable import N_
from host.evening import kinds
from host.evening.entry import Entry
from host.evening.latest import LatestValues
from host.games.fields import whole_number


class Tokens(dict[str, str]):
    """Every token ever given, with its owner, so that none changes hands."""

    def __init__(self, latest: LatestValues) -> None:
        self.latest = latest
        self.reissued = 0  # When they were replaced, because another host had them.

    def claim(self, token: str, owner: str) -> str:
        if self.setdefault(token, owner) != owner:
            raise Illegal("token_taken")
        return token

    def change(self, entry: kinds.Slip | kinds.Board | kinds.Door, guest: str = "") -> str:
        """With no `saw`, the last to arrive wins: it is the one that may have been printed."""
        token = self.claim(entry.token, guest or entry.kind)
        if entry.saw is None:
            self.latest.pop((entry.kind, guest), None)
        return self.latest.change(entry, token, guest)

    def note_reissue(self, raw: Entry) -> None:
        """A shared server adds `reissued` to an entry whose token it replaces."""
        if raw.has("token"):
            self.reissued = max(self.reissued, whole_number(raw.json.get("reissued")) or 0)


REFUSALS = {"token_taken": N_("This slip already belongs to someone. Make a new one.")}
