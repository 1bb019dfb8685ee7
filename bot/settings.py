"""Reads the host's settings, from the environment or a `.env` file."""

import os
import re
from pathlib import Path
from typing import Any
from urllib.parse import urlsplit

from platformdirs import user_cache_path, user_data_path
from pydantic import Field, SecretStr, ValidationError, ValidationInfo, field_validator
from pydantic_settings import BaseSettings, SettingsConfigDict
from yarl import URL

from bot.env_file import read_env_file
from bot.setting_names import PREFIX, check_name
from engine.errors import BadConfiguration
from engine.text import read_number

MOST_WORKERS = 61  # all that Windows allows in a pool
_DEFAULT_WORKERS = min(os.cpu_count() or 1, 4)
HIGHEST_PORT = 65535
IN_MEMORY = Path(":memory:")  # SQLite's name for a database that one connection alone can see


class Settings(BaseSettings):
    """What the host can set. Each field is a variable, such as `TRUECOUNT_MAX_JOBS`."""

    model_config = SettingsConfigDict(env_prefix=PREFIX, env_ignore_empty=True)

    telegram_token: SecretStr | None = None
    discord_token: SecretStr | None = None
    database: Path | None = None
    cache: Path | None = None
    allowed_chats: str = ""
    workers: int = Field(default=_DEFAULT_WORKERS, ge=1, le=MOST_WORKERS)
    warm_up: bool = True
    max_rounds: int = Field(default=10**9, ge=1000)
    max_jobs: int = Field(default=8, ge=1, le=100)
    telegram_api_url: str = "https://api.telegram.org"
    discord_api_url: str = "https://discord.com/api/v10"
    discord_gateway_url: str = "wss://gateway.discord.gg/"
    web_url: str | None = None
    web_listen: str = "127.0.0.1:8080"

    @property
    def tokens(self) -> list[str]:
        """The tokens that are set, in the clear."""
        tokens = (self.telegram_token, self.discord_token)
        return [token.get_secret_value() for token in tokens if token]

    @property
    def allowed(self) -> list[str]:
        """The ids in `allowed_chats`. If there are none, everyone is served."""
        return _split_ids(self.allowed_chats)

    @property
    def web_host_and_port(self) -> tuple[str, int]:
        """Where `truecount serve` listens for the page's visitors."""
        return _host_and_port(self.web_listen)

    @property
    def server_database(self) -> Path:
        """The database of `truecount serve`."""
        if self.database == IN_MEMORY:
            raise BadConfiguration(
                "A server cannot use :memory:; set TRUECOUNT_DATABASE to a file."
            )
        return self._database("server.sqlite3")

    @property
    def personal_database(self) -> Path:
        """The database of the terminal chat and the shell.

        By default it is apart from the server's, so trying the bot never touches players' data.
        """
        return self._database("personal.sqlite3")

    @property
    def results_folder(self) -> Path | None:
        """Where games and indices are kept once worked out. It is None if there is no home."""
        try:
            cache = self.cache or user_cache_path("truecount")
        except RuntimeError:
            return None
        return cache / "results"

    def _database(self, default_name: str) -> Path:
        if self.database:
            return self.database
        try:
            return user_data_path("truecount") / default_name
        except RuntimeError:  # a container's user may have none
            raise BadConfiguration("There is no home folder; set TRUECOUNT_DATABASE.") from None

    @field_validator("telegram_token", "discord_token", mode="before")
    @classmethod
    def _check_token(cls, token: str | None) -> str | None:
        token = (token or "").strip()
        if not token:
            return None
        if not re.fullmatch(r"[\w.:-]+", token, re.ASCII):
            raise ValueError("holds spaces or other characters that no token has; copy it again")
        return token

    @field_validator("database", "cache")
    @classmethod
    def _check_path(cls, path: Path | None) -> Path | None:
        if path is None:
            return None
        # Between double quotes, "C:\truecount" has a tab in it.
        if re.search(r"[\x00-\x1f]", str(path)):
            raise ValueError("holds a control character; write a path with \\ in single quotes")
        try:
            return path.expanduser()
        except RuntimeError:
            raise ValueError("starts with ~, but there is no such home folder") from None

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
        if not all(re.fullmatch(r"-?[0-9]+", chat_id) for chat_id in _split_ids(ids)):
            raise ValueError("must be numeric ids with commas between, such as -1001234,5678")
        return ids

    @field_validator("telegram_api_url", "discord_api_url", "discord_gateway_url")
    @classmethod
    def _check_url(cls, url: str, field: ValidationInfo) -> str:
        scheme = "ws" if field.field_name == "discord_gateway_url" else "http"
        if not _is_address(url, schemes=(scheme, f"{scheme}s")):
            raise ValueError(f"must be an address such as {scheme}://host:8081")
        return url.rstrip("/")

    @field_validator("web_url")
    @classmethod
    def _check_web_url(cls, url: str | None) -> str | None:
        """Gives the address as a browser would write it, ending with a slash."""
        url = (url or "").strip()
        if not url:
            return None
        if not _is_address(url, schemes=("https",)) or re.search(r"[\s?#@{}]", url):
            raise ValueError("must be an https address such as https://example.com/cards")
        return str(URL(url)).rstrip("/") + "/"

    @field_validator("web_listen")
    @classmethod
    def _check_web_listen(cls, address: str) -> str:
        _host_and_port(address)
        return address


def _host_and_port(address: str) -> tuple[str, int]:
    """Reads `host:port`, where an IPv6 host is in square brackets. Raises ValueError."""
    match = re.fullmatch(r"([\w.-]+|\[[0-9a-fA-F:]+\]):([0-9]{1,5})", address.strip(), re.ASCII)
    if not match or not 1 <= int(match[2]) <= HIGHEST_PORT:
        raise ValueError("must be a host and a port, such as 127.0.0.1:8080")
    return match[1].strip("[]"), int(match[2])


def _is_address(url: str, *, schemes: tuple[str, ...]) -> bool:
    try:
        parts = urlsplit(url)
        return parts.scheme in schemes and bool(parts.hostname) and parts.port != 0
    except ValueError:  # about the host or the port. Its words would quote them
        return False


def _split_ids(text: str) -> list[str]:
    return text.replace(",", " ").split()


def load_settings() -> Settings:
    """Reads the settings. Raises BadConfiguration, which names the first one that is wrong."""
    known = [PREFIX + field_name.upper() for field_name in Settings.model_fields]
    env_file = read_env_file(known)
    # The environment comes before the file, and an empty value is the same as none.
    in_environment = {name.upper() for name, value in os.environ.items() if value}
    from_file = {
        name: assignment
        for name, assignment in env_file.settings.items()
        if assignment.value and name not in in_environment
    }
    given = in_environment | from_file.keys()
    for name in os.environ:
        check_name(name, known, given=given, where="The environment")
    for line, name in env_file.other_names.items():
        check_name(name, known, given=given, where=f"Line {line} of .env")
    arguments: dict[str, Any] = {
        name.removeprefix(PREFIX).lower(): assignment.value
        for name, assignment in from_file.items()
    }
    try:
        return Settings(**arguments)
    except ValidationError as invalid:
        # The value that was given is never shown, since it may be a token.
        first_error = invalid.errors()[0]
        name = PREFIX + str(first_error["loc"][0]).upper()
        cause = first_error["msg"].removeprefix("Value error, ")
        place = f" (line {from_file[name].line} of .env)" if name in from_file else ""
        raise BadConfiguration(f"{name}: {cause}{place}.") from None
