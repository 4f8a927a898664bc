"""Slow games on the fake clock, which starts on day 0 at 10:00 in Kyiv."""

from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from tests.engine.prod.position import Position
from tests.tgbot.harness import buttons, hand

ATTACK = "attack.infra.1.x1"


def at(day, hour, zone="Europe/Kyiv"):
    return (datetime(2027, 1, 15, tzinfo=ZoneInfo(zone)) + timedelta(day, hours=hour)).timestamp()


async def wait_until(harness, moment):
    await harness.wait(moment - harness.clock.now)


def rings(harness, chat, since=0):
    """When the chat's notifications came."""
    return [
        call.time
        for call in harness.calls(chat)
        if call.method.startswith("send")
        and call.time >= since
        and not call.params.flag("disable_notification")
    ]


def pass_on_button(user):
    return next(iter(buttons(hand(user), "P")), None)


async def slow_prod(harness, *hands, **position):
    """With `users[0]` to move."""
    group, users = await harness.game("prod slow", len(hands))
    await harness.set_position(users[0], Position(*hands, **position).state)
    return group, users


async def play_on(harness, user):
    """A move that ends no round."""
    match = await harness.match(user)
    await harness.play(user, match.game.default_move(match.view(match.waiting[0])).code)
