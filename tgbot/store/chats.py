"""The queue of chats to repaint, and the lease under which one process paints a chat."""

import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from typing import NamedTuple

from tgbot.store.store import Store

# Longer than one Bot API call, and short enough to repaint within 10 s of a crash.
LEASE_SECONDS = 7


@dataclass(frozen=True, slots=True)
class Lease:
    chat_id: int
    token: str
    owner: bytes  # the stored group or person, read at one instant with the outbox
    fields: dict[bytes, bytes]

    @property
    def state(self) -> bytes:
        return self.fields.get(b"canvas", b"")

    @property
    def dirty_since(self) -> float | None:
        return float(self.fields[b"dirty"]) if b"dirty" in self.fields else None

    @property
    def in_doubt(self) -> bool:
        """An earlier holder never reported back, so its call may or may not have landed."""
        return b"lease" in self.fields or b"doubt" in self.fields

    def outbox(self) -> list[tuple[str, bytes]]:
        """The outbox as names and messages, oldest first."""
        numbered = sorted(
            (int(number), field.removeprefix(b"letter:").decode(), outgoing)
            for field, value in self.fields.items()
            if field.startswith(b"letter:")
            for number, _, outgoing in [value.partition(b" ")]
        )
        return [(name, outgoing) for _, name, outgoing in numbered]


class Claim(NamedTuple):
    leases: list[Lease]
    tables: dict[str, bytes]  # all that these chats show, read at the same instant
    next_due: float


async def claim(store: Store, now: float, most: int) -> Claim:
    """Lease the chats that are due."""
    token = secrets.token_hex(6)
    queue = f"{store.prefix}due:chats"
    next_due, tables, *rest = await store.run(
        "claim_chats", [queue], store.prefix, now, now + LEASE_SECONDS, token, most
    )
    leases = [
        Lease(int(chat), token, owner, dict(zip(fields[::2], fields[1::2], strict=True)))
        for chat, fields, owner in zip(rest[::3], rest[1::3], rest[2::3], strict=True)
    ]
    stored = {id.decode(): table for id, table in zip(tables[::2], tables[1::2], strict=True)}
    return Claim(leases, stored, float(next_due))


async def release(
    store: Store,
    lease: Lease,
    state: bytes,
    *,
    ready_at: float,
    more: bool,
    finished: Iterable[str] = (),
    linger: float | None = None,
) -> None:
    """Store what the chat now shows. With `linger`, an idle chat is dropped after that long."""
    fields = [f"letter:{name}".encode() for name in finished]
    due_again = await store.run(
        "release_chat",
        [f"{store.prefix}due:chats", f"{store.prefix}chat:{lease.chat_id}"],
        lease.chat_id,
        lease.token,
        state,
        ready_at,
        int(more),
        -1 if linger is None else max(0, round(linger * 1000)),
        *(arg for field in fields for arg in (field, lease.fields[field])),
    )
    if due_again:
        store.chat_alarm.set_for(ready_at)


async def peek(store: Store, chat_id: int) -> bytes:
    """A chat's state, without a lease."""
    return await store.call("HGET", f"{store.prefix}chat:{chat_id}", "canvas") or b""
