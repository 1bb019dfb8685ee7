"""Logging that cannot leak a token."""

import logging
import re
from collections.abc import Iterable
from urllib.parse import quote

# Discord's short-lived interaction tokens, which travel in addresses.
_IN_ADDRESS = r"(?<=\d/)[\w.-]{40,}"


class RedactingFormatter(logging.Formatter):
    """Redacts the finished line, since libraries put tokens in arguments and tracebacks too."""

    def __init__(self, tokens: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._tokens = list(tokens)

    def format(self, record: logging.LogRecord) -> str:
        return redacted(super().format(record), self._tokens)


def redacted(text: str, tokens: Iterable[str]) -> str:
    spellings = [re.escape(each) for token in tokens for each in (token, quote(token))]
    return re.sub("|".join([*spellings, _IN_ADDRESS]), "[token]", text)


def start_logging(tokens: Iterable[str], level: int) -> None:
    """Our own loggers speak from `level`, and libraries' from warnings up."""
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(tokens))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.captureWarnings(True)
    for package in ("bot", "adapters", "engine"):
        logging.getLogger(package).setLevel(level)
