"""Messages copied from a chat."""

import re

from host.guestlist.names.people import named_in
from host.guestlist.vocabulary import replies
from host.guestlist.vocabulary.words import LONGEST, is_first_name, means, plain, starts

DAY = r"\d{1,4}[/.-]\d\d?(?:[/.-]\d{2,4})?"
HOUR = r"\d\d?[:h.]\d\d(?::\d\d)?(?: ?[APap]\.? ?[Mm]\.?)?"
WHEN = rf"(?:{DAY},? (?:à |at )?{HOUR}|{HOUR}(?:, {DAY})?)"
STAMP = re.compile(rf"(?:\[{WHEN}\]|{WHEN} [-–]) ?(?:~? ?([^:]{{1,60}}?) ?:(?: |$))?")
# Other apps put the sender and the time on a line of their own.
BYLINE = re.compile(rf"([^\d:]{{1,60}}?)(?:,? \[{WHEN}\]| [—–] [^\d:]{{0,20}}{WHEN})")


def post_in(text: str) -> tuple[str, str] | None:
    """The sender and the first words, if a message begins on this line."""
    if byline := BYLINE.fullmatch(text[:LONGEST]):
        return byline[1], ""
    if stamp := STAMP.match(text):
        return (stamp[1], text[stamp.end() :]) if stamp[1] else ("", "")
    return None


def is_own_reply(body: str) -> bool:
    """Whether the sender speaks of their own coming. "OK" may answer anything."""
    others = body[:LONGEST].replace(named_in(body), "") if starts("line.sentence", body) else body
    named = any(word.istitle() and is_first_name(word) for word in others[:LONGEST].split())
    idle = means("line.idle", body) or (not plain(body) and "👍" in body)
    if named or idle or body.endswith("?") or re.search(r":(?: \w|$)", body):
        return False
    unclear = means("name.self", body) or replies.is_reply(body)
    return bool(replies.said(body)) or (unclear and not starts("line.greeting", body))
