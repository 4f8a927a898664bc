"""Keeps a tap that was meant for other buttons from making a move."""

from aiogram.types import CallbackQuery

from tgbot.chat.delivery import queue
from tgbot.chat.delivery.chat_state import ChatState
from tgbot.chat.handlers.context import UpdateContext
from tgbot.chat.screen_state import ScreenState

# Longer than a double tap, and shorter than it takes to read new buttons and choose one.
GUARD_SECONDS = 0.6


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
