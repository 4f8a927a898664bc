"""What happened at a table in this round and the last, move by move."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import Literal, NamedTuple

from pydantic import Field

from engine.game import Event
from tgbot.store.document import StoredModel

MOST_ENTRIES = 1000  # with an author's deck a round may never end

# What happens at the table but outside the rules. Its event's kind is `table-` and this.
Note = Literal[
    "timeout", "missed-window", "auto-pass", "auto-answer", "last-round", "cutoff-near", "cutoff",
    "passed-on", "away", "back", "handed-over", "took-over", "left", "kicked",
]  # fmt: skip
NOTE = "table-"

_DECIDES = "!"


class LogEntry(NamedTuple):
    """A move's events, or a note."""

    events: Sequence[Event]
    decides: bool = False  # it ends its round
    is_past: bool = False  # its round is over


class Log(StoredModel):
    """Every tap reads and writes it, so it is packed small, and unpacked only where it is shown.

    An entry is its events, joined by `;`. An event is its kind, seat, target, cards, amount and
    readers, joined by `,`, where a kind or a card is its place in `words`.
    """

    words: list[str] = Field(default_factory=list)
    entries: list[str] = Field(default_factory=list)
    dropped: int = 0  # entries keep their numbers when older ones go

    @property
    def end(self) -> int:
        """The number that the next entry will have."""
        return self.dropped + len(self.entries)

    def add(self, entry: LogEntry) -> None:
        surplus = max(0, len(self.entries) + 1 - MOST_ENTRIES)
        if entry.decides:
            ends = [at for at, old in enumerate(self.entries, 1) if old.startswith(_DECIDES)]
            surplus = max([surplus, *ends])
        self._drop(surplus)
        self.entries.append(_DECIDES * entry.decides + ";".join(map(self._packed, entry.events)))

    def keep_last(self, count: int) -> None:
        self._drop(max(0, len(self.entries) - count))

    def newest_first(
        self, place: int | None, since: int = 0, *, is_latecomer: bool = False
    ) -> Iterator[LogEntry]:
        """The entries from a number on, as far as this place may know them.

        A latecomer knows of the round before theirs only what an onlooker does.
        """
        words, is_past = tuple(self.words), False
        for packed in reversed(self.entries[max(0, since - self.dropped) :]):
            if decides := packed.startswith(_DECIDES):
                is_past, place = True, None if is_latecomer else place
            events = [event for event in _unpacked(packed, words) if event.visible_to(place)]
            if decides or events:
                yield LogEntry(events, decides, is_past)

    def _drop(self, count: int) -> None:
        del self.entries[:count]
        self.dropped += count

    def _word(self, word: str) -> str:
        if word not in self.words:
            self.words.append(word)
        return str(self.words.index(word))

    def _packed(self, event: Event) -> str:
        fields = (
            self._word(event.kind),
            "" if event.seat is None else str(event.seat),
            "" if event.target is None else str(event.target),
            " ".join(map(self._word, event.cards)),
            str(event.amount or ""),
            "" if event.seen_by is None else " ".join(map(str, event.seen_by)) or " ",
        )
        return ",".join(fields).rstrip(",")


@lru_cache(maxsize=2048)  # each viewer reads the same entries, move after move
def _unpacked(entry: str, words: tuple[str, ...]) -> list[Event]:
    events = []
    for packed in filter(None, entry.removeprefix(_DECIDES).split(";")):
        kind, seat, target, cards, amount, readers = f"{packed},,,,,".split(",")[:6]
        event = Event(
            words[int(kind)],
            int(seat) if seat else None,
            int(target) if target else None,
            tuple([words[int(card)] for card in cards.split()]),
            int(amount or 0),
            tuple(map(int, readers.split())) if readers else None,
        )
        events.append(event)
    return events


def note(kind: Note, place: int | None) -> Event:
    return Event(NOTE + kind, place)


def secret_note(kind: Note, place: int) -> Event:
    return Event(NOTE + kind, place, seen_by=(place,))
