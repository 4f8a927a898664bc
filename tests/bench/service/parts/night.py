"""Whole nights of twenty on a fake clock, with the computer's moves at the lobby's pace."""

from math import inf
from statistics import mean

from engine.pace import Pace
from tests.bench.service.figures import Figure
from tests.tgbot.harness import open_harness
from tests.tgbot.nights.evening import Evening
from tgbot.support.clock import MINUTE
from tgbot.tables.play.match import Match

GUESTS = 20
LONGEST_MINUTES, MOST_WAITING = 35, 0.3
PACE = Pace()


async def night(bench, game):
    lengths, heats, waited, cut_off = [], [], [], []
    for _ in range(bench.options.games):
        async with open_harness(None, throw_in_seconds=PACE.window + 1) as harness:
            evening = await (await Evening.of(harness, GUESTS)).begin(game)
            began = harness.clock.now
            while (await evening.night()).stage == "heat":
                seconds, played, cut = await _play_heat(evening)
                heats.append(seconds)
                waited += [seconds - each for each in played]
                cut_off += cut
            await _play_heat(evening)
            lengths.append((harness.clock.now - began) / MINUTE)
    minutes, waiting = mean(lengths), mean(waited) / mean(heats)
    yield Figure(
        f"a night of {GUESTS}",
        f"{minutes:.1f} min ({min(lengths):.1f} to {max(lengths):.1f})",
        f"< {LONGEST_MINUTES} min",
        minutes < LONGEST_MINUTES,
    )
    yield Figure("a heat, with its break", f"{mean(heats) / MINUTE:.1f} min")
    target = f"< {MOST_WAITING:.0%}"
    yield Figure("waiting for the next deal", f"{waiting:.1%}", target, waiting < MOST_WAITING)
    yield Figure("tables that the computer finished", f"{mean(cut_off):.1%}")


async def _play_heat(evening):
    """Up to the next deal. Returns its seconds, each table's, and whether each was cut off."""
    harness, began, dealt = evening.harness, evening.harness.clock.now, await evening.night()
    due = {table.id: began + PACE.decision for table in dealt.tables}
    played, cut_off = [], dict.fromkeys(due, False)
    while (now := await evening.night()).stage != "over" and (due or now.stage == "break"):
        await _pass_time(harness, min(min(due.values(), default=inf), harness.clock.now + 1))
        for table_id, at in list(due.items()):
            if not (table := await harness.uow().find_table(table_id)):
                cut_off[table_id] = harness.clock.now - began >= 7 * MINUTE
                played.append(harness.clock.now - began)
                del due[table_id]
            elif at <= harness.clock.now:
                due[table_id] = at + await _decide(harness, table.id)
    return harness.clock.now - began, played, list(cut_off.values())


async def _pass_time(harness, until):
    """No chat is painted, which would take most of the run."""
    harness.clock.now = until
    await harness.service.timers.catch_up()


async def _decide(harness, table_id):
    """Returns how long the next decision takes."""

    async def work(uow):
        match = await Match.at(uow, await uow.table(table_id))
        number = match.decision.number
        while match.waiting and match.decision.number == number:
            place = match.waiting[0]
            match.person_moves(place, match.game.computer_move(match.view(place)))
        await match.settle()
        return PACE.window if match.decision.window else PACE.decision

    return await harness.service.core.transact(work)
