"""Keeps a tap that was meant for other buttons, or that has been made already, from acting."""

from collections.abc import Awaitable, Callable
from typing import Any

from aiogram.dispatcher.flags import get_flag
from aiogram.types import CallbackQuery, TelegramObject

from tgbot.chat.delivery import queue
from tgbot.chat.delivery.chat_state import ChatState
from tgbot.chat.handlers.context import UpdateContext
from tgbot.chat.screen_state import ScreenState
from tgbot.tables.model.refusal import Refusal

# Longer than a double tap, and shorter than it takes to read new buttons and choose one.
GUARD_SECONDS = 0.6
# For which a phone may go on showing a button whose message has been replaced.
REPEAT_SECONDS = 5
POSTS = {"posts": True}  # the flags of a handler whose tap may send a new message


async def is_too_soon(
    ctx: UpdateContext, query: CallbackQuery, table_id: str, screen: ScreenState
) -> bool:
    """Whether the tap follows right on the player's last one, or on a change of their buttons."""
    if not ctx.guards_taps:
        return False
    # Delivery stores what it has shown only afterwards, so the last tap is asked first.
    if abs(ctx.uow.now - screen.tapped_at) < GUARD_SECONDS:
        return True
    stored = await queue.peek(ctx.uow.core.store, ctx.chat.id)
    live = ChatState.from_json(stored, ctx.chat.id).live.get(table_id) if stored else None
    if not (live and query.message and live.message_id == query.message.message_id):
        return False
    return abs(ctx.uow.now - live.buttons_at) < GUARD_SECONDS


async def guard(
    handler: Callable[[TelegramObject, dict[str, Any]], Awaitable[Any]],
    query: TelegramObject,
    data: dict[str, Any],
) -> Any:
    """A middleware for buttons that have no `ScreenState`, as a hand's do."""
    ctx: UpdateContext = data["ctx"]
    assert isinstance(query, CallbackQuery) and query.message
    uow, key = ctx.uow, f"tap:{ctx.actor.id}"
    tap = f"{ctx.chat.id} {query.message.message_id} {query.data!a}"
    (last,) = await uow.core.store.fetch([key])
    at, _, last_tap = (last or b"0").decode().partition(" ")
    since = abs(uow.now - float(at))
    if tap == last_tap and since < REPEAT_SECONDS and get_flag(data, "posts"):
        return None
    if ctx.guards_taps and since < GUARD_SECONDS:
        raise Refusal("too-soon")
    stamp = f"{uow.now} {tap}"
    uow.tx.commands.append(("SET", uow.core.store.prefix + key, stamp, "EX", REPEAT_SECONDS))
    return await handler(query, data)
