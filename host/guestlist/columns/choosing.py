"""Reads a table the way that the host chose, or else the likeliest way."""

import re
from dataclasses import replace

from host.common.refusal import Illegal
from host.common.translatable import N_
from host.guestlist.columns.answers import NONE, answers_in, answers_of
from host.guestlist.columns.layouts import Layout, layout_of
from host.guestlist.columns.naming import layouts_of
from host.guestlist.columns.partners import is_unread_people, partners_of
from host.guestlist.columns.reading import Choices, Reading, Setting, check_choice
from host.guestlist.columns.rows import lines_in, text_of
from host.guestlist.columns.sheets import Sheet
from host.guestlist.columns.tables import Table
from host.guestlist.columns.tops import is_date, sheet_of
from host.guestlist.vocabulary.headings import is_naming
from host.guestlist.vocabulary.words import has, has_first_name, plain

POLL = N_("This is a poll. Only those who refused every date are absent, unless you choose one.")


def read_sheets(tables: list[Table], column: str | None, choices: Choices) -> Reading:
    """Reads the sheet that has the guests."""
    if not tables or not tables[0].rows:
        raise Illegal("no_names")
    sheets = [sheet_of(table.rows, table.loose) for table in tables]
    if len(tables) == 1 and choices.sheet in (None, "1"):
        return read_sheet(sheets[0], column, choices)
    keys = [str(number) for number in range(1, len(tables) + 1)]
    found = [likeliest_names(sheet) for sheet in sheets]
    options = [Layout(k, t.name, f.sample) for k, t, f in zip(keys, tables, found, strict=True)]
    scores = [score(t.name, s, f) for t, s, f in zip(tables, sheets, found, strict=True)]
    best = max(range(len(tables)), key=scores.__getitem__)
    doubt = sum(each >= max(2, scores[best] - 1) for each in scores) > 1
    if choices.sheet is not None:
        named = (option.key for option in options if plain(option.heading) == plain(choices.sheet))
        best, doubt = keys.index(check_choice("sheet", next(named, choices.sheet), keys)), False
    reading = read_sheet(sheets[best], column, choices)
    return replace(
        reading,
        settings={"sheet": Setting(options, [keys[best]]), **reading.settings},
        doubts=["sheet"] * doubt + reading.doubts,
    )


def likeliest_names(sheet: Sheet) -> Layout:
    layouts, _ = layouts_of(sheet)
    return layouts[0] if layouts else Layout("1")


def score(name: str, sheet: Sheet, layout: Layout) -> int:
    """How much a sheet looks like the guest list."""
    if not sheet.filled:
        return -9
    columns = layout.columns or sheet.filled
    return (
        2 * any(sheet.share(index, has_first_name) >= 0.25 for index in columns)
        + any(map(is_naming, sheet.headings + sheet.rows[0][:1]))
        + any(kind.kind == "reply" for kind in sheet.kinds)
        + 2 * has("sheet.guests", name)
        - 3 * has("sheet.other", name)
    )


def read_sheet(sheet: Sheet, column: str | None, choices: Choices) -> Reading:
    layouts, likeliest = layouts_of(sheet)
    if not layouts:
        raise Illegal("no_names")
    if not (key := column or likeliest):
        return Reading(layouts, doubts=["column"])
    layout = picked(sheet, "column", key, layouts)

    others, bring = partners_of(sheet, layout)
    if choices.partners is not None:
        bring = [] if choices.partners == NONE else list(dict.fromkeys(choices.partners.split(",")))
    partners = [picked(sheet, "partners", each, others) for each in bring]
    unread = any(is_unread_people(sheet, other) for other in others if other not in partners)
    unsure = unread and choices.partners is None and not column

    columns, asked, doubt = answers_of(sheet, layout)
    if choices.replies is not None:
        asked, doubt = choices.replies, False
    answers = [] if asked == NONE else picked(sheet, "replies", asked, columns).columns

    settings = {
        "partners": Setting(others, bring),
        "replies": Setting(columns, [asked] * bool(answers)),
    }
    poll = len(answers) > 1 and choices.replies is None and is_date(sheet.headings[answers[0]])
    return Reading(
        layouts,
        key,
        lines_in(sheet, layout, partners, answers_in(sheet, answers)),
        [POLL] * poll,
        "" if sheet.is_grouped else text_of(sheet.headings),
        {name: setting for name, setting in settings.items() if setting.options},
        doubts=["partners"] * unsure + ["replies"] * doubt,
    )


def picked(sheet: Sheet, name: str, key: str, options: list[Layout]) -> Layout:
    """The option with this key. Any columns of the sheet may be named, and are then added."""
    keys = [option.key for option in options]
    numbered = re.fullmatch(r"[1-9]\d{0,2}(\+[1-9]\d{0,2}){0,30}|[1-9]\d{0,2}r", key)
    if key not in keys and numbered and max(Layout(key).columns) < len(sheet.headings):
        options.append(layout_of(sheet, key))
        return options[-1]
    return options[keys.index(check_choice(name, key, keys))]
