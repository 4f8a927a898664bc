"""Which language a text is in."""

from tgbot.tables.model.person import Person


def locale_for(
    reader: Person | None, *, place: str | None = None, telegram: str | None = None, default: str
) -> str:
    """The reader's own choice, else that of the table or group that they are in, else Telegram's.

    A text for a whole group has no `reader`. `telegram` is fresher than what the reader last told.
    """
    if reader:
        return reader.locale or place or telegram or reader.telegram_locale or default
    return place or telegram or default
