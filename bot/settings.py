"""The operator's settings, from the environment or a `.env` file."""

import os
import re
from pathlib import Path
from urllib.parse import urlsplit

from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict

from engine.errors import BadConfiguration
from engine.text import read_number

MOST_WORKERS = 61  # on Windows
_PREFIX = "TRUECOUNT_"


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_prefix=_PREFIX,
        env_file=".env",
        env_file_encoding="utf-8-sig",
        env_ignore_empty=True,
        extra="ignore",
    )

    telegram_token: SecretStr | None = None
    discord_token: SecretStr | None = None
    database: Path | None = None
    allowed_chats: str = ""
    workers: int = Field(default=min(os.cpu_count() or 1, 4), ge=1, le=MOST_WORKERS)
    max_rounds: int = Field(default=10**9, ge=1000)
    max_jobs: int = Field(default=8, ge=1, le=100)
    telegram_api_url: str = "https://api.telegram.org"
    discord_api_url: str = "https://discord.com/api/v10"
    discord_gateway_url: str = "wss://gateway.discord.gg/"

    @property
    def tokens(self) -> list[str]:
        tokens = (self.telegram_token, self.discord_token)
        return [token.get_secret_value() for token in tokens if token]

    @property
    def allowed(self) -> list[str]:
        return _ids(self.allowed_chats)

    @property
    def server_database(self) -> Path:
        return self._database("server.sqlite3")

    @property
    def personal_database(self) -> Path:
        """Apart from the server's, so that trying the bot never touches players' data."""
        return self._database("personal.sqlite3")

    def _database(self, name: str) -> Path:
        return self.database.expanduser() if self.database else user_data_path("truecount") / name

    @field_validator("telegram_token", "discord_token", mode="before")
    @classmethod
    def _check_token(cls, token: str | None) -> str | None:
        token = token and token.strip()
        if token and not re.fullmatch(r"[\w.:-]+", token, re.ASCII):
            raise ValueError("holds spaces or other characters that no token has; copy it again")
        return token or None

    @field_validator("max_rounds", mode="before")
    @classmethod
    def _read_size(cls, size: str | int) -> float:
        try:
            return read_number(str(size))
        except ValueError:
            raise ValueError("must be a number such as 500M") from None

    @field_validator("allowed_chats")
    @classmethod
    def _check_ids(cls, ids: str) -> str:
        if not all(re.fullmatch(r"-?\d+", each) for each in _ids(ids)):
            raise ValueError("must be numeric ids with commas between, such as -1001234,5678")
        return ids

    @field_validator("telegram_api_url", "discord_api_url", "discord_gateway_url")
    @classmethod
    def _check_url(cls, url: str, field: ValidationInfo) -> str:
        scheme = "ws" if field.field_name == "discord_gateway_url" else "http"
        parts = urlsplit(url)
        if parts.scheme not in (scheme, f"{scheme}s") or not parts.hostname or parts.port == 0:
            raise ValueError(f"must be an address such as {scheme}://host:8081")
        return url.rstrip("/")


def _ids(text: str) -> list[str]:
    return text.replace(",", " ").split()


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as invalid:
        error = invalid.errors()[0]  # never its input, which may be a token
        name = _PREFIX + str(error["loc"][0]).upper()
        cause = error["msg"].removeprefix("Value error, ")
        raise BadConfiguration(f"{name}: {cause}.") from None
    except (OSError, UnicodeError) as error:
        cause = "it is not UTF-8" if isinstance(error, UnicodeError) else error.strerror or ""
        raise BadConfiguration(f"Cannot read .env: {cause}.") from None
