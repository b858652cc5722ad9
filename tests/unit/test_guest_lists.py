import io
import unicodedata
import zipfile

import pytest

from host.common.refusal import Refusal
from host.guestlist import read_guests
from tests.support.guest_lists import EXPECTED, FOLDER, workbook
from tests.support.large_lists import far_xlsx

PARTS = [name.split(" ", 1) for name in EXPECTED]


def names(data, layout=None):
    reading = read_guests(data.encode() if isinstance(data, str) else data, layout)
    return [line.name for line in reading.lines if line.is_guest]


def flags(text):
    return {line.name: line.flag for line in read_guests(text.encode()).lines if line.flag}


def table(header, row):
    lines = (
        row.format(first=f, last=last, full=f"{f} {last}", n=n)
        for n, (f, last) in enumerate(PARTS, 1)
    )
    return header + "\n".join(lines)


@pytest.mark.parametrize("file", sorted(FOLDER.iterdir()), ids=lambda file: file.name)
def test_every_sample_gives_the_same_names(file):
    assert names(file.read_bytes()) == EXPECTED


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252", "mac_roman"],
)
def test_any_usual_encoding_and_line_end(encoding, end):
    assert (
        names(table("Prénom;Nom\n", "{first};{last}").replace("\n", end).encode(encoding))
        == EXPECTED
    )


@pytest.mark.parametrize(
    "text",
    [
        unicodedata.normalize("NFD", "\n".join(EXPECTED)),
        "\n".join(EXPECTED).encode().decode("cp1252"),
        table("Liste des invités :\n\n", "• {full}"),
        table("Guests\n", "{n}) {full},"),
        table("Samedi soir\n", "{n} - {full}"),
        table("", "{full} <guest{n}@example.org>"),
        ", ".join(EXPECTED[:5]) + " ; " + "; ".join(EXPECTED[5:]),
        table("", "{n} {full}"),
        table("```\n", "{full}") + "\n```",
        table("", "{first}\t{last}"),
        table("", "{first},{last}"),
        table("", "{n};{full};guest{n}@example.org;yes"),
        table("", "{full}|Marié"),
        table("sep=;\nE-MAIL;NOM DE FAMILLE;PRENOM\n", "g{n}@example.org;{last};{first}"),
        table("Our wedding, 21 July\n\nTable name,Surname,FirstName\n", "Rose,{last},{first}"),
        table("Invités;\nNom de l'invité;Nom du plat\n", "{full};Tarte Tatin") + "\nTotal;8",
        table("Horodateur,Quel est votre nom ?,Ville\n", '1/2/2026,"{full}",Le Mans {n}'),
        table("Prénom;Nom\n", "{first};{full}"),
        "Invités : " + ", ".join(EXPECTED[:-1]) + f" et {EXPECTED[-1]}.",
        ", ".join(EXPECTED[:5]) + ",\n" + ", ".join(EXPECTED[5:]),
    ],
    ids=range(20),
)
def test_any_usual_shape(text):
    assert names(text) == EXPECTED


def test_a_workbook_is_read_from_the_sheet_that_has_the_guests():
    rows = [
        ["Mariage"],
        [],
        ["Table", "NOM", "Prénom"],
        *([1, last, first] for first, last in PARTS),
    ]
    reading = read_guests(workbook([["Traiteur", 1200]], rows))
    assert [line.name for line in reading.lines if line.is_guest] == EXPECTED
    assert reading.settings["sheet"].chosen == ["2"]


def test_odd_names_are_kept_as_typed_and_those_with_a_digit_or_a_symbol_are_doubted():
    sure = ["明", "Sam Davis, Jr.", "Zoé (cousine)", "No", "Nom Nguyen", "O'Neill"]
    odd = ["<b>Zoé</b>", "=1+1", "R2-D2", "50 Cent", '"Doc" Brown']
    assert names("\n".join(odd + sure)) == sure
    assert flags("\n".join(odd + sure)) == dict.fromkeys(odd, "unsure")


def test_duplicates_refusals_and_lines_with_no_name_are_flagged():
    text = (
        "Name,RSVP,Plus one\nChloé,yes,no\nchloe,,no\nHugo,Declined,\n,yes,\nInès,no reply,\n"
        + "x" * 61
    )
    assert flags(text) == {
        "chloe": "duplicate",
        "Hugo": "declined",
        "yes": "nameless",
        "x" * 61: "unfit",
    }
    assert flags("Ana (oui)\nBen - absent\n❌ Cléo") == {"Ben": "declined", "Cléo": "declined"}


def test_two_columns_of_whole_names_are_a_question():
    text = "Ana Roux;Ben Petit\nCléo Blanc;Dan Noir"
    assert read_guests(text.encode()).layout is None
    assert names(text, "2") == ["Ben Petit", "Dan Noir"]
    assert len(names(text, "all")) == 4


def bomb():
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("xl/sharedStrings.xml", b" " * 20_000_000)
    return file.getvalue()


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b" \n;;\n", "no_names"),
        (b"Timestamp,Name,RSVP", "no_names"),
        ("Мария\nИван".encode("cp1251"), "unknown_encoding"),
        ("Małgorzata\nŁukasz".encode("cp1250"), "unknown_encoding"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1\0\0\0", "not_a_guest_list"),
        (workbook([["Ana"]])[:-200], "not_a_guest_list"),
        (bomb(), "sheet_too_large"),
        ("".join(f"Guest {n}\n" for n in range(5100)).encode(), "sheet_too_large"),
        (b"Ana, " * 20_000, "sheet_too_large"),
        (far_xlsx("CZ900000"), "sheet_too_large"),
        (far_xlsx("XFD1048576"), "sheet_too_large"),
        (b"<!DOCTYPE html>\n<p>Ana</p>", "not_a_guest_list"),
        (b"BEGIN:VCALENDAR\nEND:VCALENDAR", "not_a_guest_list"),
        ("Dvořák\nNováková".encode("cp1250"), "unknown_encoding"),
        (b"a" * 1_100_000, "too_large"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_cannot_be_read_is_refused_not_garbled(data, code):
    with pytest.raises(Refusal) as caught:
        read_guests(data)
    assert caught.value.code == code
