"""The queue of chats to repaint, and the lease under which one process paints a chat."""

import secrets
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import IntEnum
from typing import Literal, NamedTuple

from tgbot.chat.delivery import call_limit
from tgbot.store import Script, Store
from tgbot.store.connection import Command, by_name, packed
from tgbot.tables.transaction import watched_tables

# Short enough to repaint within 5 s of a crash. A slow call's lease is renewed.
LEASE_SECONDS = 4
HEAD_START = 2  # seconds by which an urgent chat is put ahead in the queue
QUEUE = "due:chats"

_CLAIM, _RENEW, _RELEASE = (
    Script.load(__package__, name) for name in ("claim_chats", "renew_leases", "release_chat")
)


class Rank(IntEnum):
    """Who is served first when Telegram limits the whole bot."""

    URGENT = 0  # must act, or has just tapped
    RESULT = 1
    ONLOOKER = 2
    TIDYING = 3  # has only old messages to delete


class ChatRef(NamedTuple):
    kind: Literal["person", "group"]  # the kind of document that lists the chat's tables
    id: int

    @property
    def private(self) -> bool:
        return self.kind == "person"


@dataclass(frozen=True, slots=True)
class Lease:
    """A chat's hash, and its other documents as they were at the same instant."""

    chat: ChatRef
    token: str
    fields: dict[str, bytes]
    owner: bytes  # the stored group or person
    screens: dict[str, bytes]  # by table, for each of the owner's
    watched: dict[str, float]  # the tables that its person sees elsewhere, and until when
    agenda: bytes  # its stored list of nights
    rationed: bool  # it has used up one of the calls that the whole bot is allowed

    @property
    def state(self) -> bytes:
        return self.fields.get("canvas", b"")

    @property
    def dirty_since(self) -> float | None:
        return float(self.fields["dirty"]) if "dirty" in self.fields else None

    @property
    def rank(self) -> Rank:
        return Rank(int(self.fields.get("rank", Rank.RESULT)))

    @property
    def follows_lost_call(self) -> bool:
        """An earlier holder never reported back, so its call may or may not have landed."""
        return "lease" in self.fields or "doubt" in self.fields

    @property
    def may_be_ahead(self) -> bool:
        """The store has lost its last writes, which the chat may show."""
        return "ahead" in self.fields

    @property
    def opened(self) -> bool:
        """There is word that a chat which refused the bot may take its messages again."""
        return "opened" in self.fields

    @property
    def home_topic(self) -> int:
        """Where a private chat's person last wrote."""
        return int(self.fields.get("topic", 0))

    def outbox(self) -> list[tuple[str, bytes]]:
        """Documents with their keys, oldest first."""
        numbered = sorted(
            (int(number), key, document)
            for key, value in self.fields.items()
            if ":" in key
            for number, _, document in [value.partition(b" ")]
        )
        return [(key, document) for _, key, document in numbered]


class Claim(NamedTuple):
    leases: list[Lease]
    tables: dict[str, bytes]  # all that these chats show, read at the same instant
    next_due: float


async def claim(store: Store, now: float, most: int) -> Claim:
    """Lease the chats that are due."""
    token = secrets.token_hex(6)
    keys = [*_queues(store), call_limit.key(store)]
    next_due, rationed, tables, *chats = await store.run(
        _CLAIM, keys, store.prefix, now, now + LEASE_SECONDS, token, most
    )
    leases = [
        Lease(
            ChatRef(kind.decode(), int(chat)),
            token,
            by_name(fields),
            owner,
            by_name(screens),
            watched_tables(watches),
            agenda,
            bool(rationed),
        )
        for kind, chat, fields, owner, screens, watches, agenda in chats
    ]
    return Claim(leases, by_name(tables), float(next_due))


async def renew(store: Store, leases: Iterable[Lease], now: float) -> None:
    held = [arg for lease in leases for arg in (lease.chat.id, lease.token)]
    await store.run(_RENEW, _queues(store)[:1], store.prefix, now + LEASE_SECONDS, *held)


async def hurry(store: Store, chat_id: int, now: float) -> None:
    """If the chat waits in the backlog, it is urgent from now."""
    await store.call("ZADD", _queues(store)[-1], "XX", "LT", now, chat_id)


async def release(
    store: Store,
    lease: Lease,
    state: bytes,
    *,
    ready_at: float,
    more: Rank | None,
    finished: Iterable[str] = (),
    linger: float | None = None,
    wake_at: float | None = None,
    also: Sequence[Command] = (),
    within: float = 0,
) -> None:
    """Store what the chat now shows, and run the commands `also` in the same write.

    With `linger`, an idle chat is dropped after that long. With `wake_at`, it is due again then,
    or sooner if it changes. With `within`, the write waits that long for another to travel with.
    """
    if more not in (None, Rank.TIDYING) and lease.dirty_since:  # the rest keeps its turn
        also = [*also, ("HSET", key_of(store, lease.chat.id), "dirty", lease.dirty_since)]
    sent = [arg for key in finished for arg in (key, lease.fields[key])]
    due_again = await store.run(
        _RELEASE,
        [*_queues(store), key_of(store, lease.chat.id)],
        lease.chat.id,
        lease.token,
        state,
        ready_at,
        "" if more is None else int(more),
        -1 if linger is None else max(0, round(linger * 1000)),
        wake_at or "",
        HEAD_START,
        len(sent),
        *sent,
        *packed(also),
        within=within,
    )
    if due_again:
        store.alarms[QUEUE].set_for(ready_at)
    elif wake_at:
        store.alarms[QUEUE].set_for(wake_at)


async def put_back(store: Store, lease: Lease, until: float) -> None:
    """End a lease with nothing done. Word of a lost call passes to the next holder."""
    doubt = [("HSET", key_of(store, lease.chat.id), "doubt", 1)] if lease.follows_lost_call else []
    await release(store, lease, lease.state, ready_at=until, more=Rank.RESULT, also=doubt)


async def peek(store: Store, chat_id: int) -> bytes:
    """A chat's state, without a lease."""
    return await store.call("HGET", key_of(store, chat_id), "canvas") or b""


def key_of(store: Store, chat_id: int | str) -> str:
    return f"{store.prefix}chat:{chat_id}"


def _queues(store: Store) -> list[str]:
    return [store.prefix + name for name in (QUEUE, "due:reminders", "due:backlog")]
