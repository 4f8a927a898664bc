"""The signals that pages wait for, and who in this process listens to each."""

from collections.abc import Callable

from tgbot.store import Store
from tgbot.store.signals import Subscriber

Listener = Callable[[bytes], None]  # of the signal's payload


def of_person(user: int) -> str:
    """Something that they may see has changed."""
    return str(user)


def of_table(table_id: str) -> str:
    """Something that lies open there, or at the night of this id, has changed."""
    return f"table:{table_id}"


def of_talk(table_id: str) -> str:
    """Its payload is a frame for those at the table: a reaction, or the number of spectators."""
    return f"talk:{table_id}"


def of_rematch(key: str) -> str:
    return f"rematch:{key}"


class Topics:
    def __init__(self, store: Store) -> None:
        self._listeners: dict[str, set[Listener]] = {}
        self._subscriber = Subscriber(store, self._heard)
        self.close = self._subscriber.close

    def listen(self, topic: str, listener: Listener) -> None:
        if topic in self._listeners:
            listener(b"")  # as on subscribing, since it may have missed a signal
        self._listeners.setdefault(topic, set()).add(listener)
        self._subscriber.add(topic)

    def unlisten(self, topic: str, listener: Listener) -> None:
        self._listeners[topic].discard(listener)
        if not self._listeners[topic]:
            del self._listeners[topic]
            self._subscriber.remove(topic)

    def _heard(self, topic: str, payload: bytes) -> None:
        for listener in self._listeners.get(topic, ()):
            listener(payload)
