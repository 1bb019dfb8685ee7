"""Sets up logging so that it cannot leak a token."""

import logging
import re
from collections.abc import Iterable
from urllib.parse import quote

# Matches Discord's short-lived interaction tokens, which follow an id in an address.
_TOKEN_IN_ADDRESS = r"(?<=\d/)[\w.-]{40,}"
_OUR_PACKAGES = ("bot", "adapters", "engine")


class RedactingFormatter(logging.Formatter):
    """Redacts the finished line, since libraries put tokens in arguments and tracebacks too."""

    def __init__(self, tokens: Iterable[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._tokens = list(tokens)

    def format(self, record: logging.LogRecord) -> str:
        return redacted(super().format(record), self._tokens)


def redacted(text: str, tokens: Iterable[str]) -> str:
    """Hides these tokens, as they are or as an address spells them, and any interaction token."""
    patterns = []
    for token in tokens:
        patterns += [re.escape(token), re.escape(quote(token))]
    patterns.append(_TOKEN_IN_ADDRESS)
    return re.sub("|".join(patterns), "[token]", text)


def start_logging(tokens: Iterable[str], level: int) -> None:
    """Logs to stderr: our own packages from `level` up, and libraries from warnings up."""
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(tokens))
    logging.basicConfig(handlers=[handler], level=logging.WARNING, force=True)
    logging.captureWarnings(True)
    for package in _OUR_PACKAGES:
        logging.getLogger(package).setLevel(level)
