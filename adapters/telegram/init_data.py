"""Verifies what Telegram tells a Mini App of who opened it, which it calls the init data.

The method is that of https://core.telegram.org/bots/webapps, under "Validating data received via
the Mini App".
"""

import hmac
import json
from dataclasses import dataclass
from urllib.parse import parse_qsl

from adapters.telegram.api import NAME
from engine.chat.port import User


@dataclass(frozen=True, slots=True)
class Opening:
    """Telegram's word that a person opened the bot's page."""

    user: User
    signed_at: float  # in seconds since 1970


def read_init_data(init_data: str, token: str) -> Opening | None:
    """Reads init data, or gives None unless Telegram signed it for the bot with this token."""
    fields = parse_qsl(init_data, keep_blank_values=True)
    values = dict(fields)
    signed_text = "\n".join(f"{name}={value}" for name, value in sorted(fields) if name != "hash")
    key = hmac.digest(b"WebAppData", token.encode(), "sha256")
    right_hash = hmac.digest(key, signed_text.encode(), "sha256").hex()
    if not hmac.compare_digest(right_hash.encode(), values.get("hash", "").encode()):
        return None
    if "user" not in values or "auth_date" not in values:
        return None
    person = json.loads(values["user"])
    name = " ".join(filter(None, (person.get("first_name"), person.get("last_name"))))
    return Opening(User(NAME, str(person["id"]), name), signed_at=int(values["auth_date"]))
