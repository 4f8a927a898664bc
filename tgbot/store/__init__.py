"""Documents, transactions and queues in Redis. No other package imports its client."""

from tgbot.store.connection import StoreAwayError
from tgbot.store.document import Document, UnreadableError
from tgbot.store.store import Script, Store
from tgbot.store.transaction import ConflictError, RepeatedUpdateError, Transaction

__all__ = [
    "ConflictError",
    "Document",
    "RepeatedUpdateError",
    "Script",
    "Store",
    "StoreAwayError",
    "Transaction",
    "UnreadableError",
]
