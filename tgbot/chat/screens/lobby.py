"""The lobby: in its group, or in the chat of each friend who came by its link."""

from functools import partial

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
from tgbot.chat.screens.parts import chosen, game_name, limit_row, timer_rows
from tgbot.chat.screens.screen import Button, Screen
from tgbot.narration.lobby import is_guest, next_step, players, terms, ticked
from tgbot.narration.naming import html
from tgbot.narration.text import lines, paragraphs, rows_of
from tgbot.tables.model import estimate
from tgbot.tables.model.options import BREAK_MINUTES

_SEATS_WITH_PITCH = 3  # a longer list needs its room


def lobby(ctx: TableContext, options_open: bool) -> Screen:
    tr, table = ctx.tr, ctx.table
    pitch = tr(f"{table.game}-pitch") if len(table.seats) <= _SEATS_WITH_PITCH else None
    deck = tr("lobby-deck", deck=html(name_of(ctx.edition, tr))) if ctx.edition.name else None
    # As code, the link is copied by a tap, and gets no preview.
    link = tr("lobby-link", link=_link(ctx)) if table.invitation else None
    text = paragraphs(
        lines(ctx.title, pitch),
        players(ctx),
        lines(deck, terms(ctx, options_open)),
        next_step(ctx, link),
    )
    rows = _ways_in(ctx)
    if not is_guest(ctx):
        rows += _arrangements(ctx, options_open)
    return Screen(text, [row for row in rows if row])


def waiting(ctx: TableContext) -> Screen:
    """What will become the hand of a player in a group's lobby."""
    return Screen(paragraphs(ctx.title, ctx.tr("hand-waiting")))


def _link(ctx: TableContext) -> str:
    return invitation_link(ctx.bot, ctx.table.id, ctx.table.invitation)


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
        return [[share, _button(ctx, "leave" if is_guest(ctx) else "relink")]]
    rows = [[_button(ctx, "join", style="primary"), _button(ctx, "leave")]]
    if not all(seat.ready for seat in ctx.table.seats):
        rows.append([Button(tr("button-open-bot"), url=start_link(ctx.bot, HAND_LINK))])
    return rows


def _arrangements(ctx: TableContext, options_open: bool) -> list[list[Button]]:
    tr, table, game, options = ctx.tr, ctx.table, ctx.edition.game, ctx.table.options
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
        rows += timer_rows(options.turn_seconds, ctx.own_timer, tr, partial(_data, ctx, "timer"))
        if game.has_last_call:
            rows.append(limit_row(options.minutes, tr, lambda n: _data(ctx, "limit", value=n)))
    if shorter := estimate.shorter(game, options, table.company):
        minutes = estimate.rounded(estimate.minutes(game, shorter, table.company))
        label = tr("button-shorter", minutes=minutes)
        rows.append([Button(label, _data(ctx, "shorter"))])
    rows.append([_button(ctx, "start", style="success")])
    if table.can_start_without_unready:
        rows.append([_button(ctx, "start-ready")])
    return rows


def _toggles(ctx: TableContext) -> list[Button]:
    tr, game, options = ctx.tr, ctx.edition.game, ctx.table.options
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
