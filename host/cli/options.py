"""What `temoin serve` was asked for."""

from dataclasses import dataclass
from pathlib import Path


@dataclass(frozen=True)
class Options:
    host: str
    port: int | None
    data: Path
    public_url: str | None
    no_browser: bool
    demo: bool
    unpair: bool
    https: bool | None
    https_port: int | None
    cert: Path | None
    key: Path | None
