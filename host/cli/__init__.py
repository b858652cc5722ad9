"""The `temoin` command."""

import io
import sys

import click

from host.cli.exporting import export
from host.cli.importing import import_
from host.cli.score import score
from host.cli.serve import serve
from host.cli.shortcut import shortcut
from host.cli.snapshots import restore, snapshot
from host.cli.usage import translate_click
from host.i18n.language import _

translate_click()


class Temoin(click.Group):
    def parse_args(self, ctx: click.Context, args: list[str]) -> list[str]:
        """With no command, `temoin` serves."""
        if not args or (args[0].startswith("-") and args[0] not in ("--help", "--version")):
            args = ["serve", *args]
        return super().parse_args(ctx, args)


@click.group(cls=Temoin, help=_("The host’s assistant for party games played with real cards."))
@click.version_option(package_name="temoin", help=_("Show the version."))
def main() -> None:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # An old console must not crash on a name, and a pipe must not garble one.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")


for command in (serve, score, import_, export, snapshot, restore, shortcut):
    main.add_command(command)
