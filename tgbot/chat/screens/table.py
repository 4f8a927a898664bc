"""A game in progress: the table in the group, and a player's hand in private."""

from datetime import UTC, datetime
from functools import lru_cache
from typing import Any

from tgbot.chat.screens.buttons import HAND_LINK, ComeBackTap, HintTap, MenuTap, MoveTap, start_link
from tgbot.chat.screens.game_screens import Choice, RenderContext
from tgbot.chat.screens.games import GAMES
from tgbot.chat.screens.parts import render_context, title_of
from tgbot.chat.screens.screen import Button, Screen, lines, paragraphs
from tgbot.i18n import Translator
from tgbot.tables.view import TableView

EVENT_LINES = 4


def table(table_view: TableView, bot: str) -> Screen:
    assert table_view.game
    ctx = render_context(table_view)
    keyboard = [[Button(ctx.tr("button-my-hand"), url=start_link(bot, HAND_LINK))]]
    if table_view.game.paused:
        keyboard.insert(0, [_come_back(table_view, ctx.tr("button-resume"))])
    return Screen(
        paragraphs(_head(table_view, ctx), recent_events(table_view, ctx), _board(table_view, ctx)),
        keyboard,
    )


def hand(table_view: TableView) -> Screen:
    assert table_view.game and table_view.seat
    game, seat, screens = table_view.game, table_view.seat, GAMES[table_view.table.game]
    ctx = render_context(table_view)
    tr = ctx.tr
    # Until their first move of a round, a player still sees how the last one ended.
    recap = game.last_round and seat.moved_in_round <= game.last_round.number
    # The past gives way to a prompt, and wholly to an open menu, so that the hand fits a phone.
    events = EVENT_LINES - game.asked - bool(recap)
    past = paragraphs(
        f"<blockquote>{screens.round_result(ctx)}</blockquote>" if recap else None,
        recent_events(table_view, ctx, events),
    )
    top = paragraphs(_head(table_view, ctx), None if seat.menu else past, _board(table_view, ctx))
    if seat.away:
        note = None if game.paused else tr("hand-away")
        return Screen(paragraphs(top, note), [[_come_back(table_view, tr("button-back-again"))]])

    panel = screens.hand(ctx, seat.menu)
    keyboard = [[_button(table_view, choice) for choice in row] for row in panel.choices]
    if game.asked and not table_view.table.chat_id:
        tap = HintTap(table=table_view.table.id, decision=game.decision.number)
        keyboard.append([Button(tr("button-hint"), tap.pack())])
    lesson = screens.lesson(ctx) if game.asked and seat.learnt is not None else None
    notes = lines(
        tr("lesson", line=lesson[1]) if lesson and lesson[0] not in (seat.learnt or ()) else None,
        tr("hand-mute") if game.asked and game.decision.window and not seat.muted else None,
    )
    return Screen(paragraphs(top, panel.text, notes), keyboard)


def recent_events(table_view: TableView, ctx: RenderContext[Any], most: int = EVENT_LINES) -> str:
    assert table_view.game
    told: list[str] = []
    for event in reversed(table_view.game.events):
        if event.kind.startswith("table-") and event.seat is not None:
            # The name goes without the computer's mark, which these lines are about.
            line: str | None = ctx.tr(event.kind, name=ctx.names[event.seat].lstrip("🤖 "))
        else:
            line = GAMES[table_view.table.game].event(ctx, event)
        if line:
            told.append(line)
        if len(told) == most:
            break
    return f"<blockquote>{lines(*reversed(told))}</blockquote>" if told else ""


def _head(table_view: TableView, ctx: RenderContext[Any]) -> str:
    return lines(title_of(table_view), GAMES[table_view.table.game].heading(ctx))


def _board(table_view: TableView, ctx: RenderContext[Any]) -> str:
    assert table_view.game
    clock = None
    if table_view.game.paused:
        clock = ctx.tr("table-paused")
    elif deadline := table_view.game.deadline:
        clock = _countdown(ctx.tr, int(deadline))
    return lines(GAMES[table_view.table.game].board(ctx), clock)


@lru_cache(maxsize=256)
def _countdown(tr: Translator, deadline: int) -> str:
    # Telegram counts this down by itself. Older apps show the text inside.
    plain = tr("deadline-time", time=f"{datetime.fromtimestamp(deadline, UTC):%X}")
    return tr("deadline", when=f'<tg-time unix="{deadline}" format="r">{plain}</tg-time>')


def _come_back(table_view: TableView, label: str) -> Button:
    return Button(label, ComeBackTap(table=table_view.table.id).pack(), style="primary")


def _button(table_view: TableView, choice: Choice) -> Button:
    assert table_view.game
    table_id, decision = table_view.table.id, table_view.game.decision.number
    if choice.kind == "move":
        data = MoveTap(table=table_id, decision=decision, code=choice.value).pack()
    else:
        step = decision if choice.kind == "step" else None
        data = MenuTap(table=table_id, decision=step, menu=choice.value).pack()
    return Button(choice.label, data, style=choice.style)
