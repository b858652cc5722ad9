"""What is raised when something cannot be recorded. `host/i18n/refusals.py` words it."""


class Refusal(Exception):
    """Something that cannot be recorded. `code` is stable; `details` fill in its message."""

    def __init__(self, code: str, **details: str | int) -> None:
        super().__init__(code)
        self.code = code
        self.details = details


class Malformed(Refusal):
    """The JSON has the wrong shape."""


class Illegal(Refusal):
    """The JSON is well formed, but the rules forbid it."""


# Tracebacks name the path that `docs/python.md` gives.
for public in (Refusal, Malformed, Illegal):
    public.__module__ = "host.games.fields"
