"""Marks every sheet that is printed for a rehearsal, whichever route draws it."""

from flask import Blueprint, request
from markupsafe import Markup

from host.web.common.site import site

blueprint = Blueprint("rehearsal", __name__)

SHEET = Markup('<section class="sheet')


@blueprint.app_template_global()
def in_rehearsal() -> bool:
    if not (evening_id := (request.view_args or {}).get("evening_id")):
        return False
    with site().logbook.open(evening_id) as evening:
        return evening.rehearsal


@blueprint.app_template_filter()
def stamped(sheets: Markup, word: str) -> Markup:
    """The styles draw the word in each sheet's corner."""
    return sheets.replace(SHEET, Markup('<section data-stamp="{}" class="sheet').format(word))
