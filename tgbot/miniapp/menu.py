"""What is kept behind the menu and a confirmation: leaving, kicking, the last round, stopping."""

from collections.abc import Awaitable

from tgbot.miniapp.context import AppTableContext
from tgbot.miniapp.frames import MenuItem
from tgbot.narration import questions
from tgbot.tables.model.actor import Actor
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.table import Table
from tgbot.tables.unit_of_work import UnitOfWork
from tgbot.tables.venue_rules import rules_at
from tgbot.tables.view import SeatView


async def menu(uow: UnitOfWork, actor: Actor, table: Table, ctx: AppTableContext) -> list[MenuItem]:
    """Only what the core would let this actor do."""
    view, tr, rules, items = ctx.table, ctx.tr, rules_at(uow, table), []
    own = view.seats[view.own.place] if view.own else None

    def add(name: str, question: str, yes: str, seat: SeatView | None = None) -> None:
        label = ctx.portraits[view.seats.index(seat)]["name"] if seat else ""
        items.append(
            MenuItem(
                name=name,
                label=tr(f"app-menu.{name}", name=label),
                question=question,
                yes=tr(yes),
                seat=seat.number if seat else 0,
                stakes=questions.stakes(view, seat),
            )
        )

    if table.play and any(each.user == actor.id for each in table.play.latecomers):
        add("stop-waiting", tr("app-ask.stop-waiting"), "app-yes")
    if view.invitation and table.is_host(actor.id):
        add("relink", tr("app-ask.relink"), "button-relink")
    may_call = view.play and ctx.edition.game.has_last_call and not view.play.last_call
    if may_call and await _passes(rules.require_may_call_last(actor)):
        add("last", tr("app-ask.last"), "app-yes")
    if own and questions.may_hand_over(view):
        add("hand-over", questions.leave_question(view, own, tr), "button-hand-over", own)
    if own:
        asked = questions.leave_question(view, own, tr) if view.play else tr("app-ask.leave")
        add("leave", asked, "button-leave-game", own)
    if await _passes(rules.require_may_stop(actor)):
        add("stop", questions.stop_question(view, tr), "button-stop")
    if await _passes(rules.require_may_kick(actor)):
        for seat in view.seats:
            if seat != own and not seat.left:
                add("kick", questions.kick_question(view, seat, tr), "button-kick", seat)
    return items


async def _passes(check: Awaitable[None]) -> bool:
    try:
        await check
    except Refusal:
        return False
    return True
