"""The Flask application: what all routes share, and one package an audience."""

from collections.abc import Callable
from pathlib import Path

from flask import Flask, request
from flask_babel import Babel

from host.common.json_input import MEGABYTE
from host.common.resources import TEMPLATES, TRANSLATIONS
from host.games import DECKS
from host.i18n.catalogues import SHARED
from host.i18n.language import LANGUAGES, prepare_catalogues
from host.store.access.sharing import Sharing
from host.store.database import open_database
from host.web.app import install, shell
from host.web.board import page as board
from host.web.board.local import note_local_board
from host.web.common import access, errors, headers, health
from host.web.common.site import Site, in_language, language, listed
from host.web.door import page as door
from host.web.guest import certificates
from host.web.guest import form as guest_form
from host.web.guest import page as guest
from host.web.guide import help as hosts_help
from host.web.guide import pages as guide
from host.web.organiser import api, devices, guest_lists, https, sync
from host.web.organiser import door as doorkeeper
from host.web.pairing import hosting, invited, moving
from host.web.print import ink, keepsakes, kits, poster, programme, rehearsal, slips

FOR_ANYONE = (errors, invited, moving, hosting, shell, install, guide, hosts_help, health)
BY_TOKEN = (guest, guest_form, certificates, board, door)
FOR_ORGANISERS = (
    sync,
    api,
    devices,
    guest_lists,
    https,
    slips,
    ink,
    kits,
    keepsakes,
    programme,
    rehearsal,
    doorkeeper,
    poster,
)


def create_app(
    data: Path, public_url: Callable[[], str] | None = None, sharing: Sharing | None = None
) -> Flask:
    """Opens and migrates the database in `data`. `public_url` gives the address put in links."""
    app = Flask("host", template_folder=TEMPLATES, static_folder=None)
    app.config["MAX_CONTENT_LENGTH"] = MEGABYTE
    app.jinja_options = {"trim_blocks": True, "lstrip_blocks": True}
    open_database(app, data)

    prepare_catalogues()
    domains = ["messages", SHARED] if sharing else ["messages"]
    Babel(
        app,
        default_domain=";".join(domains),
        default_translation_directories=";".join([str(TRANSLATIONS)] * len(domains)),
        locale_selector=language,
    )

    site = app.extensions["temoin"] = Site(public_url or (lambda: request.host_url.rstrip("/")))
    if sharing:
        site.share(sharing)
        app.before_request(access.sweep)
    app.jinja_env.globals.update(
        site=site,
        asset=site.assets.url,
        language=language,
        in_language=in_language,
        languages=LANGUAGES,
        decks=DECKS,
        is_shared=bool(sharing),
    )
    app.add_template_filter(listed)
    app.add_template_filter(lambda key, mapping: mapping[key], "of")

    app.before_request(access.check_origin)
    app.after_request(headers.finish)
    app.after_request(note_local_board)
    for module in (*FOR_ANYONE, *BY_TOKEN, *FOR_ORGANISERS):
        app.register_blueprint(module.blueprint)
    return app
