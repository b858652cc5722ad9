"""One line of a preview: a guest, or something that was left out, and why."""

from dataclasses import dataclass, replace

from host.common.refusal import Illegal, Refusal
from host.common.translatable import N_
from host.evening.entry import new_name

FLAGS = {
    "declined": N_("Declined: added as absent"),
    "duplicate": N_("Twice in this list"),
    "doubtful": N_("Not a name?"),
    "nameless": N_("No name on this line"),
    "unfit": N_("Too long, or garbled"),
    "heading": N_("A heading"),
    "total": N_("A total"),
    "unnamed": N_("Someone whose name is not given"),
    "family": N_("A family, with no first names"),
    "repeated": N_("Already named above"),
    "replaced": N_("Answered again"),
    "unsure": N_("Who is on this line?"),
    "company": N_("A company"),
}


@dataclass(frozen=True)
class PreviewLine:
    """`flag` is "", or a key of `FLAGS`."""

    name: str
    flag: str = ""
    reply: str = ""  # As it was written.
    aside: str = ""  # A note that was taken off the name.
    extra: int = 0  # How many come with this guest, unnamed.
    child: bool = False
    couple: bool = False  # With the guest on the line above.
    likely: tuple[str, ...] | None = None  # If it is doubted: whom it most likely names, if anyone.

    def with_unread(self, text: str) -> "PreviewLine":
        return replace(self, aside=text, likely=(*(self.likely or [self.name]), text))

    @property
    def is_doubted(self) -> bool:
        return self.likely is not None

    @property
    def is_guest(self) -> bool:
        return self.flag in ("", "declined", "duplicate")

    @property
    def is_somebody(self) -> bool:
        return self.is_guest or self.is_doubted or self.flag in ("unnamed", "family")

    @property
    def fault(self) -> Refusal | None:
        """Why this cannot be a name."""
        try:
            new_name(self.name)
        except Refusal as refusal:
            return refusal
        return Illegal("name_unprintable") if "\ufffd" in self.name else None
