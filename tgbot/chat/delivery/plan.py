"""Compares what a chat should show with what it does, and orders the calls that close the gap."""

from collections.abc import Collection, Mapping
from hashlib import blake2b
from typing import NamedTuple

from pydantic_core import to_json

from tgbot.chat.delivery.chat_state import ChatState, StaleMessage
from tgbot.chat.delivery.outbox import OutboxMessage
from tgbot.chat.screens import lobby, table
from tgbot.chat.screens.screen import Screen
from tgbot.tables.view import TableView


class Paint(NamedTuple):
    """A table's live message, as it should be."""

    table_id: str
    screen: Screen
    digest: str
    topic: int
    resends: int
    decision: int
    prompt: bool  # its reader is to move
    loud: bool  # as a new message, it should notify


class Deliver(NamedTuple):
    names: tuple[str, ...]  # of the message and its repeats
    outgoing: OutboxMessage


Step = Paint | Deliver | StaleMessage


def paint_of(table_view: TableView, bot: str) -> Paint:
    game, seat = table_view.game, table_view.seat
    if seat:
        screen = table.hand(table_view) if game else lobby.waiting(table_view)
    else:
        screen = table.table(table_view, bot) if game else lobby.lobby(table_view, bot)
    prompt = bool(game and game.asked)
    return Paint(
        table_id=table_view.table.id,
        screen=screen,
        digest=blake2b(to_json(screen), digest_size=8).hexdigest(),
        topic=0 if seat else table_view.table.topic,
        resends=(seat or table_view.table).resends,
        decision=game.decision.number if game else -1,
        prompt=prompt,
        loud=prompt or not (seat or game),
    )


def prune(
    state: ChatState, outbox: dict[str, OutboxMessage], live: Collection[str], now: float
) -> list[str]:
    """Drop what needs no call any more, and return the names of the dropped messages."""
    replaced = {stale.message_id for stale in state.litter}
    dropped = [
        name
        for name, outgoing in outbox.items()
        if outgoing.expired(now)
        or outgoing.replaces in replaced
        or (outgoing.only_seals and outgoing.seals not in state.posted)
    ]
    for name in dropped:
        del outbox[name]
    kept = {*live, *(outgoing.seals for outgoing in outbox.values())}
    for table_id in state.posted.keys() - kept:
        state.discard(table_id, now)
    state.refused = {id: digest for id, digest in state.refused.items() if id in live}
    state.no_photos &= bool(outbox)
    return dropped


def next_step(
    state: ChatState, paints: Collection[Paint], outbox: Mapping[str, OutboxMessage]
) -> Step | None:
    """Results go first and prompts next. The rest take turns, so that nothing starves."""
    waiting: list[tuple[float, Step]] = []
    prompts: list[Step] = []
    for name, outgoing in outbox.items():
        if outgoing.vital:
            return Deliver((name,), outgoing)
        if not waiting:
            names = (name, *(other for other in outbox if outbox[other].repeats(outgoing)))
            waiting.append((max(outgoing.posted_at, state.replied_at), Deliver(names, outgoing)))
    for paint in paints:
        posted = state.posted.get(paint.table_id)
        if state.refused.get(paint.table_id) == paint.digest:
            continue
        if not posted or (posted.digest, posted.resends) != (paint.digest, paint.resends):
            if paint.prompt:
                prompts.append(paint)
            waiting.append((posted.painted_at if posted else 0, paint))
    waiting += [(stale.since, stale) for stale in state.litter]
    waiting.sort(key=lambda pair: (pair[1] not in prompts, pair[0]))
    return waiting[0][1] if waiting else None
