"""What the app's preview shows and asks, for the terminal: on standard error, and as options."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

import click

from host.cli.data import CommandError
from host.cli.files import printable
from host.common.refusal import Illegal
from host.common.translatable import N_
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


@dataclass(frozen=True)
class Edits:
    """What a host would do to the names in the preview."""

    only: Sequence[str] = ()
    leave_out: Sequence[str] = ()
    rename: Sequence[tuple[str, str]] = ()


def tell(text: str) -> None:
    click.echo(printable(text), err=True)


def settings_of(reading: Reading) -> dict[str, Setting]:
    return {"column": Setting(reading.layouts, [reading.layout or ""]), **reading.settings}


def described(option: Layout) -> str:
    return printable(f"{option.sample} ({option.heading})" if option.heading else option.sample)


def questions(reading: Reading) -> Iterator[str]:
    """Each doubt, with the options that settle it."""
    for name in reading.doubts:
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
    if reading.doubts:
        raise CommandError("\n".join([_("Nothing was imported."), *questions(reading)]))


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
    tell(f"{shown} — {_('Left out. {reason}').format(reason=reason)}")


def renamed(reading: Reading, edits: Edits) -> Iterator[PreviewLine]:
    """A new name takes in a line that was left out, and commas in it split the line."""
    names = {identity(old): new for old, new in edits.rename}
    refusals = {reply.text for reply in reading.replies if reply.meaning == NO}
    for line in reading.lines:
        new = names.get(identity(line.name))
        if new is None:
            yield line
            continue
        for name in new.split(","):
            flag = "declined" if line.reply in refusals else ""
            one = replace(line, name=tidy(name), flag=flag, extra=0, aside="")
            yield replace(one, flag="unfit") if one.fault else one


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


def guests_of(reading: Reading, edits: Edits, already: Iterable[str]) -> list[PreviewLine]:
    """Those to add. Each guest `already` there stands for one of the list."""
    check_doubts(reading)
    check_edits(reading.lines, edits)
    lines = list(renamed(reading, edits))
    tell_reading(reading)
    known = Counter(identity(name) for name in already)
    unwanted = {identity(name) for name in edits.leave_out}
    guests, unfit = [], False
    for line in lines:
        key = identity(line.name)
        if key in unwanted or (edits.only and not any(matches(line, each) for each in edits.only)):
            tell_left_out(line.name, _("Not chosen"))
        elif not line.is_guest:
            tell_left_out(line.name, remark(line, _))
            unfit |= line.flag == "unfit"
        elif known[key]:
            known[key] -= 1
            declined = line.flag == "declined"
            tell_left_out(
                line.name,
                _("Already on the list, but has declined")
                if declined
                else _("Already on the list"),
            )
        else:
            guests.append(line)
            if details := list(filter(None, details_of(line))):
                tell(f"{line.name} — {' · '.join(details)}")
    if unfit:
        raise CommandError(
            _("Nothing was imported. Mend those names, or use --rename or --leave-out.")
        )
    if not any(line.is_guest for line in lines):
        raise Illegal("no_names")
    return guests


def details_of(line: PreviewLine) -> Iterator[str]:
    yield remark(line, _)
    if line.child:
        yield _("Child")
    if line.aside:
        yield _("Note: {note}").format(note=line.aside[:100])
    if line.extra:
        yield _("+{count}, not added. To name them, use --rename.").format(count=line.extra)
