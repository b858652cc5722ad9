"""A wedding, a divorce or an accusation, from a player's own page: in the host's form's words."""

from functools import partial

from host.games.amours.briefing import tell_witnesses
from host.games.amours.claims import agreed
from host.games.amours.rules import Amours, Cupid, Divorce, Event, Leave, Wedding
from host.games.fields import Fields
from host.games.forms import Ask, Form, Player, Question, Statement
from host.games.panels import Words

NO_LOVER = "none"

Guest = Player[Amours, Event]


def tell(game: Amours, event: Fields, denied: bool, words: Words) -> list[str]:
    _, name = words._, words.name
    match agreed(game, event):
        case Wedding((a, b), witnesses):
            told = _("{name} and {lover} are getting married.")
            return [told.format(name=name(a), lover=name(b)), tell_witnesses(witnesses, words)]
        case Divorce(accuser, named):
            told = _("{accuser} asks for a divorce, and accuses {names} of being lovers.")
            names = words.listed([name(game.spouse_of(accuser)), name(named)])
            denial = [_("{name} denies it.").format(name=name(named))] if denied else []
            return [told.format(accuser=name(accuser), names=names), *denial]
        case Cupid(named):
            told = _("Cupid accuses {names} of being lovers.")
            return [told.format(names=words.listed([name(seat) for seat in named]))]
    return []


def awaiting(seats: tuple[str, ...], denied: bool, words: Words) -> str:
    _, (name, *others) = words._, map(words.name, seats)
    if denied:
        return _("{name} must say who falls too.").format(name=name)
    if others:
        return _("{name} or {other} must answer.").format(name=name, other=others[0])
    return _("{name} must answer.").format(name=name)


def offers(player: Guest) -> list[Form]:
    _, game = player.words._, player.scene.game
    if player.seat in married(game):
        return [
            Form("wedding", _("We are getting married"), partial(wedding, player)),
            Form("divorce", _("I am divorcing"), partial(divorce, player)),
        ]
    if player.seat == game.cupid and game.cupid_is_in:
        return [Form("cupid", _("I accuse"), partial(cupid, player))]
    return []


def wedding(player: Guest, ask: Ask) -> Statement:
    _, game, a = player.words._, player.scene.game, player.seat
    question = _("{name} marries…").format(name=player.words.name(a))
    b = ask(Question("b", _("Newlywed"), question, player.people(married(game, a))))
    others, here = [seat for seat in game.players if seat not in (a, b)], still_here(player)

    def offered(seats: list[str]) -> dict[str, str]:
        """A guest list that was not kept up to date must not make a wedding impossible."""
        return player.people([seat for seat in seats if seat in here] or seats)

    v = ask(Question("v", _("First witness"), _("Who was the first witness?"), offered(others)))
    rest = [seat for seat in others if seat != v or seat == game.cupid]
    w = ask(Question("w", _("Second witness"), _("Who was the second witness?"), offered(rest)))
    return Statement(
        _("{name} and I are getting married!").format(name=player.words.name(b)),
        {"type": "wedding", "lovers": [a, b], "witnesses": [v, w]},
    )


def divorce(player: Guest, ask: Ask) -> Statement:
    _, name, game, accuser = player.words._, player.words.name, player.scene.game, player.seat
    spouse = name(game.spouse_of(accuser))
    question = _("{accuser} says that {spouse} loves…").format(accuser=name(accuser), spouse=spouse)
    choices = player.people(married(game, accuser))
    named = ask(Question("named", _("Named as the lover"), question, choices))
    return Statement(
        _("I am divorcing: {spouse} loves {name}!").format(spouse=spouse, name=name(named)),
        {"type": "divorce", "accuser": accuser, "named": named},
        hint=_("You cannot take an accusation back. If it is wrong, you are out."),
    )


def cupid(player: Guest, ask: Ask) -> Statement:
    _, name, game = player.words._, player.words.name, player.scene.game
    label = _("Cupid names")
    a = ask(Question("a", label, _("Whom does Cupid accuse?"), player.people(married(game))))
    question = _("Cupid says that {name} loves…").format(name=name(a))
    b = ask(Question("b", label, question, player.people(married(game, a))))
    names = player.words.listed([name(a), name(b)])
    return Statement(
        _("I accuse {names} of being lovers!").format(names=names),
        {"type": "cupid", "named": [a, b]},
        hint=_("You cannot take an accusation back. If it is wrong, you are out."),
    )


def replies(player: Guest, event: Fields, denied: bool) -> list[Form]:
    _, seat, said = player.words._, player.seat, event.json
    confess, deny = _("I confess"), _("I deny it")
    match agreed(player.scene.game, event):
        case Wedding((announcer, _lover)) if seat == announcer:
            withdrawal = Statement(_("The wedding is off."), reply="withdrawn")
            return [plain("withdraw", _("Withdraw it"), withdrawal)]
        case Wedding((_announcer, lover)) if seat == lover:
            return [
                plain("yes", _("I do"), Statement(_("I do!"), said)),
                plain("no", _("No"), Statement(_("I do not."), reply="refused")),
            ]
        case Divorce(accuser) if denied and seat == accuser:
            return [Form("lover", _("Say who falls with me"), partial(fall, player, event))]
        case Divorce(accuser, named) if not denied and seat == named:
            hint = _("{name} will be out, and must say who falls too.")
            hint = hint.format(name=player.words.name(accuser))
            return [
                plain("yes", confess, Statement(_("It is true."), {**said, "confessed": True})),
                plain("no", deny, Statement(_("It is not true!"), reply="denied", hint=hint)),
            ]
        case Cupid(accused) if seat in accused:
            return [
                plain("yes", confess, Statement(_("It is true."), {**said, "right": True})),
                plain("no", deny, Statement(_("It is not true!"), {**said, "right": False})),
            ]
    return []


def plain(name: str, label: str, statement: Statement) -> Form:
    """A form with no question."""
    return Form(name, label, lambda ask: statement)


def fall(player: Guest, event: Fields, ask: Ask) -> Statement:
    _, name, game = player.words._, player.words.name, player.scene.game
    question = _("{name} is out, and secretly loved…").format(name=name(player.seat))
    nobody = {NO_LOVER: _("No lover")} if game.chosen_lovers else {}
    choices = player.people(married(game, player.seat)) | nobody
    lover = ask(Question("lover", _("Secret lover"), question, choices))
    wrong = {**event.json, "confessed": False}
    if lover == NO_LOVER:
        return Statement(_("I had no lover."), wrong)
    return Statement(_("{name} falls with me.").format(name=name(lover)), wrong | {"lover": lover})


def married(game: Amours, apart_from: str = "") -> list[str]:
    """Married players, leaving out the couple of `apart_from`."""
    couples = [couple.partners for couple in game.couples if apart_from not in couple.partners]
    return [seat for seat in game.players if any(seat in partners for partners in couples)]


def still_here(player: Guest) -> set[str]:
    """Whoever went home witnesses nothing."""
    here = set(player.present)
    for move, handed_over in player.scene.moves():
        if isinstance(left := move.event, Leave):
            spouse = [move.before.spouse_of(left.player)] if left.with_spouse else []
            here -= {left.player, *spouse} - set(handed_over)
    return here
