"""The operator's settings, from the environment and `.env`."""

import hmac
import ipaddress
import os
import re
import time
from contextlib import suppress
from pathlib import Path
from typing import Annotated, Any, Literal, Self
from urllib.parse import urlsplit

from aiogram import Bot
from platformdirs import user_data_path
from pydantic import Field, SecretStr, ValidationError, field_validator, model_validator
from pydantic_settings import BaseSettings, NoDecode

from tgbot.chat.client import TELEGRAM_URL, connect
from tgbot.service import proxy
from tgbot.service.env_file import QUOTES, EnvFileError, read_env_file
from tgbot.store.address import is_redis_url
from tgbot.store.embedded import data_file
from tgbot.support.clock import DAY, Clock
from tgbot.support.i18n import LOCALES, known_locale
from tgbot.support.timezones import known_zone

TELEGRAM_PORTS = (443, 80, 88, 8443)

Seconds = Annotated[float, Field(ge=0, le=DAY, allow_inf_nan=False)]
Port = Annotated[int, Field(ge=1, le=65535)]


class StartError(Exception):
    """The bot cannot start. The text is one line for the operator."""


def _is_host(host: str) -> bool:
    with suppress(UnicodeError):  # an empty or overlong label
        return bool(re.fullmatch(rb"[\w.:%-]+", host.encode("idna")))
    return False


def _is_loopback(host: str) -> bool:
    with suppress(ValueError):
        return ipaddress.ip_address(host).is_loopback
    return host == "localhost"


def _is_web_url(url: str) -> bool:
    with suppress(ValueError):
        parts = urlsplit(url)
        return (
            parts.scheme in ("http", "https")
            and _is_host(parts.hostname or "")
            and parts.port != 0
            and "//" not in parts.path  # compose's DOMAIN, given with a scheme or a slash
        )
    return False


