"""The only code that speaks Redis."""

from tgbot.store.chats import ChatRef
from tgbot.store.connection import StoreAwayError
from tgbot.store.document import Document, UnreadableError
from tgbot.store.store import Store
from tgbot.store.transaction import ConflictError, RepeatedUpdateError, Transaction

__all__ = [
    "ChatRef",
    "ConflictError",
    "Document",
    "RepeatedUpdateError",
    "Store",
    "StoreAwayError",
    "Transaction",
    "UnreadableError",
]
