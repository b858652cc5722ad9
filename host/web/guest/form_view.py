"""The list of what the page of a guest's form may show. All of it is public."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from flask_babel import gettext as _

from host.evening.evening import Evening
from host.evening.game import Game
from host.games import DEFINITIONS, GAMES
from host.games.forms import Question, Statement
from host.games.rules import Move, read_event
from host.web.common.content.announcements import expiry
from host.web.common.content.words import words_at
from host.web.guest.announcing import SINCE, Link, Notice, notice
from host.web.guest.interview import Interview
from host.web.guest.news import Story
from host.web.guest.offers import NEW
from host.web.guest.outline import outline

UNSENT = "unsent"  # In the address, after a form was turned down.


@dataclass(frozen=True)
class Ending:
    aloud: str
    hints: list[str]
    button: str
    after: str  # The game's last step: they confirm what that made of their answers.


@dataclass(frozen=True)
class FormView:
    title: str
    rehearsal: bool
    home: Mapping[str, str]
    rules: str = ""
    news: list[Story] = field(default_factory=list)  # If it came while the form was open.
    closed: str = ""  # Why there is no form.
    unsent: bool = False
    notice: Notice | None = None  # The announcement that it answers, or waits for.
    waits: bool = False
    back: Mapping[str, str] | None = None
    answers: list[tuple[str, Link]] = field(default_factory=list)  # Each link asks again.
    question: str = ""
    choices: list[Link] = field(default_factory=list)
    ending: Ending | None = None
    expires: float = math.inf


def form_view(interview: Interview, evening: Evening) -> FormView:
    game, form, rehearsal = interview.game, interview.form, evening.rehearsal
    query = {name: value for name, value in interview.query.items() if name != UNSENT}
    home = {name: value for name, value in query.items() if name == "lang"}
    if interview.is_sent:
        return FormView(_("Sent"), rehearsal, home, closed=_("This was sent, and counts once."))
    news = missed(interview, evening)
    if not game or not form:
        return unavailable(interview, FormView(_("Nothing was sent"), rehearsal, home, news=news))

    about = interview.waits_for or game.announcements.made.get(interview.target)
    offered = interview.offers if interview.waits_for else {}
    view = FormView(
        form.label,
        rehearsal,
        home,
        game.rules,
        news,
        unsent=UNSENT in interview.query,
        notice=notice(game, about, offered, interview.names, interview.now) if about else None,
        back=home,
        expires=expiry(game.announcements.open, interview.now),
    )
    # Its answers may name a lover, and the room may now gather round this very phone.
    if interview.waits_for:
        return replace(view, waits=True)

    def without(question: Question) -> dict[str, str]:
        return {name: value for name, value in query.items() if name != question.name}

    progress = interview.progress(form)
    view = replace(
        view,
        back=without(progress.answered[-1][0]) if progress.answered else home,
        answers=[
            (asked.label, Link(asked.choices[value], without(asked)))
            for asked, value in progress.answered
        ],
    )
    if isinstance(last := progress.next, Statement):
        return replace(view, ending=ending(interview, game, last))
    choices = [Link(label, query | {last.name: value}) for value, label in last.choices.items()]
    return replace(view, question=last.text, choices=choices)


def missed(interview: Interview, evening: Evening) -> list[Story]:
    """It may have changed their spouse, their lover, or what their answers mean."""
    game, guest = interview.game, interview.guest
    if not game or not interview.offers or interview.query.get(SINCE, game.head) == game.head:
        return []
    news = outline(evening).boards[game.id].news(guest.id, evening.rings)
    return news.latest.stories if news else []


def unavailable(interview: Interview, view: FormView) -> FormView:
    """With what became of the announcement that it was to answer."""
    game, why = interview.game, _("You can no longer do this. Your page says how things stand.")
    about = game.announcements.made.get(interview.target) if game and interview.offers else None
    if not game or not about:
        return replace(view, closed=why)
    if about.outcome == "recorded":
        return replace(view, closed=_("This has been answered already."))
    told = notice(game, about, interview.offers, interview.names, interview.now)
    expires = expiry([about], interview.now)
    return replace(view, rules=game.rules, closed=why, notice=told, expires=expires)


def ending(interview: Interview, game: Game, statement: Statement) -> Ending:
    if interview.target == NEW:
        button, effects = _("Announce it"), []
    else:
        button = _("Confirm")
        effects = [*outcome(game, statement, interview.names), _("You cannot take this back.")]
    hints = [hint for hint in (statement.hint, *effects) if hint]
    return Ending(statement.aloud, hints, button, game.head)


def outcome(game: Game, statement: Statement, names: Mapping[str, str]) -> list[str]:
    """What its event would do, by the public rules alone."""
    rules, tell, before = GAMES[game.rules], DEFINITIONS[game.rules].news, game.table.state
    if not statement.event or not tell:
        return []
    event = read_event(rules, before, statement.event)
    move = Move(before, event, rules.apply(before, event))
    news = tell(move, words_at(game.table, names))
    last = _("This ends the game.") if move.after.over else ""
    return [" ".join(filter(None, news.sentences if news else [])), last]
