"""What a chat shows of a game night: its live message, and the messages of its end."""

from tgbot.chat.delivery.outbox import Action, OutboxMessage, Seal, Send
from tgbot.chat.delivery.plan import Paint
from tgbot.chat.renderer import Renderer
from tgbot.chat.screen_state import screen_state
from tgbot.chat.screens import night_board, night_card, night_results
from tgbot.nights.model import Night, NightNotice
from tgbot.tables.model.person import Person
from tgbot.tables.unit_of_work import UnitOfWork

_TROPHY = ":trophy"


async def paint_of(
    reads: UnitOfWork, renderer: Renderer, night_id: str, chat_id: int, reader: Person | None
) -> Paint | None:
    """None if the night has moved on since the chat was leased, which then is due again."""
    night, state = await reads.tx.get(Night, night_id), await screen_state(reads, night_id, chat_id)
    if not night or night.stage == "over":
        return None
    ctx = renderer.night_context(night, reader, reads.now)
    if reader and (not ctx.night.own or ctx.night.own_table):
        return None
    tables = [each.id for each in night.open_tables]
    shown = [id for id in tables if (id == state.menu if reader else night.stage == "final")]
    table = await reads.find_table(shown[0]) if shown else None
    game = await renderer.context_in(ctx.tr.locale, table, None) if table else None
    if not reader:
        screen = night_board.board(ctx, state.menu, game)
        return Paint.of(night.id, screen, night.topic, state.resends, loud=True)
    return Paint.of(night.id, night_card.card(ctx, game), 0, state.resends, loud=state.resends > 0)


def slots_of(night: Night, notice: NightNotice) -> list[str]:
    crowns = notice.viewer.kind == "group" and night.ending == "champion"
    return [f"{night.id}:{notice.news}", *[night.id + _TROPHY] * crowns]


def message_for(
    slot: str, night: Night, notice: NightNotice, renderer: Renderer, reader: Person | None
) -> OutboxMessage:
    ctx = renderer.night_context(night, reader, notice.at)
    # The group has the 🏆 to come, or has asked for the stop. A guest gets a new message, which
    # is sure to stand below the result of their last table.
    is_quiet = not reader and night.ending in ("champion", "stopped")
    action: Action
    if notice.news == "kicked":
        action = Send(screen=night_results.kicked(ctx))
    elif slot.endswith(_TROPHY):
        action = Send(screen=night_results.trophy(ctx))
    elif is_quiet:
        action = Seal(screen=night_results.last_word(ctx), table=night.id, or_send=False)
    else:
        action = Send(screen=night_results.last_word(ctx))
    topic = 0 if reader else night.topic
    return OutboxMessage(action=action, posted_at=notice.at, topic=topic, vital=True)
