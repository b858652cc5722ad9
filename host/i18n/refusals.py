"""Every refusal code, with the sentence that says what to do about it."""

from collections.abc import Callable

from host import guestlist
from host.common.refusal import Refusal
from host.common.translatable import N_
from host.evening import (
    backup,
    captain,
    corrections,
    entry,
    evening,
    game,
    guests,
    invitation,
    programme,
    table,
    tokens,
)
from host.games import GAMES, fields, roster, rules
from host.i18n.language import filled

REFUSALS: dict[str, str] = {
    **fields.REFUSALS,
    **rules.REFUSALS,
    **roster.REFUSALS,
    **{code: message for module in GAMES.values() for code, message in module.REFUSALS.items()},
    **entry.REFUSALS,
    **table.REFUSALS,
    **corrections.REFUSALS,
    **game.REFUSALS,
    **evening.REFUSALS,
    **guests.REFUSALS,
    **tokens.REFUSALS,
    **invitation.REFUSALS,
    **programme.REFUSALS,
    **backup.REFUSALS,
    **captain.REFUSALS,
    **guestlist.REFUSALS,
    "not_json": N_("This is not valid JSON ({reason}). Check the text."),
    "unreadable": N_("This file cannot be read ({reason}). Check its name."),
    "too_large": N_("This is larger than the limit of {limit} MB. Send less at a time."),
    "entry_too_large": N_("This change is too large, too deeply nested or too garbled to be kept."),
    "evening_too_large": N_(
        "This evening has reached its limit of {limit} MB of memory. Start a new evening."
    ),
    "not_entries": N_("More than {limit} of these changes are damaged, so none was kept."),
    "server_full": N_(
        "This server is full: it holds {limit} MB in all. Your phone keeps everything, and tries "
        "again. Tell whoever runs the server."
    ),
    "too_many_evenings": N_(
        "You have as many evenings as this server allows ({limit}). This one stays on your phone "
        "until you delete another."
    ),
    "host_full": N_(
        "This server keeps at most {limit} MB for one host. What is new stays on your phone until "
        "you delete an evening."
    ),
    "too_many_devices": N_("A host has at most {limit} paired devices. Unpair one first."),
    "evening_twice": N_(
        "This phone has another copy of this evening. Delete that one, then open the link again."
    ),
    "evening_deleted": N_("This evening was deleted. Start a new one."),
}


def explain(refusal: Refusal, translate: Callable[[str], str]) -> str:
    reason = filled(translate(REFUSALS[refusal.code]), refusal.details)
    if "entry" not in refusal.details:
        return reason
    return filled(translate(REFUSALS["in_backup"]), {**refusal.details, "reason": reason})


def remark(line: guestlist.PreviewLine, translate: Callable[[str], str]) -> str:
    """What a preview says beside a line of a guest list."""
    if line.flag == "unfit" and line.fault:
        return explain(line.fault, translate)
    return line.flag and translate(guestlist.FLAGS[line.flag])
