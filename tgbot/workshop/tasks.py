"""What is asked of the process that does the work, and what it answers."""

from typing import Any, Self

from pydantic import BaseModel, ConfigDict

from tgbot.decks.edition import Edition


class _Message(BaseModel):
    model_config = ConfigDict(ser_json_bytes="base64", val_json_bytes="base64")


class Cards(_Message):
    deck: dict[str, Any]
    texts: dict[str, str]

    @classmethod
    def of(cls, edition: Edition) -> Self:
        return cls(deck=edition.deck.model_dump(mode="json"), texts=dict(edition.texts))


class Task(_Message):
    locale: str
    cards: Cards | None = None  # to write
    sheet: bytes = b""  # to judge


class Result(_Message):
    """Its texts are plain, and in the task's language."""

    file: bytes = b""  # the sheet that was written, or a picture of the new cards
    mistakes: list[str] = []
    cards: Cards | None = None  # those of a sheet with no mistakes
    summary: list[str] = []
    balance: list[str] = []
    warnings: list[str] = []
    own_cards: list[tuple[str, list[str]]] = []  # each one's heading, and lines
