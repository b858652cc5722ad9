"""A list that was typed, not ruled: a note, an e-mail or a chat, read line by line."""

from dataclasses import dataclass, field, replace

from host.guestlist.limits import check_lines
from host.guestlist.lines import PreviewLine
from host.guestlist.messages import chats, mail
from host.guestlist.names import notes
from host.guestlist.names.halves import inverted, is_whole, looks_inverted
from host.guestlist.names.people import are_names, people
from host.guestlist.vocabulary import replies
from host.guestlist.vocabulary.headings import is_naming
from host.guestlist.vocabulary.labels import LABEL, RULES, is_section, label_of
from host.guestlist.vocabulary.shapes import BULLET, fault_of, is_capitalised, is_surely_name
from host.guestlist.vocabulary.words import (
    has_first_name,
    identity,
    is_first_name,
    means,
    share,
    starts,
)


@dataclass
class Message:
    """What the lines so far say of the next one."""

    wary: bool  # Among sentences, a line must look like a name to be one.
    surnamed: bool  # Most guests have two names.
    ballot: bool  # "Yes" and "No" both stand alone on a line.
    lines: list[PreviewLine] = field(default_factory=list)
    section: str = ""  # The last label, such as "Absents" or "To bring".
    farewell: str = ""  # The line before, if it was "Cheers,".
    posts: int = 0  # Messages of a chat, or lines of recipients.
    sender: str = ""  # Until the first line of their message is read.
    places: dict[str, tuple[int, int]] = field(default_factory=dict)  # Each name's post and line.

    @property
    def reply(self) -> str:
        return self.section if replies.is_reply(self.section) else ""

    def read(self, text: str, is_last: bool) -> None:
        body = text
        if post := chats.post_in(text):
            self.sender, body = post
            self.posts, self.section = self.posts + 1, ""
        found = self.said(body) if body else [PreviewLine(text, "doubtful")]
        signs = self.farewell and not post and (is_last or self.farewell.endswith(","))
        if signs and len(found) == 1 and not BULLET.match(text):
            found = [PreviewLine(text, "doubtful")]
        alone = len(found) == 1 and not found[0].is_guest
        self.farewell = text if alone and self.places and starts("line.greeting", text) else ""
        self.sender = "" if body else self.sender
        if alone:
            found = [PreviewLine(text, found[0].flag, self.reply)]
        for line in found:
            self.lines.append(self.placed(line) if line.is_guest else line)
        check_lines(len(self.lines))

    def placed(self, line: PreviewLine) -> PreviewLine:
        """In a chat, each copies the list and adds to it. The last word on a guest counts."""
        reply = line.reply or self.reply
        post, index = self.places.setdefault(identity(line.name), (self.posts, len(self.lines)))
        if post == self.posts:
            child = line.child or means("line.children", self.section)
            return replace(line, reply=reply, child=child)
        first = self.lines[index]
        self.lines[index] = replace(first, reply=reply or first.reply)
        return PreviewLine(line.name, "repeated")

    def said(self, text: str) -> list[PreviewLine]:
        bulleted, body = bool(BULLET.match(text)), BULLET.sub("", text)
        if self.sender and not bulleted and chats.is_own_reply(body):
            return [replace(one, reply=body) for one in people(self.sender)]
        labelled = LABEL.fullmatch(body)
        if labelled and not label_of(labelled[2]):
            return self.headed(body, label_of(labelled[1]), labelled[2])
        if is_section(body) or (self.ballot and means("reply.yes reply.no", body)):
            return self.headed(body, label_of(body), "")
        if labelled and (found := self.labelled(labelled[1].strip(RULES), labelled[2])):
            return found
        if is_naming(body):
            return [PreviewLine(text, "heading")]
        found = self.names(body)
        if found[0].flag == "heading" or text.startswith("# "):
            return self.headed(body, label_of(body), "")
        guests = [line for line in found if line.is_guest]
        if bulleted and not means("line.field", self.section):
            return found
        if guests and not any(map(self.is_guest, guests)):
            return [PreviewLine(text, "doubtful")]
        return [PreviewLine(text, "doubtful")] if self.sender and body.endswith("?") else found

    def is_guest(self, line: PreviewLine) -> bool:
        """Whether a line with no bullet may be a guest, where it stands."""
        if is_first_name(line.name) or line.reply or self.reply:
            return True
        shaped = not self.wary or (is_capitalised(line.name) and " " in line.name)
        return shaped and not self.sender and not means("line.field", self.section)

    def headed(self, text: str, label: str, count: str) -> list[PreviewLine]:
        """A line that heads those below it. A family does not end the section that it is in."""
        if count.strip(RULES) and is_surely_name(label):
            return people(text)
        if not means("line.family", label) or replies.is_reply(label):
            self.section = label
        return [PreviewLine(text, "total" if means("line.total", label) else "heading")]

    def labelled(self, label: str, rest: str) -> list[PreviewLine]:
        """The guests after a colon. Nothing, if what is before it is a guest."""
        if means("line.recipients", label):
            self.posts, self.wary = self.posts + 1, True  # Whoever is in To and Cc comes once.
            return mail.recipients(rest)
        if (total := means("line.total", f"{label} {rest}")) or means("line.field", label):
            return [PreviewLine(rest, "total" if total else "doubtful")]
        if is_surely_name(notes.undressed(label)[0]) and not fault_of(label):
            return []
        short, found = label_of(label), self.names(rest, alone=False)
        answer = replies.is_reply(short) and not has_first_name(short)
        heads = answer or is_naming(label) or fault_of(label) in ("heading", "family")
        several = len(found) > 1 and all(is_capitalised(one.name) for one in found)
        family = several and " " not in label
        listed = are_names(found) or family or (heads and found[0].is_guest)
        if not listed or replies.is_only_reply(rest):
            return [PreviewLine(rest, "doubtful")] if heads or fault_of(label) else []
        self.section = "" if answer else self.section
        child = means("line.children", short)
        return [replace(o, reply=o.reply or short * answer, child=o.child or child) for o in found]

    def names(self, text: str, alone: bool = True) -> list[PreviewLine]:
        parts = text.split(";")
        if mail.ANGLED.search(text) or (len(parts) > 1 and share(parts, looks_inverted) >= 0.3):
            return mail.recipients(text)
        if alone and looks_inverted(text) and (self.surnamed or text.partition(",")[0].isupper()):
            return [replace(one, aside=text) for one in inverted(text)]  # It may be two people.
        return people(text)


def read_message(texts: list[str]) -> list[PreviewLine]:
    texts = with_replies_joined(mail.unwrapped(texts))
    alone = {replies.said(text) for text in texts if means("reply.yes reply.no", text)}
    message = Message(
        wary=sum(bool(BULLET.match(text)) for text in texts) > max(1, len(texts) / 3),
        surnamed=share([text for text in texts if "," not in text], is_whole) > 0.7,
        ballot=len(alone) > 1,
    )
    for number, text in enumerate(texts, 1):
        message.read(text, is_last=number == len(texts))
    return message.lines


def with_replies_joined(texts: list[str]) -> list[str]:
    """Copied from a web page, each guest's reply is on the line below the name."""
    if len(texts) < 4 or not replies.is_only_reply(texts[-1]) or is_section(texts[0]):
        return texts
    answers = [replies.is_only_reply(text) and text == label_of(text) for text in texts]
    if sum(answers) < len(texts) / 3 or answers[0]:
        return texts
    joined: list[list[str]] = []
    for text, is_answer in zip(texts, answers, strict=True):
        joined += [] if is_answer else [[]]
        joined[-1].append(f"({text})" if is_answer else text)
    return [" ".join(parts) for parts in joined]