class Settings(BaseSettings):
    bot_token: SecretStr | None = None
    webhook_url: str | None = None
    webhook_secret: SecretStr | None = None
    app_url: str | None = None
    host: str = "127.0.0.1"
    port: Port = 8080
    redis_url: SecretStr | None = None
    data_dir: Path | None = None
    allowed_groups: Annotated[frozenset[int], NoDecode] = frozenset()
    telegram_api_url: str | None = None
    telegram_test: bool = False
    https_proxy: SecretStr | None = None
    http_proxy: SecretStr | None = None
    all_proxy: SecretStr | None = None
    no_proxy: str = ""
    default_locale: str = "uk"
    timezone: str = "Europe/Kyiv"
    turn_seconds: Seconds = 60
    throw_in_seconds: Annotated[Seconds, Field(gt=0)] = 10
    private_chat_interval: Seconds = 1
    group_chat_interval: Seconds = 3
    user_rate_limit: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 5
    computer_delay: Seconds = 1.5
    deck_dir: Path | None = None
    deck_uploads: bool = True
    art_store_mb: Annotated[float, Field(ge=0, allow_inf_nan=False)] = 200
    metrics_port: Port | None = None
    log_level: Literal["debug", "info", "warning", "error"] = "info"

    @model_validator(mode="before")
    @classmethod
    def _tidy(cls, given: dict[str, Any]) -> dict[str, Any]:
        """Docker and systemd pass quotes and spaces on, and an empty value means "not set"."""
        tidied = {
            name: value.strip().strip(QUOTES).strip() if isinstance(value, str) else value
            for name, value in given.items()
        }
        return {name: value for name, value in tidied.items() if value != ""}

    @field_validator("log_level", mode="before")
    @classmethod
    def _lower(cls, level: str) -> str:
        return level.lower()

    @field_validator("allowed_groups", mode="before")
    @classmethod
    def _groups(cls, given: object) -> object:
        if not isinstance(given, str):
            return given
        ids = re.findall(r"[^\s,;]+", given.replace("−", "-").replace("–", "-"))
        if not (ids and all(re.fullmatch(r"-[1-9][0-9]{0,18}", id) for id in ids)):
            raise ValueError("must be groups' ids, each with its minus: -1001234567890,-4012345678")
        return ids

    @field_validator("bot_token")
    @classmethod
    def _token(cls, token: SecretStr | None) -> SecretStr | None:
        if token and not re.fullmatch(r"[0-9]{1,20}:[A-Za-z0-9_-]+", token.get_secret_value()):
            raise ValueError("must look like 123456:ABC-def, as @BotFather gives it")
        return token

    @field_validator("webhook_secret")
    @classmethod
    def _secret(cls, secret: SecretStr | None) -> SecretStr | None:
        if secret and not re.fullmatch(r"[A-Za-z0-9_-]{1,256}", secret.get_secret_value()):
            raise ValueError("must be 1 to 256 of the characters A-Z a-z 0-9 _ -")
        return secret

    @field_validator("webhook_url", "app_url", "telegram_api_url")
    @classmethod
    def _url(cls, url: str | None) -> str | None:
        if url is not None:
            if re.search(r"[\s{}]", url):
                raise ValueError("must have no spaces or braces")
            if not _is_web_url(url):
                raise ValueError("must be a full URL, such as https://example.org/telegram")
        return url

    @field_validator("app_url")
    @classmethod
    def _app(cls, url: str | None) -> str | None:
        if url is not None:
            if not re.fullmatch(r"https?://[\w.:\[\]-]+[\w./~-]*", url, re.ASCII):
                raise ValueError(
                    "must be a host and a path of A-Z a-z 0-9 . _ ~ -, "
                    "such as https://example.org/app"
                )
            if urlsplit(url).path.rstrip("/") == "/healthz":
                raise ValueError("must have another path than /healthz")
        return url

    @field_validator("host")
    @classmethod
    def _host(cls, host: str) -> str:
        if not _is_host(host):
            raise ValueError("must be an address, such as 127.0.0.1 or 0.0.0.0")
        return host

    @field_validator("redis_url")
    @classmethod
    def _redis(cls, url: SecretStr | None) -> SecretStr | None:
        if url and not is_redis_url(url.get_secret_value()):
            raise ValueError(
                "must look like redis://localhost:6379/0 or redis+sentinel://HOST,HOST/NAME, "
                "with any password percent-encoded"
            )
        return url

    @field_validator("default_locale")
    @classmethod
    def _locale(cls, code: str) -> str:
        if locale := known_locale(code):
            return locale
        raise ValueError(f"must be one of {', '.join(LOCALES)}")

    @field_validator("timezone")
    @classmethod
    def _zone(cls, name: str) -> str:
        if zone := known_zone(name):
            return zone
        raise ValueError("must be the name of a time zone, such as Europe/Kyiv")

    @model_validator(mode="after")
    def _together(self) -> Self:
        if self.webhook_url and not self.telegram_api_url:
            url = urlsplit(self.webhook_url)
            if url.scheme != "https" or (url.port or 443) not in TELEGRAM_PORTS:
                raise ValueError(
                    "WEBHOOK_URL: Telegram calls only https, on port 443, 80, 88 or 8443"
                )
        if self._app_lacks_https and not self.telegram_api_url:
            raise ValueError("APP_URL: Telegram opens only https, unless TELEGRAM_TEST is on")
        if self.metrics_port == self.port:
            raise ValueError("METRICS_PORT: must differ from PORT, which is public")
        return self

    @property
    def _app_lacks_https(self) -> bool:
        return urlsplit(self.app_url or "").scheme == "http" and not self.telegram_test

    @property
    def app_url_warning(self) -> str | None:
        """Only a warning, since TELEGRAM_API_URL may be a stand-in, which takes any address."""
        if self._app_lacks_https and not _is_loopback(urlsplit(self.app_url or "").hostname or ""):
            return "APP_URL: is http, which even a self-hosted Bot API server refuses in a button"
        return None

    @property
    def token(self) -> str:
        if not self.bot_token:
            raise StartError("BOT_TOKEN: not set. Get one from @BotFather and put it in .env")
        return self.bot_token.get_secret_value()

    @property
    def bot_id(self) -> int:
        return int(self.token.partition(":")[0])

    @property
    def data_folder(self) -> Path:
        root = self.data_dir or user_data_path("stolyk", appauthor=False)
        return Path(os.path.expanduser(root), str(self.bot_id))  # noqa: PTH111 (it never raises)

    @property
    def has_data_file(self) -> bool:
        return os.path.exists(self.data_folder / data_file.NAME)  # noqa: PTH110 (likewise)

    @property
    def secret(self) -> str:
        if self.webhook_secret:
            return self.webhook_secret.get_secret_value()
        return hmac.new(self.token.encode(), b"stolyk webhook", "sha256").hexdigest()

    @property
    def secrets(self) -> tuple[str, ...]:
        """What no log or report may show."""
        return (self.token, self.secret) if self.bot_token else ()

    @property
    def proxy(self) -> str | None:
        """Only the variable that is used is checked: the others may be some other program's."""
        url = self.telegram_api_url or TELEGRAM_URL
        name = next(
            (n for n in (f"{urlsplit(url).scheme}_proxy", "all_proxy") if getattr(self, n)), ""
        )
        if not name or proxy.is_exempt(url, self.no_proxy):
            return None
        try:
            return proxy.checked(getattr(self, name).get_secret_value())
        except ValueError as error:
            raise StartError(f"{name.upper()}: {error}") from None

    def connect(self, clock: Clock = time.time) -> Bot:
        return connect(
            self.token,
            self.telegram_api_url,
            test=self.telegram_test,
            proxy=self.proxy,
            clock=clock,
        )

    @property
    def redis(self) -> str | None:
        return self.redis_url.get_secret_value() if self.redis_url else None


def load_settings() -> Settings:
    """The environment wins over `.env`, even with an empty value."""
    try:
        filed: dict[str, Any] = read_env_file(Path(".env"), Settings.model_fields)
        overridden = {name.lower() for name in os.environ}
        return Settings(**{name: filed[name] for name in filed.keys() - overridden})
    except EnvFileError as error:
        raise StartError(str(error)) from None
    except ValidationError as error:
        # The value is left out, since it may be a secret.
        fault = error.errors()[0]
        cause = fault["msg"].removeprefix("Value error, ")
        raise StartError(
            f"{fault['loc'][0]}: ".upper() + cause if fault["loc"] else cause
        ) from None
