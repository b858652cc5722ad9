"""What the words of a guest list mean, in French and in English."""

import re
import unicodedata


def any_of(*words: str) -> re.Pattern[str]:
    return re.compile(rf"\b(?:{'|'.join(words)})\b")


# These are all matched against `plain` text.
FIRST = any_of("prenoms?|(first|given|christian|fore) ?names?|vorname|^first$")
LAST = any_of("noms? de famille|(last|family|sur) ?names?|nachname|^last$")
BOTH = any_of("full ?name|nom complet|nom (et )?prenom|prenom (et )?nom|first (and )?last")
NAME = any_of("noms?|names?")
PEOPLE = any_of(
    "invite(e|e s|s|es)?|participants?|personnes?|joueurs?|qui",
    "guests?|person|attendees?|players?|who",
)
SOMETHING_ELSE = any_of(
    "table|utilisateur|entreprise|societe|groupe|equipe|conjoint|accompagnante?|enfants?|rue|ville",
    "user|company|file|group|team|middle|nick|plus|partner|spouse|child|children|street|city",
)
ANSWER = any_of(
    "rsvp|reponse|presente?|presence|vient|viendra|venez|statut|confirme|confirmation",
    "response|reply|attending|coming|status|confirmed",
)
OTHER_HEADINGS = any_of(
    "e ?mail|courriel|table|tel|telephone|phone|mobile|notes?|adresse|address|menu|age|id|n|no"
)
YES = any_of(
    "oui|o|vrai|presente?|confirmee?|peut etre",
    "yes|y|ok|x|1|true|accepted|attending|confirmed|maybe",
)
NO = any_of(
    "faux|absente?|excusee?|refus.*|annulee?|ne vien.* pas|declin.*",
    "n|0|false|cancell?ed|regrets?|not (coming|attending)|(can t|cannot) (come|attend|make it)",
    r"(no|non)\b(?! (response|reply|answer|repondu|confirme)).*",
)
TITLE = any_of(
    "invites|liste?|mariage|soiree|anniversaire|invitees|guests|wedding|party|birthday|rsvp"
)
FOOTER = re.compile(r"(sous |sub|grand )?total\b.*")
BULLET = re.compile(
    r"""^(?: [-–—*+>]\s+ | -(?=[^\W\d])
           | [•·◦▪●○■□☐☑✓✔✅❌✗→➤]\ufe0f?\s* | \[[ xX]?\]\s*
           | [#(]?\d{1,3} (?: [.)/:°] | \s[-–] ) \s* (?=\D)
        )+""",
    re.VERBOSE,
)


def tidy(text: str) -> str:
    """One Unicode form, one kind of space, and none of the invisible marks that pasting brings."""
    visible = re.sub("[\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069\ufeff\xad]", "", text)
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
    figures = not re.search(r"[^\d\s.,/:=_*`~–—-]", name) or bool(
        re.fullmatch(r"\S+@\S+\.\w+", name)
    )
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
