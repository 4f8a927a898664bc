"""The only code that speaks Redis."""

from tgbot.store.connection import StoreAwayError
from tgbot.store.document import Document, UnreadableError
from tgbot.store.store import Store
from tgbot.store.transaction import ConflictError, RepeatedUpdateError, Transaction

__all__ = [
    "ConflictError",
    "Document",
    "RepeatedUpdateError",
    "Store",
    "StoreAwayError",
    "Transaction",
    "UnreadableError",
]
