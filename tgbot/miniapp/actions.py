"""What a page asks of the core. Every right is checked there."""

from typing import NamedTuple

from tgbot.miniapp import requests
from tgbot.miniapp.launch import Launch
from tgbot.tables import presence
from tgbot.tables.actions import moves, preferences, rematches, solo
from tgbot.tables.model.language import locale_for
from tgbot.tables.model.options import TableOptions
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.model.table import Table
from tgbot.tables.unit_of_work import UnitOfWork


class Reply(NamedTuple):
    opens: Table | None = None
    hint: str = ""  # a move's code
    toast: str = ""  # a text's key


async def act(uow: UnitOfWork, launch: Launch, action: requests.Action) -> Reply:
    if isinstance(action, requests.Solo | requests.Rematch):
        return Reply(opens=await _start(uow, launch, action))
    actor, table = launch.actor, await uow.find_table(action.table)
    # Whoever is not seated must not learn even that the table exists.
    if not (table and actor.id in table.people):
        raise Refusal("not-seated")
    if isinstance(action, requests.MakeMove):
        await moves.make_move(uow, actor, table, action.decision, action.code)
    elif isinstance(action, requests.Hint):
        return Reply(hint=(await moves.hint(uow, actor, table, action.decision)).code)
    elif action.name == "skip-to-result":
        await moves.skip_to_result(uow, actor, table, action.round)
    elif action.name == "auto-answer":
        await preferences.set_auto_answer(uow, actor, on=True)
        return Reply(toast="auto-on")
    else:
        await _reached(uow, launch)
        await moves.come_back(uow, actor, table)
    return Reply()


async def _start(
    uow: UnitOfWork, launch: Launch, action: requests.Solo | requests.Rematch
) -> Table:
    actor = launch.actor
    await _reached(uow, launch)
    locale = locale_for(None, telegram=launch.locale, default=uow.core.default_locale)
    if isinstance(action, requests.Rematch):
        await rematches.rematch(uow, actor, action.key, locale, only_practice=True)
    else:
        await solo.choose_rivals(uow, actor, count=action.rivals, easy=action.easy)
        switches = tuple(sorted(set(action.switches)))
        options = TableOptions(length=action.length, switches=switches, turn_seconds=0)
        await solo.start(uow, actor, uow.game(action.game), options, locale)
    return await uow.table((await uow.person(actor.id)).tables[-1])


async def _reached(uow: UnitOfWork, launch: Launch) -> None:
    """They can play here even with the bot blocked. If so, the chat finds out when they leave."""
    person = await uow.person(launch.actor.id)
    await presence.person_reached(uow, person, person.heard_at)
