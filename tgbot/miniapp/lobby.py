"""A lobby's page: who sits there, what they will play, and what the viewer can do about it."""

from collections.abc import Callable, Iterable, Iterator
from math import inf

from tgbot.miniapp.context import AppTableContext
from tgbot.miniapp.frames import Lobby, LobbySeat, Offer, OptionRow, OptionValue
from tgbot.miniapp.game_board import AppGames
from tgbot.narration.lobby import duration, left_out, next_step, short_game, terms, timer_name
from tgbot.tables.model import estimate
from tgbot.tables.model.options import LIMIT_CHOICES, SLOW_TURN_CHOICES, TURN_CHOICES
from tgbot.tables.view import TableView

LinkTo = Callable[[TableView], str]


def lobby(ctx: AppTableContext, games: AppGames, own_timer: float, link_to: LinkTo) -> Lobby:
    table, tr, game = ctx.table, ctx.tr, ctx.edition.game
    own = table.seats[table.own.place] if table.own else None
    # Only what is drawn: the core decides what is allowed.
    arranges = own is not None and (table.has_shared_chat or own.number == table.host)
    has_room = len(table.seats) < game.players[-1]
    seats = [
        LobbySeat(
            **who,
            number=seat.number,
            me=seat == own,
            note=" · ".join(
                tr(f"app-seat.{name}")
                for name, holds in (
                    ("host", seat.number == table.host),
                    ("first", seat.number == table.first),
                    ("unready", not seat.ready),
                )
                if holds
            ),
            removable=arranges and bool(seat.robot),
        )
        for seat, who in zip(table.seats, ctx.portraits, strict=True)
    ]
    extras = ["addbot", "addeasy"] * has_room + ["first"] * (not own or own.number != table.first)
    return {
        "id": table.id,
        "game": table.game,
        "locale": tr.locale,
        "title": ctx.words.name(table.game, tr),
        "venue": ctx.venue_name,
        "players": tr("lobby-players", count=len(table.seats), most=game.players[-1]),
        "seats": seats,
        "extras": [Offer(name=name, label=tr(f"button-{name}")) for name in extras] * arranges,
        "terms": terms(ctx, options_open=False, brief=True).split("\n"),
        "options": list(_options(ctx, games, own_timer))
        if arranges or table.has_shared_chat
        else [],
        "status": _status(ctx, arranges=arranges),
        "share": (link_to(table), tr("share-text", game=ctx.words.name(table.game, tr)))
        if own and has_room
        else None,
        "commands": list(_commands(ctx, arranges=arranges)),
    }


def _status(ctx: AppTableContext, *, arranges: bool) -> str:
    table, game = ctx.table, ctx.edition.game
    if not arranges:
        return ctx.tr("lobby-host-deals") if table.own else ""
    if table.can_start_without_unready:
        return left_out(ctx)
    if len(table.seats) < game.players[0] or not all(seat.ready for seat in table.seats):
        return next_step(ctx, None)
    shorter = estimate.shorter(game, table.options, table.company)
    return short_game(ctx, shorter) if shorter else ""


def _commands(ctx: AppTableContext, *, arranges: bool) -> Iterator[Offer]:
    table, tr, game = ctx.table, ctx.tr, ctx.edition.game
    if not table.own:
        yield Offer(name="join", label=tr("button-join"))
    elif not arranges or len(table.seats) < game.players[0]:
        return
    elif table.can_start_without_unready:
        yield Offer(name="deal-ready", label=tr("button-start-ready"))
    elif shorter := estimate.shorter(game, table.options, table.company):
        for name, key, options in (
            ("deal-shorter", "button-short-game", shorter),
            ("deal", "button-full-game", table.options),
        ):
            yield Offer(name=name, label=tr(key, duration=duration(ctx, options)))
    else:
        yield Offer(name="deal", label=tr("button-start"))


def _options(ctx: AppTableContext, games: AppGames, own_timer: float) -> Iterator[OptionRow]:
    tr, options, game = ctx.tr, ctx.table.options, ctx.edition.game

    def row(name: str, chosen: object, values: Iterable[tuple[str | float, str]]) -> OptionRow:
        listed = [
            OptionValue(value=value, label=label, on=value == chosen) for value, label in values
        ]
        return OptionRow(
            name=name,
            title=tr(f"app-option-{name}"),
            about=tr(f"app-option-{name}.about"),
            values=listed,
        )

    choices = SLOW_TURN_CHOICES if options.slow else (*TURN_CHOICES, own_timer)
    timers = sorted({*choices, options.turn_seconds}, key=lambda each: each or inf)
    yield row("game", game.id, ((id, spec.screens.name(id, tr)) for id, spec in games.items()))
    yield row(
        "length", options.length, ((n, tr(f"{game.id}-length", length=n)) for n in game.lengths)
    )
    paces = ((pace, tr(f"app-option-pace.{pace}")) for pace in ("live", "slow"))
    yield row("pace", "slow" if options.slow else "live", paces)
    yield row("timer", options.turn_seconds, ((n, timer_name(n, tr)) for n in timers))
    if game.has_last_call and not options.slow:
        limits = sorted({*LIMIT_CHOICES, options.minutes})
        names = (tr("timer-minutes", count=n) if n else tr("limit-none") for n in limits)
        yield row("limit", options.minutes, zip(limits, names, strict=True))
    for name in game.switches:
        key, on = f"{game.id}-switch-{name}", name in options.switches
        value = OptionValue(value=name, label=tr(key), on=on)
        change = "switch-off" if on else "switch-on"
        yield OptionRow(name=change, title="", about=tr(f"{key}.about"), values=[value])
