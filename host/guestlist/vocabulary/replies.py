"""What a reply means. One that cannot be told has no meaning, and the host is asked."""

import re

from host.guestlist.vocabulary.words import LONGEST, has, means, pattern, plain, starts

YES, NO, PENDING = "yes", "no", "pending"
MEANINGS = (YES, NO, PENDING)
SIGNS = {
    **dict.fromkeys("✅✓✔☑👍🟢", YES),
    **dict.fromkeys("❌✗✘✖❎🚫⛔👎🔴", NO),
    **dict.fromkeys("❓❔🤷⏳🤔", PENDING),
}
STRUCK = "~~"  # Stands for the reply of a name that was struck through.


def key_of(reply: str) -> str:
    """ "Oui" and "oui !" are one reply."""
    return plain(reply) + "".join(sign for sign in SIGNS if sign in reply) or reply


def meaning(reply: str) -> str:
    """Of a cell in a column of replies, where a letter or a number is enough."""
    if number := re.fullmatch(r"(\d{1,2})([.,]0+)?", reply):
        return YES if int(number[1]) else NO
    if not reply.strip("?-–—./… "):
        return PENDING
    if means("reply.no_mark", reply) or reply == STRUCK:
        return NO
    return YES if means("reply.yes_mark", reply) else said(reply)


def said(text: str) -> str:
    """The meaning of words or signs, wherever they stand."""
    signs = {SIGNS[sign] for sign in text[:LONGEST] if sign in SIGNS}
    return worded(text) or (signs.pop() if len(signs) == 1 else "")


def worded(text: str) -> str:
    opening = re.split(r"[,.!;:(]|\s[-–—]\s", text[:LONGEST])[0]
    if means("reply.no", opening) and not means("reply.unanswered", text):
        return PENDING if has("reply.unanswered", text) else NO
    if starts("reply.yes", text) and not has("reply.refusing", text):
        return YES
    if has("reply.unanswered", text):
        return PENDING
    if has("reply.eager", text):
        return YES
    if has("reply.refusing", text):
        # "Can't come before ten" and "Yes, but Ben can't come" are not plain refusals.
        rest = pattern("reply.refusing").sub("", plain(text))
        mixed = has("reply.coming", rest) and not starts("reply.refusing", opening)
        return "" if mixed or has("reply.partly reply.yes", rest) else NO
    if (no := pattern("reply.no").match(plain(text))) and starts(
        "reply.after_no", plain(text)[no.end() :]
    ):
        return NO
    if has("reply.maybe", text):
        return PENDING
    return YES if has("reply.coming reply.yes", text) and not has("reply.negation", text) else ""


def is_reply(note: str) -> bool:
    """Whether a note beside a name answers the invitation, or might."""
    if not note or said(note):
        return bool(note)
    return has("reply.refusing", note) or (
        has("reply.negation", note) and not has("reply.aside", note)
    )


def is_only_reply(text: str) -> bool:
    """Whether it is a reply that names nobody, unlike "Odile is coming"."""
    keys = "reply.yes reply.no reply.unanswered reply.maybe reply.coming reply.refusing reply.eager"
    if means(keys, text) or not plain(text):
        return bool(said(text))
    capitals = sum(word.istitle() for word in text.split()[1:])
    return (
        starts(f"{keys} reply.negation line.sentence", text) and not capitals and bool(said(text))
    )
