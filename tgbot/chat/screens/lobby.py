"""The lobby: in its group, or in the chat of each friend who came by its link."""

from functools import partial

from tgbot.chat.screens import phone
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
from tgbot.chat.screens.parts import chosen, game_name, limit_rows, slow_timer_row, timer_rows
from tgbot.chat.screens.screen import Button, Screen
from tgbot.narration.lobby import (
    duration,
    is_guest,
    left_out,
    next_step,
    players,
    short_game,
    terms,
    ticked,
)
from tgbot.narration.naming import html
from tgbot.narration.text import lines, paragraphs, rows_of
from tgbot.tables.model import estimate
from tgbot.tables.model.options import TableOptions

Keyboard = list[list[Button]]

_SEATS_WITH_PITCH = 3  # a longer list needs its room


def lobby(ctx: TableContext, menu: str) -> Screen:
    """`menu` is one of MENUS. Anything else is the first screen."""
    if menu in MENUS and not is_guest(ctx):
        # A group shares the message, so no menu may hide Join. Back lies over Options, and the
        # way in over Deal, so that a double tap deals nothing.
        parent = "options" if menu == "time" else ""
        rows = [*MENUS[menu](ctx), [_way_in(ctx), _opener(ctx, "button-back", parent)]]
    else:
        menu, rows = "", _first_rows(ctx)
    keyboard = [row for row in rows if row]
    roomy = Screen(paragraphs(*_text(ctx, menu, tight=False)), keyboard)
    if phone.height(roomy) <= phone.HEIGHT:
        return roomy
    return Screen(lines(*_text(ctx, menu, tight=True)), keyboard)


def waiting(ctx: TableContext) -> Screen:
    """What will become the hand of a player in a group's lobby."""
    app = _app_link(ctx)
    return Screen(paragraphs(ctx.title, ctx.tr("hand-waiting")), [app] if app else [])


def _text(ctx: TableContext, menu: str, *, tight: bool) -> list[str | None]:
    tr, table = ctx.tr, ctx.table
    pitch = tr(f"{table.game}-pitch") if len(table.seats) <= _SEATS_WITH_PITCH else None
    deck = tr("lobby-deck", deck=html(name_of(ctx.edition, tr))) if ctx.edition.name else None
    explained = menu == "options"
    return [
        lines(ctx.title, None if tight else pitch),
        players(ctx, per_line=2 if tight else 1),
        lines(deck, terms(ctx, explained, brief=tight and not explained)),
        _prompt(ctx, menu),
    ]


def _prompt(ctx: TableContext, menu: str) -> str | None:
    tr, table = ctx.tr, ctx.table
    if not menu:
        # As code, the link is copied by a tap, and gets no preview.
        if _is_crowded(ctx) and not _all_ready(ctx):  # the button's place is taken
            return lines(next_step(ctx, None), tr("night-suggestion", bot=ctx.bot))
        return next_step(ctx, tr("lobby-link", link=_link(ctx)) if table.invitation else None)
    if menu != "deal":
        return None
    shorter = _shorter(ctx)
    return lines(
        left_out(ctx) if table.can_start_without_unready else None,
        short_game(ctx, shorter) if shorter else None,
    )


def _link(ctx: TableContext) -> str:
    return invitation_link(ctx.bot, ctx.table.id, ctx.table.invitation)


def _data(ctx: TableContext, action: LobbyAction, name: str = "", value: int = 0) -> str:
    return LobbyTap(table=ctx.table.id, action=action, name=name, value=value).pack()


def _button(
    ctx: TableContext, action: LobbyAction, value: int = 0, style: str | None = None
) -> Button:
    return Button(ctx.tr(f"button-{action}"), _data(ctx, action, value=value), style=style)


def _opener(ctx: TableContext, key: str, menu: str, style: str | None = None) -> Button:
    return Button(ctx.tr(key), _data(ctx, "menu", menu), style=style)


def _way_in(ctx: TableContext) -> Button:
    if not ctx.table.invitation:
        return _button(ctx, "join", style="primary")
    text = ctx.tr("share-text", game=game_name(ctx.games[ctx.table.game], ctx.tr))
    return Button(ctx.tr("button-share"), url=share_link(_link(ctx), text), style="primary")


