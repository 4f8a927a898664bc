"""How long other tables can be kept waiting by one that plays the heaviest legal decks.

In a real process, a person plays at random against seven computers, while a request that touches
nothing is made again and again. Then, in this process, a person who is out skips to the result.
"""

import asyncio
import gc
import random
import tempfile
import time
from pathlib import Path

from aiohttp import ClientSession

from engine.prod.cards import MAX_KINDS
from tests.bench.service import processes
from tests.bench.service.figures import Figure
from tests.redis_server import RedisServer
from tests.tgbot.harness import hand, open_harness, ways_to_move
from tgbot.decks.edition import built_in_source
from tgbot.games import GAMES

MOST_SECONDS = 0.1
_DRAW = '{ effect = "draw", target = "everyone", count = 10 }'
DECKS = {
    "everyone draws 10, three times": [_DRAW] * 3,
    "draws, and a rival to choose": [
        _DRAW,
        '{ effect = "get_bugs", target = "chosen", count = 1 }',
        '{ effect = "discard_bugs", target = "everyone", count = 1 }',
    ],
}


async def stall(bench, _):
    for name, steps in DECKS.items():
        with tempfile.TemporaryDirectory() as folder:
            _write_deck(Path(folder) / "prod", steps)
            async with processes.bot(bench.checkouts[0], deck_dir=folder, computer_delay=0) as bot:
                yield _figure(f"in play: {name}", *await _watched(bot, bench.seconds(15)))
            with RedisServer(folder) as redis:
                async with open_harness(redis.url, deck_dir=folder) as harness:
                    yield _figure(f"in a skip: {name}", *await _skipped(harness))


def _figure(name, longest, note):
    value = f"{longest:.3f} s, over {note}"
    return Figure(f"longest wait {name}", value, f"<= {MOST_SECONDS} s", longest <= MOST_SECONDS)


def _write_deck(folder, steps):
    ids = [f"heavy_{number}" for number in range(MAX_KINDS - 1)]
    cards = "".join(f"{id} = {{ copies = 2, steps = [{', '.join(steps)}] }}\n" for id in ids)
    basics = built_in_source(GAMES["prod"]).partition("[features]")[0]
    finisher = 'friday_deploy = { copies = 3, effect = "get_bugs", target = "everyone", count = 1 }'
    folder.mkdir()
    (folder / "deck.toml").write_text(f"{basics}[features]\n{cards}[chaos]\n{finisher}\n")
    (folder / "en.ftl").write_text("".join(f"card-{id} =\n    .name = {id}\n" for id in ids))


async def _watched(bot, seconds):
    telegram, dice = bot.telegram, random.Random(0)
    user = telegram.add_user("Оля", "en", started=True)
    await telegram.say(user, "/play")
    await telegram.tap(user, await telegram.until(lambda: user.chat.button("7")))
    waits, taps, until = [], 0, time.monotonic() + seconds

    async def ask(session):
        while time.monotonic() < until:
            began = time.monotonic()
            async with session.get(f"{bot.replica.url}/nothing"):
                waits.append(time.monotonic() - began)
            await asyncio.sleep(0.002)

    async with ClientSession() as session:
        asking = asyncio.create_task(ask(session))
        while not asking.done():
            if not hand(user):
                await telegram.say(user, "/play prod")
            elif ways := ways_to_move(user):
                await telegram.tap(user, dice.choice(ways))
                taps += 1
            await asyncio.sleep(0.05)
        await asking
    return max(waits), f"{taps} taps"


async def _skipped(harness):
    (user,) = await harness.people(1)
    await harness.tap(user, (await harness.say(user, "/play")).button("7"))
    await harness.say(user, "/play prod")
    state = (await harness.match(user)).state
    await harness.set_position(user, state._replace(playing=state.playing - {0}, turn=1))
    gc.freeze()  # or collecting the benchmark's own heap would count
    waits = []
    skipping = asyncio.create_task(harness.tap(user, hand(user).button("Skip to the result")))
    while not skipping.done():
        began = time.monotonic()
        await asyncio.sleep(0.001)
        waits.append(time.monotonic() - began)
    await skipping
    return max(waits), f"{sum(waits):.1f} s"
