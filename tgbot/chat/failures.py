"""What the failure of a Bot API call means for us."""

from enum import StrEnum

from aiogram.exceptions import (
    TelegramBadRequest,
    TelegramEntityTooLarge,
    TelegramForbiddenError,
    TelegramMigrateToChat,
    TelegramRetryAfter,
)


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
    REFUSED = "refused"  # the same call would fail again
    UNKNOWN = "unknown"  # worth another try, and it may have landed


_BAD_REQUESTS = {
    "not modified": Failure.NOT_MODIFIED,
    "to edit not found": Failure.MESSAGE_GONE,
    "to delete not found": Failure.MESSAGE_GONE,
    "message_id_invalid": Failure.MESSAGE_GONE,
    "can't be edited": Failure.MESSAGE_GONE,
    "no text in the message": Failure.MESSAGE_GONE,  # a result's picture has taken its place
    "can't be deleted": Failure.TOO_OLD,
    "send photos": Failure.NO_PHOTOS,
    "chat_send_photos_forbidden": Failure.NO_PHOTOS,
    "file identifier": Failure.FILE_GONE,
    "thread not found": Failure.TOPIC_GONE,
    "topic_closed": Failure.TOPIC_GONE,
    "topic_deleted": Failure.TOPIC_GONE,
    "chat not found": Failure.CHAT_GONE,
    "rights": Failure.CHAT_GONE,
    "chat_write_forbidden": Failure.CHAT_GONE,
    "chat_restricted": Failure.CHAT_GONE,
}


def failure_of(error: BaseException) -> Failure:
    match error:
        case TelegramRetryAfter():
            return Failure.RATE_LIMITED
        case TelegramMigrateToChat():
            return Failure.MIGRATED
        case TelegramForbiddenError():
            return Failure.CHAT_GONE
        case TelegramEntityTooLarge():
            return Failure.REFUSED
        case TelegramBadRequest():
            said = error.message.lower()
            return next((f for words, f in _BAD_REQUESTS.items() if words in said), Failure.REFUSED)
    return Failure.UNKNOWN
