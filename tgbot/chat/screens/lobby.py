"""The lobby: in its group, or in the chat of each friend who came by its link."""

from tgbot.chat.screens.buttons import (
    HAND_LINK,
    LobbyAction,
    LobbyTap,
    invitation_link,
    share_link,
    start_link,
)
from tgbot.chat.screens.context import TableContext
from tgbot.chat.screens.deck import name_of
from tgbot.chat.screens.parts import chosen, game_name, limit_row, ticked, timer_line, timer_rows
from tgbot.chat.screens.screen import Button, Screen, lines, paragraphs, rows_of
from tgbot.narration.naming import html, label_of
from tgbot.support.i18n import Translator
from tgbot.tables.model import estimate
from tgbot.tables.model.options import BREAK_MINUTES

_SEATS_WITH_PITCH = 3  # a longer list needs its room


def lobby(ctx: TableContext, options_open: bool) -> Screen:
    tr, table = ctx.tr, ctx.table
    pitch = tr(f"{table.game}-pitch") if len(table.seats) <= _SEATS_WITH_PITCH else None
    text = paragraphs(
        lines(ctx.title, pitch), _players(ctx), _terms(ctx, options_open), _next_step(ctx)
    )
    rows = _ways_in(ctx)
    if not _is_guest(ctx):
        rows += _arrangements(ctx, options_open)
    return Screen(text, [row for row in rows if row])


def waiting(ctx: TableContext) -> Screen:
    """What will become the hand of a player in a group's lobby."""
    return Screen(paragraphs(ctx.title, ctx.tr("hand-waiting")))


def _is_guest(ctx: TableContext) -> bool:
    table = ctx.table
    return table.own is not None and table.seats[table.own.place].number != table.host


def _link(ctx: TableContext) -> str:
    return invitation_link(ctx.bot, ctx.table.id, ctx.table.invitation)


def _next_step(ctx: TableContext) -> str:
    tr, table = ctx.tr, ctx.table
    # As code, the link is copied by a tap, and gets no preview.
    link = tr("lobby-link", link=_link(ctx)) if table.invitation else None
    if unready := [html(label_of(seat, tr)) for seat in table.seats if not seat.ready]:
        return lines(link, tr("lobby-press-start", names=", ".join(unready), count=len(unready)))
    if _is_guest(ctx):
        return lines(link, tr("lobby-host-deals"))
    if len(table.seats) < ctx.game.players[0]:
        return link or tr("lobby-needs-players")
    return lines(link, tr("lobby-can-start"))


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
    length = tr(f"{game.id}-length", length=options.length)
    return lines(
        tr("lobby-deck", deck=html(name_of(ctx.edition, tr))) if ctx.edition.name else None,
        tr("lobby-length", length=length),
        tr("lobby-limit", minutes=options.minutes) if options.minutes else None,
        _duration(tr, estimate.minutes(game, options, ctx.table.company)),
        timer_line(options.turn_seconds, tr),
        *(
            ticked(tr(f"{game.id}-switch-{name}.about"), name in options.switches)
            for name in game.switches
            if name in options.switches or options_open
        ),
    )


def _duration(tr: Translator, minutes: float) -> str:
    if minutes >= 48 * 60:
        return tr("lobby-duration.days", count=round(minutes / 60 / 24))
    if minutes >= 4 * 60:
        return tr("lobby-duration.hours", count=round(minutes / 60))
    step = 10 if minutes > 60 else 5 if minutes > 10 else 1
    return tr("lobby-duration", minutes=max(1, step * round(minutes / step)))


def _data(ctx: TableContext, action: LobbyAction, name: str = "", value: int = 0) -> str:
    return LobbyTap(table=ctx.table.id, action=action, name=name, value=value).pack()


def _button(
    ctx: TableContext, action: LobbyAction, value: int = 0, style: str | None = None
) -> Button:
    return Button(ctx.tr(f"button-{action}"), _data(ctx, action, value=value), style=style)


def _ways_in(ctx: TableContext) -> list[list[Button]]:
    tr = ctx.tr
    if ctx.table.invitation:
        text = tr("share-text", game=game_name(ctx.games[ctx.table.game], tr))
        share = Button(tr("button-share"), url=share_link(_link(ctx), text), style="primary")
        return [[share, _button(ctx, "leave" if _is_guest(ctx) else "relink")]]
    rows = [[_button(ctx, "join", style="primary"), _button(ctx, "leave")]]
    if not all(seat.ready for seat in ctx.table.seats):
        rows.append([Button(tr("button-open-bot"), url=start_link(ctx.bot, HAND_LINK))])
    return rows


def _arrangements(ctx: TableContext, options_open: bool) -> list[list[Button]]:
    tr, table, game, options = ctx.tr, ctx.table, ctx.game, ctx.table.options
    games = (
        Button(chosen(game_name(each, tr), id == game.id), _data(ctx, "game", id))
        for id, each in ctx.games.items()
    )
    lengths = [
        Button(
            chosen(tr(f"{game.id}-length", length=length), length == options.length),
            _data(ctx, "length", value=length),
        )
        for length in game.lengths
    ]
    computers = [seat.number for seat in table.seats if seat.robot]
    drop = [_button(ctx, "dropbot", computers[-1])] if computers else []
    rows = [
        *rows_of(2, games),
        lengths,
        *rows_of(2, _toggles(ctx)),
        [_button(ctx, "addbot"), _button(ctx, "addeasy"), *drop],
        [_button(ctx, "first"), _button(ctx, "options", int(not options_open))],
    ]
    if options_open:
        rows += timer_rows(options.turn_seconds, tr, lambda n: _data(ctx, "timer", value=n))
        if game.has_last_call:
            rows.append(limit_row(options.minutes, tr, lambda n: _data(ctx, "limit", value=n)))
    if estimate.shorter(game, options, table.company):
        label = tr("button-shorter", minutes=BREAK_MINUTES)
        rows.append([Button(label, _data(ctx, "shorter"))])
    rows.append([_button(ctx, "start", style="success")])
    if table.can_start_without_unready:
        rows.append([_button(ctx, "start-ready")])
    return rows


def _toggles(ctx: TableContext) -> list[Button]:
    tr, game, options = ctx.tr, ctx.game, ctx.table.options
    toggles = []
    if game.has_last_call:
        label = tr("button-limit", minutes=options.minutes or BREAK_MINUTES)
        data = _data(ctx, "limit", value=0 if options.minutes else BREAK_MINUTES)
        toggles.append(Button(ticked(label, bool(options.minutes)), data))
    for name in game.switches:
        on = name in options.switches
        label = ticked(tr(f"{game.id}-switch-{name}"), on)
        toggles.append(Button(label, _data(ctx, "switch", name, int(not on))))
    return toggles
