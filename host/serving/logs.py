"""Keeps tokens out of what Flask, uvicorn and asyncio log when something fails."""

import logging
import traceback


def redact(record: logging.LogRecord) -> bool:
    """Leaves an error's kind and place. Its text, or the line about it, may quote an address."""
    if record.exc_info:
        kind, _error, frames = record.exc_info
        record.msg = f"{kind and kind.__name__}\n{''.join(traceback.format_tb(frames))}"
        record.args = record.exc_info = record.exc_text = None
    return True


def hide_secrets(app_logger: logging.Logger) -> None:
    for logger in (app_logger, logging.getLogger("uvicorn.error"), logging.getLogger("asyncio")):
        logger.addFilter(redact)
