"""What the failure of a Bot API call means for us."""

from enum import StrEnum

from aiogram.exceptions import (
    TelegramBadRequest,
    TelegramEntityTooLarge,
    TelegramForbiddenError,
    TelegramMigrateToChat,
    TelegramRetryAfter,
)


class Fault(StrEnum):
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
    "not modified": Fault.NOT_MODIFIED,
    "to edit not found": Fault.MESSAGE_GONE,
    "to delete not found": Fault.MESSAGE_GONE,
    "message_id_invalid": Fault.MESSAGE_GONE,
    "can't be edited": Fault.MESSAGE_GONE,
    "can't be deleted": Fault.TOO_OLD,
    "send photos": Fault.NO_PHOTOS,
    "chat_send_photos_forbidden": Fault.NO_PHOTOS,
    "file identifier": Fault.FILE_GONE,
    "thread not found": Fault.TOPIC_GONE,
    "topic_closed": Fault.TOPIC_GONE,
    "topic_deleted": Fault.TOPIC_GONE,
    "chat not found": Fault.CHAT_GONE,
    "rights": Fault.CHAT_GONE,
    "chat_write_forbidden": Fault.CHAT_GONE,
    "chat_restricted": Fault.CHAT_GONE,
}


def fault_of(error: BaseException) -> Fault:
    match error:
        case TelegramRetryAfter():
            return Fault.RATE_LIMITED
        case TelegramMigrateToChat():
            return Fault.MIGRATED
        case TelegramForbiddenError():
            return Fault.CHAT_GONE
        case TelegramEntityTooLarge():
            return Fault.REFUSED
        case TelegramBadRequest():
            said = error.message.lower()
            return next((f for words, f in _BAD_REQUESTS.items() if words in said), Fault.REFUSED)
    return Fault.UNKNOWN
