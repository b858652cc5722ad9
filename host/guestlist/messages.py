"""A list that was typed, not ruled: a note, an e-mail or a chat, read line by line."""

import re
from dataclasses import dataclass, field, replace

from host.guestlist import headings, mail, notes, replies
from host.guestlist.limits import check_rows
from host.guestlist.lines import Line
from host.guestlist.people import inverted, looks_inverted, people
from host.guestlist.shapes import ADDRESS, BULLET, fault_of, is_capitalised, is_surely_name
from host.guestlist.words import LONGEST, has_first_name, is_first_name, means, plain, share, starts

DAY = r"\d{1,4}[/.-]\d\d?(?:[/.-]\d{2,4})?"
HOUR = r"\d\d?[:h.]\d\d(?::\d\d)?(?: ?[APap]\.? ?[Mm]\.?)?"
WHEN = rf"(?:{DAY},? (?:à |at )?{HOUR}|{HOUR}(?:, {DAY})?)"
STAMP = re.compile(rf"(?:\[{WHEN}\]|{WHEN} [-–]) ?(?:~? ?([^:]{{1,60}}?) ?:(?: |$))?")
# Other apps put the sender and the time on a line of their own.
BYLINE = re.compile(
    rf"([^\d:]{{1,60}}?)(?:, \[{WHEN}\]| [—–] (?:[^\d:]{{1,20}})?{WHEN}| \[{WHEN}\])"
)
LABEL = re.compile(r"([^:<\"]{1,120}?) ?:(?!//|(?<=\d:)\d) ?(.*)")
RULES = "#*_=-–—~[] "
COUNT = re.compile(r" ?[(·:–-]? ?\d{1,3}\)?$|^\d{1,3} ")


def label_of(text: str) -> str:
    """ "Absents" for "** Absents (2) **"."""
    return COUNT.sub("", text[:LONGEST].strip(RULES + ":")).strip(RULES + ":")


def is_section(text: str) -> bool:
    """Whether the line gives the reply of those below it. Alone, "No" may be somebody."""
    label = label_of(text)
    bare = label == text and means("reply.yes reply.no", label)
    return replies.is_only_reply(label) and len(label.split()) < 6 and not bare


