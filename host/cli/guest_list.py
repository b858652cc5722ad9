"""What the app's preview shows and asks, for the terminal: on standard error, and as options."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import click

from host.cli.data import CommandError
from host.cli.files import printable
from host.cli.matching import keys_of, matched, remembered
from host.common.refusal import Illegal
from host.common.translatable import N_
from host.evening.guests import Guest, Guests
from host.evening.kinds import Presence
from host.guestlist import FLAGS, QUESTIONS, Layout, PreviewLine, Reading, Setting
from host.guestlist.vocabulary.replies import NO
from host.guestlist.vocabulary.words import identity, plain, tidy
from host.i18n.language import _
from host.i18n.refusals import remark

UNDERSTOOD = {
    "encoding": N_("Encoding"),
    "sheet": N_("Sheet"),
    "column": N_("Names"),
    "partners": N_("Partners and children"),
    "replies": N_("Replies"),
}
MEANINGS = {"yes": N_("Coming"), "no": N_("Not coming"), "pending": N_("No answer yet")}
DOUBTFUL = ("accept", "keep", "leave-out")


@dataclass(frozen=True)
class Edits:
    """What a host would do to the names in the preview."""

    only: Sequence[str] = ()
    leave_out: Sequence[str] = ()
    rename: Sequence[tuple[str, str]] = ()
    doubtful: str | None = None  # One of `DOUBTFUL`.


@dataclass(frozen=True)
class Person:
    """Somebody on a list, with the `guest` that they already are."""

    line: PreviewLine
    written: str | None = None  # The key of their line, if it read otherwise.
    guest: Guest | None = None
    status: Presence | None = None  # Theirs from now on, if it changes.
    couple: bool = False  # With the person before.

    @property
    def is_new(self) -> bool:
        return not self.guest and self.status != "removed"


def tell(text: str) -> None:
    click.echo(printable(text), err=True)


def settings_of(reading: Reading) -> dict[str, Setting]:
    return {"column": Setting(reading.layouts, [reading.layout or ""]), **reading.settings}


def described(option: Layout) -> str:
    return printable(f"{option.sample} ({option.heading})" if option.heading else option.sample)


def questions(reading: Reading) -> Iterator[str]:
    """Each doubt, with the options that settle it."""
    for name in reading.doubts:
        if name == "names":
            continue
        yield _(QUESTIONS[name])
        if name == "meanings":
            unknown = (reply for reply in reading.replies if not reply.meaning)
            yield from (f"  {printable(reply.text[:100])} × {reply.count}" for reply in unknown)
            yield _(
                "Give each to --coming, --not-coming or --no-answer. “others” stands for them all."
            )
            continue
        for option in settings_of(reading)[name].options:
            yield f"  --{name} {option.key}\t{described(option)}"
        if name in ("partners", "replies"):
            yield f"  --{name} none"


def check_doubts(reading: Reading) -> None:
    if asked := list(questions(reading)):
        raise CommandError("\n".join([_("Nothing was imported."), *asked]))


def check_names(doubted: list[PreviewLine]) -> None:
    if not doubted:
        return
    lines = (
        f"  {one.name[:200]} → {', '.join(one.likely or [_('Add nobody')])}" for one in doubted
    )
    advice = _(
        "--doubtful accept takes these readings, --doubtful keep adds the lines as they are, and "
        "--doubtful leave-out adds none. For one line, use --rename or --leave-out."
    )
    asked = [_("Nothing was imported."), _(QUESTIONS["names"]), *map(printable, lines), advice]
    raise CommandError("\n".join(asked))


def tell_reading(reading: Reading) -> None:
    """What was understood, so that a wrong guess shows, beside the option that changes it."""
    for each in reading.remarks:
        tell(_(each))
    for name, setting in settings_of(reading).items():
        chosen = [option for option in setting.options if option.key in setting.chosen]
        if reading.headings or len(setting.options) > 1 or name != "column":
            keys = ",".join(option.key for option in chosen) or "none"
            what = ", ".join(
                _(o.heading) if name == "encoding" else o.heading or o.sample for o in chosen
            )
            tell(f"{_(UNDERSTOOD[name])} — {what or _('None')} (--{name} {keys})")
    for reply in reading.replies:
        text = reply.text[:100] or _("Nothing written")
        tell(f"  {text} × {reply.count} — {_(MEANINGS[reply.meaning])}")
    if reading.headings:
        tell_left_out(reading.headings, _(FLAGS["heading"]))


def tell_left_out(text: str, reason: str) -> None:
    shown = text if len(text) <= 200 else f"{text[:200]}…"
    said = _("Left out. {reason}").format(reason=reason)  # No catalogue sees into an f-string.
    tell(f"{shown} — {said}")


def people_of(reading: Reading, edits: Edits, guests: Guests) -> Iterator[Person]:
    """A new name takes in a line that was left out, and commas in it split the line."""
    renamed = {identity(old): new.split(",") for old, new in edits.rename}
    unwanted = {identity(name) for name in edits.leave_out}
    refusals = {reply.text for reply in reading.replies if reply.meaning == NO}
    lines = reading.lines
    for line, key, before in zip(lines, keys_of(lines), remembered(lines, guests), strict=True):
        names = renamed.get(identity(line.name)) or before
        if line.is_doubted and not names and identity(line.name) not in unwanted:
            ways = {"accept": list(line.likely or ()), "keep": [line.name]}
            names = ways.get(edits.doubtful or "", [])
        if not names:
            yield Person(line, couple=line.couple)
        for index, name in enumerate(names):
            flag = "declined" if line.reply in refusals else ""
            one = replace(line, name=tidy(name), flag=flag, extra=0, aside="", likely=None)
            couple = len(names) == 2 and not line.child if index else line.couple
            yield Person(replace(one, flag="unfit") if one.fault else one, key, couple=couple)


def matches(line: PreviewLine, typed: str) -> bool:
    """Whether the name holds each of these words, whatever the accents and case."""
    return set(plain(typed).split() or [typed]) <= {line.name, *plain(line.name).split()}


def check_edits(lines: list[PreviewLine], edits: Edits) -> None:
    """A mistyped name must not pass for a choice that was applied."""
    names = {identity(line.name) for line in lines}
    exact = [*edits.leave_out, *(old for old, _new in edits.rename)]
    missing = [name for name in exact if identity(name) not in names]
    missing += [typed for typed in edits.only if not any(matches(line, typed) for line in lines)]
    if missing:
        message = _("Nothing was imported. “{name}” is not in this list.")
        raise CommandError(message.format(name=printable(missing[0])))


def guests_of(reading: Reading, edits: Edits, guests: Guests) -> list[Person]:
    """Those whom the host wants, new or not, and as "removed" those whom they leave out by name."""
    check_doubts(reading)
    check_edits(reading.lines, edits)
    people = list(people_of(reading, edits, guests))
    unwanted = {identity(name) for name in edits.leave_out}

    def is_wanted(line: PreviewLine) -> bool:
        picked = not edits.only or any(matches(line, each) for each in edits.only)
        return picked and identity(line.name) not in unwanted

    if not edits.doubtful:
        check_names([one.line for one in people if one.line.is_doubted and is_wanted(one.line)])
    tell_reading(reading)
    known = iter(matched([one.line.name for one in people if one.line.is_guest], guests))
    taken: list[Person] = []
    follows = False  # The person before was taken.
    for one in people:
        line, guest = one.line, next(known) if one.line.is_guest else None
        if is_taken := line.is_guest and is_wanted(line):
            status = status_of(line, guest, guests, bool(reading.replies))
            taken.append(replace(one, guest=guest, status=status, couple=one.couple and follows))
        else:
            tell_left_out(line.name, remark(line, _) if is_wanted(line) else _("Not chosen"))
            if line.is_guest and not guest and identity(line.name) in unwanted:
                # Remembered, so that no later reading adds them. First, while there is room.
                taken.insert(0, replace(one, status="removed", couple=False))
        follows = is_taken
    if any(one.line.flag == "unfit" and is_wanted(one.line) for one in people):
        raise CommandError(
            _("Nothing was imported. Mend those names, or use --rename or --leave-out.")
        )
    if not any(one.line.is_guest for one in people):
        raise Illegal("no_names")
    return taken


def status_of(
    line: PreviewLine, guest: Guest | None, guests: Guests, has_replies: bool
) -> Presence | None:
    """The status that the list changes to, if any. It says what becomes of this person."""
    listed: Presence = "absent" if line.flag == "declined" else "present"
    if not guest:
        if details := list(filter(None, details_of(line))):
            tell(f"{line.name} — {' · '.join(details)}")
        return "absent" if listed == "absent" else None
    if guest.status == "removed":
        said = _("You removed them: they stay off the list")
    elif guest.status == listed or not has_replies:
        said = _("Already on the list")
    elif not guests.is_set_by_hand(guest):
        tell(f"{guest.name} — {_('Now coming') if listed == 'present' else _('No longer coming')}")
        return listed
    elif listed == "present":
        said = _("Marked absent here, though the list has no refusal")
    else:
        said = _("Marked present here, though the list has a refusal")
    tell(f"{guest.name} — {said}")
    return None


def details_of(line: PreviewLine) -> Iterator[str]:
    yield remark(line, _)
    if line.child:
        yield _("Child")
    if line.aside:
        yield _("Note: {note}").format(note=line.aside[:100])
    if line.extra:
        yield _("+{count}, not added. To name them, use --rename.").format(count=line.extra)
