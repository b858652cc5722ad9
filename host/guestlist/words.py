"""What the words of a guest list mean, in French and in English."""

import re
import unicodedata

FIRST = re.compile(r"\b(prenoms?|(first|given|christian|fore) ?names?|vorname)\b|^first$")
LAST = re.compile(r"\b(noms? de famille|(last|family|sur) ?names?|nachname)\b|^last$")
BOTH = re.compile(r"\b(full ?name|nom complet|nom (et )?prenom|prenom (et )?nom|first (and )?last)")
NAME = re.compile(r"\b(noms?|names?)\b")
PEOPLE = re.compile(
    r"(invite(e|e s|s|es)?|guests?|participants?|personnes?|person|attendees?|joueurs?|players?|qui|who)"
)
SOMETHING_ELSE = re.compile(
    r"\b(table|user|utilisateur|company|entreprise|societe|file|group|groupe|team|equipe|middle|nick"
    r"|plus|partner|spouse|conjoint|accompagnante?|enfants?|child|children|rue|street|city|ville)\b"
)
ANSWER = re.compile(
    r"\b(rsvp|reponse|response|reply|attending|coming|presente?|presence|vient|viendra|venez"
    r"|statut|status|confirme|confirmed|confirmation)\b"
)
OTHER_HEADINGS = re.compile(
    r"e ?mail|courriel|table|tel|telephone|phone|mobile|notes?|adresse|address|menu|age|id|n|no"
)
YES = re.compile(
    r"yes|y|oui|o|ok|x|1|true|vrai|accepted|attending|presente?|confirmee?|confirmed|maybe|peut etre"
)
NO = re.compile(
    r"n|0|false|faux|(no|non)\b(?! (response|reply|answer|repondu|confirme)).*|declin.*|absente?|excusee?"
    r"|refus.*|annulee?|cancell?ed|regrets?|not (coming|attending)|(can t|cannot) (come|attend|make it)|ne vien.* pas"
)
TITLE = re.compile(
    r"\b(invites|invitees|guests|liste?|mariage|wedding|soiree|party|anniversaire|birthday|rsvp)\b"
)
FOOTER = re.compile(r"(sous |sub|grand )?total\b.*")
BULLET = re.compile(
    r"^(?:[-–—*+>]\s+|-(?=[^\W\d])|[•·◦▪●○■□☐☑✓✔✅❌✗→➤]\ufe0f?\s*|\[[ xX]?\]\s*|[#(]?\d{1,3}(?:[.)/:°]|\s[-–]|(?=\s))\s*(?=\D))+"
)


def tidy(text: str) -> str:
    """One Unicode form, one kind of space, and none of the invisible marks that pasting brings."""
    visible = re.sub("[\u200b\u200e\u200f\u202a-\u202e\u2060\ufeff\xad]", "", text)
    return " ".join(unicodedata.normalize("NFC", visible).split())


def plain(text: str) -> str:
    """For comparing: no case, accent or punctuation."""
    letters = unicodedata.normalize("NFKD", re.sub(r"(?<=[a-z])(?=[A-Z])", " ", text)).casefold()
    return " ".join(
        re.findall(r"[^\W_]+", "".join(c for c in letters if not unicodedata.combining(c)))
    )


def heading(cell: str) -> str:
    """Which column this word heads: "first", "last", "full", "name", "answer", "other", or none."""
    text = plain(cell)
    if len(text.split()) > 7:
        return ""
    named = next(
        (
            kind
            for kind, form in (("full", BOTH), ("first", FIRST), ("last", LAST), ("name", NAME))
            if form.search(text)
        ),
        "",
    )
    if named:
        return "other" if SOMETHING_ELSE.search(text) else named
    if PEOPLE.fullmatch(text):
        return "people"
    return "answer" if ANSWER.search(text) else "other" if OTHER_HEADINGS.fullmatch(text) else ""


def is_no(cell: str) -> bool:
    return bool(NO.fullmatch(plain(cell))) or cell in ("❌", "✗")


def is_answer(cell: str) -> bool:
    return not cell.isdigit() and (is_no(cell) or bool(YES.fullmatch(plain(cell))))


def is_namelike(cell: str) -> bool:
    name = undress(cell)[0]
    return any(map(str.isalpha, name)) and not re.search(r"[\d@]|://", name) and not is_answer(name)


def is_title(text: str) -> bool:
    return text.endswith((":", "!")) or text.startswith("# ") or bool(TITLE.search(plain(text)))


def is_prose(name: str) -> bool:
    """A heading, a sentence, a sum or a rule: offered to the organiser, but not ticked."""
    sentence = name.endswith((":", "!", "?")) or name.startswith("# ") or len(name.split()) > 8
    figures = not re.search(r"[^\d\s.,/:=_*–—-]", name) or bool(re.fullmatch(r"\S+@\S+\.\w+", name))
    return sentence or figures or bool(FOOTER.fullmatch(plain(name)))


def undress(text: str) -> tuple[str, bool]:
    """The name without its bullet, address or reply, and whether that reply was no."""
    name = re.sub(r"\s*<\S+@\S+>$|[,;]$", "", BULLET.sub("", text)).strip()
    reply = re.fullmatch(r"(.+?)\s*(?:\((.+)\)|(?:\s[-–—]|:)\s(.+)|([✅❌]))", name)
    answer = reply and (reply[2] or reply[3] or reply[4])
    if (
        reply
        and answer
        and (answer == "✅" or (len(answer) > 1 and is_answer(answer)) or answer == "❌")
    ):
        return reply[1], is_no(answer)
    return name, text.startswith(("❌", "✗"))