def _app_link(ctx: TableContext) -> list[Button]:
    if not ctx.app:
        return []
    if ctx.table.own:
        return [ctx.app.from_hand(ctx.table.id, ctx.tr)]
    return ctx.app.from_group(ctx.table.id, ctx.tr, ctx.bot)


def _shorter(ctx: TableContext) -> TableOptions | None:
    return estimate.shorter(ctx.edition.game, ctx.table.options, ctx.table.company)


def _all_ready(ctx: TableContext) -> bool:
    return all(seat.ready for seat in ctx.table.seats)


def _is_crowded(ctx: TableContext) -> bool:
    """People have taken every seat, and their group may have more."""
    people = sum(seat.has_person for seat in ctx.table.seats)
    return ctx.table.has_shared_chat and people >= ctx.edition.game.players[-1]


def _first_rows(ctx: TableContext) -> Keyboard:
    table = ctx.table
    if is_guest(ctx):
        return [[_way_in(ctx), _button(ctx, "leave")], _app_link(ctx)]
    all_ready = _all_ready(ctx)
    can_deal = all_ready and len(table.seats) >= ctx.edition.game.players[0]
    deal = _button(ctx, "start", style="success")
    if table.can_start_without_unready or (can_deal and _shorter(ctx)):
        deal = _opener(ctx, "button-start", "deal", style="success")
    open_bot = Button(ctx.tr("button-open-bot"), url=start_link(ctx.bot, HAND_LINK))
    return [
        [_way_in(ctx), _button(ctx, "relink" if table.invitation else "leave")],
        [] if all_ready or table.invitation else [open_bot],
        [_button(ctx, "night")] if all_ready and _is_crowded(ctx) else [],
        [*_app_link(ctx), _opener(ctx, "button-players", "players")],
        [deal, _opener(ctx, "button-options", "options")],
    ]


def _players_menu(ctx: TableContext) -> Keyboard:
    computers = [seat.number for seat in ctx.table.seats if seat.robot]
    drop = [_button(ctx, "dropbot", computers[-1])] if computers else []
    return [[_button(ctx, "addbot"), _button(ctx, "addeasy")], [_button(ctx, "first"), *drop]]


def _options_menu(ctx: TableContext) -> Keyboard:
    tr, game, options = ctx.tr, ctx.edition.game, ctx.table.options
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
    switches = []
    for name in game.switches:
        on = name in options.switches
        label = ticked(tr(f"{game.id}-switch-{name}"), on)
        switches.append(Button(label, _data(ctx, "switch", name, int(not on))))
    time = _opener(ctx, "button-time", "time")
    return [*rows_of(2, games), lengths, *rows_of(2, [*switches, time])]


def _time_menu(ctx: TableContext) -> Keyboard:
    tr, options = ctx.tr, ctx.table.options
    slow = _data(ctx, "slow", value=int(not options.slow))
    pace = [Button(ticked(tr("lobby-slow"), options.slow), slow)]
    if options.slow:
        return [slow_timer_row(options.turn_seconds, tr, partial(_data, ctx, "timer", "")), pace]
    rows = timer_rows(options.turn_seconds, ctx.own_timer, tr, partial(_data, ctx, "timer"))
    if ctx.edition.game.has_last_call:
        rows += limit_rows(options.minutes, tr, partial(_data, ctx, "limit", ""))
    return [*rows, pace]


def _deal_menu(ctx: TableContext) -> Keyboard:
    table, without_unready = ctx.table, ctx.table.can_start_without_unready
    start: LobbyAction = "start-ready" if without_unready else "start"
    if not (shorter := _shorter(ctx)):
        return [[_button(ctx, start, style="success")]]
    offers = (
        ("button-full-game", table.options, _data(ctx, start)),
        ("button-short-game", shorter, _data(ctx, "start-short", value=int(without_unready))),
    )
    return [
        [Button(ctx.tr(key, duration=duration(ctx, options)), data, style="success")]
        for key, options, data in offers
    ]


MENUS = {"players": _players_menu, "options": _options_menu, "time": _time_menu, "deal": _deal_menu}
