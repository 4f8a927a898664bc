"""What a page asks of a game night, and its menu. Every right is checked in `nights`."""

import re
from contextlib import suppress
from dataclasses import replace

from tgbot.miniapp import requests
from tgbot.miniapp.frames import MenuItem
from tgbot.narration.night import NightNarration, stop_question
from tgbot.nights import actions, schedule
from tgbot.nights.model import Night
from tgbot.tables.model.actor import Actor
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.unit_of_work import UnitOfWork

_TIME = re.compile(r"(in|at):([0-9]{1,12})")


async def actor_at(uow: UnitOfWork, actor: Actor, night: Night) -> Actor:
    """Whoever may not see a night must not learn even that it exists."""
    with suppress(Refusal):
        await actions.admit(uow, actor, night)
        return replace(actor, group=night.chat_id)
    raise Refusal("not-seated")


async def act(uow: UnitOfWork, actor: Actor, night_id: str, action: requests.Action) -> None:
    night = await actions.night_named(uow, night_id)
    match action:
        case requests.Arrange(name="join"):
            await actions.join(uow, actor, night)
        case requests.Arrange(name="deal"):
            await actions.start(uow, actor, night, with_all=False)
        case requests.Option(name="time", value=str(text)) if time := _TIME.fullmatch(text):
            when = schedule.Moment(int(time[2])) if time[1] == "at" else int(time[2])
            await actions.change(uow, actor, night, when)
        case requests.Confirm() if action.stakes != _stakes(has_dealt=night.has_dealt):
            raise Refusal("old-question")
        case requests.Confirm(name="leave"):
            await actions.leave(uow, actor, night)
        case requests.Confirm(name="stop" | "skip-week"):
            await actions.stop(uow, actor, night, only_this=action.name == "skip-week")
        case requests.Confirm(name="kick"):
            await actions.kick(uow, actor, night, action.seat)
        case _:
            raise Refusal("unknown-button")


async def menu(uow: UnitOfWork, actor: Actor, night: Night, ctx: NightNarration) -> list[MenuItem]:
    view, tr, items = ctx.night, ctx.tr, []

    def add(name: str, label: str, question: str, yes: str, guest: int = 0) -> None:
        stakes = _stakes(has_dealt=night.has_dealt)
        items.append(
            MenuItem(
                name=name, label=label, question=question, yes=tr(yes), seat=guest, stakes=stakes
            )
        )

    if view.ending:
        return []
    if view.is_in:
        asked = tr("night-ask-leave" if view.has_dealt else "night-ask-leave.sign-up")
        add("leave", tr("button-night-leave-yes"), asked, "button-night-leave-yes")
    with suppress(Refusal):
        await actions.require_may_run(uow, actor, night)
        if night.weekly:
            add("skip-week", tr("night-skip-week"), stop_question(view, tr), "button-night-stop")
        yes = "button-night-stop.series" if night.weekly else "button-night-stop"
        add("stop", tr("button-night-cancel"), stop_question(view, tr), yes)
        for guest in (each for each in view.guests if each != view.own):
            label, name = tr("app-menu.kick", name=ctx.label_of(guest)), ctx.name_of(guest)
            add("kick", label, tr("night-ask-kick", name=name), "button-kick", guest.number)
    return items


def _stakes(*, has_dealt: bool) -> str:
    return "game" if has_dealt else "lobby"
