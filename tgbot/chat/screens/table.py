"""A game in progress: the table in the group, and a player's hand in private."""

from collections.abc import Collection
from datetime import UTC, datetime
from functools import lru_cache

from tgbot.chat.screens.buttons import HAND_LINK, ComeBackTap, HintTap, MenuTap, MoveTap, start_link
from tgbot.chat.screens.context import TableContext
from tgbot.chat.screens.game_screens import Choice
from tgbot.chat.screens.screen import Button, Screen, lines, paragraphs
from tgbot.i18n import Translator

EVENT_LINES = 4


def table(ctx: TableContext) -> Screen:
    keyboard = [[Button(ctx.tr("button-my-hand"), url=start_link(ctx.bot, HAND_LINK))]]
    if ctx.play.paused:
        keyboard.insert(0, [_come_back(ctx, ctx.tr("button-resume"))])
    return Screen(
        paragraphs(_head(ctx), recent_events(ctx), _board(ctx)),
        keyboard,
    )


def hand(ctx: TableContext, menu: str, learnt: Collection[str], *, muted: bool) -> Screen:
    tr, play, own, screens = ctx.tr, ctx.play, ctx.table.own, ctx.screens
    assert own
    # Until their first move of a round, a player still sees how the last one ended.
    recap = play.last_round and own.moved_in_round <= play.last_round.number
    # The past gives way to a prompt, and wholly to an open menu, so that the hand fits a phone.
    events = EVENT_LINES - play.asked - bool(recap)
    past = paragraphs(
        f"<blockquote>{screens.round_result(ctx.render)}</blockquote>" if recap else None,
        recent_events(ctx, events),
    )
    top = paragraphs(_head(ctx), None if menu else past, _board(ctx))
    if own.away:
        note = None if play.paused else tr("hand-away")
        return Screen(paragraphs(top, note), [[_come_back(ctx, tr("button-back-again"))]])

    panel = screens.hand(ctx.render, menu)
    keyboard = [[_button(ctx, choice) for choice in row] for row in panel.choices]
    if play.asked and ctx.table.venue == "solo":
        tap = HintTap(table=ctx.table.id, decision=play.decision.number)
        keyboard.append([Button(tr("button-hint"), tap.pack())])
    lesson = screens.lesson_for(play.view) if play.asked and own.first_game else None
    notes = lines(
        tr("lesson", line=screens.lesson(tr, lesson)) if lesson and lesson not in learnt else None,
        tr("hand-mute") if play.asked and play.decision.window and not muted else None,
    )
    return Screen(paragraphs(top, panel.text, notes), keyboard)


def recent_events(ctx: TableContext, most: int = EVENT_LINES) -> str:
    told: list[str] = []
    for event in reversed(ctx.play.events):
        if event.kind.startswith("table-") and event.seat is not None:
            # The name goes without the computer's mark, which these lines are about.
            line: str | None = ctx.tr(event.kind, name=ctx.render.names[event.seat].lstrip("🤖 "))
        else:
            line = ctx.screens.event(ctx.render, event)
        if line:
            told.append(line)
        if len(told) == most:
            break
    return f"<blockquote>{lines(*reversed(told))}</blockquote>" if told else ""


def _head(ctx: TableContext) -> str:
    return lines(ctx.title, ctx.screens.heading(ctx.render))


def _board(ctx: TableContext) -> str:
    clock = None
    if ctx.play.paused:
        clock = ctx.tr("table-paused")
    elif deadline := ctx.play.deadline:
        clock = _countdown(ctx.tr, int(deadline))
    return lines(ctx.screens.board(ctx.render), clock)


@lru_cache(maxsize=256)
def _countdown(tr: Translator, deadline: int) -> str:
    # Telegram counts this down by itself. Older apps show the text inside.
    plain = tr("deadline-time", time=f"{datetime.fromtimestamp(deadline, UTC):%X}")
    return tr("deadline", when=f'<tg-time unix="{deadline}" format="r">{plain}</tg-time>')


def _come_back(ctx: TableContext, label: str) -> Button:
    return Button(label, ComeBackTap(table=ctx.table.id).pack(), style="primary")


def _button(ctx: TableContext, choice: Choice) -> Button:
    table_id, decision = ctx.table.id, ctx.play.decision.number
    if choice.kind == "move":
        data = MoveTap.data(table_id, decision, choice.value)
    else:
        step = decision if choice.kind == "step" else None
        data = MenuTap.data(table_id, step, choice.value)
    return Button(choice.label, data, style=choice.style)