@dataclass
class Message:
    """What the lines so far say of the next one."""

    wary: bool = False  # Among sentences, a line must look like a name to be one.
    surnamed: bool = False  # Most guests have two names.
    ballot: bool = False  # "Yes" and "No" both stand alone on a line.
    lines: list[Line] = field(default_factory=list)
    reply: str = ""
    children: bool = False
    things: bool = False  # Under "To bring:".
    signed: bool = False  # After "Cheers,".
    posts: int = 0
    sender: str = ""
    places: dict[str, tuple[int, int]] = field(default_factory=dict)  # Each name's post and line.

    def read(self, text: str) -> None:
        if byline := BYLINE.fullmatch(text[:LONGEST]):
            self.post(byline[1])
            self.lines.append(Line(text, "heading"))
        elif stamp := STAMP.match(text):
            self.post(stamp[1] or "")
            body = text[stamp.end() :]
            found = self.said(body) if stamp[1] and body else []
            whole = len(found) < 2 and not any(line.is_guest for line in found)
            self.add([Line(text, "doubtful")] if whole else found)
        else:
            found = self.said(text)
            self.add(
                found if len(found) > 1 or found[0].is_guest else [replace(found[0], name=text)]
            )

    def post(self, sender: str) -> None:
        self.posts, self.sender, self.wary, self.signed = self.posts + 1, sender, True, False
        self.open("")

    def open(self, label: str) -> None:
        self.reply = label if replies.is_reply(label) else ""
        self.children, self.things = means("line.children", label), means("line.field", label)

    def add(self, found: list[Line]) -> None:
        for line in found:
            if line.is_guest:
                reply, child = line.reply or self.reply, line.child or self.children
                line = replace(line, reply=reply, child=child)
                post, index = self.places.setdefault(
                    plain(line.name), (self.posts, len(self.lines))
                )
                if post != self.posts:  # In a chat, each copies the list, and the last word counts.
                    self.lines[index] = replace(
                        self.lines[index], reply=reply or self.lines[index].reply
                    )
                    line = Line(line.name, "repeated")
            self.lines.append(line)
        check_rows(len(self.lines) // 2)

    def said(self, text: str) -> list[Line]:
        sender, self.sender = self.sender, ""
        bulleted, body = bool(BULLET.match(text)), BULLET.sub("", text)
        if sender and not bulleted and is_own_reply(body):
            return [replace(one, reply=body) for one in people(sender)]
        labelled = LABEL.fullmatch(body)
        if labelled and not label_of(labelled[2]).strip("0123456789 "):
            return self.headed(text, label_of(labelled[1]), bool(labelled[2].strip(RULES)))
        if is_section(body) or (self.ballot and means("reply.yes reply.no", body)):
            self.open(label_of(body))
            return [Line(text, "heading")]
        if labelled and (found := self.labelled(labelled[1].strip(RULES), labelled[2])):
            return found
        if headings.is_naming(body):
            return [Line(text, "heading")]
        found = self.names(body)
        if found[0].flag == "heading" or text.startswith("#"):
            self.open(label_of(body))
            return [Line(text, "heading")]
        if not found[0].is_guest:
            self.signed = bool(self.places) and starts("line.greeting", body) and body[-1:] == ","
            return found
        signed, self.signed = self.signed, False
        wary = self.things or (self.wary and not bulleted)
        if signed or (wary and not any(self.is_plainly_guest(line) for line in found)):
            return [Line(text, "doubtful")]
        return found

    def is_plainly_guest(self, line: Line) -> bool:
        if self.posts and line.aside and not line.reply:  # "Maëlle tu as l'adresse ?"
            return False
        whole = " " in line.name and is_capitalised(line.name) and not self.things
        return whole or is_first_name(line.name) or bool(line.reply or self.reply)

    def headed(self, text: str, label: str, counted: bool) -> list[Line]:
        """A line that ends with a colon, or with a colon and a number."""
        if counted and is_surely_name(label):
            return people(text)
        if not means("line.family", label) or replies.is_reply(label):
            self.open(label)
        return [Line(text, "total" if means("line.total", label) else "heading")]

    def labelled(self, label: str, rest: str) -> list[Line]:
        """Nothing, if what is before the colon is a guest."""
        whole = f"{label}: {rest}"
        if means("line.recipients", label):
            self.posts += 1  # Whoever is in both To and Cc comes once.
            self.wary = True
            return mail.recipients(rest)
        if means("line.field line.total", label):
            return [Line(whole, "total" if means("line.total", label) else "doubtful")]
        short = label_of(label)
        answer = replies.is_only_reply(short) or (
            replies.is_reply(short) and not has_first_name(short)
        )
        heads = answer or fault_of(label) or headings.is_naming(label)
        found = self.names(rest)
        listed = any(line.is_guest and is_surely_name(line.name) for line in found)
        if (heads and not is_surely_name(notes.undressed(label)[0])) or (
            listed and not is_first_name(label)
        ):
            if not listed and not all(
                line.is_guest and is_capitalised(line.name) for line in found
            ):
                if not (answer and found[0].is_guest) and not headings.is_naming(label):
                    return [Line(whole, fault_of(label) or "doubtful")]
            if replies.is_only_reply(rest):
                return [Line(whole, fault_of(label) or "doubtful")]
            if answer:
                self.open("")
            child = means("line.children", short)
            reply = short if answer else ""
            return [
                replace(one, reply=one.reply or reply, child=one.child or child) for one in found
            ]
        return []

    def names(self, text: str) -> list[Line]:
        if mail.ANGLED.search(text):
            return mail.recipients(text)
        parts = [part.strip() for part in text.split(";") if part.strip()]
        if len(parts) > 1 and share(parts, looks_inverted) >= 0.5:
            return [line for part in parts for line in inverted(part)]
        if looks_inverted(text) and (self.surnamed or text.partition(",")[0].isupper()):
            return inverted(text)
        return people(text)


def is_own_reply(body: str) -> bool:
    """Whether the sender of a message speaks of their own coming. "OK" may answer anything."""
    named = any(word.istitle() and is_first_name(word) for word in body[:LONGEST].split())
    idle = means("line.idle", body) or (not plain(body) and "👍" in body)
    asks = body.endswith(("?", ":")) or not replies.is_reply(body)
    return not named and not idle and not asks and not starts("line.greeting", body.strip("<"))


def read_message(texts: list[str]) -> list[Line]:
    texts = with_replies_joined(unwrapped(texts))
    alone = {replies.said(text) for text in texts if means("reply.yes reply.no", text)}
    message = Message(
        wary=sum(bool(BULLET.match(text)) for text in texts) > max(1, len(texts) / 3),
        surnamed=share([text for text in texts if "," not in text], lambda t: " " in t) > 0.7,
        ballot=len(alone) > 1,
    )
    for text in texts:
        message.read(text)
    return message.lines


def unwrapped(texts: list[str]) -> list[str]:
    """Mail programs fold a long line of recipients anywhere, even within a name."""
    lines: list[list[str]] = []
    for text in texts:
        before = lines[-1] if lines else [""]
        cut = mail.ANGLED.search(before[-1]) and not before[-1].endswith((">", ")", *replies.SIGNS))
        listed = "," in before[-1] or ";" in before[-1] or LABEL.match(before[-1])
        if cut and listed and ADDRESS.search(text) and not LABEL.match(text):
            before.append(text)
        else:
            lines.append([text])
    return [" ".join(parts) for parts in lines]


def with_replies_joined(texts: list[str]) -> list[str]:
    """Copied from a web page, each guest's reply is on the line below the name."""
    if len(texts) < 4 or not replies.is_only_reply(texts[-1]) or is_section(texts[0]):
        return texts
    answers = [replies.is_only_reply(text) and not text.endswith(":") for text in texts]
    if sum(answers) < len(texts) / 3:
        return texts
    joined: list[str] = []
    for text, answers_above in zip(texts, answers, strict=True):
        joined += [f"{joined.pop()} ({text})"] if answers_above and joined else [text]
    return joined
