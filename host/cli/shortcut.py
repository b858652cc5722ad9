"""`temoin shortcut`: something to double-click the next time."""

import re
import shlex
import sys
from pathlib import Path

import click
import platformdirs

from host.cli.data import CommandError, data_option
from host.common.resources import BUILT
from host.i18n.language import _


@click.command(help=_("Put a Témoin shortcut on the desktop, or in the applications menu."))
@data_option
def shortcut(data: Path) -> None:
    # -P, or a folder called "host" beside the shortcut would be imported in our place.
    command = [sys.executable, "-P", "-m", "host", "serve", "--data", str(data.absolute())]
    file, text = launcher(sys.platform, command)
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text, encoding="utf-8", newline="")
        file.chmod(0o755)
    except OSError as error:
        message = _("The shortcut cannot be written at {file} ({reason}).")
        raise CommandError(message.format(file=file, reason=error.strerror)) from None
    click.echo(_("Next time, open Témoin from this shortcut: {file}").format(file=file))


def launcher(platform: str, command: list[str]) -> tuple[Path, str]:
    """Each opens a window of its own, which shows any error, and stops Témoin when it is closed."""
    if platform == "win32":
        line = " ".join(f'"{part}"'.replace("%", "%%") for part in command)
        script = f"@echo off\r\nchcp 65001 >nul\r\n{line} || pause\r\n"
        return platformdirs.user_desktop_path() / "Témoin.cmd", script
    if platform == "darwin":
        script = f"#!/bin/sh\nexec {shlex.join(command)}\n"
        return platformdirs.user_desktop_path() / "Témoin.command", script
    entry = [
        "[Desktop Entry]",
        "Type=Application",
        "Name=Témoin",
        f"Comment={_('The host’s assistant for party games played with real cards.')}",
        f"Exec={' '.join(map(desktop_quoted, command))}",
        f"Icon={BUILT / 'icon.svg'}",
        "Terminal=true",
        "Categories=Game;",
    ]
    return platformdirs.user_data_path() / "applications" / "temoin.desktop", "\n".join(
        entry
    ) + "\n"


def desktop_quoted(argument: str) -> str:
    """A desktop entry is unescaped twice: as a string, then as a command."""
    quoted = re.sub(r'(["`$\\])', r"\\\1", argument)
    return '"' + quoted.replace("\\", "\\\\").replace("%", "%%") + '"'
