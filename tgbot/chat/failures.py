"""What the failure of a Bot API call means for us, and how to tell an operator."""

import errno
import os
import socket
import ssl
from collections.abc import Iterator
from enum import StrEnum

from aiogram.exceptions import (
    TelegramAPIError,
    TelegramBadRequest,
    TelegramEntityTooLarge,
    TelegramForbiddenError,
    TelegramMigrateToChat,
    TelegramNetworkError,
    TelegramRetryAfter,
    TelegramUnauthorizedError,
)
from aiohttp import (
    ClientConnectorError,
    ClientHttpProxyError,
    ClientProxyConnectionError,
    ConnectionTimeoutError,
)
from aiohttp_socks import ProxyConnectionError, ProxyError, ProxyTimeoutError


class Failure(StrEnum):
    NOT_MODIFIED = "not_modified"
    MESSAGE_GONE = "message_gone"
    TOO_OLD = "too_old"
    NO_PHOTOS = "no_photos"
    FILE_GONE = "file_gone"
    TOPIC_GONE = "topic_gone"
    CHAT_GONE = "chat_gone"
    MIGRATED = "migrated"
    RATE_LIMITED = "rate_limited"
    BAD_CONTENT = "bad_content"  # Telegram finds fault with the text or the buttons
    REFUSED = "refused"  # for a reason that we do not know; the same call would fail again
    UNKNOWN = "unknown"  # worth another try, and it may have landed


class Fate(StrEnum):
    """What may have become of a call whose failure is UNKNOWN."""

    UNSENT = "unsent"
    FAILED = "failed"  # says a server, which may be wrong
    GARBLED = "garbled"  # it is over, and has most likely landed
    UNANSWERED = "unanswered"  # it may have landed, and may yet


# By what the description contains, in lower case. The first match counts.
_BAD_REQUESTS = {
    Failure.NOT_MODIFIED: ("not modified",),
    # With "no text", a result's picture has taken the message's place.
    Failure.MESSAGE_GONE: (
        "to edit not found", "to delete not found", "message_id_invalid", "can't be edited",
        "no text in the message",
    ),
    Failure.TOO_OLD: ("can't be deleted",),
    Failure.NO_PHOTOS: ("send photos", "chat_send_photos_forbidden", "chat_send_media_forbidden"),
    Failure.FILE_GONE: ("file identifier",),
    Failure.TOPIC_GONE: ("thread not found", "topic_closed", "topic_deleted", "topic_id_invalid"),
    Failure.CHAT_GONE: (
        "chat not found", "rights", "write access", "_forbidden", "chat_restricted",
        "channel_private", "channel_invalid", "peer_id_invalid", "chat_admin_required",
        "user_banned_in_channel", "user_is_blocked", "deactivated",
    ),
    Failure.BAD_CONTENT: ("entit", "button", "markup", "keyboard", "too long", "too_long", "empty"),
}  # fmt: skip

_SOCKS_ERRORS = (ProxyConnectionError, ProxyError, ProxyTimeoutError)
_NOT_CONNECTED = (
    ClientConnectorError,
    ConnectionTimeoutError,
    ClientHttpProxyError,
    *_SOCKS_ERRORS,
)


def failure_of(error: BaseException) -> Failure:
    match error:
        case TelegramRetryAfter():
            return Failure.RATE_LIMITED
        case TelegramMigrateToChat():
            return Failure.MIGRATED
        case TelegramForbiddenError():
            return Failure.CHAT_GONE
        case TelegramEntityTooLarge():
            return Failure.BAD_CONTENT
        case TelegramBadRequest():
            said = (error.message or "").lower()
            known = (f for f, signs in _BAD_REQUESTS.items() if any(map(said.__contains__, signs)))
            return next(known, Failure.REFUSED)
    return Failure.UNKNOWN


def fate_of(error: BaseException) -> Fate:
    if isinstance(error, TelegramUnauthorizedError) or isinstance(error.__cause__, _NOT_CONNECTED):
        return Fate.UNSENT
    if isinstance(error, TelegramNetworkError) or _status(error) == "HTTP 504":
        return Fate.UNANSWERED
    return Fate.GARBLED if _status(error) in ("", "HTTP 200") else Fate.FAILED


def cause_of(error: BaseException) -> str:
    """Never an error's own text, which may quote the token, a proxy's password or a hand."""
    if isinstance(error, TelegramUnauthorizedError):
        return "BOT_TOKEN has been revoked"
    if not isinstance(error, TelegramNetworkError):
        status = _status(error) or "HTTP"
        readable = isinstance(error, TelegramAPIError)
        return status if readable else f"the answer ({status}) is not the Bot API's"
    match cause := error.__cause__:
        case ClientHttpProxyError():
            return f"the proxy answers with HTTP {cause.status}"
        case ClientProxyConnectionError():
            return f"the proxy at {cause.host}:{cause.port}: {_system_cause(cause)}"
        case ClientConnectorError():
            return f"{cause.host}:{cause.port}: {_system_cause(cause)}"
        case ProxyError():
            return f"the SOCKS proxy refuses: {cause}"
        case ProxyConnectionError() | ProxyTimeoutError():
            return f"the SOCKS proxy: {_system_cause(cause)}"
        case ConnectionTimeoutError():
            return "connecting timed out"
        case TimeoutError():
            return "no answer came in time"
    return "the connection was cut"


def _status(error: BaseException) -> str:
    return next(iter(getattr(error, "__notes__", ())), "")


def _system_cause(error: BaseException) -> str:
    for cause in _causes(error):
        match cause:
            case socket.gaierror():
                return "DNS does not know the name"
            case ssl.SSLCertVerificationError() if hasattr(cause, "verify_message"):
                return f"its TLS certificate is not trusted ({cause.verify_message})"
            case ssl.SSLError() if hasattr(cause, "reason"):
                return f"TLS fails ({cause.reason})"
    codes = (getattr(cause, "errno", None) for cause in _causes(error))
    return os.strerror(next((code for code in codes if code), errno.ETIMEDOUT))


def _causes(error: BaseException | None) -> Iterator[BaseException]:
    while error:
        yield error
        error = error.__cause__
