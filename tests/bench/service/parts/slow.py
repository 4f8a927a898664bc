"""Slow games on a fake clock, between people who look three times a day."""

import heapq
import random
from collections import Counter
from datetime import datetime
from itertools import count
from statistics import mean, median
from zoneinfo import ZoneInfo

from tests.bench.service.figures import Figure
from tests.tgbot.harness import open_harness, ways_to_move
from tests.tgbot.slow.days import at, rings, wait_until
from tgbot.support.clock import DAY

ZONES = ("Europe/Kyiv", "Europe/London") * 2
WAKES, SLEEPS, LOOKS = 9, 22, 3
MOST_DAYS = {"prod": 5, "ducks": 7}
MOST_NOTIFICATIONS = 4
GAMES_FOR_ONE = 4  # of --games, since their lengths vary much


async def slow(bench, game):
    days, daily, at_night, lost = [], [], 0, 0
    for seed in range(GAMES_FOR_ONE * bench.options.games):
        async with open_harness(None) as harness:
            group, users, began, lost_here = await _play(harness, game, random.Random(seed))
            days.append((harness.clock.now - began) / DAY)
            lost += lost_here
            for user, zone in zip(users, ZONES, strict=True):
                times = [*rings(harness, user.chat, began), *rings(harness, group, began)]
                local = [datetime.fromtimestamp(each, ZoneInfo(zone)) for each in times]
                at_night += sum(not WAKES <= each.hour < SLEEPS for each in local)
                own = Counter(each.date() for each in local)
                daily.append((own.total() / max(days[-1], 1), max(own.values(), default=0)))
    most, middle = MOST_DAYS.get(game, 7), median(days)
    spread = f"{middle:.1f} days ({min(days):.1f} to {max(days):.1f})"
    yield Figure("the median slow game", spread, f"< {most} days", middle < most)
    usual, busiest = mean(rate for rate, _ in daily), max(peak for _, peak in daily)
    target = f"<= {MOST_NOTIFICATIONS}"
    yield Figure(
        "notifications a person a day", f"{usual:.1f}", target, usual <= MOST_NOTIFICATIONS
    )
    yield Figure("  on anyone's busiest day", str(busiest), target, busiest <= MOST_NOTIFICATIONS)
    yield Figure("notifications in quiet hours", str(at_night), "0", not at_night)
    yield Figure("seats lost to the computer", str(lost), "0", not lost)


def _looks(place, dice):
    third = (SLEEPS - WAKES) / LOOKS
    for day in count():
        for number in range(LOOKS):
            yield at(day, WAKES + third * (number + dice.random()), ZONES[place]), place


async def _play(harness, game, dice):
    """Returns its group and people, when it began, and how many of them were ever away."""
    users = await harness.people(len(ZONES))
    group = await harness.group(users)
    for user, zone in zip(users, ZONES, strict=True):
        await harness.say(user, f"/timezone {zone}")
    await wait_until(harness, at(0, dice.uniform(12, 21)))
    await harness.deal(group, users, f"{game} slow")
    began, away = harness.clock.now + 1, set()
    for moment, place in heapq.merge(*(_looks(place, dice) for place in range(len(ZONES)))):
        if moment < began:
            continue
        while (table := await harness.table(users[0])) and harness.clock.now < moment:
            await wait_until(harness, min(moment, table.due_at))
        while await harness.table(users[0]) and ways_to_move(users[place]):
            match = await harness.match(users[place])
            await harness.play(users[place], match.game.computer_move(match.view(place)).code)
        if not (table := await harness.table(users[0])):
            return group, users, began, len(away)
        away |= {seat.number for seat in table.seats if seat.away}
    raise AssertionError("there is always another day")
