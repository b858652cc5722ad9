"""What the routes of one running Témoin share."""

from collections.abc import Callable
from dataclasses import dataclass, field
from gettext import NullTranslations
from urllib.parse import urlencode, urlsplit

from babel.lists import format_list
from flask import current_app, g, request
from limits.strategies import RateLimiter

from host.common.randomness import short_code
from host.i18n.language import LANGUAGES, catalogue
from host.store.access.delegations import Offer
from host.store.access.hosts import mark_of
from host.store.access.sharing import Sharing
from host.store.lasting_name import LastingName
from host.store.logs.logbook import Logbook
from host.web.common.assets import Assets
from host.web.common.etags import ETags
from host.web.common.invitations import EVERYTHING, Invitations
from host.web.common.moves import Moves
from host.web.common.rate_limits import Guesses, new_limiter


@dataclass(frozen=True)
class Secure:
    """Where HTTPS is, and the root that a phone must trust, if it is ours."""

    port: int
    root: bytes
    fingerprint: str


@dataclass
class Site:
    public_url: Callable[[], str]
    logbook: Logbook = field(default_factory=Logbook)
    etags: ETags = field(default_factory=ETags)
    invitations: Invitations = field(default_factory=Invitations)
    moves: Moves = field(default_factory=Moves)
    slip_guesses: Guesses = field(default_factory=lambda: Guesses(each=5, overall=60))
    pairing_guesses: Guesses = field(default_factory=lambda: Guesses(each=5, overall=20))
    signups: RateLimiter = field(default_factory=new_limiter)
    noted: dict[int, set[str]] = field(default_factory=dict)  # As being in use, in this hour.
    assets: Assets = field(default_factory=Assets)
    heard: dict[str, int] = field(default_factory=dict)  # When each device last polled.
    opens_on: str = ""  # The screen that a pairing link leads to.
    sharing: Sharing | None = None  # On a server for many hosts.
    secure: Secure | None = None
    start_https: Callable[[str], None] | None = None  # None if shared, or with `--no-https`.
    name: LastingName | None = None  # None if the public address was given.
    has_one_address: bool = False  # It was told where to listen, so cannot follow the laptop.
    reached_at: str = ""  # The laptop's address when a guest's phone last got through.
    local_board_until: float = 0  # On the monotonic clock.

    @property
    def name_url(self) -> str:
        """As `public_url`, under the lasting name. Empty until that is turned on."""
        if not self.name or not self.name.is_on:
            return ""
        return f"http://{self.name.host}:{urlsplit(self.public_url()).port}"

    def invite(self, offer: Offer = EVERYTHING) -> tuple[str, str]:
        """A new pairing link, and the code to type in its place."""
        invitation = self.invitations.issue(offer)
        return f"{self.public_url()}/pair/{invitation.key}", short_code(invitation.code)

    def recovery(self, key: str) -> dict[str, str]:
        return {"recovery": f"{self.public_url()}/recover/{key}", "mark": mark_of(key)}

    def words(self, language: str) -> NullTranslations:
        return catalogue(language, bool(self.sharing))

    def share(self, terms: Sharing) -> None:
        self.sharing, self.assets = terms, Assets(edition="shared")
        self.pairing_guesses.overall = None  # Or one stranger could lock every host out.


def site() -> Site:
    current: Site = current_app.extensions["temoin"]
    return current


def language() -> str:
    """The language that the route or `?lang=` asks for, else the browser's."""
    asked = g.get("language") or request.args.get("lang")
    if asked in LANGUAGES:
        return str(asked)
    spoken = (tag[:2].lower() for tag, quality in request.accept_languages if quality)
    return next((code for code in spoken if code in LANGUAGES), "en")


def in_language(code: str) -> str:
    """A link to this same page."""
    kept = [(name, value) for name, value in request.args.items(multi=True) if name != "lang"]
    return "?" + urlencode([*kept, ("lang", code)])


def listed(names: list[str]) -> str:
    """Ana, Bob and Cyd."""
    return format_list(names, locale=locale())


def locale() -> str:
    return "en_GB" if language() == "en" else language()
