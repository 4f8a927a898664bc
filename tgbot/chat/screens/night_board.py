"""A night's live message in its group: the sign-up, the roll call, the tables and standings."""

from tgbot.chat.screens import table
from tgbot.chat.screens.buttons import HAND_LINK, start_link
from tgbot.chat.screens.context import TableContext
from tgbot.chat.screens.night_context import NightContext
from tgbot.chat.screens.phone import line_count, room_left
from tgbot.chat.screens.screen import Button, Screen
from tgbot.narration.text import lines, paragraphs, rows_of

MANAGE = "manage"  # the sign-up's one menu

_UNREADY_LINES = 2
_TABLES_LINES = 11  # the rest is for the standings


def board(ctx: NightContext, menu: str, final: TableContext | None) -> Screen:
    if final:
        return _final(ctx, final)
    if ctx.night.stage == "sign-up":
        return _sign_up(ctx, is_managed=menu == MANAGE)
    return _roll_call(ctx) if ctx.night.stage == "roll-call" else _heats(ctx)


def _sign_up(ctx: NightContext, *, is_managed: bool) -> Screen:
    night, tr = ctx.night, ctx.tr
    keyboard = [_way_in_and_out(ctx, "button-night-join")]
    cancel = ctx.button(tr("button-night-cancel"), "stop")
    if night.starts_at is None:
        time, asked = tr("night-weekly") if night.is_weekly else None, "night-pick-time"
        keyboard = [*_usual_times(ctx), *keyboard, [cancel]]
    elif is_managed:
        time, asked = ctx.time, "night-move"
        keyboard = [*_usual_times(ctx), *keyboard, [cancel, ctx.button(tr("button-back"), "back")]]
    else:
        time, asked = ctx.time, None
        keyboard.append([*ctx.app_button, ctx.button(tr("button-night-manage"), "manage")])
    head = lines(ctx.title, time, ctx.host_line, None if is_managed else tr("night-pitch"))
    count = tr("night-coming", count=len(night.guests)) if night.guests else tr("night-nobody")
    tail = lines(_unready(ctx), asked and tr(asked, zone=night.zone, bot=ctx.bot))
    names = ctx.names(night.guests, room_left(Screen(paragraphs(head, count, tail), keyboard)))
    return Screen(paragraphs(head, lines(count, names), tail), keyboard)


def _usual_times(ctx: NightContext) -> list[list[Button]]:
    return rows_of(3, (ctx.button(*each) for each in ctx.usual_times(ctx.now)))


def _way_in_and_out(ctx: NightContext, key: str) -> list[Button]:
    return [
        ctx.button(ctx.tr(key), "join", style="primary"),
        ctx.button(ctx.tr("button-night-leave"), "leave"),
    ]


def _unready(ctx: NightContext) -> str | None:
    if not (guests := [guest for guest in ctx.night.guests if not guest.ready]):
        return None
    return ctx.tr("lobby-press-start", names=ctx.names(guests, _UNREADY_LINES), count=len(guests))


def _roll_call(ctx: NightContext) -> Screen:
    night, tr = ctx.night, ctx.tr
    keyboard = [
        _way_in_and_out(ctx, "button-night-here"),
        [*ctx.app_button, ctx.button(tr("button-night-start"), "start")],
    ]
    here = [guest for guest in night.guests if guest.is_here]
    awaited = [guest for guest in night.guests if not guest.is_here]
    head = lines(ctx.title, ctx.stage, ctx.host_line, tr("night-pitch"))
    counted = tr("night-here", here=len(here), count=len(night.guests))
    heading, tail = tr("night-awaited") if awaited else None, lines(_unready(ctx), ctx.countdown)
    room = room_left(Screen(paragraphs(head, counted, heading, tail), keyboard))
    missing = ctx.names(awaited, room // 2 if here else room)
    present = ctx.names(here, room - line_count(missing))
    text = paragraphs(head, lines(counted, present), lines(heading, missing), tail)
    return Screen(text, keyboard)


def _heats(ctx: NightContext) -> Screen:
    night, tr = ctx.night, ctx.tr
    hand = Button(tr("button-my-hand"), url=start_link(ctx.bot, HAND_LINK))
    late = [ctx.button(tr("button-night-join"), "join")] if night.takes_newcomers else []
    keyboard = [[hand, *late], [*ctx.app_button, ctx.standings_button]]
    head = lines(ctx.title, f"<b>{ctx.stage}</b>", ctx.countdown)
    room = room_left(Screen(head, keyboard)) - 1
    tables = _tables(ctx, _TABLES_LINES if night.standings else room)
    standings = ctx.standings(room - line_count(tables) - bool(tables))
    return Screen(paragraphs(head, tables, standings), keyboard)


def _tables(ctx: NightContext, room: int) -> str:
    """Who sits where, or with no room for that, which tables still play."""
    if ctx.night.stage != "heat":
        return ""
    tables, tr = ctx.night.tables, ctx.tr
    seated = lines(
        *(
            tr(
                "night-table.over" if each.is_over else "night-table",
                table=each.number,
                names=", ".join(map(ctx.name_of, each.guests)),
            )
            for each in tables
        )
    )
    if line_count(seated) <= room:
        return seated
    numbers = {
        key: ", ".join(str(each.number) for each in tables if each.is_over == is_over)
        for key, is_over in (("night-tables-open", False), ("night-tables-over", True))
    }
    return lines(*(tr(key, tables=listed) for key, listed in numbers.items() if listed))


def _final(ctx: NightContext, final: TableContext) -> Screen:
    game = table.table(final)
    keyboard = [*game.keyboard, [ctx.standings_button]]
    return Screen(lines(f"<b>{ctx.tr('night-title')}</b>", game.text), keyboard)
