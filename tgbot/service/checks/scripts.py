"""A trial of the bot's Lua scripts, which a hosted Redis may refuse."""

from tgbot.chat.delivery import call_limit, queue
from tgbot.chat.delivery.enqueue import ChatWrites
from tgbot.chat.delivery.outbox import LeaveGroup
from tgbot.chat.delivery.queue import ChatRef
from tgbot.store import Store, timers
from tgbot.store.health import if_allowed
from tgbot.tables.transaction import TableTransaction

_TRIAL_KEYS = (
    "trial", "chat:1", "moves:1", "shown:1", "watches:1", "due:timers", "due:chats", "pulse",
    "limit:refusals", "woken",
)  # fmt: skip


async def try_scripts(store: Store, now: float, *, signals: bool) -> None:
    """Run every script, and each kind of write. Give it a prefix where no game is."""
    chat, tx = ChatRef("person", 1), TableTransaction(store, now)
    try:
        await tx.preload("trial")
        tx.commands.append(("SET", f"{store.prefix}trial", 1))
        ChatWrites.of(tx).post(chat, "trial", LeaveGroup())
        tx.set_timer("1", now)
        tx.add_move("1", 0, "skip")
        tx.add_receipt("1", 0, 1, now)
        tx.set_watch(1, "1", "1", now)
        if signals:
            tx.signal("1")
        await tx.commit()
        await tx.moves("1")
        await timers.claim(store, now, 1)
        for lease in (await queue.claim(store, now, 1)).leases:
            await queue.renew(store, [lease], now)
            counted = call_limit.count_call(store, now)
            await queue.release(store, lease, b"", ready_at=now, more=None, linger=1, also=counted)
        await call_limit.note_refusal(store, chat.id, now)
    finally:
        keys = (*_TRIAL_KEYS, f"limit:calls:{int(now)}")
        await if_allowed(store, "DEL", *(store.prefix + key for key in keys))
