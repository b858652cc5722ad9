"""`temoin serve --shared`: for many hosts, and with nobody at the keyboard."""

from contextlib import ExitStack

from host.cli import announce, listeners
from host.cli.data import alone_in, plain_errors
from host.cli.options import Options
from host.serving import addresses, server
from host.serving.connections import SHARED
from host.store.database import close_database
from host.web import create_app


def serve_shared(options: Options) -> None:
    """Issues no pairing link, and names no evening: a server's log has other readers."""

    def address() -> str:
        return options.public_url or addresses.url(options.host, port)

    with ExitStack() as stack:
        with plain_errors(options.data):
            stack.enter_context(alone_in(options.data, when_taken=lambda: None))
            app = create_app(options.data, address, options.sharing)
            stack.callback(close_database, app)
            with app.app_context():
                plain = stack.enter_context(listeners.plain(options))
                port: int = plain.getsockname()[1]
                listening: server.Listeners = {plain: None}
                if options.cert:  # Never the certificate that a laptop made in this folder.
                    context, following = listeners.own_certificate(options).context, port + 1
                    secure = listeners.listening(
                        options.host, "https-port", options.https_port, following % 65536
                    )
                    listening[stack.enter_context(secure)] = context
        announce.shared(options, address(), port)
        server.run(app, listening, SHARED, options.trust_proxy)
