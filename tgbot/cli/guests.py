"""The playground's guests for a game night: members of its group, played by the computer."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from functools import partial

from tgbot.nights import actions, news
from tgbot.playground import Group, Telegram, User
from tgbot.support.i18n import Translator
from tgbot.tables.actions import moves
from tgbot.tables.model.actor import Actor
from tgbot.tables.model.refusal import Refusal
from tgbot.tables.unit_of_work import Core, UnitOfWork
from tgbot.tables.view import state_of

GUESTS = 19  # and the person who tries it
_ROBOT_NAMES = 7
_SHORTEST_PAUSE = 0.05


class Guests:
    def __init__(self, core: Core, telegram: Telegram, tr: Translator) -> None:
        self._core, self._telegram, self._tr = core, telegram, tr
        self._actors: list[Actor] = []
        self._inviting = asyncio.Lock()

    async def invite(self, group: Group, host: User) -> None:
        """To the group's night, which `host` opens if there is none."""
        async with self._inviting:
            for number in range(len(self._actors), GUESTS):
                name = self._tr("robot-name", number=number % _ROBOT_NAMES + 1)
                user = self._telegram.add_user(name, self._tr.locale)
                group.statuses[user.id] = "member"
                await self._telegram.say(user, "/start")
                self._actors.append(Actor(user.id, name, group.id))
            if not await news.nights_of(UnitOfWork(self._core), group.id):
                await self._telegram.say(host, "/night", group)
            for actor in self._actors:
                with suppress(Refusal):
                    await self._core.transact(partial(_sign_up, actor, group.id))

    async def run(self) -> None:
        while True:
            await asyncio.sleep(max(self._core.computer_delay, _SHORTEST_PAUSE))
            await self.act()

    async def act(self) -> None:
        """Each answers a roll call, or makes a move if they were being asked for one."""
        uow = UnitOfWork(self._core, read_only=True)
        chores = [(actor, await _asked_at(uow, actor)) for actor in self._actors]
        for actor, tables in chores:
            with suppress(Refusal):
                await self._core.transact(partial(_take_part, actor, tables))


async def _sign_up(actor: Actor, chat_id: int, uow: UnitOfWork) -> None:
    for night in (await news.nights_of(uow, chat_id))[:1]:
        await actions.join(uow, actor, night)


async def _asked_at(uow: UnitOfWork, actor: Actor) -> list[str]:
    views = [
        await uow.view(each, actor.id) for each in await uow.tables(await uow.person(actor.id))
    ]
    return [view.id for view in views if view.play and view.play.asked]


async def _take_part(actor: Actor, table_ids: Sequence[str], uow: UnitOfWork) -> None:
    for night in await news.nights_of(uow, actor.id):
        if night.is_running and not actions.guest_of(actor, night).is_here:
            await actions.join(uow, actor, night)
    for table_id in table_ids:
        table = await uow.table(table_id)
        edition, place = await uow.core.decks.of(table), table.place_of(actor.id)
        game, state = edition.game, state_of(table, edition)
        if place is not None and place in game.waiting_for(state):
            move = game.easy_move(game.view(state, place))
            await moves.make_move(uow, actor, table, game.decision(state).number, move.code)
