"""A game's lesson: the slides that open its guide, as they apply to one table.

`static/features/learn/slides.ts` is the twin of `facts_of` and `slides_for`.
"""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, NamedTuple

from markupsafe import Markup

from host.evening.game import Game
from host.games import DEALERS, GAMES
from host.games.fields import whole_number
from host.web.common.content.prose import new_parser, read_prose

if TYPE_CHECKING:
    from markdown_it.token import Token

# What holds at a table, such as "odd" or "players>=6". An option that is a number gives it.
Facts = Mapping[str, int]
Cast = Mapping[str, Sequence[str]]  # What a dealer is told, such as the roles to leave out.
When = tuple[str, ...]  # Facts that must all hold, or with "not " before them, must not.


class Heading(NamedTuple):
    title: str
    picture: str
    when: When


class Phrase(NamedTuple):
    html: str
    when: When


class Passage(NamedTuple):
    """One quotation of the guide. It makes a slide if one of its headings applies.

    Phones keep these, and tuples are lighter than objects.
    """

    headings: list[Heading]
    phrases: list[Phrase]


@dataclass(frozen=True)
class Slide:
    title: str
    picture: str
    text: Markup
    when: When


@cache
def passages(rules: str, language: str) -> list[Passage]:
    try:
        source = read_prose(rules, language, "guide")
    except FileNotFoundError:  # A game can be played before its guide is written.
        return []
    opening = f"\n{source}".partition("\n## ")[2].partition("\n## ")[0]
    found: list[Passage] = []
    for token in new_parser().parse(opening):
        if token.type == "blockquote_open":
            found.append(Passage([], []))
        elif token.type == "inline" and token.level > 1:
            inside = token.children or []
            if pictures := [child for child in inside if child.type == "image"]:
                found[-1].headings.extend(
                    Heading(each.content, f"{rules}-{each.attrGet('src')}", condition(each))
                    for each in pictures
                )
            else:
                found[-1].phrases.extend(phrases(inside))
    return found


def condition(token: "Token") -> When:
    return tuple(filter(None, str(token.attrGet("title") or "").split(", ")))


def phrases(tokens: Sequence["Token"]) -> Iterator[Phrase]:
    """`[Some words](#if "odd")` are said only at such a table."""
    parser, start = new_parser(), 0
    for end, token in enumerate([*tokens, None]):
        if token is None or token.type in ("link_open", "link_close"):
            when = condition(tokens[start - 1]) if start else ()
            if html := parser.renderer.render(tokens[start:end], parser.options, {}):
                yield Phrase(html, when)
            start = end + 1


def slides_for(lesson: Iterable[Passage], facts: Facts) -> list[Slide]:
    def holds(part: Heading | Phrase) -> bool:
        return all(
            (term.removeprefix("not ") in facts) != (term[:4] == "not ") for term in part.when
        )

    slides = []
    for passage in lesson:
        if heading := next(filter(holds, passage.headings), None):
            html = "".join(phrase.html for phrase in filter(holds, passage.phrases))
            html = re.sub(r"\{(\w+)\}", lambda name: str(facts[name[1]]), html)
            slides.append(Slide(heading.title, heading.picture, Markup(html), heading.when))
    return slides


def facts_of(game: Game, cast: Cast) -> Facts:
    """All public: how many play, the options, and which roles are in the pack."""
    state, dealer = game.table.state, DEALERS.get(game.rules)
    count = dealer.size(state) if dealer and dealer.EACH_ROUND else len(state.players)
    flags = [f"players={count}", *at_least(count), *(["odd"] if count % 2 else [])]
    flags += [f"{name}={value}" for name, values in cast.items() for value in values]
    facts = dict.fromkeys(flags, 1) | {"players": count}
    for name, value in (game.start.options or {}).items():
        if number := 1 if value is True else whole_number(value):
            facts[name] = number
    return facts


def usual_facts(rules: str) -> Facts:
    """With no table in mind: the usual options, and all that some number of players brings in."""
    return dict.fromkeys(["odd", *at_least(GAMES[rules].ABOUT.players[1])], 1)


def at_least(count: int) -> list[str]:
    return [f"players>={number}" for number in range(1, count + 1)]


def last_cast(game: Game) -> Cast:
    """That of the latest deal. Its shuffle, a list of numbers, is left out."""
    deals = (step.entry.json for step in reversed(game.done) if step.entry.kind == "deal")
    return {
        name: values
        for name, values in next(deals, {}).items()
        if isinstance(values, list) and all(isinstance(value, str) for value in values)
    }
