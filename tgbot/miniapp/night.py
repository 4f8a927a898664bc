"""A game night's page: who is coming or how they stand, its tables, and what the viewer can do."""

from collections.abc import Iterator

from tgbot.miniapp.avatars import portraits
from tgbot.miniapp.frames import NightGuest, NightPage, NightTable, Offer, OptionRow, TableLink
from tgbot.narration.night import NightNarration
from tgbot.nights.view import GuestView
from tgbot.tables.view import SeatView

_MARKS = {"expected": "night-mark.expected", "absent": "night-mark.absent", "left": "app-left"}


def page(ctx: NightNarration, now: float) -> NightPage:
    night, tr = ctx.night, ctx.tr
    is_before = night.stage in ("sign-up", "roll-call")
    terms = [
        tr("night-no-time") if night.stage == "sign-up" and not night.starts_at else None,
        tr("night-weekly") if night.is_weekly else None,
        ctx.host_line,
        tr("night-pitch"),
    ]
    return {
        "id": night.id,
        "game": night.game,
        "locale": tr.locale,
        "title": tr("night-title"),
        "venue": f"{ctx.game_name} · {ctx.group_name}",
        "stage": ctx.stage,
        "starts_at": night.starts_at if night.stage == "sign-up" else None,
        "timer": (night.stage_at, night.due_at) if night.stage in ("roll-call", "break") else None,
        "terms": list(filter(None, terms)) if is_before else [],
        "tables": list(_tables(ctx)),
        "heading": _heading(ctx),
        "guests": list(_guests(ctx)),
        "rule": ctx.rule if night.standings else "",
        "has_champion": night.ending == "champion",
        "options": list(_options(ctx, now)),
        "status": _status(ctx),
        "commands": list(_commands(ctx)),
        "own_table": night.own_table,
    }


def link(ctx: NightNarration) -> TableLink:
    return TableLink(
        table=ctx.night.id,
        game=ctx.night.game,
        name=f"{ctx.tr('night-title')} · {ctx.group_name}",
        status=ctx.stage,
        asked=ctx.is_awaited,
        ended=False,
    )


def _heading(ctx: NightNarration) -> str:
    night, tr = ctx.night, ctx.tr
    if night.standings:
        return tr("night-standings")
    if night.stage == "sign-up":
        return tr("night-coming", count=len(night.guests))
    here = sum(guest.is_here for guest in night.guests)
    return tr("night-here", here=here, count=len(night.guests))


def _tables(ctx: NightNarration) -> Iterator[NightTable]:
    for each in ctx.night.open_tables:
        name = ctx.tr("night-table-name", table=each.number)
        yield NightTable(
            table=each.id,
            name=ctx.stage if ctx.night.stage == "final" else name,
            players=", ".join(map(ctx.label_of, each.guests)),
        )


def _guests(ctx: NightNarration) -> Iterator[NightGuest]:
    night = ctx.night
    for rank, guest in enumerate(night.standings or night.guests, 1):
        seat = SeatView(guest.number, guest.name, guest.twin, 0, True, False, True, False, False)
        yield NightGuest(
            **portraits((seat,), ctx.tr.locale)[0],
            rank=rank if night.standings else None,
            points=guest.points,
            me=guest == night.own,
            note=_note(ctx, guest),
        )


def _note(ctx: NightNarration, guest: GuestView) -> str:
    if guest.in_final:
        return ctx.tr("night-place.final")
    if not guest.ready and not guest.is_here:
        return ctx.tr("app-seat.unready")
    is_on = ctx.night.stage not in ("sign-up", "over")
    return ctx.tr(_MARKS[guest.attendance]) if is_on and guest.attendance in _MARKS else ""


def _options(ctx: NightNarration, now: float) -> Iterator[OptionRow]:
    if ctx.night.is_host and ctx.night.stage == "sign-up":
        yield OptionRow(
            name="time",
            title=ctx.tr("night-option-time"),
            about=ctx.tr("night-option-time.about", zone=ctx.night.zone),
            values=[
                {
                    "value": f"{each.kind}:{each.value}",
                    "label": each.label,
                    "on": each.value == ctx.night.starts_at,
                }
                for each in ctx.usual_times(now)
            ],
        )


def _status(ctx: NightNarration) -> str:
    if ctx.night.ending:
        return " ".join(filter(None, (ctx.ending, ctx.own_place)))
    return ctx.own_state if ctx.night.is_in else ""


def _commands(ctx: NightNarration) -> Iterator[Offer]:
    night, tr = ctx.night, ctx.tr
    if not night.is_in and night.takes_newcomers:
        yield Offer(name="join", label=tr("button-night-join"))
    elif night.stage != "over" and ctx.is_awaited:
        yield Offer(name="join", label=tr("button-night-here"))
    elif night.is_host and night.stage == "roll-call":
        yield Offer(name="deal", label=tr("button-night-start"))
