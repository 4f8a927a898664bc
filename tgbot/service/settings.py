"""The operator's settings, from the environment and `.env`."""

import hmac
import re
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, SettingsConfigDict
from redis.connection import parse_url

from tgbot.clock import DAY
from tgbot.words import LOCALES, known_locale

TELEGRAM_PORTS = (443, 80, 88, 8443)

Seconds = Annotated[float, Field(ge=0, le=DAY, allow_inf_nan=False)]
Port = Annotated[int, Field(ge=1, le=65535)]


class StartError(Exception):
    """The bot cannot start. The text is one line for the operator."""


class Settings(BaseSettings):
    model_config = SettingsConfigDict(
        env_file=".env", env_file_encoding="utf-8-sig", extra="ignore"
    )

    bot_token: SecretStr | None = None
    webhook_url: str | None = None
    webhook_secret: SecretStr | None = None
    host: str = "127.0.0.1"
    port: Port = 8080
    redis_url: SecretStr | None = None
    telegram_api_url: str | None = None
    default_locale: str = "uk"
    turn_seconds: Seconds = 60
    throw_in_seconds: Annotated[Seconds, Field(gt=0)] = 10
    private_chat_interval: Seconds = 1
    group_chat_interval: Seconds = 3
    user_rate_limit: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 5
    computer_delay: Seconds = 1.5
    deck_dir: Path | None = None
    metrics_port: Port | None = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, given: dict[str, Any]) -> dict[str, Any]:
        """Docker and systemd pass quotes and spaces on, and an empty value means "not set"."""
        tidied = {
            name: value.strip().strip("'\"").strip() if isinstance(value, str) else value
            for name, value in given.items()
        }
        return {name: value for name, value in tidied.items() if value != ""}

    @field_validator("log_level", mode="before")
    @classmethod
    def _lower(cls, level: str) -> str:
        return level.lower()

    @field_validator("bot_token")
    @classmethod
    def _token(cls, token: SecretStr | None) -> SecretStr | None:
        if token and not re.fullmatch(r"[0-9]+:[A-Za-z0-9_-]+", token.get_secret_value()):
            raise ValueError("must look like 123456:ABC-def, as @BotFather gives it")
        return token

    @field_validator("webhook_secret")
    @classmethod
    def _secret(cls, secret: SecretStr | None) -> SecretStr | None:
        if secret and not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret.get_secret_value()):
            raise ValueError("must be 1 to 256 of the characters A-Z a-z 0-9 _ -")
        return secret

    @field_validator("webhook_url", "telegram_api_url")
    @classmethod
    def _url(cls, url: str | None) -> str | None:
        if url is not None:
            parts = urlsplit(url)
            if parts.scheme not in ("http", "https") or not parts.hostname or parts.port == 0:
                raise ValueError("must be a full URL, such as https://example.org/telegram")
            if re.search(r"[\s{}]", url):
                raise ValueError("must have no spaces or braces")
        return url

    @field_validator("redis_url")
    @classmethod
    def _redis(cls, url: SecretStr | None) -> SecretStr | None:
        try:
            if url:
                parse_url(url.get_secret_value())  # type: ignore[no-untyped-call]
        except ValueError:
            raise ValueError("must look like redis://localhost:6379/0") from None
        return url

    @field_validator("default_locale")
    @classmethod
    def _locale(cls, code: str) -> str:
        if locale := known_locale(code):
            return locale
        raise ValueError(f"must be one of {', '.join(LOCALES)}")

    @model_validator(mode="after")
    def _together(self) -> Self:
        if self.webhook_url and not self.telegram_api_url:
            url = urlsplit(self.webhook_url)
            if url.scheme != "https" or (url.port or 443) not in TELEGRAM_PORTS:
                raise ValueError(
                    "WEBHOOK_URL: Telegram calls only https, on port 443, 80, 88 or 8443"
                )
        if self.metrics_port == self.port:
            raise ValueError("METRICS_PORT: must differ from PORT, which is public")
        return self

    @property
    def token(self) -> str:
        if not self.bot_token:
            raise StartError("BOT_TOKEN: not set. Get one from @BotFather and put it in .env")
        return self.bot_token.get_secret_value()

    @property
    def secret(self) -> str:
        if self.webhook_secret:
            return self.webhook_secret.get_secret_value()
        return hmac.new(self.token.encode(), b"stolyk webhook", "sha256").hexdigest()

    @property
    def redis(self) -> str | None:
        return self.redis_url.get_secret_value() if self.redis_url else None


def load_settings() -> Settings:
    try:
        return Settings()
    except ValidationError as error:
        # The value is left out, since it may be a secret.
        fault = error.errors()[0]
        cause = fault["msg"].removeprefix("Value error, ")
        raise StartError(
            f"{fault['loc'][0]}: ".upper() + cause if fault["loc"] else cause
        ) from None
    except (UnicodeError, OSError) as error:
        raise StartError(
            f".env: cannot be read ({type(error).__name__}); save it as UTF-8"
        ) from None
