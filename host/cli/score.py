"""`temoin score`: the result of game records."""

import json
import unicodedata
from dataclasses import asdict
from pathlib import Path

import click

from host.cli.files import printable, read_file
from host.common.json_input import decode
from host.common.refusal import Refusal
from host.games import record
from host.games.record import Refused
from host.games.rules import Result
from host.i18n.language import _
from host.i18n.refusals import explain

MAX_MEGABYTES = 20


@click.command(help=_("Score game records. Exits with 1 if any is refused."))
@click.argument(
    "files",
    nargs=-1,
    required=True,
    type=click.Path(path_type=Path, readable=False),
    metavar="FILE...",
)
@click.option("--json", "as_json", is_flag=True, help=_("Print one line of JSON a file."))
def score(files: tuple[Path, ...], as_json: bool) -> None:
    outcomes = [outcome_of(file) for file in files]
    for file, outcome in zip(files, outcomes, strict=True):
        if as_json:
            click.echo(json.dumps(as_data(outcome)))
        else:
            lines = table(outcome) if isinstance(outcome, Result) else [complaint(outcome)]
            click.echo("\n  ".join(map(printable, [str(file), *lines])))
    if any(isinstance(outcome, Refused) for outcome in outcomes):
        raise SystemExit(1)


def outcome_of(file: Path) -> Result | Refused:
    try:
        return record.score(decode(read_file(file, MAX_MEGABYTES)))
    except Refusal as refusal:
        return Refused(None, refusal)


def as_data(outcome: Result | Refused) -> dict[str, object]:
    if isinstance(outcome, Result):
        return asdict(outcome)
    message = explain(outcome.refusal, _)
    return {"refused": {"event": outcome.event, "code": outcome.refusal.code, "message": message}}


def complaint(refused: Refused) -> str:
    reason = explain(refused.refusal, _)
    if refused.event is None:
        return _("Refused: {reason}").format(reason=reason)
    message = _("Event {index} (counted from 0) is refused: {reason}")
    return message.format(index=refused.event, reason=reason)


def table(result: Result) -> list[str]:
    column = max(map(width, result.scores))
    lines = []
    for player, points in result.scores.items():
        marks = [_("wins")] * (player in result.winners) + [_("out")] * (player in result.out)
        padding = " " * (column - width(player))
        lines.append(f"{player}{padding}  {points:>4}  {', '.join(marks)}".rstrip())
    if not result.over:
        return [*lines, _("The game is not over.")]
    return lines if result.winners else [*lines, _("Nobody wins.")]


def width(text: str) -> int:
    """In terminal columns."""
    shown = (letter for letter in text if not unicodedata.combining(letter))
    return sum(2 if unicodedata.east_asian_width(letter) in "WF" else 1 for letter in shown)
