"""Settings, from the environment or `.env`."""

import io
import os
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Literal

from dotenv import dotenv_values
from pydantic import SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

from rules.core.basics import Refusal
from tgbot.parsing.files.plain_text import read_text_file

NO_TOKEN = "No BOT_TOKEN. Send /newbot to @BotFather in Telegram, and put the token in .env as BOT_TOKEN=..."
REJECTED_TOKEN = "Telegram rejected BOT_TOKEN. Get the current one from @BotFather with /token."
_LIKENESS = 0.85


class CannotStart(Exception):
    """Its message is one line for the host, naming the cause and the cure."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_ignore_empty=True, extra="ignore", str_strip_whitespace=True)

    bot_token: SecretStr | None = None
    redis_url: SecretStr | None = None
    data_dir: Path = Path("data")
    telegram_api_url: str | None = None
    telegram_proxy: SecretStr | None = None
    allowed_gms: Annotated[frozenset[int] | Literal["anyone"] | None, NoDecode] = None
    """With None, the host is asked about each new GM."""
    accept_weak_redis: bool = False
    flood_control: bool = True

    @field_validator("allowed_gms", mode="before")
    @classmethod
    def _split(cls, value: object) -> object:
        if not isinstance(value, str):
            return value
        words = value.replace(",", " ").lower().split()
        return "anyone" if words == ["anyone"] else words or None

    @property
    def bot_id(self) -> int | None:
        start = self.bot_token.get_secret_value().strip().partition(":")[0] if self.bot_token else ""
        return int(start) if start.isdecimal() else None

    @property
    def secrets(self) -> list[str]:
        return [secret.get_secret_value() for secret in (self.bot_token, self.redis_url, self.telegram_proxy) if secret]


def load_settings() -> Settings:
    given = {name.upper(): value for source in (_dot_env(), os.environ) for name, value in source.items() if value}
    known = [name.upper() for name in Settings.model_fields]
    for name in sorted(given.keys() - set(known)):
        if (meant := get_close_matches(name, known, 1, _LIKENESS)) and meant[0] not in given:
            raise CannotStart(f"There is no setting {name}. Did you mean {meant[0]}? Rename it, or remove it.")
    try:
        return Settings.model_validate({name.lower(): given[name] for name in known if name in given})
    except ValidationError as error:
        name = str(error.errors()[0]["loc"][0]).upper()
        takes = "numeric Telegram ids with commas between them, or `anyone`" if name == "ALLOWED_GMS" else "yes or no"
        raise CannotStart(f"{name} is not valid: it takes {takes}. See .env.example.") from None


def _dot_env() -> dict[str, str | None]:
    try:
        return dotenv_values(stream=io.StringIO(read_text_file(Path(".env").read_bytes())))
    except (FileNotFoundError, IsADirectoryError):
        return {}
    except OSError as error:
        raise CannotStart(f"Cannot read .env: {error.strerror}.") from None
    except Refusal as refusal:
        if refusal.code == "file-empty":
            return {}
        raise CannotStart("Cannot read .env, which is not plain text. Save it as UTF-8.") from None
