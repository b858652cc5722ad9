"""Click's own sentences. It asks gettext's default domain for them, which this makes ours."""

import gettext

from host.common.resources import TRANSLATIONS
from host.common.translatable import N_
from host.i18n.language import prepare_catalogues

SENTENCES = (
    N_("Usage:"),
    N_("Options"),
    N_("Commands"),
    N_("Show this message and exit."),
    N_("Error: {message}"),
    N_("Try '{command} {option}' for help."),
    N_("Missing argument"),
    N_("No such command {name!r}."),
    N_("No such option {name!r}."),
    N_("Invalid value for {param_hint}: {message}"),
    N_("{value} is not in the range {range}."),
)


def translate_click() -> None:
    prepare_catalogues()
    gettext.bindtextdomain("messages", TRANSLATIONS)
