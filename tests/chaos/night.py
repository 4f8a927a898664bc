"""A group's game night in a storm, and what must hold once it is over."""

import asyncio
import random
from collections import Counter
from contextlib import suppress
from itertools import pairwise
from typing import NamedTuple

from engine.record import RecordError, replay
from tests.chaos.checks import applied
from tests.chaos.cluster import eventually
from tests.chaos.party import TAP_AGAIN_SECONDS, Tap
from tests.tgbot.harness import buttons, trophies
from tests.tgbot.nights.evening import board, card, night_button
from tgbot.chat.screens.buttons import MoveTap
from tgbot.games import GAMES
from tgbot.nights import champions, news, scoring
from tgbot.nights.model import FINALISTS, HEATS
from tgbot.nights.standings import standings
from tgbot.support.i18n import LOCALES
from tgbot.tables.standings.records import record_of
from tgbot.tables.standings.stats import Stats


class NightPlan(NamedTuple):
    game: str
    people: int


class NightParty:
    """Its people know only what their chats show."""

    def __init__(self, cluster, plan, seed, send):
        self.cluster, self.plan, self.telegram, self._send = cluster, plan, cluster.telegram, send
        self.random = random.Random(seed)
        self.users = [
            self.telegram.add_user(f"Guest {at:02}", self.random.choice(LOCALES))
            for at in range(plan.people)
        ]
        self.group = self.telegram.add_group("Friends", admins=self.users)
        self.taps = {}  # by table
        self.tables = {}  # of each that anyone was shown, its people

    def __str__(self):
        return f"chat {self.group.id}, {self.plan}"

    def over(self):
        return bool(trophies(self.group))

    async def play(self):
        telegram, host = self.telegram, self.users[0]
        await asyncio.gather(*(telegram.say(user, "/start") for user in self.users))
        await telegram.add_bot(self.group, host)
        await self._send(telegram.say(host, f"/night {self.plan.game} 1d", self.group))
        join = night_button(await self._until(lambda: board(self.group), self.group), "join")
        await asyncio.gather(*(self._send(telegram.tap(user, join)) for user in self.users))
        async with asyncio.TaskGroup() as tasks:
            players = [tasks.create_task(self._play_as(user)) for user in self.users]
            await self._send(telegram.say(host, "/night now", self.group))
            await self._until(self.over, self.group)
            for player in players:
                player.cancel()

    async def _until(self, predicate, chat):
        return await self.telegram.until(predicate, within=None, chats=[chat])

    def _choices(self, user):
        """Moves, steps toward one, "I'm back" and Here."""
        screen = user.chat.last
        found = buttons(screen, "m", "u", "b") if screen else []
        for button in found:
            self.tables.setdefault(button.data.split(":")[1], set()).add(user)
        ways = [b for b in found if "::" not in b.data and not b.data.endswith(":")]
        return ways or list(filter(None, [card(user) and night_button(card(user), "join")]))

    async def _play_as(self, user):
        seen = None
        while True:
            try:
                async with asyncio.timeout(TAP_AGAIN_SECONDS):
                    seen = await self._until(
                        lambda old=seen: (new := self._choices(user)) != old and new, user.chat
                    )
            except TimeoutError:
                seen = None
                continue
            action = self.telegram.tap(user, button := self.random.choice(seen))
            if button.data.startswith("m:"):
                move, answers = MoveTap.unpack(button.data), self.cluster.answers_to(action.update)
                self.taps.setdefault(move.table, []).append(
                    Tap(0, move.decision, move.code, answers)
                )
            await self._send(action)


class NightEvidence:
    @classmethod
    async def of(cls, party):
        self, uow = cls(), party.cluster.uow()
        self.party = party
        (self.night,) = await news.nights_of(uow, party.group.id, ended_too=True)
        self.champions = await champions.of(uow, await uow.group(party.group.id))
        self.records = {table: await record_of(uow, table) for table in party.tables}
        self.games, self.seated = {}, []
        for user in party.users:
            figures = (await uow.tx.get_or(user.id, Stats())).by_game.get(party.plan.game)
            self.games[user.id] = figures.games if figures else 0
            self.seated += (await uow.person(user.id)).tables
        return self


async def judged(party, within):
    """The evidence, once the chats have had that long to heal."""
    evidence = await NightEvidence.of(party)

    async def healed():
        return not any(_last_screens(evidence))

    with suppress(TimeoutError):
        await eventually(healed, within=within, every=0.25)
    return evidence


def violations(evidence):
    return [line for check in (_heats, _counts, _moves, _last_screens) for line in check(evidence)]


def _heats(evidence):
    """Whoever was away has fewer results, but no heat has a table or a point too many."""
    night, party = evidence.night, evidence.party
    if night.heat != HEATS:
        yield f"{night.heat} heats were dealt"
    results = [result for guest in night.guests for result in guest.results]
    if scoring.total(results) != len(results) * scoring.WIN / 2:
        yield f"{len(results)} results have {scoring.total(results)} points"
    if (finalists := sum(bool(guest.final_place) for guest in night.guests)) != FINALISTS:
        yield f"the final had {finalists} players"
    for user in party.users:
        guest, shown = night.guest(user.id), sum(user in each for each in party.tables.values())
        if len(guest.results) > HEATS or shown > _games_of(guest):
            yield f"{user.name} has {len(guest.results)} results, and was shown {shown} tables"


def _games_of(guest):
    return len(guest.results) + bool(guest.final_place)


def _counts(evidence):
    night = evidence.night
    for guest in night.guests:
        if (counted := evidence.games[guest.user]) != _games_of(guest):
            yield f"{guest.name} has {counted} games in stats, not {_games_of(guest)}"
    if [each.user for each in evidence.champions] != [standings(night)[0].user]:
        yield f"the group's champions are {evidence.champions}"
    if evidence.seated:
        yield f"its people still sit at {evidence.seated}"


def _moves(evidence):
    game = GAMES[evidence.party.plan.game].game
    for table, record in evidence.records.items():
        try:
            steps = list(replay(game, record))
        except RecordError as error:
            yield f"a record does not replay: {error}"
            continue
        made = Counter(
            (game.decision(before.state).number, step.code) for before, step in pairwise(steps)
        )
        taps = list(filter(applied, evidence.party.taps.get(table, ())))
        for missing in Counter((tap.decision, tap.code) for tap in taps) - made:
            yield f"an acknowledged move is not in the record: {missing}"
        yield from (f"a move was applied twice: {tap}" for tap in taps if tap.answers.count("") > 1)


def _last_screens(evidence):
    party, champion = evidence.party, standings(evidence.night)[0].name
    if len({message.text for message in trophies(party.group)}) != 1:
        yield "the group has not exactly one 🏆"
    for chat in (party.group, *(user.chat for user in party.users)):
        text = chat.last.text
        ends = (
            text.startswith(f"🏆 {champion}") if chat is party.group else f"🏁 {champion}" in text
        )
        if not ends or (chat is not party.group and trophies(chat)):
            yield f"chat {chat.id} does not end on the champion, but on {text[:200]!r}"
