"""Settings, from the environment or `.env`."""

from pathlib import Path
from typing import Annotated

from pydantic import SecretStr, ValidationError, field_validator
from pydantic_settings import BaseSettings, NoDecode, SettingsConfigDict

NO_TOKEN = "No BOT_TOKEN. Send /newbot to @BotFather in Telegram, and put the token in .env as BOT_TOKEN=..."
REJECTED_TOKEN = "Telegram rejected BOT_TOKEN. Get the current one from @BotFather with /token."


class CannotStart(Exception):
    """Its message is one line for the host, naming the cause and the cure."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", env_ignore_empty=True, extra="ignore", str_strip_whitespace=True
    )

    bot_token: SecretStr | None = None
    redis_url: SecretStr | None = None
    data_dir: Path = Path("data")
    telegram_api_url: str | None = None
    telegram_proxy: SecretStr | None = None
    allowed_gms: Annotated[frozenset[int], NoDecode] = frozenset()
    flood_control: bool = True

    @field_validator("allowed_gms", mode="before")
    @classmethod
    def _split(cls, value: object) -> object:
        return value.replace(",", " ").split() if isinstance(value, str) else value

    @property
    def secrets(self) -> list[str]:
        return [secret.get_secret_value() for secret in (self.bot_token, self.redis_url, self.telegram_proxy) if secret]


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        first = error.errors()[0]
        raise CannotStart(f"{str(first['loc'][0]).upper()} is not valid: {first['msg']}. See .env.example.") from None
