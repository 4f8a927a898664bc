"""Compares what a chat should show with what it does, and orders the calls that close the gap."""

from collections.abc import Collection, Mapping
from hashlib import blake2b
from itertools import chain
from typing import Any, NamedTuple, Self

from tgbot.chat.delivery.chat_state import ChatState, LiveMessage, StaleMessage
from tgbot.chat.delivery.outbox import Alert, Close, OutboxMessage, Replace, Seal
from tgbot.chat.delivery.queue import Rank
from tgbot.chat.screen_state import ScreenState
from tgbot.chat.screens import hand, lobby, phone, table
from tgbot.chat.screens.context import TableContext
from tgbot.chat.screens.screen import Screen


class Paint(NamedTuple):
    """The live message of a table or a night, as it should be."""

    table_id: str
    screen: Screen
    digest: str
    buttons: str  # a digest of them alone
    topic: int
    resends: int
    loud: bool = False  # as a new message, it should make a sound
    decision: int = -1
    away: bool = False  # the computer plays for its reader
    prompt: bool = False  # its reader is to move
    notifies: bool = False  # and must be told so by a new message
    reminds: bool = False  # or by a second one, that their time is running out
    is_slow: bool = False
    timed: bool = False  # it is a hand, and a deadline runs

    @classmethod
    def of(cls, id: str, screen: Screen, topic: int, resends: int, **facts: Any) -> Self:
        rows = ("\t".join(filter(None, chain.from_iterable(row))) for row in screen.keyboard)
        buttons = _digest("\n".join(rows))
        return cls(id, screen, _digest(buttons + screen.text), buttons, topic, resends, **facts)

    def fits(self, live: LiveMessage) -> bool:
        """Whether an edit of that message will do."""
        notified = not self.notifies or live.notified == self.decision
        notified &= not self.reminds or live.reminded == self.decision
        # A player must hear that the computer has stepped in. An earlier release did not note it.
        replaced = self.away and not live.away and bool(live.buttons)
        return notified and not replaced and live.resends == self.resends

    def is_shown(self, state: ChatState) -> bool:
        live = state.live.get(self.table_id)
        return live is not None and live.digest == self.digest and self.fits(live)


class Deliver(NamedTuple):
    names: tuple[str, ...]  # of the message and its repeats
    outgoing: OutboxMessage


Chore = Paint | Deliver | StaleMessage


def topic_of(chore: Chore) -> int:
    if isinstance(chore, StaleMessage):
        return 0
    return chore.topic if isinstance(chore, Paint) else chore.outgoing.topic


def rank_of(chore: Chore) -> Rank:
    if isinstance(chore, Paint):
        return Rank.URGENT if chore.prompt else Rank.ONLOOKER
    return Rank.RESULT if isinstance(chore, Deliver) else Rank.TIDYING


def screen_of(
    ctx: TableContext, state: ScreenState, *, muted: bool, reminds: bool = False
) -> Screen:
    own = ctx.table.own
    if not ctx.table.play:
        if own and ctx.table.has_shared_chat:
            return lobby.waiting(ctx)
        return lobby.lobby(ctx, state.menu)
    if not own:
        return table.table(ctx)
    return hand.hand(ctx, state.menu_for(own), state.learnt, muted=muted, reminds=reminds)


def paint_of(
    ctx: TableContext, state: ScreenState, topic: int, *, notifies: bool, reminds: bool, muted: bool
) -> Paint:
    own, play = ctx.table.own, ctx.table.play
    screen = screen_of(ctx, state, muted=muted, reminds=reminds)
    prompt = bool(play and play.asked)
    return Paint.of(
        ctx.table.id,
        screen,
        topic,
        state.resends,
        decision=play.decision.number if play else -1,
        prompt=prompt,
        away=bool(own and own.away),
        notifies=notifies,
        reminds=reminds,
        is_slow=ctx.table.options.slow,
        loud=prompt or bool(own and own.away) or not (play or (own and ctx.table.has_shared_chat)),
        timed=bool(own and play and play.deadline),
    )


def _digest(content: str) -> str:
    return blake2b(content.encode(errors="replace"), digest_size=8).hexdigest()


def _clear_fleeting(state: ChatState, outbox: Mapping[str, OutboxMessage], now: float) -> None:
    closed = {each.action.message_id for each in outbox.values() if isinstance(each.action, Close)}
    for each in [each for each in state.fleeting if each.until <= now or each.message_id in closed]:
        state.forget_fleeting(each.message_id)
        state.stale.append(StaleMessage(message_id=each.message_id, since=min(now, each.until)))


def bring_down(state: ChatState, paints: Collection[Paint]) -> None:
    """A table that the bot's own replies have pushed off the screen comes again below them."""
    for paint in paints:
        if live := state.live.get(paint.table_id):
            below = [each for each in state.fleeting if each.message_id > live.message_id]
            pushed = sum(each.height for each in below if each.topic == paint.topic)
            # One with no news can wait longer, so that the last answer is read in peace.
            if pushed > phone.HEIGHT * (1.5 if paint.digest == live.digest else 1):
                live.give_up()


def _is_moot(outgoing: OutboxMessage, state: ChatState) -> bool:
    match outgoing.action:
        case Replace(message_id=message_id):
            return any(stale.message_id == message_id for stale in state.stale)
        case Alert(table=table_id, is_last=True):
            return table_id not in state.alerts
        case Seal(table=table_id, or_send=False):
            return table_id not in state.live
    return isinstance(outgoing.action, Close)


def prune(
    state: ChatState, outbox: dict[str, OutboxMessage], table_ids: Collection[str], now: float
) -> list[str]:
    """Drop what needs no call any more, and return the names of the dropped messages."""
    _clear_fleeting(state, outbox, now)
    dropped = [name for name, each in outbox.items() if each.expired(now) or _is_moot(each, state)]
    for name in dropped:
        del outbox[name]
    sealed = {each.action.table for each in outbox.values() if isinstance(each.action, Seal)}
    for table_id in state.live.keys() - table_ids - sealed:
        state.discard(table_id, now)
    state.refused = {id: digest for id, digest in state.refused.items() if id in table_ids}
    state.no_photos &= bool(outbox)
    state.unanswered = [name for name in state.unanswered if name in outbox]
    return dropped


def next_chore(
    state: ChatState,
    paints: Collection[Paint],
    outbox: Mapping[str, OutboxMessage],
    *,
    rationed: bool,
) -> Chore | None:
    """Results go first and prompts next. The rest take turns, so that nothing starves."""
    waiting: list[tuple[float, Chore]] = []
    prompts: list[Chore] = []
    for name, outgoing in outbox.items():
        if outgoing.vital:
            return Deliver((name,), outgoing)
        if not waiting:
            names = (name, *(other for other in outbox if outbox[other].repeats(outgoing)))
            waiting.append((max(outgoing.posted_at, state.replied_at), Deliver(names, outgoing)))
    for paint in paints:
        live = state.live.get(paint.table_id)
        if state.refused.get(paint.table_id) == paint.digest:
            continue
        if not paint.is_shown(state):
            if paint.prompt:
                prompts.append(paint)
            waiting.append((live.painted_at if live else 0, paint))
    if not (rationed and waiting):
        waiting += [(stale.since, stale) for stale in state.stale]
    waiting.sort(key=lambda pair: (pair[1] not in prompts, pair[0]))
    return waiting[0][1] if waiting else None
