"""What a page asks of the core. Every right is checked there."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

from tgbot.miniapp import commands, night_commands, requests
from tgbot.miniapp.context import AppTableContext
from tgbot.miniapp.launch import Launch
from tgbot.miniapp.reads import table_or_its_end
from tgbot.nights.model import Night
from tgbot.tables import presence
from tgbot.tables.actions import invitations, moves, preferences, rematches, solo, spectating
from tgbot.tables.model.actor import Actor
from tgbot.tables.model.language import locale_for
from tgbot.tables.model.options import TableOptions
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.table import Table
from tgbot.tables.unit_of_work import UnitOfWork


class Reply(NamedTuple):
    opens: Table | None = None
    leaves: bool = False  # for the first page
    hint: str = ""  # a move's code
    reason: str = ""  # for it
    toast: str = ""  # a text's key


async def actor_at(uow: UnitOfWork, launch: Launch, table: Table | None, link_secret: str) -> Actor:
    """Whoever may not watch a table must not learn even that it exists."""
    if table and table.id in (await uow.person(launch.actor.id)).tables:
        return spectating.at_table(launch.actor, table)
    if table and launch.actor.id in table.people and not table.venue.group_id:  # it has ended
        return launch.actor
    if table:
        with suppress(Refusal):
            return await spectating.admit(uow, launch.actor, table, link_secret)
    raise Refusal("not-seated")


async def act(
    uow: UnitOfWork,
    launch: Launch,
    action: requests.Action,
    link_secret: str,
    context: Callable[[Table], Awaitable[AppTableContext]],
) -> Reply:
    if isinstance(action, requests.Start | requests.Rematch):
        return Reply(opens=await _start(uow, launch, action, link_secret))
    table = await uow.find_table(action.table)
    if table and isinstance(action, requests.MakeMove) and launch.actor.id in table.people:
        await moves.make_move(uow, launch.actor, table, action.decision, action.code)
        return Reply()
    if not table and (night := await uow.tx.get(Night, action.table)):
        actor = await night_commands.actor_at(uow, launch.actor, night)
        await _reached(uow, actor)
        await night_commands.act(uow, actor, night.id, action)
        return Reply()
    actor = await actor_at(uow, launch, table, link_secret)
    assert table
    match action:
        case requests.Hint():
            move = await moves.hint(uow, actor, table, action.decision)
            ctx = await context(table)
            return Reply(hint=move.code, reason=ctx.words.reason(ctx.render, move))
        case requests.TakeOffer():
            return Reply(toast=await _take(uow, actor, table, action, link_secret))
        case requests.Arrange():
            await _reached(uow, actor)
            await commands.arrange(uow, actor, table, action, link_secret)
            return Reply(opens=table if action.name == "join" else None)
        case requests.Option():
            await commands.set_option(uow, actor, table, action)
            return Reply()
        case requests.Confirm():
            await commands.confirm(uow, actor, table, action)
            return Reply(leaves=action.name in ("leave", "hand-over"))
    raise Refusal("not-seated")


async def _take(
    uow: UnitOfWork, actor: Actor, table: Table, offer: requests.TakeOffer, link_secret: str
) -> str:
    await _reached(uow, actor)
    match offer.name:
        case "skip-to-result":
            await moves.skip_to_result(uow, actor, table, offer.round)
        case "come-back":
            await moves.come_back(uow, actor, table)
        case "next-seat":
            return await commands.ask_for_seat(uow, actor, table, link_secret)
        case "pass-on" | "stop-passing":
            await moves.set_passing_on(uow, actor, table, on=offer.name == "pass-on")
            return "passing-on" if offer.name == "pass-on" else "passing-on.off"
        case "auto-answer":
            await preferences.set_auto_answer(uow, actor, on=True)
            return "auto-on"
    return ""


async def _start(
    uow: UnitOfWork, launch: Launch, action: requests.Start | requests.Rematch, link_secret: str
) -> Table:
    actor = launch.actor
    await _reached(uow, actor)
    locale = locale_for(None, telegram=launch.locale, default=uow.core.default_locale)
    lobby = None
    if isinstance(action, requests.Rematch):
        table, _ = await table_or_its_end(uow, action.table)
        actor = await actor_at(uow, launch, table, link_secret)
        key = table.play.rematch if table and table.play else ""
        lobby = await rematches.rematch(uow, actor, key, locale)
    else:
        game, switches = uow.game(action.game), tuple(sorted(set(action.switches)))
        timer = uow.core.turn_seconds
        options = TableOptions(length=action.length, switches=switches, turn_seconds=timer)
        if action.type == "invite":
            options = options.slowed(game).with_length(action.length) if action.slow else options
            lobby = await invitations.open_one_of(uow, actor, slow=action.slow)
            lobby = lobby or await invitations.invite(uow, actor, game, options, locale)
        elif action.type == "guide":
            await solo.start_guided(uow, actor, game, locale)
        else:
            await solo.choose_rivals(uow, actor, count=action.rivals, easy=action.easy)
            await solo.start(uow, actor, game, options, locale)
    return lobby or await uow.table((await uow.person(actor.id)).tables[-1])


async def _reached(uow: UnitOfWork, actor: Actor) -> None:
    """They can play here even if the bot may not write to them. The chat finds that out later."""
    person = await uow.person(actor.id)
    await presence.person_reached(uow, person, person.heard_at)
