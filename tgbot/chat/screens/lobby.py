"""The lobby: in the group, and in the chat of each person who waits in it."""

from tgbot.chat.screens.buttons import (
    HAND_LINK,
    WATCH_LINK,
    LobbyAction,
    LobbyTap,
    UnwatchTap,
    start_link,
)
from tgbot.chat.screens.context import TableContext
from tgbot.chat.screens.parts import (
    chosen,
    game_name,
    group_title,
    html,
    label_of,
    person_name,
    ticked,
    timer_line,
    timer_rows,
)
from tgbot.chat.screens.screen import Button, Screen, lines, paragraphs, rows_of
from tgbot.i18n import Translator


def lobby(ctx: TableContext, options_open: bool) -> Screen:
    tr, table, game = ctx.tr, ctx.table, ctx.game
    unready = [html(label_of(seat, tr)) for seat in table.seats if not seat.ready]
    if unready:
        call = tr("lobby-press-start", names=", ".join(unready), count=len(unready))
    elif len(table.seats) < game.players[0]:
        call = tr("lobby-needs-players")
    else:
        call = tr("lobby-can-start")
    text = paragraphs(
        lines(ctx.title, tr(f"{game.id}-pitch")),
        _players(ctx),
        _terms(ctx, options_open),
        call,
    )
    return Screen(text, _keyboard(ctx, options_open))


def _players(ctx: TableContext) -> str:
    tr, table = ctx.tr, ctx.table
    rows = []
    for place, seat in enumerate(table.seats, 1):
        name = html(label_of(seat, tr)) + (" 👑" if seat.number == table.host else "")
        key = "lobby-seat-first" if seat.number == table.first else "lobby-seat"
        rows.append(tr(key, place=place, name=name))
    most = ctx.game.players[-1]
    return lines(tr("lobby-players", count=len(table.seats), most=most), *rows)


def _terms(ctx: TableContext, options_open: bool) -> str:
    tr, options, game = ctx.tr, ctx.table.options, ctx.game
    minutes = game.minutes(max(len(ctx.table.seats), game.players[0]), options.length)
    if minutes > 10:
        minutes = 5 * round(minutes / 5)
    return lines(
        tr("lobby-length", length=tr(f"{game.id}-length", length=options.length)),
        tr("lobby-duration", minutes=minutes),
        timer_line(options.turn_seconds, tr),
        *(
            ticked(tr(f"{game.id}-switch-{name}.about"), name in options.switches)
            for name in game.switches
            if name in options.switches or options_open
        ),
    )


def _keyboard(ctx: TableContext, options_open: bool) -> list[list[Button]]:
    tr, table, game = ctx.tr, ctx.table, ctx.game

    def data(action: LobbyAction, name: str = "", value: int = 0) -> str:
        return LobbyTap(table=table.id, action=action, name=name, value=value).pack()

    def button(action: LobbyAction, value: int = 0, style: str | None = None) -> Button:
        return Button(tr(f"button-{action}"), data(action, value=value), style=style)

    rows = [[button("join", style="primary"), button("leave")]]
    if not all(seat.ready for seat in table.seats):
        link = start_link(ctx.bot, HAND_LINK)
        rows.append([Button(tr("button-open-bot"), url=link)])
    rows += rows_of(
        2,
        (
            Button(chosen(game_name(each, tr), id == game.id), data("game", id))
            for id, each in ctx.games.items()
        ),
    )
    rows.append(
        [
            Button(
                chosen(tr(f"{game.id}-length", length=length), length == table.options.length),
                data("length", value=length),
            )
            for length in game.lengths
        ]
    )
    computers = [seat.number for seat in table.seats if seat.robot]
    rows.append([button("addbot"), *([button("dropbot", computers[-1])] if computers else [])])
    rows.append([button("first"), button("options", value=int(not options_open))])
    if options_open:
        rows += timer_rows(table.options.turn_seconds, tr, lambda n: data("timer", value=n))
        for name in game.switches:
            on = name in table.options.switches
            label = ticked(tr(f"{game.id}-switch-{name}"), on)
            rows.append([Button(label, data("switch", name, int(not on)))])
    rows.append([button("start", style="success")])
    if table.can_start_without_unready:
        rows.append([button("start-ready")])
    return rows


def waiting(ctx: TableContext) -> Screen:
    """What will become a player's hand."""
    return Screen(paragraphs(ctx.title, ctx.tr("hand-waiting")))


def call(ctx: TableContext) -> Screen:
    """For someone who asked to hear of the next lobby."""
    join = LobbyTap(table=ctx.table.id, action="join").pack()
    return Screen(_call(ctx, "call"), [[Button(ctx.tr("button-join"), join, style="primary")]])


def call_over(ctx: TableContext) -> Screen:
    return Screen(_call(ctx, "call-dealt" if ctx.table.play else "call-closed"))


def _call(ctx: TableContext, key: str) -> str:
    tr, table = ctx.tr, ctx.table
    game = game_name(ctx.games[table.game], tr)
    return tr(key, group=html(group_title(table.title, tr)), game=game)


def watching(key: str, name: str, chat_id: int, tr: Translator, unopened_bot: str | None) -> Screen:
    """The promise to tell someone of the next lobby, which needs them to have pressed Start."""
    text = tr(key, name=html(person_name(name, tr)))
    keyboard = [[Button(tr("button-unwatch"), UnwatchTap(group=chat_id).pack())]]
    if unopened_bot:
        text = lines(text, tr("watch-press-start"))
        link = start_link(unopened_bot, WATCH_LINK)
        keyboard.insert(0, [Button(tr("button-open-bot"), url=link)])
    return Screen(text, keyboard)
