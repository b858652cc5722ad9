"""Each kind of list is read rightly, or else the host is asked. None is wrong without a word."""

import json
from itertools import pairwise

import pytest

from host.guestlist.vocabulary import words
from host.guestlist.vocabulary.replies import meaning
from tests.support.data import DATA
from tests.support.guest_lists import MESSY, read, told

ANSWERS = json.loads((MESSY / "answers.json").read_text(encoding="utf-8"))
ASKING = ["couple-across-columns-e.csv", "placeholder-seats-e.csv", "titled-couple-e.csv"]
BLOCKS = (DATA / "guest_kinds.txt").read_text(encoding="utf-8").split("\n== ")[1:]
CASES = {title: rest.split("\n=> ") for title, rest in (block.split("\n", 1) for block in BLOCKS)}


@pytest.mark.parametrize("name", ANSWERS)
def test_each_messy_sample_gives_its_guests(name):
    reading, answer = read((MESSY / name).read_bytes()), ANSWERS[name]
    if reading.doubts == ["encoding"] and answer.get("may_ask"):
        offered = reading.settings["encoding"].options
        right = next(one.key for one in offered if one.sample.startswith("Łukasz, Żak"))
        reading = read((MESSY / name).read_bytes(), encoding=right)
    assert reading.doubts == ["names"] * (name in ASKING)
    likeliest = [[line.name] if line.is_guest else line.likely or [] for line in reading.lines]
    assert [each for names in likeliest for each in names] == answer["names"]
    absent = [line.name for line in reading.lines if line.flag == "declined"]
    assert absent == answer.get("absent", [])


@pytest.mark.parametrize("title", CASES)
def test_each_kind_of_list(title):
    text, expected = CASES[title]
    assert told(read(text.replace("→", "\t"))) == expected.strip()


@pytest.mark.parametrize("title", [t for t, (_, end) in CASES.items() if not end.startswith("?")])
def test_every_line_shows_as_a_guest_or_as_left_out(title):
    text = CASES[title][0].replace("→", "\t")
    reading = read(text)
    shown = [reading.headings, *(f"{line.name} {line.reply}" for line in reading.lines)]
    said = {word for each in shown for word in words.plain(each).split()}
    lines = [set(words.plain(line).split()) for line in text.splitlines()]
    assert [line for line in lines if line and not line & said] == []


NAMES = json.loads((DATA / "guest_names.json").read_text(encoding="utf-8"))


@pytest.mark.parametrize(
    "form", ["{}", "Name;RSVP\n{};Yes", "BEGIN:VCARD\nVERSION:3.0\nFN:{}\nEND:VCARD"]
)
def test_the_last_check_is_the_same_whatever_the_source(form):
    for name in NAMES["sure"]:
        assert told(read(form.format(name))) == name
    for name, likely in NAMES["doubted"].items():
        assert told(read(form.format(name))) == f"{{{' / '.join(likely)}}}", name


@pytest.mark.parametrize(
    ("text", "couples"),
    [
        ("Ana et Ben Roux\nCléo & Dan, Eva & Hugo", "Ana Roux+Ben Roux, Cléo+Dan, Eva+Hugo"),
        ("Ana, Ben and Cléo", ""),
        ("Ana et Ben et Cléo", ""),
        ("Enfants :\nLou et Zoé", ""),
        ("Moi et Ana", ""),
        ("Name,Partner,Children\nAna,Ben,Lou\nCléo,,Zoé\nDan,guest,", "Ana+Ben"),
        ("Name,RSVP,,Name,RSVP\nAna,Yes,,Ben,Yes", ""),
    ],
)
def test_two_guests_written_as_a_couple_are_marked(text, couples):
    pairs = pairwise(read(text).lines)
    assert ", ".join(f"{a.name}+{b.name}" for a, b in pairs if b.couple) == couples


@pytest.mark.parametrize(
    ("text", "encoding", "asks"),
    [
        ("Nom;Prix €;Ville\nMaëlle Lefèvre;12 €;Logroño\nInès D’Aubigné;8 €;Sète", "cp1252", False),
        ("• Jérôme Côté\n• Anaïs Lebœuf", "mac_roman", False),
        ("Jérôme\r\nFrançoise\r\nHélène\r\n\x1a", "cp850", False),
        ("José Muñoz\nJürgen Weiß", "cp1252", True),
        ("Šimon Novak\nAna", "iso8859_2", True),
        ("Ayşe Yılmaz;Oui\nÇağla Şahin;Non", "cp1254", True),
        ("Ελένη\nΝίκος", "cp1253", True),
    ],
)
def test_an_old_file_asks_for_its_encoding_unless_its_names_are_french(text, encoding, asks):
    right = told(read(text))
    assert told(read(text.encode(encoding))) == ("?encoding" if asks else right)
    assert told(read(text.encode(encoding), encoding=encoding)) == right


def test_a_second_side_keeps_its_own_replies_and_makes_no_couples():
    reading = read(CASES["two sides, each with its replies"][0], partners="4")
    assert told(reading) == "Anna Birch, Paul Dale!, Emma Birch!, Tom Dale"
    assert not any(line.couple for line in reading.lines)


def test_a_list_pasted_together_from_two_encodings_is_mended():
    assert told(read("Chloé\n".encode() + "Inès\n".encode("cp1252"))) == "Chloé, Inès"


REPLIES = {
    "yes": """
        Oui | Yes! | Happily accepts | Accepts with pleasure | Going | Will attend
        | Can't wait! | Wouldn't miss it | Je serai là | Présent(e) | Oui, mais pas avant 21h
        | Yes, no nuts please | Avec plaisir | TRUE | ✅ | 2 | Pas de souci | I'll be there
        | Count me in | Vient | Confirmée | Je ne manquerais ça pour rien au monde
        | Yes, can't wait | Oui, sans les enfants
    """,
    "no": """
        Non | Regretfully declines | Declines with regret | Can't Go | Can’t make it
        | Pas dispo | Ne sera pas là | Ne seront pas présents | Will not attend
        | Won't be able to attend | FALSE | 0 | Unable to attend | Not going
        | No, maybe next time | Non merci | Excusé(e) | Absente | ❌ | N
        | Je ne pourrai malheureusement pas être présent | Will celebrate from afar
        | Non présent | Sorry, we can't come | Ne viendra pas | Indisponible
        | Désolé, je ne peux pas | Sadly no | Ne participe pas | No, I won't be there
        | Hélas non | Not Attending | A décliné | Nope 😢 | Je ne serai pas des vôtres
        | Malheureusement, non | We are unable to make it | Won't be there
    """,
    "pending": """
        Non reçu | Non répondu | No response | No reply yet | Pas de réponse | Sans réponse
        | Pending | Awaiting RSVP | Maybe | Peut-être | Not sure yet | À confirmer
        | En attente | ? | - | Not responded | Invited | Je ne sais pas encore | Non confirmé
        | N/A | Hasn't replied | N'a pas répondu | Pas encore répondu | Non renseigné
        | Might not come
    """,
    "": """
        Bof | Yes, but Ben can't come | Can't come before ten | Cérémonie oui, dîner non
    """,
}


@pytest.mark.parametrize("expected", REPLIES)
def test_what_replies_mean(expected):
    replies = [reply.strip() for reply in REPLIES[expected].split("|")]
    assert {reply: meaning(reply) for reply in replies if meaning(reply) != expected} == {}


def test_every_language_has_every_key_of_the_vocabulary():
    english, *others = ({(p, k) for p in each for k in each[p]} for each in words.languages())
    assert others and all(keys == english for keys in others)
