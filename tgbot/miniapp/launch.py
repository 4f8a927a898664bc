"""Who has opened the app, by the launch data that Telegram signs. It must never be logged."""

from typing import NamedTuple
from urllib.parse import parse_qsl

from aiogram.utils.web_app import check_webapp_signature
from pydantic import BaseModel, Json

from tgbot.miniapp.socket import Close, ClosingError
from tgbot.support.clock import DAY
from tgbot.support.i18n import known_locale
from tgbot.tables.model.actor import Actor

LAUNCH_SECONDS = DAY


class Launch(NamedTuple):
    actor: Actor
    locale: str | None  # of their Telegram
    expires_at: float
    zone: str | None = None  # of their device, as the page reports it

    def require_fresh(self, now: float) -> None:
        if now > self.expires_at:
            raise ClosingError(Close.EXPIRED)


class _User(BaseModel):
    id: int
    first_name: str = ""
    language_code: str | None = None


class _Signed(BaseModel):
    auth_date: int
    user: Json[_User]


def sign_in(token: str, data: str, now: float) -> Launch:
    try:
        genuine = check_webapp_signature(token, data)
        signed = _Signed.model_validate(dict(parse_qsl(data))) if genuine else None
    except (TypeError, ValueError):  # a hash that is not ASCII, or no user
        signed = None
    if signed is None:
        raise ClosingError(Close.FORGED)
    user = signed.user
    launch = Launch(
        Actor(user.id, user.first_name),
        known_locale(user.language_code),
        signed.auth_date + LAUNCH_SECONDS,
    )
    launch.require_fresh(now)
    return launch
