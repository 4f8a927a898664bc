"""A group's game night, as tests drive it."""

from datetime import datetime
from zoneinfo import ZoneInfo

from tests.tgbot.harness import buttons, trophies
from tgbot.nights import news
from tgbot.nights.standings import standings
from tgbot.tables.play.match import Match

KYIV = ZoneInfo("Europe/Kyiv")
WEDNESDAY_NOON = datetime(2027, 3, 17, 12, tzinfo=KYIV).timestamp()


def night_button(message, action):
    return next((b for b in buttons(message, "N") if b.data.split(":")[2] == action), None)


def board(group):
    """The newest live message of a night in a chat."""
    return next((m for m in reversed(group.bot_messages) if buttons(m, "N", "S")), None)


def card(user):
    return board(user.chat)


class Evening:
    def __init__(self, harness, group, users):
        self.harness, self.group, self.users, self.host = harness, group, users, users[0]

    @classmethod
    async def of(cls, harness, count, name="Guest {}", language="en", **kind):
        """So many members who have pressed Start, on a Wednesday at noon."""
        harness.clock.now = WEDNESDAY_NOON
        users = [harness.telegram.add_user(name.format(at), language) for at in range(1, count + 1)]
        for user in users:
            await harness.say(user, "/start")
        return cls(harness, await harness.group(users, **kind), users)

    @property
    def board(self):
        return board(self.group)

    async def say(self, text, user=None, **how):
        return await self.harness.say(user or self.host, text, self.group, **how)

    async def tap(self, user, action, message=None):
        return await self.harness.tap(user, night_button(message or self.board, action))

    async def sign_up(self, words="ducks 19:30", users=None):
        await self.say(f"/night {words}")
        for user in self.users[1:] if users is None else users:
            await self.tap(user, "join")
        return self

    async def begin(self, game="ducks", users=None):
        await self.sign_up(f"{game} 19:30", users)
        await self.say("/go")
        return self

    async def answer_roll(self, users):
        for user in users:
            await self.tap(user, "join", card(user))

    async def nights(self):
        return await news.nights_of(self.harness.uow(), self.group.id, ended_too=True)

    async def night(self):
        """The running one, or else the oldest."""
        return (await self.nights())[0]

    async def wait_until(self, at):
        await self.harness.wait(at - self.harness.clock.now)

    async def tables(self):
        """The users at each table that still plays."""
        night, by_id = await self.night(), {user.id: user for user in self.users}
        seated = ([night.guest_numbered(n) for n in each.guests] for each in night.open_tables)
        return [[by_id[guest.user] for guest in guests if guest] for guests in seated]

    async def standings(self):
        by_id = {user.id: user for user in self.users}
        return [by_id.get(guest.user) for guest in standings(await self.night())]

    def finishing(self, table_id):
        """The work of one write, in which a table's people play their game out."""

        async def work(uow):
            while table := await uow.find_table(table_id):
                match = await Match.at(uow, table)
                place = match.waiting[0]
                match.person_moves(place, match.game.easy_move(match.view(place)))
                await match.settle()

        return self.harness.service.core.transact(work)

    async def finish_table(self, at=0):
        await self.harness.do(self.finishing((await self.night()).open_tables[at].id))

    async def finish_heat(self):
        while (await self.night()).open_tables:
            await self.finish_table()

    async def next_heat(self):
        await self.finish_heat()
        if (night := await self.night()).stage == "break":
            await self.wait_until(night.due_at + 0.01)

    async def to_final(self):
        while (await self.night()).stage != "final":
            await self.next_heat()

    async def finish(self):
        await self.to_final()
        await self.finish_table()
        return trophies(self.group)[-1]
